"""Where windows open, how small and large they get, and what surrounds the program."""

import io
import shutil
import signal
import subprocess
import sys

import pytest
from windows import eventually, skip_for_lack_of

from actorgrid import read_line, run
from actorgrid.window._placement import Box, beside, centred
from actorgrid.window.desktop._host import signals_kept

SCREEN = Box(0, 0, 1280, 900)


@pytest.mark.parametrize(
    ("size", "others", "place"),
    [
        ((200, 200), [Box(400, 300, 400, 300)], (812, 300)),
        ((200, 200), [Box(800, 300, 400, 300)], (588, 300)),
        ((200, 700), [Box(400, 300, 400, 300)], (812, 152)),
        ((900, 200), [Box(200, 100, 900, 300)], (200, 440)),
        ((900, 200), [Box(200, 500, 900, 300)], (200, 260)),
        ((200, 200), [Box(400, 300, 400, 300), Box(812, 300, 200, 200)], (188, 300)),
        ((600, 700), [Box(300, 100, 600, 700)], (680, 100)),
    ],
)
def test_a_further_window_goes_where_there_is_room(size, others, place):
    assert beside(size, others, SCREEN) == (*place, *size)


def test_a_dialog_over_a_window_at_the_edge_stays_on_the_screen():
    assert centred((400, 200), Box(1200, 0, 80, 80), SCREEN) == (880, 0, 400, 200)


SCALE_BY_TWO = """
from ctypes import c_ubyte
from pyglet.libs.x11 import xlib
display, text = xlib.XOpenDisplay(None), b"Xft.dpi: 192"
name, root = xlib.XInternAtom(display, b"RESOURCE_MANAGER", 0), xlib.XDefaultRootWindow(display)
xlib.XChangeProperty(display, root, name, 31, 8, 0, (c_ubyte * len(text))(*text), len(text))
xlib.XCloseDisplay(display)
"""

THREE = """
from actorgrid import *

def grid(title, width, height):
    made = GameGrid(width - 1, height - 1, bg_color="red")
    made.set_title(title)
    return made

def main():
    first = grid("first", 300, 200)
    first.show()
    second = grid("second", 100, 100)
    second.set_position(first.get_position().x + 320, first.get_position().y)
    second.show()
    grid("tall", 200, 700).show()
    far = grid("far", 100, 100)
    far.set_position(5000, 0)
    far.show()

run(main)
"""


def test_windows_open_beside_each_other_and_on_the_screen(display):
    game = display.script(THREE)
    assert [display.window(game, t).geometry()[:2] for t in ("far", "first", "second", "tall")] == [
        (1180, 0),
        (490, 350),
        (810, 350),
        (278, 152),
    ]


@pytest.mark.parametrize(
    ("placing", "lefts"),
    [
        ("second.set_position(first.get_position().x + 820, 100)", [160, 980]),
        ("", [168, 980]),
        ("first.set_position(240, 100)", [240, 980]),
    ],
)
def test_a_window_that_nobody_has_placed_makes_way(display, placing, lefts):
    main = f"""
def main():
    first, second = grid("first", 800, 700), grid("second", 300, 300)
    first.show(), second.show()
    {placing}

run(main)
"""
    game = display.script(THREE.partition("def main")[0] + main)
    windows = [display.window(game, title) for title in ("second", "first")][::-1]
    eventually(lambda: [window.geometry()[0] for window in windows] == lefts)


def test_positions_grow_with_the_displays_scale(display):
    subprocess.run([sys.executable, "-c", SCALE_BY_TWO], env=display.env, check=True)
    game = display.script(THREE.replace("+ 320", "- 110"))
    assert display.window(game, "far").geometry() == (1080, 0, 200, 200)
    assert [display.window(game, title).geometry() for title in ("first", "second")] == [
        (340, 250, 600, 400),
        (120, 250, 200, 200),
    ]


SLOW_IMPORT = """
import sys, time
from actorgrid import *
from actorgrid.advice import _watchdog

_watchdog._LOOK_SECONDS = 0.1
sys.addaudithook(lambda event, args: event == "import" and args[0] == "arcade" and time.sleep(1))
run(lambda: print(GameGrid(99, 99).get_position()))
"""


def test_loading_the_windows_for_a_position_is_not_called_a_frozen_game(display):
    game = display.script(SLOW_IMPORT)
    assert (game.wait(30), game.output()) == (0, "Point(x=590, y=400)\n")


def test_with_no_screen_a_position_is_no_error(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("other systems always have a screen")
    monkeypatch.delenv("DISPLAY", raising=False)
    code = "from actorgrid import *; run(lambda: print(GameGrid(9, 9).get_position()))"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"Point(x=0, y=0)\n"


WHEEL = """
from actorgrid import *

def main():
    grid = GameGrid(399, 299, bg_color="red")
    grid.set_title("Game")
    grid.add_mouse_listener(print, GGMouse.wheel_up | GGMouse.wheel_down)
    grid.show()

run(main)
"""


def test_under_a_window_manager_f11_fills_the_screen_and_the_size_has_a_limit(display):
    if not shutil.which("openbox"):
        skip_for_lack_of("this test needs the window manager openbox")
    manager = subprocess.Popen(
        ["openbox", "--startup", f"touch {display.folder}/ready"],
        env=display.env,
        stderr=subprocess.DEVNULL,
    )
    manager.client = None
    display.processes.append(manager)
    eventually((display.folder / "ready").exists)
    game = display.script(WHEEL)
    window = display.window(game, "Game")
    before = window.geometry()
    window.key("F11")
    eventually(lambda: window.geometry() == (0, 0, 1280, 900))
    eventually(lambda: window.pixel(1230, 890) == (255, 0, 0))
    window.click(640, 450, button=4)
    eventually(lambda: game.output() == "<GGMouse wheel_up at (200, 150)>\n")
    window.key("F11")
    eventually(lambda: window.geometry() == before)
    display.xdotool("windowsize", window.id, 5, 5)
    eventually(lambda: window.geometry()[2:] == (160, 120))


def test_signal_handlers_outlive_an_import_that_replaces_them():
    before = signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)
    with signals_kept():
        signal.signal(signal.SIGINT, print)
        signal.signal(signal.SIGTERM, print)
    assert (signal.getsignal(signal.SIGINT), signal.getsignal(signal.SIGTERM)) == before


class EditorsInput:
    """Like Thonny's: what it does not have comes from the real stream, a pipe for commands."""

    def readline(self):
        return "Anna\n"

    def __getattr__(self, name):
        return getattr(io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"protocol\n"))), name)


@pytest.mark.parametrize(("stdin", "line"), [(EditorsInput(), "Anna"), (None, None)])
def test_read_line_in_an_editor_and_with_no_console(monkeypatch, stdin, line):
    monkeypatch.setattr(sys, "stdin", stdin)
    lines = []
    run(lambda: lines.append(read_line()))
    assert lines == [line]
