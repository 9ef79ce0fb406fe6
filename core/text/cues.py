"""What a token hints at, beyond its stem: one bit for each kind of cue. The word lists are English."""

import re
from typing import Final

from core.text.novelty import english

STOP: Final = 1 << 0
DIGIT: Final = 1 << 1
QUOTE: Final = 1 << 2
PAUSE: Final = 1 << 3
QUESTION: Final = 1 << 4
PERSONAL: Final = 1 << 5
PRONOUN: Final = 1 << 6
SAYS: Final = 1 << 7
MODAL: Final = 1 << 8
PAST: Final = 1 << 9
DAY: Final = 1 << 10
FULL_STOP: Final = 1 << 11
NUMBER_WORD: Final = 1 << 12
INTERCHANGEABLE: Final = 1 << 13

_WORDS = {
    **dict.fromkeys(["i", "we", "you", "me", "my", "our", "your"], PERSONAL),
    **dict.fromkeys(
        ["he", "she", "they", "his", "her", "their", "him", "them", "it", "this", "these", "those"], PRONOUN
    ),
    **dict.fromkeys(["said", "says", "say", "told", "added", "according"], SAYS),
    **dict.fromkeys(["would", "could", "might", "should", "if", "can", "must"], MODAL),
    **dict.fromkeys(english.DAYS, DAY),
    **dict.fromkeys(english.UNITS, NUMBER_WORD),
}
_SIGNS = {**dict.fromkeys('"“”«»„「」', QUOTE), **dict.fromkeys(",;:", PAUSE), **dict.fromkeys("?!？", QUESTION)}
_CLOSING = "\"”’'»)]"
_FULL_STOPS = (".", "。", "।", "۔")
_SIGN = re.compile(f"[{''.join(_SIGNS)}](?!\\d)")


def word_cues(word: str) -> int:
    """For a word in lower case."""
    cues = _WORDS.get(word) or (DIGIT if word[0].isdigit() else PAST if word.endswith("ed") else 0)
    return cues | INTERCHANGEABLE if word in english.INTERCHANGEABLE else cues


def sign_cues(token: str) -> int:
    cues = FULL_STOP if token.rstrip(_CLOSING).endswith(_FULL_STOPS) else 0
    for sign in _SIGN.findall(token):
        cues |= _SIGNS[sign]
    return cues
