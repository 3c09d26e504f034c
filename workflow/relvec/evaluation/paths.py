"""The baseline that needs no vectors: walks through the rest of WordNet."""

import numpy as np
import polars as pl

from relvec.antonyms.graph import SignedGraph
from relvec.antonyms.inputs import pair_ids
from relvec.arrays import Array
from relvec.datasets.antonym_lexicons import NEAR_KINDS
from relvec.phrases.lexicon import Lexicon


def path_scores(swaps: pl.DataFrame, wordnet: pl.DataFrame, lexicon: Lexicon) -> Array:
    """The weight of the negative two-step walks between each swap's verbs, less that of the positive ones."""
    pairs, known = pair_ids(wordnet.filter(~pl.col("kind").is_in(NEAR_KINDS)), lexicon.ids)
    verbs = lexicon.ids(swaps["group"].str.split(" ").explode()).reshape(-1, 2)
    walks = SignedGraph.of(pairs[known], len(lexicon.words)).evidence(*verbs.clip(0).T)
    return np.where(verbs.min(axis=1) >= 0, walks[:, 3] - walks[:, 1], np.nan)
