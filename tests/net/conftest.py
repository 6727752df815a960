import pytest

from actorgrid.runtime._host import Host
from actorgrid.runtime._scheduler import Scheduler, activated
from actorgrid.testing._network import VirtualNetwork


@pytest.fixture(autouse=True)
def no_relay_settings(monkeypatch, tmp_path):
    """The developer's own settings must never lead a test away from loopback."""
    monkeypatch.delenv("ACTORGRID_RELAY", raising=False)
    monkeypatch.delenv("ACTORGRID_RELAY_ID", raising=False)
    for folder in ("home", "here"):
        (tmp_path / folder).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "here")


class _Clock(Host):
    """A host under which the test's own waits let virtual time pass."""

    def __init__(self):
        super().__init__()
        self.time = 0.0

    def now(self):
        return self.time

    def sleep(self, ms):
        self.time += ms


def _running(scheduler):
    with activated(scheduler):
        yield scheduler
    scheduler.close()


@pytest.fixture
def virtual():
    """The test is a plain script on the virtual network."""
    yield from _running(VirtualNetwork(Scheduler(_Clock()), {}).scheduler)


@pytest.fixture
def sockets():
    """The test is a plain script on real loopback sockets."""
    yield from _running(Scheduler(Host()))


@pytest.fixture(params=["virtual", "sockets"])
def either_network(request):
    return request.getfixturevalue(request.param)
