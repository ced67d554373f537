import pytest

from wordgrid.tutor.checking import checker
from wordgrid.tutor.checking.mending import search


@pytest.fixture
def short_search(monkeypatch):
    """For tests that are not about mending: only the most helpful edit gets a second one."""
    monkeypatch.setattr(search, "FIRST_EDITS", 1)


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(checker, "mend", lambda *arguments: None)
