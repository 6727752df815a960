"""The class that every game derives from."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import Any, TypeVar, overload

from ..advice._callbacks import callback, callbacks, remove_listener
from ..advice._mistakes import JavaSpellingCheck, refuse_copy, warn
from ..graphics._pictures import ImageLike, to_picture
from ..runtime._waiting import delay, polled
from ..values._awt import Color, ColorLike, Point, PointLike, to_color, to_xy
from ..values._geometry import MAX_SIDE, Geometry
from ..values._location import Location, LocationLike, to_cell, to_place, whole
from ..values._numbers import duration, number
from ._actor import Actor
from ._grid_options import SIZES, grid_options
from ._listeners import (
    GGActListener,
    GGExitListener,
    GGKeyListener,
    GGKeyRepeatListener,
    GGMouseListener,
    GGNavigationListener,
    GGResetListener,
    GGWindowStateListener,
)
from ._sound import SoundLike, SoundPlayer
from ._stage import Stage
from ._state import state_of
from .background._background import GGBackground
from .background._panel import GGPanel
from .background._tile_map import GGTileMap, Tiles
from .collisions._collider import are_colliding

A = TypeVar("A", bound=Actor)


class GameGrid(JavaSpellingCheck):
    """A window of cells with actors in them. It is hidden until `show`, paused until `do_run`.

    After the three sizes, Java's positional forms work: a grid colour, a background image and
    whether there is a navigation bar, each of which may be left out.
    """

    nb_horz_cells: int
    """The number of columns."""
    nb_vert_cells: int
    """The number of rows."""

    @overload
    def __init__(self, navigation: bool = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        nb_horz_cells: int,
        nb_vert_cells: int,
        cell_size: int = ...,
        *java_options: ColorLike | ImageLike | bool | int | None,
        grid_color: ColorLike | None = ...,
        bg_color: ColorLike = ...,
        bg_image_path: ImageLike | None = ...,
        navigation: bool = ...,
        undecorated: bool = ...,
    ) -> None: ...
    def __init__(self, *args: Any, **keywords: Any) -> None:
        options = grid_options(args, keywords)
        geometry = Geometry(*(options[name] for name in SIZES))
        stage = self.__stage = Stage(self, geometry)
        self.__panel = GGPanel(stage.backdrop)
        self.nb_horz_cells, self.nb_vert_cells = geometry.columns, geometry.rows
        stage.rotation_steps = options["rotation_steps"]
        stage.window.navigation = options["navigation"]
        stage.window.undecorated = options["undecorated"]
        GameGrid.set_bg_color(self, options["bg_color"])
        GameGrid.set_grid_color(self, options["grid_color"])
        GameGrid.set_bg_image_path(self, options["bg_image_path"])

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    __getstate__ = refuse_copy

    # Hooks

    def act(self) -> None:
        """Called once in each cycle, before the actors."""

    def reset(self) -> None:
        """Called when the grid is reset, after the actors."""

    # Simulation

    def do_run(self) -> None:
        """Run cycles, one each simulation period."""
        self.__stage.cycle.run()

    def do_pause(self) -> None:
        """Start no further cycle."""
        self.__stage.cycle.pause()

    def do_step(self) -> None:
        """Pause, and run one cycle."""
        self.__stage.cycle.pause()
        self.__stage.cycle.act_all(self.__stage.now())

    def do_reset(self) -> None:
        """Pause, put the actors back as they were added, and call the `reset` hooks."""
        self.__stage.reset()

    def act_all(self) -> None:
        """Run one cycle now. This needs no window and no `run`."""
        self.__stage.cycle.act_all()

    def is_running(self) -> bool:
        """Whether cycles are running."""
        return self.__stage.cycle.running

    def stop_game_thread(self) -> None:
        """Pause, and also end a cycle that is waiting."""
        self.__stage.cycle.abandon()

    def set_simulation_period(self, ms: float) -> None:
        """Set the milliseconds from one cycle to the next. They are 200 at first."""
        if 0 < duration(ms) < 1:
            warn(f"This period is {ms} milliseconds. A second is 1000.")
        self.__stage.cycle.set_period(ms)

    def get_simulation_period(self) -> float:
        """The milliseconds from one cycle to the next."""
        return self.__stage.cycle.period

    def get_nb_cycles(self) -> int:
        """The number of cycles since the start or the last reset."""
        return self.__stage.cycle.count

    def add_act_listener(self, listener: object) -> None:
        """Have `listener()` called in each cycle, after the grid's `act`."""
        if listener is not self:  # The grid's own act is called anyway.
            self.__stage.cycle.listeners.append((listener, callback(listener, GGActListener)))

    def remove_act_listener(self, listener: object) -> bool:
        """Stop calling a listener; False if it was none."""
        return remove_listener(self.__stage.cycle.listeners, listener)

    def set_smooth(self, enabled: bool) -> None:
        """Let the steps of all actors glide, which is the default, or jump."""
        self.__stage.motion.smooth = enabled

    def refresh(self) -> None:
        """Never needed, since changes show by themselves. A loop around it lets frames pass."""
        polled()

    delay = staticmethod(delay)

    # Actors. A class matches its subclasses too, and lists are in paint order, bottom first.

    def add_actor(self, actor: Actor, location: LocationLike, direction: float = 0) -> None:
        """Put an actor on the grid and call its `reset`."""
        self.__stage.add(state_of(actor), to_place(location), direction)

    def remove_actor(self, actor: Actor) -> bool:
        """Take an actor off the grid; False if it is not on it."""
        return self.__stage.remove(state_of(actor))

    def remove_actors(self, cls: type | None) -> int:
        """Remove the actors of a class, and tell how many they were."""
        return sum(map(self.__stage.remove, self.__stage.scene.states(cls)))

    def remove_all_actors(self) -> int:
        """Remove all actors, and tell how many they were."""
        return GameGrid.remove_actors(self, None)

    def remove_actors_at(self, location: LocationLike, cls: type | None = None) -> int:
        """Remove the actors in a cell, and tell how many they were."""
        return sum(map(self.__stage.remove, self.__stage.scene.at(to_cell(location), cls)))

    def get_actors(self, cls: type[A] | None = None) -> list[A]:
        """All actors, or those of a class."""
        return [state.actor for state in self.__stage.scene.states(cls)]  # type: ignore[misc]

    def get_actors_at(self, location: LocationLike, cls: type[A] | None = None) -> list[A]:
        """The actors in a cell."""
        return [state.actor for state in self.__stage.scene.at(to_cell(location), cls)]  # type: ignore[misc]

    def get_one_actor(self, cls: type[A] | None = None) -> A | None:
        """The topmost actor of a class, or None."""
        return next((state.actor for state in self.__stage.scene.from_top(cls)), None)  # type: ignore[return-value]

    def get_one_actor_at(self, location: LocationLike, cls: type[A] | None = None) -> A | None:
        """The topmost actor in a cell, or None."""
        state = self.__stage.scene.top_at(to_cell(location), cls)
        return state.actor if state else None  # type: ignore[return-value]

    def get_number_of_actors(self, cls: type | None = None) -> int:
        """How many actors there are."""
        return sum(len(group.members) for group in self.__stage.scene.groups(cls))

    def get_number_of_actors_at(self, location: LocationLike, cls: type | None = None) -> int:
        """How many actors are in a cell."""
        return len(self.__stage.scene.at(to_cell(location), cls))

    def is_empty(self, location: LocationLike) -> bool:
        """Whether no actor is in a cell."""
        return not self.__stage.scene.top_at(to_cell(location))

    def is_actor_colliding(self, actor: Actor, other: Actor) -> bool:
        """Whether the collision shapes of two actors overlap now."""
        return are_colliding(state_of(actor), state_of(other))

    def set_java_collisions(self, enabled: bool) -> None:
        """Find exactly the hits that JGameGrid finds, with its roundings and faults."""
        self.__stage.java_collisions, self.__stage.spatial_hash = enabled, None

    def set_paint_order(self, *classes: type) -> None:
        """Lift exact classes to the top, the first highest. One with no actor so far is skipped."""
        self.__stage.scene.lift(self.__stage.scene.paint_order, classes)
        self.__stage.scene.changed()

    def set_act_order(self, *classes: type) -> None:
        """Let exact classes act first, in this order. One with no actor so far is skipped."""
        self.__stage.scene.lift(self.__stage.scene.act_order, classes)

    # Cells and pixels

    def get_nb_horz_cells(self) -> int:
        """The number of columns."""
        return self.__stage.geometry.columns

    def get_nb_vert_cells(self) -> int:
        """The number of rows."""
        return self.__stage.geometry.rows

    def get_cell_size(self) -> int:
        """The side of a cell in pixels."""
        return self.__stage.geometry.cell_size

    def set_nb_horz_cells(self, count: int) -> None:
        """Change the number of columns. The background starts afresh."""
        self.__stage.resize(replace(self.__stage.geometry, columns=count))

    def set_nb_vert_cells(self, count: int) -> None:
        """Change the number of rows. The background starts afresh."""
        self.__stage.resize(replace(self.__stage.geometry, rows=count))

    def set_cell_size(self, size: int) -> None:
        """Change the side of a cell. The background starts afresh."""
        self.__stage.resize(replace(self.__stage.geometry, cell_size=size))

    def get_pg_width(self) -> int:
        """The width of all cells in pixels."""
        return self.__stage.geometry.width - 1

    def get_pg_height(self) -> int:
        """The height of all cells in pixels."""
        return self.__stage.geometry.height - 1

    def get_nb_horz_pix(self) -> int:
        """The width of the picture, which has one more pixel for the closing grid line."""
        return self.__stage.geometry.width

    def get_nb_vert_pix(self) -> int:
        """The height of the picture, which has one more pixel for the closing grid line."""
        return self.__stage.geometry.height

    def is_in_grid(self, location: LocationLike) -> bool:
        """Whether the grid has this cell."""
        return self.__stage.geometry.contains(*to_cell(location))

    def is_at_border(self, location: LocationLike) -> bool:
        """Whether a cell is in line with an outermost row or column."""
        return self.__stage.geometry.is_border(*to_cell(location))

    def to_point(self, location: LocationLike) -> Point:
        """The pixel in the middle of a cell."""
        return Point(*self.__stage.geometry.centre(*to_cell(location)))

    def to_location(self, x: float | PointLike, y: float | None = None) -> Location:
        """The cell of a pixel, given as x, y or as a point. It may lie off the grid."""
        return Location(*self.__stage.geometry.cell_at(*_pixel(x, y)))

    def to_location_in_grid(self, x: float | PointLike, y: float | None = None) -> Location:
        """The grid's cell that is nearest to a pixel."""
        return Location(*self.__stage.geometry.nearest_cell(*_pixel(x, y)))

    def get_diagonal_locations(self, location: LocationLike, up: bool) -> list[Location]:
        """The cells of a diagonal by rising x. As in Java, `up` runs to the lower right."""
        return self.__stage.geometry.diagonal(*to_cell(location), 1 if up else -1)

    def get_line_locations(
        self, p: LocationLike, q: LocationLike, interjacent: bool
    ) -> list[Location]:
        """The cells exactly on the line through two cells, or only those between them."""
        return self.__stage.geometry.line(to_cell(p), to_cell(q), interjacent)

    def get_random_location(self) -> Location:
        """Any cell."""
        return Location(*self.__stage.geometry.random_cell())

    def get_random_empty_location(self) -> Location | None:
        """Any cell without an actor, or None if there is none."""
        cell = self.__stage.geometry.random_free_cell(self.__stage.scene.top_at)
        return None if cell is None else Location(*cell)

    def get_random_direction(self) -> float:
        """Any direction, in degrees."""
        return random.random() * 360

    # Background

    def get_bg(self) -> GGBackground:
        """The background, to draw on in pixels."""
        return self.__stage.backdrop.api

    def get_panel(self, *window: float) -> GGPanel:
        """The background with y upward; takes nothing, or xmin, xmax, ymin and ymax."""
        if window:
            self.__panel.window(*window)
        return self.__panel

    def set_bg_color(self, color: ColorLike | int, *green_blue: int) -> None:
        """Set the background to a colour, or to r, g, b. This erases drawings."""
        self.__stage.backdrop.api.clear(
            Color(color, *green_blue) if isinstance(color, int) else color
        )

    def get_bg_color(self) -> Color:
        """The background colour."""
        return self.__stage.backdrop.color

    def set_grid_color(self, color: ColorLike | None) -> None:
        """Show grid lines, or with None none. The background starts afresh."""
        self.__stage.backdrop.grid_color = None if color is None else to_color(color)
        self.__stage.backdrop.start_afresh()

    def get_grid_color(self) -> Color | None:
        """The colour of the grid lines, if there are any."""
        return self.__stage.backdrop.grid_color

    def set_bg_image_path(self, image: ImageLike | None) -> None:
        """Show an image behind everything, or with None none. The background starts afresh."""
        self.__stage.backdrop.picture = None if image is None else to_picture(image, type(self))
        self.__stage.backdrop.start_afresh()

    def set_bg_image_pos(self, point: PointLike) -> None:
        """Put the background image's top left corner at a pixel. This erases drawings."""
        x, y = to_xy(point)
        self.__stage.backdrop.scroll_to(round(x), round(y))

    def get_bg_image_pos(self) -> Point:
        """The pixel of the background image's top left corner."""
        return Point(*self.__stage.backdrop.picture_position)

    def create_tile_map(
        self, columns: int, rows: int, tile_width: int, tile_height: int
    ) -> GGTileMap:
        """Lay an empty tile map over the background, in place of any other."""
        sizes = columns, rows, tile_width, tile_height
        self.__stage.tiles = Tiles(self.__stage.motion, type(self), *sizes)
        return self.__stage.tiles.map

    def get_tile_map(self) -> GGTileMap | None:
        """The tile map, if there is one."""
        return self.__stage.tiles.map if self.__stage.tiles else None

    # Mouse and keys

    def add_mouse_listener(self, listener: object, mask: int) -> None:
        """Have `listener(mouse)` told of the events in a mask, such as `GGMouse.l_click`."""
        self.__stage.mouse.add(listener, callback(listener, GGMouseListener), mask)

    def remove_mouse_listener(self, listener: object) -> bool:
        """Stop calling a listener; False if it was none."""
        return self.__stage.mouse.remove(listener)

    def set_mouse_enabled(self, enabled: bool) -> None:
        """Deliver mouse events, or drop them."""
        self.__stage.mouse.enabled = enabled

    def is_mouse_enabled(self) -> bool:
        """Whether mouse events are delivered."""
        return self.__stage.mouse.enabled

    def get_mouse_location(self) -> Location | None:
        """The cell under the pointer, or None if that is off the grid."""
        polled()
        return Location(cell) if (cell := self.__stage.mouse.cell()) else None

    def set_double_click_delay(self, ms: float) -> None:
        """Hold each click back this long, and drop it if it becomes a double click."""
        self.__stage.mouse.double_click_delay = duration(ms)

    def get_double_click_delay(self) -> float:
        """How long clicks are held back."""
        return self.__stage.mouse.double_click_delay

    def add_key_listener(self, listener: object) -> None:
        """Take an object with `key_pressed(event)` or `key_released`, or a function for presses."""
        self.__stage.doubts.settled.add("key_pressed")
        self.__stage.keyboard.listeners.append(
            (listener, callbacks(listener, GGKeyListener, "key_pressed"))
        )

    def remove_key_listener(self, listener: object) -> bool:
        """Stop calling a listener; False if it was none."""
        return remove_listener(self.__stage.keyboard.listeners, listener)

    def add_key_repeat_listener(self, listener: object) -> None:
        """Have `listener(key_code)` called every 20 ms for each held key."""
        entry = (listener, callback(listener, GGKeyRepeatListener))
        self.__stage.keyboard.repeat_listeners.append(entry)

    def remove_key_repeat_listener(self, listener: object) -> bool:
        """Stop calling a listener; False if it was none."""
        return remove_listener(self.__stage.keyboard.repeat_listeners, listener)

    def set_key_repeat_period(self, ms: float) -> float:
        """Set the milliseconds between key repeats, and give those before."""
        keyboard = self.__stage.keyboard
        before, keyboard.repeat_period = keyboard.repeat_period, max(duration(ms), 1)
        return before

    def kbhit(self) -> bool:
        """Whether a key press waits to be taken."""
        polled()
        return self.__stage.keyboard.latest is not None

    def get_key_code(self) -> int:
        """Take the latest key press; 65535 if there is none."""
        polled()
        return self.__stage.keyboard.take().get_key_code()

    def get_key_code_wait(self) -> int:
        """Take the latest key press, waiting for one if need be."""
        return self.__stage.keyboard.take(wait=True).get_key_code()

    def get_key_char(self) -> str:
        """Take the latest key press as a character; chr(65535) if there is none."""
        polled()
        return self.__stage.keyboard.take().get_key_char()

    def get_key_modifiers(self) -> int:
        """What was held at the latest key press, as a sum: Shift 1, Control 2, Alt 8."""
        return self.__stage.keyboard.modifiers

    def is_key_pressed(self, key_code: int) -> bool:
        """Whether a key, such as `KeyEvent.VK_LEFT`, is held now."""
        polled()
        return whole(key_code, "A key code, such as KeyEvent.VK_A,") in self.__stage.keyboard.held

    # Sound. As in Java, an object may come before the sound.

    def play_sound(self, source: object, sound: SoundLike | None = None, /) -> SoundPlayer:
        """Start a GGSound or a sound file, without waiting."""
        player = _player(self, source, sound)
        player.play()
        return player

    def play_loop(self, source: object, sound: SoundLike | None = None, /) -> SoundPlayer:
        """Play a sound again and again, until the player is stopped."""
        player = _player(self, source, sound)
        player.play_loop()
        return player

    # Window

    def show(self) -> None:
        """Open the window."""
        self.__stage.window.ever_shown = True
        self.__stage.doubts.about_size(lambda: self.__stage.geometry.sizes)
        self.__stage.doubts.soon(self.__stage.fields.check)
        self.__stage.scheduler.host.show(self.__stage)

    def hide(self) -> None:
        """Take the window away. The grid lives on, and can be shown again."""
        self.__stage.scheduler.host.hide(self.__stage)

    def is_shown(self) -> bool:
        """Whether the window is open."""
        return self.__stage in self.__stage.scheduler.host.shown

    def activate(self) -> None:
        """Bring the window to the front."""
        self.__stage.window.wants_focus = True

    def set_title(self, text: object) -> None:
        """Set the window's title."""
        self.__stage.window.title = str(text)

    def get_title(self) -> str:
        """The window's title."""
        return self.__stage.window.title

    def set_position(self, x: int, y: int) -> None:
        """Put the window's top left corner at a pixel of the screen."""
        x, y = (int(number(n, "A pixel of the screen", -(2**15), 2**15 - 1)) for n in (x, y))
        self.__stage.window.position, self.__stage.window.wants_move = (x, y), True

    def get_position(self) -> Point:
        """The window's top left corner on the screen, or where it will be."""
        if not self.__stage.window.position:
            self.__stage.scheduler.host.locate(self.__stage)
        return Point(*self.__stage.window.position or (0, 0))

    def add_status_bar(self, height: int = 30) -> None:
        """Add a bar for `set_status_text` below the grid."""
        if not 0 <= whole(height, "A status bar's height") <= MAX_SIDE // 8:
            raise ValueError(f"A status bar is 0 to {MAX_SIDE // 8} px high, not {height}.")
        self.__stage.window.status_height = height

    def set_status_text(self, text: object) -> None:
        """Show a text in the bar that `add_status_bar` has added."""
        window = self.__stage.window
        window.status_text = str(text)
        if text != "" and not window.status_height:
            self.__stage.doubts.about_status(
                lambda: window.status_text and not window.status_height
            )

    def get_status_text(self) -> str:
        """The text of the status bar."""
        return self.__stage.window.status_text

    def add_navigation_listener(self, listener: object) -> None:
        """Have an object asked first when a button of the navigation bar is pressed."""
        self.__stage.window.navigation_listener = callbacks(listener, GGNavigationListener)

    def add_reset_listener(self, listener: object) -> None:
        """Have `listener()` asked when the bar's Reset is pressed. True cancels the reset."""
        self.__stage.window.reset_listeners.append(callback(listener, GGResetListener))

    def add_exit_listener(self, listener: object) -> None:
        """Have `listener()` asked before the window closes. False keeps it open."""
        self.__stage.window.on_exit = callback(listener, GGExitListener)

    def add_window_state_listener(self, listener: object) -> None:
        """Have an object told when the window moves, is minimised, or gains or loses focus."""
        self.__stage.window.state_listener = callbacks(listener, GGWindowStateListener)


def _pixel(x: Any, y: float | None) -> tuple[float, float]:
    return to_xy(x if y is None else (x, y))


def _player(grid: GameGrid, source: Any, sound: SoundLike | None) -> SoundPlayer:
    return SoundPlayer(grid, source) if sound is None else SoundPlayer(source, sound)
