"""Phrases as features for scikit-learn."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from relvec.arrays import Array
from relvec.model.queries import Model, text_list


class PhraseVectorizer(TransformerMixin, BaseEstimator):
    """Turns phrases into their vectors, with their polarity as the last column. There is nothing to fit."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit, tags.input_tags.string, tags.input_tags.two_d_array = False, True, False
        return tags

    def fit(self, phrases: Iterable[str], y: Any = None) -> Self:
        return self

    def transform(self, phrases: Any) -> Array:
        """`phrases` is a list, or a table of one column."""
        if len(getattr(phrases, "shape", ())) == 2:
            if phrases.shape[1] != 1:
                raise ValueError(f"one column of phrases is needed, not {phrases.shape[1]}")
            phrases = np.asarray(phrases)[:, 0]
        texts = text_list(phrases)
        return np.column_stack([self.model.encode(texts), self.model.polarity(texts).astype(np.float32)])

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        return np.array([*(f"meaning{axis}" for axis in range(self.model.dimensions)), "polarity"], object)
