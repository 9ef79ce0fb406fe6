"""How long a small write waits while another process imports and groups many articles."""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.faults.inspection import damage, unfinished
from benchmarks.faults.news import write_json_lines
from benchmarks.processes import MAIN
from core.errors import LibraryError
from core.storage import settings
from core.storage.library import Library

_WRITE_EVERY = 0.1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=int, default=50_000)
    count = parser.parse_args().articles
    waits: list[float] = []
    refused = 0
    with TemporaryDirectory() as folder, Library(Path(folder, "library.sqlite")) as library:
        saved = write_json_lines(Path(folder, "saved.jsonl"), 1, range(count))
        command = [sys.executable, str(MAIN), "--library", str(library.path)]
        with subprocess.Popen([*command, "import", str(saved)]) as importer:
            while importer.poll() is None:
                began = time.perf_counter()
                try:
                    library.write(settings.save, keep_days=len(waits))
                except LibraryError:
                    refused += 1
                waits.append(time.perf_counter() - began)
                time.sleep(_WRITE_EVERY)
        faults = damage(library.path) + unfinished(library.path)
    print(f"{len(waits)} writes, {refused} refused; median {median(waits) * 1000:.0f} ms, longest {max(waits):.2f} s")
    print(*faults, sep="\n", end="", file=sys.stderr)
    return int(bool(refused or faults or importer.returncode))


if __name__ == "__main__":
    sys.exit(main())
