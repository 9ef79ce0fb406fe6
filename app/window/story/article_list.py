"""The list of articles. It is as tall as its rows, and scrolls with the update above it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QListView

from app.phrases import dotted
from app.window.rows import Rows
from app.window.story.row_painter import Notes, RowPainter, row_height
from app.window.theme import theme
from core.storage.values import Headline, State


class ArticleList(QListView):
    chosen = Signal(Headline)
    menu_requested = Signal(list, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.listed: Sequence[Headline] = ()
        """With the copies that are folded away."""
        self.notes = Notes({}, {})
        self.rows = Rows[Headline](lambda a: a.id, lambda a: dotted(a.title, a.source, a.state, self.notes.about(a)))
        self._originals: Mapping[int, int] = {}
        self._unfolded: set[int] = set()
        self._restoring = False
        self.setModel(self.rows)
        self.setItemDelegate(RowPainter(self.rows, self.notes))
        self.setAccessibleName("Articles")
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setAutoScroll(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._selection_changed)
        theme.changed.connect(self._fit)

    @property
    def selection(self) -> list[Headline]:
        return [self.rows.items[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    @property
    def selected(self) -> Headline | None:
        selection = self.selection
        return selection[0] if len(selection) == 1 else None

    def show_articles(self, listed: Sequence[Headline], originals: Mapping[int, int]) -> None:
        """`originals` maps each copy to the article that it folds into. The selection stays."""
        self.listed, self._originals = listed, originals
        selected = [article.id for article in self.selection]
        self.notes.copies = defaultdict(list)
        rows = []
        for article in listed:
            original = originals.get(article.id)
            if original is None or original in self._unfolded or article.id in selected or article.starred:
                rows.append(article)
            else:
                self.notes.copies[original].append(article)
        if self.rows.replace(rows):
            self.select_quietly(selected)
        self._fit()

    def select_quietly(self, article_ids: Sequence[int]) -> None:
        indexes, selection = [index for index in map(self.rows.find, article_ids) if index.isValid()], QItemSelection()
        for index in indexes:
            selection.select(index, index)
        self._restoring = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if indexes:
            self.selectionModel().setCurrentIndex(indexes[0], QItemSelectionModel.SelectionFlag.NoUpdate)
        self._restoring = False

    def unfold(self, article: Headline) -> None:
        self._unfolded.add(article.id)
        self.show_articles(self.listed, self._originals)

    def step(self, direction: int, unread_only: bool = False) -> bool:
        """Choose the next article in that direction. False when there is none."""
        start = self.currentIndex().row() + direction if self.selection else 0
        for number in range(start, len(self.rows.items) if direction > 0 else -1, direction):
            if self.rows.items and (not unread_only or self.rows.items[number].state is State.UNREAD):
                flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
                self.selectionModel().setCurrentIndex(self.rows.index(number), flag)
                return True
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Choosing a row opens it and skips the one before, which asking for its menu should not.
        if event.button() == Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            article = self.rows.items[index.row()]
            self.menu_requested.emit(self.selection if article in self.selection else [article], event.globalPos())

    def _fit(self) -> None:
        self.setFixedHeight(row_height() * len(self.rows.items))
        self.viewport().update()

    def _selection_changed(self) -> None:
        if not self._restoring and self.selected:
            self.chosen.emit(self.selected)
