"""Copies of one wire story. A copy says nothing that its original doesn't, so folding it away hides no fact."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from sqlalchemy import Connection

from core.storage import versions
from core.storage.values import Headline
from core.text.document import Document

_PASSAGE = re.compile(r"[^.!?。\n]{25,}")
_LEAST_SHARED = 0.6


def find_copies(db: Connection, listed: Iterable[Headline]) -> dict[int, int]:
    """From each copy's id to that of the fullest article of its story that has all of it."""
    by_story = defaultdict(list)
    for article in listed:
        by_story[article.story].append(article)
    groups = [held for story, held in by_story.items() if story and len(held) > 1]
    texts = versions.texts(db, (article.version for held in groups for article in held))
    originals = {}
    for held in groups:
        holders: dict[str, list[Headline]] = defaultdict(list)
        for article in sorted(held, key=lambda each: (-len(texts[each.version]), each.published, each.id)):
            text = texts[article.version]
            passages = {passage.strip() for passage in _PASSAGE.findall(text)}
            shared = Counter(holder for passage in passages for holder in holders[passage])
            likely = (holder for holder, count in shared.most_common(3) if count >= _LEAST_SHARED * len(passages))
            if original := next((each for each in likely if _adds_nothing(text, texts[each.version])), None):
                originals[article.id] = original.id
            else:
                for passage in passages:
                    holders[passage].append(article)
    return originals


@lru_cache(maxsize=256)
def _adds_nothing(text: str, original: str) -> bool:
    if text == original:
        return True
    # Most lists have no copies, and need not wait for numpy.
    from core.text.novelty.knowledge import Novelty
    from core.text.table import tabulate

    return not Novelty(tabulate([Document(0, original)]), tabulate([Document(1, text)])).has_news()
