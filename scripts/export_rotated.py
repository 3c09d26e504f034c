"""Write the vectors so that their first coordinate is the height above one plane."""

from pathlib import Path

import numpy as np
from relvec.antonyms.planes import Planes
from relvec.embeddings.vectors import WordVectors
from relvec.files.word2vec import write_word2vec
from relvec.files.writing import write_json


def main(vectors: Path, planes: Path, plane: int, words: int | None, rotated: Path, threshold: Path) -> None:
    given = WordVectors.load(vectors).standardised()
    basis, place = Planes(**np.load(planes)).rotation(plane - 1)
    with rotated.open("wb") as stream:
        write_word2vec(stream, given.words[:words], given.vectors[:words] @ basis.astype(np.float32))
    write_json(threshold, {"plane": plane, "coordinate": 1, "threshold": place})
