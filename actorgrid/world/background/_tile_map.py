"""A scrolling layer of images between the background and the actors."""

from __future__ import annotations

import os

from PIL import Image

from ...advice._mistakes import refuse_copy
from ...graphics._pictures import ImageLike, Picture, extended, to_picture
from ...graphics._pose import Look, at_rest
from ...values._awt import Point, PointLike, to_xy
from ...values._location import whole
from ..collisions._java_geometry import Box, Figure, box_corners, figures_meet
from ..collisions._shapes import Shape, cells_under, meet, rectangle
from ..scene._motion import Motion
from ..scene._scene import Placement


class NoSuchTileError(IndexError, ValueError):
    """An index, and like any other number that a setter refuses, a wrong value."""


class Tiles:
    """The tiles that have an image. They rest, and are drawn shifted by the gliding `origin`."""

    def __init__(
        self, motion: Motion, owner: type, columns: int, rows: int, width: int, height: int
    ) -> None:
        if min(whole(n, "A tile map's size") for n in (columns, rows, width, height)) < 1:
            raise ValueError("A tile map needs at least one tile each way, of at least 1 px.")
        self._motion, self._scene, self._owner = motion, motion.scene, owner
        self.columns, self.rows, self.width, self.height = columns, rows, width, height
        self.version = 0
        """Rises whenever a tile gets another image."""
        self._looks: dict[tuple[int, int], Look] = {}
        self.given: dict[tuple[int, int], tuple[Picture, str | None]] = {}
        """Each tile's picture as it was given, and the name of its file."""
        self._longest_side = 0
        self.position: tuple[float, float] = (0, 0)
        self.origin = Placement(listed=True)
        self.map = GGTileMap(self)
        self.scroll_to(0, 0)

    def scroll_to(self, x: float, y: float) -> None:
        """Put the top left corner at a pixel."""
        self.position = (x, y)
        self._motion.scroll(self.origin, x, y)

    def looks(self) -> list[Look]:
        """The tiles, to be drawn like a scene's actors."""
        return list(self._looks.values())

    def span(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """The columns and rows whose images may reach into a box, rounded up to blocks of four."""
        across, down, reach = 4 * self.width, 4 * self.height, self._longest_side
        column, row = 4 * int((left - reach) // across), 4 * int((top - reach) // down)
        return (
            range(max(column, 0), min(4 * int(right // across) + 4, self.columns)),
            range(max(row, 0), min(4 * int(bottom // down) + 4, self.rows)),
        )

    def looks_in(self, columns: range, rows: range) -> list[Look]:
        """The tiles of some columns and rows."""
        looks = self._looks
        if len(columns) * len(rows) > len(looks):
            tiles = sorted((y, x) for x, y in looks if x in columns and y in rows)
            return [looks[x, y] for y, x in tiles]
        return [looks[x, y] for y in rows for x in columns if (x, y) in looks]

    def put(self, tile: tuple[int, int], image: ImageLike | None) -> None:
        """Give a tile an image, or none."""
        column, row = tile
        if not (0 <= whole(column) < self.columns and 0 <= whole(row) < self.rows):
            raise NoSuchTileError(
                f"A map of {self.columns} x {self.rows} tiles has no tile {tile}."
            )
        if image is None:
            self._looks.pop(tile, None)
            self.given.pop(tile, None)
        else:
            picture, grid = to_picture(image, self._owner), self._scene.geometry
            name = os.fspath(image) if isinstance(image, str | os.PathLike) else None
            self.given[tile] = picture, name
            self._longest_side = max(self._longest_side, picture.width, picture.height)
            right = column == self.columns - 1 and self.columns * self.width >= grid.width - 1
            bottom = row == self.rows - 1 and self.rows * self.height >= grid.height - 1
            picture = extended(picture, right, bottom)
            x, y = column * self.width - picture.left, row * self.height - picture.top
            self._looks[tile] = Look((picture,), at_rest(x, y, 0))
        self.version += 1
        self._scene.changed()

    def meeting(self, shape: Shape) -> list[tuple[int, int]]:
        """The tiles with an image that a placed shape overlaps."""
        shape = shape.placed(-self.position[0], -self.position[1])
        w, h = self.width, self.height
        return [
            (column, row)
            for column, row in cells_under(shape, (w, h), (self.columns, self.rows))
            if (column, row) in self._looks
            and meet(shape, rectangle((column * w + w // 2, row * h + h // 2), w - 1, h - 1))
        ]

    def hit_in_java(
        self, figure: Figure | None, shape: Shape | None, cell: tuple[int, int]
    ) -> list[tuple[int, int]]:
        """The tiles that Java finds, where each has its image's size about the tile's centre."""
        if figure is None or shape is None:
            return []
        (left, top), w, h = self.position, self.width, self.height
        x, y = self._scene.geometry.centre(*cell)
        reach = shape.placed(-x, -y).reach() + self._longest_side / 2 + 2
        hits = []
        around = Shape(((x - left, y - top),), reach)
        for column, row in cells_under(around, (w, h), (self.columns, self.rows)):
            if (column, row) in self._looks and max(
                column * w - x + left, row * h - y + top
            ) <= reach:
                centre = complex(left + column * w + w // 2, top + row * h + h // 2)
                picture = self.given[column, row][0]
                width, height = picture.width, picture.height
                corners = (centre + p for p in box_corners(0, 0, width - 1, height - 1))
                if figures_meet(figure, Box(tuple(corners), False, centre)):
                    hits.append((column, row))
        return hits


class GGTileMap:
    """Images in rows and columns that scroll together. Get it from `GameGrid.create_tile_map`."""

    __getstate__ = refuse_copy

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def set_image(self, image: ImageLike | None, horz: int, vert: int) -> None:
        """Give the tile in column `horz` and row `vert` an image. None empties it."""
        self._tiles.put((horz, vert), image)

    def get_image(self, horz: int, vert: int) -> Image.Image | None:
        """A tile's image as a new Pillow image, or None if it is empty or off the map."""
        given = self._tiles.given.get((whole(horz), whole(vert)))
        return given[0].render(1).copy() if given else None

    def get_image_path(self, horz: int, vert: int) -> str | None:
        """The file name that `set_image` got for a tile, or None if it got none."""
        given = self._tiles.given.get((whole(horz), whole(vert)))
        return given[1] if given else None

    def set_position(self, point: PointLike) -> None:
        """Scroll, by putting the map's top left corner at a pixel of the grid."""
        self._tiles.scroll_to(*to_xy(point))

    def get_position(self) -> Point:
        """The pixel of the map's top left corner."""
        return Point(*self._tiles.position)
