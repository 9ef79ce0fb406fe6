"""Computing a story's update. This runs on the summary thread, which is also where numpy and scipy get loaded."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.window.preferences import Settings
from core.storage.library import Library
from core.summarizers import DEFAULT_METHOD

if TYPE_CHECKING:
    from core.stories.sets import StorySets
    from core.summarizers.method import Method
    from core.summarizers.summary import Summary


@dataclass(frozen=True)
class Update:
    sets: "StorySets"
    settings: Settings
    summary: "Summary"


def load_methods() -> list["Method"]:
    from core.summarizers.registry import METHODS

    return list(METHODS.values())


def compute_update(library: Library, story_id: int, settings: Settings, shown: Update | None) -> Update:
    """Returns `shown` itself when nothing that it was made from has changed."""
    from core.stories.sets import story_sets
    from core.summarizers.registry import METHODS
    from core.summarizers.summary import summarize

    sets = library.read(story_sets, story_id)
    if shown and (shown.sets, shown.settings) == (sets, settings):
        return shown
    method = settings.method if settings.method in METHODS else DEFAULT_METHOD
    summary = summarize(sets.read, sets.new, sets.story.words, method, settings.words, settings.parameters.get(method))
    return Update(sets, settings, summary)
