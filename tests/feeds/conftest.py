import socket

import pytest

from tests.news import Site


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """A resolver that knows only loopback, and the names that a test gives it. An entry is a list of addresses."""
    known = {"127.0.0.1": ["127.0.0.1"], "localhost": ["127.0.0.1"]}

    def getaddrinfo(host, port, *_, **__):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        addresses = known[host]() if callable(known[host]) else known[host]
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (address, port or 0)) for address in addresses]

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    return known


@pytest.fixture
def other_site():
    with Site(host="127.0.0.1", threaded=True) as server:
        yield server
