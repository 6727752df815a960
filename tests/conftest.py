import pytest
from support import stage
from windows import Display

from actorgrid.runtime._scheduler import outside_run
from actorgrid.testing import play


@pytest.fixture
def display(tmp_path):
    display = Display(tmp_path)
    yield display
    display.close()


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):  # Lobby players keep a key there.
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.delenv("ACTORGRID_MUTE", raising=False)
    monkeypatch.delenv("ACTORGRID_RELAY", raising=False)
    yield
    outside_run.close()
    outside_run.__init__(outside_run.host)


@pytest.fixture
def session():
    """A shown, paused grid of 10 x 10 cells of 40 px, with a period of 100 ms."""
    with play(stage) as session:
        yield session
