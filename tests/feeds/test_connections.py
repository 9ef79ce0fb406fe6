"""Passwords, proxies, certificates and politeness."""

import logging
import shutil
import ssl
import subprocess
import sys
import time
from threading import Lock

import pytest
from werkzeug import Response

from core.feeds import connections
from core.feeds.refresh import Refresher
from core.storage import feeds
from tests.news import Site, current, item, rss

FEED = rss(item(guid="1"))


def signed_in(address):
    return address.replace("//", "//ana:s%40cret@")


def test_a_password_goes_to_its_own_server_only_and_is_never_shown(library, site, other_site, caplog):
    caplog.set_level(logging.DEBUG)
    address = signed_in(site.url_for("/rss"))
    echoing = rss(item(body=f"<a href='{address}'>Text</a>", link=f"{address}/1"), title=f"Feed of {address}")
    site.serve("/rss", status=301, Location="/moved")
    site.serve("/moved", status=301, Location=other_site.serve("/rss", echoing))
    outcomes = Refresher(library).subscribe([address]) + Refresher(library).refresh()
    assert [request.authorization.password for request in site.requests] == ["s@cret"] * 3
    assert [request.authorization for request in other_site.requests] == [None] * 2
    assert library.read(feeds.get, 1).url == signed_in(site.url_for("/moved"))
    assert "cret" not in f"{outcomes} {current(library)} {library.read(feeds.all_feeds)} {caplog.text}"


@pytest.mark.parametrize("address", ["http://ana:sec/ret@127.0.0.1/", "ana:sec#ret@localhost", "ftp://ana:secret@a"])
def test_a_mistyped_address_does_not_show_its_password(library, address):
    [outcome] = Refresher(library).subscribe([address])
    assert outcome.error
    assert "sec" not in outcome.name


def test_proxy_variables(library, site, other_site, monkeypatch):
    monkeypatch.setenv("http_proxy", f"127.0.0.1:{site.port}")
    monkeypatch.setenv("no_proxy", "localhost")
    site.serve("/rss", FEED)
    direct = other_site.serve("/rss", FEED).replace("127.0.0.1", "localhost")
    assert [outcome.error for outcome in Refresher(library).subscribe(["http://herald.test/rss", direct])] == [None] * 2
    assert ([request.host for request in site.requests], other_site.paths) == (["herald.test"], ["/rss"])


def test_a_proxy_setting_that_cannot_be_used(library, monkeypatch):
    monkeypatch.setenv("http_proxy", "gopher://127.0.0.1")
    assert "proxy" in Refresher(library).subscribe(["http://localhost/rss"])[0].error


@pytest.mark.skipif(not shutil.which("openssl") or sys.platform == "darwin", reason="needs openssl and SSL_CERT_FILE")
def test_certificates_come_from_the_system_and_must_match_the_name(library, tmp_path, names, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=herald.test -addext subjectAltName=DNS:herald.test"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    names["herald.test"] = names["other.test"] = ["127.0.0.1"]
    with Site(host="127.0.0.1", threaded=True, ssl_context=context) as secure:
        secure.serve("/rss", FEED)

        def error_at(name):
            connections._system_certificates.cache_clear()
            return Refresher(library).subscribe([f"{name}:{secure.port}/rss"])[0].error

        assert "can't be trusted" in error_at("herald.test")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert error_at("herald.test") is None
        assert "can't be trusted" in error_at("other.test")
    connections._system_certificates.cache_clear()


def test_a_host_is_told_who_asks_and_gets_few_connections(library, site):
    lock, under_way, most = Lock(), set(), []

    def answer(request):
        with lock:
            under_way.add(request.path)
            most.append(len(under_way))
        time.sleep(0.05)
        under_way.remove(request.path)
        return Response(FEED)

    Refresher(library).subscribe([site.serve(f"/{number}", answer) for number in range(12)])
    assert max(most) <= 4
    assert {request.user_agent.string.partition("/")[0] for request in site.requests} == {"SinceThen"}
