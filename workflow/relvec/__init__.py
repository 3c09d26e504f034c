"""Vectors for relation phrases that tell paraphrases from opposites."""

from os import PathLike
from typing import TYPE_CHECKING

from relvec.errors import RelvecError, UnknownWordsWarning

if TYPE_CHECKING:
    from relvec.model.queries import Model

__version__ = "0.1.0"
__all__ = ["RelvecError", "UnknownWordsWarning", "load"]


def load(path: str | PathLike[str]) -> "Model":
    """Open a model folder, such as results/model. A damaged or newer one raises RelvecError."""
    from relvec.model.queries import Model  # jobs import this package too, and need none of it

    return Model(path)
