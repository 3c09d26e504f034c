"""Grouping relation phrases under canonical relations, without changing a fact.

Cores are taken from the most frequent down. Each joins the nearest earlier leader that it is a paraphrase of,
or else leads a cluster itself. Members are compared with the leader, so clusters cannot drift along a chain.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from relvec.arrays import Array, pair_keys, ranges
from relvec.errors import RelvecError
from relvec.model.clusters import Assignment, Clusters, Membership, cluster_id
from relvec.model.comparison import OPPOSITE, PARAPHRASE, Comparer
from relvec.model.cores import Core, find_cores
from relvec.model.neighbours import nearest_pairs
from relvec.phrases import words as w
from relvec.phrases.lexicon import among

GRANULARITY = 0.7
_NEIGHBOURS = 8
_MOST_FLIP = 0.25  # a doubtful merge is worse than none
_LEAST_OPPOSITE_COSINE = 0.3
TextPairs = Sequence[tuple[str, str]]


def cluster_phrases(
    comparer: Comparer,
    phrases: Sequence[str],
    granularity: float | None,
    must_merge: TextPairs,
    never_merge: TextPairs,
    earlier: Clusters | None,
) -> Clusters:
    granularity = GRANULARITY if granularity is None else granularity
    if not 0 <= granularity <= 1:
        raise RelvecError(f"the granularity must be from 0 to 1, not {granularity}")
    counts, members = Counter(phrases), dict(earlier.members if earlier else {})
    texts = list(dict.fromkeys(chain(counts, *must_merge, *never_merge)))
    found, unknown_words = find_cores(comparer, texts)
    cores = dict(zip(texts, found, strict=True))
    weights: Counter[str] = Counter()
    for text, core in cores.items():
        weights[core.text] += counts[text]
    new = sorted(weights.keys() - members.keys(), key=lambda core: (-weights[core], len(core), core))
    names = [*members, *new]
    frames = dict(zip(members, (core.frame for core in find_cores(comparer, list(members))[0]), strict=True))
    frames |= {core.text: core.frame for core in sorted(found, key=lambda core: core.frame is None)}

    grouping = _Grouping(comparer, names, [frames[name] for name in names], members)
    grouping.obey(
        [(cores[left], cores[right]) for left, right in must_merge],
        [(cores[left], cores[right]) for left, right in never_merge],
    )
    grouping.merge(granularity)
    members, opposites = grouping.memberships(), grouping.opposites()

    assigned = {}
    for text in counts:
        core, (canonical, inverse, negated) = cores[text], members[cores[text].text]
        flags = core.inverse ^ inverse, core.negated ^ negated, core.modality
        assigned[text] = Assignment(cluster_id(canonical), canonical, opposites.get(canonical, ""), *flags)
    sizes = Counter(row.cluster for row in assigned.values())
    summary = {
        "rows": len(phrases),
        "phrases": len(counts),
        "clusters": len(sizes),
        "rows_merged": sum(counts[text] for text, row in assigned.items() if sizes[row.cluster] > 1),
        "rows_with_opposite": sum(counts[text] for text, row in assigned.items() if row.opposite),
        "rows_not_understood": sum(count for text, count in counts.items() if cores[text].frame is None),
    }
    return Clusters(members, [assigned[text] for text in phrases], summary, unknown_words)


class _Grouping:
    """Cores by number: those of earlier batches, which never move, then the new ones by falling frequency."""

    def __init__(
        self, comparer: Comparer, names: list[str], frames: list[Any], earlier: dict[str, Membership]
    ) -> None:
        self._comparer, self._names, self._fixed = comparer, names, len(earlier)
        self._numbers = {name: number for number, name in enumerate(names)}
        self._reading = comparer.read(names)
        self._leaders, self._flags = np.arange(len(names)), np.zeros((len(names), 2), bool)
        for number, (canonical, *flags) in enumerate(earlier.values()):
            self._leaders[number], self._flags[number] = self._numbers[canonical], flags
        self._is_settled = np.arange(len(names)) < self._fixed
        self._banned = np.zeros(0, np.int64)
        alike = defaultdict(list)
        for number, frame in enumerate(frames):
            alike[frame].append(number)
        self._frames = [
            np.array(numbers) for frame, numbers in alike.items() if frame is not None and len(numbers) > 1
        ]

    def obey(self, must: list[tuple[Core, Core]], never: list[tuple[Core, Core]]) -> None:
        """The user's lists outrank the model. A must-merge pair says that its two phrases state one fact."""
        leaders, flags = self._leaders, self._flags
        for left, right in must:
            ends = [self._numbers[left.text], self._numbers[right.text]]
            turn = (
                flags[ends[0]]
                ^ flags[ends[1]]
                ^ [left.inverse != right.inverse, left.negated != right.negated]
            )
            kept, moved = sorted(leaders[ends])
            if kept != moved:
                if moved < self._fixed:
                    raise RelvecError(
                        f"must-merge: {left.text!r} and {right.text!r} are in two earlier clusters, whose ids must hold"
                    )
                flags[leaders == moved] ^= turn
                leaders[leaders == moved] = kept
            self._is_settled[ends] = True
        # Phrases with one core and different flags are kept apart by those flags already.
        pairs = np.array(
            [
                [self._numbers[core.text] for core in pair]
                for pair in never
                if pair[0].text != pair[1].text or pair[0] == pair[1]
            ],
            int,
        ).reshape(-1, 2)
        for left, right in pairs[leaders[pairs[:, 0]] == leaders[pairs[:, 1]]]:
            raise RelvecError(
                f"never-merge: {self._names[left]!r} and {self._names[right]!r} are one relation, "
                "by their wording, the must-merge list or the earlier clusters"
            )
        self._banned = pair_keys(*pairs.T)

    def merge(self, granularity: float) -> None:
        pairs = self._near(np.ones(len(self._names), bool), granularity, earlier_only=True)
        pairs = pairs[~self._is_settled[pairs[:, 0]]]
        found = self._comparer.compare(self._reading, *pairs.T)
        order = np.lexsort((pairs[:, 1], -found.cosine, pairs[:, 0]))
        order = order[((found.flip < _MOST_FLIP) & (found.relations == PARAPHRASE))[order]]
        phrases, leaders = self._reading.phrases, self._leaders
        wordings = list(map(set, self._comparer.polarity.wordings(phrases)))
        adverbs = set(phrases.lemmas[among(phrases.classes, w.ADVERB)].tolist())

        def adds_a_fact(short: set[int], long: set[int]) -> bool:
            """As "ban smoking on" does to "ban", and "work with" to "work for"."""
            return short == long or (short < long and not long - short <= adverbs)

        for core, other in pairs[order].tolist():
            is_free = leaders[core] == core and leaders[other] == other
            if is_free and not adds_a_fact(*sorted((wordings[core], wordings[other]), key=len)):
                leaders[core] = other
        self._evict()

    def _evict(self) -> None:
        """Of two members that are opposites or must never merge, the later one leaves."""
        order = np.lexsort((~self._is_settled, self._leaders))
        starts = np.searchsorted(self._leaders[order], self._leaders[order])
        ranks = (np.arange(len(order)) - starts) * ~self._is_settled[order]
        for batch in np.split(
            np.arange(len(order)), np.flatnonzero(np.diff(np.cumsum(ranks) // 1_000_000)) + 1
        ):
            later, earlier = np.repeat(order[batch], ranks[batch]), order[ranges(starts[batch], ranks[batch])]
            clash = self._comparer.compare(self._reading, later, earlier).relations == OPPOSITE
            clash |= np.isin(pair_keys(later, earlier), self._banned)
            for core, other in zip(later[clash].tolist(), earlier[clash].tolist(), strict=True):
                if self._leaders[core] == self._leaders[other]:
                    self._leaders[core] = core

    def _near(self, allowed: Array, least: float, earlier_only: bool) -> Array:
        pairs = (
            nearest_pairs(self._reading.vectors, members[allowed[members]], _NEIGHBOURS, least, earlier_only)
            for members in self._frames
        )
        return np.concatenate([np.zeros((0, 2), int), *pairs])

    def memberships(self) -> dict[str, Membership]:
        columns = zip(self._names, self._leaders.tolist(), self._flags.tolist(), strict=True)
        return {name: Membership(self._names[leader], *flags) for name, leader, flags in columns}

    def opposites(self) -> dict[str, str]:
        """For each leader that has one, the nearest leader that is its opposite."""
        pairs = self._near(
            self._leaders == np.arange(len(self._names)), _LEAST_OPPOSITE_COSINE, earlier_only=False
        )
        found = self._comparer.compare(self._reading, *pairs.T)
        order = np.lexsort((-pairs[:, 1], found.cosine * found.opposition))
        order = order[found.opposition[order] > 1 - _MOST_FLIP]
        return {self._names[core]: self._names[other] for core, other in pairs[order].tolist()}
