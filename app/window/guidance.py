"""What the empty panes say: always the next thing to do."""

from typing import TYPE_CHECKING

from app.window.sidebar.places import SAVED, STARRED, TODAY, UNREAD, Place

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

_REFRESH = "New articles arrive with the next refresh. Press R to refresh now."
_EMPTY_LISTS = {
    UNREAD: ("Nothing unread", _REFRESH),
    TODAY: ("Nothing today yet", _REFRESH),
    STARRED: ("No starred articles", "Press S in an article to keep it here for good."),
}


def advise(window: "MainWindow", place: Place) -> None:
    empty = window.briefing.empty if place.briefing else window.story.empty
    if place.search:
        empty.say("Nothing matches", "Try fewer words. You can still follow these, to catch what comes later.")
    elif place.scope == SAVED:
        advice = "Drop text, HTML or PDF files on this window to summarise them offline."
        empty.say("No saved articles", advice, "Add saved articles", window.tools.summarise_saved)
    elif place.story:
        empty.say("No articles yet", "Those that belong here will join as they arrive.")
    elif not window.sidebar.has_feeds:
        advice = "Most news sites have one. Paste a site's address to start."
        empty.say("Add a feed", advice, "Add a feed", window.subscriptions.add_feed)
    elif place.briefing and window.network.progress:
        empty.say("Gathering the news", "Stories appear here as soon as their articles have been grouped.")
    elif place.briefing:
        empty.say("You are all caught up", "When a story moves, it will appear here. Press R to refresh now.")
    else:
        empty.say(*_EMPTY_LISTS.get(place.scope or UNREAD, ("No articles yet", _REFRESH)))

    if place.briefing:
        advice = "Click a sentence to see it in its source.\nC catches up, and ? lists the keys."
    elif place.story:
        advice = "Click a sentence to see it in its source, or press J to start reading."
    else:
        advice = "Choose one from the list, or press J to start reading."
    window.article.empty.say("No article open", advice)
