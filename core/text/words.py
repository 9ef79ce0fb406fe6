"""What counts as a word, also in scripts that are written without spaces."""

import re
from itertools import islice

CJK = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
_THAI_LAO_BURMESE_KHMER = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = CJK + _THAI_LAO_BURMESE_KHMER
# `\w` leaves out combining marks, which would break up Hebrew, Arabic and Indic words.
LETTER = r"\w" + "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"

_HEADLINE_WORDS = 12
_LONGEST_HEADING = 400
_FIRST_BYTES = b"\xe0\xe1\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xef"
_ANY_UNSPACED = re.compile(f"[{UNSPACED}]")
# Average word lengths stand in for a dictionary.
_WORD = re.compile(rf"[{CJK}]{{1,2}}[^\w\s]*|[{_THAI_LAO_BURMESE_KHMER}]{{1,5}}|[^\s{UNSPACED}]+")


def has_unspaced_script(text: str) -> bool:
    # Encoding is several times faster than a search, and these scripts begin with one of a few bytes.
    if text.isascii():
        return False
    encoded = text.encode(errors="ignore")
    return any(byte in encoded for byte in _FIRST_BYTES) and _ANY_UNSPACED.search(text) is not None


def count_words(text: str) -> int:
    return len(_WORD.findall(text) if has_unspaced_script(text) else text.split())


def first_words(text: str, count: int) -> str:
    return text[: max((word.end() for word in islice(_WORD.finditer(text), count)), default=0)]


def word_starts(text: str) -> list[int]:
    return [word.start() for word in _WORD.finditer(text)]


def headline_from(text: str) -> str:
    """A title for a text that has none: its heading, or else its first words."""
    opening = text.lstrip()[:_LONGEST_HEADING]
    heading, gap, _ = opening.partition("\n\n")
    is_heading = gap and count_words(heading) <= 2 * _HEADLINE_WORDS
    return one_line(heading if is_heading else first_words(opening, _HEADLINE_WORDS))


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def one_line(text: str) -> str:
    return " ".join(text.split())
