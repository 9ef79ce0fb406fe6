"""Which of a feed's items look cut short."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.text.words import count_words

_LONGEST_SUMMARY = 120
_ENDING = 200
_CUT_MARK = re.compile(
    r"(?:…|\.\.\.|»»|>>|→|\[\+?\d* ?(?:more|chars)\])[\])\s]*$"
    r"|(?:^|[\n.…!?\[(»”\"] ?)(?:(?:continue|keep) reading|read (?:more|on|the (?:full|rest|whole|entire))"
    r"|full (?:story|article)|weiterlesen|mehr lesen|lire la suite|leer más|seguir leyendo|leia mais"
    r"|continua a leggere|leggi tutto|lees (?:meer|verder)|czytaj (?:dalej|więcej)|читать (?:далее|дальше|полностью)"
    r"|阅读全文|続きを読む)[^\n]*$",
    re.IGNORECASE,
)
# WordPress adds this to teasers and whole posts alike.
_SIGNATURE = re.compile(r"\s*The post [^\n]+ (?:appeared first|first appeared) on [^\n]+$")


@dataclass(frozen=True, slots=True)
class Body:
    """`is_summary`: the feed offers it as a description, and has nothing longer."""

    text: str
    is_summary: bool
    has_title: bool


def cut_short(bodies: Sequence[Body]) -> list[bool]:
    """A short item is complete if it is offered as the content, is an untitled note, or stands among whole articles."""
    marked = [not body.text or _ends_with_cut_mark(body.text) for body in bodies]
    short = [count_words(body.text) <= _LONGEST_SUMMARY for body in bodies]
    whole = sum(not is_marked and not is_short for is_marked, is_short in zip(marked, short, strict=True))
    carries_articles = whole > len(bodies) / 2
    return [
        is_marked or (is_short and body.is_summary and body.has_title and not carries_articles)
        for body, is_marked, is_short in zip(bodies, marked, short, strict=True)
    ]


def _ends_with_cut_mark(text: str) -> bool:
    return _CUT_MARK.search(_SIGNATURE.sub("", text[-3 * _ENDING :])[-_ENDING:]) is not None
