"""PDF files that have a text layer."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from core.errors import InputError
from core.saved.values import SavedArticle, saved_article
from core.text.sentences import unwrap

MOST_PAGES = 2000

_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"(?:(?:.{0,60}[,|–-] )?page |https?://\S+ )?\d+(?: ?(?:/|of) ?\d+)?", re.IGNORECASE)
_MARGIN_LINES = 2
# PDFium joins a word that was hyphenated at the end of a line, and leaves this where the hyphen was.
_LINE_END_HYPHEN = re.compile("\\b(\\w*)[\x02\ufffe](\\w*)")


def read_pdf(data: bytes, file: Path) -> Iterator[SavedArticle]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > MOST_PAGES:
                raise InputError(f"The PDF has more than {MOST_PAGES:,} pages.")
            pages = [page.get_textpage().get_text_range().splitlines() for page in pdf]
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        cause = "The PDF is encrypted. Save a copy without its password." if locked else "It is not a readable PDF."
        raise InputError(cause) from error
    text = _rejoin_words("\n".join(line.strip() for line in _without_margins(pages)))
    if not text.strip():
        raise InputError("The PDF has no text; it is probably a scan. Run it through OCR first.")
    yield saved_article(str(file), re.sub(r"\n+", "\n\n", unwrap(text)), file.name)


def _without_margins(pages: list[list[str]]) -> Iterator[str]:
    """Drop page numbers and running heads, which would land in the middle of a sentence."""

    def shape(line: str) -> str:
        return _NUMBER.sub("0", line.strip())

    seen = Counter(each for lines in pages for each in set(map(shape, lines[:_MARGIN_LINES] + lines[-_MARGIN_LINES:])))
    for lines in pages:
        for number, line in enumerate(lines):
            in_margin = not _MARGIN_LINES <= number < len(lines) - _MARGIN_LINES
            # A line that ends like a sentence is kept: a figure in it may differ from page to page.
            running = seen[shape(line)] > max(len(pages) // 2, 1) and not line.rstrip().endswith(".")
            if not (in_margin and (running or _PAGE_NUMBER.fullmatch(line.strip()))):
                yield line


def _rejoin_words(text: str) -> str:
    """The hyphen stays where the document also spells the word with one, or a capital or digit follows it."""
    hyphenated = set(re.findall(r"\b\w+-\w+", text))

    def join(word: re.Match[str]) -> str:
        with_hyphen = f"{word[1]}-{word[2]}"
        return word[1] + word[2] if word[2].islower() and with_hyphen not in hyphenated else with_hyphen

    return _LINE_END_HYPHEN.sub(join, text)
