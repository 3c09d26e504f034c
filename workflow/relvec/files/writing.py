"""Output that appears whole or not at all, and tables whose cells stay text."""

import glob
import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

# What a spreadsheet would run as a formula. Signed numbers and lone dashes are harmless.
FORMULA = re.compile(r"\s*(?:[=@]|[+-](?!(?:[\d.]+(?:[eE][+-]?\d+)?|[+-]*)$))")
_NEEDS_CARE = re.compile(r'\t\s*[=@+"-]|[\n\r]')


@contextmanager
def whole_or_nothing(path: Path) -> Iterator[Path]:
    """A scratch path, with the same ending, that becomes `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for left_by_a_kill in path.parent.glob(f".partial-????????-{glob.escape(path.name)}"):
        _remove(left_by_a_kill)
    scratch = path.with_name(f".partial-{os.urandom(4).hex()}-{path.name}")
    try:
        yield scratch
        if scratch.is_dir():
            _remove(path)
        scratch.replace(path)
    finally:
        _remove(scratch)


def write_rows(stream: IO[str], rows: Iterable[Sequence[Any]]) -> None:
    """Tab-separated rows. A cell that looks like a formula gets the spreadsheets' leading apostrophe."""
    for row in rows:
        cells = [cell if type(cell) is str else _as_text(cell) for cell in row]
        line = "\t".join(cells)
        if _NEEDS_CARE.search("\t" + line) or line.count("\t") >= len(cells):
            line = "\t".join(map(_guarded, cells))
        stream.write(line + "\n")


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        write_rows(stream, [header])
        write_rows(stream, rows)


def write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, indent=1) + "\n")


def _as_text(cell: Any) -> str:
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, bool):
        return str(cell).lower()
    return str(round(cell, 4)) if isinstance(cell, float) else str(cell)


def _guarded(cell: str) -> str:
    if FORMULA.match(cell):
        cell = "'" + cell
    if cell.startswith('"') or any(mark in cell for mark in "\t\n\r"):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
