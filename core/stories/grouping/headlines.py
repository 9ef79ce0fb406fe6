"""Headlines without the outlet's name and labels."""

import re

from core.text.words import count_words, one_line

_LABEL = re.compile(
    r"^(?:\[[^\]]{1,20}\] |(?:UPDATE|WRAPUP) \d+ ?- ?|(?i:breaking(?: news)?|exclusive|just in|developing|urgent"
    r"|updated?|live(?: updates)?|the latest|watch(?: live)?|video|photos)(?: ?[:|]| [-–—]) )+"
)
_BAR = re.compile(r" (?:[|•·]|::) |｜")
_DASHED_ENDING = re.compile(r" (?:--?|[–—]) ((?:\S+ ){0,3}\S+)$")
_NAME_PART = re.compile(r"[A-ZÀ-ÞА-Я][\w.&-]*|[\w.-]+\.[a-z]{2,}|of|the|and|de|&")
_SHORTEST = 3


def plain_headline(title: str) -> str:
    title = one_line(title)
    plain = max(_BAR.split(_LABEL.sub("", title)), key=lambda part: (not _is_name(part), len(part)))
    while (ending := _DASHED_ENDING.search(plain)) and _is_name(ending[1]):
        if count_words(plain[: ending.start()]) < _SHORTEST:
            break
        plain = plain[: ending.start()]
    return plain or title


def _is_name(text: str) -> bool:
    return all(map(_NAME_PART.fullmatch, text.split()))
