"""A scrolling layer of images between the background and the actors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...graphics._pictures import ImageLike, extended, to_picture
from ...graphics._pose import at_rest
from ...values._awt import Point, PointLike, to_xy
from ...values._location import whole
from .._actor import Actor
from .._state import ActorState, state_of
from ..collisions._collisions import placed_shape
from ..collisions._java_geometry import Box, box_corners, figures_meet
from ..collisions._java_shapes import figure_of
from ..collisions._shapes import Shape, meet, rectangle

if TYPE_CHECKING:
    from .._stage import Stage


class Tiles:
    """The tiles that have an image. They rest, and are drawn shifted by the gliding `origin`."""

    def __init__(self, stage: Stage, columns: int, rows: int, width: int, height: int) -> None:
        if min(whole(n, "A tile map's size") for n in (columns, rows, width, height)) < 1:
            raise ValueError("A tile map needs at least one tile each way, of at least 1 px.")
        self.stage = stage
        self.columns, self.rows, self.width, self.height = columns, rows, width, height
        self.states: dict[tuple[int, int], ActorState] = {}
        self._sizes: dict[tuple[int, int], tuple[int, int]] = {}
        self._longest_side = 0
        self.position: tuple[float, float] = (0, 0)
        self.origin = state_of(Actor())
        self.origin.stage, self.origin.listed = stage, True
        self.map = GGTileMap(self)
        self.scroll_to(0, 0)

    def scroll_to(self, x: float, y: float) -> None:
        """Put the top left corner at a pixel."""
        self.position, half = (x, y), self.stage.geometry.cell_size // 2
        self.origin.shift(x - half, y - half)

    def put(self, tile: tuple[int, int], image: ImageLike | None) -> None:
        """Give a tile an image, or none."""
        column, row = tile
        if not (0 <= whole(column) < self.columns and 0 <= whole(row) < self.rows):
            raise IndexError(f"A map of {self.columns} x {self.rows} tiles has no tile {tile}.")
        if image is None:
            self.states.pop(tile, None)
        else:
            picture, grid = to_picture(image, type(self.stage.grid)), self.stage.geometry
            self._sizes[tile] = picture.width, picture.height
            self._longest_side = max(self._longest_side, *self._sizes[tile])
            right = column == self.columns - 1 and self.columns * self.width >= grid.width - 1
            bottom = row == self.rows - 1 and self.rows * self.height >= grid.height - 1
            picture = extended(picture, right, bottom)
            state = self.states[tile] = state_of(Actor(picture))
            state.glide = at_rest(
                column * self.width - picture.left, row * self.height - picture.top, 0
            )
        self.stage.scene.version += 1
        self.stage.changed()

    def meeting(self, shape: Shape) -> list[tuple[int, int]]:
        """The tiles with an image that a placed shape overlaps."""
        shape = shape.placed(-self.position[0], -self.position[1])
        left, top, right, bottom = shape.bounds()
        w, h = self.width, self.height
        return [
            (column, row)
            for column in range(int(left // w), int(right // w) + 2)
            for row in range(int(top // h), int(bottom // h) + 2)
            if (column, row) in self.states
            and meet(shape, rectangle((column * w + w // 2, row * h + h // 2), w - 1, h - 1))
        ]

    def hit_in_java(self, state: ActorState) -> list[tuple[int, int]]:
        """The tiles that Java finds, where each has its image's size about the tile's centre."""
        figure, shape = figure_of(state), placed_shape(state)
        if figure is None or shape is None:
            return []
        (left, top), w, h = self.position, self.width, self.height
        x, y = self.stage.geometry.centre(*state.cell)
        reach = shape.placed(-x, -y).reach() + self._longest_side / 2 + 2
        hits = []
        for column in range(int((x - left - reach) // w), int((x - left + reach) // w) + 1):
            for row in range(int((y - top - reach) // h), int((y - top + reach) // h) + 1):
                if (column, row) in self.states:
                    centre = complex(left + column * w + w // 2, top + row * h + h // 2)
                    width, height = self._sizes[column, row]
                    corners = (centre + p for p in box_corners(0, 0, width - 1, height - 1))
                    if figures_meet(figure, Box(tuple(corners), False, centre)):
                        hits.append((column, row))
        return hits


class GGTileMap:
    """Images in rows and columns that scroll together. Get it from `GameGrid.create_tile_map`."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def set_image(self, image: ImageLike | None, horz: int, vert: int) -> None:
        """Give the tile in column `horz` and row `vert` an image. None empties it."""
        self._tiles.put((horz, vert), image)

    def set_position(self, point: PointLike) -> None:
        """Scroll, by putting the map's top left corner at a pixel of the grid."""
        self._tiles.scroll_to(*to_xy(point))

    def get_position(self) -> Point:
        """The pixel of the map's top left corner."""
        return Point(*self._tiles.position)
