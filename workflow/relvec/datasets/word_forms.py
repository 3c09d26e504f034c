"""Making the table of word forms that reads typed phrases, from the corpus's counts and WordNet."""

import re
from collections.abc import Collection, Iterator

import numpy as np
import polars as pl

from relvec.datasets.wordnet import WordNet
from relvec.patterns.word_types import class_letters
from relvec.phrases import words as w
from relvec.phrases.lexicon import READING, STOP, UNKNOWN, Lexicon

_BASE_TAGS = {"n": "NN", "v": "VB", "a": "JJ", "r": "RB"}
# A small corpus may lack these, and a phrase's polarity and modality hang on them.
_GRAMMAR = {
    "MD": "can could may might must shall should will would",
    "RB": "not never",
    "DT": "no",
    "IN": "about after against as at before between by down for from in into of off on out over to under up with without",
}
_ONE_FORM_PAST = frozenset(
    "bet broadcast burst cast cost cut hit hurt let put quit read set shed shut split spread".split()
)


def build_lexicon(
    vocabulary: list[str], readings: pl.DataFrame, wordnet: WordNet, stop_words: Collection[str]
) -> Lexicon:
    """The corpus's words keep their ids, and WordNet's other words follow them."""
    listed = pl.DataFrame(
        [
            (*w.read_token(form, tag, lemma), tag, weight)
            for form, tag, lemma, weight in _listed_forms(wordnet)
        ],
        ["form", "word", "lemma", "class", "tag", "count"],
        orient="row",
    ).filter(pl.col("form").str.len_bytes().is_between(2, w.MAX_WORD_BYTES))
    words = list(dict.fromkeys([*vocabulary, *listed["lemma"].sort()]))
    ids = {word: number for number, word in enumerate(words)} | dict.fromkeys(stop_words, STOP)
    stops = pl.DataFrame({"form": list(stop_words)}, {"form": pl.String}).with_columns(
        pl.lit(w.DETERMINER).alias("class"), word="form", lemma="form", tag=pl.lit("DT"), count=1e-3
    )
    uses = pl.concat([readings, listed, stops], how="diagonal_relaxed").with_columns(
        pl.when("stop").then(STOP).otherwise(pl.col(name).replace_strict(ids, default=UNKNOWN)).alias(name)
        for name in ("word", "lemma")
    )
    table = _summarise(uses)
    rows = np.zeros(len(table), READING)
    for name in READING.names or ():
        rows[name] = class_letters(table[name]) if name.endswith("class") else table[name].to_numpy()
    return Lexicon(_as_bytes(words), _as_bytes(table["form"].to_list()), rows)


def _as_bytes(texts: list[str]) -> np.ndarray:
    return np.array([text.encode() for text in texts])


def _summarise(uses: pl.DataFrame) -> pl.DataFrame:
    count, tag, is_verb = pl.col("count"), pl.col("tag"), pl.col("class").is_in(list(w.VERBS))
    # Whole thousandths, so that sums do not depend on the order of the rows.
    uses = uses.with_columns((count * 1000).cast(pl.Int64)).filter(pl.col("lemma") != UNKNOWN)
    uses = uses.group_by("form", "word", "lemma", "class", "tag").agg(count.sum())
    uses = uses.with_columns(
        reading_count=count.sum().over("form", "lemma", "class"),
        word=pl.when(pl.col("word") == UNKNOWN).then("lemma").otherwise("word"),
    ).sort("reading_count", "count", "lemma", "class", "tag", "word", descending=True)
    verb_count = count.filter(is_verb).sum()

    def commonest(column: str, among: pl.Expr, absent: int | str) -> pl.Expr:
        return pl.col(column).filter(among).first().fill_null(pl.lit(absent))

    def share_of_verbs(*tags: str) -> pl.Expr:
        return count.filter(tag.is_in(tags)).sum() / pl.max_horizontal(verb_count, 1)

    return (
        uses.group_by("form")
        .agg(
            verb=commonest("lemma", is_verb, UNKNOWN),
            participle=commonest("word", tag == "VBN", UNKNOWN),
            other=commonest("word", ~is_verb, UNKNOWN),
            other_lemma=commonest("lemma", ~is_verb, UNKNOWN),
            verb_class=commonest("class", is_verb, w.VERB),
            other_class=commonest("class", ~is_verb, w.NOUN),
            verb_percent=(100 * verb_count / count.sum()).round(),
            participle_percent=(100 * share_of_verbs("VBN")).round(),
            is_gerund=share_of_verbs("VBG") > 0.5,
            is_base=share_of_verbs("VB", "VBP") > 0.2,
            ever_participle=share_of_verbs("VBN", "VBD") > 0.05,
        )
        .with_columns(participle=pl.when("ever_participle").then("participle").otherwise(UNKNOWN))
        .sort("form")
    )


def _listed_forms(wordnet: WordNet) -> Iterator[tuple[str, str, str, float]]:
    """Form, tag, lemma and a weight that matters only where the corpus says little."""
    for tag, words in _GRAMMAR.items():
        yield from ((word, tag, word, 50.0) for word in words.split())
    irregular = {part: wordnet.irregular_forms(part) for part in "nv"}
    for lemma, part in wordnet.senses:
        if not lemma.isalpha():
            continue
        weight = 0.5 + min(wordnet.uses[lemma, part], 100) / 20
        yield lemma, _BASE_TAGS[part], lemma, weight
        if part == "n":
            yield from (
                (form, "NNS", lemma, weight / 10) for form in irregular[part].get(lemma, [_with_s(lemma)])
            )
        elif part == "v":
            for form in _verb_forms(lemma, irregular[part].get(lemma, [])):
                tags = ["VBG"] if form.endswith("ing") else ["VBZ"] if form.endswith("s") else ["VBD", "VBN"]
                yield from ((form, tag, lemma, weight / 10) for tag in tags if form.isalpha())


def _with_s(word: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + ("es" if re.search(r"(?:[sxzo]|[cs]h)$", word) else "s")


def _verb_forms(verb: str, irregular: list[str]) -> list[str]:
    if verb == "be":
        return sorted(w.BE_FORMS - {"be"})
    forms = [_with_s(verb), *irregular]
    if not any(form.endswith("ing") for form in irregular):
        forms.append(re.sub(r"(?<=[^eoy])e$", "", verb) + "ing")
    if verb in _ONE_FORM_PAST:
        forms.append(verb)
    elif all(form.endswith(("ing", "s")) for form in irregular):
        forms.append(re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed")
    return forms
