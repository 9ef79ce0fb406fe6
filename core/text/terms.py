"""Words to terms: fold case, drop stop words, stem.

A term is the 32-bit checksum of its stem, so texts analysed at different times share one vocabulary
without a table that grows for ever.
"""

import re
import threading
from functools import cache
from zlib import crc32

import numpy as np
import Stemmer
from numpy.typing import NDArray

from core.text.language import Language
from core.text.words import LETTER, UNSPACED, has_unspaced_script

Terms = NDArray[np.uint32]
TERM_BYTES = 4

_REMEMBERED_TOKENS = 100_000
_WORD = re.compile(rf"\d+(?:[.,]\d+)+|[{LETTER}]+(?:'t\b)?")
_SCRIPT_RUN = re.compile(rf"([{UNSPACED}]+)|[^{UNSPACED}]+")


class Lexicon(dict[str, bytes]):
    """Maps a token, as `str.split` gives it, to its packed terms. Most tokens repeat, so most are one look-up."""

    def __init__(self, language: Language) -> None:
        self._stop_words = language.stop_words
        self._stemmer = Stemmer.Stemmer(language.stemmer, 0) if language.stemmer else None
        self._stemmer_lock = threading.Lock()  # a stemmer keeps state between calls

    def __missing__(self, token: str) -> bytes:
        if len(self) >= _REMEMBERED_TOKENS:
            self.clear()
        terms = bytearray()
        for word in _words(token.lower()):
            if word not in self._stop_words:
                terms += crc32(self.stem(word).encode()).to_bytes(TERM_BYTES, "little")
        packed = self[token] = bytes(terms)
        return packed

    def stem(self, word: str) -> str:
        if self._stemmer is None:
            return word
        with self._stemmer_lock:
            return str(self._stemmer.stemWord(word))

    def pack(self, tokens: list[str]) -> bytes:
        return b"".join(map(self.__getitem__, tokens))


@cache
def lexicon(language: Language) -> Lexicon:
    return Lexicon(language)


def unpack(packed: bytes) -> Terms:
    return np.frombuffer(packed, dtype="<u4")


def terms_of(text: str, language: Language) -> Terms:
    return unpack(lexicon(language).pack(tokens_of(text)))


def tokens_of(text: str) -> list[str]:
    """Split at white space. Scripts without spaces give overlapping pairs of characters."""
    if not has_unspaced_script(text):
        return text.split()
    tokens: list[str] = []
    for run in _SCRIPT_RUN.finditer(text):
        letters = run[1]
        tokens += [letters[i : i + 2] for i in range(max(len(letters) - 1, 1))] if letters else run[0].split()
    return tokens


def _words(token: str) -> list[str]:
    if token.isalpha() or has_unspaced_script(token):
        return [token]
    return _WORD.findall(token.replace("’", "'"))
