"""Running the app, and the replay server that comes with the benchmark data, as processes."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import TypeVar
from urllib.request import urlopen

from core.paths import RESOURCES
from core.tuning import tune_process

T = TypeVar("T")

MAIN = RESOURCES.parent / "main.py"

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is not compiled again at every start


def in_new_process(work: Callable[..., T], *arguments: object) -> T:
    """So that its time includes its imports, and its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn"), tune_process) as pool:
        return pool.submit(work, *arguments).result()


def python(*arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def sincethen(library: Path, *arguments: object) -> str:
    return python(MAIN, "--library", library, *arguments)


def seconds(*arguments: object) -> float:
    """Of a whole Python process."""
    start = perf_counter()
    python(*arguments)
    return perf_counter() - start


@contextmanager
def replay(data: Path, articles: Path, feeds: int, *options: str) -> Iterator[list[str]]:
    """The addresses of the feeds."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    tool = data.parent / "tools" / "replay_news.py"
    command = [sys.executable, str(tool), str(articles), "--feeds", str(feeds), "--port", str(port), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout and server.stdout.readline()
            yield [f"http://127.0.0.1:{port}/feed/{number}.xml" for number in range(feeds)]
        finally:
            server.kill()


def move_clock(addresses: list[str], day: object) -> None:
    urlopen(f"{addresses[0].split('/feed/')[0]}/until/{day}", b"").close()
