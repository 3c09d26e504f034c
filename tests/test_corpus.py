import gzip
from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from relvec.corpus.finding import Part, find_files
from relvec.corpus.layout import Layout, detect_layout
from relvec.corpus.pieces import shard_blocks, write_pieces
from relvec.corpus.plain import prose
from relvec.corpus.tokenizer import Tokenizer
from relvec.corpus.vertical import read_vertical
from relvec.errors import RelvecError
from relvec.files.reading import read_blocks
from xopen import xopen

from tests.support import SETTINGS, SHARED, needs_shared, pattern_counts, read_corpus

# Word, lemma, and the TreeTagger, Penn and Universal tags.
SENTENCES = [
    "Cafés café NNS NNS NOUN|are be VBP VBP AUX|not not RB RB PART|run run VVN VBN VERB|"
    "by by IN IN ADP|& & CC CC CCONJ|. . SENT . PUNCT",
    "It it PP PRP PRON|has have VHZ VBZ VERB|a a DT DT DET|naïve naïve JJ JJ ADJ|"
    "view view NN NN NOUN|of of IN IN ADP|< < SYM SYM SYM|. . SENT . PUNCT",
    "They they PP PRP PRON|walked walk VVD VBD VERB|to to TO IN ADP|towns town NNS NNS NOUN|. . SENT . PUNCT",
]
EXPECTED = {"be not run by": 5, "have naïve view of": 5, "walk to": 5}
FORMATS = {
    "ukwac": ("<s>\n", "{0}\t{2}\t{1}\n", "</s>\n"),
    "pukwac": ("<s>\n", "{0}\t{1}\t{2}\t{n}\t0\tROOT\n", "</text>\n</s>\n"),
    "treetagger": ("", "{0}\t{2}\t{1}\n", ""),
    "sketch": ("<p>\n<s>\n", "{0}\t{3}\t{1}-x\n<g/>\n", "</s>\n</p>\n"),
    "universal": ("", "{0}\t{1}\t{4}\n", "\n"),
    "conllu": (
        "# text = x\n1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n",
        "{n}\t{0}\t{1}\t{4}\t{3}\t_\t0\troot\t_\t_\n",
        "\n",
    ),
    "conllu_without_xpos": ("", "{n}\t{0}\t{1}\t{4}\t_\t_\t0\troot\t_\t_\n", "\n"),
}


def text_in(name, copies=5):
    start, line, end = FORMATS[name]
    lines = (
        "".join(line.format(*token.split(), n=n) for n, token in enumerate(sentence.split("|"), 1))
        for sentence in SENTENCES
    )
    return "".join(start + tokens + end for tokens in lines) * copies


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_format_and_encoding_gives_the_same_patterns(tmp_path, name, encoding, newline):
    (tmp_path / "a corpus").write_text(text_in(name), encoding, newline=newline)
    assert pattern_counts(read_corpus(tmp_path / "a corpus")) == EXPECTED


@pytest.mark.parametrize("suffix", [".gz", ".bz2", ".xz", ".zst"])
def test_compressed_files_are_read_and_refused_when_cut_short(tmp_path, suffix):
    path = tmp_path / f"corpus{suffix}"
    with xopen(path, "wb") as file:
        file.write(text_in("ukwac").encode())
    assert pattern_counts(read_corpus(path)) == EXPECTED
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(RelvecError, match=rf"corpus\{suffix}: cannot be read"):
        read_corpus(path)


def test_malformed_lines_are_reported_and_many_stop_the_run(tmp_path, caplog):
    path, text = tmp_path / "corpus.vert", text_in("ukwac")
    path.write_text(text + "broken\tNN\n")
    assert pattern_counts(read_corpus(path)) == EXPECTED
    assert f"corpus.vert, line {text.count(chr(10)) + 1}" in caplog.text
    path.write_text(text + "broken\tNN\n" * 10)
    with pytest.raises(RelvecError, match=r"10 of \d+ lines are malformed"):
        read_corpus(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x00\x01\x02" * 50, "not text"),
        (b"The\tAT\tthe\njury\tNN1c\tjury\nsaid\tVVDv\tsay\n" * 9, "AT NN1c VVDv"),
        (b"The DT the\njury NN jury\n" * 9, "not separated by tabs"),
        (b'{"body": "Some text."}\n', "reading.text_field"),
    ],
)
def test_unusable_files_are_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "corpus").write_bytes(content)
    with pytest.raises(RelvecError, match=cause):
        read_corpus(tmp_path / "corpus")


@pytest.mark.parametrize("name", ["ukwac", "treetagger", "conllu"])
def test_pieces_of_a_large_file_hold_the_same_patterns(tmp_path, name):
    (path := tmp_path / "corpus").write_text(text_in(name, 300))
    part, total = Part("part", (path,), detect_layout(path, SETTINGS.reading), 3), Counter()
    write_pieces(part, tmp_path / "pieces")
    for shard in part.shards:
        total.update(
            pattern_counts(
                read_vertical(shard_blocks([tmp_path / "pieces"], shard, part.layout), part.layout, 0)
            )
        )
    assert total == dict.fromkeys(EXPECTED, 300)


def test_one_huge_line_loses_no_words(tmp_path):
    (tmp_path / "text8").write_text("anarchism originated as a term " * 400_000)
    tokenizer, texts = Tokenizer(), prose(read_blocks(tmp_path / "text8", prose=True), Layout("plain"), 0)
    assert np.bincount(np.concatenate(list(map(tokenizer.number, texts))))[1:].tolist() == [400_000] * 5


def test_an_endless_word_is_refused(tmp_path):
    with gzip.open(tmp_path / "bomb.gz", "wb", 1) as file:
        file.write(b"a" * (70 << 20))
    with pytest.raises(RelvecError, match="line 1: a word is longer than 64 MB"):
        list(read_blocks(tmp_path / "bomb.gz", prose=True))


def test_folders_globs_and_lists(tmp_path):
    for name in ("a.txt", "deep/b.txt", "README.md", "SOURCES.tsv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Some text.\n")
    files = [tmp_path / "a.txt", tmp_path / "deep/b.txt"]
    assert find_files([str(tmp_path)]) == (files, [tmp_path / "README.md", tmp_path / "SOURCES.tsv"])
    assert find_files([f"{tmp_path}/**/*.txt", str(files[0])])[0] == files


def test_tokens_follow_english_conventions():
    tokenizer = Tokenizer()
    tokens = tokenizer.number("It doesn’t cost $3.50 (in the U.S.), Mr. Li's friend said.\n".encode())
    assert (
        " ".join(tokenizer.words[token] for token in tokens)
        == "It does n't cost $ 3.50 ( in the U.S. ) , Mr. Li 's friend said . "
    )


@given(st.text(st.sampled_from("ab1 .,'-/:@\n\té’😀") | st.characters(codec="utf-8"), max_size=60))
def test_the_tokenizer_keeps_every_letter_and_digit(text):
    tokenizer = Tokenizer()
    tokens = tokenizer.number(text.encode() + b"\n")
    assert list(filter(str.isalnum, "".join(tokenizer.words[token] for token in tokens))) == list(
        filter(str.isalnum, text)
    )


PIECES = [
    b"\t",
    b"\t",
    b"\n",
    b"\r",
    b"NN",
    b"VERB",
    b"word",
    b"<s>",
    b"</s>",
    b"<",
    b"1",
    b"1-2",
    b"#",
    b"_",
    b" ",
    b"\xe9",
    b"\xff\xfe",
    b"|",
    b'{"text":',
    b'"',
]


@given(
    st.sampled_from(["", *FORMATS]), st.lists(st.sampled_from(PIECES) | st.binary(max_size=3), max_size=40)
)
@example("ukwac", [b"\xff\xfe", b"\t"])
def test_any_bytes_are_read_or_refused_by_name(tmp_path_factory, name, pieces):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes((text_in(name, 1).encode() if name else b"") + b"".join(pieces))
    try:
        layout = detect_layout(path, SETTINGS.reading)
        if layout.is_tagged:
            assert all(count > 0 for count in pattern_counts(read_corpus(path)).values())
        else:
            assert b"".join(prose(read_blocks(path), layout, 0.01)).decode().endswith("\n")
    except RelvecError as error:
        assert "fuzzed" in str(error)


@needs_shared
def test_real_samples():
    for path in (SHARED / "formats").iterdir():
        if "susanne" in path.name:
            with pytest.raises(RelvecError, match="NN1c"):
                read_corpus(path)
        elif path.name != "SOURCES.tsv":
            shard = read_corpus(path)
            assert 0.02 < sum(pattern_counts(shard).values()) / len(shard.tokens) < 0.1
