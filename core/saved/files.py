"""Files and folders to articles. One bad file is reported, and the rest go on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from core.errors import InputError
from core.saved.decoding import decode
from core.text.document import Document
from core.text.markup import without_controls

LARGEST_FILE_MB = 20


@dataclass(frozen=True, slots=True)
class Problem:
    name: str
    cause: str


def read_paths(paths: Iterable[Path]) -> Iterator[Document | Problem]:
    for path in paths:
        files = sorted(file for file in path.rglob("[!.]*") if file.is_file()) if path.is_dir() else [path]
        if not files:
            yield Problem(str(path), "The folder has no files.")
        for file in files:
            try:
                yield _read(file)
            except InputError as error:
                yield Problem(str(file), str(error))
            except OSError as error:
                yield Problem(str(file), f"{error.strerror}.")


def _read(file: Path) -> Document:
    if file.stat().st_size > LARGEST_FILE_MB * 1_000_000:
        raise InputError(f"The file is larger than {LARGEST_FILE_MB} MB.")
    data = file.read_bytes()
    text = without_controls(decode(data)) if data else ""
    if not text.strip():
        raise InputError("The file is empty.")
    return Document(str(file), text, source=file.name)
