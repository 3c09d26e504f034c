"""Count how often the lexicons' words meet in frames such as "X or Y"."""

from pathlib import Path

import numpy as np
import polars as pl
from relvec.arrays import Array
from relvec.corpus.shards import open_tokens
from relvec.files.frames import read_frame
from relvec.patterns.coordination import count_frames
from relvec.phrases.lexicon import Lexicon

_FREQUENT_WORDS = 30_000


def main(shards: list[Path], types: list[Path], lexicon: Path, lexicons: list[Path], frames: Path) -> None:
    reader, listed = Lexicon.load(lexicon), pl.concat(map(read_frame, lexicons))
    counted = np.union1d(
        reader.ids(pl.concat([listed["left"], listed["right"]]).unique()), np.arange(_FREQUENT_WORDS)
    )

    def lemma_ids(lemmas: list[str]) -> Array:
        ids = reader.ids(lemmas)
        return np.where(np.isin(ids, counted), ids, -1)

    tables = (read_frame(path, ["form", "lemma"]) for path in types)
    np.savez(frames, *count_frames(zip(map(open_tokens, shards), tables, strict=True), lemma_ids))
