"""An article's images: from the cache or the web, decoded in the background."""

from collections.abc import Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QBuffer, QByteArray, QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader

from app.window.session import Session
from app.window.tasks import Lane
from core.feeds.image_cache import cached_image
from core.paths import image_cache

# No SVG, which can refer to other files.
_FORMATS = {"png", "jpeg", "gif", "webp", "bmp"}
_LARGEST = QSize(1400, 2800)
_MOST_DECODED_MEGABYTES = 128


class Images(QObject):
    arrived = Signal(str, QImage)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._library = session.library
        self._lane, self._stop = Lane("images", threads=2), Event()

    @staticmethod
    def cached(addresses: Sequence[str]) -> list[str]:
        return [address for address in addresses if cached_image(image_cache(), address)]

    def load(self, article_id: int, addresses: Sequence[str], offline: bool) -> None:
        self.stop()
        stop = self._stop = Event()
        if addresses:  # an image that fails is simply not shown
            self._lane.submit(partial(self._load, article_id, addresses, offline, stop), lambda _: None, lambda _: None)

    def stop(self) -> None:
        self._stop.set()

    def close(self) -> None:
        self.stop()
        self._lane.close()

    def _load(self, article_id: int, addresses: Sequence[str], offline: bool, stop: Event) -> None:
        def deliver(address: str, data: bytes) -> None:
            if not stop.is_set() and (image := decode(data)):
                self.arrived.emit(address, image)

        if offline:
            for address in addresses:
                deliver(address, cached_image(image_cache(), address) or b"")
        else:
            from core.feeds.images import fetch_images

            fetch_images(self._library, article_id, addresses, image_cache(), deliver, stop)


def decode(data: bytes) -> QImage | None:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    QImageReader.setAllocationLimit(_MOST_DECODED_MEGABYTES)
    if reader.format().toStdString() not in _FORMATS:
        return None
    reader.setAutoTransform(True)
    size = reader.size()
    if size.boundedTo(_LARGEST) != size:
        reader.setScaledSize(size.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    return None if image.isNull() else image
