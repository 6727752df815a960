"""A map made with the editor Tiled."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence, Set
from pathlib import Path
from typing import Any, NamedTuple

import pytiled_parser as tiled
from PIL import Image

from ..advice._doubts import doubt_legend
from ..advice._mistakes import warn
from ..graphics._files import folded
from ..graphics._pictures import bitmap
from ..values._awt import Point
from ..values._location import Location
from ._map_source import Cell, MapObject, MapSource, Name, Patch, Properties, Thing
from ._tiled_file import parsed
from ._tilesets import NO_TINT, Tilesets, Tint, tinted


class _Layer(NamedTuple):
    """A layer with what it inherits from its groups."""

    data: Any
    names: tuple[str, ...] = ()
    """Its own first, then those of its groups."""
    visible: bool = True
    offset: complex = 0
    tint: Tint = NO_TINT


class TiledMap(MapSource):
    """The layers, bottom first. An infinite map reaches as far as its tiles do."""

    tile_size: tuple[int, int]

    def __init__(self, file: Path) -> None:
        source = parsed(file)
        self._source, self._tilesets = source, Tilesets(source)
        self._layers = list(_flattened(source.layers, _Layer(None)))
        self.tile_size = int(source.tile_size.width), int(source.tile_size.height)
        self.columns, self.rows = map(int, source.map_size)
        self.properties = source.properties or {}
        self.color = source.background_color[:3] if source.background_color else None
        self._tiles = [dict(_tiles_of(layer.data)) for layer in self._layers]
        self._origin = 0j
        if source.infinite and any(self._tiles):
            xs, ys = zip(*(cell for tiles in self._tiles for cell in tiles), strict=True)
            left, top = min(*xs, 0), min(*ys, 0)
            self.columns, self.rows = max(xs) - left + 1, max(ys) - top + 1
            self._origin = complex(left * self.tile_size[0], top * self.tile_size[1])
            self._tiles = [
                {(x - left, y - top): gid for (x, y), gid in tiles.items()} for tiles in self._tiles
            ]
        self.objects = [
            self._described(layer, it) for layer in self._layers for it in _objects_of(layer)
        ]

    def key(self, name: Name) -> Name:
        """A name whatever its case, or a tile's number."""
        if not isinstance(name, str | int):
            raise TypeError(f"A legend's key is a name or a tile's number, not {name!r}.")
        return _key(name) if isinstance(name, str) else name

    def things(self) -> Iterator[Thing]:
        """What is hidden has no picture, and answers only to the name of what was hidden."""
        for layer, tiles in zip(self._layers, self._tiles, strict=True):
            yield from self._tile_things(layer, tiles)
            yield from (self._object_thing(layer, it) for it in _objects_of(layer))
            if isinstance(data := layer.data, tiled.ImageLayer) and layer.visible:
                picture = tinted(
                    self._tilesets.image(data.image, data.transparent_color), layer.tint
                )
                at = layer.offset - self._origin
                yield Thing((), (0, 0), Patch(picture, at.real, at.imag, *picture.image.size))

    def tile_at(self, cell: Cell, layer: str | None) -> tuple[Name | None, Properties]:
        """Of the visible layers, or of those with a name."""
        piles = [
            tiles
            for it, tiles in zip(self._layers, self._tiles, strict=True)
            if (it.visible if layer is None else _key(layer) in it.names)
        ]
        if layer is not None and not piles:
            names = ", ".join(it.data.name for it in self._layers)
            raise ValueError(f"The map has no layer {layer!r}. It has: {names}.")
        for tiles in reversed(piles):
            if cell in tiles:
                tile = self._tilesets.tile(tiles[cell])
                return tile.kind or tile.number, tile.properties
        return None, {}

    def check(self, keys: Set[Name]) -> None:
        """A legend may leave things out and serve several levels, but something should match."""
        kinds = {tuple(thing.names) for thing in self.things()} if keys else set()
        names = {name for kind in kinds for name in kind}
        if keys & names:
            doubt_legend(keys - names, {n for kind in kinds if keys.isdisjoint(kind) for n in kind})
        elif keys:
            listed = ", ".join(sorted(name for name in names if isinstance(name, str)))
            warn(f"Nothing in this map has a name that is in the legend. It has: {listed}.")

    def _tile_things(self, layer: _Layer, tiles: dict[Cell, int]) -> Iterator[Thing]:
        width, height = self.tile_size
        for cell, gid in tiles.items():
            tile = self._tilesets.tile(gid)
            if not layer.visible:
                yield Thing(layer.names, cell, None, tile.properties)
                continue
            picture = self._tilesets.picture(gid, layer.tint)
            size = picture.width, picture.height
            if tile.tileset.tile_render_size == "grid":
                size = self.tile_size
            # A tile stands on its cell's bottom left corner.
            x = cell[0] * width + layer.offset.real + tile.offset[0]
            y = (cell[1] + 1) * height - size[1] + layer.offset.imag + tile.offset[1]
            names: Sequence[Name] = (tile.number, *_keys(tile.kind), *layer.names)
            yield Thing(names, cell, Patch(picture, x, y, *size), tile.properties)

    def _object_thing(self, layer: _Layer, it: Any) -> Thing:
        names, described = self._described(layer, it)
        patch = None
        if not layer.visible:
            names = layer.names
        elif not it.visible:
            names = _keys(it.name)
        elif gid := self._gid(it):
            picture, middle = self._tilesets.picture(gid, layer.tint), self._middle(layer, it)
            size = described.width, described.height
            if it.rotation % 360 and min(size) >= 1:
                image = Patch(picture, 0, 0, *size).image(1, 1)
                image = image.rotate(-it.rotation, Image.Resampling.BICUBIC, expand=True)
                picture, size = bitmap(image, 1), image.size
            patch = Patch(picture, middle.real - size[0] / 2, middle.imag - size[1] / 2, *size)
        cell = described.location.x, described.location.y
        return Thing(names, cell, patch, described.properties, it.rotation)

    def _described(self, layer: _Layer, it: Any) -> tuple[Sequence[Name], MapObject]:
        tile = self._tilesets.tile(gid) if (gid := self._gid(it)) else None
        kind = it.class_ or (tile.kind if tile else "")
        middle, (width, height) = self._middle(layer, it), self._size(it)
        points = [self._placed(layer, it, complex(*point)) for point in getattr(it, "points", ())]
        cell = Location(
            int(middle.real // self.tile_size[0]), int(middle.imag // self.tile_size[1])
        )
        number = [tile.number] if tile else []
        names: Sequence[Name] = (*_keys(it.name), *number, *_keys(kind), *layer.names)
        return names, MapObject(
            *(it.name, kind, layer.data.name, cell),
            *(middle.real - width / 2, middle.imag - height / 2, width, height),
            [Point(round(p.real, 6), round(p.imag, 6)) for p in points],
            bool(layer.visible and it.visible),
            {**(tile.properties if tile else {}), **(it.properties or {})},
        )

    def _gid(self, it: Any) -> int:
        """An object's tile, or 0. The parser leaves a template's number as it is inside a group."""
        if (own := getattr(it, "new_tileset", None)) is None:
            return int(getattr(it, "gid", 0))
        sets = self._source.tilesets.items()
        return next((it.gid + n - 1 for n, tiles in sets if tiles.name == own.get("name")), 0)

    def _size(self, it: Any) -> tuple[float, float]:
        if (gid := self._gid(it)) and not all(it.size):
            left, top, right, bottom = self._tilesets.tile(gid).box
            return right - left, bottom - top
        return it.size.width, it.size.height

    def _middle(self, layer: _Layer, it: Any) -> complex:
        """A shape hangs from its top left corner, and a tile stands as its tileset says."""
        (width, height), anchor, shift = self._size(it), "topleft", 0j
        if gid := self._gid(it):
            tile = self._tilesets.tile(gid)
            anchor, shift = tile.tileset.alignment or "unspecified", complex(*tile.offset)
            anchor = anchor.replace("unspecified", "bottomleft")
        across = ("left" in anchor) - ("right" in anchor)
        down = ("top" in anchor) - ("bottom" in anchor)
        return self._placed(layer, it, complex(across * width, down * height) / 2 + shift)

    def _placed(self, layer: _Layer, it: Any, point: complex) -> complex:
        turned = point * cmath.rect(1, math.radians(it.rotation))
        return complex(*it.coordinates) + turned + layer.offset - self._origin


def _flattened(layers: Sequence[tiled.Layer], group: _Layer) -> Iterator[_Layer]:
    for data in layers:
        *color, alpha = data.tint_color or NO_TINT
        tint = zip(group.tint, (*color, alpha * data.opacity), strict=True)
        layer = _Layer(
            data,
            (*_keys(data.name, data.class_), *group.names),
            group.visible and data.visible,
            group.offset + complex(*data.offset),
            tuple(round(a * b / 255) for a, b in tint),
        )
        if isinstance(data, tiled.LayerGroup):
            yield from _flattened(data.layers or (), layer)
        else:
            yield layer


def _tiles_of(layer: tiled.Layer) -> Iterator[tuple[Cell, int]]:
    if isinstance(layer, tiled.TileLayer):
        chunks = [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()]
        for (left, top), rows in chunks or [(tiled.OrderedPair(0, 0), layer.data or [])]:
            for y, row in enumerate(rows, int(top)):
                yield from (((x, y), gid) for x, gid in enumerate(row, int(left)) if gid)


def _objects_of(layer: _Layer) -> list[Any]:
    return getattr(layer.data, "tiled_objects", [])


def _key(name: str) -> str:
    return folded(name.strip())


def _keys(*names: str | None) -> tuple[str, ...]:
    return tuple([_key(name) for name in names if name])
