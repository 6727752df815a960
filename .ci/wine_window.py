"""Gives a game under Wine real mouse and key events. The argument is the Windows Python."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from windows import Display, eventually

GAME = """
from actorgrid import *

def say(*words):
    with open("said.txt", "a", encoding="utf-8") as file:
        print(*words, file=file)

class Game(GameGrid):
    def __init__(self):
        super().__init__(8, 6, 50)
        self.set_title("Under Wine")
        self.set_bg_color((20, 60, 90))
        self.add_actor(Actor("sprites/fish.png"), (1, 1))
        self.add_mouse_listener(self.clicked, GGMouse.l_press)
        self.add_key_listener(self)
        self.add_exit_listener(self)
        self.show()
        spawn(self.after_a_frame)

    def after_a_frame(self):
        while not colors:
            delay(20)
        say("drawn", *colors[0])

    def clicked(self, mouse):
        say("click", *self.to_location(mouse.get_x(), mouse.get_y()))
        self.play_sound(GGSound.CLICK)

    def key_pressed(self, event):
        say("down", event.get_key_code())

    def key_released(self, event):
        say("up", event.get_key_code())

    def notify_exit(self):
        say("exit")
        return True

# Under Xvfb, Wine's GL windows look black, so a pixel is read before it is shown.
import ctypes
from pyglet import gl
from actorgrid.window.desktop._window import GridWindow

def flip(window, flip=GridWindow.flip):
    pixel = (ctypes.c_ubyte * 4)()
    gl.glReadPixels(225, 125, 1, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixel)
    colors.extend([pixel[:3]] if any(pixel[:3]) else [])
    flip(window)

colors, GridWindow.flip = [], flip
run(Game)
"""


def expect(*lines):
    """Wait until the game has said these too, and nothing else. A held key may repeat."""
    expected.extend(lines)

    def probe():
        has_ended = game.poll() is not None
        heard = list(dict.fromkeys(said.read_text(encoding="utf-8").splitlines()))
        assert heard == expected or not has_ended, (heard, game.output())
        return heard == expected

    try:
        eventually(probe, timeout=180)
    except AssertionError:
        print("Expected:", expected, "\nSaid:", said.read_text(encoding="utf-8"), game.output())
        raise


with tempfile.TemporaryDirectory() as folder:
    said, expected = Path(folder, "said.txt"), []
    said.touch()
    Path(folder, "game.py").write_text(GAME, encoding="utf-8")
    display = Display(Path(folder), python="bash")
    try:
        game = display.start(
            "-o", "pipefail", "-c", ': | wine "$0" game.py 2>&1 | cat', sys.argv[1]
        )
        expect("drawn 20 60 90")
        (window,) = eventually(lambda: display.windows(game, "Under Wine"))
        window.click(175, 225)
        expect("click 3 4")
        window.key("a")
        expect("down 65", "up 65")
        window.key("Left")
        expect("down 37", "up 37")
        window.close()
        expect("exit")
        assert (game.wait(180), game.output()) == (0, ""), game.output()
    finally:
        display.close()
print("A window under Wine has drawn, taken a click and keys, and closed.")
