"""Find and count a shard's patterns."""

from pathlib import Path

from relvec.corpus.shards import open_tokens
from relvec.files.frames import read_frame
from relvec.patterns.grammar import compile_grammar
from relvec.patterns.matching import match_shard


def main(folder: Path, types: Path, tag_pattern: str, matches: Path) -> None:
    table = read_frame(types, ["word", "class", "stop"])
    match_shard(open_tokens(folder), table, compile_grammar(tag_pattern)).save(matches)
