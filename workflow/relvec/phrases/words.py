"""What counts as a word, and the classes that tag patterns are written in."""

import unicodedata
from collections.abc import Collection

BE, HAVE_OR_DO, VERB, MODAL, NOT, NEVER_OR_NO, PREPOSITION = "BHvMNGP"
NOUN, ADJECTIVE, ADVERB, DETERMINER, NUMBER, OTHER, SENTENCE_END = "njrdcx."
CLASSES = "BHvMNGPnjrdcx."
VERBS = BE + HAVE_OR_DO + VERB
# The two letters of the paper's pattern that stand for several classes.
CLASS_GROUPS = {"V": VERBS, "A": NOUN + ADJECTIVE + ADVERB + DETERMINER + NOT + NEVER_OR_NO}

MAX_WORD_BYTES = 48
BE_FORMS = frozenset({"be", "am", "is", "are", "was", "were", "been", "being", "'m", "'re"})
_SPELLED_OUT = {"n't": "not", "'ve": "have"}
_MODALS_SPELLED_OUT = {"ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "'d": "would"}
_CLASS_OF_TAG = {
    **dict.fromkeys(["VB", "VBD", "VBG", "VBN", "VBP", "VBZ"], VERB),
    **dict.fromkeys(["NN", "NNS", "NNP", "NNPS"], NOUN),
    **dict.fromkeys(["JJ", "JJR", "JJS"], ADJECTIVE),
    **dict.fromkeys(["RB", "RBR", "RBS"], ADVERB),
    **dict.fromkeys(["DT", "PDT", "PRP", "PRP$"], DETERMINER),
    **dict.fromkeys(["IN", "RP", "TO"], PREPOSITION),
    "MD": MODAL,
    "CD": NUMBER,
    ".": SENTENCE_END,
}


def normal_form(text: str) -> str:
    text = text.lower()
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).replace("’", "'").replace("‘", "'")


def read_token(surface: str, tag: str, lemma: str) -> tuple[str, str, str, str]:
    """The form, word, lemma and class of a token with a Penn tag.

    The word is the lemma, but a past participle keeps its form, which keeps passive apart from active.
    """
    form, word_class = normal_form(surface), _CLASS_OF_TAG.get(tag, OTHER)
    lemma = form if lemma == surface else normal_form(lemma)
    if form in _SPELLED_OUT:
        lemma = _SPELLED_OUT[form]
    if word_class == VERB:
        if lemma == "be" or form in BE_FORMS or lemma == "'s":
            return form, "be", "be", BE
        word_class = HAVE_OR_DO if lemma in ("have", "do") else VERB
        return form, _one_piece(form if tag == "VBN" else lemma), _one_piece(lemma), word_class
    if word_class == MODAL:
        lemma = _MODALS_SPELLED_OUT.get(form, form)
    elif word_class == DETERMINER:  # taggers disagree on the lemmas of him, their and these
        lemma = form
    if lemma == "not":
        word_class = NOT
    elif lemma in ("never", "no"):
        word_class = NEVER_OR_NO
    lemma = _one_piece(lemma)
    return form, lemma, lemma, word_class


def is_stop_word(word: str, stop_words: Collection[str]) -> bool:
    """One character, punctuation, or listed."""
    return len(word) < 2 or word in stop_words or not (word[0].isalnum() or any(map(str.isalnum, word)))


def _one_piece(word: str) -> str:
    """Patterns and vector files separate words by spaces."""
    return word if word.isalpha() else "_".join(word.split())
