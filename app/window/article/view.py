"""An article's text. It loads nothing itself, and opens only web and mail links."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QHelpEvent,
    QImage,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QScrollBar, QTextBrowser, QTextEdit, QToolTip

from app.phrases import age, dotted
from app.window.article.html import page_for_qt
from app.window.article.locate import Locator
from app.window.theme import font, scaled, theme
from app.window.widgets import tooltip
from core.storage.values import Version
from core.text.document import Span
from core.text.markup import LINK_SCHEMES

if TYPE_CHECKING:
    from core.stories.repeats import Repeat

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
        self.highlight: QTextCursor | None = None
        self.dimmed: list[tuple[QTextCursor, Repeat]] = []
        self._version: Version | None = None
        self._span: Span | None = None
        self._repeats: Sequence[Repeat] = ()
        self._images: dict[str, QImage | None] = {}
        self._follow_highlight = False
        self.setAccessibleName("Article")
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.anchorClicked.connect(open_in_browser)
        self.verticalScrollBar().actionTriggered.connect(self._user_scrolled)
        theme.changed.connect(self._restyle)

    def show_version(self, version: Version, span: Span | None = None, images: Collection[str] = ()) -> None:
        """`images` are the addresses of those that may follow."""
        self._version, self._span, self._repeats, self._images = version, span, (), dict.fromkeys(images)
        self._render(version)
        self._follow_highlight = True
        self._reveal_highlight()

    def dim(self, repeats: Sequence["Repeat"]) -> None:
        self._repeats = repeats
        self._mark()

    def show_image(self, address: str, image: QImage) -> None:
        if address in self._images:
            self._images[address] = image
            bar, document = self.verticalScrollBar(), self.document()
            anchor = self.cursorForPosition(QPoint(0, 0))
            top = self.cursorRect(anchor).top()
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), image)
            document.markContentsDirty(0, document.characterCount())
            document.size()  # Qt lays long texts out lazily; this finishes the job
            bar.setValue(bar.value() and bar.value() + self.cursorRect(anchor).top() - top)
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

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        QToolTip.showText(event.globalPos(), self.hint_at(event.pos()), self)
        return True

    def hint_at(self, point: QPoint) -> str:
        position = self.cursorForPosition(point).position()
        for cursor, repeat in self.dimmed:
            if cursor.selectionStart() <= position < cursor.selectionEnd():
                source = repeat.source
                how = "You have seen this, from" if source.is_excerpt else "You read this in"
                return tooltip(f"{how} “{source.title}”\n{dotted(source.source, age(source.published))}")
        return tooltip(link) if (link := self.anchorAt(point)) else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_margins()
        super().resizeEvent(event)
        self._reveal_highlight()

    def _fit_margins(self) -> None:
        margin = max((self.width() - scaled(_WIDEST_LINE)) // 2, _LEAST_MARGIN)
        if margin != self.viewportMargins().left():
            self.setViewportMargins(margin, 0, margin, 0)

    def _render(self, version: Version) -> None:
        # A new document each time: the old one would keep every image it had been given.
        old, document = self.document(), QTextDocument(self)
        document.setUndoRedoEnabled(False)
        document.setDefaultStyleSheet(theme.style_sheet("article.css"))
        document.setDefaultFont(font(_TEXT_PIXELS))
        for address, image in self._images.items():
            if image:
                document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), image)
        document.setHtml(page_for_qt(version, self._images))
        frame = document.rootFrame().frameFormat()
        frame.setTopMargin(22)
        frame.setBottomMargin(48)
        document.rootFrame().setFrameFormat(frame)
        _give_images_their_own_height(document)
        is_ours = old.parent() is self
        self.setDocument(document)
        if is_ours:
            old.deleteLater()
        self._mark()

    def _mark(self) -> None:
        self.highlight, self.dimmed = None, []
        if self._version and (self._span or self._repeats):
            locator = Locator(self._version.content.text, self.document().toRawText())
            found = [(locator.locate(each.span), each) for each in self._repeats if each.span != self._span]
            self.dimmed = [(self._cursor(*span), repeat) for span, repeat in found if span]
            if span := self._span and locator.locate(self._span):
                self.highlight = self._cursor(*span)
        known, marked = QTextCharFormat(), QTextCharFormat()
        known.setForeground(QColor(theme.colours.known))
        marked.setBackground(QColor(theme.colours.highlight))
        selections = [_selection(cursor, known) for cursor, _ in self.dimmed]
        self.setExtraSelections(selections + ([_selection(self.highlight, marked)] if self.highlight else []))

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _reveal_highlight(self) -> None:
        if not (self._follow_highlight and self.highlight):
            return
        start = QTextCursor(self.highlight)
        start.setPosition(start.selectionStart())
        bar = self.verticalScrollBar()
        self.document().size()
        top, bottom = self.cursorRect(start).top(), self.cursorRect(self.highlight).bottom()
        if top < 0 or bottom > self.viewport().height() * 0.9:
            bar.setValue(bar.value() + top - max((self.viewport().height() - (bottom - top)) // 3, 0))

    def _restyle(self) -> None:
        self._fit_margins()
        if self._version:
            position = self.verticalScrollBar().value()
            self._render(self._version)
            self.document().size()
            self.verticalScrollBar().setValue(position)

    def _user_scrolled(self) -> None:
        self._follow_highlight = False
        self.scrolled.emit()


def _selection(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = cursor, look
    return selection


def _give_images_their_own_height(document: QTextDocument) -> None:
    """Qt would stretch an image's line by the text's line height."""
    single = QTextBlockFormat()
    single.setLineHeight(100, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    cursor = document.find("\ufffc")
    while not cursor.isNull():
        cursor.mergeBlockFormat(single)
        cursor = document.find("\ufffc", cursor)
