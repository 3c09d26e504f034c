"""A compiled tokenizer for UTF-8 prose. It follows spaCy's English conventions, since spaCy teaches the tagger."""

import re
import unicodedata
from functools import cache

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import hash_span
from relvec.compiled.interning import Interner, join_spans
from relvec.compiled.jit import inlined, kernel

MAX_TOKEN_BYTES = 1000
_SPACE, _LINE_END, _MARK, _DIGIT, _LOWER, _UPPER = range(6)
_DOT, _COMMA, _COLON, _AMPERSAND, _APOSTROPHE, _DASH, _BACKTICK, _S, _N, _T, _LOWER_CASE = b".,:&'-`snt "
_STRAIGHT_QUOTES = {"’".encode(): b"'", "‘".encode(): b"'", "“".encode(): b'"', "”".encode(): b'"'}
_CURLY_QUOTE, _SOFT_HYPHEN = re.compile(b"|".join(_STRAIGHT_QUOTES)), re.compile("\u00ad".encode())


def _packed(words: str) -> tuple[int, ...]:
    return tuple(int.from_bytes(word.encode()) for word in words.split())


_CLITICS = _packed("s re ve ll d m")
_ABBREVIATIONS = _packed(
    "Mr Mrs Ms Dr Prof St Mt Jr Sr Gen Gov Sen Rep Rev Adm Messrs Inc Corp Co Ltd Bros vs "
    "Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Calif Fla Va Pa"
)
(_CANNOT,) = _packed("cannot")
_ADDRESS_STARTS = _packed("http https www")


class Tokenizer:
    """Numbers the distinct tokens of all the text that it is given. Number 0 is the end of a paragraph."""

    def __init__(self) -> None:
        self._interner = Interner()
        self.words = [""]

    def number(self, text: bytes) -> Array:
        """The text is valid UTF-8 and ends with a line feed."""
        text = _SOFT_HYPHEN.sub(b"", _CURLY_QUOTE.sub(lambda quote: _STRAIGHT_QUOTES[quote[0]], text))
        data = np.frombuffer(text + b"\n" * 4, np.uint8)
        hashes, starts, ends = _tokenize(data, len(text), _character_kinds())
        numbers, firsts = self._interner.number(hashes)
        self.words += (
            join_spans(data, starts[firsts], ends[firsts], ord("\n")).tobytes().decode().split("\n")[:-1]
        )
        return numbers


@cache
def _character_kinds() -> Array:
    by_category = {
        "Lu": _UPPER,
        "Nd": _DIGIT,
        "Cc": _SPACE,
        "Cf": _SPACE,
        "Zs": _SPACE,
        "Zl": _SPACE,
        "Zp": _SPACE,
    }
    by_category |= dict.fromkeys(["Ll", "Lt", "Lm", "Lo", "Mn", "Mc"], _LOWER)
    categories = map(unicodedata.category, map(chr, range(1 << 16)))
    kinds = np.array([by_category.get(category, _MARK) for category in categories], np.uint8)
    kinds[ord("\n")] = _LINE_END
    return kinds


@kernel
def _tokenize(data: Array, length: int, kinds: Array) -> tuple[Array, Array, Array]:
    hashes, starts, ends = np.empty(length, np.uint64), np.empty(length, np.int32), np.empty(length, np.int32)
    size = start = 0
    while start < length:
        kind, width = _character(data, start, kinds)
        end = start + width
        if kind >= _DIGIT:
            end = _word_end(data, start, kinds)
        elif data[start] == _APOSTROPHE and _clitic_end(data, start, kinds) > start:
            end = _clitic_end(data, start, kinds)
        elif data[start] in (_DOT, _DASH, _BACKTICK, _APOSTROPHE):
            while data[end] == data[start] and end - start < MAX_TOKEN_BYTES:
                end += 1
        if kind != _SPACE and (kind != _LINE_END or (size > 0 and hashes[size - 1] != 0)):
            hashes[size] = np.uint64(0) if kind == _LINE_END else hash_span(data, start, end)
            starts[size], ends[size] = start, end
            size += 1
        start = end
    return hashes[:size], starts[:size], ends[:size]


@inlined
def _character(data: Array, position: int, kinds: Array) -> tuple[int, int]:
    """Its kind, and its width in bytes."""
    first = data[np.uint64(position)]
    if first < 0x80:
        return kinds[first], 1
    if first < 0xE0:
        return kinds[(first & 0x1F) << 6 | data[position + 1] & 0x3F], 2
    if first < 0xF0:
        return kinds[(first & 0x0F) << 12 | (data[position + 1] & 0x3F) << 6 | data[position + 2] & 0x3F], 3
    return kinds[_COMMA], 4


@inlined
def _clitic_end(data: Array, apostrophe: int, kinds: Array) -> int:
    """Where 's, 're and the like end, or the apostrophe's own place if none follows."""
    end, letters = apostrophe + 1, 0
    while _character(data, end, kinds)[0] >= _DIGIT and end < apostrophe + 4:
        letters = letters << 8 | np.int64(data[end] | _LOWER_CASE)  # type: ignore[assignment]
        end += 1
        if data[end - 1] >= 0x80:
            return apostrophe
    return end if letters in _CLITICS else apostrophe


@inlined
def _word_end(data: Array, start: int, kinds: Array) -> int:
    end, last_dot, previous = start, -1, _SPACE
    packed = 0  # the last eight bytes
    while end - start < MAX_TOKEN_BYTES:
        kind, width = _character(data, end, kinds)
        byte = data[np.uint64(end)]
        if kind < _DIGIT:
            if kind != _MARK or width > 1:
                break
            following = _character(data, end + 1, kinds)[0]
            if byte in (_COLON, _DOT) and packed in _ADDRESS_STARTS and following >= _MARK:
                return _address_end(data, start, end)
            if following < _DIGIT:
                break
            if byte == _APOSTROPHE:
                if data[end - 1] | _LOWER_CASE == _N and data[end + 1] | _LOWER_CASE == _T:
                    return end - 1 if end - 1 > start else end + 2
                if _clitic_end(data, end, kinds) > end:
                    break
            elif byte == _DOT and not (previous == _LOWER and following == _UPPER):
                last_dot = end
            elif byte != _AMPERSAND and not (byte in (_COMMA, _COLON) and previous == following == _DIGIT):
                break
        previous, packed = kind, packed << 8 | np.int64(byte)  # type: ignore[assignment]
        end += width
    if data[end] == _DOT and data[end + 1] != _DOT and previous != _DIGIT:
        is_initial = (end - start == 1 and previous == _UPPER) or (last_dot >= 0 and end - last_dot == 2)
        if is_initial or packed in _ABBREVIATIONS:
            return end + 1
    return start + 3 if packed == _CANNOT else end


@inlined
def _address_end(data: Array, start: int, end: int) -> int:
    while 32 < data[end] < 127 and end - start < MAX_TOKEN_BYTES:
        end += 1
    while data[end - 1] in (_DOT, _COMMA, 41):
        end -= 1
    return end
