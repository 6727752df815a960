"""A see-through layer over a game that shows what the program sees."""

import math
import reprlib
from functools import lru_cache

from ..advice._mistakes import is_frameworks_field
from ..graphics._canvas import Canvas, arc
from ..graphics._fonts import shortened, text_width
from ..graphics._pictures import Picture, painted
from ..values._awt import Color, Font
from ..values._events import GGMouse
from ..values._geometry import MAX_SIDE, Geometry
from ..widgets._base import Theme
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import Stage, stage_of
from ..world._state import ActorState, state_of
from ..world.collisions._collider import own_shape
from ..world.collisions._shapes import Shape
from ..world.scene._scene import depth
from ..world.scene._view import Transform, View

_FONT = Font("Monospaced", Font.PLAIN, 12)
_PLATE = Color(*Theme.FIELD[:3], 225)
_OUTLINE = Color(255, 64, 200)
_MAX_OUTLINES, _MAX_FIELDS = 500, 14
_COUNTING_MS = 500
_STEP = 256
"""Under a camera, the coordinates are painted anew after so many of the window's pixels."""


class _Outline(Actor):
    """Shows one actor's collision shape."""


class _Note(Actor):
    """Shows lines of text on a dark plate, at the left edge or the right one."""

    at_right = True


class _Overlay(View):
    """Scrolls with a game's camera but is not zoomed, so that labels keep their size."""

    def __init__(self, stage: Stage, game: View) -> None:
        super().__init__(stage.scene)
        self._game, self.camera_size = game, game.size

    def extent(self) -> tuple[float, float]:
        width, height = self._game.extent()
        return width * self._game.zoom, height * self._game.zoom

    def transform(self, now: float) -> Transform:
        return self._game.transform(now)._replace(scale=1)


class Inspector(GameGrid):
    """Coordinates, collision shapes and the frame rate; while paused, actors to pick and drag."""

    def __init__(self, game: Stage) -> None:
        super().__init__(*(n - 1 for n in game.view.size))
        self.game, self.stage = game, stage_of(self)
        if game.view.is_partial:
            self.stage.view = self.stage.mouse.view = _Overlay(self.stage, game.view)
        self.set_smooth(False)
        self.labels = state_of(Actor())
        self.labelled: object = None
        self.add_actor(self.labels.actor, (0, 0))
        self.outlines: dict[ActorState, _Outline] = {}
        self.summary, self.card = _Note(), _Note()
        state_of(self.summary).pinned = state_of(self.card).pinned = True
        self.add_actor(self.summary, (4, 4))
        self.add_actor(self.card, (4, 4))
        self.picked: ActorState | None = None
        self.grip = (0, 0)
        self.frames = 0
        self.rate = ""
        self.add_mouse_listener(self, GGMouse.l_press | GGMouse.l_drag)
        self.timer = game.scheduler.call_later(0, self.count_frames)

    def count_frames(self) -> None:
        """Work out the frame rate. One frame of each count is the inspector's own."""
        self.rate = f"{self.frames * 1000 // _COUNTING_MS} fps" if self.frames > 2 else "idle"
        self.frames = 0
        self.timer = self.game.scheduler.call_later(_COUNTING_MS, self.count_frames)
        self.game.scene.changed()

    def mouse_event(self, mouse: GGMouse) -> None:
        """Pick an actor, or take it to another cell."""
        geometry, view = self.game.geometry, self.game.view
        x, y = Transform(scale=view.zoom).inward(mouse.get_x(), mouse.get_y())
        if mouse.get_event() == GGMouse.l_press:
            self.picked = self.game.topmost_at(x, y)
            if self.picked:
                column, row = geometry.cell_at(x, y)
                self.grip = (self.picked.cell[0] - column, self.picked.cell[1] - row)
        elif self.picked and self.picked.listed and not self.picked.in_window:
            column, row = geometry.nearest_cell(x, y)
            self.picked.place((column + self.grip[0], row + self.grip[1]))
        self.card.at_right = view.transform(self.game.now()).outward(x, y)[0] < view.size[0] / 2
        self.game.scene.changed()

    def region(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of what may be seen, in zoomed pixels."""
        view = self.game.view
        if not view.is_partial:
            return 0, 0, *view.size
        left, top = (int(-n // _STEP) * _STEP for n in view.transform(self.game.now())[:2])
        width, height = (min(n + _STEP, MAX_SIDE) for n in view.size)
        return left, top, width, height

    def follow(self, pointer: tuple[float, float]) -> None:
        """Show the game's present state, with the plates out of the pointer's way."""
        if (wanted := (self.region(), self.game.view.zoom)) != self.labelled:
            self.labelled = wanted
            self.labels.dress(_coordinates(self.game.geometry, *wanted))
            self.labels.place(wanted[0][:2])
        self._follow_shapes()
        cycle = self.game.cycle
        hint = "F6 pauses" if cycle.running else "paused: click or drag an actor"
        self._write(
            self.summary, (f"{self.rate} · cycle {cycle.count}", hint), pointer, bottom=True
        )
        if self.picked and self.picked.listed:
            self._write(self.card, describe(self.picked), pointer, bottom=False)
        else:
            self.card.hide()

    def _follow_shapes(self) -> None:
        game, view = self.game, self.game.view
        if view.is_partial:
            sight, (left, top, width, height) = game.scene.with_sight(), self.region()
            box = Transform(-left, -top, view.zoom).inner_box(width, height)
            states = sorted(sight.within(sight.squares(*box)), key=depth)
        else:
            states = game.scene.states()
        states = [s for s in states if s.sprite >= 0 and not s.in_window][-_MAX_OUTLINES:]
        for state in self.outlines.keys() - states:
            self.outlines.pop(state).remove_self()
        for state in states:
            if shape := own_shape(state, state.sprite):
                if state not in self.outlines:
                    self.outlines[state] = _Outline(rotatable=True)
                    self.add_actor(self.outlines[state], (0, 0))
                    self.set_paint_order(_Note)
                outline = state_of(self.outlines[state])
                x, y = game.geometry.centre(*state.cell)
                outline.place((round(x * view.zoom), round(y * view.zoom)))
                outline.rest_at(None if view.zoom == 1 else (view.zoom, 1))
                outline.face(state.angle())
                outline.set_mirror(state.mirror)
                outline.dress(_outline(shape))

    def _write(
        self, note: _Note, lines: tuple[str, ...], pointer: tuple[float, float], *, bottom: bool
    ) -> None:
        picture = _plate(lines, min(self.get_pg_width() - 8, 320))
        lefts = (4, self.get_pg_width() - picture.width - 4)
        top = self.get_pg_height() - picture.height - 4 if bottom else 4
        x, y = pointer
        if 0 <= x - lefts[note.at_right] < picture.width and 0 <= y - top < picture.height:
            note.at_right = x < self.get_pg_width() / 2
        state_of(note).dress(picture)
        note.set_location((lefts[note.at_right] - picture.left, top - picture.top))
        note.show()


def describe(state: ActorState) -> tuple[str, ...]:
    """An actor's class, place and own fields."""
    own = [
        (name, value)
        for name, value in vars(state.actor).items()
        if not is_frameworks_field(state.actor, name)
    ]
    fields = [f"{name} = {reprlib.repr(value)}" for name, value in own[:_MAX_FIELDS]]
    more = [f"and {len(own) - _MAX_FIELDS} more"] * (len(own) > _MAX_FIELDS)
    place = (f"location {state.cell}", f"direction {state.direction:.4g}°")
    return (type(state.actor).__name__, *place, *fields, *more)


@lru_cache(maxsize=8)
def _plate(lines: tuple[str, ...], widest: int) -> Picture:
    width = max(min(math.ceil(max(text_width(line, _FONT) for line in lines)) + 16, widest), 1)
    height = 16 * len(lines) + 8

    def paint(canvas: Canvas) -> None:
        canvas.box((0, 0, width, height), _PLATE, 5)
        for row, line in enumerate(lines):
            color = Theme.TEXT if row else Theme.WARNING
            canvas.label(shortened(line, _FONT, width - 15), 8, 12 + 16 * row, color, _FONT)

    return painted(width, height, paint)


@lru_cache(maxsize=256)
def _outline(shape: Shape) -> Picture:
    reach = min(math.ceil(max(map(abs, shape.bounds()))) + 4, MAX_SIDE // 2)
    points = list(shape.placed(reach, reach).points)

    def paint(canvas: Canvas) -> None:
        if shape.picture:
            mask = shape.picture.image.getchannel("A").point(lambda alpha: 130 if alpha else 0)
            left, top, right, bottom = (round(v * canvas.scale) for v in (*points[0], *points[2]))
            canvas.image.paste(_OUTLINE, (left, top), mask.resize((right - left, bottom - top)))
        else:
            path = arc(*points[0], shape.radius or 2) if len(points) == 1 else [*points, points[0]]
            canvas.stroke(path, _OUTLINE, 1.5)

    return painted(2 * reach, 2 * reach, paint)


def _coordinates(geometry: Geometry, region: tuple[int, int, int, int], zoom: float) -> Picture:
    """Every cell's coordinates or, where cells are small or many, those of every few."""
    size, font = geometry.cell_size * zoom, Font("SansSerif", Font.PLAIN, 10)
    left, top, width, height = region
    room = max(text_width(f"{geometry.columns},{geometry.rows}", font) + 10, width / 24)
    room = room if size >= room else max(room, 90)
    every = next(n * 10**k for k in range(9) for n in (1, 2, 5) if n * 10**k * size >= room)

    def places(start: int, length: int, count: int) -> dict[int, int]:
        first = max(int(start / size) // every * every, 0)
        cells = range(first, min(math.ceil((start + length) / size), count), every)
        return {n: round(n * size) - start for n in cells}

    columns, rows = places(left, width, geometry.columns), places(top, height, geometry.rows)

    def paint(canvas: Canvas) -> None:
        for x in columns.values():
            canvas.box((x, 0, 1, height), Color(128, 128, 128, 130))
        for y in rows.values():
            canvas.box((0, y, width, 1), Color(128, 128, 128, 130))
        for column, x in columns.items():
            for row, y in rows.items():
                text = f"{column},{row}"
                canvas.box((x + 1, y + 1, text_width(text, font) + 4, 12), Color(0, 0, 0, 140))
                canvas.label(text, x + 3, y + 7, Color.white, font)

    picture = painted(width, height, paint)
    picture.left = picture.top = 0
    return picture
