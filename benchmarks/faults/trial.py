"""Killing some work, and comparing what is left with a run that was left alone."""

import math
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.faults.inspection import Facts, damage, facts, unfinished
from benchmarks.faults.processes import Child, is_being_written, left_behind, members
from benchmarks.faults.scenarios import Work, run_whole

_LOOK_EVERY = 0.0005


@dataclass(frozen=True)
class Kill:
    in_a_write: bool
    had_workers: bool
    after_an_acknowledgement: bool
    faults: list[str]


class Moment(NamedTuple):
    seconds: float = math.inf
    seconds_writing: float = math.inf


class Trial:
    def __init__(self, start: Path, work: Work) -> None:
        self._start, self._work = start, work
        library = self._afresh()
        self._facts, self._printed = [self._inspect(library)[1]], []
        lengths = []
        for command in work.commands:
            child = Child(library, [command])
            lengths.append(_watch(child, library, Moment()))
            child.require_success()
            self._printed += child.printed()
            self._facts.append(self._inspect(library)[1])
        self._run_next(library, len(work.commands))
        self._finished, self._files = facts(library), _files_beside(library)
        self._length = Moment(*map(sum, zip(*lengths, strict=True)))

    def kill(self, random: Random) -> Kill | None:
        """None if the work ended first. Half of the kills are aimed at the time spent in write transactions."""
        library, share = self._afresh(), random.random()
        aimed = Moment(seconds_writing=share * self._length.seconds_writing)
        child = Child(library, self._work.commands)
        _watch(child, library, random.choice([aimed, Moment(share * self._length.seconds)]))
        if child.has_ended():
            child.require_success()
            return None
        child.freeze()
        in_a_write, had_workers = is_being_written(library), len(members(child.pid)) > 1
        if not child.kill() or not (printed := child.printed()):
            return None
        faults = [f"process {pid} was left" for pid in left_behind(child.pid)] + self.faults(library, printed)
        return Kill(in_a_write, had_workers, any(printed), faults)

    def faults(self, library: Path, printed: list[str]) -> list[str]:
        damaged, found = self._inspect(library)
        if damaged:
            return damaged
        last = len(printed) - 1
        before, after = self._facts[last : last + 2]
        if missing := lost(found, before, after, printed[last], self._printed[last]):
            return [f"lost: {list(missing)[:3]}"]
        if self._work.atomic and found not in (before, after):
            return [f"half done: {self._work.commands[last]}"]
        try:
            self._run_next(library, last + (found == after))
        except ChildProcessError as error:
            return [f"the next run failed: {error}"]
        strays = [f"file left or missing: {name}" for name in _files_beside(library) ^ self._files]
        wrong = [f"differs after the next run: {fact}" for fact in facts(library) ^ self._finished]
        backups = [fault for backup in library.parent.glob("*.format-*.sqlite") for fault in self._compare(backup)]
        return damage(library) + unfinished(library) + strays + wrong[:3] + backups

    def _compare(self, backup: Path) -> list[str]:
        damaged, found = self._inspect(backup)
        return damaged or ([] if found == self._facts[0] else ["the backup is not the old library"])

    def _run_next(self, library: Path, done: int) -> None:
        self._work.before_next_run()
        run_whole(library, [*self._work.commands[done:], ["stories"]] if self._work.atomic else self._work.commands)

    def _afresh(self) -> Path:
        self._work.before_first_run()
        return _copy(self._start, "work")

    def _inspect(self, library: Path) -> tuple[list[str], Facts]:
        """On a copy, so that the next run meets the files as the kill left them."""
        copy = _copy(library, "inspected")
        damaged = damage(copy)
        return damaged, frozenset() if damaged else facts(copy)


def lost(found: Facts, before: Facts, after: Facts, printed: str, all_it_prints: str) -> Facts:
    """A command's first line acknowledges its articles, and its last line everything."""
    if printed.count("\n") >= all_it_prints.count("\n"):
        return after - found
    promised = {fact for fact in after if printed and fact[0] == "article"}
    return (before & after | promised) - found


def _watch(child: Child, library: Path, until: Moment) -> Moment:
    began = looked = time.monotonic()
    writing = 0.0
    while looked - began < until.seconds and writing <= until.seconds_writing and not child.has_ended():
        time.sleep(_LOOK_EVERY)
        previous, looked = looked, time.monotonic()
        writing += (looked - previous) * is_being_written(library)
    return Moment(looked - began, writing)


def _copy(library: Path, folder_name: str) -> Path:
    folder = library.parent.with_name(folder_name)
    shutil.rmtree(folder, ignore_errors=True)
    return Path(shutil.copytree(library.parent, folder), library.name)


def _files_beside(library: Path) -> set[str]:
    return {path.name for path in library.parent.iterdir()}
