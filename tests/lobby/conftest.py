import pytest
from lobby.rig import Lobby


@pytest.fixture
def rig():
    with Lobby() as rig:
        yield rig
