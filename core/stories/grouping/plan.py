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


def make_plan(scene: Scene) -> Plan:
    vectors = Vectors(without_boilerplate(Tokens.of(scene.prints), scene.rarity), scene.rarity)
    groups = Groups(scene, vectors)
    for row, similarities in enumerate(vectors.similarities(len(scene.waiting))):
        if not (groups.of(row) and (scene.places[row].pinned or row in scene.slightly_edited)):
            place(groups, row, similarities)
    joined = [group for group in groups.all if any(row in scene.waiting for row in group.rows)]
    rows, terms, _ = vectors.heaviest(_KEY_TERMS, len(scene.waiting))
    keys = [(term, scene.places[row].published, scene.places[row].id) for row, term in zip(rows, terms, strict=True)]
    return Plan(scene, [_planned(scene, vectors, group) for group in joined], groups.merges, keys)


def _planned(scene: Scene, vectors: Vectors, group: Group) -> PlannedStory:
    arrivals = [row for row in group.rows if row in scene.waiting]
    return PlannedStory(
        group.home.id if group.home else None,
        label(vectors.total(group.rows), [scene.wordings[row] for row in arrivals], group.home and group.home.label),
        [scene.places[row].id for row in arrivals],
    )
