"""Train word and context vectors."""

from pathlib import Path

from relvec.config.schema import Skipgram
from relvec.embeddings.checkpoint import Checkpoint
from relvec.embeddings.skipgram import check_spread, gensim_skipgram, kernel_skipgram
from relvec.embeddings.stream import ShardFiles, Stream
from relvec.embeddings.trainer import Schedule
from relvec.embeddings.vectors import WordVectors
from relvec.patterns.vocabulary import Vocabulary


def main(
    shards: list[Path],
    types: list[Path],
    vocabulary: Path,
    skipgram: Skipgram,
    seed: int,
    share: float,
    folder: Path,
    threads: int,
    checkpoint: Checkpoint,
    sided: bool = False,
) -> None:
    known = Vocabulary(vocabulary)
    subsample = known.resolve("subsample", skipgram.subsample, share)
    epochs = known.resolve("skipgram_epochs", skipgram.epochs, share)
    schedule = Schedule(skipgram.window, skipgram.negatives, subsample, epochs, skipgram.rate, seed, sided)
    stream = Stream(ShardFiles.zipped(shards, types), known.table["word"], share=share)
    train = gensim_skipgram if skipgram.engine == "gensim" else kernel_skipgram
    vectors, contexts = train(stream, known.counts, skipgram.dimensions, schedule, threads, checkpoint)
    check_spread(vectors)
    WordVectors(known.table["word"].to_list(), vectors).save(folder, contexts=contexts)
