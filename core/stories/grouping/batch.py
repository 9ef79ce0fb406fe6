"""Placing the oldest waiting articles among those published just before them."""

from collections import Counter, defaultdict
from math import log, log1p, sqrt

from sqlalchemy import Connection, insert, select, update

from core.storage.schema.following import stories
from core.storage.schema.texts import articles, versions
from core.storage.sql import current_version_id
from core.text.language import detect_language
from core.text.terms import content_terms

_BATCH = 500
_CONTEXT = 1000
_TEXTS = select(
    articles.c.id, articles.c.published, articles.c.story_id, articles.c.pinned, versions.c.title, versions.c.text
).join_from(articles, versions, versions.c.id == current_version_id)


def place_batch(db: Connection) -> None:
    waiting = db.execute(_TEXTS.where(~articles.c.grouped).order_by(articles.c.published).limit(_BATCH)).all()
    context = db.execute(_TEXTS.where(articles.c.grouped).order_by(articles.c.published.desc()).limit(_CONTEXT)).all()
    counts = {row.id: _counts(row.title, row.text) for row in (*context, *waiting)}
    frequency = Counter(term for terms in counts.values() for term in terms)
    postings: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    squares: dict[int, float] = defaultdict(float)
    last: dict[int, float] = {}
    for row in (*reversed(context), *waiting):
        weights = {t: (1 + log(n)) * log((len(counts) + 10) / frequency[t]) for t, n in counts[row.id].items()}
        length = sqrt(sum(weight**2 for weight in weights.values()))
        weights = {term: weight / length for term, weight in weights.items() if frequency[term] < 150}
        day = row.published.timestamp() / 86400
        products: dict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            for story, other in postings[term].items():
                products[story] += weight * other
        ranked = sorted(
            ((p / sqrt(squares[s]) - 0.02 * log1p(abs(day - last[s])), s) for s, p in products.items()), reverse=True
        )
        crowd = sum(products[s] / sqrt(squares[s]) for _, s in ranked[1:6]) / 5
        story_id = row.story_id or (ranked[0][1] if ranked and ranked[0][0] - crowd > 0.08 else None)
        if story_id is None:
            new = insert(stories).values(title=row.title, words=row.title, found=True, followed=False)
            story_id = db.execute(new.returning(stories.c.id)).scalar_one()
        db.execute(update(articles).where(articles.c.id == row.id).values(story_id=story_id, grouped=True))
        squares[story_id] += 1 + 2 * products[story_id]
        last[story_id] = day
        for term, weight in weights.items():
            postings[term][story_id] += weight


def _counts(title: str, text: str) -> Counter[int]:
    words = text[:4000].split()
    return Counter(content_terms(" ".join([title] * 3 + words[:80] + words[:400]), detect_language(text)).tolist())
