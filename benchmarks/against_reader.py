"""Adding and refreshing feeds, as whole processes, against the `reader` library. Medians of alternating runs."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.data import data_folder
from benchmarks.processes import MAIN, replay, seconds

_RUNS = 7
_READER = """
import sys, reader
library = reader.make_reader(sys.argv[1])
for address in sys.argv[2:]:
    library.add_feed(address)
library.update_feeds(workers=4, scheduled=False)  # or it would skip the feeds that it has just fetched
library.update_search()
"""


def compare(work: str, ours: Callable[[int], float], theirs: Callable[[int], float]) -> None:
    mine, readers = map(median, zip(*((ours(run), theirs(run)) for run in range(_RUNS)), strict=True))
    print(f"{work}: {mine:.2f} s against {readers:.2f} s, {readers / mine:.1f} times as fast")


def main() -> None:
    data = data_folder(__doc__)
    news = data / "stories" / "allsides.jsonl"
    with TemporaryDirectory() as name:
        folder = Path(name)
        with replay(data, news, 50) as feeds:
            compare(
                "Adding 50 feeds",
                lambda run: seconds(MAIN, "--library", folder / f"ours{run}", "add", *feeds),
                lambda run: seconds("-c", _READER, folder / f"theirs{run}", *feeds),
            )
        with replay(data, news, 500) as feeds:
            seconds(MAIN, "--library", folder / "ours", "add", *feeds)
            seconds("-c", _READER, folder / "theirs", *feeds)
            compare(
                "Refreshing 500 unchanged feeds",
                lambda _: seconds(MAIN, "--library", folder / "ours", "refresh", "--no-full-text"),
                lambda _: seconds("-c", _READER, folder / "theirs"),
            )


if __name__ == "__main__":
    main()
