"""The command line. Each command imports what it needs when it runs, so that the others start quickly."""

import io
import os
import sys
from contextlib import suppress
from traceback import walk_tb
from typing import NoReturn, TextIO

import click

from app.cli import articles, corrections, evaluate, feeds, fetching, output, saved, stories, updates, upkeep
from app.cli.root import sincethen
from core.errors import SinceThenError

for group in (saved, evaluate, fetching, feeds, articles, stories, corrections, updates, upkeep):
    for command in group.COMMANDS:
        sincethen.add_command(command)


def run(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = sincethen.main(arguments, "sincethen", standalone_mode=False)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except SinceThenError as error:
        _fail(str(error))
    except click.Abort:
        _fail("Interrupted. What was already saved is kept.", 130)
    except OSError as error:  # click has dealt with a closed pipe, quietly, as `| head` expects
        _fail(_explain(error))
    sys.exit(status)


def _explain(error: OSError) -> str:
    cause = error.strerror or str(error)
    if any(frame.f_code is click.echo.__code__ for frame, _ in walk_tb(error.__traceback__)):
        return f"The output can't be written: {cause}."
    return f"{error.filename}: {cause}." if error.filename else f"{cause}."


def _fail(message: str, status: int = 1) -> NoReturn:
    with suppress(OSError):
        output.warn(message)
    _flush(sys.stdout)
    _flush(sys.stderr)
    sys.exit(status)


def _flush(stream: TextIO | None) -> None:
    """What can't be written is dropped, or Python would complain of it again on the way out."""
    if stream is not None:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
