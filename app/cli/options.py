"""Options that several commands share."""

from pathlib import Path

import click

from core.summarizers import DEFAULT_METHOD, DEFAULT_WORDS

PATH = click.Path(path_type=Path, readable=False)

ID = click.IntRange(1, 2**63 - 1)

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


def _joined(context: click.Context, parameter: click.Parameter, parts: tuple[str, ...]) -> str:
    if mistyped := [part for part in parts if part.startswith("--")]:
        raise click.NoSuchOption(mistyped[0])
    return " ".join(parts)


# Without -h, and with unknown options let through, so that `flood -harbour` reads as a query.
QUERY = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
query = click.argument("query", nargs=-1, required=True, callback=_joined)


def examples(*commands: str) -> str:
    """For the end of a command's help."""
    return "\b\nExamples:\n" + "\n".join(f"  sincethen {command}" for command in commands)


def method_names(choice: str, as_json: bool = False, export_format: str | None = None) -> list[str]:
    from core.summarizers.registry import METHODS, find_method

    if export_format and (as_json or choice == "all"):
        raise click.UsageError("--format prints one summary, so it can't be used with --json or --method all.")
    return list(METHODS) if choice == "all" else [find_method(choice).name]
