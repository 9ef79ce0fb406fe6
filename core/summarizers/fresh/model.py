"""The learned weights: three logistic regressions and two settings, kept in `resources/fresh.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.paths import RESOURCES
from core.text.vectors import Vector

Features = Mapping[str, NDArray[Any]]

WEIGHTS_FILE = RESOURCES / "fresh.toml"
BIAS = "bias"


@dataclass(frozen=True)
class Regression:
    weights: Mapping[str, float]

    def probabilities(self, features: Features) -> Vector:
        weights = np.array([self.weights[name] for name in features])
        logits = (weights[:, None] * np.array(list(features.values()), dtype=float)).sum(axis=0) + self.weights[BIAS]
        probabilities: Vector = 1 / (1 + np.exp(-logits))
        return probabilities


@dataclass(frozen=True)
class Model:
    sentences: Regression
    words: Regression
    pairs: Regression
    word_weight: float
    """What a word counts for, beside a pair of words."""
    salience_power: float
    """How far a sentence's own score scales what it covers."""


@cache
def shipped_model() -> Model:
    tables = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    sentences, words, pairs = (Regression(tables[name]) for name in ("sentences", "words", "pairs"))
    return Model(sentences, words, pairs, **tables["selection"])
