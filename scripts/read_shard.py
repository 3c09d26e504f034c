"""Read vertical text into a shard of ids."""

from pathlib import Path

from relvec.corpus.layout import Layout
from relvec.corpus.pieces import shard_blocks
from relvec.corpus.vertical import read_vertical


def main(sources: list[Path], shard: str, layout: Layout, max_malformed_share: float, folder: Path) -> None:
    layout = layout if layout.is_tagged else Layout("vertical")
    read_vertical(shard_blocks(sources, shard, layout), layout, max_malformed_share).save(folder)
