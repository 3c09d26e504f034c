"""score, similar, opposite and export."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from relvec.cli.output import emit, output_stream
from relvec.files.pairs import read_phrase_pairs, read_phrases
from relvec.files.reading import STANDARD_INPUT
from relvec.model.comparison import UNKNOWN_RELATION
from relvec.model.queries import Model, Neighbour, Score

_BATCH_PAIRS = 100_000
NO_ANSWER = 1


def score(options: Namespace) -> int:
    model, relations = Model(options.model), set[str]()
    pairs = options.pair or read_phrase_pairs(options.pairs)

    def rows() -> Iterator[Sequence[Any]]:
        for start in range(0, len(pairs), _BATCH_PAIRS):
            scores = model.score(pairs[start : start + _BATCH_PAIRS])
            relations.update(row.relation for row in scores)
            yield from _explained(model, scores) if options.explain else scores

    emit(options, [*Score._fields, *["explanation"] * options.explain], rows())
    return NO_ANSWER if relations == {UNKNOWN_RELATION} else 0


def neighbours(options: Namespace) -> int:
    model = Model(options.model)
    phrases = read_phrases(STANDARD_INPUT) if options.phrases in ([], ["-"]) else options.phrases
    answers = getattr(model, options.command)(phrases, options.count)
    rows = list(chain.from_iterable(answers))
    emit(
        options,
        [*Neighbour._fields, *["explanation"] * options.explain],
        _explained(model, rows) if options.explain else rows,
    )
    for phrase in (phrase for phrase, found in zip(phrases, answers, strict=True) if not found):
        print(f"relvec: nothing {options.command} was found for {phrase!r}", file=sys.stderr)
    return 0 if all(answers) else NO_ANSWER


def export(options: Namespace) -> int:
    from relvec.files.word2vec import write_word2vec  # brings in polars

    model = Model(options.model)
    if options.phrases:
        listed = read_phrases(options.phrases)
        asked = list(dict.fromkeys(" ".join(phrase.split()) for phrase in listed))
        vectors = model.encode(asked)
        kept = [
            row
            for row, unknown in enumerate(model.unknown_words(asked))
            if vectors[row].any() and not unknown
        ]
        names, vectors = [asked[row] for row in kept], vectors[kept]
    else:
        names, vectors = model.vectors()
    if options.format in ("text", "binary"):
        with output_stream(options.output) as stream:
            write_word2vec(stream, names, vectors, options.format == "binary")
    else:
        rows = ([name, *vector.tolist()] for name, vector in zip(names, vectors, strict=True))
        emit(options, ["phrase", *map(str, range(1, model.dimensions + 1))], rows)
    return 0 if names else NO_ANSWER


def _explained(model: Model, rows: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
    return [(*row, text) for row, text in zip(rows, model.explain(row[:2] for row in rows), strict=True)]
