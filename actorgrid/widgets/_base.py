"""The theme, and what all widgets have in common."""

from collections.abc import Callable
from typing import Final

from ..values._awt import Color, Font, Point
from ..values._events import GGMouse
from ..world._actor import Actor
from ..world._state import ActorState, state_of

RADIUS = 7
POINTER = GGMouse.enter | GGMouse.leave | GGMouse.l_press | GGMouse.l_release


class Theme:
    """The colours and font of the widgets, for panels that should go with them."""

    PANEL: Final = Color(30, 35, 47)
    FIELD: Final = Color(19, 23, 32)
    SURFACE: Final = Color(55, 64, 84)
    BORDER: Final = Color(80, 91, 116)
    TEXT: Final = Color(237, 241, 248)
    MUTED: Final = Color(151, 162, 184)
    ACCENT: Final = Color(45, 112, 226)
    WARNING: Final = Color(255, 176, 97)
    FONT: Final = Font("SansSerif", Font.PLAIN, 15)


def blend(color: Color, other: Color, share: float) -> Color:
    """A colour some of the way to another."""
    return Color(*(round(a + (b - a) * share) for a, b in zip(color, other, strict=True)))


def as_widget(
    actor: Actor, on_mouse: Callable[[int, Point], object], mask: int = POINTER
) -> ActorState:
    """Make an actor jump instead of glide, and feel the mouse even after being added again."""
    state = state_of(actor)
    state.smooth = False
    state.with_touch().of_widget = True
    state.listen(lambda _, mouse, spot: on_mouse(mouse.get_event(), spot), mask)
    return state
