"""Push buttons and toggle buttons, with a label or with the user's images."""

from __future__ import annotations

import math
import os
from functools import lru_cache
from pathlib import PurePath

from ..advice._callbacks import callback, callbacks
from ..advice._mistakes import JavaSpellingCheck
from ..graphics._canvas import Canvas
from ..graphics._files import PathLike
from ..graphics._fonts import fitted, shortened, text_width
from ..graphics._pictures import Picture, numbered, painted, to_picture
from ..values._awt import Color, Font
from ._base import RADIUS, Theme, blend
from ._control import Control, GGButtonBase, control_of

BOLD = Font("SansSerif", Font.BOLD, 14)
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


class _Face(Control):
    rollover_images: int

    def __init__(
        self,
        button: GGButtonBase,
        face: PathLike,
        is_rollover: bool,
        size: tuple[int | None, int],
        primary: bool,
    ) -> None:
        if not isinstance(is_rollover, bool):
            raise TypeError(
                f"A button's second argument is True or False, not {is_rollover!r}. "
                "Give a size as width=100, and add a listener once the button is made."
            )
        super().__init__(button)
        self.text, self.size, self.primary = os.fspath(face), size, primary
        self.images: list[Picture] = []
        if PurePath(self.text.strip()).suffix.lower() in _IMAGE_ENDINGS:
            images = self.rollover_images if is_rollover else 2
            self.images = [to_picture(numbered(face, n), type(button)) for n in range(images)]
        self.refresh()

    def picture(self) -> Picture:
        hovered = self.hovered and self.touch.enabled
        down = self.keyed or (self.down and self.hovered)
        if self.images:
            sprite = 1 if down or self.on else 0
            return self.images[sprite + 2 if hovered and sprite + 2 < len(self.images) else sprite]
        width, height = self.size
        width = width or max(math.ceil(text_width(self.text, BOLD)) + 32, 76)
        fill = Theme.ACCENT if self.primary or self.on else Theme.SURFACE
        if not self.touch.enabled:
            return _label(self.text, width, height, blend(fill, Theme.PANEL, 0.6), Theme.BORDER)
        if down or hovered:
            fill = blend(fill, Color.black, 0.2) if down else blend(fill, Color.white, 0.12)
        return _label(self.text, width, height, fill, Theme.TEXT)


class _Push(_Face):
    rollover_images = 3

    def pressed(self) -> None:
        self.tell("button_pressed")

    def released(self, inside: bool) -> None:
        self.tell("button_released")
        if inside:
            self.tell("button_clicked")


class _Toggle(_Face):
    rollover_images = 4

    def pressed(self) -> None:
        self.down = False
        self.switch(not self.on)
        self.tell("button_toggled", self.on)


def set_width(button: GGButton, width: int) -> None:
    """Make a button with a label wider or narrower."""
    face = control_of(button)
    assert isinstance(face, _Face)
    face.size = (width, face.size[1])
    face.refresh()


@lru_cache(maxsize=128)
def _label(text: str, width: int, height: int, fill: Color, ink: Color) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, width, height), fill, RADIUS, border=blend(fill, Color.white, 0.1))
        color = ink if ink == Theme.TEXT else blend(ink, Theme.MUTED, 0.5)
        font = fitted(text, BOLD, width - 8)
        canvas.label(shortened(text, font, width - 8), width / 2, height / 2, color, font, 0.5)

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
        self.__face = _Push(self, face, is_rollover, (width, height), primary)

    def add_button_listener(self, listener: object) -> None:
        """Take a GGButtonListener, or a function `listener(button)` for clicks."""
        found = callbacks(listener, GGButtonListener, "button_clicked")
        for event in ("button_pressed", "button_released", "button_clicked"):
            self.__face.listeners.pop(event, None)
        self.__face.listen(found)

    def add_button_over_listener(self, listener: object) -> None:
        """Take a GGButtonOverListener."""
        self.__face.listen(callbacks(listener, GGButtonOverListener))

    def is_pressed(self) -> bool:
        """Whether the player holds the button down."""
        return self.__face.keyed or (self.__face.down and self.__face.hovered)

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
        toggled: bool = False,
        *,
        width: int | None = None,
        height: int = 34,
    ) -> None:
        super().__init__()
        self.__face = _Toggle(self, face, is_rollover, (width, height), False)
        GGToggleButton.set_toggled(self, toggled)

    def add_toggle_button_listener(self, listener: object) -> None:
        """Have `listener(button, toggled)` called when the player switches the button."""
        self.__face.listen({"button_toggled": callback(listener, GGToggleButtonListener)})

    def add_button_over_listener(self, listener: object) -> None:
        """Take a GGButtonOverListener."""
        self.__face.listen(callbacks(listener, GGButtonOverListener))

    def set_toggled(self, toggled: bool) -> None:
        """Switch the button without telling the listener."""
        self.__face.switch(toggled)

    def is_toggled(self) -> bool:
        """Whether the button is down."""
        return self.__face.on

    def get_text(self) -> str:
        """The label."""
        return self.__face.text
