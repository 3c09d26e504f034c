"""Where and how the commands write."""

import io
import json
import math
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

from relvec.errors import RelvecError
from relvec.files.writing import whole_or_nothing, write_rows


@contextmanager
def output_stream(path: Path | None) -> Iterator[IO[bytes]]:
    """A file is replaced only once it is whole, so it may be the input too."""
    if path is None or str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.is_dir():
        raise RelvecError(f"{path}: this is a folder; name a file to write")
    elif path.exists() and not path.is_file():  # a device or a pipe
        with path.open("wb") as stream:
            yield stream
    else:
        with whole_or_nothing(path.resolve()) as scratch, scratch.open("wb") as stream:
            yield stream


def emit(
    options: Namespace, columns: Sequence[str], rows: Iterable[Sequence[Any]], header: bool = True
) -> None:
    """As TSV, or as a JSON list of objects, one on each line."""
    with output_stream(options.output) as stream:
        text = io.TextIOWrapper(stream, "utf-8", errors="replace", newline="")
        try:
            if options.format == "tsv":
                write_rows(text, chain([columns] * header, rows))
            else:
                text.write("[")
                for number, row in enumerate(rows):
                    record = dict(zip(columns, map(_plain, row), strict=True))
                    text.write(",\n"[not number :] + json.dumps(record, ensure_ascii=False))
                text.write("\n]\n")
        finally:
            text.detach()


def _plain(cell: Any) -> Any:
    return cell if not isinstance(cell, float) else None if math.isnan(cell) else round(cell, 4)
