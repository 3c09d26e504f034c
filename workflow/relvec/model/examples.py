"""Example sentences from the corpus's shards."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from relvec.arrays import Array
from relvec.corpus.shards import BOUNDARY, Shard
from relvec.patterns.counting import PLACE_BITS

_REACH = 12
_LOOSE_PUNCTUATION = re.compile(r" (?=[,.;:?!)\]%]|['’]s\b|n['’]t\b)|(?<=[(\[$]) ")


def example_sentences(shards: Sequence[Path], places: Array) -> list[str]:
    """The sentence around each place, as the `first` columns give them, cut to a readable length."""
    examples = [""] * len(places)
    for number, folder in enumerate(shards):
        rows = np.flatnonzero(places >> PLACE_BITS == number)
        shard, positions = Shard.load(folder), places[rows] & (1 << PLACE_BITS) - 1
        surfaces = np.array(shard.types["surface"].str.slice(0, 60).to_list(), object)
        windows = shard.tokens[
            (positions[:, None] + np.arange(-_REACH, _REACH + 5)).clip(0, len(shard.tokens) - 1)
        ]
        sentences = np.cumsum(windows == BOUNDARY, axis=1)
        inside = (sentences == sentences[:, [_REACH]]) & (windows != BOUNDARY)
        for row, window, kept in zip(rows.tolist(), windows, inside, strict=True):
            text = _LOOSE_PUNCTUATION.sub("", " ".join(surfaces[window[kept]]))
            examples[row] = "… " * bool(kept[0]) + text + " …" * bool(kept[-1])
    return examples
