"""Starting the window."""

import gc
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from app.window.system import check_system
from core.paths import settings_file

if TYPE_CHECKING:
    from core.storage.library import Library


def prepare_process() -> None:
    # Painting calls into Python hundreds of times a frame, and each call may wait this long for a busy thread.
    sys.setswitchinterval(0.0005)
    # A collection stops the window, so each is kept short, and none walks the modules that have been loaded.
    gc.freeze()
    gc.set_threshold(5000, 2)
    gc.enable()


def launch(open_library: Callable[[], "Library"], offline: bool, demo: bool) -> None:
    gc.disable()  # starting makes next to no garbage
    check_system()
    from PySide6.QtWidgets import QApplication

    from app.window.main_window import MainWindow
    from app.window.preferences import Preferences
    from app.window.single import SingleWindow

    library = open_library()
    application = QApplication(["sincethen"])
    application.setApplicationName("Since Then")
    single = SingleWindow(library.path)
    if not single.claim(offline):
        return
    # Qt's loop would hold Ctrl-C back. Every write is a transaction, so ending at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(library, Preferences(settings_file()), offline=offline, demo=demo)
    single.called.connect(lambda offline: window.network.go_offline() if offline else None)
    single.called.connect(lambda _: window.come_forward())
    prepare_process()
    window.show()
    application.exec()
    single.release()
