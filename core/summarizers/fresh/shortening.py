"""Fitting a sentence that is longer than the limit, around what is new in it."""

import re

from core.text.novelty.english import DOUBTS, NEGATIONS, SAY, SYNONYMS
from core.text.words import count_words, first_words, word_starts

_CLAUSE_END = re.compile(r"(?<=[,;:—–]) |(?<=[，；、])")
_WORD = re.compile(r"\w+(?:[.,'’]\w+)*")
_QUALIFYING = DOUBTS | NEGATIONS | {word for word, meaning in SYNONYMS.items() if meaning == SAY} | {"according"}


def shorten(sentence: str, read_before: str, words: int) -> str:
    """Keep whole clauses: the one with the news, then the opening, then those that attribute or deny."""
    known = set(_WORD.findall(read_before.lower()))
    clauses = [clause for clause in _CLAUSE_END.split(sentence) if clause]
    vocabularies = [set(_WORD.findall(clause.lower())) for clause in clauses]
    news = next((number for number, used in enumerate(vocabularies) if used - known), None)
    if news is None:  # the change is a word that was dropped
        news = _first_altered(clauses, read_before)
    if count_words(clauses[news]) > words:
        return _around_the_news(clauses[news], known, words)

    qualifying = [number for number, used in enumerate(vocabularies) if used & _QUALIFYING]
    kept: list[int] = []
    for number in dict.fromkeys([news, 0, *qualifying]):
        if count_words(clauses[number]) <= words:
            kept.append(number)
            words -= count_words(clauses[number])
    # Then onwards from the news, as far as there is room.
    for number in range(news + 1, len(clauses)):
        if number not in kept:
            words -= count_words(clauses[number])
            if words < 0:
                break
            kept.append(number)
    return " ".join(clauses[number] for number in sorted(kept)).rstrip(",;:—–，；、 ")


def _first_altered(clauses: list[str], read_before: str) -> int:
    return next((number for number, clause in enumerate(clauses) if clause not in read_before), 0)


def _around_the_news(clause: str, known: set[str], words: int) -> str:
    """The opening words if the news is among them, or else a window that has it past the middle."""
    news = next((found.start() for found in _WORD.finditer(clause) if found[0].lower() not in known), 0)
    starts = word_starts(clause[: news + 1])
    skipped = 0 if len(starts) <= max(words - 3, 1) else len(starts) - max(2 * words // 3, 1)
    return first_words(clause[starts[skipped] :], words)
