"""Commands that list and follow stories."""

import click

from app.cli import options, output
from app.cli.root import open_grouped_library, open_library
from app.phrases import counted
from core.storage.values import Story


@click.command("stories", epilog=options.examples("stories --followed", "stories --json"))
@click.option("--followed", is_flag=True, help="Only those that you follow.")
@options.as_json
def list_stories(followed: bool, as_json: bool) -> None:
    """List the stories that were found, and your topics."""
    from core.storage import stories

    library = open_grouped_library()
    listed, members = library.read(lambda db: (stories.all_stories(db), stories.all_article_ids(db)))
    listed = [story for story in listed if story.followed or not followed]
    if as_json:
        output.as_json([story_json(story, members[story.id]) for story in listed])
    else:
        rows = (
            (s.id, len(members[s.id]), s.unread, "followed" * s.followed + "muted" * s.muted, s.title) for s in listed
        )
        output.table(("ID", "ARTICLES", "UNREAD", "", "TITLE"), rows, "No stories yet. Try: sincethen follow WORDS")


@click.command(context_settings=options.QUERY, epilog=options.examples("follow rail strike", "follow 'flood OR levee'"))
@options.query
@options.as_json
def follow(query: str, as_json: bool) -> None:
    """Follow a topic by its words, with "phrases", OR and -word."""
    from core.storage import stories
    from core.stories import topics

    library = open_library()
    story = library.write(topics.follow, query)
    members = library.read(stories.article_ids, story.id)
    if as_json:
        output.as_json(story_json(story, members))
    else:
        output.line(f"Following “{story.title}” as story {story.id}, with {counted(len(members), 'article')} so far.")


def story_json(story: Story, members: list[int]) -> dict[str, object]:
    return {
        "id": story.id,
        "title": story.title,
        "followed": story.followed,
        "muted": story.muted,
        "query": story.query,
        "articles": members,
        "unread": story.unread,
    }


COMMANDS = (list_stories, follow)
