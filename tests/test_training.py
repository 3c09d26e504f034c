from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise

import numpy as np
import pytest
from relvec.arrays import row_dots, unit_rows
from relvec.compiled.functions import tanh
from relvec.compiled.jit import callback
from relvec.compiled.simd import blocks_of
from relvec.composition.distillation import distil
from relvec.composition.function import gradient_error
from relvec.composition.matrices import MATRICES
from relvec.composition.training import train_composer
from relvec.composition.tuning import contrast_gradients
from relvec.composition.weighted_sum import WEIGHTED_SUM
from relvec.embeddings.checkpoint import Checkpoint
from relvec.embeddings.kernel import BACKWARD, FORWARD, Options, Parts, train_chunk
from relvec.embeddings.noise import alias_table, draw
from relvec.embeddings.skipgram import GensimText, check_spread, gensim_skipgram, kernel_skipgram
from relvec.embeddings.stream import END, Stream, keep_thresholds
from relvec.embeddings.trainer import Schedule, new_state, padded
from relvec.errors import RelvecError
from relvec.phrases.lexicon import Phrases
from scipy import sparse

from tests.support import finite_differences, prepare_corpus

SCHEDULE = Schedule(window=3, negatives=5, subsample=1, epochs=3, rate=0.025, seed=1)


@pytest.mark.parametrize(
    ("function", "slots"), [(MATRICES, [1, 0, -1, -1]), (MATRICES, [-1] * 4), (WEIGHTED_SUM, [0, 1, 2, 3])]
)
def test_gradients_match_finite_differences(function, slots):
    random = np.random.default_rng(0)
    vectors, weights = random.normal(size=(5, 4)) / 2, random.normal(size=(4, 4, 4)) / 2
    assert gradient_error(function, np.array([3, 0, 4, 1]), np.array(slots), vectors, weights) < 1e-3


def test_the_gradient_check_catches_a_wrong_gradient():
    def halved(words, slots, vectors, weights, state, rate, weight_rate):
        WEIGHTED_SUM.backward(words, slots, vectors, weights, state, rate, weight_rate / 2)

    given = np.arange(2), np.arange(2), np.ones((2, 3)) * [3, -2, 5], np.zeros((2, 1, 1))
    assert gradient_error(replace(WEIGHTED_SUM, backward=halved), *given) > 0.05


def test_tanh_is_close():
    values = np.linspace(-9, 9, 200)
    assert np.abs([tanh(np.float32(value)) for value in values] - np.tanh(values)).max() < 2e-4


def test_negatives_follow_their_weights():
    weights = np.array([50, 1, 9, 25, 15.0])
    noise, reach = draw(alias_table(weights), 100_000, 2, 4, 7)
    assert np.bincount(noise.ravel()) / noise.size == pytest.approx(weights / 100, abs=0.005)
    assert np.bincount(reach) / len(reach) == pytest.approx([0, 0.25, 0.25, 0.25, 0.25], abs=0.01)


@pytest.mark.parametrize("sided", [False, True])
@pytest.mark.parametrize("dimensions", [5, 18])
def test_kernel_matches_plain_numpy(sided, dimensions):
    """Unit 4 is the pattern f_0(mean(1, 2)). Its gradient here comes from finite differences."""
    random, rate = np.random.default_rng(1), 0.05
    shapes = (4, dimensions), (5 * (1 + sided), dimensions), (1, dimensions, dimensions)
    vectors, contexts, weights = (random.normal(size=shape) * 0.3 for shape in shapes)
    units = np.array([END, 0, 4, 3, 1, END, 2, END, 4, 2, END], np.int32)
    noise, reach = (
        random.integers(len(contexts), size=(len(units), 2), dtype=np.int32),
        random.integers(1, 3, len(units), np.uint8),
    )
    parts = Parts(np.array([0, 3]), np.array([0, 1, 2], np.int32), np.array([0, -1, -1], np.int32))
    ours = [padded(array) for array in (vectors, contexts, weights)]
    functions = callback(MATRICES.forward, FORWARD), callback(MATRICES.backward, BACKWARD)
    state, options = new_state(parts, ours[0].shape[1]), Options(True, sided, 0, 0, 0.5)
    train_chunk(units, noise, reach, rate, rate, *ours, parts, *functions, state, options, blocks_of(ours[0]))

    def vector_of(unit, vectors, weights):
        return (
            np.tanh(np.tanh(vectors[1:3]).mean(axis=0) @ weights[0]) if unit == 4 else np.tanh(vectors[unit])
        )

    def pull(unit, gradient, vectors, weights):
        by_vectors = finite_differences(lambda moved: vector_of(unit, moved, weights) @ gradient, vectors)
        return by_vectors, finite_differences(
            lambda moved: vector_of(unit, vectors, moved) @ gradient, weights
        )

    sentences = np.cumsum(units == END)
    for at in np.flatnonzero(units != END):
        near = [
            place
            for place in np.flatnonzero((sentences == sentences[at]) & (units != END))
            if 0 < abs(place - at) <= reach[at]
        ]
        centre, gradient = vector_of(units[at], vectors, weights), 0
        targets = [(units[place] * 2 + (place > at) if sided else units[place], 1, 1) for place in near]
        targets += [
            (row, 0, 2 * sum((place > at) == row % 2 for place in near) if sided else len(near))
            for row in noise[at]
        ]
        for row, label, weight in targets:
            error = weight * (label - 1 / (1 + np.exp(-centre @ contexts[row])))
            gradient = gradient + error * contexts[row]
            contexts[row] += rate * error * centre
        by_vectors, by_weights = pull(units[at], gradient, vectors, weights)
        vectors, weights = vectors + rate * by_vectors, weights + 0.5 * rate * by_weights
    for found, expected in zip(ours, (vectors, contexts, weights), strict=True):
        assert found[..., :dimensions] == pytest.approx(expected, abs=1e-4)
        assert not found[..., dimensions:].any()


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Each noun is good or bad, and so is its context. "keep NOUN of" keeps that, and "block NOUN of" flips it."""
    random, sentences = np.random.default_rng(0), []
    for _ in range(30_000):
        noun = random.integers(24)
        # A held-out pattern stays in the text as its words. If it were common, it would blur its noun.
        verb = random.choice(["", "keep", "block"], p=[0.96, 0.02, 0.02] if noun < 4 else None)
        before, after = (
            " ".join(
                f"{['good', 'bad'][(noun + (verb == 'block')) % 2]}{word}/CD"
                for word in random.integers(10, size=3)
            )
            for _ in "12"
        )
        sentences.append(
            f"{before} {verb}/VB noun{noun}/NN of/IN {after}" if verb else f"{before} noun{noun}/NN {after}"
        )
    return prepare_corpus(tmp_path_factory.mktemp("planted"), sentences)


@pytest.mark.parametrize("engine", [kernel_skipgram, gensim_skipgram])
def test_skipgram_finds_planted_groups(planted, engine):
    files, known, _ = planted
    vectors, contexts = engine(Stream(files, known.table["word"]), known.counts, 16, SCHEDULE, 2)
    ids = {word: number for number, word in enumerate(known.table["word"])}
    good, bad = ([ids[f"{kind}{number}"] for number in range(10)] for kind in ("good", "bad"))
    assert (vectors[good] @ contexts[good].T).min() > (vectors[good] @ contexts[bad].T).max()


@pytest.mark.parametrize(
    ("method", "recovers"), [("matrices_from_identity", True), ("matrices", True), ("identity", False)]
)
def test_a_planted_negating_verb_is_recovered_on_held_out_patterns(planted, method, recovers):
    files, known, patterns = planted
    words = known.table["word"]
    start = kernel_skipgram(Stream(files, words), known.counts, 16, SCHEDULE, 1)
    held_out = {f"{verb} noun{noun} of" for verb in ("keep", "block") for noun in range(4)}
    composer = train_composer(
        method, files, known.table, patterns, ["keep", "block"], held_out, start, SCHEDULE, 1
    )
    ids, agreements = {word: number for number, word in enumerate(words)}, []
    # Nouns that stand alone are good if they are even.
    goodness = sum((-1) ** n * np.tanh(composer.vectors[ids[f"noun{n}"]]) for n in range(4, 24))
    for pattern in held_out:
        verb, noun, _ = pattern.split()
        tokens = np.array([ids[word] for word in pattern.split()])
        phrase = Phrases(
            np.array([0, 3]), tokens, tokens, np.frombuffer(b"vnP", np.uint8), tokens < 0, tokens, []
        )
        agreements.append(
            (composer.compose(phrase)[0] @ goodness > 0) == ((int(noun[4:]) + (verb == "block")) % 2 == 0)
        )
    assert all(agreements) == recovers


def test_a_held_out_pattern_reaches_training_only_as_its_words(planted, monkeypatch):
    files, known, patterns = planted
    words, seen = known.table["word"].to_list(), Counter()

    def record(stream, counts, vectors, contexts, composed, *_):
        spans = pairwise(composed.parts.offsets)
        names = words + [
            " ".join(words[word] for word in composed.parts.words[start:end]) for start, end in spans
        ]
        for chunk in chain.from_iterable(stream.rounds(1, 1, 1e9)):
            seen.update(names[unit] for unit in chunk.units(keep_thresholds(counts, 1)) if unit != END)
        return vectors, contexts, composed.weights

    monkeypatch.setattr("relvec.composition.training.train", record)
    start = np.random.default_rng(0).normal(size=(2, len(words), 8))
    train_composer(
        "matrices", files, known.table, patterns, ["keep", "block"], {"block noun3 of"}, start, SCHEDULE, 1
    )
    assert seen["block noun3"] == 0 < seen["keep noun3"]
    assert seen["block"] >= patterns.filter(pattern="block noun3 of")["count"].item()


@pytest.mark.parametrize("engine", [kernel_skipgram, gensim_skipgram])
def test_training_carries_on_from_a_checkpoint_to_the_same_result(planted, engine, tmp_path, monkeypatch):
    files, known, _ = planted
    run, saves = partial(engine, Stream(files, known.table["word"]), known.counts, 8, SCHEDULE, 1), []
    checkpoint, save = Checkpoint(tmp_path / "checkpoint.npz", "job", 0), Checkpoint.save

    def fill_the_disk(self, arrays, rounds):
        saves.append(rounds)
        if len(saves) == 2:
            raise OSError("No space left on device")
        save(self, arrays, rounds)

    monkeypatch.setattr(Checkpoint, "save", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        run(checkpoint)
    assert np.array_equal(run(checkpoint)[0], run()[0])
    assert saves[:3] == [1, 2, 2]
    assert replace(checkpoint, fingerprint="other settings").restore([]) == 0


def test_divergence_and_collapse_are_errors(planted):
    files, known, _ = planted
    with pytest.raises(RelvecError, match="diverged"):
        kernel_skipgram(Stream(files, known.table["word"]), known.counts, 8, replace(SCHEDULE, rate=50), 1)
    with pytest.raises(RelvecError, match="collapsed"):
        check_spread(1 + np.random.default_rng(0).normal(size=(100, 20)) / 10)


def test_gensim_gets_every_word_in_short_lines():
    units = np.array([END, *np.arange(25_000) % 7, END, END, 3, END], np.int32)
    lines = GensimText(np.ones(7)).text(units).splitlines()
    assert max(len(line.split()) for line in lines) <= 1000
    assert list(map(int, b" ".join(lines).split())) == units[units != END].tolist()


def test_contrast_gradients_match_finite_differences():
    left, right = np.random.default_rng(0).normal(size=(2, 6, 4)) * 30

    def loss(left):
        logits = unit_rows(left) @ unit_rows(right).T / 0.1
        return sum((np.log(np.exp(logits).sum(axis=axis)) - logits.diagonal()).sum() for axis in (0, 1))

    assert contrast_gradients(left, right)[0] == pytest.approx(finite_differences(loss, left), abs=2e-3)


def test_distilling_recovers_a_teacher_that_is_a_sum():
    random = np.random.default_rng(0)
    truth, bags = (
        random.normal(size=(40, 8)),
        sparse.random_array((3000, 40), density=0.1, rng=random, format="csr"),
    )
    truth -= truth.mean(axis=0)
    learned = distil(bags, bags @ truth, truth + random.normal(size=truth.shape))
    assert row_dots(unit_rows(learned), unit_rows(truth)).mean() > 0.98
