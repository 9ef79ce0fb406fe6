"""The calling convention that every summariser follows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.text.document import Sentence
from core.text.vectors import cosine_rows, sqrt_cos_rows

Value = float | str


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    default: float
    lowest: float = 0.0
    highest: float = 1.0

    def accepts(self, value: object) -> bool:
        return isinstance(value, int | float) and self.lowest <= value <= self.highest


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    default: str
    options: tuple[str, ...]

    def accepts(self, value: object) -> bool:
        return value in self.options


@dataclass(frozen=True)
class Method:
    """`select(corpus, words, **parameters)` picks sentences of `corpus.new`, which is never empty."""

    name: str
    label: str
    description: str
    select: Callable[..., list[Sentence]]
    parameters: tuple[Number | Choice, ...] = ()

    def values(self, chosen: Mapping[str, Value]) -> dict[str, Value]:
        """A value for every parameter: the chosen one where it is valid, or else the default."""
        return {p.name: chosen[p.name] if p.accepts(chosen.get(p.name)) else p.default for p in self.parameters}


UNIT_ROWS = {"cosine": cosine_rows, "SqrtCos": sqrt_cos_rows}


def similarity_choice(default: str = "cosine") -> Choice:
    return Choice("similarity", "Similarity", default, tuple(UNIT_ROWS))
