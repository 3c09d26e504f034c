"""Antonym tasks: test items, and the words or pairs that training must therefore not see."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from relvec.datasets.catalogue import FILES
from relvec.datasets.phrase_sets import pair_table, stable_share
from relvec.files.frames import read_frame

_TEST_SHARE, _DEV_SHARE = 0.16, 0.08


@dataclass(frozen=True)
class Task:
    items: pl.DataFrame  # dataset, left, right, label, group
    banned: pl.DataFrame  # left, right
    by_word: bool  # no training pair may hold a word of a banned pair
    training: pl.DataFrame | None = None  # pairs that come with the test set

    def allowed(self, pairs: pl.DataFrame) -> pl.DataFrame:
        if self.by_word:
            words = pl.concat([self.banned["left"], self.banned["right"]]).implode()
            return pairs.filter(~pl.col("left").is_in(words), ~pl.col("right").is_in(words))
        return pairs.filter(~pair_key().is_in(self.banned.select(pair_key()).to_series().implode()))

    def save(self, folder: Path) -> None:
        folder.mkdir()
        self.items.write_parquet(folder / "items.parquet")
        self.banned.select("left", "right").write_parquet(
            folder / f"banned_{'words' if self.by_word else 'pairs'}.parquet"
        )
        if self.training is not None:
            self.training.write_parquet(folder / "training.parquet")

    @classmethod
    def load(cls, folder: Path) -> "Task":
        tables = {path.stem: read_frame(path) for path in folder.iterdir() if path.suffix == ".parquet"}
        by_word = "banned_words" in tables
        return cls(
            tables["items"],
            tables["banned_words" if by_word else "banned_pairs"],
            by_word,
            tables.get("training"),
        )


def pair_key() -> pl.Expr:
    """The same for a pair in either order."""
    return pl.min_horizontal("left", "right") + " " + pl.max_horizontal("left", "right")


def _items(name: str, pairs: pl.DataFrame) -> pl.DataFrame:
    return pair_table(
        (name, left, right, label, None)
        for left, right, label in pairs.select("left", "right", "label").iter_rows()
    )


def pairs_task(name: str, pairs: pl.DataFrame, held_out: bool = True) -> Task:
    return Task(_items(name, pairs), pairs if held_out else pairs.clear(), by_word=False)


def antsynnet_task(name: str, data: pl.DataFrame) -> Task:
    """antsynnet_pooled, or antsynnet_{split}_{word class}. The validation file becomes the set {name}_dev."""
    split, word_class = ("random", None) if name == "antsynnet_pooled" else name.split("_")[1:]
    data = data.filter(split=split)
    own = data.filter(word_class=word_class) if word_class else data
    test, validation = own.filter(part="test"), own.filter(part="val")
    items = [_items(name, test), _items(f"{name}_dev", validation)]
    if split == "random" and word_class:
        leaked = Task(own, own.filter(part="train"), by_word=False)
        items.append(_items(f"{name}_unleaked", leaked.allowed(test)))
    # The other word classes help the planes, but the weights of the evidence are fitted on this class alone.
    kind = pl.when(pl.col("word_class") == pl.lit(word_class)).then("kind").otherwise(pl.lit("other_class"))
    training = data.filter(part="train").select(kind.alias("kind"), "left", "right", "label")
    return Task(pl.concat(items), pl.concat([test, validation]), split == "lexical", training)


def wordnet_task(wordnet: pl.DataFrame, known: pl.Series) -> Task:
    """As many synonyms as antonyms, among the corpus's words, and split by word."""
    pairs = wordnet.filter(pl.col("left").is_in(known.implode()), pl.col("right").is_in(known.implode()))
    pairs = pairs.filter(pl.col("kind").is_in(["direct", "synonym"])).unique(
        ["left", "right"], keep="none", maintain_order=True
    )
    pairs = pairs.with_columns(
        share=pl.Series(map(stable_share, pairs.select(pair_key()).to_series()), dtype=pl.Float64)
    )
    share = pl.col("share").rank("ordinal").over("label") / max(pairs["label"].sum(), 1)
    test = pairs.filter(share <= _TEST_SHARE)
    development = Task(test, test, by_word=True).allowed(
        pairs.filter(share.is_between(_TEST_SHARE, _TEST_SHARE + _DEV_SHARE, "right"))
    )
    items = pl.concat([_items("wordnet_antonyms", test), _items("wordnet_antonyms_dev", development)])
    return Task(items, items, by_word=True)


def gre_task(folder: Path) -> Task:
    """Lines read "word: five choices :: answer". A question is a group."""
    lines = (folder / FILES["gre"][0]).read_text().replace(":", " ").splitlines()
    items = pair_table(
        ("gre", word, choice, float(choice == answer), str(number))
        for number, (word, *choices, answer) in enumerate(map(str.split, lines))
        for choice in choices
    )
    return Task(items, items, by_word=False)
