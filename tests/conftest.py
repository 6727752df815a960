import pytest
from windows import Display

from actorgrid.runtime._scheduler import outside_run


@pytest.fixture
def display(tmp_path):
    display = Display(tmp_path)
    yield display
    display.close()


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch):
    monkeypatch.delenv("ACTORGRID_MUTE", raising=False)
    monkeypatch.delenv("ACTORGRID_RELAY", raising=False)
    yield
    outside_run.close()
    outside_run.__init__(outside_run.host)
