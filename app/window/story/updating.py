"""The jobs of the summary thread. They import what they need, so numpy and scipy load there and not at the start."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.phrases import dotted
from app.window.preferences import Settings
from core.storage.library import Library
from core.storage.updates import Shown
from core.summarizers import DEFAULT_METHOD
from core.text.document import Sentence

if TYPE_CHECKING:
    from core.evaluation.comparison import Measured
    from core.stories.sets import StorySets
    from core.summarizers.method import Method
    from core.summarizers.summary import Summary


@dataclass(frozen=True)
class Update:
    sets: "StorySets"
    recipe: object
    """The settings that it was made with."""
    summary: "Summary"

    @property
    def as_shown(self) -> Shown:
        return self.sets.shown(self.summary.method.name, self.summary.sentences)


def load_methods() -> list["Method"]:
    from core.summarizers.registry import METHODS

    return list(METHODS.values())


def compute_update(
    library: Library, story_id: int, settings: Settings, shown: Update | None, topic_id: int | None = None
) -> Update:
    """Returns `shown` itself when nothing that it was made from has changed."""
    from core.stories.sets import story_sets
    from core.summarizers.registry import METHODS
    from core.summarizers.summary import summarize

    sets = library.read(story_sets, story_id, topic_id)
    recipe = settings.method, settings.words, settings.parameters
    if shown and (shown.sets, shown.recipe) == (sets, recipe):
        return shown
    method = settings.method if settings.method in METHODS else DEFAULT_METHOD
    summary = summarize(sets.read, sets.new, sets.story.words, method, settings.words, settings.parameters.get(method))
    return Update(sets, recipe, summary)


def compute_story_so_far(update: Update, words: int) -> tuple[Sentence, ...]:
    from core.summarizers.summary import story_so_far

    return story_so_far(update.sets.read, update.sets.story.words, words)


def measure_method(sets: "StorySets", method: str, settings: Settings) -> "Measured":
    from core.evaluation.comparison import measure

    return measure(sets.read, sets.new, sets.story.words, method, settings.words, settings.parameters.get(method, {}))


def score_against(reference: str, summaries: Mapping[str, str], words: int) -> dict[str, str]:
    """A line of ROUGE recall for each summary."""
    if not reference.strip():
        return {}
    from core.evaluation.rouge import WORD_CUT, rouge, tokens

    if not tokens(reference):
        return dict.fromkeys(summaries, "ROUGE counts only words in Latin letters.")
    scores = {name: rouge(summary, [reference], max(words, WORD_CUT)) for name, summary in summaries.items()}
    return {
        name: dotted(*(f"{metric} {s.recall:.3f}" for metric, s in found.items())) for name, found in scores.items()
    }
