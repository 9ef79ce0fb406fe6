"""A folder served on loopback from a process of its own, so that the one that forks has no threads."""

import multiprocessing
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from benchmarks.full_text import QuietHandler


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_: object) -> None:
        """Clients are killed in the middle of their requests."""


@dataclass(frozen=True)
class Site:
    folder: Path
    url: str

    def publish(self, files: dict[str, str], edition: int) -> None:
        for name, body in files.items():
            (self.folder / name).write_text(body, encoding="utf-8")
            os.utime(self.folder / name, (edition + 1, edition + 1))  # its Last-Modified


@contextmanager
def serving(folder: Path) -> Iterator[Site]:
    folder.mkdir()
    with _Server(("127.0.0.1", 0), partial(QuietHandler, directory=str(folder))) as server:
        process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
        process.start()
        try:
            yield Site(folder, f"http://127.0.0.1:{server.server_port}")
        finally:
            process.kill()
            process.join()
