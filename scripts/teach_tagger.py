"""Have spaCy tag a sample of the corpus, and teach the fast tagger from it."""

from itertools import islice
from pathlib import Path

from relvec.config.schema import Downloads
from relvec.corpus.finding import TAUGHT_FROM, Part
from relvec.corpus.layout import Layout
from relvec.corpus.teacher import sample_parts, teach_tagger
from relvec.files.writing import write_json
from relvec.resources.packages import spacy_model


def main(
    files: list[Path],
    parts: list[tuple[str, int, Layout]],
    model: str,
    tokens: int,
    folder: Path,
    downloads: Downloads,
    threads: int,
) -> None:
    remaining = iter(files)
    sample = sample_parts(
        [Part(name, tuple(islice(remaining, count)), layout) for name, count, layout in parts], tokens
    )
    teach_tagger(sample, spacy_model(model, downloads), folder, threads)
    write_json(folder / TAUGHT_FROM, [name for name, _, _ in parts])
