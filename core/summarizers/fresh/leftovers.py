"""When little is new, all of it is shown: a new fact outranks readability."""

from dataclasses import replace

from core.summarizers.fresh.prose import is_plainly_a_caption
from core.summarizers.fresh.shortening import shorten
from core.summarizers.fresh.shortlist import Candidate, Shortlist
from core.summarizers.preparation import SHORTEST, Corpus
from core.text.novelty.claims import claim_at
from core.text.novelty.entailment import entails
from core.text.novelty.revisions import specifics
from core.text.words import count_words

_PARAPHRASE = 0.6
_FEW = 5


def with_leftovers(corpus: Corpus, chosen: list[Candidate], listed: Shortlist, words: int) -> list[Candidate]:
    """Awkward sentences get in only once every readable one is in, or is said by one that is."""
    chosen = list(chosen)
    room = words - sum(candidate.words for candidate in chosen)
    news_count = len(listed.candidates) + len(listed.awkward)
    for tier in (
        listed.candidates,
        sorted(listed.awkward, key=lambda candidate: (not candidate.stands_alone, candidate.row)),
    ):
        too_long: list[Candidate] = []
        for candidate in tier:
            if candidate.words > room and too_long:
                continue
            if chosen and not _is_worth_its_fault(corpus, candidate, chosen, news_count):
                continue
            if candidate not in chosen and not _repeats(corpus, candidate, chosen):
                if candidate.words > room:
                    too_long.append(candidate)
                else:
                    chosen.append(candidate)
                    room -= candidate.words
        if too_long:
            never_fits = too_long[0].words > words
            return (
                [*chosen, _cut(corpus, too_long[0], room)]
                if never_fits and (room >= 2 * SHORTEST or not chosen)
                else chosen
            )
    return chosen


def _is_worth_its_fault(corpus: Corpus, candidate: Candidate, chosen: list[Candidate], news_count: int) -> bool:
    """A whole new article brings labels, links and asides with it. A few added sentences are all news."""
    if candidate.stands_alone:
        return True
    if is_plainly_a_caption(candidate.sentence) or candidate.words == 1:
        return False
    if news_count <= _FEW:
        return True
    before = candidate.row - 1
    has_context = any(other.row == before for other in chosen) or (before >= 0 and corpus.novelty.is_known(before))
    return has_context and (candidate.is_prose or candidate.sentence.text.endswith("."))


def _repeats(corpus: Corpus, candidate: Candidate, chosen: list[Candidate]) -> bool:
    """A chosen sentence says it, or another article's says much the same and lacks none of its specifics."""
    claim = claim_at(corpus.all_new, candidate.row)
    keys = {part.key for part in claim}
    for other in chosen:
        other_claim = claim_at(corpus.all_new, other.row)
        other_keys = {part.key for part in other_claim}
        if len(keys & other_keys) < _PARAPHRASE * len(keys):
            continue
        # One word swapped for another in the same sentence is a change, not a second way of putting it.
        reworded = other.sentence.document is not candidate.sentence.document and len(keys ^ other_keys) > 2
        if entails([other_claim], claim) or (reworded and specifics(claim) <= other_keys):
            return True
    return False


def _cut(corpus: Corpus, candidate: Candidate, room: int) -> Candidate:
    text = shorten(candidate.sentence.text, corpus.novelty.nearest_text(candidate.row), room)
    return replace(candidate, sentence=replace(candidate.sentence, text=text), words=count_words(text))
