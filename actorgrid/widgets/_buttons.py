"""Push buttons and toggle buttons, with a label or with the user's images."""

from __future__ import annotations

import math
import os
from functools import lru_cache
from pathlib import PurePath

from ..runtime._mistakes import JavaSpellingCheck
from ..world._actor import Actor
from ..world._awt import Color, Font, Point, PointLike
from ..world._callbacks import Callback, Callbacks, callback, callbacks
from ..world._canvas import Canvas
from ..world._files import PathLike
from ..world._fonts import shortened, text_width
from ..world._mouse import GGMouse
from ..world._pictures import Picture, numbered, painted, to_picture
from ..world._state import state_of
from ..world._touch import rectangle_area, touch_of
from ._base import RADIUS, Theme, as_widget, blend

_FONT = Font("SansSerif", Font.BOLD, 14)
_IMAGE_ENDINGS = (".png", ".gif", ".jpg", ".jpeg", ".bmp")


class GGButtonListener(JavaSpellingCheck):
    """For `GGButton.add_button_listener`."""

    def button_pressed(self, button: GGButton) -> None:
        """The button went down."""

    def button_released(self, button: GGButton) -> None:
        """The button came up, with the mouse anywhere."""

    def button_clicked(self, button: GGButton) -> None:
        """The button came up with the mouse still on it."""


class GGButtonOverListener(JavaSpellingCheck):
    """For `GGButton.add_button_over_listener`."""

    def button_entered(self, button: GGButton) -> None:
        """The mouse came onto the button."""

    def button_exited(self, button: GGButton) -> None:
        """The mouse left the button."""


class GGToggleButtonListener(JavaSpellingCheck):
    """For `GGToggleButton.add_toggle_button_listener`."""

    def button_toggled(self, button: GGToggleButton, toggled: bool) -> None:
        """The player switched the button."""


class Control:
    """A button's state, kept apart from the fields of its subclasses."""

    def __init__(self, button: GGButtonBase) -> None:
        self.button = button
        self.enabled = True
        self.hovered = self.down = self.on = False
        self.listeners = Callbacks()
        self.awake = False
        """As in Java, a button is inert until it has a listener."""
        self.state = as_widget(button, self._on_mouse)

    def picture(self) -> Picture:
        """The present look."""
        raise NotImplementedError

    def pressed(self) -> None:
        """React to the press."""

    def released(self, inside: bool) -> None:
        """React to the release."""

    def refresh(self) -> None:
        """Show the present look."""
        self.state.dress(self.picture())

    def listen(self, listeners: dict[str, Callback]) -> None:
        """Take listeners, in place of those for the same events."""
        self.listeners.update(listeners)
        self.awake = True

    def tell(self, event: str, *args: object) -> None:
        """Call the listener for an event, if there is one."""
        self.listeners.tell(event, self.button, *args)

    def _on_mouse(self, event: int, spot: Point) -> None:
        was_down, active = self.down, self.enabled and self.awake
        if event in (GGMouse.enter, GGMouse.leave):
            self.hovered = event == GGMouse.enter and self.awake
        else:
            self.down = event == GGMouse.l_press and active
        self.refresh()
        if not active:
            return
        if event == GGMouse.l_press:
            self.state.placed().mouse.claimed = True
            self.pressed()
        elif event != GGMouse.l_release:
            self.tell("button_entered" if self.hovered else "button_exited")
        elif was_down:
            self.released(self.hovered)


class GGButtonBase(Actor):
    """What all buttons have in common. A button is an actor, placed with `add_actor`."""

    def set_enabled(self, enabled: bool) -> None:
        """Let the button be used, or grey it out."""
        control = control_of(self)
        control.enabled = enabled
        control.refresh()

    def is_enabled(self) -> bool:
        """Whether the button can be used."""
        return control_of(self).enabled

    def set_hotspot_area(self, center: PointLike, width: float, height: float) -> None:
        """Be pressed only in a rectangle, given from the button's centre."""
        touch_of(state_of(self)).area = rectangle_area(center, width, height)


def control_of(button: GGButtonBase) -> Control:
    """A button's state."""
    control: Control = state_of(button).widget
    return control


class _Face(Control):
    def __init__(
        self,
        button: GGButtonBase,
        face: PathLike,
        images: int,
        size: tuple[int | None, int],
        primary: bool,
    ) -> None:
        super().__init__(button)
        self.text, self.size, self.primary = os.fspath(face), size, primary
        self.images: list[Picture] = []
        if PurePath(self.text.strip()).suffix.lower() in _IMAGE_ENDINGS:
            self.images = [to_picture(numbered(face, n), type(button)) for n in range(images)]
        self.state.widget = self
        self.refresh()

    def picture(self) -> Picture:
        hovered, down = self.hovered and self.enabled, self.down and self.hovered
        if self.images:
            sprite = 1 if down or self.on else 0
            return self.images[sprite + 2 if hovered and sprite + 2 < len(self.images) else sprite]
        width, height = self.size
        width = width or max(math.ceil(text_width(self.text, _FONT)) + 32, 76)
        fill = Theme.ACCENT if self.primary or self.on else Theme.SURFACE
        if not self.enabled:
            return _label(self.text, width, height, blend(fill, Theme.PANEL, 0.6), Theme.BORDER)
        if down or hovered:
            fill = blend(fill, Color.black, 0.2) if down else blend(fill, Color.white, 0.12)
        return _label(self.text, width, height, fill, Theme.TEXT)


class _Push(_Face):
    def pressed(self) -> None:
        self.tell("button_pressed")

    def released(self, inside: bool) -> None:
        self.tell("button_released")
        if inside:
            self.tell("button_clicked")


class _Toggle(_Face):
    def pressed(self) -> None:
        self.on, self.down = not self.on, False
        self.refresh()
        self.tell("button_toggled", self.on)


@lru_cache(maxsize=128)
def _label(text: str, width: int, height: int, fill: Color, ink: Color) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, width, height), fill, RADIUS, border=blend(fill, Color.white, 0.1))
        color = ink if ink == Theme.TEXT else blend(ink, Theme.MUTED, 0.5)
        canvas.label(shortened(text, _FONT, width - 8), width / 2, height / 2, color, _FONT, 0.5)

    return painted(width, height, paint)


class GGButton(GGButtonBase):
    """A push button with a label, as in `GGButton("Start")`; `primary` makes it stand out.

    Given a file name such as "go.png" instead, it shows go_0.png when up, go_1.png when down
    and, with `is_rollover`, go_2.png under the mouse.
    """

    def __init__(
        self,
        face: PathLike,
        is_rollover: bool = False,
        *,
        width: int | None = None,
        height: int = 34,
        primary: bool = False,
    ) -> None:
        super().__init__()
        self.__face = _Push(self, face, 3 if is_rollover else 2, (width, height), primary)

    def add_button_listener(self, listener: object) -> None:
        """Take a GGButtonListener, or a function `listener(button)` for clicks."""
        events = {"button_pressed": _ignore, "button_released": _ignore, "button_clicked": _ignore}
        self.__face.listen(events | callbacks(listener, GGButtonListener, "button_clicked"))

    def add_button_over_listener(self, listener: object) -> None:
        """Take a GGButtonOverListener."""
        self.__face.listen(callbacks(listener, GGButtonOverListener))

    def set_text(self, text: str) -> None:
        """Show another label."""
        self.__face.text = str(text)
        self.__face.refresh()

    def get_text(self) -> str:
        """The label."""
        return self.__face.text


class GGToggleButton(GGButtonBase):
    """A button that stays down until the next press. It takes what a GGButton takes.

    With images and `is_rollover`, _2 and _3 are the looks of _0 and _1 under the mouse.
    """

    def __init__(
        self,
        face: PathLike,
        is_rollover: bool = False,
        *,
        width: int | None = None,
        height: int = 34,
    ) -> None:
        super().__init__()
        self.__face = _Toggle(self, face, 4 if is_rollover else 2, (width, height), False)

    def add_toggle_button_listener(self, listener: object) -> None:
        """Have `listener(button, toggled)` called when the player switches the button."""
        self.__face.listen({"button_toggled": callback(listener, GGToggleButtonListener)})

    def set_toggled(self, toggled: bool) -> None:
        """Switch the button without telling the listener."""
        self.__face.on = toggled
        self.__face.refresh()

    def is_toggled(self) -> bool:
        """Whether the button is down."""
        return self.__face.on

    def get_text(self) -> str:
        """The label."""
        return self.__face.text


def _ignore(button: GGButton) -> None:
    pass
