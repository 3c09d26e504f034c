"""Tables as people and spreadsheets save them: any usual separator, a title, empty rows."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from relvec.errors import RelvecError
from relvec.files.reading import read_lines
from relvec.files.writing import FORMULA

SEPARATORS = "\t;,|"
_SAMPLE_LINES, _MOST_CELL_LINES = 200, 50
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(path: Path, min_columns: int = 1) -> Iterator[Row]:
    """The rows of the table itself, header included, all of one width."""
    lines = read_lines(path)
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and re.fullmatch(r"sep=.", sample[0][1]):  # Excel's hint
        del sample[0]
    separator, width = _shape(path, sample, min_columns)
    in_title = width > 1
    for row in _split(path, chain(sample, lines), separator):
        filled = _filled_width(row.cells)
        if not filled or (filled == 1 and _is_comment(row.cells[0])) or (in_title and filled == 1):
            continue
        in_title = False
        found = len(row.cells) if width > 1 else filled
        if filled > width or found < min_columns:
            raise RelvecError(
                f"{path}, line {row.line}: {found} column(s) separated by {separator!r}, "
                f"where {max(width, min_columns)} were expected"
            )
        yield Row(row.line, row.cells[:width] + [""] * (width - len(row.cells)))


def _is_comment(text: str) -> bool:
    return text.startswith("# ")


def _filled_width(cells: list[str]) -> int:
    width = len(cells)
    while width and not cells[width - 1].strip():
        width -= 1
    return width


def _shape(path: Path, sample: list[tuple[int, str]], min_columns: int) -> tuple[str, int]:
    """The first separator that splits most lines, and the number of columns that it gives."""
    texts = [text for _, text in sample if text.strip(SEPARATORS + " ") and not _is_comment(text)]
    unquoted = [_QUOTED.sub("", text) for text in texts]
    # A list of phrases may hold a few commas; a table has its separator in all lines but the title's.
    needed = max(len(texts) / 2, len(texts) - 3 if min_columns == 1 else 0)
    for separator in SEPARATORS:
        holders = sum(separator in text for text in (texts if separator == "\t" else unquoted))
        if holders and holders >= needed:
            rows = [row.cells for row in _split(path, sample, separator, strict=False)]
            rows = [cells for cells in rows if _filled_width(cells) and not _is_comment(cells[0])]
            if not rows:
                break
            usual = Counter(map(len, rows)).most_common(1)[0][0]
            return separator, max(min(usual, max(map(_filled_width, rows))), min_columns)
    return "\t", 1


def _split(
    path: Path, lines: Iterable[tuple[int, str]], separator: str, strict: bool = True
) -> Iterator[Row]:
    if separator == "\t":  # extractors write bare quotes, which a CSV parser would pair across rows
        for number, text in _with_cells_rejoined(iter(lines)):
            cells = text.split("\t")
            yield Row(number, list(map(_plain, cells)) if '"' in text or "'" in text else cells)
        return
    lines = iter(lines)
    for number, text in lines:
        record = chain([text + "\n"], (more + "\n" for _, more in lines))
        try:
            cells = next(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=strict))
        except csv.Error as error:
            raise RelvecError(f"{path}, line {number}: the quotes do not pair up ({error})") from error
        yield Row(number, list(map(_unguarded, cells)))


def _with_cells_rejoined(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A quote that opens a line's last cell spans lines only if it closes before the next tab."""
    ahead: deque[tuple[int, str]] = deque()
    while line := (ahead.popleft() if ahead else next(lines, None)):
        number, text = line
        while (cell := text.rpartition("\t")[2])[:1] == '"' and cell.count('"') % 2:
            ahead.extend(islice(lines, _MOST_CELL_LINES - len(ahead)))
            whole = "\n".join([cell, *(more for _, more in ahead)]).partition("\t")[0]
            quoted = _QUOTED.match(whole)
            if not quoted or "\n" not in quoted[0] or whole[quoted.end() :][:1] not in ("", "\n"):
                break
            text = "\n".join([text, *(ahead.popleft()[1] for _ in range(quoted[0].count("\n")))])
        yield number, text


def _plain(cell: str) -> str:
    if cell[:1] == '"' and (quoted := _QUOTED.fullmatch(cell)):
        cell = quoted[1].replace('""', '"')
    return _unguarded(cell)


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and FORMULA.match(cell, 1) else cell
