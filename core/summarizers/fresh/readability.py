"""Whether a sentence can stand alone in a summary. The checks of wording are for English."""

import re

from core.text.document import Sentence
from core.text.furniture import is_followed_by_credit
from core.text.language import ENGLISH, Language

_COMPLETE = re.compile(r"(?<!\.\.)(?<!\bal)[.。।۔][\"”’'»」)]*$")
_PAIRS = ("()", "[]", "“”", "«»", "「」")
_QUOTED = re.compile(r'“[^”]*”|"[^"]*"')
_WORD = re.compile(r"[A-Za-z]+")

_CONNECTIVE = re.compile(
    r"(?:(?:But|And|Yet)(?! for\b)|(?:However|Meanwhile|Still|Also|Separately|Moreover|In addition|Nevertheless),) "
)
_POINTING_NOUN = (
    "move|decision|announcement|news|comments?|remarks?|statement|incident|change|plan|measures?|steps?|claims?|"
    "figures?|total|findings?|warning|development|revelations?|disclosure|latter|same|other|two|pair|offer|"
    "estimates?|results?|report|study|letter|memo|documents?|officials?|source|company|group|firm|agency|"
    "man|woman|action|order|request|proposal|idea|issue|problem|question|case|process|effort|operation|procedure|"
    "deal|agreement|meeting|researchers|candidate|device|system|ruling|event|visit|trip|latest|new|second|first one"
)
_POINTS_BACK = re.compile(
    r"(?:He|She|They|It|Its|His|Her|Their|This|That|These|Those|Such|Both|Neither|Others?|Another|So|Or|Nor|Then|"
    r"Instead|Here|Now|Later|Earlier|Nonetheless|Indeed|Otherwise|Because|Which|Asked|Among|Once again|As a result|"
    r"Also|Even|For (?:example|instance|now)|In (?:response|fact|contrast|turn|other|that|this|his|her|its|their)|"
    rf"At the same time|By contrast|Under the|The (?:{_POINTING_NOUN})(?! (?:of|to|by|between)\b))(?![\w-])"
)
_PRONOUN_SPEAKS = re.compile(r"[,”\"] (?:he|she|they|it|the \w+) (?:said|says|added|told|wrote)\b")
_NAME_OR_PERSON = re.compile(r"[A-Z](?!\w*day\b)|\b(he|she|his|her|him)\b")
_NAMED_SPEAKER = re.compile(r"[A-Z]\w+ [A-Z]|official|spokes|police")
_RUNS_ON = re.compile(r"(?:\w|“”) (?:The|An?|It|He|She|They|There|This|But|In|As|How|Why|What|According) [a-z]{2}")
_LABELLED = re.compile(r"[^\w“$£€]|FILE|AP |[^:]{0,30}:|\d\d?[:.]\d\d")
_MARKUP = re.compile(r"[|•*]|://|, (?:left|right|cent(?:er|re)),|By (?:the )?[A-Z]\w+ [A-Z]|, \d{4}\.$")

_ADDRESSES_READER = frozenset("I We we You you Our our Your your My my us Let".split())
_PICTURES = frozenset("photo photograph Photo Photograph pictured handout caption Credit NEW Getty REUTERS".split())
# Reports are in the past or the perfect. Captions show people doing things now.
_POSES = frozenset(
    "stands stand sits walks holds speaks gestures floats burns swirls attends arrives looks waves gather gathers "
    "poses listens watches carries leaves addresses shakes delivers talks prepares lies smiles reacts".split()
)
_REPORTING = frozenset("said says say told has have had".split())
_FINITE = _REPORTING | frozenset(
    "is are was were will would could can may might must should did does do began came went took made gave won lost "
    "rose fell met left sent held found hit broke struck shot fled became saw spoke paid put set cut kept brought "
    "sank swept flew threw drew led got ran sold bought wrote chose shut quit withdrew tore sought fought caught "
    "plans expects wants faces remains needs appears includes shows suggests".split()
)


def without_connective(sentence: str) -> str:
    """An opening "But" or "Meanwhile," points at a sentence that the summary doesn't have."""
    found = _CONNECTIVE.match(sentence)
    if not found:
        return sentence
    rest = sentence[found.end() :]
    return rest[:1].upper() + rest[1:] if rest.split(" ", 1)[0].islower() else rest


def stands_alone(sentence: Sentence, language: Language) -> bool:
    """No fragment, caption, bare quotation or question, and nothing that points at an earlier sentence."""
    text = sentence.text
    if not _is_whole(text) or is_followed_by_credit(sentence.document.text, sentence.end):
        return False
    if language is not ENGLISH:
        return True
    narration = _QUOTED.sub("“”", text)
    words = set(_WORD.findall(narration))
    return not (
        words & _ADDRESSES_READER
        or _points_back(narration)
        or _is_caption(narration, words)
        or _RUNS_ON.search(narration)
        or (narration.startswith("“") and not _NAMED_SPEAKER.search(narration))
    )


def _is_whole(text: str) -> bool:
    balanced = all(text.count(pair[0]) == text.count(pair[1]) for pair in _PAIRS) and text.count('"') % 2 == 0
    return balanced and not text[0].islower() and bool(_COMPLETE.search(text, max(len(text) - 8, 0)))


def _points_back(narration: str) -> bool:
    if _POINTS_BACK.match(narration) or _PRONOUN_SPEAKS.search(narration):
        return True
    # A "he" before any name, unless the sentence opens with its subject.
    first = _NAME_OR_PERSON.search(narration, 1)
    return bool(first and first[1] and "," in narration[: first.start()])


def _is_caption(narration: str, words: set[str]) -> bool:
    if words & _PICTURES or _LABELLED.match(narration) or _MARKUP.search(narration):
        return True
    if words & _REPORTING:
        return False
    has_tense = words & _FINITE or any(word.endswith("ed") and word.islower() for word in words)
    return bool(not has_tense or words & _POSES or " is seen " in narration or " are seen " in narration)
