"""`sincethen` itself: opens the window, or tells a command which library to use."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli.options import examples
from core import __version__
from core.paths import default_library

if TYPE_CHECKING:
    from core.storage.library import Library


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples("--demo", "add https://example.org", "refresh", "briefing", "caught-up 12"),
)
@click.option("--library", type=click.Path(path_type=Path), metavar="FILE", help="The library; created when missing.")
@click.option("--demo", is_flag=True, help="Use a throwaway library of fictional news.")
@click.option("--offline", is_flag=True, help="Make no network request.")
@click.version_option(__version__)
@click.pass_context
def sincethen(context: click.Context, library: Path | None, demo: bool, offline: bool) -> None:
    """Tells you what has changed in the news since you last read. With no command, opens the window."""
    if demo and library:
        raise click.UsageError("--demo brings its own library, so it can't be used with --library.")
    if context.invoked_subcommand is None:
        from app.window.launch import launch

        launch(open_library, offline=offline or demo, demo=demo)


def open_library() -> "Library":
    """The library that the options name. It is closed when the command ends."""
    from core.storage.library import Library

    context = click.get_current_context().find_root()
    if not context.params["demo"]:
        return context.with_resource(Library(context.params["library"] or default_library()))

    from tempfile import TemporaryDirectory

    from core.demo import fill_with_samples

    folder = context.with_resource(TemporaryDirectory(prefix="sincethen-demo-", ignore_cleanup_errors=True))
    library = context.with_resource(Library(Path(folder, "demo.sqlite")))
    fill_with_samples(library)
    return library


def open_grouped_library() -> "Library":
    """Finishes any grouping that an upgrade or an interrupted command left undone."""
    from core.stories.grouping import group_new

    library = open_library()
    group_new(library)
    return library


def require_network() -> None:
    options = click.get_current_context().find_root().params
    for flag in ("offline", "demo"):
        if options[flag]:
            raise click.UsageError(f"This command needs the network, which --{flag} rules out.")
