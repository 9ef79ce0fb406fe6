"""The known-or-new test on real articles that are reprinted and edited, and on model-labelled natural sentences."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.data import cases, data_folder, rows, story_cases
from core.evaluation.cases import Case
from core.summarizers.summary import summarize
from core.text.document import Document, Sentence
from core.text.novelty.knowledge import Novelty
from core.text.table import tabulate

LABELS = Path(__file__).with_name("known_or_new_labels.jsonl")

_DATELINES = ("", "LONDON (Reuters) - ", "WASHINGTON — ", "By Ana Ruiz\n\n", "NAIROBI, Kenya (AP) — ")
_PLUGS = ("", "\n\nSign up for our daily newsletter.", "\n\n(Reporting by Ana Ruiz; Editing by Tom Okafor)")
_STRAIGHT = str.maketrans("“”’‘", "\"\"''")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_FULL_NAME = r"(?<=[a-z] )[A-Z][a-z]+ [A-Z][a-z]+(?= (?:said|told|has|was)\b)"

Change = Callable[[re.Match[str], str, random.Random], str]


def _other(found: re.Match[str], options: Sequence[str], fallback: str, rng: random.Random) -> str:
    return rng.choice([option for option in options if option != found[0]] or [fallback])


# Figures and names are taken from elsewhere in what was read, so no unseen word gives the change away.
CHANGES: dict[str, tuple[str, Change]] = {
    "figure": (r"(?<= )\d{1,3}(?= [a-z])", lambda m, text, rng: _other(m, re.findall(m.re, text), f"{m[0]}7", rng)),
    "name": (_FULL_NAME, lambda m, text, rng: _other(m, re.findall(m.re, text), "Tom Okafor", rng)),
    "date": ("|".join(_WEEKDAYS), lambda m, text, rng: _other(m, _WEEKDAYS, "", rng)),
    "negation added": (r"\b(?:will|would|has|was|is) (?!not\b|n['’]t)(?=[a-z])", lambda m, text, rng: f"{m[0]}not "),
    "negation removed": (r"(?<=[a-z] )not (?=[a-z])", lambda m, text, rng: ""),
}


def reprint(document: Document, rng: random.Random) -> Document:
    """Under another dateline or byline, with other typography, perhaps cut short and with a plug."""
    table = tabulate([document])
    if not len(table):
        return document
    end = int(table.ends[rng.randrange(len(table) // 2, len(table))]) if rng.random() < 0.5 else len(document.text)
    text = document.text[table.starts[0] : end]
    text = text.translate(_STRAIGHT) if rng.random() < 0.5 else text
    text = re.sub(r"(\d) percent\b", r"\1 per cent", text) if rng.random() < 0.5 else text
    return replace(document, text=rng.choice(_DATELINES) + text + rng.choice(_PLUGS))


def comes_out_alone(case: Case, kind: str, rng: random.Random) -> bool | None:
    """None when the articles have nothing of this kind to change."""
    pattern, change = CHANGES[kind]
    spots = [(number, found) for number, each in enumerate(case.read) for found in re.finditer(pattern, each.text)]
    if not spots:
        return None
    number, found = rng.choice(spots)
    put = change(found, " ".join(document.text for document in case.read), rng)
    new = list(case.read)
    new[number] = replace(new[number], text=found.string[: found.start()] + put + found.string[found.end() :])
    sentences = summarize(case.read, new, case.topic, "fresh").sentences

    def shows_the_change(sentence: Sentence) -> bool:
        return (
            sentence.document is new[number]
            and sentence.start <= found.start() <= sentence.end
            and put.strip() in sentence.text
        )

    return len(sentences) == 1 and shows_the_change(sentences[0])


def natural_errors(stories: Sequence[Case]) -> None:
    labels = {(row["story"], row["article"], row["start"]): row["label"] for row in rows(LABELS)}
    verdicts: dict[str, list[bool]] = {"known": [], "new": []}
    for case in stories:
        table = tabulate(case.new)
        novelty = Novelty(tabulate(case.read), table)
        for row in range(len(table)):
            if label := labels.get((case.id, table.document(row).id, int(table.starts[row]))):
                verdicts[label].append(novelty.is_known(row))
    print(f"natural sentences, model-labelled: {sum(map(len, verdicts.values()))} of {len(labels)} found")
    print(f"  new, but called known: {sum(verdicts['new'])} of {len(verdicts['new'])}")
    print(f"  known, but called new: {verdicts['known'].count(False)} of {len(verdicts['known'])}")


def main() -> None:
    folder, rng = data_folder(__doc__), random.Random(0)
    stories = [case for name in ("newscluster", "allsides") for case in story_cases(folder, name)]
    pool = [*cases(folder), *story_cases(folder, "wikinews"), *stories]
    pool = [case for case in pool if case.read]
    _report(
        "reprinted sets give nothing new",
        [summarize(c.read, [reprint(d, rng) for d in c.read]).nothing_new for c in pool],
    )
    for kind in CHANGES:
        results = (comes_out_alone(case, kind, rng) for case in pool)
        _report(f"{kind} comes out alone", [result for result in results if result is not None])
    natural_errors(stories)


def _report(title: str, results: Sequence[bool]) -> None:
    print(f"{title:36}{sum(results):4} of {len(results):4}  {sum(results) / len(results):.1%}", flush=True)


if __name__ == "__main__":
    main()
