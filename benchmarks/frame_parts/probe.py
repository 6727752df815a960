"""Times frames from inside pyglet, in the same way for actorgrid and for plain Arcade."""

import json
import os
import random
import statistics
import time

import arcade
import pyglet

WARM_UP, SAMPLES = 10, 40

ends = []
"""When each frame was on the screen."""
costs = []
"""The milliseconds of work, not of sleep, that went into each frame."""
after_frame = []
"""What to call after each frame."""
_work = {"since": 0.0, "banked": 0.0}


def clock():
    """Milliseconds."""
    return time.perf_counter() * 1000


def _flip(window, flip=arcade.Window.flip):
    flip(window)
    pyglet.gl.glFinish()
    ends.append(clock())
    costs.append(_work["banked"] + ends[-1] - _work["since"])
    _work.update(since=ends[-1], banked=0.0)
    for action in after_frame:
        action()


def _idle(loop, idle=pyglet.app.EventLoop.idle):
    _work["since"] = clock()
    timeout = idle(loop)
    _work["banked"] += clock() - _work["since"]
    return timeout


arcade.Window.flip, pyglet.app.EventLoop.idle = _flip, _idle
random.seed(1)


def typical_cost():
    """The median of the latest frames."""
    return statistics.median(costs[-SAMPLES:])


def resident_mb():
    """The process's memory."""
    with open("/proc/self/statm") as file:  # noqa: PTH123
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def finish_at_first_frame():
    """End the process as soon as it has shown something."""
    arcade.Window.flip = lambda window: (_flip(window), finish(None))


def finish(result):
    """Hand a result to frames.py."""
    print(json.dumps(result), flush=True)
    os._exit(0)
