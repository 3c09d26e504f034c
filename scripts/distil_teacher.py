"""Learn word vectors from a sentence encoder."""

from pathlib import Path

import numpy as np
from relvec.composition.distillation import MOST_PHRASES, distil
from relvec.composition.sentence_encoder import SentenceEncoder
from relvec.composition.spaces import Weighting
from relvec.datasets.holdout import HoldOut
from relvec.files.frames import read_frame
from relvec.patterns.vocabulary import Vocabulary
from relvec.phrases.lexicon import Lexicon


def main(
    lexicon: Path, vocabulary: Path, patterns: Path, held_out: Path, teacher: str, vectors: Path, threads: int
) -> None:
    reader, encoder = Lexicon.load(lexicon), SentenceEncoder(teacher, threads)
    texts = HoldOut.load(held_out).allowed(read_frame(patterns)["pattern"])[:MOST_PHRASES]
    bags = Weighting.of(reader, Vocabulary(vocabulary).counts).bags(texts)
    words = encoder.encode(reader.spell(np.arange(len(reader.words))))
    np.save(vectors, distil(bags, encoder.encode(texts), words).astype(np.float16))
