"""Printing. Results go to standard output, warnings to standard error, and no text can steer the terminal."""

import json
from collections.abc import Iterable, Sequence

import click

from core.text.markup import without_controls
from core.text.words import one_line


def line(text: str = "") -> None:
    click.echo(without_controls(text).replace("\r", " "))


def warn(message: str) -> None:
    click.echo(f"sincethen: {one_line(without_controls(message))}", err=True)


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
