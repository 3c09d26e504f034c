"""A large file, dealt block by block into pieces that separate jobs can read."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from xopen import xopen

from relvec.corpus.finding import Part, text_bytes
from relvec.corpus.layout import Layout
from relvec.files.reading import BLOCK_BYTES, Block, read_blocks
from relvec.progress import progress

PIECE_SUFFIX = ".piece"
_SENTENCE_END = re.compile(rb"\n(?:</s>)?\n|\tSENT\t.*\n(?!</s>)|\n[.?!]\t.*\n(?=[A-Z])")


def corpus_blocks(paths: Iterable[Path], layout: Layout, size: int = BLOCK_BYTES) -> Iterator[Block]:
    """The blocks of corpus files or of pieces. Either way, a block knows its place in the user's file."""
    for path in paths:
        with progress(path.name, None, "bytes") as bar:
            is_piece = path.suffix == PIECE_SUFFIX
            for block in (
                _read_piece(path) if is_piece else read_blocks(path, size, prose=layout.kind == "plain")
            ):
                bar.update(len(block.data))
                yield block


def shard_blocks(sources: Sequence[Path], shard: str, layout: Layout) -> Iterator[Block]:
    """From the shard's own piece if the source is a folder of pieces."""
    return corpus_blocks(
        [path / f"{shard}{PIECE_SUFFIX}" if path.is_dir() else path for path in sources], layout
    )


def write_pieces(part: Part, folder: Path) -> None:
    """Dealing in turn needs no knowledge of the text's size, which a compressed file does not tell."""
    layout, pieces = part.layout, [folder / f"{shard}{PIECE_SUFFIX}" for shard in part.shards]
    size = min(BLOCK_BYTES, max(sum(map(text_bytes, part.files)) // (4 * part.pieces), 1024))
    blocks = corpus_blocks(part.files, layout, size)
    folder.mkdir()
    with ExitStack() as stack:
        streams = [
            stack.enter_context(xopen(piece, "wb", format="zst", compresslevel=1, threads=0))
            for piece in pieces
        ]
        for block, stream in zip(_whole_sentences(blocks) if layout.is_tagged else blocks, cycle(streams)):
            stream.write(json.dumps([block.source, block.first_line, len(block.data)]).encode() + b"\n")
            stream.write(block.data)


def _read_piece(path: Path) -> Iterator[Block]:
    with xopen(path, "rb", format="zst", threads=0) as stream:
        while header := stream.readline():
            source, first_line, size = json.loads(header)
            yield Block(source, first_line, stream.read(size))


def _whole_sentences(blocks: Iterator[Block]) -> Iterator[Block]:
    """Each block takes the rest of its last sentence from the next one."""
    held = next(blocks, None)
    for block in blocks:
        assert held is not None
        end = _SENTENCE_END.search(block.data) if block.source == held.source else None
        rest = block.data[: end.end()] if end else b""
        yield held._replace(data=held.data + rest)
        held = Block(block.source, block.first_line + rest.count(b"\n"), block.data[len(rest) :])
    if held:
        yield held
