"""The default corpus: parts of nltk_data, cleaned into plain text with one paragraph a line."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from relvec.files.reading import decode


def _lines(text: str) -> list[str]:
    return text.splitlines()


def _unwrapped(text: str) -> list[str]:
    return re.split(r"\n\s*\n", text)


def _framenet(text: str) -> list[str]:
    return [html.unescape(sentence) for sentence in re.findall(r"<text>([^<]*)</text>", text)]


def _reuters(text: str) -> list[str]:
    story = html.unescape(text).partition("\n")[2]  # the headline is in capitals
    return re.split(r"\n {4,}", story)


def _untagged(mark: str) -> Callable[[str], list[str]]:
    return lambda text: re.sub(rf"{mark}[^\s{mark}]*(?!\S)", "", text).splitlines()


def _europarl(text: str) -> list[str]:
    return re.sub(r" ?' (t|s|re|ve|ll|d|m)\b", r"'\1", text).splitlines()


@dataclass(frozen=True)
class Recipe:
    globs: tuple[str, ...]
    paragraphs: Callable[[str], list[str]]
    terms: str


PARTS = {
    "framenet": Recipe(("framenet_v17/*/*.xml",), _framenet, "FrameNet 1.7, ICSI; CC BY 3.0"),
    "gutenberg": Recipe(("gutenberg/*.txt",), _unwrapped, "Project Gutenberg; public domain"),
    "reuters": Recipe(("reuters/t*/*",), _reuters, "Reuters-21578; for research only"),
    "movie_reviews": Recipe(("movie_reviews/*/*.txt",), _lines, "Pang and Lee; no licence stated"),
    "brown": Recipe(("brown/c[a-r][0-9]*",), _untagged("/"), "Francis and Kucera; non-commercial use"),
    "masc": Recipe(("masc_tagged/*/*.txt",), _untagged("_"), "MASC, American National Corpus; open"),
    "abc": Recipe(("abc/*.txt",), _lines, "Australian Broadcasting Commission; no licence stated"),
    "speeches": Recipe(("state_union/*.txt", "inaugural/*.txt"), _lines, "US presidents; public domain"),
    "europarl": Recipe(("europarl_raw/english/*.en",), _europarl, "Europarl, Koehn; no licence stated"),
}


def default_paragraphs(part: Recipe, nltk_data: Path) -> Iterator[str]:
    """Each paragraph once: a fifth of FrameNet's sentences are repeats."""
    seen = {""}
    for path in sorted(path for pattern in part.globs for path in nltk_data.glob(pattern)):
        for paragraph in part.paragraphs(decode(path.read_bytes())):
            if (line := " ".join(paragraph.split())) not in seen:
                seen.add(line)
                yield line
