"""The theme, and what all widgets have in common."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from PIL import Image

from ..graphics._canvas import Canvas, rounded_box
from ..graphics._pictures import Picture
from ..values._awt import Color, Font, Point
from ..values._events import GGMouse
from ..world._actor import Actor
from ..world._state import ActorState, state_of
from ..world.input._focus import Stop
from ..world.scene._scene import depth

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


@lru_cache(maxsize=16)
def ringed(picture: Picture, radius: float = RADIUS) -> Picture:
    """A picture with the mark of the focus: light and dark, so that it shows on any colour."""
    width, height = picture.width, picture.height

    def render(scale: float) -> Image.Image:
        size = (max(round(width * scale), 1), max(round(height * scale), 1))
        canvas = Canvas(picture.render(min(scale, picture.detail)).resize(size), scale)
        for inset, color in ((2.5, Theme.FIELD), (1, Color.white)):
            area = (inset, inset, width - 2 * inset, height - 2 * inset)
            outline = rounded_box(*area, max(radius - inset, 0))
            canvas.stroke([*outline, outline[0]], color, 2)
        return canvas.image

    marked = Picture(width, height, render)
    marked.left, marked.top = picture.left, picture.top
    return marked


def as_widget(
    actor: Actor, on_mouse: Callable[[int, Point], object], mask: int = POINTER
) -> ActorState:
    """Make an actor jump instead of glide, and feel the mouse even after being added again."""
    state = state_of(actor)
    state.smooth, state.pinned = False, True
    state.with_touch().of_widget = True
    state.listen(lambda _, mouse, spot: on_mouse(mouse.get_event(), spot), mask)
    return state


class Widget(Stop):
    """What an actor keeps that takes both mouse and keys."""

    def __init__(
        self, actor: Actor, on_mouse: Callable[[int, Point], object], mask: int = POINTER
    ) -> None:
        self.state = as_widget(actor, on_mouse, mask)
        self.state.widget, self.touch = self, self.state.with_touch()

    def is_present(self) -> bool:
        """Whether the widget can be seen."""
        return self.state.sprite >= 0

    def is_usable(self) -> bool:
        """A game that locks the mouse out, or covers the widget, means the keyboard too."""
        stage, touch = self.state.stage, self.touch
        if not (stage and stage.mouse.enabled and touch.listening and touch.is_usable()):
            return False
        x, y = map(round, self.state.pixel())
        top = stage.topmost_at(x, y, True, (x, y) if self.state.in_window else None)
        return not (top and self.state.listed and depth(top) > depth(self.state))
