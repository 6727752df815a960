"""Message windows that block nothing, and members that only ported programs are likely to use."""

import pytest
from support import added, block, stage

from actorgrid import (
    Actor,
    GGButton,
    GGMouse,
    GGRadioButton,
    GGRadioButtonGroup,
    GGSound,
    GGToggleButton,
    ModelessOptionPane,
    QuitPane,
    SoundPlayer,
    ToolBar,
    ToolBarStack,
    ToolBarText,
    spawn,
)
from actorgrid.testing import play


def test_a_pane_leaves_the_game_its_input_and_has_a_button(session):
    grid, log = session.grid, []
    grid.add_mouse_listener(lambda _: log.append("game"), GGMouse.l_press)
    pane = ModelessOptionPane(20, 20, "Place your ships", button="Continue")
    pane.add_action_listener(lambda button: log.append(button.get_text()))
    session.click(5, 5)
    session.click_button("Continue")
    pane.set_button_enabled(False)
    session.click_button("Continue")
    assert (log, session.grid, pane.is_visible()) == (["game", "Continue"], grid, True)
    session.close_window()
    assert session.exit_code == 0


def test_a_pane_fits_its_text_and_reports_its_closing():
    panes, log = [], []
    with play(lambda: panes.append(ModelessOptionPane("Connecting"))) as session:
        (pane,), small = panes, session.screenshot()
        pane.set_text("A long line. " * 8 + "\nAnd\nmore")
        pane.set_title("Rules")
        large = session.screenshot()
        assert large.width > small.width and large.height > small.height
        assert session.grid.get_title() == "Rules"
        pane.set_visible(False)
        assert not pane.is_visible()
        pane.set_visible(True)
        pane.add_cleanable(lambda: log.append("clean"))
        session.close_window()
        session.advance(0)
        assert (log, session.exit_code) == (["clean"], 0)


def poll():
    while not QuitPane.quit():
        pass


@pytest.mark.parametrize("wait", [poll, QuitPane.halt])
def test_a_quit_pane_ends_a_wait(wait):
    log = []
    with play(lambda: log.append(wait())) as session:
        session.advance(50)
        assert log == []
        session.click_button("Quit")
        session.advance(5)
        assert log == [None]


def test_reset_listeners_are_asked_in_turn_and_may_cancel():
    with play(stage, 10, 10, 40, 100, True) as session:
        grid, log, cancel = session.grid, [], [False, True]
        grid.add_reset_listener(lambda: log.append("first") or cancel.pop())
        grid.add_reset_listener(lambda: log.append("second"))
        grid.reset = lambda: log.append("reset")
        grid.do_run()
        session.click_button("Reset")
        assert log == ["first"] and not grid.is_running()
        session.click_button("Reset")
        grid.do_reset()
        assert log == ["first", "first", "second", "reset", "reset"]


def test_the_pointer_and_the_modifiers_can_be_polled(session):
    grid = session.grid
    assert grid.get_mouse_location() is None
    session.move_mouse(85, 45)
    session.press_key("a", shift=True, control=True)
    assert (grid.get_mouse_location(), grid.get_key_modifiers()) == ((2, 1), 3)
    session.hold_key("alt")
    session.press_key("a")
    session.move_mouse(900, 45)
    assert (grid.get_mouse_location(), grid.get_key_modifiers()) == (None, 8)


def test_a_round_touch_area_can_be_switched_off(session):
    actor, spots = added(session.grid, Actor(block()), 2, 2), []
    actor.add_mouse_touch_listener(lambda a, m, spot: spots.append(spot), GGMouse.l_press)
    actor.set_mouse_touch_circle((0, 0), 30)
    for enabled in (True, False):
        actor.set_mouse_touch_enabled(enabled)
        session.click(125, 100)
        session.click(125, 125)
    assert spots == [(25, 0)]


def test_a_group_takes_buttons_after_its_listener(session):
    group, log = GGRadioButtonGroup(), []
    group.add_radio_button_listener(lambda button, _: log.append(button))
    buttons = [added(session.grid, GGRadioButton(f"R{y}", True), 1, y) for y in (1, 2)]
    for button in buttons:
        group.add(button)
    assert (group.get_buttons(), group.get_selected_button()) == (buttons, buttons[1])
    session.click_button("R1")
    assert log == buttons[:1] and not buttons[1].is_selected()


def test_the_state_of_buttons(session):
    button = added(session.grid, GGButton("Go"), 2, 2)
    button.add_button_listener(lambda _: None)
    assert not button.is_pressed() and GGToggleButton("On", False, True).is_toggled()
    session.press_mouse(100, 100)
    assert button.is_pressed()


def test_each_stack_has_an_entry_and_a_text_answers_like_one(session, tmp_path):
    for number in range(4):
        block().save(tmp_path / f"s_{number}.png")
    bar, text = ToolBar(session.grid), ToolBarText("Pick", 20, bg_color="white")
    bar.add_item(text, *(ToolBarStack(tmp_path / "s.png", 2) for _ in range(3)))
    for item in bar.get_items()[::2]:
        assert not item.is_selected()
        item.set_selected(True)
        item.show_next()
    assert ToolBarStack.get_selected_item_ids() == [-1, 1, -1]
    assert ToolBarStack.get_selected_stacks() == [bar.get_items()[2]]
    assert (text.is_selected(), text.get_item_id()) == (True, 0)
    assert text.get_image().getpixel((0, 0)) == (255, 255, 255, 255)


def test_a_sound_can_be_waited_for(session):
    player, log = SoundPlayer(GGSound.PING), []
    spawn(lambda: log.append(player.blocking_play() or player.is_playing()))
    session.advance(20)
    assert player.is_playing() and log == []
    session.advance(5000)
    assert log == [False]
