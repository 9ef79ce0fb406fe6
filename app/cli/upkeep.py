"""Commands that look after the library."""

from pathlib import Path

import click

from app.cli import options, output
from app.cli.root import open_library
from app.phrases import counted


@click.command(epilog=options.examples("backup news.sqlite", "--library news.sqlite articles"))
@click.argument("file", type=options.PATH)
def backup(file: Path) -> None:
    """Save a whole copy of the library, which can be opened with --library."""
    from core.storage.backup import back_up

    back_up(open_library().path, file)
    output.line(f"Saved a backup as {file}.")


@click.command(epilog=options.examples("settings", "settings --keep-days 365 --no-full-text"))
@click.option("--keep-days", type=click.IntRange(0, 36_500), metavar="N", help="Clear unread articles after; 0: never.")
@click.option("--full-text/--no-full-text", default=None, help="Whether to fetch the pages of teasers.")
def settings(**given: int | None) -> None:
    """Show or change the library's settings."""
    from core.storage import settings as stored

    library = open_library()
    if changes := {name: value for name, value in given.items() if value is not None}:
        library.write(stored.save, **changes)
    now = library.read(stored.load)
    output.line(f"Unread articles are kept for {counted(now.keep_days, 'day') if now.keep_days else 'ever'}.")
    output.line(f"Full text is {'on' if now.full_text else 'off'}.")


COMMANDS = (backup, settings)
