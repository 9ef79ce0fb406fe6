"""The window and the command line at 10,000 and at 100,000 articles. Needs a display, such as Xvfb."""

import json
import os
import shutil
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import time

import psutil

from benchmarks.data import arguments
from benchmarks.growing_news import Row, news
from benchmarks.processes import MAIN, in_new_process, move_clock, python, replay, seconds
from core.storage import feeds
from core.storage.library import Library

_SIZES = 10_000, 100_000
_RUNS, _FEEDS, _IDLE_SECONDS = 5, 500, 10
_STOP_WHEN_PAINTED = "QTimer.singleShot(0, lambda: (w.repaint(), print(time.time(), flush=True), os._exit(0)))"
_EMPTY_WINDOW = f"""
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(w, event): {_STOP_WHEN_PAINTED}
application, window = QApplication([]), Window()
window.resize(1320, 860); window.show(); application.exec()
"""
_OUR_WINDOW = f"""
import os, time, main
from PySide6.QtCore import QTimer
from app.window.briefing.card import BriefingCard
BriefingCard.paintEvent = lambda w, event: {_STOP_WHEN_PAINTED}
main.main()
"""


def _until_painted(*arguments: object) -> float:
    start = time()
    return 1000 * (float(python("-c", *arguments)) - start)


def _write(path: Path, rows: list[Row]) -> Path:
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return path


def _commands(library: Path, later: list[Row]) -> dict[str, float]:
    def run(*command: object) -> float:
        return 1000 * seconds(MAIN, "--library", library, *command)

    story = json.loads(python(MAIN, "--library", library, "briefing", "--limit", 1, "--json"))[0]["id"]
    batches = (_write(library.with_suffix(".jsonl"), later[100 * n : 100 * n + 100]) for n in range(_RUNS))
    starts = [
        (_until_painted(_OUR_WINDOW, "--library", library, "--offline"), _until_painted(_EMPTY_WINDOW))
        for _ in range(_RUNS)
    ]
    return {
        "Start to a painted Briefing": median(ours for ours, _ in starts),
        "Start of an empty PySide6 window": median(empty for _, empty in starts),
        "`search president`": median(run("search", "president") for _ in range(_RUNS)),
        "`update`": median(run("update", story) for _ in range(_RUNS)),
        "`briefing --limit 20`": median(run("briefing", "--limit", 20) for _ in range(_RUNS)),
        "`import` of 100 articles": median(run("import", batch) for batch in batches),
    }


def _window(path: Path, addresses: list[str], days: list[date], refreshes: int) -> dict[str, float]:
    """In a process of its own, so that its memory is the window's. `days` has one for each refresh."""
    from app.window.sidebar.places import BRIEFING, UNREAD
    from benchmarks.window_probe import Probe

    library, process = Library(path), psutil.Process()
    for feed_id, address in enumerate(addresses, 1):
        library.write(feeds.locate, feed_id, address, True)
    probe = Probe(library, path.with_suffix(".ini"))
    figures = probe.waits()
    for name, key, day in (("a list", UNREAD, days[0]), ("the Briefing", BRIEFING, days[1])):
        move_clock(addresses, day)
        figures[f"Longest stall, scrolling {name}"] = probe.longest_stall(key)
    figures["Memory after all this, MB"] = process.memory_info().rss / 1e6
    for number in range(1, refreshes + 1):
        move_clock(addresses, days[1] + timedelta(days=number))
        probe.window.network.refresh()
        probe.settle()
        if number % (refreshes // 4) == 0:
            figures[f"Memory after {number} more refreshes, MB"] = process.memory_info().rss / 1e6
    probe.rest(1)
    before = sum(process.cpu_times()[:2])
    probe.rest(_IDLE_SECONDS)
    figures[f"CPU in {_IDLE_SECONDS} idle seconds"] = 1000 * (sum(process.cpu_times()[:2]) - before)
    figures["Child processes when idle"] = len(process.children(recursive=True))
    probe.window.close()
    return figures


def _measure(built: Path, data: Path, size: int, refreshes: int) -> dict[str, float]:
    later = list(islice(news(data, size), size, size + 1500 + 3 * refreshes))
    # The server's clock goes by date: two refreshes of 500 articles, then three articles each time.
    first = datetime.now(UTC).date() - timedelta(days=refreshes + 3)
    offsets = [0] * 500 + [1] * 500 + [2 + number // 3 for number in range(3 * refreshes)]
    served = [
        row | {"published": f"{first + timedelta(days=n)}T12:00:00"}
        for row, n in zip(later[500:], offsets, strict=True)
    ]
    with TemporaryDirectory(dir=built.parent) as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        library = Path(shutil.copy(built, folder))
        os.sync()  # or the first commits would wait for the copy to be written
        figures = _commands(library, later)
        with replay(data, _write(Path(folder, "served.jsonl"), served), _FEEDS) as addresses:
            days = [first, first + timedelta(days=1)]
            return figures | in_new_process(_window, library, addresses, days, refreshes)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--libraries", type=Path, required=True, help="where they are built, once, and kept")
    parser.add_argument("--refreshes", type=int, default=200, help="at the larger size")
    options = parser.parse_args()
    results = []
    for size in _SIZES:
        if not (built := options.libraries / f"{size}.sqlite").exists():
            python("-m", "benchmarks.large_library", options.data, "--size", size, "--output", built)
        results.append(_measure(built, options.data, size, options.refreshes if size == _SIZES[-1] else 0))
    small, large = results
    print("| ms, unless stated | 10,000 | 100,000 | Ratio |\n|---|---|---|---|")
    for name, value in large.items():
        other = small.get(name)
        ratio = f"{value / other:.2f}" if other else ""
        print(f"| {name} | {'' if other is None else round(other)} | {value:.0f} | {ratio} |")


if __name__ == "__main__":
    main()
