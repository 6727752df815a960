import pytest
from windows import eventually

from actorgrid import KeyEvent, Panel, ask_yes_no, spawn


class Log(list):
    def key_pressed(self, event):
        self.append(event.get_key_code())

    def key_released(self, event):
        self.append(-event.get_key_code())


@pytest.fixture
def log(session):
    session.grid.add_key_listener(log := Log())
    return log


def test_buttons_are_keys(session, log):
    for name in ("left", " Up", "A", "start", "b"):
        session.set_gamepad(name)
    session.set_gamepad()
    assert log == [37, -37, 38, -38, 32, -32, 10, -10, 27, -27]
    with pytest.raises(ValueError, match=r"no 'fire'.*start"):
        session.set_gamepad("fire")


def test_a_trembling_stick_presses_once(session, log):
    for x in (0.2, 0.45, 0.55, 0.45, 0.6, 0.4):
        session.set_gamepad(stick=(x, 0.1))
    session.set_gamepad("right", stick=(0, 0.9))
    assert log == [KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN]


def test_a_key_that_is_held_twice_stays_down(session):
    session.hold_key("left")
    session.set_gamepad("left")
    session.release_key("left")
    assert session.grid.is_key_pressed(KeyEvent.VK_LEFT)
    session.set_gamepad()
    assert not session.grid.is_key_pressed(KeyEvent.VK_LEFT)


def test_it_answers_a_dialog(session, log):
    answers = []
    spawn(lambda: answers.append(ask_yes_no("Again?")))
    session.set_gamepad("start")
    session.set_gamepad()
    assert (answers, log) == ([True], [])


PLUGGED = """
import pyglet
from actorgrid import GameGrid, delay, run

class Log:
    def key_pressed(self, event): print(event.get_key_code(), end=" ")
    def key_released(self, event): print(-event.get_key_code(), end=" ")

def main():
    grid = GameGrid(100, 100)
    grid.add_key_listener(Log())
    grid.show()
    delay(1)
    from actorgrid.window.desktop import _gamepads
    from pyglet.input import base, controller

    class Device(base.Device):
        def __init__(self, works=True):
            super().__init__(None, "Fake")
            self.works, self.a = works, base.Button("a")
            self.axes = [base.AbsoluteAxis(n, -100, 100) for n in ("x", "y", "hat_x", "hat_y")]
            self.axes[3].inverted = True  # As pyglet's own devices have it.
        def get_controls(self): return [self.a, *self.axes]
        def open(self, *args):
            if not self.works: raise base.DeviceOpenException

    class Manager(base.ControllerManager):
        def get_controllers(self):
            asked.append(True)
            return [base.Controller(Device(works=False), mapping)]

    mapping = controller._parse_mapping("0,Fake,a:b0,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,")
    asked, manager, pad = [], Manager(), base.Controller(device := Device(), mapping)
    _gamepads.new_manager()
    _gamepads.new_manager = lambda: manager
    while not asked:
        delay(20)
    manager.dispatch_event("on_connect", pad)
    x, y, hat_x, hat_y = device.axes
    for control, value in [
        (device.a, True), (device.a, False), (x, -90), (x, 5), (y, 90), (y, 0), (hat_y, -100),
    ]:
        control.value = value
        delay(1)
    manager.dispatch_event("on_disconnect", pad)
    delay(1)
    next(iter(pyglet.app.windows)).dispatch_event("on_deactivate")
    manager.dispatch_event("on_connect", pad)
    delay(50)
    device.a.value = True
    delay(50)
    print("end")
    grid.hide()

run(main)
"""


def test_pyglets_controller_steers_a_real_window_that_has_the_focus(display):
    process = display.script(PLUGGED)
    eventually(lambda: process.poll() is not None)
    assert process.output() == "32 -32 37 -37 40 -40 38 -38 end\n"


@pytest.mark.parametrize(
    ("buttons", "chosen"), [("down a", ["Play"]), ("a a", ["Play"]), ("up down start", ["Quit"])]
)
@pytest.mark.parametrize("listens", [False, True])
def test_it_works_a_menu_unless_the_game_wants_the_keys(session, buttons, chosen, listens):
    panel, clicked, log = Panel(session.grid, 0, 0, 200), [], Log()
    for label in ("Play", "Quit"):
        panel.add_row(panel.button(label, lambda label=label: clicked.append(label)))
    if listens:
        session.grid.add_key_listener(log)
    for button in buttons.split():
        session.set_gamepad(button)
        session.set_gamepad()
    assert (clicked, len(log)) == (([], 2 * len(buttons.split())) if listens else (chosen, 0))


def test_buttons_are_not_given_as_a_list(session):
    with pytest.raises(TypeError, match="one by one"):
        session.set_gamepad(["left"])
