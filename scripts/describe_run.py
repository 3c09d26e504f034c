"""Record the settings, versions and data of the run."""

import platform
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from relvec import __version__
from relvec.files.writing import write_json
from relvec.resources.cache import file_hash

_LIBRARIES = ("gensim", "numba", "numpy", "polars", "scikit-learn", "snakemake", "spacy")


def main(files: list[Path], downloads_used: list[Path], settings: dict[str, Any], record: Path) -> None:
    hashes = {str(path): file_hash(path) for path in files}
    for path in downloads_used:
        if path.is_dir():
            hashes |= {
                file.relative_to(path).as_posix(): file_hash(file)
                for file in sorted(path.rglob("*.*"))
                if file.name[0] != "."
            }
        else:
            package, _, digest = path.read_text().strip().partition(" sha256:")
            hashes[package] = digest
    versions = {"relvec": __version__, "python": platform.python_version()}
    write_json(
        record,
        {
            "settings": settings,
            "versions": versions
            | {found.name: found.version for name in _LIBRARIES for found in distributions(name=name)},
            "sha256": hashes,
        },
    )
