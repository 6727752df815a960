"""Check buttons and radio buttons."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from ..advice._callbacks import Callback, callback
from ..advice._mistakes import JavaSpellingCheck, refuse_copy
from ..graphics._canvas import Canvas, arc
from ..graphics._fonts import text_width
from ..graphics._pictures import Picture, painted
from ..values._awt import Color
from ..values._events import KeyEvent
from ..world.input._focus import ARROWS
from ._base import RADIUS, Theme, blend
from ._control import Control, GGButtonBase, control_of

_HEIGHT = 28


class GGCheckButtonListener(JavaSpellingCheck):
    """For `GGCheckButton.add_check_button_listener`."""

    def button_checked(self, button: GGCheckButton, checked: bool) -> None:
        """The player switched the button."""


class GGRadioButtonListener(JavaSpellingCheck):
    """For `GGRadioButtonGroup.add_radio_button_listener`."""

    def button_selected(self, button: GGRadioButton, selected: bool) -> None:
        """The player chose another button, which this is."""


class _Check(Control):
    round = False

    def __init__(self, button: GGButtonBase, text: str, on: bool) -> None:
        super().__init__(button)
        self.text, self.on = str(text), on
        self.refresh()

    def picture(self) -> Picture:
        return _choice(
            self.text, self.round, self.on, self.hovered and self.touch.enabled, self.touch.enabled
        )

    def pressed(self) -> None:
        self.switch(not self.on)
        self.tell("button_checked", self.on)


class _Radio(_Check):
    round = True
    group: Sequence[_Radio] = ()

    def switch(self, on: bool) -> None:
        for other in self.group:
            if on and other.on:
                other.switch(False)
        super().switch(on)

    def pressed(self) -> None:
        if not self.on:
            self.switch(True)
            self.tell("button_selected", True)

    def wants(self, event: KeyEvent) -> bool:
        code = event.get_key_code()
        if code == KeyEvent.VK_ENTER and self.on:  # Chosen already, so Enter may start the game.
            return not self.state.placed().keyboard.round.has_default()
        return super().wants(event) or (code in ARROWS and len(self.group) > 1)

    def press(self, event: KeyEvent) -> None:
        if event.get_key_code() not in ARROWS:
            super().press(event)
            return
        radios = [radio for radio in self.group if radio.is_usable() or radio is self]
        radio = radios[(radios.index(self) + ARROWS[event.get_key_code()]) % len(radios)]
        if radio.is_usable():
            self.state.placed().keyboard.focus = radio
            radio.click()


@lru_cache(maxsize=128)
def _choice(text: str, is_round: bool, on: bool, hovered: bool, enabled: bool) -> Picture:
    width, middle = _HEIGHT + math.ceil(text_width(text, Theme.FONT)) + 10, _HEIGHT / 2
    fill, border = (Theme.ACCENT, Theme.ACCENT) if on else (Theme.FIELD, Theme.MUTED)
    fill, border, ink = (
        blend(c, Theme.PANEL, 0 if enabled else 0.55) for c in (fill, border, Theme.TEXT)
    )

    def paint(canvas: Canvas) -> None:
        # The plate keeps the label readable on any background, and vanishes on a panel.
        canvas.box((0, 0, width, _HEIGHT), blend(Theme.PANEL, Color.white, 0.07 * hovered), RADIUS)
        canvas.box((middle - 9, middle - 9, 18, 18), fill, 9 if is_round else 4, border)
        if on and is_round:
            canvas.fill(arc(middle, middle, 3.6), ink)
        elif on:
            canvas.stroke(
                [(middle - 4, middle), (middle - 1, middle + 3), (middle + 4, middle - 3)], ink, 2
            )
        canvas.label(text, _HEIGHT + 2, middle, ink, Theme.FONT)

    picture = painted(width, _HEIGHT, paint)
    picture.left = -_HEIGHT // 2
    return picture


class GGCheckButton(GGButtonBase):
    """A box to tick, at the actor's location, with a label to its right."""

    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__()
        self.__check = _Check(self, text, checked)

    def add_check_button_listener(self, listener: object) -> None:
        """Have `listener(button, checked)` called when the player switches the button."""
        self.__check.listen({"button_checked": callback(listener, GGCheckButtonListener)})

    def set_checked(self, checked: bool) -> None:
        """Switch the button without telling the listener."""
        self.__check.switch(checked)

    def is_checked(self) -> bool:
        """Whether the box is ticked."""
        return self.__check.on

    def get_text(self) -> str:
        """The label."""
        return self.__check.text


class GGRadioButton(GGButtonBase):
    """One of a GGRadioButtonGroup's choices, at the actor's location, with a label to its right."""

    def __init__(self, text: str, selected: bool = False) -> None:
        super().__init__()
        self.__radio = _Radio(self, text, selected)

    def add_radio_button_listener(self, listener: object) -> None:
        """Have `listener(button, True)` called when the player chooses this button."""
        self.__radio.listen({"button_selected": callback(listener, GGRadioButtonListener)})

    def set_selected(self, selected: bool) -> None:
        """Select the button in place of the others, without telling the listener."""
        self.__radio.switch(selected)

    def is_selected(self) -> bool:
        """Whether this is the group's choice."""
        return self.__radio.on

    def get_text(self) -> str:
        """The label."""
        return self.__radio.text


class GGRadioButtonGroup:
    """Radio buttons of which one at most is selected. Being in a group makes them respond."""

    __getstate__ = refuse_copy

    def __init__(self, *buttons: GGRadioButton) -> None:
        self.__buttons: list[GGRadioButton] = []
        self.__radios: list[_Radio] = []
        self.__listeners: dict[str, Callback] = {}
        GGRadioButtonGroup.add(self, *buttons)

    def add(self, *buttons: GGRadioButton) -> None:
        """Take further buttons."""
        if not all(isinstance(button, GGRadioButton) for button in buttons):
            raise TypeError("A group takes GGRadioButtons one by one; write *buttons for a list.")
        self.__buttons += buttons
        for radio in map(control_of, buttons):
            assert isinstance(radio, _Radio)
            self.__radios.append(radio)
            radio.group = self.__radios
            radio.listen(self.__listeners)
            radio.switch(radio.on)

    def get_buttons(self) -> list[GGRadioButton]:
        """The buttons, in their order."""
        return list(self.__buttons)

    def add_radio_button_listener(self, listener: object) -> None:
        """Have `listener(button, True)` called when the player chooses another button."""
        self.__listeners = {"button_selected": callback(listener, GGRadioButtonListener)}
        for radio in self.__radios:
            radio.listen(self.__listeners)

    def get_selected_button(self) -> GGRadioButton | None:
        """The selected button, if there is one."""
        return next((b for b, r in zip(self.__buttons, self.__radios, strict=True) if r.on), None)
