"""Options that several commands share."""

from pathlib import Path

import click

from core.summarizers import DEFAULT_METHOD, DEFAULT_WORDS

PATH = click.Path(path_type=Path, readable=False)

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
export_format = click.option(
    "--format", "export_format", type=click.Choice(["markdown", "html", "text"]), help="Print it with source links."
)
method = click.option(
    "--method", default=DEFAULT_METHOD, show_default=True, metavar="NAME|all", help="The summariser, or all of them."
)
words = click.option(
    "--words",
    type=click.IntRange(1, 10_000),
    default=DEFAULT_WORDS,
    show_default=True,
    metavar="N",
    help="The most words in a summary.",
)


def method_names(choice: str, as_json: bool = False, export_format: str | None = None) -> list[str]:
    from core.summarizers.registry import METHODS, find_method

    if export_format and (as_json or choice == "all"):
        raise click.UsageError("--format prints one summary, so it can't be used with --json or --method all.")
    return list(METHODS) if choice == "all" else [find_method(choice).name]
