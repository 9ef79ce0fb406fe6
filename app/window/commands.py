"""What the keys do, where that depends on whether the Briefing or a list is showing."""

from typing import TYPE_CHECKING

from core.storage import marks
from core.storage.values import Scope, Story

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


class Commands:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    @property
    def _in_briefing(self) -> bool:
        return self._window.briefing.isVisible()

    @property
    def _story(self) -> Story | None:
        """That of the chosen card, or the one that is open."""
        card, place = self._window.briefing.current, self._window.sidebar.place
        return card.card.story if card and self._in_briefing else place.story if place else None

    def undo(self) -> None:
        self._window.article.leave_unmarked()
        self._window.session.undo()

    def step(self, direction: int) -> None:
        (self._window.briefing if self._in_briefing else self._window.story.list).step(direction)

    def next_unread(self) -> None:
        if self._in_briefing:
            self.step(1)
        elif not self._window.story.list.step(1, unread_only=True):
            self._window.sidebar.go_to_next_unread()

    def read_on(self) -> None:
        """Scroll the article by a page or, at its end, go to the next unread one."""
        window = self._window
        if window.article.version and window.article.view.page_down():
            return
        if self._in_briefing:
            window.briefing.page_down()
        else:
            self.next_unread()

    def catch_up(self) -> None:
        (self._window.briefing if self._in_briefing else self._window.story.card).catch_up()

    def catch_up_on_seen(self) -> None:
        if self._in_briefing:
            self._window.briefing.catch_up_on_seen()

    def skip_all(self) -> None:
        window = self._window
        if window.sidebar.place:
            scope = window.sidebar.place.scope or Scope(unread=True)
            window.article.leave_unmarked()
            window.session.mark(lambda db: marks.skip_all(db, scope), "Skipped {}", announce=True)

    def open_story(self) -> None:
        """That of the chosen card, or of the open article."""
        card, version = self._window.briefing.current if self._in_briefing else None, self._window.article.version
        if story_id := card.card.story.id if card else version and version.article.story:
            self._window.sidebar.go_to(Scope(story=story_id))

    def toggle_following(self) -> None:
        window, place = self._window, self._window.sidebar.place
        if place and place.search:
            window.subscriptions.follow_search(place.search)
        elif story := self._story:
            window.correcting.toggle_following(story)

    def rename(self) -> None:
        window, place = self._window, self._window.sidebar.place
        if story := self._story:
            window.correcting.rename(story)
        elif place and place.feed:
            window.subscriptions.rename(place.feed)
        elif place and place.folder:
            window.subscriptions.rename_folder(place.folder)

    def start_search(self) -> None:
        self._window.sidebar.search.setFocus()
        self._window.sidebar.search.selectAll()

    def leave_search(self) -> None:
        self._window.story.list.setFocus()
        self._window.story.list.step(1)
