"""Real windows for tests: an X server of our own, programs on it, and xdotool's hands."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab


def eventually(probe, timeout=30):
    """The first true result of `probe`. The timeout is only for failures, never a measure."""
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        assert time.monotonic() < deadline, "what the test waits for has not happened"
        time.sleep(0.03)
    return result


def skip_for_lack_of(reason):
    """Skip a test that this machine lacks a tool for. In CI that is a failure."""
    (pytest.fail if os.environ.get("ACTORGRID_NO_MISSING_TOOLS") else pytest.skip)(reason)


def similar(color, other, tolerance=40):
    return all(abs(a - b) <= tolerance for a, b in zip(color, other, strict=False))


class Display:
    def __init__(self, folder, size="1280x900", python=sys.executable):
        missing = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
        if missing:
            skip_for_lack_of(f"window tests need {' and '.join(missing)}")
        self.folder, self.python, self.processes = folder, python, []
        self.server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                f"{size}x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.name = ":" + self.server.stdout.readline().strip()
        self.env = {
            **os.environ,
            "DISPLAY": self.name,
            "LC_ALL": "C.UTF-8",
            "PYTHONUNBUFFERED": "1",
        }

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()
        self.server.terminate()
        self.server.communicate()

    def start(self, *args):
        """Start Python with arguments; `.output()` gives what it has printed so far."""
        log = self.folder / f"output{len(self.processes)}.txt"
        with log.open("w") as file:
            process = subprocess.Popen(
                [self.python, *map(str, args)],
                env=self.env,
                cwd=self.folder,
                stdout=file,
                stderr=file,
            )
        process.output = lambda: log.read_text(encoding="utf-8")
        process.client = None
        self.processes.append(process)
        return process

    def actorgrid(self, *args):
        return self.start("-m", "actorgrid", *args)

    def script(self, source):
        path = self.folder / f"script{len(self.processes)}.py"
        path.write_text(source, encoding="utf-8")
        return self.start(path)

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=30
        ).stdout

    def windows(self, process, title="."):
        """The visible windows of a process whose title has a match for a regular expression.

        pyglet does not say which process a window has, but the top bits of an id name the X
        client. So wait for one process's window before starting the next process.
        """
        ids = [int(id_) for id_ in self.xdotool("search", "--onlyvisible", "--name", title).split()]
        taken = {p.client for p in self.processes if p.poll() is None}
        process.client = process.client or next(
            (i >> 21 for i in ids if i >> 21 not in taken), None
        )
        return [Window(self, id_) for id_ in sorted(ids) if id_ >> 21 == process.client]

    def window(self, process, title="."):
        """Wait for such a window, and for its first frame."""

        def probe():
            assert process.poll() is None, process.output()
            return [w for w in self.windows(process, title) if w.screenshot().getbbox()]

        return eventually(probe)[-1]


class Window:
    """Places are pixels from the window's top left corner."""

    def __init__(self, display, id_):
        self.display, self.id = display, id_

    def geometry(self):
        lines = self.display.xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values.get(key, 0)) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def title(self):
        return self.display.xdotool("getwindowname", self.id).strip()

    def place(self, x, y):
        self.display.xdotool("windowmove", "--sync", self.id, x, y)

    def resize(self, width, height):
        self.display.xdotool("windowsize", "--sync", self.id, width, height)

    def screenshot(self):
        x, y, width, height = self.geometry()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display.name)

    def pixel(self, x, y):
        return self.screenshot().getpixel((x, y))

    def move(self, x, y):
        self.display.xdotool("mousemove", "--window", self.id, x, y)

    def click(self, x, y, button=1, times=1):
        self.move(x, y)
        self.display.xdotool("click", "--repeat", times, "--delay", 30, button)

    def key(self, *keys):
        self.display.xdotool("windowfocus", "--sync", self.id, "key", *keys)

    def type(self, text):
        # xdotool borrows a key for each foreign letter, and the program needs time to notice.
        pause = 12 if text.isascii() else 250
        self.display.xdotool("windowfocus", "--sync", self.id, "type", "--delay", pause, "--", text)

    def close(self):
        """Press the close button, as a window manager would."""
        subprocess.run(
            [sys.executable, "-c", CLOSE, str(self.id)], env=self.display.env, check=True
        )


CLOSE = """
import ctypes, sys
from pyglet.libs.x11 import xlib
display, event = xlib.XOpenDisplay(None), xlib.XEvent()
message = event.xclient
message.type, message.window, message.format = xlib.ClientMessage, int(sys.argv[1]), 32
message.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
message.data.l[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
xlib.XSendEvent(display, message.window, False, 0, ctypes.byref(event))
xlib.XCloseDisplay(display)
"""
