"""A user's settings, laid over the defaults and checked."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from relvec.config.schema import Settings
from relvec.errors import RelvecError
from relvec.files.reading import read_lines


def workflow_folder() -> Path:
    """Where the Snakefile is: inside an installed wheel, or at the top of a checkout."""
    package = Path(__file__).parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def read_config_file(path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load("\n".join(text for _, text in read_lines(path))) or {}
    except (yaml.YAMLError, ValueError) as error:  # the second for a date such as 2020-13-01
        raise RelvecError(f"{path}: this is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise RelvecError(f"{path}: expected lines of the form `key: value`")
    return content


def load_settings(*overlays: Mapping[str, Any]) -> Settings:
    defaults = merged = read_config_file(workflow_folder() / "config/config.yaml")
    for overlay in overlays:
        merged = _merge(merged, overlay)
    try:
        return Settings.model_validate(merged)
    except ValidationError as error:
        raise RelvecError("the config is not valid:\n" + _explain(error, defaults)) from None


def _merge(base: Mapping[str, Any], overlay: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in overlay.items():
        if isinstance(base.get(key), Mapping) and (value is None or isinstance(value, Mapping)):
            merged[key] = _merge(base[key], value or {})
        else:  # --config key=null arrives as text
            merged[key] = None if value in ("null", "None") else value
    return merged


def _explain(error: ValidationError, defaults: Mapping[str, Any]) -> str:
    """One line for each key. Pydantic names the branches of a union as if they were keys; they are left out."""
    causes: dict[str, list[str]] = {}
    for fault in error.errors():
        *parents, last = fault["loc"]
        keys = [str(key) for key in fault["loc"] if not isinstance(key, str) or _is_key(key)]
        if fault["type"] == "extra_forbidden":
            keys = [*(str(key) for key in parents if _is_key(str(key))), str(last)]
            siblings = defaults.get(str(parents[0])) if parents else defaults
            close = difflib.get_close_matches(str(last), siblings if isinstance(siblings, dict) else [], 1)
            cause = "unknown key" + (f"; did you mean {close[0]}?" if close else "")
        else:
            cause = fault["msg"].removeprefix("Value error, ")
            cause += "" if fault["type"] == "missing" else f" (got {fault['input']!r})"
        causes.setdefault(".".join(keys), []).append(cause)
    return "\n".join(f"  {key}: {'; or '.join(found)}" for key, found in causes.items())


def _is_key(name: str) -> bool:
    return "[" not in name and "-" not in name and name.islower()
