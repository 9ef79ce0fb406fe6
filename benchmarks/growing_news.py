"""Any amount of news, made from the benchmark stories, with a vocabulary that grows as that of real news does.

The articles come round again and again. In each round their rare words, names above all, are replaced: most by words
that an earlier round made up, and a shrinking share by new ones, so that the vocabulary follows Heaps' law.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from benchmarks.data import rows

ARTICLES_A_DAY = 100
Row = dict[str, str]

_WORD = re.compile(r"([A-Za-z]{4,})")
_RARE_BELOW = 40
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aiou"]


def news(data: Path, now_at: int) -> Iterator[Row]:
    """Oldest first, without end. The article of number `now_at` is dated a month ago."""
    source = [
        row for name in ("allsides", "newscluster", "wikinews") for row in rows(data / "stories" / f"{name}.jsonl")
    ]
    source.sort(key=lambda row: str(row["published"]))
    pieces = [_WORD.split(f"{row['title']}\0{row['text']}") for row in source]
    frequencies = Counter(word for parts in pieces for word in {word.lower() for word in parts[1::2]})
    rare = sorted(word for word, frequency in frequencies.items() if frequency < _RARE_BELOW)
    chance, made, numbers = random.Random(1), list(rare), count()
    start = datetime.now(UTC) - timedelta(days=30 + now_at / ARTICLES_A_DAY)
    for round_number in count():
        fresh = int(len(rare) * ((round_number + 1) ** 0.5 - round_number**0.5))
        made += ["".join(chance.choices(_SYLLABLES, k=4)) for _ in range(fresh if round_number else 0)]
        swaps = dict(zip(rare, chance.sample(made, len(rare)), strict=True)) if round_number else {}
        swaps |= {old.capitalize(): new.capitalize() for old, new in swaps.items()}
        for parts in pieces:
            title, text = "".join([swaps.get(part) or part for part in parts]).split("\0", 1)
            published = start + timedelta(days=next(numbers) / ARTICLES_A_DAY)
            yield {"title": title, "text": text, "published": published.isoformat()}
