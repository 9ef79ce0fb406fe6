"""Options that several commands share."""

import click

from core.summarizers import DEFAULT_METHOD, DEFAULT_WORDS

ALL_METHODS = "all"

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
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


def method_names(choice: str) -> list[str]:
    from core.summarizers.registry import METHODS, find_method

    return list(METHODS) if choice == ALL_METHODS else [find_method(choice).name]
