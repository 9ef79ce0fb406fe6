"""XML as sites really write it, to XML that is safe to parse: no DTD, control character or stray ampersand."""

import re
from html import escape, unescape
from html.entities import html5

from core.errors import InputError
from core.feeds.limits import ENTITY_CHARACTERS

_LITERAL = r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
_LITERALS = re.compile(_LITERAL, re.DOTALL)
_SURELY_VALID = r"(?:lt|gt|amp|quot|apos|#0?(?:3[2-9]|[4-9]\d|[1-9]\d{2,3}));"
_UNKNOWN_AMPERSAND = re.compile(
    rf"{_LITERAL}|&(?!{_SURELY_VALID})(?:(\w{{1,40}}|#\d{{1,7}}|#[xX][\da-fA-F]{{1,6}});)?", re.DOTALL
)
_DECLARATION = re.compile(r"""<!ENTITY\s++(\w++)\s++(?:"([^"<]*+)"|'([^'<]*+)')""")
_REFERENCE = re.compile(r"&(\w+);")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_EXPANSION = "Its XML entities refer to each other or expand too far."


def without_literals(xml: str) -> str:
    """Without comments and CDATA sections, in which nothing is markup."""
    return _LITERALS.sub("", xml)


def from_root(xml: str, names: str) -> str | None:
    """The repaired document from the first element whose name matches, if there is one."""
    xml = _FORBIDDEN.sub("", xml)
    candidates = re.finditer(rf"{_LITERAL}|<((?:\w{{1,20}}:)?(?:{names}))[\s>/]", xml, re.DOTALL | re.IGNORECASE)
    root = next((found for found in candidates if found[1]), None)
    if root is None:
        return None
    declared = {name: double or single for name, double, single in _DECLARATION.findall(xml, 0, root.start())}
    if any(name in declared for value in declared.values() for name in _REFERENCE.findall(value)):
        raise InputError(_EXPANSION)
    expanded = 0

    def repair(found: re.Match[str]) -> str:
        nonlocal expanded
        name = found[1]
        if not found[0].startswith("&"):
            return found[0]
        if name and name not in declared and (name.startswith("#") or f"{name};" in html5):
            return escape(_FORBIDDEN.sub("", unescape(found[0])))
        text = escape(unescape(declared[name]) if name in declared else found[0])
        expanded += len(text)
        if expanded > ENTITY_CHARACTERS:
            raise InputError(_EXPANSION)
        return text

    return _UNKNOWN_AMPERSAND.sub(repair, xml[root.start() :])
