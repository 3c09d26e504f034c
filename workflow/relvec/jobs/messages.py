"""What a run says and guards as a whole. Snakemake prints its own last lines, so ours wait until it exits."""

import atexit
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout

from relvec.jobs.plan import Plan
from relvec.jobs.running import FAILED

_STARTED = time.time()


def start_run(plan: Plan) -> None:
    plan.results.joinpath("logs").mkdir(parents=True, exist_ok=True)
    lock = FileLock(plan.results / "logs/run.lock", thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        sys.exit(f"relvec: another run is writing to {plan.results}; wait for it, or set another results_dir")
    atexit.register(lock.release)
    notes = [
        plan.download_notice(),
        *(f"relvec: skipped {path}, which is no corpus text" for path in plan.corpora.skipped),
    ]
    files = [f"{path}: {part.layout}" for part in plan.corpora.by_name.values() for path in part.files]
    plan.results.joinpath("logs/corpus.log").write_text("\n".join([*files, *notes[1:], ""]), errors="replace")
    for note in filter(None, notes):
        print(note, file=sys.stderr)


def point_to_results(results: Path) -> None:
    page = results / "index.html"
    atexit.register(
        print, f"relvec: the results are in {page if page.exists() else results}", file=sys.stderr
    )


def explain_failures(results: Path) -> None:
    for path in sorted(results.glob("logs/**/*.log")):
        if path.stat().st_mtime >= _STARTED and FAILED in (text := path.read_text(errors="replace")):
            cause = text.partition(FAILED)[2].partition("\nTraceback")[0].strip()
            atexit.register(print, f"relvec: {cause}\n  (from {path})", file=sys.stderr)
