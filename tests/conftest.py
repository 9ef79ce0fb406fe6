import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from app.cli import run
from core.storage.library import Library
from tests.news import Site

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library.sqlite") as opened:
        yield opened


@pytest.fixture
def site():
    with Site(host="127.0.0.1", threaded=True) as server:
        yield server


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, capsys):
    def invoke(*arguments):
        options = [] if {"--demo", "--library"} & set(arguments) else ["--library", tmp_path / "library.sqlite"]
        with pytest.raises(SystemExit) as ended:
            run([str(argument) for argument in (*options, *arguments)])
        return Result(ended.value.code or 0, *capsys.readouterr())

    return invoke
