"""Finding stories: each article joins one or starts one."""

from threading import Event

from sqlalchemy import Connection, insert, select, update

from core.storage.library import Library
from core.storage.schema.following import stories
from core.storage.schema.texts import articles, versions
from core.storage.sql import current_version_id


def group_new(library: Library, stop: Event | None = None) -> None:
    """Place every article that is new or has a new version. For now each starts a story of its own."""
    library.write(_place)


def _place(db: Connection) -> None:
    waiting = select(articles.c.id, versions.c.title).join_from(articles, versions, versions.c.id == current_version_id)
    for article_id, title in db.execute(waiting.where(articles.c.story_id.is_(None))).all():
        story = insert(stories).values(title=title, words=title, found=True, followed=False).returning(stories.c.id)
        db.execute(update(articles).where(articles.c.id == article_id).values(story_id=db.scalar(story), grouped=True))
