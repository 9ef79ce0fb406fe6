"""The English words that the known-or-new test treats specially. Any other word simply has to match."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _classes(text: str) -> dict[str, str]:
    """Each word of a group, mapped to the first of that group."""
    return {word: group.split()[0] for group in text.split(",") for word in group.split()}


EMPTY = _words(
    "a an the be been being has have had having do does did it its his her their this these those there s that "
    "also already now mr mrs ms dr meanwhile however according then both just"
)
JOINING = _words("and but while which who whom where")
COPULAS = _classes("is are am, was were")
PREPOSITIONS = _classes("in on at during inside within into, to onto, from, of, for, by, with, as")
PRONOUNS = _classes("he him, she, they them, we us, i me, you")
NEGATIONS = _words("not no never neither nor none nobody nothing without")

# Leaving one of these out changes the meaning of its clause...
QUALIFIERS = _words(
    "will would may might could can should must shall possibly possible probably likely unlikely perhaps maybe "
    "allegedly reportedly apparently almost nearly hardly barely few former ex vice deputy acting half against "
    "except before until instead than or non anti planned proposed expected potential up down off out over under "
    "after above below all some most many several more less fewer only"
)
# ...and leaving one of these out, of the whole sentence.
DOUBTS = _words(
    "if unless whether ? deny denies denied denying denial false falsely untrue wrong wrongly incorrectly fake hoax "
    "claim claims claimed allege alleges alleged allegation allegations accused accuses rumour rumours rumor rumors "
    "fear fears feared suspect suspects suspected believe believes believed think thinks thought hope hopes hoped "
    "doubt doubts doubted dispute disputed rejected dismissed suggest suggests suggested predict predicts predicted "
    "forecast expect expects warn warns warned unconfirmed unclear speculation imagine suppose demand demanded"
)

SAY, DIE, KILL = "say", "die", "kill"
SYNONYMS = _classes(
    "say says said saying stated told reported announced added noted, die dies died dead death deaths perished, "
    "kill kills killed killing, injure injured injuries hurt wounded, people persons, official officials authorities, "
    "begin began begun begins start started starts, rise rises rose risen increased increases climbed, "
    "fall falls fell fallen decreased, buy buys bought purchased, resign resigns resigned quit quits, "
    "build built constructed, close closed shut, arrest arrested detained, win wins won, home homes house houses, "
    "about around roughly approximately, percent % pct, $ dollar dollars, € euro euros, named appointed, "
    "kilometre kilometres kilometer kilometers km, metre metres meter meters, centre center, defence defense, "
    "harbour harbor, labour labor, programme program, organisation organization"
)

UNITS = dict(
    zip(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety".split(),
        (*range(20), *range(20, 100, 10)),
        strict=True,
    )
)
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "bn": 10**9, "trillion": 10**12}
ORDINALS = dict(
    zip(
        "first second third fourth fifth sixth seventh eighth ninth tenth".split(),
        "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th".split(),
        strict=True,
    )
)
MONTHS = _classes(
    "january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, "
    "october oct, november nov, december dec"
)
DAYS = _words("monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight")

# Spellings that are replaced before the sentence is read.
SPELLINGS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "n't": " not",
    "'ll": " will",
    "'re": " are",
    "'ve": " have",
    "per cent": "percent",
    "according to": ", say",
    "stepped down": "resigned",
    "lost their lives": "died",
    "U.S.": "US",
    "U.K.": "UK",
    "U.N.": "UN",
    "United States": "US",
    "United Kingdom": "UK",
    "United Nations": "UN",
}

# Words that a known sentence may have although A does not.
INTERCHANGEABLE = EMPTY.union(
    JOINING,
    PREPOSITIONS,
    SYNONYMS,
    UNITS,
    SCALES,
    ORDINALS,
    MONTHS,
    " ".join([*SPELLINGS, *SPELLINGS.values()]).lower().replace(".", " ").split(),
)
