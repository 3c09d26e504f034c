"""Train the classifier and its baselines without a test set's pairs, and score them on it."""

from pathlib import Path

import polars as pl
from relvec.antonyms.inputs import Evidence
from relvec.datasets.antonym_tasks import Task
from relvec.evaluation.word_pairs import baseline_judges, classifier_judge, score_judge
from relvec.files.bundles import load_bundle
from relvec.files.frames import read_frame


def main(
    evidence: Path,
    task: Path,
    lexicons: list[Path],
    wordnet: Path,
    max_planes: int,
    weight_decay: float,
    vectors_saw: str,
    steps: int,
    seed: int,
    scores: Path,
) -> None:
    known, test = load_bundle(Evidence, evidence), Task.load(task)
    own = [] if test.training is None else [test.allowed(test.training)]
    pairs = pl.concat([*own, *(test.allowed(read_frame(path)) for path in lexicons)])
    saw = f"{vectors_saw}, " + "the set's training pairs, " * bool(own) + "lexicon"
    judges = baseline_judges(known, pairs, test.allowed(read_frame(wordnet)), max_planes, weight_decay, seed)
    judges["classifier"] = classifier_judge(known, known.train(pairs, test.by_word, steps, seed))
    tables = [score_judge(test.items, judge, method, saw, seed) for method, judge in judges.items()]
    if own:
        judge = classifier_judge(known, known.train(own[0], test.by_word, steps, seed))
        tables.append(
            score_judge(test.items, judge, "classifier_no_lexicon", saw.removesuffix(", lexicon"), seed)
        )
    pl.concat(tables).write_parquet(scores)
