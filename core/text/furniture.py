"""Page furniture that ends up inside an article's text: datelines, bylines, time stamps and photo credits."""

import re
from collections.abc import Iterator

from core.text.document import Span

_CAPITALS = r"(?:[A-Z]{2} )?[A-ZÀ-Þ][A-ZÀ-Þ.'’-]{2,}(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'’-]+){0,4}"
_PROPER = r"[A-ZÀ-Þ][\w.'’-]*(?: [A-ZÀ-Þ][\w.'’-]*){0,3}"
_REGION_AND_DAY = rf"(?:, {_PROPER}(?: \d\d?)?){{0,2}}"
_AGENCY = r"\((?:[A-Z][\w .&/-]{1,28}|dpa)\)"
_DASH = r"(?: ?(?:—|–|--) ?| - |\.- )"
_NOT_A_VERDICT = r"(?!NOT\b|FALSE\b|FAKE\b|CLAIM\b|MYTH\b|RUMOU?R\b|UNCONFIRMED\b)"

_AGENCY_DATELINE = rf"(?:{_CAPITALS}{_REGION_AND_DAY} )?(?:{_AGENCY}{_DASH}|\((?:CNN|AP|AFP|UPI|Reuters)\):? ?)"
_PLACE_DATELINE = rf"{_PROPER}{_REGION_AND_DAY} {_AGENCY}{_DASH}|{_NOT_A_VERDICT}{_CAPITALS}{_REGION_AND_DAY}{_DASH}"
_BYLINE = rf"By {_PROPER}(?:(?:,| and) {_PROPER}){{0,3}}(?: \| |{_DASH})"
_DATE = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? (?:[A-Z][a-z]+\.? \d\d?,|\d\d? [A-Z][a-z]+) \d{4}"
_TIME = r"\d\d?[:.]\d\d(?: ?[AaPp]\.?[Mm]\.?)?(?: (?:[A-Z]{1,3}T|UTC)\b)?"
_TIME_STAMP = rf"(?:{_CAPITALS}{_REGION_AND_DAY} \| )?{_DATE}(?:[;,]? {_TIME}|; [A-Z]\d+)(?: |$)"
# A credit ends with its agency, which is one word unless it is one of the few long names.
_CREDITED = r"(?:Getty Images|Associated Press|[\w-]+)"
_CREDIT = (
    rf"(?:Photo(?:graph)?|Credit|Image): (?:(?:{_PROPER}/){{1,4}}{_CREDITED}|[A-Z]{{2,}}|Reuters|Getty Images)(?: |$)"
)

_STARTS_A_SENTENCE = r"(?=[A-ZÀ-Þ\d\"“'‘(\[*¿¡\u0370-\uffff])"
_LEAD_IN = re.compile(
    rf"(?=[A-ZÀ-Þ(])(?:{_BYLINE}|{_TIME_STAMP}|{_CREDIT}|{_AGENCY_DATELINE}|{_PLACE_DATELINE})+{_STARTS_A_SENTENCE}"
)
_LONGEST_LEAD_IN = 240
_CREDIT_AHEAD = re.compile(
    r"\s*[(\[|]? ?(?:(?:Photo(?:graph)?|Credit|Image|Picture)(?::|/| by)|"
    r"(?:AP|AFP|EPA|Reuters|REUTERS|Getty)(?:/|\)\s+[A-Z]| Photo| Images))"
)

# Each kind of furniture has one of these in it, and most sentences have none.
_TELLTALE = re.compile(r"[(:;|—–/.-](?:(?<![.-])|(?<=-) |(?<=\d\.)\d\d)")
_BEFORE_FURNITURE = re.compile(rf" (?=[A-Z(])(?={_TIME_STAMP}|{_CREDIT}|{_AGENCY_DATELINE})")

_LONGEST_SINGLE_PARAGRAPH = 1000
_SHORTEST_HEADING = 15
_NEARBY = 5000
_CAPITAL_AFTER_WORD = re.compile(r" (?<=[\w'’] )([A-Z][a-z]*) (?=(\w))")
_SENTENCE_OPENERS = frozenset(
    "The A An It He She They There This But In As After More With When Since While At On For If Some Many Two Three "
    "Hundreds Thousands Millions".split()
)
_BEFORE_A_NAME = frozenset(
    "told tells said by in to of from with and for at on the a an that as is was type influenza hepatitis vitamin "
    "newspaper plan Plan group Group class Class Serie".split()
)


def lead_in_length(sentence: str) -> int:
    """How many characters of furniture stand before the sentence itself."""
    if not _TELLTALE.search(sentence, 0, 60):
        return 0
    found = _LEAD_IN.match(sentence[:_LONGEST_LEAD_IN].replace("\n", " "))
    return found.end() if found else 0


def is_followed_by_credit(text: str, end: int) -> bool:
    """Then what ends there is a caption."""
    return _CREDIT_AHEAD.match(text, end) is not None


def unglue(text: str, span: Span) -> Iterator[Span]:
    """Split off the headings and captions that run into a sentence. Nothing is dropped here."""
    start, end = span
    sentence = text[start:end].replace("\n", " ")
    seams = [found.start() for found in _BEFORE_FURNITURE.finditer(sentence)]
    if has_lost_its_layout(text):
        seams += stray_capitals(sentence, text)
    cut, resume = 0, lead_in_length(sentence)
    for seam in sorted(seams):
        if seam > resume and (heading := sentence[cut:seam].rstrip()):
            yield start + cut, start + cut + len(heading)
            cut = seam + 1
            resume = cut + lead_in_length(sentence[cut : cut + _LONGEST_LEAD_IN])
    yield start + cut, end


def has_lost_its_layout(text: str) -> bool:
    """A long text with no line break. Its headings and captions run into the sentences after them."""
    return len(text) > _LONGEST_SINGLE_PARAGRAPH and "\n" not in text[:_NEARBY].strip()


def stray_capitals(sentence: str, text: str) -> Iterator[int]:
    """Where an everyday word has a capital in the middle of a sentence."""
    for found in _CAPITAL_AFTER_WORD.finditer(sentence, _SHORTEST_HEADING):
        word, seam = found[1], found.start()
        before = sentence[sentence.rfind(" ", 0, seam) + 1 : seam]
        if before not in _BEFORE_A_NAME and (
            word in _SENTENCE_OPENERS or (found[2].islower() and not before.istitle() and _is_everyday(word, text))
        ):
            yield seam


def _is_everyday(capitalised: str, text: str) -> bool:
    return text.find(f" {capitalised.lower()} ", 0, _NEARBY) >= 0 and text.count(f" {capitalised} ", 0, _NEARBY) == 1
