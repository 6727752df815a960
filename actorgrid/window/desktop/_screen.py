"""The sizes and places of windows, in units that grow with the screen's scale as a grid's do."""

import math
from functools import cache
from typing import Any

import pyglet

from ...world._stage import Stage
from .._frame import frame_size
from .._placement import Box, beside, centred, shift_for

_SCREEN_SHARE = 0.88
"""Leaves room for the title bar and a task bar."""


@cache  # Asked at every move of a window, and X11 is slow to list its screens.
def screen_units() -> float:
    """How many of the screen's units make one of a window's. On macOS they are the same."""
    return 1 if pyglet.compat_platform == "darwin" else _main_screen().get_scale()


def fitted_size(width: int, height: int) -> tuple[int, int]:
    """The size of a window for this content: its own, or less on a small screen."""
    screen = _box(_main_screen())
    scale = min(1, _SCREEN_SHARE * screen.width / width, _SCREEN_SHARE * screen.height / height)
    return math.ceil(width * scale), math.ceil(height * scale)


def locate(stage: Stage) -> None:
    """Choose a place for a window that has none: mid-screen, beside the game, or over it."""
    if stage.window.position:
        return
    shown = stage.scheduler.host.shown
    earlier = shown[: shown.index(stage)] if stage in shown else shown
    for other in earlier:
        locate(other)
    size = fitted_size(*frame_size(stage))
    owners = [_window_box(other) for other in earlier if not other.window.is_message]
    screen = _screen_of(owners[-1]) if owners else _box(_main_screen())
    if stage.window.is_dialog or not any(other.window.is_game for other in earlier):
        box = centred(size, owners[-1] if owners else screen, screen)
    else:
        may_shift = stage.window.is_game and _may_move(earlier)
        box = beside(size, [_window_box(other) for other in earlier], screen, may_shift)
    stage.window.position = stage.window.default_position = box.x, box.y


def make_room(stage: Stage) -> None:
    """Bring a new window wholly onto a screen. Those that nobody has placed make way for a game."""
    locate(stage)
    shown, window, box = stage.scheduler.host.shown, stage.window, _window_box(stage)
    earlier, screen = shown[: shown.index(stage)], _screen_of(box)
    if window.is_game and _may_move(earlier):
        others = [_window_box(other) for other in earlier]
        if shift := shift_for(box, others, screen):
            for other, (x, y, _, _) in zip(earlier, others, strict=True):
                other.window.position = other.window.default_position = x + shift, y
                other.window.wants_move = True
    window.position, window.wants_move = box.pushed_into(screen)[:2], True


def _may_move(stages: list[Stage]) -> bool:
    return all(stage.window.position == stage.window.default_position for stage in stages)


def _window_box(stage: Stage) -> Box:
    window = stage.window
    return Box(*window.position or (0, 0), *window.size or fitted_size(*frame_size(stage)))


def _screen_of(window: Box) -> Box:
    screens = map(_box, pyglet.display.get_display().get_screens())
    corner = window._replace(width=1, height=1)
    return next((screen for screen in screens if corner.overlaps(screen)), _box(_main_screen()))


def _box(screen: Any) -> Box:
    units = screen_units()
    return Box(*(round(n / units) for n in (screen.x, screen.y, screen.width, screen.height)))


def _main_screen() -> Any:
    return pyglet.display.get_display().get_default_screen()
