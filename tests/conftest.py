import ipaddress
import os
import re
import socket

import pytest

from deepeval_kit.testing import StandIn
from tests.project import Project

_PROVIDER_VARIABLE = re.compile(r"_API_(KEY|BASE)$|_BASE_URL$|_AUTH_TOKEN$|_PROXY$", re.IGNORECASE)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test may use the developer's keys or reach another machine."""
    for name in list(os.environ):
        if _PROVIDER_VARIABLE.search(name):
            monkeypatch.delenv(name)
    attempts = []
    connect, resolve = socket.socket.connect, socket.getaddrinfo

    def check(host):
        host = host.decode() if isinstance(host, bytes) else host
        try:
            local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            attempts.append(host)
            raise OSError(f"tests may not contact {host}")

    def guarded_connect(self, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(self, address)

    def guarded_resolve(host, *args, **kwargs):
        check(host)
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket.socket, "connect", guarded_connect)
    monkeypatch.setattr(socket, "getaddrinfo", guarded_resolve)
    yield
    assert not attempts, f"the test tried to contact {attempts}"


@pytest.fixture
def server():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def project(tmp_path, monkeypatch, server):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path, server)
