"""Tab, Enter and Space reach every widget, and take nothing from a game that uses them."""

import pytest
from support import block, stage

from actorgrid import (
    Actor,
    Camera,
    Focus,
    GGButton,
    GGCheckButton,
    GGMouse,
    GGSound,
    GGToggleButton,
    KeyEvent,
    MessageLog,
    ModelessOptionPane,
    Panel,
    SoundPlayer,
    TextEntry,
    ToolBar,
    ToolBarSeparator,
    ToolBarText,
    ask_yes_no,
    get_clipboard,
    is_muted,
    set_clipboard,
    spawn,
)
from actorgrid.testing import play
from actorgrid.world._stage import stage_of


class Page:
    """Four buttons, added in another order than they are read, and all that has happened."""

    def __init__(self, session):
        self.session, self.grid, self.log = session, session.grid, []
        self.panel = Panel(self.grid, 20, 200, 360)
        places = {"D": (200, 98), "B": (200, 30), "C": (60, 102), "A": (60, 34)}
        self.buttons = {
            name: self.panel.put(self.panel.button(name, self.noter(name), width=80), *place)
            for name, place in places.items()
        }

    def noter(self, name):
        return lambda *args: self.log.append(name)

    def listen(self):
        self.grid.add_key_listener(self)

    def key_pressed(self, event):
        self.log.append(event.get_key_code())

    def key_released(self, event):
        self.log.append(-event.get_key_code())

    def press(self, keys):
        """Press keys, and give what has happened since the last time."""
        for key in keys.split():
            *modifiers, name = key.split("+")
            self.session.press_key(name, **dict.fromkeys(modifiers, True))
        log, self.log[:] = list(self.log), []
        return log


@pytest.fixture
def page(session):
    return Page(session)


def test_tab_goes_round_in_reading_order_and_shift_tab_back(page):
    assert page.press("enter space") == []
    assert page.press("tab enter tab space tab enter tab enter tab enter") == [*"ABCDA"]
    assert page.press("shift+tab enter shift+tab enter right enter") == [*"DCD"]


def test_tab_skips_what_could_not_be_clicked(page):
    page.buttons["A"].hide()
    page.buttons["B"].set_enabled(False)
    page.panel.put(GGButton("Inert"), 300, 30)
    cover = page.panel.put(Actor(block(100, 50)), 60, 100)
    cover.add_mouse_touch_listener(lambda *args: None, GGMouse.l_press)
    page.grid.set_paint_order(Actor)
    assert page.press("tab enter tab enter") == [*"DD"]
    page.grid.set_mouse_enabled(False)
    assert page.press("enter space") == []


def test_a_game_that_listens_keeps_its_keys_until_control_tab(page):
    page.listen()
    page.session.click_button("B")
    assert page.press("tab enter space") == ["B", 9, -9, 10, -10, 32, -32]
    assert page.press("control+tab enter tab space") == [*"AB"]


def test_a_game_that_polls_keeps_its_keys():
    with play(lambda: stage(navigation=True)) as session:
        assert not session.grid.kbhit()
        for key in (KeyEvent.VK_TAB, KeyEvent.VK_SPACE, KeyEvent.VK_ENTER):
            session.hold_key(key)
            assert session.grid.is_key_pressed(key) and session.grid.get_key_code() == key
            session.release_key(key)
        assert session.grid.get_nb_cycles() == 0


def test_a_game_that_first_polls_in_its_cycle_misses_no_tab():
    with play(lambda: stage(navigation=True)) as session:
        grid, seen = session.grid, []
        grid.add_act_listener(lambda: seen.append(grid.get_key_code()))
        for key in ("tab", "space", "enter"):
            session.press_key(key)
            grid.do_step()
        assert seen == [9, 32, 10]


def test_tab_reaches_a_button_that_a_camera_has_pinned():
    with play(lambda: stage(100, 100)) as session:
        page = Page(session)
        camera = Camera(session.grid, 400, 300)
        for name, x in (("D", 60), ("B", 160), ("C", 260)):
            camera.pin(page.buttons[name], (x, 250))
        page.buttons["A"].hide()
        camera.look_at((50, 50))
        session.advance(1000)
        assert page.press("tab enter tab enter tab enter") == [*"DBC"]


def test_a_pane_by_keyboard(page):
    pane = ModelessOptionPane("Waiting", button="Stop")
    pane.add_action_listener(page.noter("stopped"))
    page.session.grid = stage_of(page.grid).scheduler.host.shown[-1].grid
    assert page.press("tab enter") == ["stopped"]


def test_a_key_goes_to_a_widget_or_to_the_game(page):
    page.listen()
    focus = Focus(page.grid)
    assert page.press("enter tab enter space u") == [10, -10, "A", "A", 85, -85]
    assert focus.get() is page.buttons["A"]
    assert page.press("left enter") == [37, -37, 10, -10] and focus.get() is None
    assert page.press("shift+tab enter tab enter") == ["D", 10, -10]


def test_keys_that_come_in_one_go_follow_the_focus(page):
    page.listen()
    Focus(page.grid)
    keyboard = stage_of(page.grid).keyboard
    for code in (KeyEvent.VK_TAB, KeyEvent.VK_ENTER):
        keyboard.press(KeyEvent(code), code)
        keyboard.release(code)
    page.session.advance(0)
    assert page.log == ["A"] and not page.grid.kbhit()


def test_a_held_enter_clicks_once_and_never_leaks(page):
    page.listen()
    Focus(page.grid).set(page.panel.add_row(page.panel.button("Clear", page.panel.clear)))
    page.session.hold_key("enter")
    page.session.advance(2000)
    assert not page.grid.is_key_pressed(KeyEvent.VK_ENTER) and not page.grid.kbhit()
    page.session.release_key("enter")
    assert page.log == [] and page.grid.get_actors() == []


def test_an_enter_that_the_game_got_does_not_go_on_to_a_button(page):
    focus = Focus(page.grid)
    page.grid.add_key_listener(lambda event: focus.set(page.buttons["A"]))
    page.session.hold_key("enter")
    page.session.advance(2000)
    assert page.log == []


def test_space_holds_a_button_down_and_losing_the_window_calls_it_off(page):
    page.press("tab")
    page.session.hold_key("space")
    assert page.buttons["A"].is_pressed()
    page.session.set_focus(False)
    assert not page.buttons["A"].is_pressed() and page.log == []


def test_the_default_gets_an_enter_that_no_widget_wants(page):
    page.listen()
    focus, entry = Focus(page.grid), page.panel.add_row(TextEntry(100))
    focus.set_default(page.buttons["C"])
    assert page.press("enter tab enter") == [*"CA"]
    focus.set(entry)
    assert page.press("x enter") == ["C"] and entry.get_text() == "x"
    focus.set(None)
    page.buttons["C"].set_enabled(False)
    assert page.press("enter") == [10, -10]
    focus.set_default(page.noter("function"))
    assert page.press("enter") == ["function"]
    focus.set_default(None)
    assert page.press("enter") == [10, -10]


def test_toggles_checks_radios_and_tools(session):
    page = Page(session)
    page.panel.clear()
    toggle, check = GGToggleButton("Toggle"), GGCheckButton("Check")
    toggle.add_toggle_button_listener(page.noter("toggled"))
    check.add_check_button_listener(page.noter("checked"))
    page.panel.add_row(toggle, check)
    page.panel.add_choice({1: "One", 2: "Two", 3: "Three"}, 1, page.log.append)
    bar = ToolBar(session.grid)
    bar.add_item(ToolBarSeparator(4, 30), ToolBarText("Tool", 30))
    bar.add_tool_bar_listener(type("Tools", (), {"left_pressed": page.noter("tool")})())
    bar.show((0, 8))
    Focus(session.grid).set_default(page.noter("start"))
    assert page.press("tab space tab enter") == ["toggled", "checked"]
    assert toggle.is_toggled() and check.is_checked()
    assert page.press("tab left down tab enter enter") == [3, 1, 2, "start"]
    assert page.press("tab tab space") == ["tool"]


def test_each_widget_shows_the_focus_and_the_log_scrolls(page):
    log = page.panel.add_row(MessageLog(200, 60))
    for number in range(20):
        log.add_message(number)
    page.panel.add_row(TextEntry(100))
    looks = [page.session.screenshot().tobytes()]
    for key in ("tab", "tab", "tab", "tab", "tab", "up", "page_up", "home", "end", "tab"):
        page.press(key)
        looks.append(page.session.screenshot().tobytes())
    assert len(set(looks)) == 10 and looks[9] == looks[5]
    page.session.click(390, 390)
    page.session.move_mouse(-5, -5)
    assert page.session.screenshot().tobytes() == looks[0]


def test_tab_reaches_the_bars():
    with play(lambda: stage(navigation=True)) as session:
        grid, page = session.grid, Page(session)
        page.panel.clear()
        grid.add_status_bar(30)
        SoundPlayer(GGSound.PING).play()
        page.press("tab enter")
        assert grid.get_nb_cycles() == 1
        page.press("tab space")
        assert grid.is_running()
        page.press("tab enter tab right right")
        assert not grid.is_running() and grid.get_simulation_period() == 46
        page.press("left tab enter")
        assert grid.get_simulation_period() == 68 and is_muted()


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("enter", True),
        ("space escape", False),
        ("tab space", True),
        ("tab tab enter", False),
        ("shift+tab enter", False),
        ("right enter", False),
        ("right left enter", True),
    ],
)
def test_a_dialog_by_keyboard(page, keys, answer):
    page.listen()
    spawn(lambda: page.log.append(ask_yes_no("Really?")))
    assert page.press(keys) == [answer]


def test_the_focus_says_what_it_cannot_take(page):
    focus = Focus(page.grid)
    with pytest.raises(TypeError, match="takes the focus"):
        focus.set(Actor())
    with pytest.raises(RuntimeError, match="not on a grid yet"):
        focus.set(GGButton("A"))
    with pytest.raises(ValueError, match="another grid"):
        Focus(stage()).set(page.buttons["A"])
    with pytest.raises(TypeError, match="a button, a function or None"):
        focus.set_default("A")


def test_games_and_entries_share_the_clipboard(page):
    entry = page.panel.add_row(TextEntry(100))
    assert get_clipboard() == ""
    set_clipboard("f5 五")
    entry.focus()
    page.press("control+v x control+a control+c")
    assert get_clipboard() == "f5 五x"
    with pytest.raises(TypeError, match="str"):
        set_clipboard(4453)
