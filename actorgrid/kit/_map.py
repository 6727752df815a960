"""A level that is kept in a file: lines of text, or a map made with Tiled."""

from __future__ import annotations

import inspect
import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from PIL import Image

from ..graphics._files import PathLike, find_file, folded
from ..graphics._pictures import Picture, bitmap, block, to_picture
from ..values._awt import Color
from ..values._location import Location, LocationLike, to_cell
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import state_of
from ._map_source import MapObject, MapSource, Name, Patch, Properties, Thing, lay_tiles
from ._text_map import TextMap

_TILED_ENDINGS = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj")
"""With those of tilesets and templates, so that they are refused and not read as text."""
_FILE_NAME = re.compile(r"[\w ./\\:-]*\w\.(txt|tmx|tmj|json)", re.IGNORECASE)


class GridMap:
    """A level from a text file, or from Tiled's .tmx or .tmj. The file is found like an image."""

    def __init__(self, path: PathLike) -> None:
        if not isinstance(path, str | os.PathLike) or "\n" in os.fspath(path).strip():
            raise TypeError("GridMap takes a file's name. For lines, use GridMap.from_text(text).")
        file = find_file(path, None, "map")
        self.__source: MapSource
        try:
            if file.suffix.lower() in _TILED_ENDINGS:
                from ._tiled_map import TiledMap  # Its parser takes a while to import.

                self.__source = TiledMap(file)
            else:
                self.__source = TextMap(file.read_text(encoding="utf-8-sig"), f'"{file}"')
        except UnicodeDecodeError:
            raise ValueError(f'Cannot read the map "{file}". Save it as UTF-8 text.') from None

    @classmethod
    def from_text(cls, text: str) -> GridMap:
        """A map from lines in the program. The indentation that they all have does not count."""
        if not isinstance(text, str):
            raise TypeError(f'A map is one text, not {text!r}. Join lines with "\\n".join(lines).')
        if len(text) < 260 and _FILE_NAME.fullmatch(text.strip()):
            raise ValueError(f"from_text takes a map's lines. For a file: GridMap({text!r}).")
        level = object.__new__(cls)
        level.__source = TextMap(inspect.cleandoc(f"\n{text}"), "the map")
        return level

    def __repr__(self) -> str:
        return f"<GridMap of {self.__source.columns} x {self.__source.rows}>"

    @property
    def columns(self) -> int:
        """The number of cells across."""
        return self.__source.columns

    @property
    def rows(self) -> int:
        """The number of cells down."""
        return self.__source.rows

    @property
    def cell_size(self) -> int | None:
        """The width of a Tiled map's tiles in pixels. Text has None."""
        return self.__source.tile_size[0] if self.__source.tile_size else None

    def populate(self, grid: GameGrid, legend: Mapping[Any, Any] | None = None) -> list[Any]:
        """Put the map on a grid, and give the new actors.

        The legend's keys are characters, or Tiled's names, classes and layers. A value is a class
        or function that makes an actor, an image or Color for a tile, None, or a tuple of these.
        """
        source, geometry = self.__source, stage_of(grid).geometry
        if source.columns > geometry.columns or source.rows > geometry.rows:
            raise ValueError(
                f"A map of {source.columns} x {source.rows} cells does not fit on a grid of "
                f"{geometry.columns} x {geometry.rows}. Make it level.columns by level.rows."
            )
        meanings = {source.key(k): _Meaning(k, v, type(grid)) for k, v in (legend or {}).items()}
        source.check(meanings.keys())
        size = geometry.cell_size
        width, height = source.tile_size or (size, size)
        patches: list[Patch] = []
        wanted: list[tuple[_Meaning, Thing]] = []
        for thing in source.things():
            for name in thing.names:
                if meaning := meanings.get(name):
                    box = thing.cell[0] * width, thing.cell[1] * height, width, height
                    patches += [Patch(picture, *box) for picture in meaning.pictures]
                    wanted += [(meaning, thing)] if meaning.makers else []
                    break
            else:
                patches += [thing.patch] if thing.patch else []
        if source.color:
            GameGrid.set_bg_color(grid, source.color)
        lay_tiles(grid, patches, (source.columns, source.rows), (width, height))
        if not source.tile_size:  # Text has no layers, so the legend tells what lies on what.
            order = list(meanings.values())
            wanted.sort(key=lambda pair: order.index(pair[0]))
        return list(_added(grid, wanted, (size / width, size / height)))

    def get_tile(self, location: LocationLike, layer: str | None = None) -> str | int | None:
        """A cell's character; from Tiled its top tile's class, or else number. None if empty."""
        return self.__source.tile_at(to_cell(location), layer)[0]

    def get_properties(
        self, location: LocationLike | None = None, layer: str | None = None
    ) -> dict[str, Any]:
        """The custom properties of a Tiled map, or with a location those of that tile."""
        if location is None:
            return dict(self.__source.properties)
        return dict(self.__source.tile_at(to_cell(location), layer)[1])

    def get_locations(self, name: str | int) -> list[Location]:
        """The cells of all that a key of a legend would stand for."""
        key = self.__source.key(name)
        cells = (thing.cell for thing in self.__source.things() if key in thing.names)
        return [Location(*cell) for cell in dict.fromkeys(cells)]

    def get_objects(self, name: str | None = None) -> list[MapObject]:
        """A Tiled map's objects, hidden ones too: all, or those of a name, class or layer."""
        source = self.__source
        return [it for names, it in source.objects if name is None or source.key(name) in names]


class _Meaning:
    """One entry of a legend."""

    def __init__(self, key: Name, value: Any, owner: type) -> None:
        self.makers: list[Callable[..., object]] = []
        self.pictures: list[Picture] = []
        several = isinstance(value, tuple | list) and not isinstance(value, Color)
        for part in value if several else (value,):
            if isinstance(part, Color):
                self.pictures.append(block(1, 1, part))
            elif isinstance(part, str | os.PathLike | Image.Image):
                self.pictures.append(to_picture(part, owner))
            elif callable(part):
                self.makers.append(part)
            elif part is not None:
                name = type(part).__name__
                fix = f" Write {name}, not {name}()." * isinstance(part, Actor)
                raise TypeError(
                    f"In a legend, {key!r} stands for a class, a function, an image, a Color or "
                    f"None, not {part!r}.{fix}"
                )


def _added(
    grid: GameGrid, wanted: list[tuple[_Meaning, Thing]], scale: tuple[float, float]
) -> Iterator[Actor]:
    """An actor gets the properties that it names, and a tile's picture if it has none."""
    parameters = cache(lambda make: inspect.signature(make).parameters)
    picture = cache(lambda patch: bitmap(patch.image(*scale), 1))
    for meaning, thing in wanted:
        for make in meaning.makers:
            given = thing.properties
            actor: Any = make(**_arguments(given, parameters(make))) if given else make()
            if actor is None:
                continue
            state, direction = state_of(actor), thing.direction
            if thing.patch and not state.pictures:
                Actor.set_image(actor, picture(thing.patch._replace(x=0, y=0)))
                direction = 0 if state.rotatable else direction  # The picture is turned already.
            grid.add_actor(actor, Location(*thing.cell), direction)
            yield actor


def _arguments(properties: Properties, parameters: Mapping[str, object]) -> dict[str, Any]:
    """ "Max Speed" and "maxSpeed" are for max_speed, unless a property is spelt just so."""
    loosely = {_plain(name): value for name, value in properties.items()}
    return {
        name: properties.get(name, loosely[_plain(name)])
        for name in parameters
        if _plain(name) in loosely
    }


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", folded(name))
