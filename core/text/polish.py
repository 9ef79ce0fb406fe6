"""Light polishing of sentences, as Wan describes it. It only ever leaves words out."""

import re

from core.text.words import one_line

# Square brackets are left alone: in a quotation they hold words that the sentence needs.
_ASIDE = re.compile(r" \([^()]{1,120}\)(?=[\s,.;:]|$)|\[\d{1,3}\]")
_QUALIFIES = re.compile(
    r"n['’]t\b|\b(?:no|not|never|without|except|excluding|unless|if|but|although|though|only|"
    r"den(?:y|ies|ied)|false(?:ly)?|wrongly|alleged(?:ly)?|reportedly|unconfirmed|disputed?|according)\b",
    re.IGNORECASE,
)


def polish(sentence: str) -> str:
    """The sentence on one line, without bracketed asides, except those that qualify what it says."""
    sentence = one_line(sentence)
    if "(" not in sentence and "[" not in sentence:
        return sentence
    return _ASIDE.sub(lambda aside: aside[0] if _QUALIFIES.search(aside[0]) else "", sentence)
