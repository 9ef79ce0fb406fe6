"""Credits, bylines and plugs: sentences about the page, not about the world. They are never news.

Each pattern is narrow, because a sentence that matches is hidden.
"""

import re

_NAMES = r"(?:the )?[A-ZÀ-Þ][\w.'’&-]*(?:(?:,? |/| / )(?:[A-ZÀ-Þ][\w.'’&-]*|and|in|of|the|for|via|de|van|von|al)){0,20}"
_ROLE = r"(?i:(?:additional )?(?:reporting|editing|edited|writing|written|compiled) by )"
_PICTURE = (
    r"(?i:(?:file )?(?:photo(?:graph)?s?|images?|pictures?|credit|illustration)"
    r"(?: credit| copyright)?(?::| by| courtesy of)) "
)
_CREDITS = (
    rf"By (?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day){_NAMES}",
    rf"{_ROLE}{_NAMES}(?:[;,.] {_ROLE}{_NAMES}){{0,4}}",
    rf"{_PICTURE}{_NAMES}",
    rf"{_NAMES} contributed(?: reporting(?: from {_NAMES})?| to this (?:report|article|story))?",
    r"(?:AP|AFP|EPA|Reuters|REUTERS|Getty Images|AP Photo|Photo)(?:/[^/]{1,30}){0,3}",
    r"(?i:advertisement|sponsored(?: content)?|(?:story|article) continues.{0,30}|related(?: \w+)?|comments?)",
    r"(?i:share(?: this \w+)?|(?:read|see|learn) more|continue reading|(?:hide|toggle) caption|all rights reserved)",
)
_CREDIT = re.compile(rf"[(\[|]? ?(?:{'|'.join(_CREDITS)})[ .…:)\]»→]*")

_PLUGS = (
    r"(?:please )?(?:sign up|subscribe)(?: (?:now|here|today|free))*(?:[.!]|$| (?:for|to) )",
    r"(?:follow|like|join|e-?mail|contact|chat with|send) us\b",
    r"follow .{1,50} on (?:twitter|x|facebook|instagram|youtube|telegram|bluesky)\b",
    r"(?:get|download|receive|read) (?:our |.{0,80}\b(?:your inbox|newsletter)\b)",
    r"(?:click|tap) here|enlarge this image|copyright (?:©|\(c\)|\d{4})|©",
    r"(?:read (?:more|also|next)|see also|also read|related(?: \w+)?):",
    r"(?:a version of )?this (?:article|story|post) (?:was )?(?:first |originally )?"
    r"(?:appeared|published) (?:in|on|by|at)\b",
    r"the post .+ appeared first on|this material may not be published",
)
_PLUG = re.compile(rf"[(\[|]? ?(?:{'|'.join(_PLUGS)})", re.IGNORECASE)
_LONGEST = 300


def is_boilerplate(sentence: str) -> bool:
    """For a sentence on one line."""
    return len(sentence) <= _LONGEST and bool(_CREDIT.fullmatch(sentence) or _PLUG.match(sentence))
