"""Story grouping through a real library: B-cubed under several ways of arriving, then time and size."""

import random
import resource
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from sqlalchemy import select

from benchmarks.data import arguments, stories
from benchmarks.processes import in_new_process
from core.storage import articles, versions
from core.storage.library import Library
from core.storage.schema.texts import articles as article_table
from core.storage.values import Content, NewArticle, Origin
from core.stories.grouping import group_new
from core.text.document import Document

Articles = Sequence[Document]
Arrival = Callable[[Library, Articles], dict[int, Document]]

SETS = ("wikinews", "newscluster", "allsides")
_TEASER_LENGTH = 200
_PLUGS = (
    "Independent journalism needs loyal readers, so please support the Coast Herald with a monthly donation. ",
    "",
    "Brought to you by Lantern Mutual, the trusted insurer of homes, boats and gardens since 1921 - ",
    "",
)
_SMALL_BATCH = 10
_A_DAY = 500
_ADDED = 100


@contextmanager
def new_library() -> Iterator[Library]:
    with TemporaryDirectory() as folder, Library(Path(folder) / "library.sqlite") as library:
        yield library


def store(library: Library, some: Articles) -> dict[int, Document]:
    new = [NewArticle(Content(each.title, each.text, ""), "", published=each.published) for each in some]
    return dict(zip(library.write(articles.add, new, Origin.FILE), some, strict=True))


def teasers(some: Articles) -> Articles:
    return [replace(each, text=each.text[:_TEASER_LENGTH]) for each in some]


def plugged(some: Articles) -> Articles:
    """Every other article opens with one of two outlets' plugs."""
    return [replace(each, text=_PLUGS[number % len(_PLUGS)] + each.text) for number, each in enumerate(some)]


def in_batches(library: Library, batches: Sequence[Articles]) -> dict[int, Document]:
    stored: dict[int, Document] = {}
    for batch in batches:
        stored |= store(library, batch)
        group_new(library)
    return stored


def days(some: Articles) -> list[Articles]:
    return [list(day) for _, day in groupby(some, lambda each: each.published and each.published.date())]


def small_batches(some: Articles) -> list[Articles]:
    return [some[start : start + _SMALL_BATCH] for start in range(0, len(some), _SMALL_BATCH)]


def fill_in(library: Library, ids: Sequence[int], full: Articles) -> None:
    pages = {key: Content(each.title, each.text, "") for key, each in zip(ids, full, strict=True)}
    library.write(versions.append, pages, Origin.PAGE)
    group_new(library)


def pages_each_day(library: Library, some: Articles) -> dict[int, Document]:
    stored: dict[int, Document] = {}
    for day in days(some):
        stored |= (added := in_batches(library, [teasers(day)]))
        fill_in(library, list(added), day)
    return stored


def pages_at_the_end(library: Library, some: Articles) -> dict[int, Document]:
    stored = in_batches(library, [teasers(some)])
    for start in range(0, len(some), _SMALL_BATCH):
        fill_in(library, list(stored)[start : start + _SMALL_BATCH], some[start : start + _SMALL_BATCH])
    return stored


ARRIVALS: dict[str, Arrival] = {
    "one import": lambda library, some: in_batches(library, [some]),
    "day by day": lambda library, some: in_batches(library, days(some)),
    "ten at a time": lambda library, some: in_batches(library, small_batches(some)),
    "ten at a time, shuffled": lambda library, some: in_batches(
        library, small_batches(random.Random(0).sample(some, len(some)))
    ),
    "teasers, one import": lambda library, some: in_batches(library, [teasers(some)]),
    "teasers, day by day": lambda library, some: in_batches(library, days(teasers(some))),
    "teasers with plugs": lambda library, some: in_batches(library, small_batches(plugged(teasers(some)))),
    "teasers, pages each day": pages_each_day,
    "teasers, pages at the end": pages_at_the_end,
}


def outcome(some: Articles, arrival: Arrival) -> list[tuple[str, object]]:
    """Each article's label, and the story that it ends in."""
    with new_library() as library:
        stored = arrival(library, some)
        found = library.read(lambda db: db.execute(select(article_table.c.id, article_table.c.story_id)).all())
    return [(label(stored[article_id]), story_id) for article_id, story_id in found]


def label(article: Document) -> str:
    return str(article.id).split("/")[0]


def b_cubed(pairs: Sequence[tuple[object, object]]) -> tuple[float, float, float]:
    """F1, recall, and the share of the articles in the largest story."""
    both, labelled, found = Counter(pairs), Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    precision = fmean(both[pair] / found[pair[1]] for pair in pairs)
    recall = fmean(both[pair] / labelled[pair[0]] for pair in pairs)
    return 2 * precision * recall / (precision + recall), recall, max(found.values()) / len(pairs)


def tiny_libraries(some: Articles, count: int = 100) -> float:
    """The mean F1 of libraries of 3 to 10 articles, drawn from four stories and all dated alike."""
    chance = random.Random(0)
    scores: list[float] = []
    while len(scores) < count:
        chosen = chance.sample(sorted(set(map(label, some))), 4)
        pool = [replace(each, published=some[0].published) for each in some if label(each) in chosen]
        drawn = chance.sample(pool, min(len(pool), chance.randint(3, 10)))
        scores.append(b_cubed(outcome(drawn, ARRIVALS["one import"]))[0])
    return fmean(scores)


def quality(folder: Path) -> None:
    sets = [stories(folder, name) for name in SETS]
    print(f"{'F1 (recall, largest story)':28}" + "".join(f"{name:24}" for name in SETS))
    for name, arrival in ARRIVALS.items():
        scores = [b_cubed(outcome(some, arrival)) for some in sets]
        print(f"{name:28}" + "".join("{:.3f} ({:.3f}, {:5.1%})    ".format(*each) for each in scores), flush=True)
    print(f"{'3 to 10 articles':28}" + "".join(f"{tiny_libraries(some):<24.3f}" for some in sets))
    half = len(sets[-1]) // 2
    earlier, later = (b_cubed(outcome(part, ARRIVALS["one import"])) for part in (sets[-1][:half], sets[-1][half:]))
    print(f"allsides, each half alone: {earlier[0]:.3f} ({earlier[1]:.3f}) and {later[0]:.3f} ({later[1]:.3f})")


def stream(models: Articles, start: int, count: int) -> Articles:
    """An endless supply of articles, 500 a day. Each pass through the models respells a third of the longer words."""
    made = []
    for number in range(start, start + count):
        turn, index = divmod(number, len(models))
        title, text = (_respelt(part, turn) for part in (models[index].title, models[index].text[:2000]))
        published = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=number / _A_DAY)
        made.append(Document(number, text, title, published=published))
    return made


def _respelt(text: str, turn: int) -> str:
    prefix = chr(ord("a") + turn % 26) + chr(ord("a") + turn // 26)
    words = ((word, len(word) > 4 and (sum(word[:5].lower().encode()) + turn) % 3 == 0) for word in text.split())
    return " ".join(prefix * is_respelt + word for word, is_respelt in words)


def timed_grouping(path: Path) -> tuple[float, float]:
    """Seconds, imports included, and the peak megabytes."""
    with Library(path) as library:
        started = time.perf_counter()
        group_new(library)
        return time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def speed(folder: Path) -> None:
    models, runs = stories(folder, "allsides"), []
    for _ in range(5):
        with new_library() as library:
            store(library, models)
            runs.append(in_new_process(timed_grouping, library.path)[0])
    print(f"allsides in a new process: {median(runs):.2f} s")
    for size in (10_000, 100_000):
        with new_library() as library:
            for start in range(0, size, 1000):
                store(library, stream(models, start, 1000))
            before = _bytes(library)
            seconds, megabytes = in_new_process(timed_grouping, library.path)
            print(f"{size:,} at once: {seconds:.0f} s, {megabytes:.0f} MB,", end=" ")
            print(f"{(_bytes(library) - before) / size:,.0f} bytes stored for each;", end=" ")
            # The same models at both sizes, after a gap that is the same too.
            first, runs = (size // len(models) + 1) * len(models), []
            for start in range(first, first + 9 * _ADDED, _ADDED):
                store(library, stream(models, start, _ADDED))
                runs.append(timed_grouping(library.path)[0])
            print(f"{_ADDED} more: {median(runs) * 1000:.0f} ms", flush=True)


def _bytes(library: Library) -> int:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(library.read(lambda db: db.exec_driver_sql(size).scalar_one()))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--speed", action="store_true", help="measure time and size instead, in a few minutes")
    options = parser.parse_args()
    (speed if options.speed else quality)(options.data)


if __name__ == "__main__":
    main()
