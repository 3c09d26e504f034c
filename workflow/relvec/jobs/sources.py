"""The sources of a model and their terms, which travel with it."""

from pathlib import Path

from relvec.config.schema import Settings
from relvec.corpus.default import PARTS
from relvec.jobs.corpora import Corpora

_TERMS = {
    "wordnet": "WordNet 3.0, Princeton University; WordNet licence",
    "antsynnet": "AntSynNET, Nguyen, Schulte im Walde and Vu; no licence stated",
    "roget": "AntonymPipeline's list from WordNet and Roget's Thesaurus; no licence stated",
    "google_news": "a part of word2vec's Google News vectors, from nltk_data",
    "spacy": "the vectors of spaCy's en_core_web_lg, Explosion; MIT",
}


def model_sources(settings: Settings, corpora: Corpora) -> dict[str, str]:
    """No folder is named, since a model may be passed on."""
    given = [path.name for part in corpora.by_name.values() if part.name not in PARTS for path in part.files]
    used = [
        "wordnet",
        *settings.antonyms.lexicons,
        *settings.pretrained,
        *filter(None, [settings.phrases.teacher]),
    ]
    sources = {name: PARTS[name].terms for name in corpora.by_name if name in PARTS}
    if given:
        sources["corpus"] = (
            f"{len(given)} file(s) of the user's, under their own terms; the model quotes from them"
        )
    return sources | {Path(name).name: _TERMS.get(name, "under its own terms") for name in used}
