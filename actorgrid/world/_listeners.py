"""Java's listener interfaces. Inheriting from them is optional: having the method is enough."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from ..runtime._mistakes import JavaSpellingCheck, java_spelling

if TYPE_CHECKING:
    from ._actor import Actor
    from ._awt import Point
    from ._keys import KeyEvent
    from ._location import Location
    from ._mouse import GGMouse

Callback = Callable[..., Any]


class GGActListener(JavaSpellingCheck):
    """For `GameGrid.add_act_listener`."""

    def act(self) -> None:
        """Called in every cycle, before the actors."""


class GGMouseListener(JavaSpellingCheck):
    """For `GameGrid.add_mouse_listener`."""

    def mouse_event(self, mouse: GGMouse) -> bool | None:
        """Return True to keep the event from later listeners."""


class GGMouseTouchListener(JavaSpellingCheck):
    """For `Actor.add_mouse_touch_listener`."""

    def mouse_touched(self, actor: Actor, mouse: GGMouse, spot: Point) -> None:
        """`spot` is measured from the sprite's centre."""


class GGKeyListener(JavaSpellingCheck):
    """For `GameGrid.add_key_listener`."""

    def key_pressed(self, event: KeyEvent) -> bool | None:
        """Repeats while the key is held. Return True to keep it from later listeners."""

    def key_released(self, event: KeyEvent) -> bool | None:
        """Return True to keep the event from later listeners."""


class GGKeyRepeatListener(JavaSpellingCheck):
    """For `GameGrid.add_key_repeat_listener`."""

    def key_repeated(self, key_code: int) -> None:
        """Called again and again for each held key."""


class GGActorCollisionListener(JavaSpellingCheck):
    """For `Actor.add_actor_collision_listener`."""

    def collide(self, actor: Actor, partner: Actor) -> int | None:
        """Return after how many of the actor's acts to test again."""


class GGTileCollisionListener(JavaSpellingCheck):
    """For `Actor.add_tile_collision_listener`."""

    def collide(self, actor: Actor, location: Location) -> int | None:
        """Return after how many of the actor's acts to test again."""


class GGExitListener(JavaSpellingCheck):
    """For `GameGrid.add_exit_listener`."""

    def notify_exit(self) -> bool | None:
        """Return False to keep the window open."""


class GGNavigationListener(JavaSpellingCheck):
    """For `GameGrid.add_navigation_listener`. Returning True cancels the button's action."""

    def started(self) -> bool | None:
        """Run was pressed."""

    def paused(self) -> bool | None:
        """Pause was pressed."""

    def stepped(self) -> bool | None:
        """Step was pressed."""

    def resetted(self) -> bool | None:
        """Reset was pressed."""

    def period_changed(self, simulation_period: int) -> bool | None:
        """The slider was moved."""


class GGNavigationAdapter(GGNavigationListener):
    """Java's name for a navigation listener that overrides only some methods."""


class GGWindowStateListener(JavaSpellingCheck):
    """For `GameGrid.add_window_state_listener`."""

    def window_moved(self, x: int, y: int) -> None:
        """The window has a new place on the screen."""

    def window_iconified(self) -> None:
        """The window was minimised."""

    def window_deiconified(self) -> None:
        """The window is back."""

    def window_activated(self) -> None:
        """The window has got the keyboard."""

    def window_deactivated(self) -> None:
        """The window has lost the keyboard."""


def callback(listener: object, interface: type) -> Callback:
    """What to call for a listener whose interface has one method."""
    return next(iter(callbacks(listener, interface).values()))


def callbacks(listener: object, interface: type, plain: str | None = None) -> dict[str, Callback]:
    """The methods of an interface that a listener has. It must have at least one.

    A function stands for the method `plain`, or for the interface's only one.
    """
    names = [name for name in vars(interface) if not name.startswith("_")]
    plain = names[0] if len(names) == 1 else plain
    kind = listener.__name__ if isinstance(listener, type) else type(listener).__name__
    if isinstance(listener, type):
        raise TypeError(f"A listener is an object, not a class. Write {kind}(), not {kind}.")
    if listener is None:
        raise TypeError("The listener is None. If it is a function, leave out the () after it.")
    found = {}
    for name in names:
        method = getattr(listener, name, None)
        if callable(method) and getattr(method, "__func__", None) is not getattr(interface, name):
            found[name] = method
        elif (java := java_spelling(name)) != name and hasattr(listener, java):
            raise TypeError(f"{kind}.{java} would never run. Call it {name}.")
    if not found and plain and callable(listener):
        found[plain] = listener
    if not found:
        own = () if type(listener).__module__.startswith("actorgrid.") else vars(type(listener))
        typos = [(name, meant) for name in own for meant in get_close_matches(name, names, 1, 0.8)]
        if typos and typos[0][0] not in names:
            raise TypeError(f"{kind}.{typos[0][0]} would never run. Call it {typos[0][1]}.")
        if plain or not isinstance(listener, interface):
            methods = f"a method {plain}" if plain else f"any of the methods {', '.join(names)}"
            raise TypeError(f"{kind} is no {interface.__name__}. Pass an object with {methods}.")
    for name, method in found.items():
        _check_parameters(method, getattr(interface, name))
    return found


def _check_parameters(method: Callback, model: Any) -> None:
    """Found now, the mistake has the user's line in its traceback. At the call it would not."""
    function = getattr(method, "__func__", method)
    if not inspect.isfunction(function) or function.__code__.co_flags & inspect.CO_VARARGS:
        return
    wanted = model.__code__.co_varnames[1 : model.__code__.co_argcount]
    most = function.__code__.co_argcount - (function is not method)
    if not most - len(function.__defaults__ or ()) <= len(wanted) <= most:
        parameters = ", ".join(["self"] * (function is not method) + list(wanted))
        raise TypeError(
            f"{function.__name__} cannot be called. Give it the parameters ({parameters})."
        )
