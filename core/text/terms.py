"""Words to terms: fold case, stem, and mark stop words and other cues.

A term is the 32-bit checksum of its stem, so texts analysed at different times share one vocabulary
without a table that grows for ever.
"""

import re
import threading
from functools import cache
from struct import Struct
from typing import Any
from zlib import crc32

import numpy as np
import Stemmer
from numpy.typing import NDArray

from core.text.cues import STOP, sign_cues, word_cues
from core.text.language import Language
from core.text.words import LETTER, UNSPACED, has_unspaced_script

Terms = NDArray[np.uint32]
Checksums = NDArray[np.unsignedinteger[Any]]
RECORD = Struct("<II")
"""A word: its term, then its cues."""

_REMEMBERED_TOKENS = 100_000
_WORTH_A_FILTER = 500
_WORD = re.compile(rf"\d+(?:[.,]\d+)+|[{LETTER}{UNSPACED}]+(?:'t\b)?")
_SCRIPT_RUN = re.compile(rf"([{UNSPACED}]+)|[^{UNSPACED}]+")


class Lexicon(dict[str, bytes]):
    """Maps a token, as `str.split` gives it, to the records of its words. Most tokens repeat: one look-up each."""

    def __init__(self, language: Language) -> None:
        self._stop_words = language.stop_words
        self._stem_word = Stemmer.Stemmer(language.stemmer, 0).stemWord if language.stemmer else str
        self._stemmer_lock = threading.Lock()  # a stemmer keeps state between calls

    def __missing__(self, token: str) -> bytes:
        if len(self) >= _REMEMBERED_TOKENS:
            self.clear()
        if token.isalpha():
            packed = self._record(token, 0)
        else:
            cues = sign_cues(token)
            packed = b"".join([self._record(word, cues) for word in _WORD.findall(token.replace("’", "'"))])
        self[token] = packed
        return packed

    def stem(self, word: str) -> str:
        with self._stemmer_lock:
            stem: str = self._stem_word(word)
        return stem

    def pack(self, tokens: list[str]) -> bytes:
        return b"".join(map(self.__getitem__, tokens))

    def _record(self, word: str, cues: int) -> bytes:
        lower = word.lower()
        cues |= word_cues(lower) | (lower in self._stop_words) * STOP
        return RECORD.pack(crc32(self.stem(lower).encode()), cues)


@cache
def lexicon(language: Language) -> Lexicon:
    return Lexicon(language)


def unpack(packed: bytes) -> tuple[Terms, Terms]:
    """The terms, and their cues."""
    records = np.frombuffer(packed, dtype="<u4")
    return records[::2], records[1::2]


def content_terms(text: str, language: Language) -> Terms:
    terms, cues = unpack(lexicon(language).pack(tokens_of(text)))
    content: Terms = terms[cues & STOP == 0]
    return content


def may_be_among(values: Checksums, others: Checksums) -> NDArray[np.bool_]:
    """Never wrongly False, and wrongly True for about one value in thirty. Far faster than a search."""
    mask = (1 << (32 * len(others)).bit_length()) - 1 & 0xFFFFFFF
    present = np.zeros(mask + 1, dtype=bool)
    present[(others & mask).astype(np.intp)] = True
    found: NDArray[np.bool_] = present[(values & mask).astype(np.intp)]
    return found


def is_among(values: Checksums, ordered: Checksums) -> NDArray[np.bool_]:
    """`np.isin` for a set that is already sorted."""
    found = may_be_among(values, ordered) if len(values) > _WORTH_A_FILTER else np.full(len(values), len(ordered) > 0)
    suspects = values[found]
    found[found] = ordered.take(ordered.searchsorted(suspects), mode="clip") == suspects
    return found


def tokens_of(text: str) -> list[str]:
    """Split at white space. Scripts without spaces give overlapping pairs of characters."""
    if not has_unspaced_script(text):
        return text.split()
    tokens: list[str] = []
    for run in _SCRIPT_RUN.finditer(text):
        letters = run[1]
        if letters:
            tokens += [letters[i : i + 2] for i in range(max(len(letters) - 1, 1))]
        elif tokens and not run[0].strip("。，、？！」” "):
            tokens[-1] += run[0].strip()
        else:
            tokens += run[0].split()
    return tokens
