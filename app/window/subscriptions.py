"""Adding, renaming and removing feeds and topics."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget
from sqlalchemy import Connection

from app.window.dialogs.prompt import Dialog, Prompt
from app.window.network import Network
from app.window.session import Session
from app.window.sidebar.pane import Sidebar
from core.storage import corrections, feeds
from core.storage.feeds import Feed
from core.storage.values import Scope, Story
from core.stories import topics

if TYPE_CHECKING:
    from core.feeds.refresh import Outcome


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

        advice = "Paste the address of an RSS or Atom feed, or several with spaces between them."
        prompt = Prompt(self._window, "Add a feed", advice, "Subscribe", answered)
        prompt.field.setPlaceholderText("https://example.org/rss")
        prompt.rejected.connect(self._network.stop_subscribing)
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

    def rename(self) -> None:
        place = self._sidebar.place
        subject = (place.feed or place.story) if place else None
        if subject is None:
            return
        rename = feeds.rename if isinstance(subject, Feed) else corrections.rename

        def answered(title: str) -> None:
            self._session.write(lambda db: rename(db, subject.id, title), lambda _: prompt.accept(), prompt.fail)

        prompt = Prompt(self._window, "Rename", "Leave it empty to go back to the original name.", "Rename", answered)
        prompt.field.setText(subject.title)
        prompt.field.selectAll()
        prompt.open()

    def remove(self) -> None:
        place = self._sidebar.place
        if place and place.feed:
            self._unsubscribe(place.feed)
        elif place and place.story:
            self._unfollow(place.story)

    def _unsubscribe(self, feed: Feed) -> None:
        advice = (
            f"The articles of “{feed.title}” go with it, except those you have read and those in topics you follow."
        )
        dialog = Dialog(self._window, "Remove this feed?", advice, "Remove")
        dialog.accepted.connect(lambda: self._session.write(lambda db: feeds.remove(db, feed.id)))
        dialog.open()

    def _unfollow(self, story: Story) -> None:
        def follow_again(db: Connection) -> None:
            corrections.follow(db, story.id, True)

        self._session.write(
            lambda db: corrections.follow(db, story.id, False),
            lambda _: self._session.remember(f"Stopped following “{story.title}”", follow_again),
        )
