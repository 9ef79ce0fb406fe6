"""`sincethen story`: corrections to stories."""

from collections.abc import Sequence

import click

from app.cli import options, output
from app.cli.root import open_grouped_library

_story = click.argument("story_id", type=options.ID, metavar="STORY")
_articles = click.argument("ids", type=options.ID, nargs=-1, required=True, metavar="ARTICLE...")


@click.group(epilog=options.examples("story mute 12", "story merge 15 12", "story move 12 40 41", "story undo"))
def story() -> None:
    """Follow, mute, rename, merge or correct a story."""


def _correct(name: str, *arguments: object) -> None:
    from core.storage import corrections

    done = open_grouped_library().write(getattr(corrections, name), *arguments)
    output.line(f"{done.told} (story {done.story}).")


@story.command()
@_story
def follow(story_id: int) -> None:
    """Put it first in the briefing, and keep its articles."""
    _correct("follow", story_id)


@story.command()
@_story
def unfollow(story_id: int) -> None:
    """Stop following a story or a topic."""
    _correct("follow", story_id, False)


@story.command()
@_story
def mute(story_id: int) -> None:
    """Leave it out of the briefing."""
    _correct("mute", story_id)


@story.command()
@_story
def unmute(story_id: int) -> None:
    """Let it back into the briefing."""
    _correct("mute", story_id, False)


@story.command()
@_story
@click.argument("title")
def rename(story_id: int, title: str) -> None:
    """Give it a title. An empty one brings back the original."""
    _correct("rename", story_id, title)


@story.command()
@_story
@click.argument("into", type=options.ID)
def merge(story_id: int, into: int) -> None:
    """Make STORY a part of the story INTO."""
    _correct("merge", story_id, into)


@story.command()
@_story
@_articles
def move(story_id: int, ids: Sequence[int]) -> None:
    """Move articles into the story."""
    _correct("move", ids, story_id)


@story.command()
@_story
@_articles
def remove(story_id: int, ids: Sequence[int]) -> None:
    """Take articles out of the story."""
    _correct("remove", ids, story_id)


@story.command()
@_articles
@click.option("--title", default="", help="By default, the first article's.")
def make(ids: Sequence[int], title: str) -> None:
    """Make a followed story of these articles."""
    _correct("make", ids, title)


@story.command()
def undo() -> None:
    """Undo the last correction."""
    from core.storage import corrections

    output.line(f"Undone: {open_grouped_library().write(corrections.undo)}.")


COMMANDS = (story,)
