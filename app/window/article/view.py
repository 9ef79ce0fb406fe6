"""An article's text. It loads nothing, and opens only web and mail links."""

import re
from dataclasses import asdict
from html import escape
from string import Template

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QImage, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QScrollBar, QTextBrowser, QTextEdit

from app.phrases import age, dotted
from app.window.article.locate import locate
from app.window.theme import font, theme
from core.paths import RESOURCES
from core.storage.values import Version
from core.text.document import Span
from core.text.markup import LINK_SCHEMES

_TEXT_PIXELS = 17
_WIDEST_LINE = 40 * _TEXT_PIXELS
_LEAST_MARGIN = 28


def open_in_browser(url: QUrl) -> None:
    if url.scheme() in LINK_SCHEMES:
        QDesktopServices.openUrl(url)


class ArticleView(QTextBrowser):
    scrolled = Signal()
    """By the user, not by showing a sentence."""

    def __init__(self) -> None:
        super().__init__()
        self._version: Version | None = None
        self._span: Span | None = None
        self._follow_highlight = False
        self.setAccessibleName("Article")
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.anchorClicked.connect(open_in_browser)
        self.verticalScrollBar().actionTriggered.connect(self._user_scrolled)
        theme.changed.connect(self._restyle)

    def show_version(self, version: Version, span: Span | None = None) -> None:
        self._version, self._span = version, span
        self._render(version)
        self._follow_highlight = True
        self._reveal_highlight()

    def page_down(self) -> bool:
        """False at the end of the article."""
        bar = self.verticalScrollBar()
        had_more = bar.value() < bar.maximum()
        bar.triggerAction(QScrollBar.SliderAction.SliderPageStepAdd)
        return had_more

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        # Returning None or a null image would make Qt look on the disk itself.
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(0)
        return blank

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max((self.width() - _WIDEST_LINE) // 2, _LEAST_MARGIN)
        if margin != self.viewportMargins().left():
            self.setViewportMargins(margin, 0, margin, 0)
        super().resizeEvent(event)
        self._reveal_highlight()

    def _render(self, version: Version) -> None:
        style = Template((RESOURCES / "article.css").read_text(encoding="utf-8"))
        self.document().setDefaultStyleSheet(style.substitute(asdict(theme.colours)))
        self.document().setDefaultFont(font(_TEXT_PIXELS))
        byline = dotted(version.article.source, age(version.article.published))
        self.setHtml(
            f"<body><p class='title'>{escape(version.content.title)}</p><p class='byline'>{escape(byline)}</p>"
            f"{_for_qt(version.content.html)}</body>"
        )
        frame = self.document().rootFrame().frameFormat()
        frame.setTopMargin(22)
        frame.setBottomMargin(48)
        self.document().rootFrame().setFrameFormat(frame)
        found = self._span and locate(version.content.text, self._span, self.document().toRawText())
        self.setExtraSelections([self._highlight(*found)] if found else [])

    def _highlight(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor = cursor
        selection.format.setBackground(QColor(theme.colours.highlight))
        return selection

    def _reveal_highlight(self) -> None:
        if not self._follow_highlight:
            return
        for selection in self.extraSelections():
            start = QTextCursor(selection.cursor)
            start.setPosition(start.selectionStart())
            bar = self.verticalScrollBar()
            self.document().size()  # Qt lays long texts out lazily; this finishes the job
            top, bottom = self.cursorRect(start).top(), self.cursorRect(selection.cursor).bottom()
            if top < 0 or bottom > self.viewport().height() * 0.9:
                bar.setValue(bar.value() + top - max((self.viewport().height() - (bottom - top)) // 3, 0))

    def _restyle(self) -> None:
        if self._version:
            position = self.verticalScrollBar().value()
            self._render(self._version)
            self.verticalScrollBar().setValue(position)

    def _user_scrolled(self) -> None:
        self._follow_highlight = False
        self.scrolled.emit()


_BLOCKS_THAT_QT_LACKS = re.compile(
    r"(?<=<)(/?)(?:article|section|header|footer|aside|figure|figcaption|details|summary)>"
)
_IMAGE = re.compile(r'<img(?:[^>"]|"[^"]*")*>')
_EMPTY_PARAGRAPH = re.compile(r"<p>(?:\s|&nbsp;|<br>)*</p>")


def _for_qt(safe_html: str) -> str:
    """Qt knows HTML 4 only. Images are not fetched, so they get no room."""
    return _EMPTY_PARAGRAPH.sub("", _IMAGE.sub("", _BLOCKS_THAT_QT_LACKS.sub(r"\1div>", safe_html)))
