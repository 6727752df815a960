import sys
from importlib.metadata import EntryPoint
from types import SimpleNamespace

import pytest
from texts import shown_texts, text_faults

from actorgrid import get_language
from actorgrid.cli import _catalog, _menu
from actorgrid.runtime._host import Host
from actorgrid.testing import play

NAMES = [entry.name for entry in _catalog.entries()]
EXAMPLES = [entry.name for entry in _catalog.entries() if _catalog.is_example(entry)]


@pytest.fixture
def started(monkeypatch):
    """Each program that the menu starts, with its language. Only "ant" fails."""

    def popen(args, stderr, env):
        started.append((args[-1], env["ACTORGRID_LANGUAGE"]))
        if stderr:
            stderr.write(b"Traceback\n" * 500 + b"ValueError: no legs\n")
        return SimpleNamespace(returncode=int(args[-1] == "ant"), poll=lambda: 0)

    started = []
    monkeypatch.setattr(_menu.subprocess, "Popen", popen)
    return started


def press(session, keys):
    for key in keys.split():
        session.press_key(key.removeprefix("shift+"), shift="+" in key)


def test_arrows_tab_and_clicks_start_a_process_each(started):
    with play(_menu.Menu) as session:
        for keys in ("right enter enter", "left down right space", "tab enter"):
            press(session, keys)
            session.advance(1500)
        session.click(*session.grid.get_actors(_menu.Tile)[-1].get_location())
        session.press_key("escape")
        assert [name for name, _ in started] == [NAMES[1], *EXAMPLES[1:3], NAMES[-1]]
        assert session.exit_code == 0


@pytest.mark.parametrize("has_terminal", [False, True])
def test_the_reason_of_a_failure_can_be_read(started, monkeypatch, has_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: has_terminal)
    with play(_menu.Menu) as session:
        press(session, "down enter")
        session.advance(1500)
        assert session.status_text.startswith("Ant has failed.")
        assert ("terminal" in session.status_text) == has_terminal
        assert (session.dialog_text or "").endswith("no legs") != has_terminal


def test_the_language_is_chosen_by_keyboard_or_mouse_and_passed_on(started, monkeypatch, tmp_path):
    with play(_menu.Menu, home=tmp_path) as session:
        press(session, "shift+tab enter")
        assert "四子棋" in shown_texts(session)
        press(session, "left enter enter")
        assert started == [(NAMES[0], "de")] and "Vier gewinnt" in shown_texts(session)
        session.click_button("中文")
        assert session.status_text.startswith("农民战争")
    monkeypatch.delenv("ACTORGRID_LANGUAGE")
    with play(_menu.Menu, home=tmp_path):
        assert get_language() == "zh"


def test_without_a_font_the_menu_says_what_chinese_needs(monkeypatch):
    monkeypatch.setattr(Host, "can_write", lambda host, text: False)
    with play(_menu.Menu) as session:
        session.click_button("Chinese")
        assert "font" in session.status_text and session.grid.languages["en"].is_selected()


@pytest.mark.parametrize("language", ["en", "de", "zh"])
def test_no_text_is_clipped_or_english(monkeypatch, language):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
    with play(_menu.Menu) as session:
        assert text_faults(session, allow=["English", "Deutsch"]) == []
        for _ in NAMES:
            session.press_key("right")
            assert len(session.status_text) < (70 if language == "zh" else 135)


@pytest.mark.parametrize(("games", "examples"), [(5, 14), (14, 20)])
def test_it_fits_on_a_small_laptop_with_further_programs(monkeypatch, games, examples):
    modules = ["missing.game"] * games + ["missing.examples.game"] * examples
    entries = [EntryPoint(f"game-{i}", module, "") for i, module in enumerate(modules)]
    monkeypatch.setattr(_catalog, "entries", lambda: entries)
    with play(_menu.Menu) as session:
        width, height = session.screenshot().size
        assert width <= 1366 and height <= 768 - 80  # The title bar and the task bar.
