"""Gets a map of Tiled through pytiled-parser, which takes less than Tiled itself does."""

import io
import json
import zlib
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree import ElementTree

import pytiled_parser as tiled

from ..graphics._files import find_file

_DAMAGE = (
    *(ValueError, SyntaxError, LookupError, TypeError, AttributeError, RuntimeError, EOFError),
    *(ArithmeticError, AssertionError, OSError, zlib.error, tiled.UnknownFormat),
)
"""The parser lets through whatever it runs into."""
_OPTIONAL: dict[str, dict[str, Any]] = {
    "map": {"version": "1", "tiledversion": "", "renderorder": "right-down", "infinite": 0}
    | {"orientation": "orthogonal", "nextlayerid": 0, "nextobjectid": 0},
    "tileset": {"name": "", "margin": 0, "spacing": 0},
    "layer": {"name": "", "opacity": 1, "visible": 1, "draworder": "index", "compression": ""},
    "object": {"id": 0, "name": "", "x": 0, "y": 0, "width": 0, "height": 0}
    | {"rotation": 0, "visible": 1},
}
"""What the parser insists on, and older versions or other editors leave out."""
_LISTS = {"tilesets": "tileset", "layers": "layer", "objects": "object", "properties": "property"}


def parsed(file: Path) -> tiled.TiledMap:
    """An orthogonal map, or an error that says why this is none."""
    try:
        text = file.read_text(encoding="utf-8-sig").strip()
        complete = _completed_xml if text.startswith("<") else _completed_json
        # The parser reads only files, and prints when it meets a template.
        with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
            (copy := Path(folder, "map")).write_text(complete(text, file), encoding="utf-8")
            source = tiled.parse_map(copy, "utf-8-sig")
        if min(source.tile_size) < 1:
            raise ValueError("its tiles have no size")
        if not all(isinstance(n, int) for n in source.map_size):
            raise ValueError("its width and height are no whole numbers")
        _check_counts(source.layers)
    except FileNotFoundError as error:
        error.add_note(f'The map "{file}" needs it.')
        raise
    except _DAMAGE as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise ValueError(
            f'Cannot read the map "{file}": {cause}. '
            "Save it again in Tiled as .tmx or .tmj, with the tile layer format CSV or zlib."
        ) from None
    if source.orientation != "orthogonal":
        raise ValueError(
            f'The map "{file}" is {source.orientation}, but a grid has square cells. '
            "Make it orthogonal in Tiled's map properties."
        )
    source.map_file = file
    return source


def linked(map_file: Path, link: str | Path, what: str) -> Path:
    """A file that a map names. If it names another computer's folder, it may lie beside it."""
    folder, path = map_file.absolute().parent, Path(str(link).replace("\\", "/"))
    try:
        return find_file(folder / path, None, what)
    except FileNotFoundError as error:
        try:
            return find_file(folder / path.name, None, what)
        except FileNotFoundError:
            raise error from None


def _check_counts(layers: list[Any]) -> None:
    """With a number too few or too many, the parser would shift all tiles after it."""
    for layer in layers:
        _check_counts(getattr(layer, "layers", None) or [])
        for part in (layer.chunks or [layer]) if hasattr(layer, "chunks") else ():
            count, (width, height) = sum(map(len, part.data or ())), map(int, part.size or (0, 0))
            if count not in (0, width * height):
                raise ValueError(
                    f"its layer {layer.name!r} has {count} tiles for {width} x {height}"
                )


def _completed_xml(text: str, file: Path) -> str:
    root = ElementTree.fromstring(text)
    if root.tag != "map":
        raise ValueError(f"it is a {root.tag}, not a map")
    for node in root.iter():
        _complete(node.tag, fields := dict(node.attrib), file)
        node.attrib = {name: str(value) for name, value in fields.items()}
        if node.tag == "imagelayer" and node.find("image") is None:
            node.tag = "group"
    return ElementTree.tostring(root, "unicode")


def _completed_json(text: str, file: Path) -> str:
    if not text:
        raise ValueError("it is empty")
    unread = [("map", root := json.loads(text, parse_float=_number))]
    if root.get("type", "map") != "map":
        raise ValueError(f"it is a {root['type']}, not a map")
    while unread:
        kind, fields = unread.pop()
        _complete(kind, fields, file)
        if kind == "layer" and fields["type"] == "imagelayer" and not fields.get("image"):
            fields.update(type="group", layers=[])
        if fields.get("encoding") == "csv":
            del fields["encoding"]
        for name, part in _LISTS.items():
            if isinstance(fields.get(name), list):
                unread += [(part, it) for it in fields[name]]
    return json.dumps(root)


def _number(text: str) -> float:
    """A script that makes maps may write 3.0 for a size or a tile."""
    return int(number) if (number := float(text)).is_integer() else number


def _complete(kind: str, fields: dict[str, Any], file: Path) -> None:
    """Both formats have the same names for the same things."""
    if kind == "tileset" and "source" in fields:
        fields["source"] = str(linked(file, fields["source"], "tileset"))
    elif kind == "object" and "template" in fields:
        fields["template"] = str(linked(file, fields["template"], "template"))
    elif kind == "property" and fields.get("type") == "color" and not fields.get("value"):
        fields["type"] = "string"  # A colour that is not set.
    else:
        fields.update(_OPTIONAL.get(kind, {}) | fields)
