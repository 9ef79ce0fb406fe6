"""Commands that say what is new, and catch up on it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.root import open_grouped_library, open_library
from app.cli.stories import story_json
from app.cli.summaries import print_sentences, print_summaries, summary_json
from app.phrases import counted, coverage_line, dotted, only_repeats
from core.export import EXPORTERS, Section
from core.summarizers import DEFAULT_METHOD

if TYPE_CHECKING:
    from core.storage.library import Library
    from core.storage.updates import Shown
    from core.stories.briefing import Card
    from core.summarizers.summary import Summary

_Filled = tuple["Card", "Summary", "Shown"]


@click.command(epilog=options.examples("update 12", "update 12 --method all --words 60", "update 12 --format markdown"))
@click.argument("story", type=options.ID)
@options.method
@options.words
@options.as_json
@options.export_format
def update(story: int, method: str, words: int, as_json: bool, export_format: str | None) -> None:
    """Say what is new in a story since you last read."""
    from core.storage import updates
    from core.stories.sets import story_sets
    from core.summarizers.summary import summarize

    names = options.method_names(method, as_json, export_format)
    library = open_grouped_library()
    sets = library.read(story_sets, story)
    summaries = [summarize(sets.read, sets.new, sets.story.words, name, words) for name in names]
    print_summaries(sets.story.title, summaries, as_json, export_format)
    # Only now, so that what failed to print can't be caught up on.
    library.write(updates.record_printed, [sets.shown(method, (s for each in summaries for s in each.sentences))])


@click.command(epilog=options.examples("briefing --limit 10", "briefing --format html > briefing.html"))
@click.option("--limit", type=options.ID, metavar="N", help="Only the first N stories.")
@click.option("--method", default=DEFAULT_METHOD, show_default=True, metavar="NAME", help="The summariser.")
@click.option("--words", type=click.IntRange(1, 10_000), metavar="N", help="The most words for each story.")
@options.as_json
@options.export_format
def briefing(limit: int | None, method: str, words: int | None, as_json: bool, export_format: str | None) -> None:
    """Say what is new in every story, the followed and most widely covered first."""
    from core.storage import updates
    from core.stories.briefing import list_briefing
    from core.summarizers.registry import find_method

    options.method_names(find_method(method).name, as_json, export_format)
    library = open_grouped_library()
    cards = library.read(list_briefing, limit).cards
    filled = [_fill(library, card, method, words) for card in output.progress(cards, len(cards), "Summarising")]
    news = [each for each in filled if not each[1].nothing_new]
    if as_json:
        output.as_json([_card_json(library, card, summary) for card, summary, _ in news])
    else:
        _print_briefing(news, [card for card, summary, _ in filled if summary.nothing_new], export_format)
    library.write(updates.record_printed, _with_topics(news if as_json else filled))


@click.command("caught-up", epilog=options.examples("caught-up 12", "caught-up --all", "caught-up 12 --undo"))
@click.argument("story", type=options.ID, required=False)
@click.option("--all", "everything", is_flag=True, help="On every update that has been printed.")
@click.option("--undo", is_flag=True, help="Take back the last time that you caught up on the story.")
def caught_up(story: int | None, everything: bool, undo: bool) -> None:
    """Catch up on the update last printed for a story.

    Its sentences become known, and the articles that it was made from leave the unread count.
    """
    from core.storage import updates

    if (story is None) != everything or (undo and everything):
        raise click.UsageError("Give a story's id or, to catch up on every printed update, --all.")
    library = open_library()
    if story and undo:
        output.line(f"Undone: {counted(library.write(updates.undo_last, story), 'article')} unread again.")
        return
    done = (
        library.write(updates.catch_up_on_printed, story) if story else library.write(updates.catch_up_on_all_printed)
    )
    output.line(f"Caught up: {counted(done.cleared, 'article')} cleared.")


def _fill(library: "Library", card: "Card", method: str, words: int | None) -> _Filled:
    from core.stories.sets import story_sets
    from core.summarizers.summary import summarize

    sets = library.read(story_sets, card.story.id, card.topic_id)
    summary = summarize(sets.read, sets.new, sets.story.words, method, words or card.words)
    return card, summary, sets.shown(method, summary.sentences)


def _with_topics(printed: Sequence[_Filled]) -> list["Shown"]:
    """What was printed for a broad topic is all of its cards."""
    from core.storage.updates import Shown

    under = defaultdict(list)
    for card, _, shown in printed:
        if card.topic:
            under[card.topic.id].append(shown)
    return [shown for _, _, shown in printed] + [
        Shown(topic, held[0].method, sum((each.sources for each in held), ()), sum((each.quotes for each in held), ()))
        for topic, held in under.items()
    ]


def _card_json(library: "Library", card: "Card", summary: "Summary") -> dict[str, object]:
    from core.storage import stories

    return {
        **story_json(card.story, library.read(stories.article_ids, card.story.id)),
        "topic": card.topic and {"id": card.topic.id, "title": card.topic.title},
        "since": card.since.isoformat(),
        "new_articles": card.articles,
        "sources": card.sources,
        "update": summary_json(summary),
    }


def _print_briefing(news: Sequence[_Filled], repeats: Sequence["Card"], export_format: str | None) -> None:
    sections = [
        Section(
            f"{card.topic.title}: {card.story.title}" if card.topic else card.story.title,
            dotted(coverage_line(card.since, card.articles, card.sources), f"story {card.story.id}"),
            summary.sentences,
        )
        for card, summary, _ in news
    ]
    if repeats:
        folded = Section(only_repeats(len(repeats)), f"Ids: {', '.join(str(card.story.id) for card in repeats)}", ())
        sections.insert(sum(card.is_followed or not card.is_single for card, _, _ in news), folded)
    if export_format:
        output.document(EXPORTERS[export_format]("Briefing" if sections else "Briefing: nothing new", (), sections))
        return
    for section in sections:
        output.heading(section.title)
        output.line(f"{section.note}\n")
        print_sentences(section.sentences)
    if not sections:
        output.line("Nothing new.")


COMMANDS = (update, briefing, caught_up)
