"""Word-for-word repeats, whatever the typography, and wherever each copy happened to be split into sentences."""

import re
from collections.abc import Iterable
from functools import cached_property

from core.text.table import SentenceTable
from core.text.words import one_line

_QUOTES = re.compile("[\"“”„'‘’«»]")
_BOUNDARIES = frozenset(".!?:)]|-。")
_ENDINGS = frozenset(".!?。")
_MOST_PLACES = 20
# "He said" adds nothing to a quotation that has been read.
_SAYS = r"(?:said|says|added)"
_QUOTED_BY_A_PRONOUN = re.compile(rf'(?:He|She) {_SAYS}[:,] [“"]([^“”"]+)[”"]|[“"]([^“”"]+),[”"] (?:he|she) {_SAYS}\.')


class Verbatim:
    def __init__(self, read: SentenceTable) -> None:
        self._read = read
        self._articles: dict[int, tuple[str, set[str]]] = {}

    def has_sentence(self, text: str) -> bool:
        return text in self._sentences

    def has_passage(self, text: str, near_rows: Iterable[int]) -> bool:
        """Whether the articles of these rows have the text, from one sentence boundary to another.

        The boundaries matter: "Ruiz resigned." is also a part of "Police denied that Ruiz resigned."
        """
        quoted = _QUOTED_BY_A_PRONOUN.fullmatch(text)
        wanted = _folded((quoted[1] or f"{quoted[2]}.") if quoted else text)
        for number in {int(self._read.document_numbers[row]) for row in near_rows}:
            article, sentences = self._article(number)
            if wanted in sentences or (wanted and _stands_in(wanted, article, sentences)):
                return True
        return False

    @cached_property
    def _sentences(self) -> set[str]:
        return set(self._read.texts())

    def _article(self, number: int) -> tuple[str, set[str]]:
        if number not in self._articles:
            rows = range(*self._read.document_numbers.searchsorted([number, number + 1]))
            document, sentences = self._read.documents[number], [_folded(self._read.text(row)) for row in rows]
            text = _folded(document.text) if document.only is None else " ".join(sentences)
            self._articles[number] = text, set(sentences)
        return self._articles[number]


def _stands_in(wanted: str, article: str, sentences: set[str]) -> bool:
    start = -1
    for _ in range(_MOST_PLACES):
        start = article.find(wanted, start + 1)
        if start < 0:
            break
        end = start + len(wanted)
        after_boundary = article[start - 1 : start] in (" ", "") and article[max(start - 2, 0)] in _BOUNDARIES
        opens = start == 0 or after_boundary or any(article.startswith(each, start) for each in sentences)
        closes = (wanted[-1] in _ENDINGS and not article[end : end + 1].isdigit()) or any(
            article.endswith(each, 0, end) for each in sentences
        )
        if opens and closes:
            return True
    return False


def _folded(text: str) -> str:
    return one_line(_QUOTES.sub("", text)).replace("–", "-").replace("—", "-").replace("per cent", "percent")
