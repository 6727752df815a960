"""What all buttons have in common."""

from __future__ import annotations

from ..advice._callbacks import Callback, Callbacks
from ..graphics._pictures import Picture
from ..values._awt import Point, PointLike
from ..values._events import GGMouse, KeyEvent
from ..world._actor import Actor
from ..world._state import state_of
from ..world.input._touch import rectangle_area
from ._base import Widget, ringed


class Control(Widget):
    """A button's state, kept apart from the fields of its subclasses."""

    text: str

    def __init__(self, button: GGButtonBase) -> None:
        super().__init__(button, self._on_mouse)
        self.button = button
        self.hovered = self.down = self.on = False
        self.keyed = False
        """Whether Space holds it down."""
        self.listeners = Callbacks()
        self.awake = False
        """As in Java, a button is inert until it has a listener."""

    def picture(self) -> Picture:
        """The present look."""
        raise NotImplementedError

    def pressed(self) -> None:
        """React to the press."""

    def released(self, inside: bool) -> None:
        """React to the release."""

    def refresh(self) -> None:
        """Show the present look."""
        self.state.dress(ringed(self.picture()) if self.focused else self.picture())

    def is_usable(self) -> bool:
        """Whether a click would do anything."""
        return self.awake and super().is_usable()

    def click(self) -> None:
        """Do what a click does."""
        self.pressed()
        self.released(True)

    def press(self, event: KeyEvent) -> None:
        """Enter clicks at once, and Space when it comes up."""
        if self.is_usable() and event.get_key_code() == KeyEvent.VK_ENTER:
            self.click()
        elif self.is_usable():
            self.keyed = True
            self.refresh()

    def release(self, event: KeyEvent, completed: bool) -> None:
        """Space comes up."""
        if self.keyed and event.get_key_code() == KeyEvent.VK_SPACE:
            self.keyed = False
            self.refresh()
            if completed and self.is_usable():
                self.click()

    def switch(self, on: bool) -> None:
        """Be on or off, without telling the listener."""
        self.on = on
        self.refresh()

    def listen(self, listeners: dict[str, Callback]) -> None:
        """Take listeners, in place of those for the same events."""
        self.listeners.update(listeners)
        self.awake = True

    def tell(self, event: str, *args: object) -> None:
        """Call the listener for an event, if there is one."""
        self.listeners.tell(event, self.button, *args)

    def _on_mouse(self, event: int, spot: Point) -> None:
        was_down, active = self.down, self.touch.enabled and self.awake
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
        control.touch.enabled = enabled
        control.refresh()

    def is_enabled(self) -> bool:
        """Whether the button can be used."""
        return control_of(self).touch.enabled

    def set_hotspot_area(self, center: PointLike, width: float, height: float) -> None:
        """Be pressed only in a rectangle, given from the button's centre."""
        state_of(self).with_touch().area = rectangle_area(center, width, height)


def control_of(button: GGButtonBase) -> Control:
    """A button's state."""
    control = state_of(button).widget
    assert isinstance(control, Control)
    return control
