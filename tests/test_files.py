import csv
import io

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from relvec.arrays import widened
from relvec.config.loading import read_config_file
from relvec.datasets.antonym_lexicons import own_lexicon
from relvec.embeddings.vector_files import read_vector_text
from relvec.errors import RelvecError
from relvec.files.pairs import read_phrase_pairs
from relvec.files.tables import read_rows
from relvec.files.triples import read_relations
from relvec.files.writing import whole_or_nothing, write_rows, write_table

PAIRS = [("null", "nan"), ("true", "doesn’t cause"), ("left", "right"), ("=1+1", "café")]


def as_text(separator, before="", newline="\n"):
    return before + "".join(separator.join(pair) + newline for pair in PAIRS)


@pytest.mark.parametrize(
    "content",
    [
        as_text("\t").encode(),
        as_text(",", "left,right\r\n", "\r\n").encode("utf-8-sig"),
        as_text(";", "My pairs;\n;\nWord 1;Word 2\n", "\n;\n").encode("cp1252"),
        as_text("\t", "Phrase1\tPhrase2\n").encode("utf-16"),
        as_text(", ", "sep=,\n", "\r").encode(),
        ("id,right,left\n" + "".join(f'1,"{right}","{left}"\n' for left, right in PAIRS)).encode(),
    ],
)
def test_pair_lists_as_people_save_them(tmp_path, content):
    (tmp_path / "my pairs").write_bytes(content)
    assert read_phrase_pairs(tmp_path / "my pairs") == PAIRS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b,1\nc,d,1\ne,f,g,1\n", "line 3: 4 column"),
        ("a\tb\t1\nc\td\tmaybe\n", "line 2: the third column"),
        ("a\tb\t1\nc\td\t0.5\n", "line 2: the label must be 1"),
        ('a,b,1\nc,"d,1\n', "line 2: the quotes"),
        (f"a\t{'b ' * 1500}\t1\n", "line 1: a phrase has over 2,000"),
        ("", "no pairs"),
    ],
)
def test_bad_pair_lists_name_the_line(tmp_path, text, cause):
    (tmp_path / "pairs").write_text(text)
    with pytest.raises(RelvecError, match=cause):
        own_lexicon(tmp_path / "pairs")


@pytest.mark.parametrize("cell", ["=cmd()", "+cmd()", "-cmd()", "@SUM(A1)", " =1", '"=1', "a\t=1", "a\n=1"])
def test_formulas_stay_text(cell):
    write_rows(stream := io.StringIO(), [[cell, -0.5]])
    ((written, number),) = csv.reader(io.StringIO(stream.getvalue()), delimiter="\t")
    assert written.removeprefix("'") == cell
    assert written.strip()[0] not in "=+-@"
    assert number == "-0.5"


CELL = st.text('ab=+@-" ,;é', min_size=1, max_size=6).filter(str.strip)


@given(st.lists(st.tuples(CELL, CELL), min_size=1, max_size=5))
def test_our_tables_read_back_unchanged(tmp_path_factory, rows):
    write_table(path := tmp_path_factory.getbasetemp() / "table", ["left", "right"], rows)
    assert [tuple(row.cells) for row in read_rows(path)][1:] == rows


@given(st.text('ab1.,;\t"\n\r #|e-', max_size=60) | st.text(st.characters(codec="utf-8"), max_size=30))
@example(";\t")
@example(';"')
@example("2020-13-01")
def test_any_text_is_read_or_refused_by_name(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "fuzzed").write_text(text, "utf-8")
    for read in (
        own_lexicon,
        read_phrase_pairs,
        read_vector_text,
        read_config_file,
        lambda path: list(read_relations(path, None, None).rows),
    ):
        try:
            read(path)
        except RelvecError as error:
            assert "fuzzed" in str(error)


@pytest.mark.parametrize(
    "text",
    ["2 2\nnull 1 2\nCafé 3 -4e-1\n", "null 1.0 2.0 \r\ncafé 3 -0.4 \r\n\r\n", "null\t1\t2\ncafé\t3\t-.4"],
)
def test_word2vec_glove_and_fasttext_files(tmp_path, text):
    (tmp_path / "vectors").write_text(text, "utf-8-sig")
    found = read_vector_text(tmp_path / "vectors")
    assert found.words == ["null", "café"]
    assert found.vectors == pytest.approx(np.array([[1, 2], [3, -0.4]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a 1 2\nb 1\n", "line 2"),
        ("a 1 2\nb 1 nan\n", "not finite"),
        ("3 2\na 1 2\n", "3 vectors are promised"),
    ],
)
def test_bad_vector_files(tmp_path, text, cause):
    (tmp_path / "vectors").write_text(text)
    with pytest.raises(RelvecError, match=cause):
        read_vector_text(tmp_path / "vectors")


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(OSError, match="full"), whole_or_nothing(tmp_path / "out") as scratch:
        scratch.write_text("half")
        raise OSError("full")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out", "old")]


def test_widening_is_exact_for_every_finite_half():
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    assert np.array_equal(
        widened(halves[np.isfinite(halves)]), halves[np.isfinite(halves)].astype(np.float32)
    )


def test_a_quoted_cell_may_span_lines_but_bare_quotes_never_join_rows(tmp_path):
    (tmp_path / "table.tsv").write_text('a\t"two\nlines"\tb\nc\td\t"bare\ne\tf\tquotes"\n')
    assert [(line, *cells) for line, cells in read_rows(tmp_path / "table.tsv")] == [
        (1, "a", "two\nlines", "b"),
        (3, "c", "d", '"bare'),
        (4, "e", "f", 'quotes"'),
    ]
