"""Gather what is known of each word without any lexicon of antonyms."""

from pathlib import Path

import numpy as np
from relvec.antonyms.inputs import Evidence
from relvec.embeddings.vectors import WordVectors
from relvec.files.bundles import save_bundle
from relvec.patterns.vocabulary import Vocabulary
from relvec.phrases.lexicon import Lexicon


def main(vectors: list[Path], frames: Path, lexicon: Path, vocabulary: Path, folder: Path) -> None:
    counts, sets = Vocabulary(vocabulary).counts, map(WordVectors.load, vectors)
    save_bundle(Evidence.of(Lexicon.load(lexicon), sets, counts, list(np.load(frames).values())), folder)
