"""Using the model: encoding in bulk, and one query from a cold start."""

import subprocess
import sys
import warnings
from functools import partial

import numpy as np
import relvec
from relvec.composition.sentence_encoder import SentenceEncoder
from relvec.corpus.shards import Shard
from relvec.errors import UnknownWordsWarning

from benchmarks.harness import THREADS, Bench, Rows, race, seconds

_ENCODER = "Xenova/all-MiniLM-L6-v2"


def raw_phrases(bench: Bench) -> list[str]:
    """Distinct relation phrases as they stand in the corpus, inflected and with their articles."""
    shard, spans = (
        Shard.load(bench.run / "corpus/shards" / bench.shards[-1]),
        np.load(bench.run / f"counts/{bench.shards[-1]}/wide/spans.npy"),
    )
    words = np.array(shard.types["surface"].to_list(), object)
    return list(
        dict.fromkeys(" ".join(words[shard.tokens[start:end]]) for start, end in spans[:2].T.tolist())
    )[:100_000]


def run(bench: Bench) -> Rows:
    model, encoder, phrases = (
        relvec.load(bench.run / "model"),
        SentenceEncoder(_ENCODER, THREADS),
        raw_phrases(bench),
    )
    warnings.simplefilter("ignore", UnknownWordsWarning)
    for stage, given in (("encoding", phrases), ("encoding_small", phrases[:1000])):
        ours, peer = (
            len(given) / seconds(partial(model.encode, given), 5),
            len(given[:10_000]) / seconds(partial(encoder.encode, given[:10_000]), 2),
        )
        yield race(
            stage, f"{len(given):,} distinct phrases", ours, peer, "MiniLM on ONNX Runtime", "phrases/s"
        )

    def cold(*arguments: str) -> float:
        return seconds(
            partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True), 15
        )

    for stage, query in (
        ("cold_query", ["score", "--pair", "reduce the risk of", "prevent"]),
        ("cold_similar", ["similar", "reduce the risk of"]),
    ):
        ours = cold("-m", "relvec", *query, "--model", str(model.path))
        yield race(
            stage, f"relvec {query[0]}", ours, cold("-c", "import numpy"), "python -c 'import numpy'", "s"
        )
