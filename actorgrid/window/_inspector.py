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

_FONT = Font("Monospaced", Font.PLAIN, 12)
_PLATE = Color(*Theme.FIELD[:3], 225)
_OUTLINE = Color(255, 64, 200)
_MAX_OUTLINES, _MAX_FIELDS = 500, 14
_COUNTING_MS = 500


class _Outline(Actor):
    """Shows one actor's collision shape."""


class _Note(Actor):
    """Shows lines of text on a dark plate, at the left edge or the right one."""

    at_right = True


class Inspector(GameGrid):
    """Coordinates, collision shapes and the frame rate; while paused, actors to pick and drag."""

    def __init__(self, game: Stage) -> None:
        super().__init__(game.geometry.width - 1, game.geometry.height - 1)
        self.game, self.stage = game, stage_of(self)
        self.set_smooth(False)
        self.add_actor(Actor(_coordinates(game.geometry)), (0, 0))
        self.outlines: dict[ActorState, _Outline] = {}
        self.summary, self.card = _Note(), _Note()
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
        x, y, geometry = mouse.get_x(), mouse.get_y(), self.game.geometry
        if mouse.get_event() == GGMouse.l_press:
            self.picked = self.game.topmost_at(x, y)
            if self.picked:
                column, row = geometry.cell_at(x, y)
                self.grip = (self.picked.cell[0] - column, self.picked.cell[1] - row)
        elif self.picked and self.picked.listed:
            column, row = geometry.nearest_cell(x, y)
            self.picked.place((column + self.grip[0], row + self.grip[1]))
        self.card.at_right = x < geometry.width / 2
        self.game.scene.changed()

    def follow(self, pointer: tuple[int, int]) -> None:
        """Show the game's present state, with the plates out of the pointer's way."""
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
        states = [s for s in self.game.scene.states() if s.sprite >= 0][-_MAX_OUTLINES:]
        for state in self.outlines.keys() - states:
            self.outlines.pop(state).remove_self()
        for state in states:
            if shape := own_shape(state, state.sprite):
                if state not in self.outlines:
                    self.outlines[state] = _Outline(rotatable=True)
                    self.add_actor(self.outlines[state], (0, 0))
                    self.set_paint_order(_Note)
                outline = state_of(self.outlines[state])
                outline.place(self.game.geometry.centre(*state.cell))
                outline.face(state.angle())
                outline.set_mirror(state.mirror)
                outline.dress(_outline(shape))

    def _write(
        self, note: _Note, lines: tuple[str, ...], pointer: tuple[int, int], *, bottom: bool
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


def _coordinates(geometry: Geometry) -> Picture:
    """Every cell's coordinates or, where cells are small or many, those of every few."""
    size, font = geometry.cell_size, Font("SansSerif", Font.PLAIN, 10)
    room = max(text_width(f"{geometry.columns},{geometry.rows}", font) + 10, geometry.width / 24)
    room = room if size >= room else max(room, 90)
    every = next(n * 10**k for k in range(5) for n in (1, 2, 5) if n * 10**k * size >= room)
    columns, rows = range(0, geometry.columns, every), range(0, geometry.rows, every)

    def paint(canvas: Canvas) -> None:
        for column in columns:
            canvas.box((column * size, 0, 1, geometry.height), Color(128, 128, 128, 130))
        for row in rows:
            canvas.box((0, row * size, geometry.width, 1), Color(128, 128, 128, 130))
        for column in columns:
            for row in rows:
                text, x, y = f"{column},{row}", column * size + 1, row * size + 1
                canvas.box((x, y, text_width(text, font) + 4, 12), Color(0, 0, 0, 140))
                canvas.label(text, x + 2, y + 6, Color.white, font)

    picture = painted(geometry.width, geometry.height, paint)
    picture.left = picture.top = 0
    return picture
