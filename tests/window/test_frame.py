"""The bars and the inspector."""

import pytest
from PIL import Image
from support import Doer, added, stage

from actorgrid import GGMouse, GGNavigationAdapter, Location, Theme, delay
from actorgrid.testing import play
from actorgrid.window._inspector import describe
from actorgrid.world._state import state_of


@pytest.fixture
def session():
    with play(stage, 10, 10, 40, 100, True) as session:
        yield session


def test_step_run_pause_and_reset(session):
    actor, xs = added(session.grid, Doer()), []
    for label in ("Step", "Run", "Pause", "Step", "Reset"):
        session.click_button(label)
        session.advance(250)
        xs.append(actor.get_x())
    assert xs == [1, 4, 4, 5, 0]


def test_the_buttons_answer_at_once_while_everything_else_waits(session):
    actor = added(session.grid, Doer(lambda a: (a.move(), delay(5000), a.move())))
    session.grid.add_mouse_listener(lambda _: delay(5000), GGMouse.l_click)
    session.click(5, 5)
    session.click_button("Run")
    session.click_button("Pause")
    assert not session.grid.is_running() and actor.get_x() == 1
    session.click_button("Reset")
    session.advance(10_000)
    assert actor.get_x() == 0


def test_a_navigation_listener_is_asked_first(session):
    class Strict(GGNavigationAdapter):
        def started(self):
            log.append("started")

        def paused(self):
            log.append("paused")

        def stepped(self):
            return True

        resetted = stepped

        def period_changed(self, period):
            log.append(period)
            return True

    log, actor = [], added(session.grid, Doer())
    session.grid.add_navigation_listener(Strict())
    for label in ("Run", "Pause", "Step", "Reset"):
        session.click_button(label)
    session.click(236, 425)
    assert log == ["started", "paused", 2000] and actor.get_x() == 1
    assert session.grid.get_simulation_period() == 100


def test_the_slider_runs_from_slow_to_fast(session):
    session.click(236, 425)
    assert session.grid.get_simulation_period() == 2000
    session.drag(236, 425, 500, 300)
    assert session.grid.get_simulation_period() == 1


def test_a_narrow_grid_is_centred_and_still_gets_its_own_pixels():
    with play(stage, 2, 2, 40, 100, True) as session:
        xs = []
        session.grid.add_mouse_listener(lambda mouse: xs.append(mouse.get_x()), GGMouse.l_click)
        session.click(0, 0)
        session.click(-1, 0)
        assert xs == [0] and session.screenshot().size == (380, 129)


@pytest.mark.parametrize("height", [12, 30, 60])
@pytest.mark.parametrize("text", ["Short", "Grüße\n你好", "word " * 500])
def test_status_text_stays_inside_its_bar(session, height, text):
    session.grid.set_status_text(text)
    session.grid.add_status_bar(height)
    bar = session.screenshot().crop((0, 449, 401, 449 + height))
    left, _, right, _ = bar.convert("L").point(lambda v: 255 * (v > 99)).getbbox()
    assert left >= 10 and right <= 392 and bar.getpixel((0, 1)) == Theme.PANEL
    assert bar.getpixel((0, 0)) == Theme.SURFACE  # The line below the navigation bar.
    assert session.status_text == session.grid.get_status_text() == text


def test_the_inspector_picks_and_drags_only_while_paused(session):
    actor, presses = added(session.grid, Doer(id), 2, 2, 90), []
    session.grid.add_mouse_listener(presses.append, GGMouse.l_press)
    plain = session.screenshot()
    session.press_key("F7")
    inspected = session.screenshot()
    assert plain != inspected
    session.drag(100, 100, 220, 140)
    assert actor.get_location() == Location(5, 3) and presses == []
    assert session.screenshot().crop((0, 0, 60, 60)) != inspected.crop((0, 0, 60, 60))
    assert describe(state_of(actor))[:3] == ("Doer", "location (5, 3)", "direction 90°")
    assert [line.split()[0] for line in describe(state_of(actor))[3:]] == ["action"]
    session.press_key("F6")
    session.drag(220, 140, 20, 20)
    assert actor.get_location() == Location(5, 3) and len(presses) == 1
    session.press_key("F7")
    session.click_button("Reset")
    session.move_mouse(5, 5)
    assert session.screenshot() == plain


def test_a_key_saves_screenshots_without_overwriting(session, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "screenshot-1.png").write_text("mine")
    session.press_key("F8")
    assert (tmp_path / "screenshot-1.png").read_text() == "mine"
    with Image.open("screenshot-2.png") as saved:
        assert saved.tobytes() == session.screenshot().tobytes()


def test_the_inspectors_plate_makes_way_for_the_pointer(session):
    corner = added(session.grid, Doer(id), 9, 9)
    session.press_key("F7")
    assert session.screenshot().getpixel((380, 385)) != (255, 0, 0)
    session.move_mouse(380, 385)
    assert session.screenshot().getpixel((380, 385)) == (255, 0, 0)
    session.drag(380, 385, 20, 20)
    assert corner.get_location() == (0, 0)


def test_the_inspector_opens_beside_a_resting_pointer(session):
    added(session.grid, Doer(id), 9, 9)
    session.move_mouse(380, 385)
    session.press_key("F7")
    assert session.screenshot().getpixel((380, 385)) == (255, 0, 0)


@pytest.mark.parametrize("running", [True, False])
def test_a_pause_for_the_inspector_ends_with_it(session, running):
    if running:
        session.grid.do_run()
    for key in ("F7", "F6", "F7") if running else ("F7", "F7"):
        session.press_key(key)
    assert session.grid.is_running() == running


def test_closing_the_inspector_leaves_the_games_own_pause_alone(session):
    session.grid.do_run()
    for key in ("F7", "F6"):
        session.press_key(key)
    session.click_button("Run")
    session.screenshot()
    session.grid.do_pause()
    session.press_key("F7")
    assert not session.grid.is_running()


def test_a_wider_window_keeps_what_the_inspector_has_picked():
    with play(stage) as session:
        session.grid.add_status_bar()
        actor = added(session.grid, Doer(id))
        session.press_key("F7")
        session.click(actor)
        frame = session._frame()
        frame.widen(2)
        frame.update()
        assert frame.inspector.picked is state_of(actor) and frame.bars[-1].width == 861
