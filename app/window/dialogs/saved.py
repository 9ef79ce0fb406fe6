"""Summarising saved articles: files, folders and pasted text, of which the user ticks what they have read."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from app.phrases import counted, dotted
from app.window.dialogs.prompt import Dialog
from app.window.session import Session
from app.window.tasks import Lane
from app.window.widgets import STRETCH, Button, Label, row, tooltip
from core.saved.values import Problem, SavedArticle

_FILE_TYPES = "Articles (*.txt *.md *.markdown *.html *.htm *.mhtml *.mht *.pdf *.jsonl);;All files (*)"
_MOST_PROBLEMS_SHOWN = 4

Batch = tuple[list[tuple[SavedArticle, bool]], list[Problem]]
"""Articles, each with whether the library has it as read, and what could not be read."""


def local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def is_importable(data: QMimeData) -> bool:
    """Files or text. A link is neither: nothing here is fetched."""
    return bool(local_paths(data)) if data.hasUrls() else bool(data.text().strip())


class SavedArticlesDialog(Dialog):
    imported = Signal(int)
    """With the id of the story that was made."""
    _advanced = Signal(int, int)

    def __init__(self, parent: QWidget, session: Session) -> None:
        sources, listing, summary, topic = QWidget(), QListWidget(), Label(role="small"), QLineEdit()
        advice = "Tick the ones that you have already read, and the summary says what the others add."
        super().__init__(parent, "Summarise saved articles", advice, "Summarise", sources, listing, summary, topic)
        self.list, self.summary, self.topic = listing, summary, topic
        self._session, self._lane, self._stop = session, Lane("files"), Event()
        self._articles: list[SavedArticle] = []
        self._problems: list[Problem] = []

        self.paste_button = Button("Paste text", self._paste)
        buttons = Button("Add files…", self._pick_files), Button("Add a folder…", self._pick_folder), self.paste_button
        sources.setLayout(row(*buttons, STRETCH, Button("Remove", self._remove_selected, "quiet")))
        listing.setAccessibleName("Articles; ticked ones are already read")
        listing.setObjectName("framed")
        listing.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listing.setUniformItemSizes(True)
        self._hint = Label("Drop files or folders here\nText, Markdown, HTML, MHTML, PDF or JSON Lines", "muted")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        listing.viewport().setLayout(row(self._hint))
        listing.itemChanged.connect(self._tick_selected_alike)
        topic.setPlaceholderText("What are they about? (optional)")
        topic.setAccessibleName("Topic")
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._advanced.connect(self._show_progress)
        self.setAcceptDrops(True)
        self.resize(640, 540)
        self._show_state()

    def add(self, data: QMimeData) -> None:
        if is_importable(data):
            self._start(local_paths(data), "" if data.hasUrls() else data.text())
        else:
            self.fail("Copy an article's text or its file first. Links are not fetched.")

    def submit(self) -> None:
        from core.saved.importing import import_as_story

        def finished(story_id: int) -> None:
            self.imported.emit(story_id)
            self.accept()

        self.set_working(True)
        change = partial(
            import_as_story, saved=list(self._articles), read=self._ticked(), topic=self.topic.text().strip()
        )
        self._session.write(change, finished, self.fail)

    def done(self, result: int) -> None:
        self._stop.set()
        self._lane.close(wait=False)
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(is_importable(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(event.mimeData())

    def _paste(self) -> None:
        self.add(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _pick_files(self) -> None:
        self._start(list(map(Path, QFileDialog.getOpenFileNames(self, "Add saved articles", "", _FILE_TYPES)[0])))

    def _pick_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Add a folder of saved articles"):
            self._start([Path(folder)])

    def _start(self, paths: Sequence[Path], text: str = "") -> None:
        self._lane.submit(partial(self._read, paths, text), self._take, self.fail)
        self.progress.setRange(0, 0)
        self._show_state()

    def _read(self, paths: Sequence[Path], text: str) -> Batch:
        """On the background thread."""
        from core.saved.files import list_files, read_files, read_pasted
        from core.saved.importing import already_read

        files, found = list_files(paths), read_pasted(text) if text else []
        for done, several in enumerate(read_files(files, in_workers=True), 1):
            if self._stop.is_set():
                return [], []
            found += several
            self._advanced.emit(done, len(files))
        saved = [each for each in found if isinstance(each, SavedArticle)]
        read = self._session.library.read(already_read, saved)
        return list(zip(saved, read, strict=True)), [each for each in found if isinstance(each, Problem)]

    def _take(self, batch: Batch) -> None:
        articles, self._problems = batch
        listed = {(article.text, article.url) for article in self._articles}
        for article, is_read in articles:
            if (article.text, article.url) not in listed:
                listed.add((article.text, article.url))
                self._articles.append(article)
                item = QListWidgetItem(dotted(article.title, article.source))
                item.setCheckState(Qt.CheckState.Checked if is_read else Qt.CheckState.Unchecked)
                self.list.addItem(item)
        self._show_state()

    def _remove_selected(self) -> None:
        for number in sorted((index.row() for index in self.list.selectedIndexes()), reverse=True):
            self.list.takeItem(number)
            del self._articles[number]
        self._show_state()

    def _tick_selected_alike(self, changed: QListWidgetItem) -> None:
        self.list.blockSignals(True)
        for item in self.list.selectedItems() if changed.isSelected() else ():
            item.setCheckState(changed.checkState())
        self.list.blockSignals(False)
        self._show_state()

    def _ticked(self) -> list[int]:
        return [row for row in range(self.list.count()) if self.list.item(row).checkState() == Qt.CheckState.Checked]

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _show_state(self) -> None:
        read = len(self._ticked())
        self.set_working(self._lane.busy)
        self._hint.setVisible(not self._articles)
        self.confirm.setEnabled(bool(self._articles) and not self._lane.busy)
        self.summary.setText(f"{read:,} already read · {len(self._articles) - read:,} new")
        lines = [f"{Path(problem.name).name}: {problem.cause}" for problem in self._problems]
        if hidden := lines[_MOST_PROBLEMS_SHOWN:]:
            lines[_MOST_PROBLEMS_SHOWN:] = [f"Hover here for {counted(len(hidden), 'more problem')}."]
        self.error.show_text("\n".join(lines))
        self.error.setToolTip(tooltip("\n".join(hidden)) if hidden else "")
