"""The polarity sets: patterns whose verb is swapped for a synonym or for an antonym.

Take a verb sense that has an antonym in WordNet. Its verb is swapped for another of its synset (a paraphrase)
or of the antonym's synset (an opposite), wherever the corpus has both patterns.
"""

from collections import defaultdict
from itertools import combinations, product

import polars as pl

from relvec.datasets.antonym_tasks import Task
from relvec.datasets.phrase_sets import pair_table, stable_share
from relvec.datasets.wordnet import ANTONYM, Pair, WordNet, unordered
from relvec.phrases.words import VERB

MIN_COUNT = 3
_DEV_SHARE = 0.4
_NEGATIONS = ("do not {}", "never {}", "fail to {}")
_MOST_PER_PAIR = 40  # or increase and decrease would be most of the set


def swap_task(name: str, wordnet: WordNet, patterns: pl.DataFrame) -> Task:
    """`polarity` bans every test verb from training, and `polarity_known_verbs` only the test pairs."""
    frames: dict[str, dict[str, None]] = defaultdict(dict)
    for pattern in patterns.filter(pl.col("classes").str.contains(f"^{VERB}."))["pattern"]:
        verb, _, frame = pattern.partition(" ")
        frames[verb][frame] = None
    rows, verb_pairs = [], []
    for (left, right), (label, family) in _verb_pairs(wordnet).items():
        shared = [frame for frame in frames.get(left, ()) if frame in frames.get(right, ())][:_MOST_PER_PAIR]
        part, group = "_dev" * (stable_share(family) < _DEV_SHARE), f"{left} {right}"
        verb_pairs += [(left, right)] * bool(shared)
        for frame in shared:
            pair = f"{left} {frame}", f"{right} {frame}"
            rows += [
                (name + part, *pair, label, group),
                (f"{name}_negated{part}", *_negated(*pair, label), group),
            ]
    banned = pl.DataFrame(verb_pairs, {"left": pl.String, "right": pl.String}, orient="row")
    return Task(pair_table(rows), banned, by_word=name == "polarity")


def _verb_pairs(wordnet: WordNet) -> dict[Pair, tuple[float, str]]:
    """Each pair's label, and the two synsets that it comes from. Pairs that are of both kinds are left out."""
    found: dict[Pair, list[tuple[float, str]]] = defaultdict(list)
    for synset in wordnet.synsets.values():
        for opposite in wordnet.linked(synset, ANTONYM) if synset.part == "v" else ():
            family = " ".join(unordered(synset.key, opposite.key))
            for label, pairs in (
                (0.0, combinations(synset.words, 2)),
                (1.0, product(synset.words, opposite.words)),
            ):
                for left, right in pairs:
                    if left != right:
                        found[unordered(left, right)].append((label, family))
    return {pair: min(uses) for pair, uses in sorted(found.items()) if len({label for label, _ in uses}) == 1}


def _negated(left: str, right: str, label: float) -> tuple[str, str, float]:
    """One side or both negated, in one of several ways. Only an odd number of negations flips the label."""
    choice = int(stable_share(left + right) * 27)
    first, second = _NEGATIONS[choice % 3], _NEGATIONS[choice // 3 % 3]
    if choice // 9 == 0:
        return first.format(left), second.format(right), label
    return (
        (first.format(left), right, 1 - label)
        if choice // 9 == 1
        else (left, second.format(right), 1 - label)
    )
