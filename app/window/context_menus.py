"""What can be done to a place, a story or some articles. The menu bar offers the same for the current ones."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from app.phrases import counted
from app.window.sidebar.places import Place
from core.storage import marks
from core.storage.values import Headline, Scope, State, Story

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def add_action(menu: QMenu, text: str, action: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> QAction:
    added = menu.addAction(text)
    added.setShortcuts([each for key in keys for each in _sequences(key)])
    added.triggered.connect(lambda: action())
    return added


def _sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)[:1]


def fill_for_place(menu: QMenu, window: "MainWindow", place: Place) -> None:
    subscriptions = window.subscriptions
    if place.briefing:
        add_action(menu, "Caught Up on All That I Have Seen", window.commands.catch_up_on_seen)
    add_action(menu, "Skip All Unread", window.commands.skip_all)
    menu.addSeparator()
    if place.story:
        fill_for_story(menu, window, place.story)
    elif place.search:
        add_action(menu, "Follow as a Topic", partial(subscriptions.follow_search, place.search))
    elif place.folder:
        add_action(menu, "Rename…", partial(subscriptions.rename_folder, place.folder))
    elif feed := place.feed:
        add_action(menu, "Rename…", partial(subscriptions.rename, feed))
        add_action(menu, "Move to a Folder…", partial(subscriptions.move, feed))
        full_text = add_action(menu, "Fetch Full Text", partial(subscriptions.set_full_text, feed, not feed.full_text))
        full_text.setCheckable(True)
        full_text.setChecked(feed.full_text)
        add_action(menu, "Remove Feed…", partial(subscriptions.unsubscribe, feed))


def fill_for_story(menu: QMenu, window: "MainWindow", story: Story) -> None:
    correcting = window.correcting
    add_action(menu, "Stop Following" if story.followed else "Follow", partial(correcting.toggle_following, story))
    add_action(menu, "Rename…", partial(correcting.rename, story))
    if story.found:
        add_action(menu, "Unmute" if story.muted else "Mute", partial(correcting.toggle_muting, story))
        add_action(menu, "Merge into a Story…", partial(correcting.merge, story))


def fill_for_articles(menu: QMenu, window: "MainWindow", articles: Sequence[Headline]) -> None:
    session, correcting, first = window.session, window.correcting, articles[0]
    place, ids = window.sidebar.place, [article.id for article in articles]

    def mark(state: State) -> None:
        window.article.leave_unmarked()
        session.mark(lambda db: marks.mark(db, ids, state), f"Marked {{}} as {state}", announce=len(ids) > 1)

    for state in State:
        if any(article.state is not state for article in articles):
            add_action(menu, f"Mark as {state.capitalize()}", partial(mark, state))
    add_action(menu, "Unstar" if first.starred else "Star", partial(session.star, articles, not first.starred))
    if len(articles) == 1 and (copies := window.story.list.notes.copies.get(first.id)):
        add_action(menu, f"Show {counted(len(copies), 'copy').title()}", partial(window.story.list.unfold, first))
    menu.addSeparator()
    if len(articles) == 1 and first.story and not (place and place.key == Scope(story=first.story)):
        add_action(menu, "Go to Its Story", partial(window.sidebar.go_to, Scope(story=first.story)))
    add_action(menu, "Move into a Story…", partial(correcting.move, articles))
    add_action(menu, "Make a Story…", partial(correcting.make, articles))
    if place and place.story:
        add_action(menu, "Remove from This Story", partial(correcting.remove, articles, place.story))
