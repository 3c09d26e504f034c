"""Tag a shard of plain text into ukWaC's vertical format."""

from functools import partial
from itertools import chain
from pathlib import Path

from relvec.config.schema import Downloads
from relvec.corpus.layout import Layout
from relvec.corpus.pieces import shard_blocks
from relvec.corpus.plain import prose
from relvec.corpus.tagging import FastTagging, vertical_by
from relvec.corpus.teacher import spacy_tags
from relvec.resources.packages import spacy_model
from xopen import xopen


def main(
    sources: list[Path],
    shard: str,
    layout: Layout,
    tagger: Path | None,
    model: str,
    max_malformed_share: float,
    vertical: Path,
    downloads: Downloads,
) -> None:
    texts = prose(shard_blocks(sources, shard, layout), layout, max_malformed_share)
    if tagger:
        blocks = FastTagging(tagger).vertical(texts)
    else:
        blocks = vertical_by(partial(spacy_tags, spacy_model(model, downloads)), texts)
    with xopen(vertical, "wb", compresslevel=1, threads=0) as file:
        for block in chain([f'<text id="{shard}">\n'.encode()], blocks, [b"</text>\n"]):
            file.write(block)
