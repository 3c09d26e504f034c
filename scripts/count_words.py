"""Give each type of a shard its word, class and count."""

from pathlib import Path

from relvec.corpus.shards import Shard
from relvec.patterns.word_types import describe_types


def main(folder: Path, stop_words: list[str], types: Path) -> None:
    describe_types(Shard.load(folder), stop_words).write_parquet(types, compression="lz4", statistics=False)
