"""Inputs past the limits, broken connections and dying workers."""

import gzip
import os
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import BrokenExecutor
from itertools import repeat
from pathlib import Path

import pytest
from werkzeug import Response

from core.errors import SinceThenError
from core.feeds import jobs
from core.feeds.article_page import read_page
from core.feeds.limits import Limits
from core.feeds.parse import parse_feed
from core.feeds.refresh import Refresher
from core.workers.pool import WorkerPool
from tests.news import headlines, item, rss
from tests.processes import child_processes

BASE = "https://herald.example/rss"
LAUGHS = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))
REFUSED = {
    "refer to each other": lambda: f'<!DOCTYPE rss [<!ENTITY e0 "ha">{LAUGHS}]>' + rss("&e9;"),
    "expand too far": lambda: f'<!DOCTYPE rss [<!ENTITY e "{"a" * 50_000}">]>' + rss("&e;" * 50_000),
    "entities": lambda: rss("&" * 200_001),
    "nested more than 500": lambda: rss("<a>" * 501),
    "500,000 elements": lambda: rss("<a/>" * 500_000),
    "20,000 items": lambda: rss("<item></item>" * 20_001),
    "1,000 attributes": lambda: rss("<a " + " ".join(f"a{number}='1'" for number in range(1001)) + "/>"),
    "nested too deeply": lambda: '{"items": ' + "[" * 100_000,
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("cause", REFUSED)
def test_a_feed_past_a_limit_is_refused(cause, encoding):
    with pytest.raises(SinceThenError, match=cause):
        parse_feed(REFUSED[cause]().encode(encoding), BASE)


@pytest.mark.parametrize(("markup", "cause"), [("<div>" * 501, "nested"), ("<br>" * 50_001, "50,000")], ids=["a", "b"])
def test_a_page_past_a_limit_is_refused(markup, cause):
    with pytest.raises(SinceThenError, match=cause):
        read_page(markup.encode(), BASE)


def test_a_small_entity_is_expanded_and_one_that_names_a_file_is_not(tmp_path):
    (tmp_path / "secret").write_text("hidden")
    doctype = f'<!DOCTYPE rss [<!ENTITY us "Herald"><!ENTITY file SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    [entry] = parse_feed((doctype + rss("<item><title>&us; &file;</title></item>")).encode(), BASE).entries
    assert entry.content.title == "Herald &file;"


@pytest.mark.parametrize("level", ["<div>", "<div/>", "<span><div></span>", "<li><dd>"])
def test_an_item_that_is_nested_too_deeply_keeps_its_words(level):
    [entry] = parse_feed(rss(item(body=f"{level * 600}Six died.<script>x()</script>")).encode(), BASE).entries
    assert entry.content.html.replace("<br>", "") == "Six died."


def test_a_compressed_answer_is_never_expanded_past_the_limit(library, site):
    address = site.serve("/rss", gzip.compress(bytes(60_000_000)), Content_Encoding="gzip")
    refresher = Refresher(library, limits=Limits(megabytes=1))
    assert "larger than 1 MB" in refresher.subscribe([address])[0].error
    tracemalloc.start()
    refresher.subscribe([address])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 30_000_000  # the test server itself takes 10 MB


def stall(request):
    time.sleep(1)
    return Response("")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda request: Response(repeat(b" " * 10_000)), "larger than 1 MB"),
        (stall, "too long"),
        (lambda request: Response(iter([b"<rss>"]), 200, {"Content-Length": "900"}), "connection broke"),
        (lambda request: Response(b"junk", 200, {"Content-Encoding": "gzip"}), "decompressed"),
    ],
)
def test_a_broken_answer_costs_its_own_feed_one_refresh(library, site, answer, cause):
    Refresher(library).subscribe([site.serve("/bad", rss()), site.serve("/good", rss())])
    site.serve("/bad", answer)
    outcomes = Refresher(library, limits=Limits(silence_seconds=0.5, megabytes=1)).refresh()
    assert [(outcome.feed_id, cause in outcome.error) for outcome in outcomes if outcome.error] == [(1, True)]
    site.serve("/bad", gzip.compress(rss(item()).encode()), Content_Encoding="gzip")
    assert sum(outcome.added for outcome in Refresher(library).refresh()) == 1


def parse_or_die(body, *rest):
    return os._exit(1) if b"Poison" in body else parse_feed(body, *rest)


def test_a_dying_worker_fails_one_feed_until_the_next_refresh(library, site, monkeypatch):
    Refresher(library).subscribe([site.serve(f"/{number}", rss()) for number in range(5)])
    for number in range(5):
        site.serve(f"/{number}", rss(item("Poison" if number == 2 else f"Report {number}")))
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "parse_feed", parse_or_die)
        errors = {outcome.feed_id: outcome.error for outcome in Refresher(library).refresh() if outcome.error}
    assert (errors, len(headlines(library))) == ({3: "Reading it was interrupted."}, 4)
    Refresher(library).refresh()
    assert (len(headlines(library)), child_processes()) == (5, [])


def parse_badly(*_):
    raise KeyError


def test_a_parser_that_raises_anything_fails_only_its_feed(library, site, monkeypatch):
    monkeypatch.setattr(jobs, "parse_feed", parse_badly)
    assert "malformed" in Refresher(library).subscribe([site.serve("/rss", rss())])[0].error


def test_a_worker_that_was_killed_is_replaced_without_failing_a_job():
    with WorkerPool() as pool:
        first = pool.submit(os.getpid).result()
        [worker] = child_processes()
        worker.kill()
        assert pool.submit(os.getpid).result() != first


def test_a_busy_worker_is_ended_by_its_time_limit_or_with_the_pool():
    with WorkerPool(0.2) as pool, pytest.raises(TimeoutError):
        pool.submit(time.sleep, 600).result()
    with WorkerPool() as pool:
        endless = pool.submit(time.sleep, 600)
        pool.submit(os.getpid).cancel()
    assert endless.cancelled() or isinstance(endless.exception(), BrokenExecutor)
    assert child_processes() == []


def test_unchanged_feeds_start_no_worker(library, site, monkeypatch):
    Refresher(library).subscribe([site.serve("/rss", rss(item()))])
    monkeypatch.setattr(subprocess, "Popen", pytest.fail)
    assert Refresher(library).refresh()[0].error is None


@pytest.mark.parametrize("module", ["parse", "article_page", "opml", "image_cache"])
def test_what_workers_and_the_window_load_is_light(module):
    code = f"import sys, core.feeds.{module}; print(*{{'sqlalchemy', 'httpx', 'numpy'}} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, check=True)
    assert run.stdout.strip() == b""
