"""Whether a sentence is running prose: no fragment, no caption, no heading glued on. Word lists are English."""

import re
from collections import Counter

from core.text.document import Sentence
from core.text.furniture import has_lost_its_layout, is_followed_by_credit, stray_capitals
from core.text.language import ENGLISH, Language

_COMPLETE = re.compile(r"(?<!\.\.)(?<!\bal)[.。।۔][\"”’'»」)]*$")
_PAIRS = ("()", "[]", "“”", "«»", "「」")
_CLOSING_QUOTE = re.compile(r"['’](?!\w)")
_QUOTED = re.compile(r'“[^”]*”|"[^"]*"')
_WORD = re.compile(r"[A-Za-z]+")

_LABELLED = re.compile(
    r"[^\w“$£€]|FILE|AP |"
    r"[A-Z]{4,} (?:The|An?|More|In) |[^:]{0,30}:|\d\d?[:.]\d\d|\d+ (?:[a-z]+ [a-z]+ed |[A-Z][a-z]+ \d{4})"
)
_MARKUP = re.compile(
    r"[|•*…]|://|, (?:left|right|cent(?:er|re)),|By (?:the )?[A-Z]\w+ [A-Z]|, \d{4}\.$|day, [A-Z]\w+\.? \d\d?, \d{4}|"
    r"[A-Z](?<=[a-z]{4}.)(?:[a-z]+|[A-Z]+)\b.* [A-Z]{4,} [a-z]|[A-Z](?<=[a-z]{5}.)[a-z]{3}"
)
_PLAIN_CAPTION = re.compile(
    r"^FILE\b|\b(?:[Ff]ile|handout) photo|\bpictured\b|^\(.*/.*\)$|\b[Ii]mage caption|://|pic\.twitter"
)
_PICTURES = frozenset("photo photograph Photo Photograph pictured handout caption Credit NEW Getty REUTERS".split())
# Reports are in the past or the perfect. Captions show people doing things now.
_POSES = frozenset(
    "stands stand sits walks holds speaks gestures floats burns swirls attends arrives looks waves gather gathers "
    "reaches throws runs celebrates greets poses listens watches carries leaves addresses shakes delivers talks "
    "prepares lies smiles reacts makes".split()
)
_REPORTING = frozenset("said says say told has have had".split())
_FINITE = _REPORTING | frozenset(
    "is are was were will would could can may might must should did does do began came went took made gave won lost "
    "rose fell met left sent held found hit broke struck shot fled became saw spoke paid put set cut kept brought "
    "sank swept flew threw drew led got ran sold bought wrote chose shut quit withdrew tore sought fought caught "
    "plans expects expect wants faces remains needs appears includes contains shows suggests".split()
)
_TRAILING_CLAUSE = re.compile(r" (?:after|as|while|during|before|following) ")
_PAST_TENSE = re.compile(r" (?<!\bbeing )(?<!\bthe )(?<!\ba )[a-z]+ed\b(?! by\b)")

_RUNS_ON = re.compile(r" (?<=[\w'’”] )(?:The|An?|It|He|She|They|There|This|But|In|As|How|Why|What|According) [a-z]{2}")
_BEFORE_A_CAPITAL = re.compile(r"(?<![\w$-])([\w$-]+['’]?|“”) (?=[A-Z“])")
_LEADS_TO_A_NAME = re.compile(
    r"[a-z-]*(?:ed|al|ish|ic|er|or|ive|ous|an|ly|est|ist|ary)|president|giant|current|recent|chief|boss|firm|"
    r"company|group|major|new|top|two|three|first|last|next|huge|vast|since|near|across|outside|despite|amid|within"
)
_JOINS_TO_A_NAME = ENGLISH.stop_words - {
    "there",
    "here",
    "up",
    "down",
    "out",
    "off",
    "again",
    "now",
    "it",
    "them",
    "more",
}
_DATE = re.compile(r"[A-Z][a-z]+(?:day|ber|uary)|March|April|May|June|July|August")
_HEADINGS_END_BY = 400


def narration_of(text: str) -> str:
    """The text with its quotations emptied."""
    return _QUOTED.sub("“”", text)


def is_prose(sentence: Sentence, language: Language) -> bool:
    if not _is_whole(sentence.text) or is_followed_by_credit(sentence.document.text, sentence.end):
        return False
    if language is not ENGLISH:
        return True
    narration = narration_of(sentence.text)
    words = _WORD.findall(narration)
    return not (_is_caption(narration, set(words)) or _may_hold_a_heading(narration, words, sentence))


def is_plainly_a_caption(sentence: Sentence) -> bool:
    return is_followed_by_credit(sentence.document.text, sentence.end) or bool(_PLAIN_CAPTION.search(sentence.text))


def _is_whole(text: str) -> bool:
    balanced = all(text.count(pair[0]) == text.count(pair[1]) for pair in _PAIRS) and text.count('"') % 2 == 0
    balanced = balanced and text.count("''") % 2 == 0
    closed = "‘" not in text or _CLOSING_QUOTE.search(text, text.index("‘")) is not None
    return balanced and closed and not text[0].islower() and bool(_COMPLETE.search(text, max(len(text) - 8, 0)))


def _is_caption(narration: str, words: set[str]) -> bool:
    if words & _PICTURES or _LABELLED.match(narration) or _MARKUP.search(narration):
        return True
    if words & _REPORTING:
        return False
    main_clause = _TRAILING_CLAUSE.split(narration, maxsplit=1)[0]
    has_tense = not _FINITE.isdisjoint(main_clause.split()) or _PAST_TENSE.search(main_clause)
    return bool(not has_tense or words & _POSES or " is seen " in narration or " are seen " in narration)


def _may_hold_a_heading(narration: str, words: list[str], sentence: Sentence) -> bool:
    article = sentence.document.text
    if _RUNS_ON.search(narration):
        return True
    if not has_lost_its_layout(article):
        return False
    if sentence.start < _HEADINGS_END_BY:
        # A heading says in brief what the opening says again.
        uses = Counter(word for word in map(str.lower, words) if word not in ENGLISH.stop_words)
        if sum(count > 1 for count in uses.values()) > 2 or any(
            map(_could_end_a_heading, _BEFORE_A_CAPITAL.findall(narration))
        ):
            return True
    return any(stray_capitals(narration, article))


def _could_end_a_heading(word: str) -> bool:
    """For a word that a capital or a quotation follows."""
    if word[0].isupper():
        return bool(_DATE.fullmatch(word))
    return not (word in _JOINS_TO_A_NAME or word in _FINITE or word.isdigit() or _LEADS_TO_A_NAME.fullmatch(word))
