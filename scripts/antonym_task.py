"""Make a test set of word pairs, with the list of what training must not see."""

from pathlib import Path

from relvec.datasets.antonym_lexicons import own_lexicon, read_antsynnet
from relvec.datasets.antonym_tasks import antsynnet_task, gre_task, pairs_task, wordnet_task
from relvec.datasets.catalogue import ANTSYNNET_TASKS
from relvec.files.frames import read_frame
from relvec.patterns.vocabulary import Vocabulary


def main(name: str, source: Path, vocabulary: Path | None, held_out: bool, folder: Path) -> None:
    if vocabulary:
        task = wordnet_task(read_frame(source), Vocabulary(vocabulary).table["word"])
    elif name in ANTSYNNET_TASKS:
        task = antsynnet_task(name, read_antsynnet(source))
    else:
        task = gre_task(source) if name == "gre" else pairs_task(name, own_lexicon(source), held_out)
    task.save(folder)
