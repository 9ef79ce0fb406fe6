"""The work that is killed. Each scenario fills a library to start from, and names the commands to run on it."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.faults import news
from benchmarks.faults.processes import Child, Command
from benchmarks.faults.server import Site

_FORMAT_1 = Path(__file__).parents[2] / "tests" / "library" / "formats" / "1.sqlite"


@dataclass(frozen=True)
class Work:
    """`atomic` commands happen wholly or not at all, and the next run goes on from there. Others are all repeated."""

    commands: Sequence[Command]
    atomic: bool = False
    before_first_run: Callable[[], None] = lambda: None
    before_next_run: Callable[[], None] = lambda: None


def run_whole(library: Path, commands: Sequence[Command]) -> list[str]:
    child = Child(library, commands)
    child.require_success()
    return child.printed()


def refresh(library: Path, seed: int, site: Site) -> Work:
    """Half of the feeds change again after the kill. The others answer 304 if their validators were saved."""
    site.publish(news.site(seed, 0), 0)
    run_whole(library, [["add", *(f"{site.url}/{feed}" for feed in news.FEEDS)], ["mark", "read", 1, 2, 8]])
    return Work(
        [["refresh"]],
        before_first_run=lambda: site.publish(news.site(seed, 1), 1),
        before_next_run=lambda: site.publish(news.site(seed, 2, news.FEEDS[:2]), 2),
    )


def importing(library: Path, seed: int, site: Site) -> Work:
    """The files overlap, and the second needs two transactions."""
    stored, read, unread = (
        news.write_json_lines(site.folder / f"{numbers.start}.jsonl", seed, numbers)
        for numbers in (range(20), range(10, 40), range(30, 540))
    )
    run_whole(library, [["import", stored], ["mark", "starred", 1, 15]])
    return Work([["import", "--read", read], ["import", unread]])


def marking(library: Path, seed: int, site: Site) -> Work:
    random, ids = Random(seed), range(1, 61)
    saved = news.write_json_lines(site.folder / "saved.jsonl", seed, range(len(ids)))
    listed = json.loads(run_whole(library, [["import", saved], ["briefing"], ["stories", "--json"]])[-1])
    a, b, c, d, e, f = random.sample(listed, 6)
    commands: list[Command] = [
        *(["mark", state, *random.sample(ids, 9)] for state in ("read", "read", "skipped", "unread", "starred")),
        ["caught-up", a["id"]],
        ["caught-up", b["id"]],
        ["story", "rename", a["id"], "Renamed"],
        ["story", "follow", b["id"]],
        ["story", "merge", c["id"], d["id"]],
        ["story", "move", e["id"], f["articles"][0]],
        ["story", "remove", b["id"], b["articles"][0]],
    ]
    random.shuffle(commands)
    return Work([*commands, ["story", "mute", e["id"]], ["story", "undo"]], atomic=True)


def creation(library: Path, seed: int, site: Site) -> Work:
    return Work([["import", news.write_json_lines(site.folder / "first.jsonl", seed, range(3))]])


def migration(library: Path, seed: int, site: Site) -> Work:
    shutil.copyfile(_FORMAT_1, library)
    return Work([["mark", "read", 1]], atomic=True)


Scenario = Callable[[Path, int, Site], Work]
# Each with its share of the kills.
SCENARIOS: dict[str, tuple[Scenario, float]] = {
    "refresh": (refresh, 0.25),
    "import": (importing, 0.2),
    "marking": (marking, 0.35),
    "creation": (creation, 0.1),
    "migration": (migration, 0.1),
}
