"""What the numbers in a Tiled map stand for: a tile's class, properties and picture."""

from functools import cache
from pathlib import Path

import pytiled_parser as tiled
from PIL import Image, ImageChops

from ..graphics._decoding import decoded
from ..graphics._files import folded
from ..graphics._pictures import Picture, bitmap, to_picture
from ._tiled_file import linked

NUMBER = 0x0FFFFFFF
"""The bits above tell how a tile is flipped."""
_FLIPS = {
    0x20000000: Image.Transpose.TRANSPOSE,
    0x80000000: Image.Transpose.FLIP_LEFT_RIGHT,
    0x40000000: Image.Transpose.FLIP_TOP_BOTTOM,
}
Tint = tuple[int, ...]
NO_TINT = (255, 255, 255, 255)


class Tilesets:
    """A map's tiles. Their images are read when they are first drawn."""

    def __init__(self, source: tiled.TiledMap) -> None:
        self._file, self._sets = source.map_file, source.tilesets
        self.tile, self.image = cache(self._tile), cache(self._image)
        self.picture = cache(self._picture)

    def _tile(self, gid: int) -> "Tile":
        first = max((n for n in self._sets if n <= gid & NUMBER), default=None)
        if first is not None:
            tileset, index = self._sets[first], (gid & NUMBER) - first
            if index in (tileset.tiles or ()) or (tileset.image and index < tileset.tile_count):
                return Tile(tileset, index, gid & NUMBER)
        raise ValueError(
            f'The map "{self._file}" uses tile {gid & NUMBER}, which none of its tilesets has. '
            "Open it in Tiled, and replace the tiles that are marked with a cross."
        )

    def _image(self, path: Path, transparent: Tint | None) -> Image.Image:
        file = linked(self._file, path, "image")
        # Tiled counts a file's own pixels, even if its name ends in @2x.
        is_named = folded(str(path)).endswith(folded(file.name))
        image = decoded(file, file.read_bytes())[0] if is_named else to_picture(file, None).image
        if transparent:
            unlike = ImageChops.difference(image, Image.new("RGBA", image.size, transparent))
            red, green, blue, _ = unlike.point(lambda value: 255 * bool(value)).split()
            shown = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            image = image.copy()
            image.putalpha(ImageChops.darker(shown, image.getchannel("A")))
        return image

    def _picture(self, gid: int, tint: Tint) -> Picture:
        tile = self._tile(gid)
        image = self.image(tile.file, tile.tileset.transparent_color).crop(tile.box)
        for bit, flip in _FLIPS.items():
            image = image.transpose(flip) if gid & bit else image
        return tinted(image, tint)


class Tile:
    """One tile of a sheet, or of a collection of images."""

    def __init__(self, tileset: tiled.Tileset, index: int, number: int) -> None:
        own = (tileset.tiles or {}).get(index) or tiled.Tile(id=index)
        self.tileset, self.number, self.kind = tileset, number, own.class_ or ""
        self.properties = own.properties or {}
        self.file = own.image or tileset.image or Path()
        self.offset = tileset.tile_offset or (0, 0)
        if own.image:
            x, y, width, height = own.x, own.y, own.width, own.height
        else:
            width, height = tileset.tile_width, tileset.tile_height
            row, column = divmod(index, tileset.columns or 1)
            x = tileset.margin + column * (width + tileset.spacing)
            y = tileset.margin + row * (height + tileset.spacing)
        self.box = (x, y, x + width, y + height)


def tinted(image: Image.Image, tint: Tint) -> Picture:
    """An image in a layer's colour and opacity."""
    return bitmap(ImageChops.multiply(image, Image.new("RGBA", image.size, tint)), 1)
