"""Starts every job: _launch.py SETTINGS_JSON LOG, with the job's files as JSON on standard input."""

import gc
import importlib.util
import json
import os
import sys

THREAD_LIMITS = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA", "RAYON")


def main() -> int:
    gc.set_threshold(1_000_000)  # imports and WordNet make many objects, and next to no cycles
    job = {**json.load(sys.stdin), "log": sys.argv[2]}
    # `--cores 8` on a smaller machine must not start more threads than it has.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    job["context"]["threads"] = threads = min(job["context"]["threads"], cores)
    for name in (*(f"{library}_NUM_THREADS" for library in THREAD_LIMITS), "POLARS_MAX_THREADS"):
        os.environ[name] = str(threads)
    # The library that the Snakefile fingerprinted, also in a conda environment where it is not installed.
    spec = importlib.util.spec_from_file_location("relvec", job["library"])
    assert spec and spec.loader
    sys.modules["relvec"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["relvec"])

    from relvec.jobs.running import run_job

    status = run_job(job, json.loads(sys.argv[1]))
    gc.freeze()  # spares the collection at exit
    return status


if __name__ == "__main__":
    sys.exit(main())
