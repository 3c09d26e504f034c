"""A greedy left-to-right tagger: logistic regression over hashed features, taught by a slower tagger."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relvec.arrays import Array, find_sorted, take_or
from relvec.compiled.jit import kernel
from relvec.compiled.simd import LANES, padded_zeros, prefetch, prefetch_item
from relvec.corpus.tag_features import (
    FEATURES,
    LOWER,
    LOWER_TAGS,
    MARGIN,
    TAGLESS_FEATURES,
    TAGS,
    WORD,
    token_features,
    word_traits,
)

MAX_TAGS = 64  # a feature's weights fill one cache line
_ROW_BITS = 20
_EPOCHS = 4
_RATE = 0.12
_DICTIONARY_COUNT = 3  # rarer words stay unknown, so that the tagger learns to guess
_CERTAIN_COUNT, _CERTAIN_SHARE = 20, 0.997


@dataclass(frozen=True)
class FastTagger:
    tags: Array  # names; tag 0 is the end of a paragraph
    weights: Array
    known: Array  # the sorted hashes of the words seen often enough
    known_tags: Array  # for each, a code of its usual tags
    certain_tag: Array  # and its only tag, or -1

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "FastTagger":
        with np.load(path) as arrays:
            stored = dict(arrays)
        # As loaded, each row would straddle two cache lines.
        weights = padded_zeros(1 << _ROW_BITS, LANES).view(np.int8)
        weights[:] = stored.pop("weights")
        return cls(weights=weights, **stored)

    def describe(self, words: Sequence[str]) -> tuple[Array, Array]:
        """The traits and the certain tag of each distinct word."""
        traits = word_traits(words)
        rows = find_sorted(self.known, traits[:, WORD])
        traits[:, TAGS] = take_or(self.known_tags, rows, 0)
        traits[:, LOWER_TAGS] = take_or(self.known_tags, find_sorted(self.known, traits[:, LOWER]), 0)
        return traits, take_or(self.certain_tag, rows, -1)

    def tag(self, tokens: Array, traits: Array, certain: Array) -> Array:
        tags = _tag(np.pad(tokens, MARGIN), traits, certain, self._resets_verb(), self.weights)
        return tags[MARGIN:-MARGIN]

    def _resets_verb(self) -> Array:
        return np.array([tag.startswith("VB") or tag in ("", ".", "MD") for tag in self.tags])


def teach(words: Sequence[str], tokens: Array, tags: Array, tag_names: Sequence[str]) -> FastTagger:
    counts = np.zeros((len(words), len(tag_names)), np.int32)
    np.add.at(counts, (tokens, tags), 1)
    totals, best = counts.sum(axis=1), counts.argmax(axis=1)
    usual = counts >= np.maximum(0.05 * totals, 1)[:, None]
    codes = usual @ (np.arange(1, len(tag_names) + 1, dtype=np.int64) ** 7) * MAX_TAGS + best
    certain = (totals >= _CERTAIN_COUNT) & (counts.max(axis=1) >= _CERTAIN_SHARE * totals)
    hashes = word_traits(words)[:, WORD]
    kept = np.flatnonzero(totals >= _DICTIONARY_COUNT)
    kept = kept[np.argsort(hashes[kept])]
    weights = np.zeros((1 << _ROW_BITS, MAX_TAGS), np.int8)
    certain_tag = np.where(certain, best, -1).astype(np.int8)
    tagger = FastTagger(np.array(tag_names), weights, hashes[kept], codes[kept], certain_tag[kept])

    tokens, tags = np.pad(tokens, MARGIN), np.pad(tags, MARGIN)
    ends = np.flatnonzero(tokens == 0)[MARGIN - 1 : -MARGIN]
    paragraphs, random = np.column_stack([ends[:-1] + 1, ends[1:]]), np.random.default_rng(0)
    paragraphs = np.concatenate([random.permutation(paragraphs) for _ in range(_EPOCHS)])
    exact = padded_zeros(*weights.shape)
    _learn(tokens, tags, paragraphs, *tagger.describe(words), tagger._resets_verb(), exact)
    exact *= 127 / max(exact.max(), -exact.min(), 1e-6)
    weights[:] = np.rint(exact, out=exact)
    return tagger


@kernel
def _tag(tokens: Array, traits: Array, certain: Array, resets_verb: Array, weights: Array) -> Array:
    tags, scores = np.zeros(len(tokens), np.uint8), np.empty(MAX_TAGS, np.int16)
    verb_at, shift = 0, np.uint64(64 - _ROW_BITS)
    floors = np.full(MAX_TAGS, -20_000, np.int16)  # no sum of weights lifts an unused tag from here
    floors[1 : len(resets_verb)] = 0
    for at in range(MARGIN, len(tokens) - MARGIN):
        prefetch_item(traits, tokens[min(at + 12, len(tokens) - 1)])
        ahead = min(at + 6, len(tokens) - MARGIN - 1)
        if certain[tokens[ahead]] < 0:
            for feature in token_features(tokens, ahead, traits, tags, verb_at)[:TAGLESS_FEATURES]:
                prefetch_item(weights, feature >> shift)
        if certain[tokens[at]] >= 0:
            tags[at] = certain[tokens[at]]
        elif tokens[at] != 0:
            features = token_features(tokens, at, traits, tags, verb_at)
            for feature in features[TAGLESS_FEATURES:]:
                prefetch_item(weights, feature >> shift)
            for tag in range(MAX_TAGS):
                scores[tag] = floors[tag]
            for feature in features:
                row = weights[feature >> shift]
                for tag in range(MAX_TAGS):
                    scores[tag] += row[tag]
            best = np.int32(-(1 << 30))
            for tag in range(MAX_TAGS):  # the tag rides in the low bits, so the loop has no branch
                best = max(best, np.int32(scores[tag] * MAX_TAGS + tag))
            tags[at] = best % MAX_TAGS
        if resets_verb[tags[at]]:
            verb_at = at
    return tags


@kernel
def _learn(
    tokens: Array,
    answers: Array,
    paragraphs: Array,
    traits: Array,
    certain: Array,
    resets_verb: Array,
    weights: Array,
) -> None:
    """The history is the tagger's own guesses, as it will be when it tags."""
    tags, scores, rows = answers.copy(), np.empty(MAX_TAGS, np.float32), np.empty(FEATURES, np.int64)
    count = len(resets_verb)
    for step, (start, end) in enumerate(paragraphs):
        rate, verb_at = np.float32(_RATE * (1 - step / len(paragraphs))), start - 1
        for at in range(start, end):
            if certain[tokens[at]] < 0:
                for index, feature in enumerate(token_features(tokens, at, traits, tags, verb_at)):
                    rows[index] = feature >> np.uint64(64 - _ROW_BITS)
                    prefetch(weights, rows[index], (0, 0, 0, 0))
                scores[:] = 0
                for row in rows:
                    for tag in range(MAX_TAGS):
                        scores[tag] += weights[row, tag]
                tags[at] = scores[:count].argmax()
                top, total = scores[tags[at]], np.float32(0)
                for tag in range(MAX_TAGS):
                    scores[tag] = np.exp(scores[tag] - top) if tag < count else 0
                    total += scores[tag]
                scores[answers[at]] -= total
                if scores[answers[at]] < -0.002 * total:
                    for row in rows:
                        for tag in range(MAX_TAGS):
                            weights[row, tag] -= rate / total * scores[tag]
            if resets_verb[tags[at]]:
                verb_at = at
