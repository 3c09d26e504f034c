import re
from collections import Counter
from functools import cache

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from relvec.patterns import counting
from relvec.patterns.functional import mine_functional_verbs
from relvec.patterns.grammar import compile_grammar
from relvec.patterns.matching import find_matches
from relvec.phrases.parts import split_pattern

from tests.support import SETTINGS, pattern_counts, read_corpus

WIDE = SETTINGS.patterns.wide_tag_pattern


def counts(tmp_path, text, *tag_pattern):
    (tmp_path / "text.vert").write_text("\n".join(token.replace("/", "\t") for token in text.split()) + "\n")
    return pattern_counts(read_corpus(tmp_path / "text.vert"), *tag_pattern)


@pytest.mark.parametrize(
    ("tag_pattern", "expression"),
    [
        ("B* N* V A* P", "B*N*[BHv][njrdNG]*P"),
        (WIDE, "([MBHNG]r*)*[BHv]([njrdNG]*P)?"),
        ("v | v n{2} P?", "v|vnnP?"),
    ],
)
@given(classes=st.text("BHvMNGPnjrdcx." + "BvnP" * 2, max_size=50))
def test_matches_are_the_leftmost_longest_of_the_regular_expression(tag_pattern, expression, classes):
    expected, start = [], 0
    while start < len(classes):
        end = max(
            (end for end in range(start, len(classes) + 1) if re.fullmatch(expression, classes[start:end])),
            default=start,
        )
        expected += [(start, end)] * (end > start)
        start = max(end, start + 1)
    found = find_matches(np.frombuffer(classes.encode(), np.uint8), grammar_of(tag_pattern))
    assert list(zip(*found, strict=True)) == expected


grammar_of = cache(compile_grammar)


def test_words_follow_the_papers_rules(tmp_path):
    text = "It/PP/it is/VBZ/be n't/RB/n't Caused/VVN/cause by/IN/by it/PP/it ./SENT/."
    text += " They/PP/they are/VBP/are having/VHG/have a/DT/a"
    text += (
        " major/JJ/major impact/NN/impact on/IN/on us/PP/us ./SENT/. Go/VV/go ./SENT/. In/IN/in time/NN/time"
    )
    assert counts(tmp_path, text) == {"be not caused by": 1, "be have major impact on": 1}


def test_only_the_wide_pattern_keeps_negation_across_an_adverb(tmp_path):
    text = "It/PP/it is/VBZ/be not/RB/not clearly/RB/clearly linked/VVN/link with/IN/with it/PP/it ./SENT/."
    assert counts(tmp_path, text) == {"linked with": 1}
    assert counts(tmp_path, text, WIDE) == {"be not clearly linked with": 1}


@pytest.mark.parametrize(
    ("words", "classes", "expected"),
    [
        ("be have major impact on", "BHjnP", "be have | major impact"),
        ("lead to", "vP", "| lead"),
        ("be caused by", "BvP", "be | caused"),
        ("be not part of", "BNnP", "be not | part"),
    ],
)
def test_split(words, classes, expected):
    operators, content = split_pattern(words.split(), classes, {"be", "have", "lead", "caused", "not"})
    assert [*operators, "|", *content] == expected.split()


@given(st.text("BHvNPnjr", min_size=1, max_size=8), st.sets(st.integers(0, 7)))
def test_a_split_has_content_and_loses_only_prepositions(classes, functional):
    operators, content = split_pattern(range(len(classes)), classes, functional)
    assert content
    assert set(operators) <= functional - set(content)
    assert {place for place, kind in enumerate(classes) if kind != "P"} <= {*operators, *content}


def test_functional_verbs_need_enough_patterns_with_a_noun():
    rows = [("have effect on", "HnP"), ("have part in", "HnP"), ("take part in", "vnP"), ("take up", "vP")]
    assert mine_functional_verbs(pl.DataFrame(rows, ["pattern", "classes"], orient="row"), 2) == [("have", 2)]


def test_counts_merged_in_many_passes_are_the_plain_sums(monkeypatch):
    monkeypatch.setattr(counting, "_ROWS_PER_PASS", 40)
    shards = [Counter(map(str, draws)) for draws in np.random.default_rng(0).zipf(1.5, (6, 200))]
    tables = [
        pl.LazyFrame({"word": list(shard), "count": list(shard.values()), "first": range(len(shard))})
        for shard in shards
    ]
    merged = counting.merge_counts(tables, "word", [], 3)
    expected = {word: count for word, count in sum(shards, Counter()).items() if count >= 3}
    assert dict(merged.select("word", "count").iter_rows()) == expected
