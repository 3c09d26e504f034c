"""Running one script: its arguments by name, its log, and outputs that appear whole or not at all."""

import inspect
import logging
import os
import resource
import runpy
import sys
import time
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from relvec.errors import RelvecError
from relvec.files.writing import whole_or_nothing

FAILED = "FAILED: "
log = logging.getLogger("relvec")


def run_job(job: dict[str, Any], settings: dict[str, Any]) -> int:
    """Call the script's main() with what it names among the rule's files, settings and wildcards."""
    _start_log(Path(job["log"]))
    started = time.perf_counter()
    try:
        main = runpy.run_path(job["script"])["main"]
        with ExitStack() as stack:
            outputs = {
                name: stack.enter_context(whole_or_nothing(Path(path)))
                for name, path in job["output"].items()
            }
            checkpoint = _checkpoint(job, settings)
            offered = {**job["context"], "checkpoint": checkpoint, **settings, **job["input"], **outputs}
            log.info("%s with %s", Path(job["script"]).stem, settings)
            main(
                **{
                    name: _typed(offered[name], wanted)
                    for name, wanted in inspect.signature(main).parameters.items()
                    if name in offered
                }
            )
        checkpoint["path"].unlink(missing_ok=True)
    except (RelvecError, OSError) as error:
        log.error("%s%s", FAILED, error)
        return 1
    except Exception as error:
        log.exception("%s%r", FAILED, error)
        return 1
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e9 if sys.platform == "darwin" else 1e9 / 1024
    )
    log.info(
        "done in %.1f s, with %.1f s of CPU and %.1f GB",
        time.perf_counter() - started,
        sum(os.times()[:4]),
        gigabytes,
    )
    return 0


def _typed(value: Any, parameter: inspect.Parameter) -> Any:
    if parameter.annotation == list[Path]:
        return list(map(Path, [value] if isinstance(value, str) else value))
    if parameter.annotation in (Path, Path | None):
        return Path(value) if value else None
    if parameter.annotation in (str, int, bool, float, list[str]):
        return value
    return TypeAdapter(parameter.annotation).validate_python(value)


def _checkpoint(job: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    inputs = [
        path for paths in job["input"].values() for path in ([paths] if isinstance(paths, str) else paths)
    ]
    newest = max((Path(path).stat().st_mtime_ns for path in inputs), default=0)
    return {
        "path": Path(job["log"]).with_suffix(".checkpoint.npz"),
        "fingerprint": f"{settings} {len(inputs)} {newest}",
        "seconds": job["context"]["checkpoint_seconds"],
    }


def _start_log(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    to_file, to_screen = logging.FileHandler(path, "w", encoding="utf-8"), logging.StreamHandler(sys.stderr)
    to_file.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    to_screen.setLevel(logging.WARNING)
    logging.basicConfig(handlers=[to_file, to_screen])
    log.setLevel(logging.INFO)
    warnings.showwarning = lambda message, *_: log.info("warning: %s", message)
