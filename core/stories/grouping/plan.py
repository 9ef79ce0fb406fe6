"""From a scene to the changes that it calls for. No database."""

from dataclasses import dataclass

from core.storage.placements import Label
from core.stories.grouping.boilerplate import without_boilerplate
from core.stories.grouping.groups import Group, Groups
from core.stories.grouping.labels import label
from core.stories.grouping.placing import place
from core.stories.grouping.scene import Scene
from core.stories.grouping.tokens import Tokens
from core.stories.grouping.vectors import Vectors

_KEY_TERMS = 10


@dataclass(frozen=True)
class PlannedStory:
    id: int | None
    label: Label
    placed: list[int]


@dataclass(frozen=True)
class Plan:
    scene: Scene
    stories: list[PlannedStory]
    merges: list[tuple[int, int]]
    keys: list[tuple[int, int, int]]
    revisit: list[int]  # articles that wait again, so that their story takes a new title from them


def make_plan(scene: Scene) -> Plan:
    vectors = Vectors(without_boilerplate(Tokens.of(scene.prints), scene.rarity), scene.rarity)
    groups = Groups(scene, vectors)
    for row, similarities in enumerate(vectors.similarities(len(scene.waiting))):
        if not (groups.of(row) and (scene.places[row].pinned or row in scene.slightly_edited)):
            place(groups, row, similarities)
    joined = [group for group in groups.all if group.rows and min(group.rows) in scene.waiting]
    rows, terms, _ = vectors.heaviest(_KEY_TERMS, len(scene.waiting))
    keys = [(term, scene.places[row].published, scene.places[row].id) for row, term in zip(rows, terms, strict=True)]
    left = {place.story_id for place in scene.places[: len(scene.waiting)]}
    deserted = [group for group in groups.all if group.home and group.home.id in left and group not in joined]
    revisit = [scene.places[row].id for group in deserted if not _own_label(scene, group) for row in group.rows]
    return Plan(scene, [_planned(scene, vectors, group) for group in joined], groups.merges, keys, revisit)


def _planned(scene: Scene, vectors: Vectors, group: Group) -> PlannedStory:
    arrivals = [row for row in group.rows if row in scene.waiting]
    return PlannedStory(
        group.home.id if group.home else None,
        label(vectors.total(group.rows), [scene.wordings[row] for row in arrivals], _own_label(scene, group)),
        [scene.places[row].id for row in arrivals],
    )


def _own_label(scene: Scene, group: Group) -> Label | None:
    """The story's label, unless the article that gave it its title has left or has another headline now."""
    if group.home is None:
        return None
    title = group.home.label.title
    # The others' languages are not at hand, but those of the waiting articles stand in for them.
    spellings = {vocabulary.terms(title) for vocabulary in scene.vocabularies}
    is_held = len(group.rows) < group.size or any(
        scene.wordings[row].headline == title if row in scene.waiting else scene.prints[row].headline in spellings
        for row in group.rows
    )
    return group.home.label if is_held else None
