"""Make the table of one summing method."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from relvec.arrays import Array
from relvec.composition.spaces import Shaper, Weighting
from relvec.composition.training import Composer
from relvec.composition.tuning import Lessons, tune
from relvec.datasets.holdout import HoldOut
from relvec.embeddings.vectors import WordVectors
from relvec.files.bundles import load_bundle
from relvec.files.frames import read_frame
from relvec.patterns.vocabulary import Vocabulary
from relvec.phrases.lexicon import Lexicon

_WHITENING, _TUNED_WHITENING = 0.2, 0.1
_PRETRAINED_WEIGHT, _UNTUNED_WEIGHT = 0.7, 0.85


def main(
    composer: Path,
    pretrained: list[Path],
    teacher: Path | None,
    lexicon: Path,
    vocabulary: Path,
    patterns: Path,
    held_out: Path,
    dimensions: int,
    seed: int,
    table: Path,
    lessons: Path | None,
    steps: int,
) -> None:
    reader, known, banned = Lexicon.load(lexicon), Vocabulary(vocabulary), HoldOut.load(held_out)
    weighting = Weighting.of(reader, known.counts)
    shaper = Shaper(weighting, banned.allowed(read_frame(patterns)["pattern"]))
    words = reader.spell(np.arange(len(reader.words)))

    def spaces() -> Iterator[tuple[Array, float]]:
        yield (
            shaper.whitened(_centred(Composer.load(composer).vectors, known.counts, len(words)), _WHITENING),
            1,
        )
        for given in map(WordVectors.load, pretrained):
            weight = _PRETRAINED_WEIGHT / len(pretrained) ** 0.5
            yield shaper.whitened(given.standardised().of(words), _WHITENING), weight
        if teacher:
            yield shaper.whitened(np.load(teacher).astype(np.float32), 0), 1

    vectors = shaper.joined(list(spaces()), dimensions)
    if lessons:
        tuned = shaper.whitened(tune(vectors, load_bundle(Lessons, lessons), steps, seed), _TUNED_WHITENING)
        vectors = shaper.joined([(tuned, 1), (vectors, _UNTUNED_WEIGHT)], dimensions)
    np.save(table, weighting.table(vectors))


def _centred(trained: Array, counts: Array, words: int) -> Array:
    """The words that only WordNet has follow the corpus's, and get zeros."""
    weights = (counts**0.5).astype(np.float32)
    trained -= weights @ trained / weights.sum()
    return np.pad(trained, [(0, words - len(trained)), (0, 0)])
