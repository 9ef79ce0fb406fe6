"""The user's corrections to stories. Each can be undone."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from app.phrases import counted
from app.window.dialogs.picker import StoryPicker
from app.window.dialogs.prompt import Prompt
from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from core.storage import corrections
from core.storage.corrections import Correction
from core.storage.values import Headline, Scope, Story

T = TypeVar("T")


class Correcting:
    def __init__(self, window: QWidget, session: Session, network: Network, sidebar: Sidebar) -> None:
        self._window, self._session, self._network, self._sidebar = window, session, network, sidebar

    def toggle_following(self, story: Story) -> None:
        self._session.correct(lambda db: corrections.follow(db, story.id, not story.followed))

    def toggle_muting(self, story: Story) -> None:
        self._session.correct(lambda db: corrections.mute(db, story.id, not story.muted))

    def rename(self, story: Story) -> None:
        def answered(title: str) -> None:
            self._session.correct(
                lambda db: corrections.rename(db, story.id, title), lambda _: prompt.accept(), prompt.fail
            )

        advice = "Leave it empty to go back to the original name."
        prompt = Prompt(self._window, "Rename the story", advice, "Rename", answered, story.title)
        prompt.open()

    def merge(self, story: Story) -> None:
        advice = f"“{story.title}” becomes a part of the one that you choose."
        picker = StoryPicker(self._window, self._session, "Merge", advice, lambda s: s.found and s.id != story.id)
        picker.accepted.connect(lambda: self._regroup(corrections.merge, story.id, picker.story.id))
        picker.open()

    def move(self, articles: Sequence[Headline]) -> None:
        advice = f"Choose where {counted(len(articles), 'article')} should go. A topic adds to an article's own story."
        homes, ids = {article.story for article in articles}, [article.id for article in articles]
        picker = StoryPicker(self._window, self._session, "Move", advice, lambda story: homes != {story.id})
        picker.accepted.connect(lambda: self._regroup(corrections.move, ids, picker.story.id))
        picker.open()

    def remove(self, articles: Sequence[Headline], story: Story) -> None:
        self._regroup(corrections.remove, [article.id for article in articles], story.id)

    def make(self, articles: Sequence[Headline]) -> None:
        def made(correction: Correction) -> None:
            prompt.accept()
            self._sidebar.go_to(Scope(story=correction.story))
            self._network.group()

        def answered(title: str) -> None:
            ids = [article.id for article in articles]
            self._session.correct(lambda db: corrections.make(db, ids, title), made, prompt.fail)

        advice = f"You will follow it. It starts with {counted(len(articles), 'article')}, and later ones can join."
        prompt = Prompt(self._window, "Make a story", advice, "Make", answered, articles[-1].title)
        prompt.open()

    def _regroup(self, change: Callable[[Connection, T, int], Correction], subject: T, story_id: int) -> None:
        """Grouping then looks again at the stories' titles and words."""
        self._session.correct(lambda db: change(db, subject, story_id), lambda _: self._network.group())
