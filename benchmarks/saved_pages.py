"""Importing 500 saved web pages through the command line, as a whole process, and then importing them again."""

import gzip
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from benchmarks.data import data_folder

_PAGES = 500
_MAIN = Path(__file__).parent.parent / "main.py"


def main() -> None:
    pages = [gzip.decompress(file.read_bytes()) for file in sorted((data_folder(__doc__) / "pages").glob("*.gz"))]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "pages")
        folder.mkdir()
        for number, page in zip(range(_PAGES), cycle(pages), strict=False):
            # Each copy is saved from another address, so that each is another article.
            origin = f"<!-- saved from url=(0030)https://pages.example/{number} -->\n"
            (folder / f"{number}.html").write_bytes(origin.encode() + page)
        for attempt in ("first", "second"):
            started = time.perf_counter()
            command = [sys.executable, str(_MAIN), "--library", f"{name}/library.sqlite", "import", str(folder)]
            printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
            print(f"{attempt} import: {time.perf_counter() - started:.1f} s. {printed}")


if __name__ == "__main__":
    main()
