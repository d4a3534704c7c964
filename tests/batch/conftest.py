import pytest

from deepeval_kit.run.batching import waiting


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(waiting, "FIRST_PAUSE", 0.001)


@pytest.fixture
def service(server):
    return server.batches
