"""Deciding, for one article after another, which story it belongs to."""

from typing import NamedTuple

from core.stories.grouping.groups import Group, Groups
from core.stories.grouping.rule import RIVALS, bars
from core.stories.grouping.tokens import Numbers

_LOYALTY = 0.015
_MERGE_MARGIN = 0.05


class Fit(NamedTuple):
    margin: float
    bar: float
    group: Group


def place(groups: Groups, row: int, similarities: Numbers) -> None:
    before = groups.of(row)
    if before:
        groups.remove(row, before, similarities)
    fits = _fits(groups, row, similarities, before)
    group = fits[0].group if fits else None
    if before and before.size == 0:
        # The story goes where its last article goes, unless both must last.
        can_join = group and not (group.must_last and before.must_last)
        group = groups.merge(before, group) if group and can_join else before
    groups.add(row, group or groups.start(), similarities)
    if len(fits) > 1 and group is fits[0].group:
        _merge_if_one_story(groups, fits[0], fits[1])


def _fits(groups: Groups, row: int, similarities: Numbers, before: Group | None) -> list[Fit]:
    """The stories that the article could join, the best first."""
    near, likenesses = groups.nearest(similarities, RIVALS + 1)
    needed = bars(likenesses, [groups.days_apart(row, group) for group in near], len(groups.all) - 1)
    fits = [
        Fit(margin, bar, group)
        for group, likeness, bar in zip(near, likenesses, needed, strict=True)
        if (margin := likeness - bar + _LOYALTY * (group is before)) > 0
    ]
    return sorted(fits, key=lambda fit: -fit.margin)


def _merge_if_one_story(groups: Groups, best: Fit, second: Fit) -> None:
    """An article that fits two stories may show that they are one. Where the user has sorted articles, they know."""
    one, other = best.group, second.group
    if one.has_pinned or other.has_pinned or (one.must_last and other.must_last):
        return
    if groups.cosine(one, other) > max(best.bar, second.bar) + _MERGE_MARGIN:
        groups.merge(one, other)
