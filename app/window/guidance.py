"""What the empty panes say: always the next thing to do."""

from app.window.article.pane import ArticlePane
from app.window.sidebar.pane import Sidebar
from app.window.sidebar.places import Place
from app.window.story.pane import StoryPane
from app.window.subscriptions import Subscriptions


def advise(place: Place, sidebar: Sidebar, story: StoryPane, article: ArticlePane, actions: Subscriptions) -> None:
    _advise_list(place, sidebar, story, actions)
    if not sidebar.has_feeds and not sidebar.has_topics:
        steps = (
            "Add your feeds, follow a topic, and read as you always do. "
            "When you come back, the topic tells you only what has changed.\n\n"
            "You can also drop saved articles here. To look around first, start with: sincethen --demo"
        )
        article.empty.say("Welcome to Since Then", steps)
    elif not sidebar.has_topics:
        advice = "Name a story that you care about, and Since Then will tell you what has changed since you last read."
        article.empty.say("Next, follow a topic", advice, "Follow a topic", actions.follow_topic)
    elif place.story:
        article.empty.say("No article open", "Click a sentence to see it in its source, or press J to start reading.")
    else:
        article.empty.say("No article open", "Choose one from the list, or press J to start reading.")


def _advise_list(place: Place, sidebar: Sidebar, story: StoryPane, actions: Subscriptions) -> None:
    if not sidebar.has_feeds:
        advice = "Most news sites have an RSS or Atom feed. Paste its address to start."
        story.empty.say("Add your first feed", advice, "Add a feed", actions.add_feed)
    elif place.story:
        advice = "No stored article is about all of these words. Those that are will join as they arrive."
        story.empty.say("No articles yet", advice)
    elif place.scope and place.scope.unread:
        story.empty.say("Nothing unread", "New articles arrive with the next refresh. Press R to refresh now.")
    else:
        story.empty.say("No articles yet", "They arrive with the next refresh. Press R to refresh now.")
