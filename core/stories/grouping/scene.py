"""A batch of waiting articles, and the bounded part of the library that is near them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest

from sqlalchemy import Connection

from core.storage import fingerprints, placements
from core.storage.fingerprints import Fingerprint
from core.storage.placements import Home, Place
from core.stories.grouping.fingerprint import OPENING_LENGTH, Vocabulary, Wording, fingerprint, is_slight_edit, wording
from core.stories.grouping.rarity import Rarity
from core.stories.grouping.tokens import Tokens
from core.stories.grouping.vectors import Vectors

_BATCH = 250
_FIRST_BATCH = 2000
_PROBES = 16
_HOLDERS_BEFORE = 8
_HOLDERS_AFTER = 4
_NEIGHBOURS = 16
_LATEST = 200
_MEMBERS = 12


@dataclass(frozen=True)
class Scene:
    """An article is known by its row in `places` and `prints`. The waiting ones come first, oldest first."""

    places: list[Place]
    prints: list[Fingerprint]
    wordings: list[Wording]  # of the waiting articles
    slightly_edited: set[int]
    homes: dict[int, Home]
    rarity: Rarity
    revision: int

    @property
    def waiting(self) -> range:
        return range(len(self.wordings))

    @cached_property
    def vocabularies(self) -> list[Vocabulary]:
        return list({id(each.vocabulary): each.vocabulary for each in self.wordings}.values())


def load_scene(db: Connection) -> Scene | None:
    rarity = Rarity(fingerprints.counts(db))
    is_first = rarity.articles == 0
    # Each article brings its neighbours into memory, but the first ones have none.
    waiting = placements.waiting(db, _FIRST_BATCH if is_first else _BATCH)
    if not waiting:
        return None
    texts = placements.openings(db, [place.version for place in waiting], OPENING_LENGTH)
    wordings = [wording(*texts[place.version]) for place in waiting]
    prints = {place.id: fingerprint(words) for place, words in zip(waiting, wordings, strict=True)}
    earlier = fingerprints.of_articles(db, prints)
    tokens = Tokens.of(list(prints.values()))
    rarity.count(tokens, Tokens.of(list(earlier.values())))

    near = []
    if not is_first:
        # The latest articles show how busy a subject is, even if they share no key term with these.
        latest = placements.latest_placed(db, waiting[-1].published, _LATEST + len(waiting))
        near = placements.places(db, _neighbours(db, waiting, Vectors(tokens, rarity), prints).union(latest))
    homes = placements.homes(db, {place.story_id for place in (*waiting, *near) if place.story_id})
    others = {place.id for place in near}.union(placements.latest_members(db, homes, _MEMBERS)).difference(prints)
    prints |= fingerprints.of_articles(db, others)
    placed = [place for place in placements.places(db, others) if place.id in prints and place.story_id in homes]
    return Scene(
        [*waiting, *placed],
        [prints[place.id] for place in (*waiting, *placed)],
        wordings,
        {row for row, (key, *_) in enumerate(waiting) if key in earlier and is_slight_edit(earlier[key], prints[key])},
        homes,
        rarity,
        fingerprints.revision(db),
    )


def _neighbours(db: Connection, waiting: Sequence[Place], vectors: Vectors, left_out: Collection[int]) -> set[int]:
    """For each waiting article, those nearest in time that share the most of its heaviest terms."""
    rows, terms, weights = vectors.heaviest(_PROBES, len(waiting))
    probes = [(term, waiting[row].published) for row, term in zip(rows, terms, strict=True)]
    holders = fingerprints.nearest_holders(db, probes, _HOLDERS_BEFORE, _HOLDERS_AFTER)
    votes: list[dict[int, float]] = [defaultdict(float) for _ in waiting]
    for row, weight, article_ids in zip(rows, weights, holders, strict=True):
        for article_id in article_ids:
            if article_id not in left_out:
                votes[row][article_id] += weight
    return {article_id for each in votes for article_id in nlargest(_NEIGHBOURS, each, key=each.__getitem__)}
