"""`relvec patterns` and `relvec check`: looking at a corpus with no training."""

import logging
import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.cli.output import emit
from relvec.config.estimates import estimate_run
from relvec.config.loading import load_settings, read_config_file
from relvec.config.schema import Settings
from relvec.corpus.finding import Part, find_files, plan_parts, text_bytes
from relvec.corpus.layout import HEAD_BYTES, Layout, detect_layout
from relvec.corpus.pieces import corpus_blocks, shard_blocks, write_pieces
from relvec.corpus.plain import prose
from relvec.corpus.shards import Shard
from relvec.corpus.tagging import FastTagging, vertical_by
from relvec.corpus.teacher import sample_parts, spacy_tags, teach_tagger
from relvec.corpus.vertical import read_vertical
from relvec.errors import RelvecError
from relvec.files.frames import scan_frame
from relvec.files.reading import Block
from relvec.patterns.counting import merge_patterns
from relvec.patterns.grammar import compile_grammar
from relvec.patterns.matching import match_shard
from relvec.patterns.word_types import describe_types
from relvec.resources.packages import spacy_model

_SPACY_BYTES = 8_000_000  # teaching a fast tagger costs more than having spaCy tag this much
_SHOWN_PATTERNS = 5


def patterns(options: Namespace) -> int:
    settings = _settings(options)
    grammar = compile_grammar(
        settings.patterns.wide_tag_pattern if options.wide else settings.patterns.tag_pattern
    )
    with TemporaryDirectory() as scratch:
        parts = plan_parts(_files(options.corpus, Path(scratch)), settings.reading)
        tag = _tagger(
            [part for part in parts if not part.layout.is_tagged], options.tagger, settings, Path(scratch)
        )
        tables = []
        for part in parts:
            sources = list(part.files)
            if part.pieces > 1:
                sources = [Path(scratch) / part.name]
                write_pieces(part, sources[0])
            for shard in part.shards:
                found = _match(
                    _read(shard_blocks(sources, shard, part.layout), part.layout, tag, settings),
                    grammar,
                    settings,
                )
                found.write_parquet(table := Path(scratch) / f"{shard}.parquet")
                tables.append(scan_frame(table))
        counts = merge_patterns(tables, options.min_count)
    emit(options, ["pattern", "count"], counts.select("pattern", "count").iter_rows(), header=False)
    if counts.is_empty():
        print("relvec: no patterns were found", file=sys.stderr)
    return int(counts.is_empty())


def check(options: Namespace) -> int:
    settings, rows, totals, faults = _settings(options), [], {True: 0, False: 0}, []
    grammar = compile_grammar(settings.patterns.tag_pattern)
    with TemporaryDirectory() as scratch:
        tag = _tagger([], None, settings, Path(scratch))
        for path in _files(options.corpus, Path(scratch)):
            try:
                layout = detect_layout(path, settings.reading)
                head = list(
                    islice(
                        corpus_blocks([path], layout, HEAD_BYTES if layout.is_tagged else HEAD_BYTES // 4), 1
                    )
                )
                shard = _read(head, layout, tag, settings)
            except RelvecError as error:
                faults.append(str(error))
                continue
            tokens = int(np.count_nonzero(shard.tokens) * max(1, text_bytes(path) / len(head[0].data)))
            shown = _match(shard, grammar, settings).sort("count", descending=True, maintain_order=True)[
                "pattern"
            ]
            rows.append((str(path), str(layout), tokens, "; ".join(shown[:_SHOWN_PATTERNS])))
            totals[layout.is_tagged] += tokens
    emit(options, ["file", "format", "estimated_tokens", "patterns"], rows)
    if faults:
        raise RelvecError("\nrelvec: ".join(faults))
    print(
        f"relvec: {estimate_run(settings, totals[True], totals[False], os.cpu_count() or 1)}", file=sys.stderr
    )
    return 0


def _settings(options: Namespace) -> Settings:
    logging.basicConfig(format="relvec: %(message)s")
    return load_settings(read_config_file(options.configfile) if options.configfile else {})


def _files(locations: list[str], scratch: Path) -> list[Path]:
    copy = scratch / "standard input"
    if "-" in locations:  # it is read twice
        with copy.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
    files, skipped = find_files([str(copy) if location == "-" else location for location in locations])
    for path in skipped:
        print(f"relvec: skipped {path}", file=sys.stderr)
    return files


def _tagger(
    plain: list[Part], taught: Path | None, settings: Settings, scratch: Path
) -> Callable[[Iterable[bytes]], Iterator[bytes]]:
    model = partial(spacy_model, settings.tagger.model, settings.downloads)
    if (
        not taught
        and not settings.tagger.spacy_only
        and sum(text_bytes(path) for part in plain for path in part.files) > _SPACY_BYTES
    ):
        print("relvec: teaching a fast tagger first; --tagger names a kept one", file=sys.stderr)
        taught = scratch / "tagger"
        teach_tagger(
            sample_parts(plain, settings.tagger.teach_tokens), model(), taught, min(os.cpu_count() or 1, 8)
        )
    if taught:
        return FastTagging(taught).vertical
    return partial(vertical_by, lambda words: spacy_tags(model(), words))


def _read(
    blocks: Iterable[Block],
    layout: Layout,
    tag: Callable[[Iterable[bytes]], Iterator[bytes]],
    settings: Settings,
) -> Shard:
    tolerance = settings.reading.max_malformed_share
    if not layout.is_tagged:
        blocks, layout = (
            (Block("", 1, data) for data in tag(prose(blocks, layout, tolerance))),
            Layout("vertical"),
        )
    return read_vertical(blocks, layout, tolerance)


def _match(shard: Shard, grammar: Array, settings: Settings) -> pl.DataFrame:
    return match_shard(shard.tokens, describe_types(shard, settings.patterns.stop_words), grammar).patterns
