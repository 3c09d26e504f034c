"""Users' lists of word pairs and phrase pairs."""

import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from relvec.errors import RelvecError
from relvec.files.reading import read_lines
from relvec.files.tables import Row, read_rows

_SIDE = r"(?:word|phrase|pattern|relation|term|text|verb|w|p)"
_LEFT_NAME = re.compile(rf"left|lhs|first|source|{_SIDE}[ _-]?(?:1|a|left)|left[ _-]{_SIDE}")
_RIGHT_NAME = re.compile(rf"right|rhs|second|target|{_SIDE}[ _-]?(?:2|b|right)|right[ _-]{_SIDE}")
_LABEL_NAME = re.compile(r"label|score|gold|relation|class|judge?ment|similarity")
MAX_PHRASE_CHARACTERS = 2000
YES_OR_NO = {"yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}


def read_pairs(path: Path) -> Iterator[Row]:
    """Rows of left, right and the further columns. A header may name the sides in any order."""
    order: list[int] | None = None
    for row in read_rows(path, min_columns=2):
        if order is None:
            order = _named_order(row.cells)
            if order:
                continue
        yield Row(row.line, [row.cells[column] for column in order] if order else row.cells)


def read_phrase_pairs(path: Path) -> list[tuple[str, str]]:
    return [
        (checked_phrase(cells[0], path, line), checked_phrase(cells[1], path, line))
        for line, cells in read_pairs(path)
    ]


def read_phrases(path: Path) -> list[str]:
    return [checked_phrase(text, path, line) for line, text in read_lines(path) if text.strip()]


def checked_phrase(text: str, path: Path, line: int) -> str:
    if len(text) > MAX_PHRASE_CHARACTERS:
        raise RelvecError(f"{path}, line {line}: a phrase has over {MAX_PHRASE_CHARACTERS:,} characters")
    return text.strip()


def read_labelled_pairs(path: Path, names: Mapping[str, float]) -> list[tuple[int, str, str, float]]:
    """Line, left, right and label, where a label is a number or one of `names`."""
    pairs = []
    for index, (line, cells) in enumerate(read_pairs(path)):
        left, right, text = (checked_phrase(cell, path, line) for cell in [*cells, ""][:3])
        label = _label(text.lower(), names)
        if label is None and index == 0 and _LABEL_NAME.search(text.lower()):
            continue
        if label is None:
            raise RelvecError(
                f"{path}, line {line}: the third column must be a number or one of "
                f"{', '.join(names)}, not {text!r}"
            )
        if not left or not right:
            raise RelvecError(f"{path}, line {line}: one side of the pair is empty")
        pairs.append((line, left, right, label))
    if not pairs:
        raise RelvecError(f"{path}: there are no pairs in it")
    return pairs


def _named_order(cells: list[str]) -> list[int]:
    """The columns of a header, sides and label first. Empty if the row is no header."""
    names = [cell.strip().lower() for cell in cells]
    left, right, label = (
        [column for column, name in enumerate(names) if pattern.fullmatch(name)][:1]
        for pattern in (_LEFT_NAME, _RIGHT_NAME, _LABEL_NAME)
    )
    # "left, right, antonym" is a pair of words, and no header.
    labelled = len(names) > 2 and re.fullmatch(r"[\d.,]+|(?:ant|syn)(?:onym)?|yes|no|true|false", names[2])
    if not (left and right) or labelled:
        return []
    return list(dict.fromkeys([*left, *right, *label, *range(len(names))]))


def _label(text: str, names: Mapping[str, float]) -> float | None:
    if text in names:
        return names[text]
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
