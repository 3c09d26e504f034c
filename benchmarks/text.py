"""Tagging, reading and matching, on one core."""

import gzip
import re
import shutil
from array import array
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from relvec.corpus.layout import Layout
from relvec.corpus.plain import prose
from relvec.corpus.shards import Shard, open_tokens
from relvec.corpus.tagging import FastTagging
from relvec.corpus.teacher import agreement, load_spacy, spacy_tags
from relvec.corpus.tokenizer import Tokenizer
from relvec.corpus.vertical import read_vertical
from relvec.files.reading import read_blocks
from relvec.patterns.grammar import compile_grammar
from relvec.patterns.matching import find_matches, match_shard, token_classes
from relvec.patterns.word_types import class_letters, describe_types
from relvec.phrases.words import CLASS_GROUPS
from relvec.resources.packages import DEFAULT_TAGGER, spacy_model
from spacy.matcher import Matcher
from spacy.tokens import Doc
from spacy.vocab import Vocab
from threadpoolctl import threadpool_limits
from xopen import xopen

from benchmarks.harness import Bench, Figure, Rows, race, seconds, seconds_in_turns

_SPACY_BYTES, _MATCHER_TOKENS = 600_000, 500_000


def run(bench: Bench) -> Rows:
    plain = (
        bench.data / "corpus/wikipedia-3.txt.xz" if bench.data else bench.run / "corpus/default/gutenberg.txt"
    )
    (shard,) = (name for name in bench.shards if name.startswith(plain.name.split(".")[0]))
    with threadpool_limits(1):
        yield from _tagging(bench, plain)
        yield from _reading(bench, shard)
        yield from _matching(bench, shard)


def _tagging(bench: Bench, plain: Path) -> Rows:
    blocks, folder = list(read_blocks(plain, prose=True)), bench.run / "corpus/tagger"
    model, text = (
        spacy_model(DEFAULT_TAGGER, bench.settings.downloads),
        b"".join(block.data for block in blocks),
    )
    ours = seconds(lambda: list(FastTagging(folder).vertical(prose(blocks, Layout("plain"), 0))), 3)
    # The tagger's sample comes from the start of each file.
    unseen, nlp, tokenizer = text[-_SPACY_BYTES:].partition(b"\n")[2], load_spacy(model), Tokenizer()
    lines = unseen.decode().splitlines()
    peer = min(seconds(lambda size=size: list(nlp.pipe(lines, batch_size=size))) for size in (16, 128))  # type: ignore[misc]
    words = [tokenizer.words[token] for token in tokenizer.number(unseen)]
    rates = np.count_nonzero(tokenizer.number(text)) / ours, sum(map(bool, words)) / peer
    yield race("tagging", plain.name, *rates, "spaCy en_core_web_sm", "tokens/s")
    fast = FastTagging(folder)
    yield from (
        Figure("tagging", *entry) for entry in agreement(fast, words, *spacy_tags(model, words)).items()
    )
    taught = re.findall(r"done in ([\d.]+)", (bench.run / "logs/teach_tagger.log").read_text())
    yield Figure("tagging", "seconds of teaching, once", float(taught[0]))
    if bench.data:
        gold = read_vertical(read_blocks(bench.data / "formats/en_ewt-ud-dev.conllu"), Layout("conllu"), 0)
        words, tags, lemmas = (gold.types[name].gather(gold.tokens).to_list() for name in gold.types.columns)
        for name, found in (("fast tagger", fast.tag_words(words)), ("spaCy", spacy_tags(model, words))):
            for kind, given, right in zip(("tags", "lemmas"), found, (tags, lemmas), strict=True):
                same = np.char.lower(given) == np.char.lower(right)
                yield Figure("tagging", f"{name}: EWT gold {kind}", float(same[gold.tokens != 0].mean()))


def _reading(bench: Bench, shard: str) -> Rows:
    path = bench.scratch / "corpus.vert.gz"
    with (
        xopen(bench.run / f"corpus/vertical/{shard}.vert.zst", "rb") as source,
        gzip.open(path, "wb", 6) as target,
    ):
        shutil.copyfileobj(source, target)

    def line_loop() -> Sequence[int]:
        numbers: dict[tuple[str, ...], int] = {}
        ids = array("i")
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            for line in lines:
                if "\t" in line:
                    ids.append(numbers.setdefault(tuple(line.rstrip("\n").split("\t")), len(numbers) + 1))
                elif line == "</s>\n":
                    ids.append(0)
        return ids

    tokens = np.count_nonzero(open_tokens(bench.run / "corpus/shards" / shard))
    ours = seconds(lambda: read_vertical(read_blocks(path), Layout("vertical"), 0), 3)
    yield race(
        "reading",
        f"{tokens:,} tokens, gzipped",
        tokens / ours,
        tokens / seconds(line_loop, 2),
        "Python line loop",
        "tokens/s",
    )


def _matching(bench: Bench, name: str) -> Rows:
    shard, grammar = Shard.load(bench.run / "corpus/shards" / name), compile_grammar("B* N* V A* P")
    types, vocab = describe_types(shard, []), Vocab()
    head = types[shard.tokens[:_MATCHER_TOKENS]].with_columns(pl.col("form").replace("", "."))
    docs = [
        Doc(vocab, part["form"].to_list(), tags=part["class"].to_list()) for part in head.iter_slices(1000)
    ]
    steps = [("B", "*"), ("N", "*"), (CLASS_GROUPS["V"], "{1}"), (CLASS_GROUPS["A"], "*"), ("P", "{1}")]
    matcher = Matcher(vocab)
    matcher.add(
        "pattern",
        [[{"TAG": {"IN": list(tags)} if len(tags) > 1 else tags, "OP": op} for tags, op in steps]],
        greedy="LONGEST",
    )
    letters, given = class_letters(types["class"]), f"{len(shard.tokens):,} tokens"
    for stage, work in (
        ("matching", lambda: find_matches(token_classes(shard.tokens, letters), grammar)),
        ("matching_with_counts", lambda: match_shard(shard.tokens, types, grammar)),
    ):
        ours, peer = seconds_in_turns(work, lambda: list(map(matcher, docs)), 5)
        yield race(stage, given, len(shard.tokens) / ours, len(head) / peer, "spaCy Matcher", "tokens/s")
    found = len(find_matches(class_letters(head["class"]), grammar)[0])
    yield Figure("matching", "matches, as a share of spaCy's", found / sum(len(matcher(doc)) for doc in docs))
