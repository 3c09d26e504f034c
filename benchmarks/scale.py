"""Time and memory at scale: `python -m benchmarks.scale RUN [STAGE...]`, where RUN is a finished run."""

import subprocess
import sys
import time
from collections.abc import Container, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
import psutil
from relvec.cli.queries import NO_ANSWER
from relvec.compiled.interning import Spellings
from relvec.corpus.shards import Shard
from relvec.files.frames import read_frame
from relvec.files.writing import write_table
from relvec.patterns.vocabulary import Vocabulary
from xopen import xopen

from benchmarks.harness import THREADS, Bench
from benchmarks.queries import raw_phrases

_COPIES, _RARE, _RENAMED_SHARE = 10, 200, 0.3
_CLUSTER_ROWS = 2_000_000


def measured(command: Sequence[str], statuses: Container[int] = (0,)) -> tuple[float, float]:
    """Seconds, and the peak of the resident gigabytes of all its processes together."""
    started, process, peak = time.perf_counter(), psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
            )
        time.sleep(0.05)
    if process.returncode not in statuses:
        sys.exit(f"failed: {command[:8]}")
    return time.perf_counter() - started, peak / 1e9


def write_copies(bench: Bench, copies: int, path: Path) -> None:
    """One file. Each further copy respells some of the rarer words, so that the vocabulary grows as real text's does."""
    frequent = (
        Vocabulary(bench.run / "vocabulary/main").table.filter(pl.col("count") > _RARE)["word"].implode()
    )
    with xopen(path, "wb", compresslevel=1, threads=0) as file:
        for name in bench.shards:
            shard = Shard.load(bench.run / "corpus/shards" / name)
            word = read_frame(bench.run / f"counts/{name}/types.parquet")["word"]
            for copy in range(copies):
                is_new = ~word.is_in(frequent) & (word.hash(copy) % 1000 < 1000 * _RENAMED_SHARE * bool(copy))
                mark = pl.when(is_new).then(pl.lit("q" + chr(ord("a") + copy))).otherwise(pl.lit(""))
                lines = shard.types.select(
                    pl.format("{}{}\t{}\t{}{}\n", "surface", mark, "tag", "lemma", mark)
                ).to_series()
                file.write(Spellings([b"</s>\n<s>\n", *lines.cast(pl.Binary)[1:]]).spell(shard.tokens))


def corpus(bench: Bench) -> None:
    for copies in (1, _COPIES):
        text, results = bench.scratch / f"corpus{copies}.vert.zst", bench.scratch / f"results{copies}"
        write_copies(bench, copies, text)
        settings = (
            f"corpus={text}",
            "skipgram={engine: kernel, epochs: 1, subsample: 1e-5}",
            "composition={epochs: 1}",
            "phrases={epochs: 1}",
        )
        spent = 0.0
        for target in ("papers", "all"):  # the second carries on from the first
            more, peak = measured(bench.command([target], results, *settings, cores=THREADS))
            spent += more
            size = Vocabulary(results / "vocabulary/main").size
            disk = sum(path.stat().st_size for path in results.rglob("*"))
            print(
                f"{target}, {size}: {spent:.0f} s, {spent / size['tokens'] * 1e6:.2f} s a million tokens,",
                end=" ",
            )
            print(f"{peak:.1f} GB of memory, {disk / 1e9:.1f} GB of disk", flush=True)


def cluster(bench: Bench) -> None:
    phrases, table, random = raw_phrases(bench), bench.scratch / "triples.tsv", np.random.default_rng(0)
    rows = np.concatenate(
        [np.arange(len(phrases)), random.zipf(1.2, _CLUSTER_ROWS - len(phrases)) % len(phrases)]
    )
    triples = (
        (f"thing {number}", phrases[row], f"other thing {number}") for number, row in enumerate(rows.tolist())
    )
    write_table(table, ["subject", "relation", "object"], triples)
    spent, peak = measured(
        [sys.executable, "-m", "relvec", "cluster", str(table), "--model", str(bench.run / "model")]
    )
    print(f"{len(rows):,} rows, {len(phrases):,} phrases: {spent:.0f} s, {peak:.1f} GB")


def commands(bench: Bench) -> None:
    phrases, table = raw_phrases(bench), bench.scratch / "input.tsv"
    relvec, model = [sys.executable, "-m", "relvec"], ["--model", str(bench.run / "model")]
    for name, large in (("score", 100_000), ("similar", 1000), ("cluster", 10_000), ("export", 100_000)):
        for size in (10, large):
            rows = phrases[:size]
            lines = map("\t".join, zip(rows, rows[::-1], strict=True)) if name == "score" else rows
            table.write_text("".join(f"{line}\n" for line in lines))
            given = rows if name == "similar" else [str(table)]
            spent, peak = measured([*relvec, name, *given, *model], (0, NO_ANSWER))
            print(f"{name}, {len(rows):,} rows: {spent:.1f} s, {peak:.1f} GB", flush=True)
    for name in ("check", "patterns"):
        spent, peak = measured([*relvec, name, str(bench.run / "corpus/vertical")])
        print(f"{name}, the whole corpus: {spent:.1f} s, {peak:.1f} GB", flush=True)


STAGES = {"commands": commands, "cluster": cluster, "corpus": corpus}

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for stage in sys.argv[2:] or STAGES:
            STAGES[stage](Bench(Path(sys.argv[1]), None, Path(scratch)))
