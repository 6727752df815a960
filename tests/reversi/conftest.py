import pytest


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    """Keeps the players' key out of the real home folder."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
