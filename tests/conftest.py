import signal
from pathlib import Path

import pytest
from measured import PUBLIC, Meter
from support import stage
from windows import Display

from actorgrid.runtime._scheduler import outside_run
from actorgrid.testing import play

METER = pytest.StashKey[Meter]()


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the programs that tests send it to."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(config, items):
    """In a run of the whole suite, measure the public functions, and judge that last."""
    tests, here = Path(__file__).parent, config.invocation_params.dir
    narrowing = ("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "lf", "stepwise")
    is_whole = any(tests.is_relative_to((here / arg).resolve()) for arg in config.args)
    is_shared = hasattr(config, "workerinput")  # With other processes, by pytest-xdist.
    if is_whole and not is_shared and not any(config.getoption(n, None) for n in narrowing):
        config.stash[METER] = Meter(PUBLIC.values())
    items.sort(key=lambda item: "meter" in item.fixturenames)


@pytest.fixture
def meter(request):
    return request.config.stash.get(METER, None) or pytest.skip("only some of the tests are run")


@pytest.fixture
def display(tmp_path):
    display = Display(tmp_path)
    yield display
    display.close()


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):  # Lobby players keep a key there.
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setenv("ACTORGRID_LANGUAGE", "en")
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
