"""Plain text and JSON Lines as clean UTF-8, one paragraph a line."""

import json
import re
from collections.abc import Iterable, Iterator

from relvec.corpus.faults import Faults
from relvec.corpus.layout import Layout
from relvec.files.reading import Block, block_lines, decode

_UKWAC_HEADER = re.compile(rb"^CURRENT URL \S+", re.MULTILINE)


def prose(blocks: Iterable[Block], layout: Layout, max_malformed_share: float) -> Iterator[bytes]:
    faults = Faults(max_malformed_share)
    for block in blocks:
        if layout.kind == "jsonl":
            yield _text_fields(block, layout.text_field, faults)
        else:
            data = _UKWAC_HEADER.sub(b"", block.data) if b"CURRENT URL" in block.data else block.data
            yield b"\n".join(line if line.isascii() else _utf8(decode(line)) for line in data.split(b"\n"))
    faults.judge()


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")  # JSON may hold half a surrogate pair


def _text_fields(block: Block, field: str, faults: Faults) -> bytes:
    texts, places = [], []
    for number, line in block_lines(block):
        if line.strip():
            try:
                texts.append(json.loads(line)[field] + "\n")
            except (ValueError, LookupError, TypeError, RecursionError):
                places.append(f"{block.source}, line {number}: not a JSON object with text in {field!r}")
    faults.add(len(texts) + len(places), len(places), places)
    return _utf8("".join(texts))
