"""Where the sentences of a text begin and end, counted in code points."""

import re
from itertools import pairwise

import sentencex

from core.text.document import Span

# sentencex takes quadratic time on some very long paragraphs, so it is given a window at a time.
_WINDOW = 8000
_WRAP_WIDTHS = range(30, 201)
# sentencex would end a sentence inside "3 p.m. EDT", "D-N.Y.", "then-Gov. Ruiz" and "Ms. Ruiz".
_NOT_AN_END = re.compile(
    r"\.(?:(?<=\.m\.)(?= (?:[A-Z]{1,3}T\b|[A-Z][a-z]+day\b|Eastern|Pacific|\())"
    r"|(?<=-[A-Z]\.)(?=[A-Z])|(?<=\bM[sx]\.)|(?<=\bAmb\.)|(?<=-(?:Gov|Sen|Rep|Gen)\.)|(?<=\b(?:Atty|Cllr)\.))"
)
_SOFT_BREAK = "\x00"
_BREAK_IN_A_WORD = re.compile(r"\x00(?:(?<=\w-\x00)|(?<=\w--\x00)|(?<=\w\x00)(?=--\w))(?=[\w-])")
_LIST_ITEM = re.compile(r"[-*•] |\d{1,2}[.)] ")


def sentence_spans(text: str, language_code: str) -> list[Span]:
    """The span of each sentence, without the white space around it. No sentence crosses a paragraph break."""
    spans = []
    position = 0
    for paragraph in unwrap(text).split("\n"):
        if paragraph:
            start = position
            for piece in _pieces(paragraph, language_code):
                if sentence := piece.rstrip():
                    end = start + len(sentence)
                    spans.append((end - len(sentence.lstrip()), end))
                start += len(piece)
        position += len(paragraph) + 1
    return spans


def reflow(text: str) -> str:
    """The text as it was before it was hard-wrapped. Unlike `unwrap`, this moves offsets."""
    marked = _BREAK_IN_A_WORD.sub("", unwrap(text, _SOFT_BREAK))
    return " ".join(line.strip(" \t") for line in marked.split(_SOFT_BREAK)) if _SOFT_BREAK in marked else marked


def unwrap(text: str, replacement: str = " ") -> str:
    """Replace each line break that only wraps a paragraph. Offsets stay as they are."""
    if "\n" not in text or text.count("\n") == 2 * text.count("\n\n"):
        return text
    lines = text.split("\n")
    lengths = sorted(len(line) for line in lines if line.strip())
    # Not the longest line: that is often an address or a heading that was never wrapped.
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    joined = (line + (replacement if _wraps(line, following, width) else "\n") for line, following in pairwise(lines))
    return "".join(joined) + lines[-1]


def _wraps(line: str, following: str, width: int) -> bool:
    line, following = line.rstrip(), following.lstrip()
    if not line or not following:
        return False
    # A dash can also land at the start of a line in the middle of a sentence.
    if _LIST_ITEM.match(following) and (line.endswith((".", ":")) or _LIST_ITEM.match(line.lstrip())):
        return False
    if following[0].islower():
        return True
    next_word = following.split(maxsplit=1)[0]
    return width in _WRAP_WIDTHS and len(line) + 1 + len(next_word) > 0.8 * width


def _pieces(paragraph: str, language_code: str) -> list[str]:
    """Sentences with their white space, whose lengths add up to the paragraph's."""
    paragraph = _NOT_AN_END.sub("_", paragraph)
    pieces: list[str] = []
    start = 0
    while len(paragraph) - start > _WINDOW:
        window = paragraph[start : start + _WINDOW]
        complete = sentencex.segment(language_code, window)[:-1] or [window[: window.rfind(" ") + 1] or window]
        pieces += complete
        start += sum(map(len, complete))
    return [*pieces, *sentencex.segment(language_code, paragraph[start:])]
