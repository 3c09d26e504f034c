"""From the `corpus` setting to files, and from files to the parts that are read as separate jobs."""

import glob
import hashlib
import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from relvec.config.schema import Reading
from relvec.corpus.layout import Layout, detect_layout
from relvec.errors import RelvecError

_NOT_TEXT = re.compile(
    r"(?:readme|licen[cs]e|copying|sources|changelog|md5sums|sha256sums|thumbs|desktop)(?:\.\w+)?"
    r"|.*\.(?:md5|sha256|ya?ml|py|sh|pdf|png|jpe?g|docx?|xlsx?|zip|tar(?:\.\w+)?|bak|log)|.*~",
    re.IGNORECASE,
)
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
TAUGHT_FROM = "taught_from.json"  # the parts that a tagger learned from
PLAIN_TOKEN_BYTES = 5.2
_USUAL_COMPRESSION = 4
_SMALL_BYTES = 1 << 20
_FEW_FILES = 32
_FILES_PER_GROUP = 256


@dataclass(frozen=True)
class Part:
    """One file, or a group of small ones, that becomes `pieces` shards."""

    name: str
    files: tuple[Path, ...]
    layout: Layout
    pieces: int = 1

    @property
    def shards(self) -> list[str]:
        return [self.name] if self.pieces == 1 else [f"{self.name}.{piece}" for piece in range(self.pieces)]


def find_files(locations: Sequence[str]) -> tuple[list[Path], list[Path]]:
    """The corpus files, each once, and the files of a folder or glob that were skipped."""
    files: dict[Path, Path] = {}
    skipped: list[Path] = []
    for location in locations:
        if Path(location).exists() and not Path(location).is_dir():
            found = [Path(location)]
        else:
            candidates = _expand(location)
            found = [
                path for path in candidates if not _NOT_TEXT.fullmatch(path.name) and path.stat().st_size
            ]
            skipped += sorted(set(candidates) - set(found))
        if not found:
            cause = "holds no corpus files" if Path(location).exists() else "there is no such file or folder"
            raise RelvecError(f"corpus {location}: {cause}")
        files.update({path.resolve(): path for path in found})
    return sorted(files.values()), skipped


def file_name(path: Path) -> str:
    """A name for what is made from the file: safe in any path, and different for different files."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", path.name.split(".")[0])[:40] + "-" + _digest(path)


def text_bytes(path: Path) -> int:
    """A guess at the size of the file's text."""
    return path.stat().st_size * (_USUAL_COMPRESSION if path.suffix in _COMPRESSED else 1)


def plan_parts(files: Sequence[Path], settings: Reading) -> list[Part]:
    layouts = {path: detect_layout(path, settings) for path in files}
    small = [path for path in files if text_bytes(path) < _SMALL_BYTES]
    grouped = small if len(small) > _FEW_FILES else []
    groups = [[path] for path in sorted(set(files) - set(grouped))]
    for _, alike in groupby(sorted(grouped, key=lambda path: str(layouts[path])), key=layouts.get):
        # Groups start at names with a certain hash, so a new file changes its own group only.
        for index, path in enumerate(alike):
            if index == 0 or int(_digest(path), 16) % _FILES_PER_GROUP == 0:
                groups.append([])
            groups[-1].append(path)
    return [
        Part(
            file_name(group[0]),
            tuple(group),
            layouts[group[0]],
            max(1, math.ceil(sum(map(text_bytes, group)) / (settings.shard_megabytes * 1e6))),
        )
        for group in sorted(groups)
    ]


def _expand(location: str) -> list[Path]:
    matches = [location] if Path(location).is_dir() else glob.glob(location, recursive=True)  # noqa: PTH207
    found = []
    for match in map(Path, matches):
        below = glob.glob("**", root_dir=match, recursive=True) if match.is_dir() else [""]  # noqa: PTH207
        found += [match / name for name in below if (match / name).is_file()]
    return found


def _digest(path: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.relpath(path))).hexdigest()[:8]
