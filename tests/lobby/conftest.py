import pytest


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    """Players keep their key in the home folder."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
