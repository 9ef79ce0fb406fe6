"""The stories of a scene, while articles move between them."""

from dataclasses import dataclass, field
from math import inf

import numpy as np

from core.storage.placements import Home
from core.stories.grouping.scene import Scene
from core.stories.grouping.tokens import Numbers
from core.stories.grouping.vectors import Vectors

_DAY = 86_400
_CENTROID_LEAD = 1.2


@dataclass(eq=False)
class Group:
    """`rows` are the story's articles in the scene, and `size` counts all of them. A new story has no `home` yet."""

    number: int
    home: Home | None = None
    size: int = 0
    rows: list[int] = field(default_factory=list)

    @property
    def has_pinned(self) -> bool:
        return self.home is not None and self.home.has_pinned

    @property
    def must_last(self) -> bool:
        return self.home is not None and (self.home.used or self.home.has_pinned)


class Groups:
    """Group 0 holds the articles that are in no story, and is like nothing."""

    def __init__(self, scene: Scene, vectors: Vectors) -> None:
        self.all = [Group(0), *(Group(n, home, home.size) for n, home in enumerate(scene.homes.values(), 1))]
        self.merges: list[tuple[int, int]] = []
        self._vectors = vectors
        self._days = [place.published / _DAY for place in scene.places]
        numbers = {group.home.id: group.number for group in self.all if group.home}
        self._number_of = np.array([numbers.get(place.story_id or 0, 0) for place in scene.places])
        for row in np.flatnonzero(self._number_of).tolist():
            self.all[self._number_of[row]].rows.append(row)
        self._squares = vectors.squared_lengths(self._number_of, len(self.all) + len(scene.waiting))

    def of(self, row: int) -> Group | None:
        number = int(self._number_of[row])
        return self.all[number] if number else None

    def start(self) -> Group:
        self.all.append(Group(len(self.all)))
        return self.all[-1]

    def add(self, row: int, group: Group, similarities: Numbers) -> None:
        self._squares[group.number] += similarities[row] + 2 * similarities[group.rows].sum()
        self._number_of[row] = group.number
        group.rows.append(row)
        group.size += 1

    def remove(self, row: int, group: Group, similarities: Numbers) -> None:
        group.size -= 1
        group.rows.remove(row)
        self._number_of[row] = 0
        self._squares[group.number] -= similarities[row] + 2 * similarities[group.rows].sum()

    def merge(self, one: Group, other: Group) -> Group:
        """The story that the user cares for keeps its id, or else the older one."""
        kept, gone = sorted((one, other), key=lambda g: (not g.must_last, g.home.id if g.home else inf, g.number))
        if kept.home and gone.home:
            self.merges.append((gone.home.id, kept.home.id))
        self._squares[kept.number] += self._squares[gone.number] + 2 * self._product(kept, gone)
        self._number_of[gone.rows] = kept.number
        kept.rows, gone.rows = kept.rows + gone.rows, []
        kept.size += gone.size
        return kept

    def nearest(self, similarities: Numbers, count: int) -> tuple[list[Group], list[float]]:
        """The likest stories. Likeness is the mean of two cosines: with the centroid, and with the nearest article."""
        groups = len(self.all)
        article = np.zeros(groups)
        np.maximum.at(article, self._number_of, similarities)
        centroid = np.bincount(self._number_of, similarities, groups) / np.sqrt(self._squares[:groups].clip(1.0))
        # The centroid of a big, loose story is the subject itself, and so is like everything on that subject.
        likeness = article + np.minimum(centroid, _CENTROID_LEAD * article)
        likeness[0] = 0
        best = likeness.argpartition(max(groups - count, 0))[-count:]
        best = best[likeness[best] > 0]
        return [self.all[number] for number in best.tolist()], (likeness[best] / 2).tolist()

    def days_apart(self, row: int, group: Group) -> float:
        day = self._days[row]
        return min([abs(self._days[other] - day) for other in group.rows])

    def cosine(self, one: Group, other: Group) -> float:
        return self._product(one, other) / float(np.sqrt(self._squares[one.number] * self._squares[other.number]))

    def _product(self, one: Group, other: Group) -> float:
        total = self._vectors.total(one.rows)
        return sum(weight * total.get(term, 0.0) for term, weight in self._vectors.total(other.rows).items())
