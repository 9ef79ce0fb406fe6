"""Every method beside sumy's LexRank, from raw text to summary, with peak memory on large stories."""

import resource
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from benchmarks.data import cases, data_folder, stories
from benchmarks.lexrank import lexrank
from benchmarks.processes import in_new_process
from core.evaluation import run
from core.evaluation.cases import Case
from core.summarizers import DEFAULT_WORDS
from core.summarizers.registry import METHODS

_TOPIC = "Trump White House"


def large_case(folder: Path, read: int, new: int) -> Case:
    articles = stories(folder, "allsides")[-(read + new) :]
    return Case("large", _TOPIC, tuple(articles[:read]), tuple(articles[read:]), ())


def seconds(some: Sequence[Case], method: str) -> float:
    return fmean(trial.seconds for trial in run.trials(some, method, DEFAULT_WORDS))


def beside_lexrank(title: str, some: Sequence[Case]) -> None:
    """The second ratio starts every case with no stem remembered, as the first summary of a run does."""
    started = time.perf_counter()
    for case in some:
        lexrank(case.new)
    baseline = (time.perf_counter() - started) / len(some)
    print(f"\n{title}: LexRank takes {baseline * 1000:,.0f} ms")
    for method in METHODS:
        usual, cold = seconds(some, method), fmean(seconds([case], method) for case in some)
        print(f"  {method:20}{usual * 1000:8.1f} ms {baseline / usual:6.1f}×   no stems {baseline / cold:6.1f}×")


def alone(folder: Path, method: str, read: int, new: int) -> tuple[float, float]:
    """Seconds, and the peak megabytes of a process that does nothing else."""
    taken = seconds([large_case(folder, read, new)], method)
    return taken, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    folder = data_folder(__doc__)
    runs = [(method, 100, 100) for method in METHODS] + [(method, 1000, 200) for method in METHODS]
    for method, read, new in [*runs, ("fresh", 250, 50), ("fresh", 500, 100)]:
        taken, megabytes = in_new_process(alone, folder, method, read, new)
        print(f"{method:20}{read:5} read {new:4} new {taken:6.2f} s {megabytes:5.0f} MB", flush=True)
    beside_lexrank("updates.jsonl", [replace(case, references=()) for case in cases(folder)])
    beside_lexrank("100 read and 100 new", [large_case(folder, 100, 100)])


if __name__ == "__main__":
    main()
