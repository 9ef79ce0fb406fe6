"""The window's way to the library: every read and write runs in the background, and writes can be undone."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from sqlalchemy import Connection

from app.phrases import counted
from app.window.preferences import Preferences
from app.window.tasks import Failed, Lane, Latest
from core.storage import corrections, marks, updates
from core.storage.corrections import Correction
from core.storage.library import Library
from core.storage.marks import Marks
from core.storage.updates import CaughtUp, Shown
from core.storage.values import Headline

T = TypeVar("T")
Change = Callable[[Connection], object]

_UNDO_DEPTH = 200


class Session(QObject):
    changed = Signal()
    """The library may differ from what is on screen. Each view decides what to reload."""
    failed = Signal(str)
    announced = Signal(str, bool)
    """A short message, and whether it is about something that can be undone."""

    def __init__(self, library: Library, preferences: Preferences) -> None:
        super().__init__()
        self.library = library
        self.preferences = preferences
        self.reads, self.writes, self.summaries = Lane("reads"), Lane("writes"), Lane("summaries")
        self._undoable: deque[tuple[str, Change]] = deque(maxlen=_UNDO_DEPTH)

    @property
    def busy(self) -> bool:
        return self.reads.busy or self.writes.busy or self.summaries.busy

    def latest_read(self) -> Latest:
        return Latest(self.reads, self.failed.emit)

    def write(
        self,
        change: Callable[[Connection], T],
        done: Callable[[T], None] = lambda _: None,
        failed: Failed | None = None,
    ) -> None:
        def written(result: T) -> None:
            done(result)
            self.changed.emit()

        self.writes.submit(lambda: self.library.write(change), written, failed or self.failed.emit)

    def mark(self, change: Callable[[Connection], Marks], message: str, announce: bool = False) -> None:
        """`message` has a `{}` for the number of articles: "Skipped {}"."""

        def remember(before: Marks) -> None:
            if before.states:
                told = message.format(counted(len(before.states), "article"))
                self.remember(told, lambda db: marks.restore(db, before), announce)

        self.write(change, remember)

    def star(self, articles: Sequence[Headline], starred: bool) -> None:
        ids = [article.id for article in articles if article.starred != starred]
        told = f"{'Starred' if starred else 'Unstarred'} {counted(len(ids), 'article')}"
        self.write(
            lambda db: marks.star(db, ids, starred),
            lambda _: self.remember(told, lambda db: marks.star(db, ids, not starred), announce=False),
        )

    def correct(
        self,
        change: Callable[[Connection], Correction],
        done: Callable[[Correction], None] = lambda _: None,
        failed: Failed | None = None,
    ) -> None:
        def remember(made: Correction) -> None:
            self.remember(made.told, lambda db: corrections.undo(db, made.id))
            done(made)

        self.write(change, remember, failed)

    def catch_up(self, shown: Sequence[Shown]) -> None:
        def remember(done: CaughtUp) -> None:
            told = f"Caught up: {counted(done.cleared, 'article')} cleared"
            self.remember(told, lambda db: updates.undo(db, done.updates))

        self.write(lambda db: updates.catch_up(db, shown), remember)

    def remember(self, message: str, undo: Change, announce: bool = True) -> None:
        self._undoable.append((message, undo))
        self.announced.emit(message if announce else "", True)

    def undo(self) -> None:
        # Behind the writes that are under way, so that the last of them is the one undone.
        self.writes.submit(lambda: None, lambda _: self._undo_last(), self.failed.emit)

    def close(self) -> None:
        """What the user has changed is saved; everything else is dropped."""
        self.writes.close(finish_queued=True)
        self.reads.close()
        self.summaries.close()

    def _undo_last(self) -> None:
        if not self._undoable:
            self.announced.emit("Nothing to undo", False)
            return
        message, undo = self._undoable.pop()

        def keep_for_another_try(error: str) -> None:
            self._undoable.append((message, undo))
            self.failed.emit(error)

        self.write(undo, lambda _: self.announced.emit(f"Undone: {message}", False), keep_for_another_try)
