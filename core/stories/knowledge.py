"""What the reader knows of one article, and what its publisher has added since."""

import re
from itertools import compress, pairwise

from core.storage.history import Revision
from core.storage.updates import Quote
from core.storage.values import Headline, Origin
from core.summarizers.fresh.context import without_connective
from core.text.analysis import analyse
from core.text.document import Document, Span
from core.text.polish import polish
from core.text.words import one_line

_TELLING_WORDS = 12
# An abbreviation, a party or a footnote's number: a sentence says the same without it.
_LABEL = re.compile(r" \([A-Z][^\s\d()]{0,20}\)|\[\d{1,3}\]")


def known_of(article: Headline, revisions: list[Revision]) -> list[Document]:
    """The versions that were read, and the sentences that were caught up on. A sentence of several counts once."""
    read = [revision for revision in revisions if revision.read_at]
    documents = [document_of(article, revision) for revision in read[:1]]
    for number, revision in enumerate(read[1:], 1):
        seen = {text for earlier in read[:number] for text in _sentences(earlier)}
        unseen = (span for text, span in _sentences(revision).items() if text not in seen)
        documents.append(document_of(article, revision, tuple(unseen)))
    for revision in revisions:
        if not revision.read_at:
            documents += _quoted(article, revision, revision.quotes)
    return documents


def _quoted(article: Headline, revision: Revision, quotes: list[Quote]) -> list[Document]:
    """Of a sentence that was shown with words left out, only the words that were shown."""
    whole = [quote for quote in quotes if _gist(quote.text) == _gist(revision.text[quote.start : quote.end])]
    documents = [document_of(article, revision, tuple((quote.start, quote.end) for quote in whole))] if whole else []
    return documents + [excerpt(article, quote.text) for quote in quotes if quote not in whole]


def excerpt(article: Headline, text: str) -> Document:
    """Words from the article, which are not a span of any version."""
    return article.document(text, None, ((0, len(text)),))


def added_since_seen(article: Headline, revisions: list[Revision]) -> list[Document]:
    """What edits added after the version read or caught up on. The rest of a fuller text is neither known nor news."""
    seen = [number for number, revision in enumerate(revisions) if revision.read_at or revision.caught_up_at]
    since = revisions[seen[-1] :] if seen else []
    edits = [(before, after) for before, after in pairwise(since) if after.origin is Origin.EDIT]
    if not edits:
        return []
    added = {text for before, after in edits for text in _sentences(after).keys() - _sentences(before).keys()}
    added -= _sentences(since[0]).keys()
    # An edit that added nothing is still handed on, empty, so that catching up settles it.
    spans = tuple(span for text, span in _sentences(revisions[-1]).items() if text in added)
    return [document_of(article, revisions[-1], spans)]


def document_of(article: Headline, revision: Revision, only: tuple[Span, ...] | None = None) -> Document:
    return article.document(revision.text, revision.version, only)


def long_sentences(text: str) -> set[str]:
    """In each form that an update may show. A short one, such as "Six died.", can be news of two stories."""
    analysis = analyse(text)
    spans = compress(analysis.spans(), analysis.word_counts >= _TELLING_WORDS)
    forms = {form for start, end in spans for form in (one_line(text[start:end]), polish(text[start:end]))}
    return forms | set(map(without_connective, forms))


def _gist(sentence: str) -> str:
    return without_connective(_LABEL.sub("", one_line(sentence)))


def _sentences(revision: Revision) -> dict[str, Span]:
    return {one_line(revision.text[start:end]): (start, end) for start, end in analyse(revision.text).spans()}
