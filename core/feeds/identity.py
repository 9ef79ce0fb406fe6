"""Which of a feed's items have been seen before. Neither the GUID nor the link is enough alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from core.storage.values import EntryKey

Clue = Callable[[EntryKey], Hashable | None]

# The title and body are as they were. Items that look alike are paired off in order.
_SAME_CONTENT: tuple[Clue, ...] = (
    lambda key: key,
    lambda key: key.link_key and (key.link_key, key.title_hash, key.body_hash),
    lambda key: key.guid_key and (key.guid_key, key.title_hash, key.body_hash),
    lambda key: (key.dated, key.title_hash, key.body_hash),
)

# The content was edited. A clue counts only where it singles out one item, in the fetch and in the library.
_EDITED: tuple[Clue, ...] = (
    lambda key: key.guid_key and (key.guid_key, key.link_key),
    lambda key: key.guid_key and (key.guid_key, key.title_hash),
    lambda key: key.guid_key and key.dated and (key.guid_key, key.dated),
    lambda key: key.link_key and (key.link_key, key.title_hash, key.dated),
    lambda key: key.link_key and not key.guid_key and (key.link_key, key.title_hash),
    lambda key: key.link_key and key.dated and not key.guid_key and (key.link_key, key.dated),
    lambda key: key.dated and not key.guid_key and not key.link_key and (key.dated, key.title_hash),
)


def distinct(keys: Sequence[EntryKey]) -> list[int]:
    """The positions of a fetch's items, less those that only repeat an earlier one."""
    first: dict[Hashable, int] = {}
    for position, key in enumerate(keys):
        # Under one GUID or link, the same text on another date is another item, such as a daily notice.
        first.setdefault((key.link_key or key.guid_key, key.dated, key.title_hash, key.body_hash), position)
    return list(first.values())


def match(fetched: Sequence[EntryKey], stored: Sequence[EntryKey]) -> dict[int, int]:
    """Positions in `fetched` to positions in `stored`, each used once. An item with no match is new."""
    pairs: dict[int, int] = {}
    for clue in (*_SAME_CONTENT, *_EDITED):
        if len(pairs) == min(len(fetched), len(stored)):
            break
        taken = set(pairs.values())
        holders = defaultdict(list)
        for position in reversed(range(len(stored))):
            holders[clue(stored[position])].append(position)
        listed = Counter(map(clue, fetched))
        free = {value: [p for p in holders[value] if p not in taken] for value in listed if value}
        for position, key in enumerate(fetched):
            value = clue(key)
            if position in pairs or not free.get(value):
                continue
            if clue in _SAME_CONTENT or listed[value] == len(holders[value]) == 1:
                pairs[position] = free[value].pop()
    return pairs
