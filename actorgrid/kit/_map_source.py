"""What a text map and a Tiled map have in common, and how their pictures become a tile map."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from PIL import Image

from ..graphics._pictures import Picture, bitmap
from ..values._awt import Point
from ..values._location import Location
from ..world._grid import GameGrid
from ..world._stage import stage_of

Name: TypeAlias = str | int
Cell: TypeAlias = tuple[int, int]
Size: TypeAlias = tuple[int, int]
Properties: TypeAlias = Mapping[str, Any]
_NONE: Properties = MappingProxyType({})


class MapObject(NamedTuple):
    """An object of a Tiled map. Its box and its points are in the map's pixels."""

    name: str
    kind: str
    """What Tiled calls its class."""
    layer: str
    location: Location
    """The cell of its middle."""
    x: float
    y: float
    width: float
    height: float
    points: list[Point]
    """The corners of a polygon or a polyline."""
    visible: bool
    properties: dict[str, Any]


class Patch(NamedTuple):
    """A picture, stretched over a box of the map's pixels."""

    picture: Picture
    x: float
    y: float
    width: float
    height: float

    def image(self, scale_x: float, scale_y: float) -> Image.Image:
        """For a grid with so many pixels for each of the map's."""
        size = max(round(self.width * scale_x), 1), max(round(self.height * scale_y), 1)
        image = self.picture.render(min(self.picture.detail, 4))
        is_pixel_art = not (size[0] % image.width or size[1] % image.height)
        return image.resize(size, Image.Resampling["NEAREST" if is_pixel_art else "HAMMING"])


class Thing(NamedTuple):
    """A character, a tile or an object, in its cell."""

    names: Sequence[Name]
    """What a legend may call it. The first that it has counts."""
    cell: Cell
    patch: Patch | None = None
    properties: Properties = _NONE
    direction: float = 0


class MapSource(ABC):
    """A file that has been read."""

    columns: int
    rows: int
    tile_size: Size | None = None
    color: tuple[int, int, int] | None = None
    properties: Properties = _NONE
    objects: Sequence[tuple[Sequence[Name], MapObject]] = ()

    @abstractmethod
    def key(self, name: Name) -> Name:
        """A key of a legend, as the names of things are spelt."""

    @abstractmethod
    def things(self) -> Iterator[Thing]:
        """All that is on the map, bottom first."""

    @abstractmethod
    def tile_at(self, cell: Cell, layer: str | None) -> tuple[Name | None, Properties]:
        """What a cell's top tile is called, and its properties."""

    @abstractmethod
    def check(self, keys: Set[Name]) -> None:
        """Speak up if a legend with these keys does not go with the map."""


def lay_tiles(grid: GameGrid, patches: Iterable[Patch], cells: Size, tile: Size) -> None:
    """Cut patches along the cells, and give the grid a tile map in which each cell has its pile."""
    (columns, rows), (width, height), size = cells, tile, stage_of(grid).geometry.cell_size
    piles: defaultdict[Cell, list[tuple[Picture, float, float, float, float]]] = defaultdict(list)
    for picture, x, y, w, h in patches:
        for row in range(max(int(y // height), 0), min(math.ceil((y + h) / height), rows)):
            for column in range(max(int(x // width), 0), min(math.ceil((x + w) / width), columns)):
                piles[column, row].append((picture, x - column * width, y - row * height, w, h))

    @cache
    def stretched(patch: Patch, side: int) -> Image.Image:
        return patch.image(side / width, side / height)

    @cache
    def merged(*pile: tuple[Picture, float, float, float, float]) -> Picture:
        # Pixels that the cell has no room for are kept for an enlarged window.
        spare = max(p.width * min(p.detail, 4) * width / (w * size) for p, _, _, w, _ in pile)
        side = size * min(max(int(spare), 1), 4)
        image = Image.new("RGBA", (side, side))
        for picture, x, y, w, h in pile:
            left, top = round(-x * side / width), round(-y * side / height)
            whole = stretched(Patch(picture, 0, 0, w, h), side)
            image.alpha_composite(whole.crop((left, top, left + side, top + side)))
        return bitmap(image, side // size)

    if piles:
        tiles = GameGrid.create_tile_map(grid, columns, rows, size, size)
        for cell, pile in piles.items():
            tiles.set_image(merged(*pile), *cell)
