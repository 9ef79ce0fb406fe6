"""Printing. Results go to standard output, warnings to standard error, and no text can steer the terminal."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from core.saved.values import Problem
from core.text.markup import plain_line, without_controls
from core.text.words import one_line

T = TypeVar("T")
_WORTH_A_BAR = 20


def line(text: str = "") -> None:
    click.echo(without_controls(text).replace("\r", " "))


def heading(text: str) -> None:
    click.secho(plain_line(text), bold=True)


def warn(message: str) -> None:
    click.echo(f"sincethen: {plain_line(message)}", err=True)


def document(text: str) -> None:
    """An export is UTF-8 whatever the terminal's encoding, since it is usually redirected to a file."""
    click.echo(text.encode(), nl=False)


def without_problems(found: Iterable[T | Problem]) -> tuple[list[T], bool]:
    """Report the problems. Returns the rest, and whether there were any."""
    everything = list(found)
    problems = [each for each in everything if isinstance(each, Problem)]
    for problem in problems:
        warn(str(problem))
    return [each for each in everything if not isinstance(each, Problem)], bool(problems)


def progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    """A bar, on a terminal only: cron would mail it. A short job gets none."""
    hidden = length < _WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden=hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int], None]]:
    """A progress bar for work that reports each step by a call, with the number of steps in all."""
    steps: Iterator[int] | None = None

    def advance(total: int) -> None:
        nonlocal steps
        if steps is None:
            steps = progress(range(total), total, label)
            next(steps)
        next(steps, None)

    yield advance


def as_json(value: object) -> None:
    click.echo(json.dumps(value))


def table(header: Sequence[str], rows: Iterable[Sequence[object]], when_empty: str = "") -> None:
    cells = [[one_line(str(cell)) for cell in row] for row in (header, *rows)]
    if len(cells) == 1:
        click.echo(when_empty, err=True)
        return
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        line("  ".join(map(str.ljust, row, widths)).rstrip())
