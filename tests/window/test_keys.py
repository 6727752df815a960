"""Keys in real windows: real layouts under X11, and the events of Cocoa and Win32 replayed."""

import shutil
import subprocess

import pytest
from windows import eventually, skip_for_lack_of

LISTENING = """
from actorgrid import *

class Game(GameGrid):
    def __init__(self):
        super().__init__(300, 200, bg_color="red")
        self.add_key_listener(self)
        self.down = set()
        self.show()

    def key_pressed(self, event):
        if id(event) not in self.down:  # A slow machine may hold a key until it repeats.
            self.down.add(id(event))
            print(f"+{event.get_key_code()}{event.get_key_char().strip(chr(65535)).strip()}")
        if event.get_key_code() == KeyEvent.VK_F2:
            pane = ModelessOptionPane("Pane")

    def key_released(self, event):
        self.down.remove(id(event))
        print(f"-{event.get_key_code()}")

run(Game)
"""
F1, SHIFT, RIGHT_SHIFT, CAPS_LOCK, NUM_LOCK = 67, 50, 62, 66, 77


def use_layout(display, layout):
    if not shutil.which("setxkbmap"):
        skip_for_lack_of("keyboard layouts need setxkbmap")
    display.xdotool("key", SHIFT)  # X makes xdotool's keyboard at its first key.
    subprocess.run(["setxkbmap", *layout.split()], env=display.env, check=True)


def strike(display, keys):
    """X key codes: +down, -up, or both."""
    for key in keys.split():
        display.xdotool({"+": "keydown", "-": "keyup"}.get(key[0], "key"), key.lstrip("+-"))


def test_real_layouts(display):
    game = display.script(LISTENING)
    window = display.window(game)
    window.key("F1")
    eventually(lambda: "-112" in game.output())
    for layout, keys, expected in [
        ("ru", "25 38 39 40", "+87ц -87 +65ф -65 +83ы -83 +68в -68"),
        ("gr", "25 38 39 40", "+87ς -87 +65α -65 +83σ -83 +68δ -68"),
        ("fr", "10 11 15 24", "+49& -49 +50é -50 +54- -54 +65a -65"),
        ("de", "29 +47 +48 -47 -48", "+90z -90 +0ö +0ä -0 -0"),
        ("de", "+21 +26 -21 -26", "+0 +69é -0 -69"),
        ("us", f"+{SHIFT} +10 +23 +64 -{SHIFT} -10 -23 -64", "+16 +49! +9 +18 -16 -49 -9 -18"),
        ("us", f"+{SHIFT} +{RIGHT_SHIFT} -{SHIFT} 38 -{RIGHT_SHIFT}", "+16 +16 -16 +65A -65 -16"),
        ("us", f"+38 {CAPS_LOCK} -38 {CAPS_LOCK}", "+65a +20 -20 -65 +20 -20"),
        ("us", f"+80 {NUM_LOCK} -80 80 {NUM_LOCK}", "+38 +0 -0 -38 +1048 -104 +0 -0"),
        ("us,ru", "25 Cyrillic_tse", "+87w -87 +87ц -87"),
    ]:
        use_layout(display, layout)
        before = len(game.output())
        strike(display, f"{keys} {F1}")
        eventually(lambda: "-112" in game.output()[before:])  # noqa: B023
        assert game.output()[before:].split()[:-2] == expected.split(), (layout, keys)


def test_a_release_is_not_lost_while_another_window_opens(display):
    game = display.script(LISTENING)
    display.window(game).key("--delay", 0, "F2")
    eventually(lambda: "-113" in game.output())


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_dead_keys_compose_in_an_entry_in_any_locale(display, locale):
    use_layout(display, "de")
    display.env["LC_ALL"] = locale
    game = display.script(
        "from actorgrid import *\nrun(lambda: print(ascii(ask_text('Name', title='Größe'))))"
    )
    display.env["LC_ALL"] = "C.UTF-8"
    window = display.window(game)
    assert window.title() == "Größe"
    window.move(5, 5)
    window.key(21, 26, 49, 38, 47, 36)
    assert (game.wait(30), game.output()) == (0, ascii("éâö") + "\n")


REPLAYING = """
import signal, sys
from types import SimpleNamespace
from actorgrid import *
from actorgrid.runtime._scheduler import current
from actorgrid.window.desktop import _loop, _window
import pyglet
from pyglet.window import key

class Game(GameGrid):
    def __init__(self):
        super().__init__(300, 200)
        self.add_key_listener(self)
        self.add_mouse_listener(self, GGMouse.wheel_up | GGMouse.wheel_down)
        self.add_actor(entry := TextEntry(), (150, 20))
        self.log = []
        self.show()
        while not (current().host.loop and current().host.loop.windows):
            delay(1)
        [window] = current().host.loop.windows.values()
        script(self, window, entry)
        sys.exit()

    def key_pressed(self, event):
        self.log.append(f"+{event.get_key_code()}{event.get_key_char().strip(chr(65535))}")

    def key_released(self, event):
        self.log.append(f"-{event.get_key_code()}")

    def mouse_event(self, mouse):
        self.log.append(repr(mouse))

    def saw(self, expected):
        delay(1), delay(1)
        assert self.log == expected, self.log
        self.log.clear()
"""

COCOA = """
from actorgrid.window.desktop.systems._cocoa import Cocoa

# What pyglet's Cocoa classes offer, as read from their source.
class Delegate:
    method = staticmethod(lambda encoding: lambda f: setattr(Delegate, f.__name__, f))
    _pyglet_loop = loop = pyglet.app.platform_event_loop
sys.modules["pyglet.app.cocoa"] = SimpleNamespace(
    _AppDelegate_Implementation=SimpleNamespace(_AppDelegate=Delegate)
)
type(Delegate.loop).nsapp_start = lambda self, interval: interval
_window.ThisSystem = _loop.ThisSystem = Cocoa

def script(game, window, entry):
    def send(kind, place, symbol, modifiers=0, text=None):
        event = SimpleNamespace(keyCode=lambda: place, type=lambda: 10)
        Delegate.loop.NSApp = SimpleNamespace(currentEvent=lambda: event)
        if text:
            window.dispatch_event("on_text", text)
        window.dispatch_event(f"on_key_{kind}", symbol, modifiers)

    for place, symbol, text in ((0, key.A, "a"), (39, None, "ä"), (13, None, "ц"), (19, None, "é")):
        send("press", place, symbol, text=text)
        send("release", place, symbol)
    game.saw("+65a -65 +0ä -0 +87ц -87 +50é -50".split())

    send("press", 43, key.LESS, key.MOD_SHIFT, "<")
    window.dispatch_event("on_text", "<")  # A repeat has no press.
    game.saw(["+0<"])
    send("press", 122, key.F1)
    send("release", 43, key.COMMA)
    send("release", 122, key.F1)
    game.saw("+112 -0 -112".split())

    send("press", 57, key.CAPSLOCK, key.MOD_CAPSLOCK)
    game.saw("+20 -20".split())
    send("release", 57, key.CAPSLOCK)
    game.saw("+20 -20".split())

    send("press", 123, key.LEFT)
    send("press", 55, key.LCOMMAND, key.MOD_COMMAND)
    game.saw("+37 -37 +0 -0".split())
    entry.focus()
    current().host.set_clipboard("x")
    for _ in range(2):
        send("press", 9, key.V, key.MOD_COMMAND)
    send("release", 55, key.LCOMMAND)
    send("press", 14, key.E, text="é")
    send("release", 14, key.E)
    delay(600)
    assert entry.get_text() == "xxé", entry.get_text()

    window.dispatch_event("on_mouse_scroll", 10, 20, 0, -1)
    game.saw(["<GGMouse wheel_up at (10, 180)>"])
    assert Delegate.loop.nsapp_start(0) >= 0.004

    game.add_exit_listener(lambda: game.log.append("asked") or False)
    assert Delegate().applicationShouldTerminate_(None) == 0
    game.saw(["asked"])
    try:
        current().call_later(0, lambda: signal.raise_signal(signal.SIGINT))
        delay(10_000)
    finally:
        print("cleaned up")

run(Game)
"""


def test_cocoas_events_replayed(display):
    game = display.script(REPLAYING + COCOA)
    assert (game.wait(30), game.output()) == (130, "cleaned up\n")


WIN32 = """
from actorgrid.window.desktop.systems._win32 import Win32

DOWN, UP, PROCESS_KEY = 0x100, 0x101, 0xE5

def script(game, window, entry):
    def pyglets_handler(message, virtual_key, details):
        symbol = {87: key.W, 69: key.E}.get(virtual_key, key.user_key(virtual_key))
        if message == UP or not details & 1 << 30:
            window.dispatch_event("on_key_release" if message == UP else "on_key_press", symbol, 0)

    def send(message, virtual_key, scan_code, text=None):
        window._event_handlers[message](message, virtual_key, scan_code << 16)
        if text:
            window.dispatch_event("on_text", text)

    window._event_handlers.update(dict.fromkeys((DOWN, UP, 0x104, 0x105), pyglets_handler))
    window.system = Win32(window, window._keys)
    window.system._use_input_method = lambda used: game.log.append(f"input method {used}")
    game.saw(["input method False"])

    send(DOWN, 87, 17, "ц")
    send(UP, 87, 17)
    send(DOWN, 0xDD, 13)  # A dead key, which comes up under another name.
    send(DOWN, 69, 18, "é")
    send(UP, 0xBB, 13)
    send(UP, 69, 18)
    game.saw("+87ц -87 +0 +69é -0 -69".split())

    send(DOWN, 0xFC, 0, "é")  # Wine after a dead key.
    send(DOWN, PROCESS_KEY, 17)
    send(UP, 87, 17)
    window.dispatch_event("on_key_press", key.LSHIFT, key.MOD_SHIFT)
    window.dispatch_event("on_key_release", key.LSHIFT, 0)
    game.saw("+16 -16".split())

    entry.focus()
    game.saw(["input method True"])
    send(DOWN, PROCESS_KEY, 35)
    send(UP, 72, 35)
    window.dispatch_event("on_text", "好")
    game.saw([])
    assert entry.get_text() == "好"

    window.dispatch_event("on_mouse_motion", 10, 20, 0, 0)
    window.dispatch_event("on_mouse_scroll", 15, 30, 0, -1)  # Unscaled, at 150%.
    game.saw(["<GGMouse wheel_down at (10, 180)>"])

    window.flip = lambda: game.log.append("flipped")
    pyglet.app.event_loop._redraw_windows(0)  # As during a drag.
    assert not game.log
    del window.flip

    window._width, window._height = 300, 0  # Only the title bar is left.
    window.dispatch_event("on_resize", 300, 0)
    window.dispatch_event("on_expose")
    window.dispatch_event("on_mouse_motion", 10, 0, 0, 0)
    delay(50)

run(Game)
"""


def test_win32s_events_replayed(display):
    game = display.script(REPLAYING + WIN32)
    assert (game.wait(30), game.output()) == (0, "")
