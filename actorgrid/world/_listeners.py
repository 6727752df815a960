"""Java's listener interfaces. Inheriting from them is optional: having the method is enough."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice._mistakes import JavaSpellingCheck

if TYPE_CHECKING:
    from ..values._awt import Point
    from ..values._events import GGMouse, KeyEvent
    from ..values._location import Location
    from ._actor import Actor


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


class GGResetListener(JavaSpellingCheck):
    """For `GameGrid.add_reset_listener`."""

    def resetted(self) -> bool | None:
        """Reset was pressed. Return True to keep the grid, and later listeners, from resetting."""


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
