"""Under `play`, the computer's settings do not count, and nothing is left on it."""

import pytest
from support import stage

from actorgrid.net import TcpNode
from actorgrid.runtime._scheduler import current
from actorgrid.testing import play


@pytest.mark.parametrize("variable", ["ACTORGRID_RELAY", "ACTORGRID_RELAY_ID", "UNRELATED"])
def test_relay_settings_do_not_count(monkeypatch, tmp_path, variable):
    monkeypatch.setenv(variable, "not valid " * 99)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tcpjlib.properties").write_text("RelayPort = none")
    with play(stage):
        assert TcpNode()


def test_the_home_is_a_folder_that_goes_with_the_last_session(tmp_path):
    with play(stage):
        home = current().host.home()
        with play(stage):
            assert current().host.home() == home != tmp_path
        assert home.is_dir()
    assert not home.exists()
