"""spaCy as a tagger of our tokens, and as the teacher of the fast tagger."""

import logging
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from relvec.arrays import Array
from relvec.corpus.fast_tagger import MAX_TAGS, teach
from relvec.corpus.finding import PLAIN_TOKEN_BYTES, Part, text_bytes
from relvec.corpus.lemmas import INFLECTED, Lemmatizer
from relvec.corpus.pieces import corpus_blocks
from relvec.corpus.plain import prose
from relvec.corpus.tagging import LEMMA_FILE, TAGGER_FILE, FastTagging
from relvec.corpus.tagsets import KNOWN_TAGS
from relvec.corpus.tokenizer import Tokenizer
from relvec.errors import RelvecError
from relvec.files.writing import write_json
from relvec.progress import progress

log = logging.getLogger(__name__)
_UNUSED = ["parser", "ner", "senter"]
_LEMMA_PIPES = ("attribute_ruler", "lemmatizer")
_RULE_TABLES = ("lemma_rules", "lemma_exc", "lemma_index")
_LEMMA_TOKENS = 250_000  # enough to show where spaCy departs from its own rules
_LONGEST_DOC = 1000
_TASK_TOKENS = 20_000
_UNSEEN_SHARE = 0.04


@cache
def load_spacy(model: str) -> Any:
    import spacy  # a second that jobs of the fast tagger do not pay
    from thinc.api import use_ops

    try:
        with use_ops("numpy", use_blis=False):  # NumPy's BLAS is up to twice as fast
            nlp: Any = spacy.load(model, exclude=_UNUSED)
    except OSError as error:
        raise RelvecError(f"tagger.model: spaCy cannot load {model}: {error}") from error
    labels = nlp.get_pipe("tagger").labels if nlp.has_pipe("tagger") else ()
    if not labels or len(labels) >= MAX_TAGS or 2 * len(KNOWN_TAGS.intersection(labels)) < len(labels):
        raise RelvecError(
            f"tagger.model: {model} has no tagger with Penn or Universal tags: {' '.join(labels)}"
        )
    return nlp


def spacy_tags(model: str, words: Sequence[str], with_lemmas: bool = True) -> tuple[list[str], list[str]]:
    """The tag and lemma of each word. An empty word ends a paragraph, and gets an empty tag."""
    from spacy.tokens import Doc

    nlp = load_spacy(model)
    spans, start = [], 0
    for end, word in enumerate([*words, ""]):
        if not word or end - start == _LONGEST_DOC:
            spans += [(start, end)] if end > start else []
            start = end + (not word)
    tags, lemmas = [""] * len(words), [""] * len(words)
    docs = (Doc(nlp.vocab, list(words[start:end])) for start, end in spans)
    tagged = nlp.pipe(docs, batch_size=32, disable=() if with_lemmas else _LEMMA_PIPES)
    for (start, end), doc in zip(spans, tagged, strict=True):
        tags[start:end] = [token.tag_ for token in doc]
        if with_lemmas:
            lemmas[start:end] = [token.lemma_ or token.text for token in doc]
    return tags, lemmas


def sample_parts(parts: Sequence[Part], tokens: int) -> bytes:
    """Paragraphs of each part, in proportion to its size."""
    sources = [
        (prose(corpus_blocks(part.files, part.layout), part.layout, 1), sum(map(text_bytes, part.files)))
        for part in parts
    ]
    random, total = np.random.default_rng(0), sum(size for _, size in sources)
    cased: list[bytes] = []
    uncased: list[bytes] = []
    for blocks, size in sources:
        wanted, lines, held = tokens * PLAIN_TOKEN_BYTES * size / total, [], 0
        for block in blocks:
            lines += [part for line in block.split(b"\n") for part in _cut(line)]
            held += len(block)
            if held > 10 * wanted:
                break
        order = random.permutation(len(lines))
        order = order[: np.searchsorted(np.cumsum([len(lines[index]) for index in order]), wanted) + 1]
        picked = [lines[index] for index in order]
        # Text without capitals would teach that names have none, unless there is no other text.
        (uncased if b" ".join(picked).islower() else cased).extend(picked)
    return (
        b"\n".join((cased or uncased)[index] for index in random.permutation(len(cased or uncased))) + b"\n"
    )


def _cut(line: bytes, size: int = 5000) -> Iterator[bytes]:
    start = 0
    while start < len(line):
        end = line.find(b" ", start + size) + 1 or len(line)
        yield line[start:end]
        start = end


def teach_tagger(sample: bytes, model: str, folder: Path, processes: int) -> dict[str, float]:
    """Save a fast tagger in the folder, with its agreement with spaCy on a part of the sample it did not see."""
    started, tokenizer = time.perf_counter(), Tokenizer()
    tokens = tokenizer.number(sample)
    if not len(tokens):
        raise RelvecError("the corpus has no words to tag")
    words = np.array(tokenizer.words, object)[tokens]
    ends = np.flatnonzero(tokens == 0) + 1
    seen, rules = int(ends[int(len(ends) * (1 - _UNSEEN_SHARE))]), _rule_lemmatizer(model)
    # Lemmas are half of spaCy's time, and its rules give most of them without examples.
    lemmas_from = max(seen - _LEMMA_TOKENS, 0) if rules.rules else 0
    tags, lemmas = _tag_in_parallel(model, words, ends, lemmas_from, processes)
    names = ["", *load_spacy(model).get_pipe("tagger").labels]
    numbers = {name: number for number, name in enumerate(names)}

    folder.mkdir(exist_ok=True)
    answers = np.array([numbers[tag] for tag in tags[:seen]], np.uint8)
    teach(tokenizer.words, tokens[:seen], answers, names).save(folder / TAGGER_FILE)
    examples = zip(*(column[lemmas_from:seen] for column in (words, tags, lemmas)), strict=True)
    rules.corrected(Counter(examples)).save(folder / LEMMA_FILE)
    report = {"taught_tokens": seen, "seconds": round(time.perf_counter() - started, 1)}
    report |= agreement(FastTagging(folder), words[seen:].tolist(), tags[seen:], lemmas[seen:])
    log.info("the fast tagger against spaCy: %s", report)
    write_json(folder / "agreement.json", {key: value for key, value in report.items() if key != "seconds"})
    return report


def agreement(fast: FastTagging, words: list[str], tags: list[str], lemmas: list[str]) -> dict[str, float]:
    """The share of the given tags and lemmas that the fast tagger gives the same words."""
    ours = zip(*fast.tag_words(words), strict=True)
    same = [
        (tag == our_tag, lemma.lower() == our_lemma.lower())
        for word, tag, lemma, (our_tag, our_lemma) in zip(words, tags, lemmas, ours, strict=True)
        if word
    ]
    if not same:
        return {"unseen_tokens": 0}
    tag_share, lemma_share = np.mean(same, axis=0).round(4).tolist()
    return {"unseen_tokens": len(same), "tag_agreement": tag_share, "lemma_agreement": lemma_share}


def _tag_in_parallel(
    model: str, words: Array, ends: Array, lemmas_from: int, processes: int
) -> tuple[list[str], list[str]]:
    cuts = np.unique(ends[np.searchsorted(ends, np.arange(_TASK_TOKENS, len(words), _TASK_TOKENS))])
    tasks = [task.tolist() for task in np.split(words, cuts)]
    with_lemmas = np.append(cuts, len(words)) > lemmas_from
    tags: list[str] = []
    lemmas: list[str] = []
    with (
        ProcessPoolExecutor(processes, get_context("spawn"), initializer=_one_thread) as pool,
        progress("spaCy tags the sample", len(words), "tokens") as bar,
    ):
        run = pool.map if processes > 1 and len(tasks) > 4 else map
        for task_tags, task_lemmas in run(spacy_tags, [model] * len(tasks), tasks, with_lemmas):
            tags += task_tags
            lemmas += task_lemmas
            bar.update(len(task_tags))
    return tags, lemmas


def _one_thread() -> None:
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)


def _rule_lemmatizer(model: str) -> Lemmatizer:
    """It has no rules if the model's lemmatizer is of another kind."""
    nlp = load_spacy(model)
    lookups: Any = getattr(nlp.get_pipe("lemmatizer"), "lookups", ()) if nlp.has_pipe("lemmatizer") else ()
    parts = sorted(set(INFLECTED.values())) if all(name in lookups for name in _RULE_TABLES) else []
    return Lemmatizer(
        {}, *({part: lookups.get_table(name).get(part, {}) for part in parts} for name in _RULE_TABLES)
    )
