"""Word 4-gram F1 of the text stored for real pages, served from loopback and fetched as a refresh fetches them."""

import gzip
import re
import tempfile
import time
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import mean
from threading import Thread

from benchmarks.data import data_folder, rows
from core.feeds.full_text import fetch_pages
from core.feeds.refresh import Refresher
from core.storage import entries, pages
from core.storage.library import Library

_TEASERS = {"its opening": "{opening}…", "unrelated filler": "Read the latest from our newsroom.", "a title alone": ""}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def four_grams(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[start : start + 4]) for start in range(max(1, len(words) - 3)))


def precision_and_recall(found: str, true: str) -> tuple[float, float]:
    ours, theirs = four_grams(found), four_grams(true)
    shared = (ours & theirs).total()
    return shared / ours.total(), shared / theirs.total()


def feed_of(texts: list[str], teaser: str) -> str:
    """Newest first, so that article ids follow the order of the texts."""
    bodies = [teaser.format(opening=" ".join(re.findall(r"\w+", text)[:20])) for text in texts]
    items = [
        f"<item><title>Page {number}</title><link>/{number}.html</link><description>{body}</description></item>"
        for number, body in enumerate(bodies)
    ]
    return f"<rss version='2.0'><channel><title>Pages</title>{''.join(reversed(items))}</channel></rss>"


def measure(library: Library, address: str, texts: list[str]) -> str:
    Refresher(library).subscribe([address])
    started = time.perf_counter()
    completed = fetch_pages(library)
    seconds = time.perf_counter() - started
    scores = []
    for article_id, true in enumerate(texts, start=1):
        scores.append(precision_and_recall(library.read(entries.current_content, article_id).text, true))
        if note := library.read(pages.note, article_id):
            print(f"  page {article_id - 1}: {note}")
    precision, recall = map(mean, zip(*scores, strict=True))
    f1 = 2 * precision * recall / (precision + recall)
    return f"F1 {f1:.3f} (precision {precision:.3f}, recall {recall:.3f}); {completed} pages in {seconds:.1f} s"


def main() -> None:
    data = data_folder(__doc__)
    listed = rows(data / "pages.jsonl")
    texts = [row["text"] for row in listed]
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        for number, row in enumerate(listed):
            Path(folder, f"{number}.html").write_bytes(gzip.decompress((data / row["file"]).read_bytes()))
        for name, teaser in _TEASERS.items():
            Path(folder, "feed.xml").write_text(feed_of(texts, teaser), encoding="utf-8")
            with Library(Path(folder, f"{name}.sqlite")) as library:
                print(f"With {name}: {measure(library, f'http://127.0.0.1:{server.server_port}/feed.xml', texts)}")
        server.shutdown()


if __name__ == "__main__":
    main()
