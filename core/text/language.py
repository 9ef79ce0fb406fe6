"""Which language a text is in, as far as there are stop words or a stemmer for it."""

import re
from dataclasses import dataclass

from bm25s import stopwords

_SAMPLE_LENGTH = 600
_PLAINLY_ENGLISH = 3
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    stemmer: str | None
    stop_words: frozenset[str] = frozenset()


# Porter's original stemmer, as in the papers. "Won" is listed as a part of "won't", but in news it is a verb.
ENGLISH = Language("en", "porter", frozenset(stopwords.STOPWORDS_EN_PLUS) - {"won"})

_LATIN = (
    ENGLISH,
    Language("es", "spanish", frozenset(stopwords.STOPWORDS_SPANISH)),
    Language("fr", "french", frozenset(stopwords.STOPWORDS_FRENCH)),
    Language("de", "german", frozenset(stopwords.STOPWORDS_GERMAN)),
    Language("pt", "portuguese", frozenset(stopwords.STOPWORDS_PORTUGUESE)),
    Language("it", "italian", frozenset(stopwords.STOPWORDS_ITALIAN)),
    Language("nl", "dutch", frozenset(stopwords.STOPWORDS_DUTCH)),
    Language("sv", "swedish", frozenset(stopwords.STOPWORDS_SWEDISH)),
    Language("da", "danish", frozenset(stopwords.STOPWORDS_DANISH)),
    Language("no", "norwegian", frozenset(stopwords.STOPWORDS_NORWEGIAN)),
    Language("tr", "turkish", frozenset(stopwords.STOPWORDS_TURKISH)),
)

# A script, the share of the sample that it must fill, and its language. Japanese also uses Chinese characters.
_SCRIPTS = (
    (re.compile("[\u3040-\u30ff]"), 0.1, Language("ja", None)),
    (re.compile("[\u4e00-\u9fff]"), 0.2, Language("zh", None, frozenset(stopwords.STOPWORDS_CHINESE))),
    (re.compile("[\uac00-\ud7af]"), 0.2, Language("ko", None, frozenset(stopwords.STOPWORDS_KOREAN))),
    (re.compile("[\u0400-\u04ff]"), 0.3, Language("ru", "russian", frozenset(stopwords.STOPWORDS_RUSSIAN))),
    (re.compile("[\u0370-\u03ff]"), 0.3, Language("el", "greek")),
    (re.compile("[\u0600-\u06ff]"), 0.3, Language("ar", "arabic")),
    (re.compile("[\u0900-\u097f]"), 0.3, Language("hi", "hindi")),
)
_BEYOND_LATIN = re.compile("[\u0370-\u1dff\u3040-\ud7af]")


def detect_language(text: str) -> Language:
    """Judge by script, then by stop words. English wins when the evidence is thin."""
    sample = text[:_SAMPLE_LENGTH].lower()
    if sample.count(" the ") >= _PLAINLY_ENGLISH:
        return ENGLISH
    if _BEYOND_LATIN.search(sample):
        for script, share, language in _SCRIPTS:
            if len(script.findall(sample)) >= share * len(sample):
                return language
    words = set(_WORD.findall(sample))
    return max(_LATIN, key=lambda language: len(words & language.stop_words) + (language is ENGLISH))
