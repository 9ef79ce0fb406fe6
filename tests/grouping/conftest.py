import pytest

from tests.grouping.newsroom import Newsroom


@pytest.fixture
def news(library):
    return Newsroom(library)
