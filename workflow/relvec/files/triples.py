"""Tables of relation phrases: a plain list, or the rows of an open information extractor."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from relvec.errors import RelvecError
from relvec.files.tables import Row, read_rows

_RELATION_NAME = re.compile(
    r"(?:relation|predicate|phrase|pattern|rel|pred)s?(?:[ _-]?(?:phrase|text|name))?"
)
_RELATION_BY_WIDTH = {1: 0, 3: 1, 18: 3}  # a list, bare triples, and ReVerb's output


class RelationTable(NamedTuple):
    names: list[str]
    column: int
    rows: Iterator[Row]


def read_relations(path: Path, column: str | None, header: bool | None) -> RelationTable:
    """`column` is a name, or a number counted from 1. Columns that have no names get column1, column2 and so on."""
    rows = read_rows(path)
    first = next(rows, None)
    if first is None:
        raise RelvecError(f"{path}: there are no rows in it")
    cells, place = [cell.strip().lower() for cell in first.cells], f"{path}, line {first.line}"
    usual = (
        [number for number, cell in enumerate(cells) if _RELATION_NAME.fullmatch(cell)]
        if header is not False
        else []
    )
    if column and column.isdecimal():
        index = int(column) - 1
        if not 0 <= index < len(cells):
            raise RelvecError(f"{place}: there is no column {column}; the table has {len(cells)}")
    elif column:
        if column.strip().lower() not in cells:
            raise RelvecError(
                f"{place}: no column is named {column!r}; the first row has {', '.join(first.cells)[:200]}"
            )
        index, header = cells.index(column.strip().lower()), True
    else:
        # An argument may well be the word "pattern"; in a header, no cell is a number.
        named = (
            []
            if any(map(str.isdecimal, cells))
            else sorted(usual, key=lambda number: not cells[number].startswith("rel"))
        )
        if not named and len(cells) not in _RELATION_BY_WIDTH:
            raise RelvecError(
                f"{place}: which of the {len(cells)} columns holds the relation? Name it with --column"
            )
        index = named[0] if named else _RELATION_BY_WIDTH[len(cells)]
    if header or (header is None and index in usual):
        return RelationTable([cell.strip() for cell in first.cells], index, rows)
    names = [f"column{number}" for number in range(1, len(cells) + 1)]
    return RelationTable(names if len(names) > 1 else ["phrase"], index, chain([first], rows))
