"""One window for a library: a second launch raises the first."""

from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, QThread, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_TRIES, _WAIT_MS = 30, 100
_OFFLINE = b"offline"


class SingleWindow(QObject):
    called = Signal(bool)
    """With whether that launch asked to be offline."""

    def __init__(self, library: Path) -> None:
        super().__init__()
        identity = bytes(Path.home()) + bytes(library.resolve())
        self._name = f"sincethen-{blake2b(identity, digest_size=8).hexdigest()}"
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, offline: bool) -> bool:
        """False when another window has the library, and has been told to come forward."""
        for _ in range(_TRIES):
            if self._lock.tryLock(0):
                QLocalServer.removeServer(self._name)  # left by a window that was killed
                self._server.listen(self._name)
                break
            socket = QLocalSocket()
            socket.connectToServer(self._name)
            if socket.waitForConnected(_WAIT_MS):
                socket.write(_OFFLINE if offline else b"raise")
                socket.waitForBytesWritten(_WAIT_MS)
                return False
            QThread.msleep(_WAIT_MS)  # it may still be starting
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.waitForReadyRead(_WAIT_MS)
        self.called.emit(socket.readAll().data() == _OFFLINE)
        socket.deleteLater()
