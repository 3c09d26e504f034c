"""Write one part of the default corpus as plain text."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.corpus.default import PARTS, default_paragraphs
from relvec.resources.packages import nltk_data


def main(part: str, text: Path, downloads: Downloads) -> None:
    with text.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in default_paragraphs(PARTS[part], nltk_data(downloads)))
