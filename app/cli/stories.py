"""Commands for stories and their updates."""

from collections.abc import Sequence

import click

from app.cli import options, output
from app.cli.root import open_library
from app.cli.summaries import print_summaries
from app.phrases import counted
from core.storage.values import Story

_STORY_ID = click.IntRange(1, 2**63 - 1)


@click.command("stories")
@options.as_json
def list_stories(as_json: bool) -> None:
    """List the stories."""
    from core.storage import stories

    library = open_library()
    listed, members = library.read(stories.all_stories), library.read(stories.article_ids)
    if as_json:
        output.as_json([_story_json(story, members[story.id]) for story in listed])
    else:
        rows = ((story.id, len(members[story.id]), story.unread, story.title) for story in listed)
        output.table(("ID", "ARTICLES", "UNREAD", "TITLE"), rows, "No stories yet. Try: sincethen follow WORDS")


# Without -h, and with unknown options let through, so that `follow flood -harbour` reads as a query.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("query", nargs=-1, required=True)
@options.as_json
def follow(query: Sequence[str], as_json: bool) -> None:
    """Follow a topic by its words, with "phrases", OR and -word."""
    from core.storage import stories
    from core.stories import topics

    if mistyped := [part for part in query if part.startswith("--")]:
        raise click.NoSuchOption(mistyped[0])
    library = open_library()
    story = library.write(topics.follow, " ".join(query))
    members = library.read(stories.article_ids)[story.id]
    if as_json:
        output.as_json(_story_json(story, members))
    else:
        output.line(f"Following “{story.title}” as story {story.id}, with {counted(len(members), 'article')} so far.")


@click.command()
@click.argument("story", type=_STORY_ID)
@options.method
@options.words
@options.as_json
@options.export_format
def update(story: int, method: str, words: int, as_json: bool, export_format: str | None) -> None:
    """Say what is new in a story since you last read."""
    from core.stories.sets import story_sets
    from core.summarizers.summary import summarize

    names = options.method_names(method, as_json, export_format)
    sets = open_library().read(story_sets, story)
    summaries = [summarize(sets.read, sets.new, sets.story.words, name, words) for name in names]
    print_summaries(sets.story.title, summaries, as_json, export_format)


def _story_json(story: Story, members: list[int]) -> dict[str, object]:
    return {
        "id": story.id,
        "title": story.title,
        "followed": story.followed,
        "articles": members,
        "unread": story.unread,
    }
