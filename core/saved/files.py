"""Files and folders to articles. One bad file is reported, and the rest go on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass
from pathlib import Path

from core.errors import InputError
from core.saved.decoding import read_limited
from core.saved.json_lines import read_json_lines
from core.saved.pages import read_html, read_mhtml
from core.saved.pdf import read_pdf
from core.saved.plain import read_markdown, read_text
from core.saved.values import Problem, SavedArticle, saved_article
from core.text.markup import without_controls
from core.text.sentences import reflow
from core.text.words import with_plain_line_ends
from core.workers.pool import WorkerPool

Found = SavedArticle | Problem


@dataclass(frozen=True)
class Format:
    read: Callable[[bytes, Path], Iterable[Found]]
    largest_mb: int
    slow: bool = False


FORMATS = {
    **dict.fromkeys((".txt", ".text", ""), Format(read_text, 20)),
    **dict.fromkeys((".md", ".markdown"), Format(read_markdown, 20)),
    **dict.fromkeys((".html", ".htm", ".xhtml"), Format(read_html, 30, slow=True)),
    **dict.fromkeys((".mhtml", ".mht"), Format(read_mhtml, 100, slow=True)),
    ".pdf": Format(read_pdf, 100, slow=True),
    **dict.fromkeys((".jsonl", ".ndjson"), Format(read_json_lines, 200)),
}
# With fewer slow files than this, starting workers takes longer than it saves.
_WORTH_WORKERS = 30
_PASTED = "Pasted text"


def list_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once, those of a folder by name. An empty folder stands for itself, so that it is reported."""
    files = (file for path in paths for file in (list(_walk(path)) or [path] if path.is_dir() else [path]))
    return list(dict.fromkeys(files))


def read_files(files: Sequence[Path], in_workers: bool = False) -> Iterator[list[Found]]:
    """What each file holds, in order."""
    slow = sum(FORMATS[file.suffix.lower()].slow for file in files if file.suffix.lower() in FORMATS)
    if not in_workers and slow < _WORTH_WORKERS:
        yield from map(read_file, files)
        return
    done = 0
    while done < len(files):
        try:
            with WorkerPool() as pool:
                for found in pool.map(read_file, files[done:]):
                    yield found
                    done += 1
        except BrokenExecutor:
            yield _read_alone(files[done])
            done += 1


def read_file(file: Path) -> list[Found]:
    try:
        if file.is_dir():
            raise InputError("The folder has no files.")
        kind = FORMATS.get(file.suffix.lower())
        if kind is None:
            raise InputError(f"“{file.suffix}” is an unknown type. Use text, Markdown, HTML, MHTML, PDF or JSON Lines.")
        return list(kind.read(read_limited(file, kind.largest_mb), file)) or [Problem(str(file), "It is empty.")]
    except InputError as error:
        return [Problem(str(file), str(error))]
    except RecursionError:
        return [Problem(str(file), "It is nested too deeply to be read.")]


def read_pasted(text: str) -> list[Found]:
    try:
        if len(text) > FORMATS[".txt"].largest_mb * 1_000_000:
            raise InputError(f"It is larger than {FORMATS['.txt'].largest_mb} MB.")
        return [saved_article(_PASTED, reflow(with_plain_line_ends(without_controls(text))), _PASTED)]
    except InputError as error:
        return [Problem(_PASTED, str(error))]


def _read_alone(file: Path) -> list[Found]:
    """After a worker has died, this tells whether the file was the cause."""
    try:
        with WorkerPool() as pool:
            return pool.submit(read_file, file).result()
    except BrokenExecutor:
        return [Problem(str(file), "Reading it crashed; it is probably damaged.")]


def _walk(folder: Path) -> Iterator[Path]:
    """Passes over hidden files, and the folder of pictures and scripts that a browser saves beside a page."""
    children = sorted(folder.glob("[!.]*"))
    beside_pages = {f"{child.stem}_files" for child in children if child.suffix.lower() in (".html", ".htm")}
    for child in children:
        if child.is_file() and child.name.lower() not in ("thumbs.db", "desktop.ini"):
            yield child
        elif child.is_dir() and not child.is_symlink() and child.name not in beside_pages:
            yield from _walk(child)
