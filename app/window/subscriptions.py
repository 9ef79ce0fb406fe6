"""Adding, filing, renaming and removing feeds, and following topics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget
from sqlalchemy import Connection

from app.phrases import counted
from app.window.dialogs.prompt import Dialog, Prompt
from app.window.files import save_text
from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from core.feeds import opml
from core.storage import feeds
from core.storage.feeds import Feed
from core.storage.values import Scope, Story
from core.stories import topics

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome

_INSIDE = " / "


class Subscriptions:
    def __init__(self, window: QWidget, session: Session, network: Network, sidebar: Sidebar) -> None:
        self._window, self._session, self._network, self._sidebar = window, session, network, sidebar

    def add_feed(self) -> None:
        def subscribed(outcomes: list["Outcome"]) -> None:
            if added := [outcome.feed_id for outcome in outcomes if outcome.feed_id]:
                self._sidebar.go_to(Scope(feed=added[0]))
            if errors := [f"{o.name}: {o.error}" if len(outcomes) > 1 else o.error for o in outcomes if o.error]:
                prompt.fail("\n".join(errors))
            else:
                prompt.accept()

        def answered(text: str) -> None:
            self._network.subscribe(text.split() or [""], subscribed, prompt.fail)

        advice = "Paste the address of a site or of its feed, or several with spaces between them."
        prompt = Prompt(self._window, "Add a feed", advice, "Subscribe", answered)
        prompt.field.setPlaceholderText("https://example.org")
        prompt.rejected.connect(lambda: self._network.stop("subscribe"))
        prompt.open()

    def follow_topic(self) -> None:
        def followed(story: Story) -> None:
            prompt.accept()
            self._sidebar.go_to(Scope(story=story.id))

        def answered(text: str) -> None:
            self._session.write(lambda db: topics.follow(db, text), followed, prompt.fail)

        advice = 'Articles about all of these words join the topic, now and later. You can use "phrases", OR and -word.'
        prompt = Prompt(self._window, "Follow a topic", advice, "Follow", answered)
        prompt.field.setPlaceholderText("rail strike")
        prompt.open()

    def follow_search(self, text: str) -> None:
        self._session.write(
            lambda db: topics.follow(db, text), lambda story: self._sidebar.go_to(Scope(story=story.id))
        )

    def pick_opml(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self._window, "Import OPML", "", "OPML (*.opml *.xml);;All files (*)")
        if path:
            self.import_opml(Path(path))

    def import_opml(self, path: Path) -> None:
        self._session.reads.submit(partial(opml.read_opml, path), self.subscribe_all, self._session.failed.emit)

    def subscribe_all(self, outlines: list[opml.Outline]) -> None:
        def subscribed(added: int) -> None:
            self._session.announced.emit(f"Subscribed to {counted(added, 'new feed')}", False)
            if added and not self._network.offline:
                self._network.refresh(due_only=True)

        self._session.write(lambda db: opml.subscribe_all(db, outlines), subscribed)

    def export_opml(self) -> None:
        save = partial(save_text, self._window, self._session, "feeds.opml", "OPML")
        self._session.reads.submit(
            partial(self._session.library.read, opml.export_opml), save, self._session.failed.emit
        )

    def rename(self, feed: Feed) -> None:
        advice = "Leave it empty to go back to the feed's own name."
        self._ask("Rename the feed", advice, "Rename", feed.title, lambda db, title: feeds.rename(db, feed.id, title))

    def move(self, feed: Feed) -> None:
        advice = f"Name a folder, new or not, or leave it empty for none. For one inside another: News{_INSIDE}World"
        before = _INSIDE.join(feed.folder)
        self._ask("Move to a folder", advice, "Move", before, lambda db, to: feeds.move(db, feed.id, to.split(_INSIDE)))

    def rename_folder(self, folder: tuple[str, ...]) -> None:
        def rename(db: Connection, name: str) -> None:
            feeds.rename_folder(db, folder, (*folder[:-1], name))

        self._ask("Rename the folder", "Leave it empty to take its feeds out of it.", "Rename", folder[-1], rename)

    def set_full_text(self, feed: Feed, wanted: bool) -> None:
        self._session.write(lambda db: feeds.set_full_text(db, feed.id, wanted))

    def unsubscribe(self, feed: Feed) -> None:
        advice = f"The articles of “{feed.title}” go with it, except those that you have read, starred or follow."
        dialog = Dialog(self._window, "Remove this feed?", advice, "Remove")
        dialog.accepted.connect(lambda: self._session.write(lambda db: feeds.remove(db, feed.id)))
        dialog.open()

    def _ask(self, title: str, advice: str, verb: str, text: str, change: Callable[[Connection, str], None]) -> None:
        def answered(answer: str) -> None:
            self._session.write(lambda db: change(db, answer), lambda _: prompt.accept(), prompt.fail)

        prompt = Prompt(self._window, title, advice, verb, answered, text)
        prompt.open()
