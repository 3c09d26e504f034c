"""`relvec run`: Snakemake on the packaged workflow."""

import hashlib
import json
import os
import sys
from argparse import Namespace
from itertools import takewhile
from pathlib import Path

from relvec.config.loading import read_config_file, workflow_folder
from relvec.files.writing import whole_or_nothing


def run(options: Namespace) -> int:
    arguments = list(options.passed_on)
    for place, argument in enumerate(options.passed_on):
        if argument in ("--configfile", "--configfiles"):
            files = list(takewhile(lambda text: Path(text).is_file(), arguments[place + 1 :]))
            arguments[place + 1 : place + 1 + len(files)] = map(_clean_copy, files)
    command = [
        sys.executable,
        "-m",
        "snakemake",
        "--snakefile",
        str(workflow_folder() / "Snakefile"),
        *arguments,
    ]
    # Python would otherwise cache the scripts' bytecode inside the installation.
    os.execve(sys.executable, command, {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"})


def _clean_copy(file: str) -> str:
    """Snakemake reads only UTF-8, and names no line when it fails."""
    text = json.dumps(read_config_file(Path(file)), default=str)
    copy = Path(".snakemake/relvec") / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
    if not copy.exists():
        with whole_or_nothing(copy) as scratch:
            scratch.write_text(text)
    return str(copy)
