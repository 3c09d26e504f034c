"""The built-in data sets, and the published files that each needs."""

WORD_CLASSES = ("adjective", "verb", "noun")
ANTSYNNET_FOLDERS = {"random": "antsynnet", "lexical": "antsynnet_lexical"}
PHRASE_SETS = (
    "zeichner_paper",
    "zeichner",
    "relpatsim",
    "wordnet_phrases",
    "levy_holt_dev",
    "simverb_dev",
    "simlex",
)
ANTSYNNET_TASKS = [
    "antsynnet_pooled",
    *(f"antsynnet_{split}_{word_class}" for split in ANTSYNNET_FOLDERS for word_class in WORD_CLASSES),
]
LEXICONS = ("wordnet", "antsynnet", "roget")  # where they disagree, the earlier one holds
PRETRAINED = {"google_news": "nltk_data", "spacy": "en_core_web_lg"}  # and the package of each
_ZEICHNER = [f"zeichner2012/zeichner_{kind}Annotations.txt" for kind in ("entailing", "nonEntailing")]

FILES = {
    "zeichner_paper": _ZEICHNER,
    "zeichner": _ZEICHNER,
    "relpatsim": ["relpatsim/annotationResult.txt"],
    "levy_holt_dev": ["levy_holt/dev.txt"],
    "simverb_dev": ["simverb3500/SimVerb-500-dev.txt"],
    "simlex": ["simlex999/SimLex-999.txt"],
    "antsynnet": [
        f"{folder}/{word_class}-pairs.{part}"
        for folder in ANTSYNNET_FOLDERS.values()
        for word_class in WORD_CLASSES
        for part in ("train", "val", "test")
    ],
    "gre": ["gre/testset790.txt"],
    "roget": ["antonym_pipeline/combine/antonym.txt"],
}
