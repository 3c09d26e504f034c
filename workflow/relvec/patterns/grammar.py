"""A tag pattern, compiled to a deterministic automaton over word classes."""

import re

import numpy as np
from greenery.parse import NoMatch, parse

from relvec.arrays import Array
from relvec.errors import RelvecError
from relvec.phrases.words import CLASS_GROUPS, CLASSES, SENTENCE_END

DEAD, START = 0, 1
ACCEPTS = 255  # the column that says whether a state ends a match
_LETTERS = CLASSES.replace(SENTENCE_END, "")


def class_regex(tag_pattern: str) -> str:
    """The pattern as an ordinary regular expression, with V and A written out."""
    pattern = "".join(tag_pattern.split())
    if strange := re.search(rf"[^{_LETTERS}{''.join(CLASS_GROUPS)}()\[\]|*+?{{}},\d]", pattern):
        letters = " ".join([*CLASS_GROUPS, *_LETTERS])
        raise RelvecError(f"tag pattern {tag_pattern!r}: {strange[0]!r} is not one of the classes {letters}")
    spell_out = str.maketrans(CLASS_GROUPS)
    return re.sub(
        r"\[([^]]*)\]|([VA])", lambda found: f"[{(found[1] or found[2] or '').translate(spell_out)}]", pattern
    )


def compile_grammar(tag_pattern: str) -> Array:
    """The next state, by state and class letter."""
    try:
        machine = parse(class_regex(tag_pattern)).to_fsm().reduce()
    except NoMatch as error:
        raise RelvecError(f"tag pattern {tag_pattern!r} is not a regular expression: {error}") from error
    live = [
        machine.initial,
        *(state for state in sorted(machine.states - {machine.initial}) if machine.islive(state)),
    ]
    numbers = {state: number for number, state in enumerate(live, START)}
    table = np.zeros((len(live) + 1, 256), np.int32)
    for state, number in numbers.items():
        table[number, ACCEPTS] = state in machine.finals
        for letters, following in machine.map[state].items():
            table[number, [ord(letter) for letter in _LETTERS if letters.accepts(letter)]] = numbers.get(
                following, DEAD
            )
    return table
