"""Summaries as text and as JSON."""

import shutil
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.cli import output
from app.phrases import age, dotted
from core.addresses import without_password
from core.export import EXPORTERS
from core.text.document import Sentence

if TYPE_CHECKING:
    from core.summarizers.summary import Summary

_WIDEST = 100


def summary_json(summary: "Summary", with_texts: bool = False) -> dict[str, object]:
    fields: dict[str, object] = {"method": summary.method.name, "nothing_new": summary.nothing_new}
    fields["sentences"] = [_sentence_json(sentence) for sentence in summary.sentences]
    if with_texts:
        cited = [each for sentence in summary.sentences for each in (sentence, sentence.previous) if each]
        fields["texts"] = {sentence.document.id: sentence.document.text for sentence in cited}
    return fields


def print_summaries(
    title: str, summaries: Sequence["Summary"], as_json: bool, export_format: str | None, with_texts: bool = False
) -> None:
    as_list = len(summaries) > 1
    if export_format:
        output.document(EXPORTERS[export_format](title, summaries[0].sentences))
        return
    if as_json:
        objects = [summary_json(summary, with_texts) for summary in summaries]
        output.as_json(objects if as_list else objects[0])
        return
    for summary in summaries:
        if as_list:
            output.line(f"== {summary.method.name} ==\n")
        if summary.nothing_new:
            output.line("Nothing new.")
        print_sentences(summary.sentences)


def print_sentences(sentences: Sequence[Sentence]) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    for sentence in sentences:
        output.line(textwrap.fill(sentence.text, width))
        if sentence.previous:
            before = f"Before: {sentence.previous.text}"
            output.line(textwrap.fill(before, width, initial_indent="    ", subsequent_indent="    "))
        output.line(f"    {_source(sentence)}\n")


def _sentence_json(sentence: Sentence) -> dict[str, object]:
    fields = {"text": sentence.text, "article": sentence.document.id, "start": sentence.start, "end": sentence.end}
    return {**fields, "previous": _sentence_json(sentence.previous)} if sentence.previous else {**fields}


def _source(sentence: Sentence) -> str:
    document = sentence.document
    place = f"article {document.id}" if isinstance(document.id, int) else document.id
    link = without_password(document.url) if document.url and isinstance(document.id, int) else ""
    return dotted("" if document.source in place else document.source, age(document.published), place, link)
