import pytest

from deepeval_kit.run.cluster import crew
from tests.cluster.support import LoopbackCluster, Notes


@pytest.fixture(autouse=True)
def no_start_without_a_slow_worker(monkeypatch):
    monkeypatch.setattr(crew, "_SLOW_START_SECONDS", 200)


@pytest.fixture(scope="session")
def shared_cluster(tmp_path_factory):
    with LoopbackCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared_cluster):
    """Two workers of one thread each. One that an earlier test killed is replaced."""
    return shared_cluster.with_two_workers()


@pytest.fixture
def empty_cluster(tmp_path_factory):
    with LoopbackCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def notes():
    return Notes()
