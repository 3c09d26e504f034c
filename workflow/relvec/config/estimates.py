"""A rough forecast of a run's cost, from the rates in docs/speed.md."""

from relvec.config.automatic import resolve
from relvec.config.schema import Settings

# Seconds on one core: for what every run does, and for each million tokens.
_FIXED, _TEACHING = 450, 80
_READING, _TAGGING, _SPACY_TAGGING = 0.9, 0.6, 55
_EPOCH = {"kernel": 0.09, "gensim": 1.8}
_USEFUL_CORES = 16


def estimate_run(settings: Settings, tagged: int, plain: int, cores: int) -> str:
    tokens = tagged + plain
    millions, words = tokens / 1e6, int(0.75 * tokens)
    epochs = {
        name: resolve(f"{kind}_epochs", getattr(settings, name).epochs, words)
        for name, kind in (("skipgram", "skipgram"), ("phrases", "skipgram"), ("composition", "composition"))
    }
    engine = settings.skipgram.engine
    per_epoch = _EPOCH[engine] + 2 * _EPOCH[settings.antonyms.engine or engine]
    kernel_epochs = 3 * epochs["phrases"] + (len(settings.composition.methods) + 2) * epochs["composition"]
    seconds = _FIXED + millions * (
        _READING + per_epoch * epochs["skipgram"] + _EPOCH["kernel"] * kernel_epochs
    )
    if plain:
        seconds += (
            plain / 1e6 * _SPACY_TAGGING if settings.tagger.spacy_only else _TEACHING + plain / 1e6 * _TAGGING
        )
    minutes, memory = seconds / min(cores, _USEFUL_CORES) / 60, 0.7 + 0.135 * millions**0.5
    disk = 1 + 0.25 * millions**0.5 + 0.012 * millions + 0.004 * plain / 1e6
    return (
        f"about {millions:,.1f} million tokens. On {cores} cores, expect a run of roughly {minutes:,.0f} minutes, "
        f"{memory:.1f} GB of memory for the largest job, and {disk:.0f} GB of disk"
    )
