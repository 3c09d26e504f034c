"""How a rule calls its script.

Snakemake's `script:` reruns a rule when the file is touched, and not when a module that it imports changes.
So every rule runs the same shell line, and tracks its settings and a digest of its code as one parameter.
"""

import json
import shlex
import sys
from collections.abc import Callable
from dataclasses import asdict, is_dataclass
from typing import Any

from pydantic import BaseModel

from relvec.config.loading import workflow_folder
from relvec.config.schema import Settings
from relvec.jobs.digest import LIBRARY, source_digest

CALL = "{params.launch} {params.settings:q} {log:q} <<< {params.files:q}"


def caller(settings: Settings, use_conda: bool) -> Callable[..., dict[str, Any]]:
    scripts = workflow_folder() / "scripts"
    launch = shlex.join(["python" if use_conda else sys.executable, str(scripts / "_launch.py")])
    # These say where and how often, never what, so changing them reruns nothing.
    untracked = {
        "downloads": settings.downloads,
        "data_dir": settings.data_dir,
        "checkpoint_seconds": settings.checkpoint_seconds,
    }

    def call(script_name: str, /, **tracked: Any) -> dict[str, Any]:
        """A rule's params. Each keyword is an argument of the script's main(), or a function of the wildcards."""
        script = scripts / f"{script_name}.py"

        def describe_settings(wildcards: Any) -> str:
            values = {name: value(wildcards) if callable(value) else value for name, value in tracked.items()}
            return _as_json({**values, "code": source_digest(script), "repeatable": settings.repeatable})

        # Snakemake does not track a param whose function takes `input` or `output`.
        def describe_files(wildcards: Any, input: Any, output: Any, threads: int) -> str:
            context = {**dict(wildcards.items()), **untracked, "threads": threads}
            files = {"input": dict(input.items()), "output": dict(output.items())}
            return _as_json(
                {"script": script, "library": LIBRARY / "__init__.py", "context": context, **files}
            )

        return {
            "settings": describe_settings,
            "files": describe_files,
            "launch": lambda wildcards, output: launch,
        }

    return call


def _as_json(content: Any) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, BaseModel):
            return value.model_dump()
        return asdict(value) if is_dataclass(value) and not isinstance(value, type) else str(value)

    return json.dumps(content, default=plain, sort_keys=True)
