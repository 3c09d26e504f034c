"""TreeTagger's and Universal tags, turned into the Penn tags that the rest of relvec reads."""

import re

PENN = frozenset(
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH "
    "VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB . , : $ # `` '' \" ( ) -LRB- -RRB- ADD AFX GW HYPH NFP XX _SP".split()
)
_TREETAGGER = {
    **{f"{verb}{form}": f"VB{form}" for verb in ("VV", "VH", "VD") for form in ("", *"DGNPZ")},
    **{"NP": "NNP", "NPS": "NNPS", "PP": "PRP", "PP$": "PRP$", "SENT": ".", "IN/that": "IN"},
    **{"PPZ": "PRP$", "NNZ": "NN", "NNSZ": "NNS", "NPZ": "NNP", "NPSZ": "NNPS", "CDZ": "CD", "WPZ": "WP$"},
}
_UNIVERSAL = {
    **{"ADJ": "JJ", "ADP": "IN", "ADV": "RB", "AUX": "VB", "CCONJ": "CC", "CONJ": "CC", "DET": "DT"},
    **{"INTJ": "UH", "NOUN": "NN", "NUM": "CD", "PART": "POS", "PRON": "PRP", "PROPN": "NNP", "PUNCT": ","},
    **{"SCONJ": "IN", "SPACE": "_SP", "VERB": "VB", "X": "XX"},
}
KNOWN_TAGS = PENN | _TREETAGGER.keys() | _UNIVERSAL.keys()
UNIVERSAL_TAGS = frozenset(_UNIVERSAL) | {"SYM"}
PAST_OR_PARTICIPLE = "VBD/VBN"  # Universal tags without features do not say which; the context must
_MODALS = frozenset("can ca could may might must shall sha should will wo would 'll 'd ought".split())
_WH_WORD = re.compile(r"(?:what|when|where|which|who|whom|whose|why)(?:ever)?|how")


def penn_tag(tag: str, surface: str, lemma: str, features: str = "_") -> str:
    """An unknown tag is returned as it is."""
    if tag not in _UNIVERSAL:
        return _TREETAGGER.get(tag, tag)
    form = surface.lower().replace("’", "'")
    if tag == "AUX" and form in _MODALS:
        return "MD"
    if tag in ("VERB", "AUX"):
        return _verb_tag(form, lemma.lower(), features)
    if tag == "PART":
        return {"to": "TO", "not": "RB", "n't": "RB"}.get(form, "POS")
    if tag == "PUNCT":
        return "." if set(form) <= set(".!?") else ","
    if tag == "PRON" and form == "there":
        return "EX"
    if _WH_WORD.fullmatch(form) or "PronType=Rel" in features:
        return "WP"
    if tag == "PRON" and form.endswith(("thing", "body", "one")):
        return "NN"
    return _UNIVERSAL[tag]


def _verb_tag(form: str, lemma: str, features: str) -> str:
    if form.endswith("ing") and form != lemma:
        return "VBG"
    if "VerbForm" in features:
        return "VBN" if "VerbForm=Part" in features else "VBD" if "Tense=Past" in features else "VB"
    if form.endswith("s") and form != lemma:
        return "VBZ"
    return "VB" if form == lemma else PAST_OR_PARTICIPLE
