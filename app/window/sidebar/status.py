"""The foot of the sidebar: how refreshing stands."""

from PySide6.QtWidgets import QWidget

from app.window.network import Network
from app.window.widgets import IconButton, Label, ProgressLine, column, row


class Status(QWidget):
    def __init__(self, network: Network, demo: bool) -> None:
        super().__init__()
        self._network, self._demo = network, demo
        self.label, self._progress = Label(role="small"), ProgressLine()
        self._button = IconButton("arrow-clockwise", "Refresh (R)", self._refresh_or_stop)
        footer = row(self.label, self._button, margins=(17, 4, 8, 8))
        footer.setStretch(0, 1)
        self.label.setMinimumHeight(self._button.sizeHint().height())
        self.setLayout(column(self._progress, footer, spacing=0))
        network.status_changed.connect(self._show)
        self._show()

    def _refresh_or_stop(self) -> None:
        if self._network.progress:
            self._network.stop()
        else:
            self._network.refresh()

    def _show(self) -> None:
        progress = self._network.progress
        self._progress.setVisible(progress is not None)
        self._button.setVisible(not self._network.offline)
        if progress:
            doing, done, total = progress.doing, progress.done, progress.total
            self._progress.setRange(0, total)
            self._progress.setValue(done)
            self.label.setText(f"{doing} {done:,} of {total:,}" if total else f"{doing}…")
            self._button.present("x", "Stop")
        else:
            resting = "Offline" if self._network.offline else self._network.last_result
            self.label.setText("Demo: this news is fictional" if self._demo else resting)
            self._button.present("arrow-clockwise", "Refresh (R)")
