"""The papers' claims, each against this run's evidence."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import polars as pl

from relvec.antonyms.paper import PlaneSet
from relvec.antonyms.planes import Planes
from relvec.composition.training import Composer
from relvec.evaluation.bootstrap import Estimate, runs_of, seed_samples
from relvec.evaluation.predictions import cosines
from relvec.phrases.lexicon import Lexicon

HOLDS, FAILS, UNTOLD = "holds", "fails", "cannot be told at this size"
_NOT_RUN = "a method that it needs was not run"
_LEVEL = 0.03
_ORDER = [
    ("matrices", "mean", "Learned matrices beat the mean of the words' vectors"),
    ("matrices", "identity", "Learned matrices beat matrices fixed to the identity"),
    ("identity", "mean", "Leaving functional words out (the identity) beats the mean"),
    ("mean", "own_vector", "The mean beats a vector of its own for each pattern"),
]
_LIGHT_VERBS, _CHANGING_WORDS = ("have", "make", "take"), ("inhibit", "not")
_EXAMPLES = [("inhibit", "prevent the growth of"), ("prevent", "reduce the incidence of")]


class Claim(NamedTuple):
    claim: str
    their_finding: str
    our_finding: str
    verdict: str


def _above_zero(estimate: Estimate) -> str:
    return HOLDS if estimate.low > 0 else FAILS if estimate.high < 0 else UNTOLD


def _runs(scored: pl.DataFrame, method: str) -> list[pl.DataFrame]:
    return runs_of(items) if len(items := scored.filter(method=method)) else []


def composition_claims(
    scored: pl.DataFrame, composers: Mapping[str, Composer], lexicon: Lexicon
) -> Iterator[Claim]:
    """`scored` has the predictions on one set of phrases."""
    measure = f"{scored['metric'][0].replace('_', ' ')} on {scored['dataset'][0]}"
    claim, theirs = "Patterns never seen in training can be composed", "precision well above chance"
    if learned := _runs(scored, "matrices"):
        chance = [run.with_columns(score=0 * pl.col("score")) for run in learned]
        gain = Estimate.of(seed_samples(learned, None if "spearman" in measure else chance))
        yield Claim(claim, theirs, f"{measure} exceeds chance by {gain}", _above_zero(gain))
    else:
        yield Claim(claim, theirs, _NOT_RUN, UNTOLD)
    for better, worse, claim in _ORDER:
        theirs, runs, rivals = (
            "higher over most of the precision-recall curve",
            _runs(scored, better),
            _runs(scored, worse),
        )
        if runs and rivals:
            gain = Estimate.of(seed_samples(runs, rivals))
            yield Claim(claim, theirs, f"{measure} differs by {gain}", _above_zero(gain))
        else:
            yield Claim(claim, theirs, _NOT_RUN, UNTOLD)
    yield _identity_claim(composers.get("matrices"), lexicon)
    yield _examples_claim(scored, composers, lexicon)


def identity_cosines(composer: Composer, lexicon: Lexicon) -> dict[str, float]:
    """Of each functional word's matrix with the identity, as flat vectors."""
    traces, sizes = (
        np.trace(composer.weights, axis1=1, axis2=2),
        np.linalg.norm(composer.weights, axis=(1, 2)),
    )
    return dict(
        zip(
            lexicon.spell(composer.owners),
            (traces / sizes / composer.weights.shape[1] ** 0.5).tolist(),
            strict=True,
        )
    )


def _identity_claim(composer: Composer | None, lexicon: Lexicon) -> Claim:
    claim = "Light verbs learn matrices near the identity, and words that change the meaning do not"
    theirs, cosines = (
        "have, make and take are near it; inhibit and not are far",
        identity_cosines(composer, lexicon) if composer else {},
    )
    light, changing = (
        [cosines[word] for word in words if word in cosines] for words in (_LIGHT_VERBS, _CHANGING_WORDS)
    )
    if not (light and changing):
        return Claim(claim, theirs, "these words have no matrices" if composer else _NOT_RUN, UNTOLD)
    shown = ", ".join(
        f"{word} {cosines[word]:.2f}" for word in (*_LIGHT_VERBS, *_CHANGING_WORDS) if word in cosines
    )
    return Claim(
        claim,
        theirs,
        f"cosine with the identity: {shown}",
        HOLDS if min(light) > max(0.5, *changing) else FAILS,
    )


def _examples_claim(scored: pl.DataFrame, composers: Mapping[str, Composer], lexicon: Lexicon) -> Claim:
    claim, theirs = "Matrices find paraphrases that the mean misses", "; ".join(map(" ~ ".join, _EXAMPLES))
    if not {"matrices", "mean"} <= composers.keys():
        return Claim(claim, theirs, _NOT_RUN, UNTOLD)
    ranks = []
    for method in ("matrices", "mean"):
        found = cosines(
            *(composers[method].compose(lexicon.read(side)) for side in zip(*_EXAMPLES, strict=True))
        )
        if np.isnan(found).any():
            return Claim(claim, theirs, "some of these words have no vectors", UNTOLD)
        ranks.append(
            100 * (_runs(scored, method)[0]["score"].drop_nulls().to_numpy() < found[:, None]).mean(axis=1)
        )
    ours = "percentiles among the test pairs: {:.0f} and {:.0f} with matrices, {:.0f} and {:.0f} with the mean".format(
        *ranks[0], *ranks[1]
    )
    return Claim(claim, theirs, ours, (FAILS, UNTOLD, HOLDS)[(ranks[0] > ranks[1]).sum()])


def plane_claims(scored: pl.DataFrame, pairs: pl.DataFrame, planes: Planes) -> Iterator[Claim]:
    """For the corpus's vectors. `pairs` is the table of the test pairs that each plane separates."""
    most, place = len(planes.normals), f"on {scored['dataset'][0]}"
    one, many, one_alone, many_alone = (
        _runs(scored, f"corpus_{PlaneSet(size, with_synonyms).name}")
        for with_synonyms in (True, False)
        for size in (1, most)
    )
    single = Estimate.of(seed_samples(one))
    verdict = _above_zero(Estimate(*np.subtract(single, 0.5)))
    yield Claim(
        "One plane tells antonyms from synonyms better than chance",
        "accuracy 0.620",
        f"accuracy {single} {place}",
        verdict,
    )

    change = Estimate.of(seed_samples(many, one))
    is_level, is_apart = max(-change.low, change.high) < _LEVEL, max(change.low, -change.high) > _LEVEL
    ours = f"from 1 plane to {most}, accuracy changes by {change}"
    claim = f"With synonyms in training, accuracy stays level (within {_LEVEL}) as planes are added"
    yield Claim(
        claim, "0.620 with 1 plane, 0.627 with 6", ours, HOLDS if is_level else FAILS if is_apart else UNTOLD
    )

    fall = Estimate.of(seed_samples(one_alone, many_alone))
    yield Claim(
        "Trained on antonyms alone, accuracy falls as planes are added",
        "it falls towards chance",
        f"it falls by {fall}",
        _above_zero(fall),
    )

    gain = Estimate.of(
        seed_samples(*([run.with_columns(metric=pl.lit("recall")) for run in runs] for runs in (many, one)))
    )
    yield Claim(
        "More planes find more of the antonyms",
        "recall rises by 0.258",
        f"recall rises by {gain}",
        _above_zero(gain),
    )

    own = pairs.filter(pl.col("alone"), pl.col("antonyms"), planes=PlaneSet(most, False).name)[
        "plane"
    ].to_numpy()
    counts = np.bincount(own.astype(int), minlength=most + 1)[1:]
    ours = f"antonym test pairs that only one plane separates, by plane: {', '.join(map(str, counts))}"
    yield Claim(
        "Each plane trained on antonyms is a viewpoint of its own",
        "4 planes separate different pairs",
        ours,
        HOLDS if counts.all() else FAILS,
    )

    basis = planes.rotation(0)[0]
    error = np.abs(basis.T @ basis - np.eye(len(basis))).max()
    claim = "A rotation puts a plane's polarity in one coordinate, and changes no cosine"
    yield Claim(
        claim,
        "by argument",
        f"the rotation is orthogonal to within {max(error, 1e-12):.0e}",
        HOLDS if error < 1e-6 else FAILS,
    )
