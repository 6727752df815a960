"""A window onto a grid that is larger than it."""

from ..advice._mistakes import refuse_copy
from ..runtime._scheduler import running_fiber
from ..values._awt import Point, PointLike, to_xy
from ..values._geometry import MAX_SIDE
from ..values._location import LocationLike, to_cell, whole
from ..values._numbers import number
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of
from ..world._state import state_of

_FARTHEST, _NEAREST = 0.01, 64


class Camera:
    """Makes a grid's window `width` x `height` pixels large, and chooses what it shows.

    It starts at the top left, and stops at the grid's edges. Widgets stay in place. All else
    keeps working in the grid's own cells and pixels.
    """

    __getstate__ = refuse_copy

    def __init__(self, grid: GameGrid, width: int, height: int) -> None:
        stage = self.__stage = stage_of(grid)
        size = whole(width, "A camera's width"), whole(height, "A camera's height")
        if min(size) < 2 or max(size) >= MAX_SIDE:
            raise ValueError(
                f"A camera shows 2 to {MAX_SIDE - 1} px each way, not {width} x {height}. "
                "Give the size of the window, such as 800, 600."
            )
        stage.doubts.about_view(*size, stage.geometry.cell_size)
        stage.look_through(size)
        Camera.follow(self, None)
        stage.view.rest_at(0, 0)

    def follow(self, actor: Actor | None) -> None:
        """Keep an actor in the middle, as it is drawn. None leaves the camera where it is."""
        stage, view = self.__stage, self.__stage.view
        state = None if actor is None else state_of(actor)
        if state and state.pinned:
            raise ValueError(
                f"This {type(actor).__name__} stays in the window, so no camera can follow it."
            )
        view.rest_at(*_centre(stage) if view.lead.jumps else view.centre(stage.now()))
        if view.target:
            view.target.followed = False
        view.target = state
        if state:
            state.followed = True
            view.lead = state if state.stage is stage else view.eye

    def look_at(self, location: LocationLike | Point) -> None:
        """Stop following, and put a cell in the middle, or a pixel that is given as a Point.

        From an `act` or a listener, a short way glides as an actor's step does.
        """
        stage, view, fiber = self.__stage, self.__stage.view, running_fiber()
        x, y = pixel_of(stage, location)
        if view.target:
            Camera.follow(self, None)
        (to_x, to_y), (from_x, from_y) = view.within_edges(x, y), view.centre(stage.now())
        way = abs(to_x - from_x) + abs(to_y - from_y)
        paced = fiber and (fiber is stage.cycle.fiber or (fiber.reaction and fiber.reaction.ms))
        if paced and way * view.zoom < min(view.size) / 2:
            eye, size = view.eye, stage.geometry.cell_size
            if not eye.is_under_way(stage.now()):
                view.rest_at(from_x, from_y)
            eye.step_x, eye.step_y = (to_x - eye.glide[2]) / size, (to_y - eye.glide[3]) / size
            eye.jumps = False
            stage.motion.scroll(eye, to_x, to_y)
        else:
            view.rest_at(x, y)

    def get_center(self) -> Point:
        """The grid's pixel that is in the middle of the window, or will be after a glide."""
        return Point(*map(round, _centre(self.__stage)))

    def set_zoom(self, factor: float) -> None:
        """Show everything but widgets and pinned actors larger or smaller: 0.01 to 64 times."""
        self.__stage.view.zoom = number(factor, "A zoom", _FARTHEST, _NEAREST)
        self.__stage.view.on_change()

    def get_zoom(self) -> float:
        """How many of the window's pixels one of the grid's takes."""
        return self.__stage.view.zoom

    def pin(self, actor: Actor, point: PointLike) -> None:
        """Fix an actor at a pixel of the window, above the others. One on no grid is added.

        Cell queries and collisions do not find it, and its own location counts from the window.
        """
        stage, state, (x, y) = self.__stage, state_of(actor), to_xy(point)
        if state is stage.view.target:
            Camera.follow(self, None)
        if state.stage is not stage or state.removed:
            if state.listed:
                raise ValueError(
                    f"This {type(actor).__name__} is on another grid. Remove it first."
                )
            state.pinned = True
            GameGrid.add_actor(stage.grid, actor, stage.geometry.nearest_cell(x, y))
        state.pinned = True
        stage.regroup(state)
        state.start_at_pixel(x, y)

    def unpin(self, actor: Actor) -> None:
        """Let a pinned actor or a widget scroll with the grid, from where it is seen now."""
        stage, state = self.__stage, state_of(actor)
        was_in_window, state.pinned = state.stage is stage and state.in_window, False
        if was_in_window:
            stage.regroup(state)
            state.start_at_pixel(*Camera.to_grid(self, state.pixel()))

    def to_window(self, point: PointLike) -> Point:
        """The window's pixel that shows one of the grid, once the camera has arrived."""
        view, (x, y), (cx, cy) = self.__stage.view, to_xy(point), _centre(self.__stage)
        (width, height), zoom = view.size, view.zoom
        return Point(round(width / 2 + (x - cx) * zoom), round(height / 2 + (y - cy) * zoom))

    def to_grid(self, point: PointLike) -> Point:
        """The grid's pixel that one of the window shows, once the camera has arrived."""
        view, (x, y), (cx, cy) = self.__stage.view, to_xy(point), _centre(self.__stage)
        (width, height), zoom = view.size, view.zoom
        return Point(round(cx + (x - width / 2) / zoom), round(cy + (y - height / 2) / zoom))


def set_pixel_art(grid: GameGrid, enabled: bool = True) -> None:
    """Enlarge a grid's images with hard edges: under a zoom, a scale or a larger window."""
    stage = stage_of(grid)
    stage.view.crisp = bool(enabled)
    stage.scene.changed()


def pixel_of(stage: Stage, place: LocationLike | Point) -> tuple[float, float]:
    """A Point itself, or the middle of a cell."""
    if isinstance(place, Point):
        return to_xy(place)
    if isinstance(place, tuple):
        stage.doubts.about_pair(*to_cell(place), *stage.geometry.sizes)
    return stage.geometry.centre(*to_cell(place))


def _centre(stage: Stage) -> tuple[float, float]:
    lead = stage.view.lead
    x, y = stage.geometry.centre(*lead.cell)
    return stage.view.within_edges(x + lead.offset_x, y + lead.offset_y)
