"""English words that are in news of any subject, which a new library has not yet learnt from its own articles."""

from core.stories.grouping.fingerprint import unpack, vocabulary
from core.text.language import ENGLISH

_WORDS = """
    said say says told tell according added add announced announce reported report statement asked ask called call
    confirmed confirm claimed noted year month week day today yesterday tomorrow time hour minute night morning
    evening monday tuesday wednesday thursday friday saturday sunday january february march april may june july
    august september october november december one two three four five six seven eight nine ten first second third
    last next several many much million hundred thousand number percent half 1 2 3 4 5 10 20 30 000 would could
    might must also still even yet already however although though since like well back around among across within
    without along despite including include almost nearly least less ago later earlier early late recent recently
    currently never ever often away another every per via new news old good best better big large small long high
    low great major main top full likely possible different important public local national international former
    part people person man men woman women official group member government country state world city home company
    team family office make made take took taken get got go going went gone come came give gave given see saw seen
    know known think thought want need use used find found show work look put set keep help try start began begin
    end continue become became follow following lead led leave left hold held move turn bring run mean seem expect
    plan provide allow remain believe appear happen receive release face way thing place point case fact issue
    result change lot life area side end right order level kind something us mr ms photo image video story read
"""

COMMON_TERMS = frozenset(unpack(vocabulary(ENGLISH).terms(_WORDS)))
