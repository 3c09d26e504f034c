"""What a corpus file is, judged from its start."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from relvec.config.schema import Reading
from relvec.corpus.tagsets import KNOWN_TAGS, UNIVERSAL_TAGS
from relvec.errors import RelvecError
from relvec.files.reading import block_lines, read_blocks

HEAD_BYTES = 1 << 16
_MARKUP = re.compile(r"\s*<[^\t]*>\s*")
_CONLLU_ID = re.compile(r"\d+(?:[-.]\d+)?")


@dataclass(frozen=True)
class Layout:
    kind: str  # plain, jsonl, vertical or conllu
    word: int = 0  # columns, counted from 0
    tag: int = 1
    lemma: int = 2
    text_field: str = ""

    @property
    def is_tagged(self) -> bool:
        return self.kind in ("vertical", "conllu")

    def __str__(self) -> str:
        if self.kind == "vertical":
            return (
                f"vertical text (columns: word {self.word + 1}, tag {self.tag + 1}, lemma {self.lemma + 1})"
            )
        names = {
            "plain": "plain text",
            "conllu": "CoNLL-U",
            "jsonl": f"JSON Lines (field {self.text_field!r})",
        }
        return names[self.kind]


def detect_layout(path: Path, settings: Reading) -> Layout:
    lines = _head(path)
    if not lines:
        raise RelvecError(f"{path}: the file is empty")
    if re.match(r'\s*\{\s*"', lines[0][1]):
        return _json_lines(path, *lines[0], settings.text_field)
    content = [text for _, text in lines if not _MARKUP.fullmatch(text) and not text.startswith("# ")]
    rows = [re.split(r"\t+", text.strip("\t")) for text in content if "\t" in text.strip()]
    token_rows = [row for row in rows if len(row[0]) < 40 and len(row[1]) < 40 and " " not in row[1].strip()]
    if 2 * len(token_rows) <= len(content):
        _refuse_other_separators(path, content)
        return Layout("plain")
    if 2 * sum(len(row) == 10 and bool(_CONLLU_ID.fullmatch(row[0])) for row in rows) > len(rows):
        _tag_column(path, [row[3:5] for row in rows])
        return Layout("conllu")
    if columns := settings.columns:
        _tag_column(path, [row[columns.tag - 1 : columns.tag] for row in rows])
        return Layout("vertical", columns.word - 1, columns.tag - 1, columns.lemma - 1)
    return _vertical(path, rows)


def _head(path: Path) -> list[tuple[int, str]]:
    for block in read_blocks(path, HEAD_BYTES, prose=True):
        if lines := list(islice((line for line in block_lines(block) if line[1].strip()), 3000)):
            return lines
    return []


def _json_lines(path: Path, number: int, text: str, field: str) -> Layout:
    try:
        fields = json.loads(text)
    except ValueError:  # a long first record is cut short here; the reader judges it
        return Layout("jsonl", text_field=field)
    if field not in fields:
        raise RelvecError(
            f"{path}, line {number}: there is no field {field!r}; set reading.text_field to one of {', '.join(fields)}"
        )
    return Layout("jsonl", text_field=field)


def _refuse_other_separators(path: Path, lines: list[str]) -> None:
    """Tagged text without tabs would otherwise be tagged again as prose."""
    rows = [re.split(r"[\s,;|]+", line.replace('"', "").strip()) for line in lines]
    tagged = sum(
        2 <= len(row) <= 16 and any(cell.isalpha() and cell in KNOWN_TAGS for cell in row[1:5])
        for row in rows
    )
    if 2 * tagged > len(rows):
        raise RelvecError(f"{path}: this looks like tagged text, but its columns are not separated by tabs")


def _tag_column(path: Path, rows: list[list[str]]) -> int:
    """The column with the most known tags. Penn tags say more than Universal ones, so they win a tie."""
    columns = [
        [row[column].strip() for row in rows if column < len(row)] for column in range(max(map(len, rows)))
    ]
    shares = [sum(cell in KNOWN_TAGS for cell in column) / len(rows) for column in columns]
    if good := [column for column, share in enumerate(shares) if share >= 0.8]:
        return min(good, key=lambda column: sum(cell in UNIVERSAL_TAGS for cell in columns[column]))
    likeliest = max(columns, key=lambda column: sum(cell[:2].isupper() for cell in column), default=[])
    seen = " ".join(tag for tag, _ in Counter(likeliest).most_common(15))
    raise RelvecError(
        f"{path}: the tags are not TreeTagger, Penn or Universal tags. The commonest are: {seen}"
    )


def _vertical(path: Path, rows: list[list[str]]) -> Layout:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    rows = [row for row in rows if len(row) == width]
    tag = _tag_column(path, rows)
    texts = [
        column
        for column in range(width)
        if 2 * sum(row[column].isdigit() or row[column] in KNOWN_TAGS for row in rows) < len(rows)
        and column != tag
    ][:2]
    if len(texts) < 2:
        raise RelvecError(
            f"{path}: vertical text needs a word, a tag and a lemma on each line, separated by tabs"
        )

    def inflection(column: int) -> int:
        cells = [row[column] for row in rows]
        return sum(
            cell in ("is", "was", "were", "has") or cell.endswith(("ed", "ing", "s")) for cell in cells
        )

    word, lemma = sorted(texts, key=inflection, reverse=True)
    return Layout("vertical", word, tag, lemma)
