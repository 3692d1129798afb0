import pytest

from tests.visualizer.texts import watch


@pytest.fixture
def written(monkeypatch):
    return watch(monkeypatch)
