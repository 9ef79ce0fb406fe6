"""Light polishing of sentences, as Wan describes it. It only ever leaves words out."""

import re

from core.text.words import one_line

_CAPITALS = r"[A-ZÀ-Þ][A-ZÀ-Þ.'’-]{2,}(?:[ /][A-ZÀ-Þ][A-ZÀ-Þ.'’-]+){0,3}"
_PROPER = r"[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){0,3}"
_REGION_AND_DAY = rf"(?:, {_PROPER}(?: \d\d?)?){{0,2}}"
_AGENCY = r"\([A-Z][\w .&/-]{1,28}\)"
_DASH = r"(?: ?(?:—|–|--) ?| - )"
_LABEL = r"(?!NOT\b|FALSE\b|FAKE\b|CLAIM\b|MYTH\b|RUMOU?R\b|UNCONFIRMED\b)"
_DATELINE = (
    rf"(?:{_PROPER}{_REGION_AND_DAY} )?{_AGENCY}{_DASH}"  # Oslo, May 3 (Reuters) -
    rf"|(?:{_CAPITALS}{_REGION_AND_DAY} )?\((?:CNN|AP|AFP|UPI|Reuters)\):? ?"  # OSLO (AP)
    rf"|{_LABEL}{_CAPITALS}{_REGION_AND_DAY}{_DASH}"  # OSLO, Norway —
)
_BYLINE = rf"By {_PROPER}(?:(?:,| and) {_PROPER}){{0,3}}(?: \| |{_DASH})"
_TIMESTAMP = r"[A-Z][a-z]+day, [A-Z][a-z]+\.? \d\d?, \d{4}(?:[;,] \d\d?:\d\d ?[AP]M|; [A-Z]\d+)? (?![AP]M)"
_LEAD_IN = re.compile(rf"(?:{_BYLINE}|{_TIMESTAMP}|{_DATELINE})+(?=[A-ZÀ-Þ\d\"“'‘])")
_LONGEST_LEAD_IN = 160

# Square brackets are left alone: in a quotation they hold words that the sentence needs.
_ASIDE = re.compile(r" \([^()]{1,120}\)(?=[\s,.;:]|$)|\[\d{1,3}\]")
_QUALIFIES = re.compile(
    r"n['’]t\b|\b(?:no|not|never|without|except|excluding|unless|if|but|although|though|only|"
    r"den(?:y|ies|ied)|false(?:ly)?|wrongly|alleged(?:ly)?|reportedly|unconfirmed|disputed?|according)\b",
    re.IGNORECASE,
)


def lead_in_length(sentence: str) -> int:
    """How many characters of dateline, byline or time stamp stand before the sentence itself."""
    found = _LEAD_IN.match(sentence, 0, _LONGEST_LEAD_IN)
    return found.end() if found else 0


def polish(sentence: str) -> str:
    """The sentence on one line, without bracketed asides, except those that qualify what it says."""
    sentence = one_line(sentence)
    return _ASIDE.sub(lambda aside: aside[0] if _QUALIFIES.search(aside[0]) else "", sentence)
