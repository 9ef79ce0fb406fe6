"""From spans of an article's plain text to the same words in Qt's rendering of its HTML."""

import re
from bisect import bisect_left

from core.text.document import Span

# White space is all that the two may disagree on, apart from Qt's markers for images and table cells.
_INK = re.compile("[^\\s\ufffc\ufdd0\ufdd1]")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Locator:
    """`rendered` may start with a heading."""

    def __init__(self, text: str, rendered: str) -> None:
        self._text, self._ink = text, "".join(_INK.findall(rendered))
        self._in_text, self._in_rendered = _places(_INK, text), _places(_INK, rendered)
        self._astral = _places(_ASTRAL, rendered)

    def locate(self, span: Span) -> Span | None:
        """The span's place in the rendering, in the UTF-16 units that Qt counts."""
        wanted, ink = "".join(_INK.findall(self._text, *span)), self._ink
        # Counting from the end tells repeats of a sentence apart, whatever the heading holds.
        expected = max(len(ink) - len(self._in_text) + bisect_left(self._in_text, span[0]), 0)
        found = {ink.find(wanted, expected), ink.rfind(wanted, 0, expected + len(wanted))} - {-1}
        if not wanted or not found:
            return None
        first = min(found, key=lambda position: abs(position - expected))
        start, end = self._in_rendered[first], self._in_rendered[first + len(wanted) - 1] + 1
        return start + bisect_left(self._astral, start), end + bisect_left(self._astral, end)


def _places(pattern: re.Pattern[str], text: str) -> list[int]:
    return [character.start() for character in pattern.finditer(text)]
