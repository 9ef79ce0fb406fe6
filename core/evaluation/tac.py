"""The update tasks of TAC 2008 to 2011, in the layout in which NIST hands them out.

a topic file             <topic id="D0801A"><title>…</title>…
D0801A/D0801A-A/*        the earlier documents, in SGML; D0801A-B has the later ones
D0801-B.M.100.A.C        a model summary of set B; the last letter is its author
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from html import unescape
from pathlib import Path

from core.errors import InputError
from core.evaluation.cases import Case
from core.saved.decoding import decode, read_limited
from core.saved.values import Problem
from core.text.document import Document
from core.text.words import one_line

_LARGEST_MB = 20
_TOPIC = re.compile(r"""<topic\s[^>]*?\bid\s*=\s*["']?(\w+)[^>]*>.*?<title>(.*?)</title>""", re.IGNORECASE | re.DOTALL)
_MODEL_OF_B = re.compile(r"(D\d{4})-B\.M\.100\.[A-Z]\.[A-Z]")
_DAY = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_PARAGRAPH = re.compile(r"</?P>|\n(?=\t| {2,})|\n\s*\n", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


def read_tac(folder: Path) -> Iterator[Case | Problem]:
    """The parts may be anywhere below `folder`. As in Wan's paper, q is the topic's title alone."""
    paths = sorted(path for path in folder.rglob("*") if not path.name.startswith("."))
    named = {path.name.upper(): path for path in paths}  # NIST ships the models twice
    topic_files = (path for path in paths if "topic" in path.name.lower() and path.is_file())
    topics = {name.upper(): title for path in topic_files for name, title in _TOPIC.findall(_text(path))}
    if not topics:
        raise InputError("The folder has no TAC topic file, such as UpdateSumm08_test_topics.xml.")
    models = defaultdict(list)
    for name, path in named.items():
        if model := _MODEL_OF_B.fullmatch(name):
            models[model[1]].append(path)
    for topic, title in topics.items():
        try:
            read, new = (_documents(named.get(f"{topic}-{side}"), side) for side in "AB")
            yield Case(topic, one_line(unescape(title)), read, new, tuple(map(_text, models[topic[:5]])))
        except InputError as error:
            yield Problem(topic, str(error))


def _documents(folder: Path | None, side: str) -> tuple[Document, ...]:
    if folder is None:
        raise InputError(f"The topic has no -{side} folder.")
    return tuple(_document(path) for path in sorted(folder.glob("[!.]*")) if path.is_file())


def _document(path: Path) -> Document:
    sgml = _text(path)
    paragraphs = (_plain(paragraph) for paragraph in _PARAGRAPH.split(_element("TEXT", sgml)))
    text = "\n\n".join(filter(None, paragraphs))
    if not text:
        raise InputError(f"{path.name} has no <TEXT>.")
    return Document(path.name, text, _plain(_element("HEADLINE", sgml)), path.name[:3], _day(path.name))


def _day(name: str) -> datetime | None:
    found = _DAY.search(name)
    try:
        return datetime(int(found[1]), int(found[2]), int(found[3]), tzinfo=UTC) if found else None
    except ValueError:
        return None


def _element(name: str, sgml: str) -> str:
    found = re.search(rf"<{name}>(.*?)</{name}>", sgml, re.IGNORECASE | re.DOTALL)
    return found[1] if found else ""


def _plain(sgml: str) -> str:
    return one_line(unescape(_TAG.sub(" ", sgml)))


def _text(path: Path) -> str:
    return decode(read_limited(path, _LARGEST_MB))
