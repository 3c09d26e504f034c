"""Read a set of pretrained vectors."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.datasets.catalogue import PRETRAINED
from relvec.embeddings.vector_files import read_spacy_vectors, read_vector_text
from relvec.resources.packages import PACKAGES, fetch_package, nltk_data


def main(name: str, source: Path, folder: Path, downloads: Downloads) -> None:
    if name == "spacy":
        vectors = read_spacy_vectors(fetch_package(PACKAGES[PRETRAINED[name]], downloads))
    elif name == "google_news":
        vectors = read_vector_text(nltk_data(downloads) / "word2vec_sample/pruned.word2vec.txt")
    else:
        vectors = read_vector_text(source)
    vectors.save(folder)
