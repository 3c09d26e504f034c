"""Tagged text, one token a line, read into a shard."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.compiled.interning import Interner, join_spans
from relvec.corpus.faults import Faults
from relvec.corpus.layout import Layout
from relvec.corpus.lines import scan_lines
from relvec.corpus.shards import BOUNDARY, Shard
from relvec.corpus.tagsets import KNOWN_TAGS, PAST_OR_PARTICIPLE, PENN, penn_tag
from relvec.errors import RelvecError
from relvec.files.reading import Block, decode

_CONLLU_COLUMNS = {"surface": 1, "lemma": 2, "universal": 3, "tag": 4, "features": 5}
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&amp;": "&"}
_MAX_UNKNOWN_TAG_SHARE = 0.2


def read_vertical(blocks: Iterable[Block], layout: Layout, max_malformed_share: float) -> Shard:
    conllu = layout.kind == "conllu"
    columns = (
        _CONLLU_COLUMNS if conllu else {"surface": layout.word, "tag": layout.tag, "lemma": layout.lemma}
    )
    wanted = sum(1 << column for column in set(columns.values()))
    interner, faults = Interner(), Faults(max_malformed_share)
    tokens, type_lines, source = [np.zeros(1, np.int32)], [], ""
    for block in blocks:
        if block.source != source:
            source = block.source
            tokens.append(np.zeros(1, np.int32))
        data = np.frombuffer(block.data, np.uint8)
        hashes, starts, ends, malformed, lines = scan_lines(data, wanted, conllu)
        numbers, firsts = interner.number(hashes)
        tokens.append(numbers)
        type_lines.append(join_spans(data, starts[firsts], ends[firsts], ord("\n")).tobytes())
        places = [_describe(block, start, wanted.bit_length()) for start in malformed[: faults.wants_places]]
        faults.add(lines, len(malformed), places)
    faults.judge()
    types = _parse_types(b"".join(type_lines), columns)
    return _settle_tags(np.concatenate([*tokens, tokens[0]]), types, source)


def _describe(block: Block, start: int, columns: int) -> str:
    text = decode(block.data[start : block.data.index(b"\n", start)][:60])
    line = block.first_line + block.data.count(b"\n", 0, start)
    return f"{block.source}, line {line}: expected {columns} tab-separated columns, found {text!r}"


def _parse_types(lines: bytes, columns: dict[str, int]) -> pl.DataFrame:
    cells = pl.Series("cells", list(map(decode, lines.split(b"\n")[:-1])), pl.String).str.extract_all(
        r"[^\t]+"
    )
    types = cells.to_frame().select(
        pl.col("cells").list.get(column).str.strip_chars().alias(name) for name, column in columns.items()
    )
    surface, lemma, tag = pl.col("surface"), pl.col("lemma"), pl.col("tag")
    types = types.with_columns(pl.col("surface", "lemma").str.replace_many(_ENTITIES))
    # Sketch Engine marks every lemma with its class; elsewhere "-a" may be the end of a name.
    if 2 * (types["lemma"].str.contains(r".-[a-z]$").sum() or 0) > len(types):
        types = types.with_columns(lemma.str.replace(r"(.)-[a-z]$", "$1"))
    no_lemma = lemma.is_in(["<unknown>", "_", "@card@", "@ord@", "-PRON-", "[number]", ""])
    types = types.with_columns(
        pl.when(no_lemma).then(surface).otherwise(lemma.str.replace(r"^([^|]+)\|.+", "$1")).alias("lemma")
    )
    if "universal" in columns:
        types = types.with_columns(
            pl.when(tag.is_in(list(KNOWN_TAGS))).then(tag).otherwise("universal").alias("tag")
        )
    other = (~types["tag"].is_in(list(PENN))).arg_true()
    rows = types[other].select("tag", "surface", "lemma", *(["features"] if "features" in columns else []))
    tags = types["tag"].scatter(
        other, pl.Series([penn_tag(*row) for row in rows.iter_rows()], dtype=pl.String)
    )
    boundary = pl.DataFrame({"surface": [""], "tag": ["."], "lemma": [""]})
    return pl.concat([boundary, types.select("surface", tags, "lemma")])


def _settle_tags(tokens: Array, types: pl.DataFrame, source: str) -> Shard:
    tags = types["tag"]
    unknown = (~tags.is_in([*PENN, PAST_OR_PARTICIPLE])).to_numpy()
    if unknown.any() and unknown[tokens].sum() > _MAX_UNKNOWN_TAG_SHARE * (tokens != BOUNDARY).sum():
        seen = " ".join(tags.filter(unknown).value_counts(sort=True)["tag"][:15])
        raise RelvecError(f"{source}: many tags are not TreeTagger, Penn or Universal tags: {seen}")
    undecided = (tags == PAST_OR_PARTICIPLE).to_numpy()
    if undecided.any():
        return _tell_participles(tokens, types, undecided)
    return Shard(tokens, types)


def _tell_participles(tokens: Array, types: pl.DataFrame, undecided: Array) -> Shard:
    """A past form is a participle after be or have, adverbs aside, or before "by"."""
    lemmas = types["lemma"].str.to_lowercase()
    solid = np.flatnonzero((types["tag"] != "RB").to_numpy()[tokens])
    around = tokens[solid]
    after_auxiliary = np.roll(lemmas.is_in(["be", "have"]).to_numpy()[around], 1)
    before_by = np.roll((lemmas == "by").to_numpy()[around], -1)
    participles = solid[undecided[around] & (after_auxiliary | before_by)]
    tokens[participles] = len(types) + (np.cumsum(undecided) - 1)[tokens[participles]]
    twins = types.filter(undecided).with_columns(tag=pl.lit("VBN"))
    return Shard(
        tokens, pl.concat([types.with_columns(pl.col("tag").replace(PAST_OR_PARTICIPLE, "VBD")), twins])
    )
