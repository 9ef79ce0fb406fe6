"""Kills commands at random moments, and checks the library after each."""

import argparse
import math
import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, event

from benchmarks.faults.scenarios import SCENARIOS, Scenario
from benchmarks.faults.server import serving
from benchmarks.faults.trial import Kill, Trial

_TRIES_A_LIBRARY = 30
_LOADED_ON_DEMAND = (
    "alembic.migration",
    "alembic.operations",
    "core.feeds.opml",
    "core.saved.files",
    "core.saved.importing",
    "core.storage.backup",
    "core.storage.corrections",
    "core.storage.updates",
    "core.stories.grouping.batch",
    "httpcore",
    "sqlalchemy.dialects.sqlite",
)


def kills(scenario: Scenario, random: Random) -> Iterator[Kill | None]:
    while True:
        with TemporaryDirectory() as folder, serving(Path(folder, "site")) as site:
            start = Path(folder, "start", "library.sqlite")
            start.parent.mkdir()
            trial = Trial(start, scenario(start, random.randrange(10**6), site))
            yield from (trial.kill(random) for _ in range(_TRIES_A_LIBRARY))


def _skip_begin(_db: object, _cursor: object, statement: str, parameters: object, *_: object) -> tuple[str, object]:
    return "" if statement == "BEGIN IMMEDIATE" else statement, parameters


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=SCENARIOS, help="Run only their shares.")
    parser.add_argument("--control", action="store_true", help="Write with no transactions, which should fail.")
    options = parser.parse_args()
    if options.control:
        event.listen(Engine, "before_cursor_execute", _skip_begin, retval=True)
    for module in _LOADED_ON_DEMAND:
        import_module(module)
    print("| Work | Kills | In a write | With workers | After an acknowledgement | Failed |")
    failed = 0
    for name in options.only:
        scenario, share = SCENARIOS[name]
        landed = filter(None, kills(scenario, Random(f"{options.seed} {name}")))
        made = list(islice(landed, math.ceil(options.kills * share)))
        for fault in (fault for kill in made for fault in kill.faults):
            print(f"{name}: {fault}", file=sys.stderr)
        rows = [(1, k.in_a_write, k.had_workers, k.after_an_acknowledgement, bool(k.faults)) for k in made]
        totals = list(map(sum, zip(*rows, strict=True)))
        print("|", " | ".join(map(str, [name, *totals])), "|", flush=True)
        failed += totals[-1]
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
