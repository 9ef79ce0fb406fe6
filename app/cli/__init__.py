"""The command line. Each command imports what it needs when it runs, so that the others start quickly."""

import io
import sys

import click

from app.cli import articles, corrections, evaluate, feeds, output, saved, stories, updates, upkeep
from app.cli.root import sincethen
from core.errors import SinceThenError

for group in (saved, evaluate, feeds, articles, stories, corrections, updates, upkeep):
    for command in group.COMMANDS:
        sincethen.add_command(command)


def run(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = sincethen.main(arguments, "sincethen", standalone_mode=False)
    except click.ClickException as error:
        output.warn(error.format_message())
        status = error.exit_code
    except SinceThenError as error:
        output.warn(str(error))
        status = 1
    except click.Abort:
        status = 130
    sys.exit(status)
