"""From a span of an article's plain text to the same words in Qt's rendering of its HTML."""

import re

from core.text.document import Span

# White space is all that the two may disagree on, apart from Qt's markers for images and table cells.
_INK = re.compile("[^\\s\ufffc\ufdd0\ufdd1]")


def locate(text: str, span: Span, rendered: str) -> Span | None:
    """The span's place in `rendered`, in the UTF-16 units that Qt counts. `rendered` may start with a heading."""
    wanted = _ink(text[span[0] : span[1]])
    places = [character.start() for character in _INK.finditer(rendered)]
    haystack = _ink(rendered)
    # Counting from the end tells repeats of a sentence apart, whatever the heading holds.
    expected = max(len(haystack) - len(_ink(text[span[0] :])), 0)
    found = {haystack.find(wanted, expected), haystack.rfind(wanted, 0, expected + len(wanted))} - {-1}
    if not wanted or not found:
        return None
    first = min(found, key=lambda position: abs(position - expected))
    return _utf16_length(rendered[: places[first]]), _utf16_length(rendered[: places[first + len(wanted) - 1] + 1])


def _ink(text: str) -> str:
    return "".join(_INK.findall(text))


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
