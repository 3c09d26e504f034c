"""Helpers that several test files share."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from relvec.config.loading import load_settings
from relvec.corpus.layout import detect_layout
from relvec.corpus.vertical import read_vertical
from relvec.embeddings.stream import ShardFiles
from relvec.files.reading import read_blocks
from relvec.patterns.counting import merge_patterns
from relvec.patterns.grammar import compile_grammar
from relvec.patterns.matching import match_shard
from relvec.patterns.vocabulary import Vocabulary
from relvec.patterns.word_types import describe_types

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared/data"
SETTINGS = load_settings()
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared data is not here")


def snakemake_command(*arguments, snakefile=ROOT / "Snakefile"):
    return list(map(str, [sys.executable, "-m", "snakemake", "--snakefile", snakefile, *arguments]))


def snakemake(folder, *arguments, check=True, **options):
    done = subprocess.run(
        snakemake_command(*arguments, **options),
        cwd=folder,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert not (check and done.returncode), done.stdout[-5000:]
    return done


def read_corpus(path):
    return read_vertical(read_blocks(path), detect_layout(path, SETTINGS.reading), 0.01)


def pattern_counts(shard, tag_pattern="B* N* V A* P"):
    types = describe_types(shard, SETTINGS.patterns.stop_words)
    found = match_shard(shard.tokens, types, compile_grammar(tag_pattern)).patterns
    return dict(merge_patterns([found.lazy()], 1).select("pattern", "count").iter_rows())


def prepare_corpus(folder, sentences):
    """Sentences of word/TAG tokens, as training takes them: shard files, the vocabulary and the patterns."""
    lines = (
        "".join("{0}\t{1}\t{0}\n".format(*token.split("/")) for token in sentence.split())
        for sentence in sentences
    )
    (folder / "corpus.vert").write_text("<s>\n" + "</s>\n<s>\n".join(lines) + "</s>\n")
    shard, files = (
        read_corpus(folder / "corpus.vert"),
        ShardFiles(folder / "shard", folder / "types.parquet", folder / "matches"),
    )
    shard.save(files.shard)
    types = describe_types(shard, [])
    types.write_parquet(files.types)
    matches = match_shard(shard.tokens, types, compile_grammar("B* N* V A* P"))
    matches.save(files.matches)
    return (
        [files],
        Vocabulary.merge([files.types], 1, folder / "vocabulary"),
        merge_patterns([matches.patterns.lazy()], 1),
    )


def finite_differences(function, array, step=1e-6):
    slopes = np.zeros(array.shape)
    for index in np.ndindex(array.shape):
        moved = np.zeros(array.shape)
        moved[index] = step
        slopes[index] = (function(array + moved) - function(array - moved)) / (2 * step)
    return slopes
