"""A sentence as the sequence of things that it asserts, with differences of mere form taken out."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from core.text.language import ENGLISH, Language
from core.text.novelty import english
from core.text.table import SentenceTable
from core.text.terms import lexicon
from core.text.words import LETTER, UNSPACED, one_line

_TOKEN = re.compile(
    rf"(?:(?<![\w)%-])[-−+])?\d+(?:[.,:]\d+)*(?:st|nd|rd|th)?|[a-zA-Z]+\b|[{UNSPACED}]|(?:(?![{UNSPACED}])[{LETTER}])+"
    r"""|--|(?<= )-(?= )|[^\s.!'"“”‘«»„「」。！…\[\]-]"""
)
_CLAUSE_BREAKS = frozenset(",;:()—–，、；：（）") | {"-", "--"}
_SPELLING = re.compile("|".join(map(re.escape, english.SPELLINGS)))
_MONEY_IN_MILLIONS = re.compile(r"([$£€]\d[\d.]*) ?m\b")
_CURRENCY_FIRST = re.compile(r"([$£€])(\d[\d.,]*\d|\d)( ?(?:million|billion|trillion|bn)\b)?")
_PLAIN_NUMBER = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,6}(?:\.[0-9]{1,6})?|[0-9]{1,18}(?:\.[0-9]{1,6})?")
_YEAR = re.compile(r"(?:19|20)\d\d")
_STARTS_SPEECH = re.compile(r"""(?:["“‘:.!?]| ') ?$""")


class Kind(Enum):
    WORD = auto()
    NAME = auto()
    FIGURE = auto()
    DATE = auto()
    PRONOUN = auto()
    NEGATION = auto()
    QUALIFIER = auto()
    DOUBT = auto()


@dataclass(slots=True)
class Part:
    """`key` is what must match. The rest is its grammatical setting, which must not conflict."""

    key: str
    kind: Kind
    clause: int
    preposition: str = ""
    copula: str = ""
    passive: bool = False
    spelling: str = ""


Claim = tuple[Part, ...]


def claim_at(table: SentenceTable, row: int) -> Claim:
    return claim_of(one_line(table.text(row)), table.language(row))


@lru_cache(maxsize=20_000)
def claim_of(sentence: str, language: Language) -> Claim:
    return _english(sentence) if language is ENGLISH else _any_language(sentence)


def _any_language(sentence: str) -> Claim:
    """With no word lists, any word might be a negation or a hedge, so none may be left out."""
    parts, clause = [], 0
    for token in _TOKEN.findall(sentence):
        if token in _CLAUSE_BREAKS:
            clause += 1
        else:
            parts.append(Part(token.lower(), Kind.FIGURE if token[-1].isdigit() else Kind.DOUBT, clause))
    return tuple(parts)


def _english(sentence: str) -> Claim:
    sentence = _SPELLING.sub(lambda found: english.SPELLINGS[found[0]], sentence.replace("’", "'"))
    sentence = _CURRENCY_FIRST.sub(r"\2\3 \1", _MONEY_IN_MILLIONS.sub(r"\1 million", sentence))
    parts: list[Part] = []
    clause, preposition, copula, after_be = 0, "", "", False
    for found in _TOKEN.finditer(sentence):
        token, word = found[0], found[0].lower()
        is_name = token[0].isupper() and _is_name(token, found.start(), sentence)
        plain = "" if is_name and word not in ("mr", "mrs", "ms", "dr", "the") else word
        if token in _CLAUSE_BREAKS or plain in english.JOINING:
            clause, preposition, copula, after_be = clause + 1, "", "", False
        elif plain in english.PREPOSITIONS:
            preposition = english.PREPOSITIONS[word]
        elif plain in english.COPULAS:
            copula, after_be = english.COPULAS[word], True
        elif plain in english.EMPTY or token == "'":
            after_be = after_be or word in ("be", "been", "being")
        else:
            part = Part(*_meaning(token, is_name), clause, preposition, spelling=word if token[0].isupper() else "")
            if part.kind is not Kind.NEGATION:
                _inflect(part, word, copula, after_be)
                preposition, copula, after_be = "", "", False
            if not (parts and parts[-1].clause == clause and _absorb(parts[-1], part, word)):
                parts.append(part)
    for part, following in pairwise(parts):
        if part.kind is Kind.NEGATION:
            part.key += f" {following.key}"  # so that it can't move to another verb unnoticed
    return tuple(parts)


def _is_name(capitalised: str, start: int, sentence: str) -> bool:
    """Otherwise it has its capital from opening the sentence or a quotation."""
    if capitalised.isupper() and capitalised != "A":
        return capitalised != "I"
    return start > 0 and not _STARTS_SPEECH.search(sentence, max(start - 3, 0), start)


@lru_cache(maxsize=50_000)
def _meaning(token: str, is_name: bool) -> tuple[str, Kind]:
    word = token.lower()
    if word in english.DAYS or _YEAR.fullmatch(word):
        return word, Kind.DATE
    if is_name:
        return (english.MONTHS[word], Kind.DATE) if word in english.MONTHS else (lexicon(ENGLISH).stem(word), Kind.NAME)
    if _PLAIN_NUMBER.fullmatch(word):
        return _figure(Decimal(word.replace(",", ""))), Kind.FIGURE
    if word in english.UNITS or word in english.SCALES:
        return str(english.UNITS.get(word, english.SCALES.get(word))), Kind.FIGURE
    if word in english.ORDINALS or word[0].isdigit() or word[-1].isdigit():
        return english.ORDINALS.get(word, word), Kind.FIGURE
    if word in english.PRONOUNS:
        return english.PRONOUNS[word], Kind.PRONOUN
    if word in english.NEGATIONS:
        return "not" if word == "no" else word, Kind.NEGATION
    kind = Kind.DOUBT if word in english.DOUBTS else Kind.QUALIFIER if word in english.QUALIFIERS else Kind.WORD
    return english.SYNONYMS.get(word) or lexicon(ENGLISH).stem(word), kind


def _inflect(part: Part, word: str, copula: str, after_be: bool) -> None:
    part.passive = after_be and part.kind is Kind.WORD and word.endswith(("ed", "en", "t")) and word != "dead"
    if part.passive and part.key == english.KILL:
        part.key, part.passive = english.DIE, False
    elif not part.passive and part.key != english.DIE and not word.endswith("ing"):
        part.copula = copula


def _absorb(before: Part, part: Part, word: str) -> bool:
    """Join "thirty one", "2.5 million" and "3 May" into one part."""
    if part.preposition:
        return False
    if before.kind is part.kind is Kind.FIGURE and _PLAIN_NUMBER.fullmatch(before.key) and word.isalpha():
        value = Decimal(before.key)
        if word in english.SCALES:
            before.key = _figure(value * english.SCALES[word])
            return True
        if 0 < english.UNITS.get(word, 0) < 10 and value >= 20 and value % 10 == 0:
            before.key = _figure(value + english.UNITS[word])
            return True
    for month, day in ((before, part), (part, before)):
        if month.kind is Kind.DATE and month.key in english.MONTHS and day.kind is Kind.FIGURE:
            before.key, before.kind, before.spelling = f"{month.key} {day.key.rstrip('stndrh')}", Kind.DATE, ""
            return True
    return False


def _figure(value: Decimal) -> str:
    return f"{value.normalize():f}"
