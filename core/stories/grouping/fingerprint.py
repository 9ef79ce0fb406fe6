"""From an article's text to the terms that grouping keeps of it."""

import re
from functools import cache
from string import punctuation
from typing import NamedTuple

import numpy as np

from core.storage.fingerprints import Fingerprint
from core.stories.grouping.headlines import plain_headline
from core.text.cues import STOP
from core.text.language import Language, detect_language
from core.text.terms import RECORD, lexicon, tokens_of

OPENING_LENGTH = 1800
TERM_SIZE = 4

_HEADLINE_TERMS = 40
_OPENING_TERMS = 160
_REMEMBERED_WORDS = 100_000
_SLIGHT_EDIT = 0.8
_SIGNS = punctuation.replace("'", "").encode()
_SIGNS_TO_SPACES = bytes.maketrans(_SIGNS, b" " * len(_SIGNS))
_TYPOGRAPHIC_SIGNS = re.compile(b"\xe2\x80[\x90-\xa6]|\xc2[\xab\xbb]")  # dashes and quotes, in UTF-8
# There are no stop words for Greek, Hebrew, Arabic, the Indic scripts and hiragana, but theirs are the short words.
_SHORT_WORD = re.compile("[\u0370-\u03ff\u0590-\u0dff\u3040-\u309f]{1,3}")


class Vocabulary(dict[str, bytes]):
    """Maps a word in lower case to its terms, packed. A stop word has none."""

    def __init__(self, language: Language) -> None:
        self._lexicon = lexicon(language)

    def __missing__(self, word: str) -> bytes:
        if len(self) >= _REMEMBERED_WORDS:
            self.clear()
        records = RECORD.iter_unpack(b"" if _SHORT_WORD.fullmatch(word) else self._lexicon[word])
        self[word] = terms = b"".join([term.to_bytes(TERM_SIZE, "little") for term, cues in records if not cues & STOP])
        return terms

    def terms(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, words_of(text.lower())))


class Wording(NamedTuple):
    headline: str
    opening: str
    vocabulary: Vocabulary


@cache
def vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(language)


def wording(title: str, opening: str) -> Wording:
    headline = plain_headline(title)
    return Wording(headline, opening, vocabulary(detect_language(f"{headline} {opening}")))


def fingerprint(words: Wording) -> Fingerprint:
    return Fingerprint(
        words.vocabulary.terms(words.headline)[: _HEADLINE_TERMS * TERM_SIZE],
        words.vocabulary.terms(words.opening)[: _OPENING_TERMS * TERM_SIZE],
    )


def words_of(text: str) -> list[str]:
    # Without their punctuation there are half as many distinct words to stem. Bytes translate far faster than text.
    encoded = text.replace("’", "'").encode(errors="ignore").replace(b"'s ", b" ").translate(_SIGNS_TO_SPACES)
    return tokens_of(_TYPOGRAPHIC_SIGNS.sub(b" ", encoded).decode())


def unpack(terms: bytes) -> list[int]:
    unpacked: list[int] = np.frombuffer(terms, "<u4").tolist()
    return unpacked


def is_slight_edit(before: Fingerprint, after: Fingerprint) -> bool:
    old, new = (set(unpack(b"".join(each))) for each in (before, after))
    return len(old & new) >= _SLIGHT_EDIT * max(len(old), len(new))
