"""Have spaCy tag a sample of the corpus, and teach the fast tagger from it."""

from itertools import islice
from pathlib import Path

from relvec.config.schema import Downloads
from relvec.corpus.finding import text_bytes
from relvec.corpus.layout import Layout
from relvec.corpus.pieces import corpus_blocks
from relvec.corpus.plain import prose
from relvec.corpus.teacher import sample_paragraphs, teach_tagger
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
    remaining, sources = iter(files), []
    for _, count, layout in parts:
        paths = list(islice(remaining, count))
        sources.append((prose(corpus_blocks(paths, layout), layout, 1), sum(map(text_bytes, paths))))
    teach_tagger(sample_paragraphs(sources, tokens), spacy_model(model, downloads), folder, threads)
    write_json(folder / "taught_from.json", [name for name, _, _ in parts])
