"""Whether an English sentence makes sense without the sentences before it."""

import re
from collections.abc import Callable

from core.summarizers.fresh.prose import narration_of
from core.text.document import Sentence
from core.text.language import ENGLISH

_CONNECTIVE = re.compile(
    r"(?:(?:But|And|Yet)(?! for\b)|(?:However|Meanwhile|Still|Also|Separately|Moreover|In addition|Nevertheless),) "
)
_POINTING_NOUN = (
    "move|decision|announcement|news|comments?|remarks?|statement|incident|change|plan|measures?|steps?|claims?|"
    "figures?|total|findings?|warning|development|revelations?|disclosure|latter|same|other|two|pair|offer|"
    "estimates?|results?|report|study|letter|memo|documents?|officials?|source|company|group|firm|agency|"
    "man|woman|action|order|request|proposal|idea|issue|problem|question|case|process|effort|operation|procedure|"
    "deal|agreement|meeting|researchers|candidate|device|system|ruling|event|visit|trip|latest|new|next|second|sum|"
    "research|poll|survey|analysis"
)
_POINTING_OPENER = re.compile(
    r"(?:He|She|They|It|Its|His|Her|Their|That|THIS|Both|Neither|Others?|Another|So|Or|Nor|Then|Instead|Here|Now|"
    r"Later|Earlier|Nonetheless|Indeed|Otherwise|Because|Which|Whether|Asked|Among|Once again|As a result|Also|Even|"
    r"Never ?mind|Remember|Yes|No,|Do|If|At which|Had|One(?= of (?!the)| told| said)|"
    r"Contrast|Compare|As usual|Since then|Thus|Most are|"
    r"Some(?= [a-z]+ed\b)|For (?:example|instance|now)|At the same time|By contrast|"
    r"In (?:response|fact|contrast|turn|other|his|her|its|their)|Under the|"
    rf"The (?:{_POINTING_NOUN})(?! (?:of|to|by)\b))"
    r"(?![\w-])"
)
_TIME = "week|month|year|morning|afternoon|evening|weekend|spring|summer|autumn|fall|winter|season"
_POINTER = re.compile(
    rf" (?:(?:this|these|those)\b(?! (?:{_TIME}|who|killed|injured|affected)\b)|similar(?:ly)? (?!to )|such (?!as )"
    r"|(?:of|to|on|in|for|with|at|by|from|until|carry out|gave|made) that [a-z]|requests? for comment|"
    r"no comment|declined to comment|said as much|"
    r"that (?:[a-z]+\.$|way |as an? )|(?:however|though|meanwhile|too)[,.]|"
    r"at the time(?! of)|(?<=, )(?:dis)?agreed\.$|then [a-z]+ed the "
    r"|(?:announced|said|made) the (?:new|latest|move|comments?|remarks?|decision)\b(?! to\b)"
    r"|(?<=[,”] )(?:he|she|they|it|the \w+) (?:said|says|added|told|wrote)\b)"
)
_NAME_OR_PERSON = re.compile(r"[A-Z](?!\w*day\b)|\b(he|she|his|her|him)\b")
_ADDRESSES_READER = re.compile(r"(?:^| )(?:I|[Ww]e|[Yy]ou|[Oo]ur|[Yy]our|[Mm]y|us|Let)\b")
_NAMED_SPEAKER = re.compile(r"[A-Z]\w+ [A-Z]|official|spokes|police")

_BARE_DEFINITE = re.compile(
    r"The (?:[a-z-]+ )?([a-z]+),? "
    r"(?:is|are|was|were|has|have|had|will|would|could|came|comes|suggests?|shows?|says|means|[a-z]+ed)\b"
)
_LONE_NAME = re.compile(r"(?:^|(?<=[a-z,”] ))([A-Z][a-z]{2,})\b(?! [A-Z]|-)")
_TITLED_SURNAME = re.compile(r"\b(?:Mrs?|Ms|Dr)\.? ([A-Z][a-z]+)\b(?! [A-Z])")
_INTRODUCED_WITHIN = 20_000


def without_connective(sentence: str) -> str:
    """An opening "But" or "Meanwhile," points at a sentence that the summary doesn't have."""
    found = _CONNECTIVE.match(sentence)
    if not found:
        return sentence
    rest = sentence[found.end() :]
    return rest[:1].upper() + rest[1:] if rest.split(" ", 1)[0].islower() else rest


def needs_context(sentence: Sentence, has_met: Callable[[str], bool]) -> bool:
    """`has_met` tells whether the reader has come across a word before."""
    narration = narration_of(sentence.text)
    if _POINTING_OPENER.match(narration) or _POINTER.search(f" {narration[0].lower()}{narration[1:]}"):
        return True
    if _ADDRESSES_READER.search(narration) or (narration[0] == "“" and not _NAMED_SPEAKER.search(narration)):
        return True
    return _has_pronoun_before_any_name(narration) or _needs_introduction(narration, sentence, has_met)


def _has_pronoun_before_any_name(narration: str) -> bool:
    """ "In the West, little is known about him." A sentence that opens with its subject is fine."""
    opening, comma, rest = narration.partition(", ")
    if not comma or not opening.startswith(("In ", "On ", "At ", "After ", "For ", "When ", "Last ")):
        return False
    first = _NAME_OR_PERSON.search(rest)
    return bool(first and first[1])


def _needs_introduction(narration: str, sentence: Sentence, has_met: Callable[[str], bool]) -> bool:
    """ "The memos" or a bare surname, where the article has introduced them and the reader's own reading has not."""
    before = sentence.document.text[max(sentence.start - _INTRODUCED_WITHIN, 0) : sentence.start]
    thing = _BARE_DEFINITE.match(narration)
    if thing and "." in before and not has_met(thing[1]):
        return True
    if before and not all(map(has_met, _TITLED_SURNAME.findall(narration))):
        return True
    names = (name for name in _LONE_NAME.findall(narration) if not _follows_a_first_name(name, narration))
    return any(_follows_a_first_name(name, before) and not has_met(name) for name in names)


def _follows_a_first_name(name: str, text: str) -> bool:
    place = text.find(f" {name}")
    word = text[text.rfind(" ", 0, place) + 1 : place]
    return place > 0 and word.istitle() and word.isalpha() and word.lower() not in ENGLISH.stop_words
