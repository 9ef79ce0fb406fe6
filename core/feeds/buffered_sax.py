"""A SAX driver that hands over each run of text whole. The standard one makes a call for every line and entity."""

from typing import Any
from xml.sax.expatreader import ExpatParser


class _BufferedParser(ExpatParser):
    _parser: Any

    def reset(self) -> None:
        super().reset()
        self._parser.buffer_text = True


def create_parser() -> ExpatParser:
    """`xml.sax.make_parser` looks for this name."""
    return _BufferedParser()
