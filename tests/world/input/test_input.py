import pytest
from support import Doer, added, block

from actorgrid import (
    Actor,
    GGKeyListener,
    GGMouse,
    GGWindowStateListener,
    KeyEvent,
    Point,
    delay,
    spawn,
)

NAMES = {value: name for name, value in vars(GGMouse).items() if type(value) is int}
EVERYTHING = 2 * GGMouse.move - 1
BUTTONS = EVERYTHING & ~(GGMouse.move | GGMouse.enter | GGMouse.leave)


def listen(grid, mask=BUTTONS):
    log = []
    grid.add_mouse_listener(lambda mouse: log.append(NAMES[mouse.get_event()]), mask)
    return log


def feel(actor, mask=BUTTONS, on_top_only=False):
    class Log(list):
        def mouse_touched(self, touched, mouse, spot):
            assert touched is actor
            self.append((NAMES[mouse.get_event()], *spot))

    actor.add_mouse_touch_listener(log := Log(), mask, on_top_only)
    return log


def test_the_masks_are_javas():
    assert (GGMouse.l_press, GGMouse.l_release, GGMouse.l_click, GGMouse.l_drag) == (1, 2, 4, 16)
    assert (GGMouse.r_d_click, GGMouse.move) == (256, 4096)


@pytest.mark.parametrize("side", "lr")
def test_rapid_clicks(session, side):
    log = listen(session.grid)
    for _ in range(3):
        session.press_mouse(5, 5, right=side == "r")
        session.release_mouse(5, 5, right=side == "r")
    events = ["press", "release", "click", "press", "release", "d_click", "press", "release"]
    assert log == [f"{side}_{event}" for event in events]


def test_a_drag_has_no_click_and_no_move_but_a_tremble_is_a_click(session):
    session.move_mouse(5, 5)
    log = listen(session.grid, EVERYTHING)
    session.drag(5, 5, 15, 5)
    assert log == ["l_press", "l_drag", "l_drag", "l_release"]
    log.clear()
    session.drag(15, 5, 16, 6)
    assert log == ["l_press", "l_release", "l_click"]


def test_a_held_back_click_is_dropped_by_a_second(session):
    log = listen(session.grid, GGMouse.l_click | GGMouse.l_d_click)
    session.grid.set_double_click_delay(300)
    session.click(5, 5)
    session.advance(299)
    assert log == []
    session.advance(2)
    session.double_click(5, 5)
    session.advance(1000)
    assert log == ["l_click", "l_d_click"]


def test_nothing_but_a_drag_comes_from_outside_the_cells(session):
    log = listen(session.grid, EVERYTHING)
    for x, y in ((400, 5), (5, 400), (-1, 5)):
        session.click(x, y)
    assert log == []
    session.press_mouse(399, 5)
    session.release_mouse(450, 5)
    assert log == ["enter", "move", "l_press", "leave", "l_drag", "l_release"]


def test_listeners_consume_and_can_be_switched_off(session):
    grid, seen = session.grid, []

    class Greedy:
        def mouse_event(self, mouse):
            seen.append((mouse.get_x(), mouse.get_y()))
            return True

    grid.add_mouse_listener(greedy := Greedy(), GGMouse.l_press)
    log = listen(grid)
    session.click(7, 9)
    assert (seen, log) == ([(7, 9)], ["l_release", "l_click"])
    assert grid.remove_mouse_listener(greedy)
    grid.set_mouse_enabled(False)
    session.click(7, 9)
    grid.set_mouse_enabled(True)
    session.press_mouse(7, 9)
    assert log[2:] == ["l_press"]


def test_input_queues_while_a_handler_waits(session):
    log = []
    session.grid.add_mouse_listener(lambda m: (log.append(m.get_x()), delay(500)), GGMouse.l_click)
    session.click(1, 1)
    session.click(2, 1)
    assert log == [1]
    session.advance(500)
    assert log == [1, 2]


def ring():
    image = block(30, 30)
    image.paste((0, 0, 0, 0), (10, 10, 20, 20))
    return image


def test_touch_is_pixel_exact_and_follows_the_offset(session):
    actor = Actor(ring())
    log = feel(actor, GGMouse.l_press)
    added(session.grid, actor, 2, 2).set_location_offset(Point(100, 0))
    for x in (100, 184, 185, 194, 195, 204, 205, 214, 215):
        session.click(x, 100)
    assert [x for _, x, _ in log] == [-15, -6, 5, 14]
    actor.set_mouse_touch_rectangle(Point(0, 0), 4, 4)
    session.click(200, 100)
    session.click(190, 100)
    actor.hide()
    session.click(200, 100)
    assert log[4:] == [("l_press", 0, 0)]


def test_touch_is_tested_against_what_is_drawn(session):
    actor = added(session.grid, Doer(), 2, 2)
    log = feel(actor, GGMouse.l_press)
    session.grid.do_run()
    session.advance(50)
    session.click(140, 100)
    session.click(120, 100)
    assert actor.get_x() == 3 and log == [("l_press", 0, 0)]


def test_touch_drags_need_a_press_on_the_actor(session):
    actor = added(session.grid, Actor(block()), 2, 2)
    feel(actor)  # Replaced by the next one.
    log = feel(actor, EVERYTHING & ~GGMouse.move)
    session.press_mouse(50, 100)
    session.release_mouse(100, 100)
    assert log == [("enter", 0, 0)]
    session.press_mouse(100, 100)
    session.move_mouse(105, 100)
    session.release_mouse(150, 100)
    assert log[1:] == [("l_press", 0, 0), ("l_drag", 5, 0), ("leave", 50, 0), ("l_release", -1, -1)]


def test_any_visible_actor_on_top_blocks(session):
    log = feel(added(session.grid, Actor(block(30, 30)), 2, 2), GGMouse.l_press, on_top_only=True)
    added(session.grid, Actor(ring()), 2, 2)
    session.click(90, 100)
    session.click(100, 100)
    assert log == [("l_press", 0, 0)]


def test_one_press_removes_only_the_top_of_a_pile(session):
    for _ in range(3):
        actor = added(session.grid, Actor(block()))
        actor.add_mouse_touch_listener(lambda a, *_: a.remove_self(), GGMouse.l_press, True)
        actor.set_on_bottom()
    session.click(20, 20)
    assert session.grid.get_number_of_actors() == 2


def test_removal_ends_the_drag_and_the_listeners(session):
    class Keyed(Actor):
        def key_pressed(self, event):
            log.append("key")

    actor = added(session.grid, Keyed(block()), 2, 2)
    log = feel(actor)
    session.grid.add_key_listener(actor)
    session.press_mouse(100, 100)
    actor.remove_self()
    added(session.grid, actor, 2, 2)
    session.release_mouse(105, 100)
    session.press_key("a")
    assert log == [("l_press", 0, 0)]


class Keys(GGKeyListener):
    def __init__(self, grid, consume=False):
        self.log, self.consume = [], consume
        grid.add_key_listener(self)

    def key_pressed(self, event):
        self.log.append((event.get_key_code(), event.get_key_char()))
        return self.consume

    def key_released(self, event):
        self.log.append(-event.get_key_code())


def test_key_listeners_repeat_and_consume(session):
    first, second = Keys(session.grid, consume=True), Keys(session.grid)
    session.hold_key("a")
    session.advance(500)
    session.release_key("a")
    session.advance(500)
    assert first.log == [(65, "a")] * 3 + [-65] and second.log == [-65]
    assert session.grid.remove_key_listener(first)
    session.press_key(KeyEvent.VK_LEFT)
    assert second.log[1:] == [(37, "\uffff"), -37]


def test_a_function_as_key_listener_gets_the_presses(session):
    events = []
    session.grid.add_key_listener(events.append)
    session.press_key("a")
    assert [event.get_key_char() for event in events] == ["a"]


def test_polling(session):
    grid = session.grid
    assert (grid.kbhit(), grid.get_key_code()) == (False, 65535)
    session.hold_key("left")
    session.hold_key(KeyEvent.VK_SPACE)
    assert grid.is_key_pressed(37) and grid.is_key_pressed(32) and not grid.is_key_pressed(38)
    assert (grid.kbhit(), grid.get_key_code(), grid.kbhit()) == (True, 32, False)
    session.press_key("Z")
    assert grid.get_key_char() == "Z"
    codes = []
    spawn(lambda: codes.append(grid.get_key_code_wait()))
    session.advance(100)
    session.press_key("enter")
    assert codes == [10]


def test_key_repeat_fires_for_each_held_key(session):
    class Repeats(list):
        key_repeated = list.append

    session.grid.add_key_repeat_listener(log := Repeats())
    session.hold_key("up")
    session.advance(90)
    assert log == [38] * 5
    assert session.grid.set_key_repeat_period(50) == 20
    session.hold_key("down")
    session.advance(70)
    assert log[5:] == [38, 40, 38, 40]


@pytest.mark.parametrize(("period", "taps"), [(140, [37, 37, 39]), (20, [])])
def test_slow_repeats_lose_no_tap_and_javas_stay_as_they_are(session, period, taps):
    session.grid.add_key_repeat_listener((log := []).append)
    session.grid.set_key_repeat_period(period)
    session.hold_key("up")
    for key in ("left", "left", "right"):
        session.press_key(key)
    session.advance(period + 1)
    assert log == [38, *taps, 38]
    session.release_key("up")
    session.press_key("down")
    session.advance(1000)
    assert log == [38, *taps, 38] + [40] * bool(taps)


def test_losing_focus_releases_keys_and_drags(session):
    class Focus(GGWindowStateListener):
        def window_activated(self):
            log.append("activated")

        def window_deactivated(self):
            log.append("deactivated")

    keys, log = Keys(session.grid), listen(session.grid)
    session.grid.add_window_state_listener(Focus())
    session.hold_key("left")
    session.press_mouse(5, 5)
    session.set_focus(False)
    session.advance(1000)
    session.release_mouse(5, 5)
    session.set_focus(True)
    assert keys.log[1:] == [-37] and not session.grid.is_key_pressed(37)
    assert log == ["l_press", "l_release", "deactivated", "activated"]


def test_events_print_as_they_are_named(session):
    events = []
    session.grid.add_key_listener(events.append)
    session.grid.add_mouse_listener(events.append, GGMouse.r_click)
    session.press_key("left")
    session.press_key("ü")
    session.click(Point(3, 4), right=True)
    assert str(events) == "[<KeyEvent VK_LEFT>, <KeyEvent 'ü'>, <GGMouse r_click at (3, 4)>]"


def test_the_wheel_gives_one_event_a_notch_inside_the_cells(session):
    log = listen(session.grid, GGMouse.wheel_up | GGMouse.wheel_down)
    for notches in (2, -1, 0.6, -0.5, -0.5, *[0.1] * 10):
        session.scroll(5, 5, notches)
    session.scroll(500, 5, 1)
    assert log == ["wheel_up", "wheel_up", "wheel_down", "wheel_down", "wheel_up"]


def test_only_those_who_ask_for_the_wheel_notice_it(session):
    asking, other = (Actor(block()) for _ in range(2))
    for actor in (asking, other):
        session.grid.add_actor(actor, (0, 0))
    logs = (
        feel(asking, GGMouse.wheel_down),
        feel(other, EVERYTHING),
        listen(session.grid, EVERYTHING),
    )
    session.scroll(20, 20, -1)
    assert logs == ([("wheel_down", 0, 0)], [], [])
