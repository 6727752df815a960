"""The lasting picture under all actors."""

from __future__ import annotations

from functools import partial

from PIL import Image, ImageChops

from ...advice._mistakes import refuse_copy
from ...graphics._canvas import Canvas
from ...graphics._decoding import check_size
from ...graphics._drawing import Drawing, Pen, Surface
from ...graphics._pictures import Picture, extended
from ...graphics._pose import glide_at
from ...values._awt import Color, ColorLike, Point, to_color, to_xy
from ...values._geometry import Geometry
from ...values._location import Location, LocationLike, to_cell
from ..scene._motion import Motion
from ..scene._scene import Placement
from ._patches import SIDE, PatchCanvas, Patches, Pixels

_ANY = [0, *[255] * 255]
_ONE_IMAGE = 2049**2
"""A background of more pixels is kept in patches."""


class Backdrop(Surface):
    """The background's pixels, in one image or in patches, and what they are repainted from."""

    def __init__(self, geometry: Geometry, owner: type, motion: Motion) -> None:
        super().__init__(None, Color.black, owner)
        self.geometry = geometry
        self.grid_color: Color | None = None
        self.picture: Picture | None = None
        self.picture_position = (0, 0)
        self.api = GGBackground(self)
        self.saved: Image.Image | Patches | None = None
        self.stale = True
        """Whether the renderer has yet to see the pixels. It resets it."""
        self._motion, self._origin = motion, Placement(listed=True)
        self._flat: tuple[Picture, object, Image.Image] | None = None
        """The picture on the colour, which is much quicker to paste than to blend."""
        self._drawings: Image.Image | None = None
        """A mask of the pixels that have been drawn on."""
        self._patches: Patches | None = None
        motion.scroll(self._origin, 0, 0)

    def is_plain(self) -> bool:
        """Whether it is one colour all over, and so needs no pixels."""
        drawn_on = self._image or (self._patches and not self._patches.is_blank())
        return not (drawn_on or self.picture or self.grid_color)

    def image(self) -> Image.Image:
        """All pixels, for reading."""
        whole = (0, 0, self.geometry.width, self.geometry.height)
        if self._image is None:
            if patches := self.patches():
                check_size("an image of the whole background", *whole[2:])
                return patches.image(whole, 1)
            self._image = self._ground(self.color, self.picture_position, whole)
            _rule(self._image, whole, self.geometry.cell_size, self.grid_color)
        return self._image

    def patches(self) -> Patches | None:
        """The drawings of a large grid."""
        size = self.geometry.width, self.geometry.height
        if not self._patches and size[0] * size[1] > _ONE_IMAGE:
            ground = partial(self._ruled_ground, self.color, self.picture_position)
            self._patches = Patches(size, ground, partial(self._kind, self.picture_position))
        return self._patches

    def around(self, left: float, top: float, right: float, bottom: float, shrink: int) -> Pixels:
        """A box that holds this one's part of the grid, and stays while that moves a little."""
        step, width, height = SIDE * max(shrink // 2, 1), self.geometry.width, self.geometry.height
        left, top = (max(int(n // step) * step, 0) for n in (left, top))
        right, bottom = (int(n // step + 1) * step for n in (right, bottom))
        return left, top, min(right, width), min(bottom, height)

    def part_at(self, now: float, box: Pixels, shrink: int = 1) -> Image.Image:
        """A box from `around` as it is seen, made smaller by a power of two."""
        if not (patches := self.patches()):
            image = self._image_at(now)
            image = image if box[2:] == image.size and not any(box[:2]) else image.crop(box)
        elif (position := self.position_at(now)) != self.picture_position and patches.is_blank():
            gliding = partial(self._ruled_ground, self.color, position)
            return Patches(patches.size, gliding, partial(self._kind, position)).image(box, shrink)
        else:
            return patches.image(box, shrink)
        return image if shrink == 1 else image.reduce(shrink)

    def color_at(self, x: float, y: float) -> Color:
        """A pixel's colour without its alpha; black outside."""
        if self._image or not (patches := self.patches()):
            return super().color_at(x, y)
        if not (0 <= x < patches.size[0] and 0 <= y < patches.size[1]):
            return Color.black
        (column, x), (row, y) = divmod(int(x), SIDE), divmod(int(y), SIDE)
        return Color(*patches.patch((column, row)).getpixel((x, y))[:3])  # type: ignore[index]

    def scroll_to(self, x: int, y: int) -> None:
        """Put the picture's top left corner at a pixel, which erases drawings."""
        self.picture_position = (x, y)
        self._motion.scroll(self._origin, x, y)
        self.replace(None)

    def position_at(self, now: float) -> tuple[int, int]:
        """Where the picture is drawn, on its way to `picture_position`."""
        if not (self.picture and self._origin.is_under_way(now)):
            return self.picture_position
        x, y, _ = glide_at(self._origin, now)
        return round(x), round(y)

    def _image_at(self, now: float) -> Image.Image:
        """The pixels as they are seen: drawings and grid lines stand while the picture glides."""
        if (position := self.position_at(now)) == self.picture_position:
            return self.image()
        whole = (0, 0, self.geometry.width, self.geometry.height)
        image = self._ground(self.color, position, whole)
        if self._image or self.grid_color:
            drawn = self.image()
            if self.stale or not self._drawings:
                ground = self._ground(self.color, self.picture_position, whole)
                change = ImageChops.difference(drawn, ground)
                self._drawings = change.point(_ANY * 4).convert("L").point(_ANY)
            image.paste(drawn, mask=self._drawings)
        return image

    def _ruled_ground(self, color: Color, position: tuple[int, int], box: Pixels) -> Image.Image:
        image = self._ground(color, position, box)
        _rule(image, box, self.geometry.cell_size, self.grid_color)
        return image

    def _kind(self, position: tuple[int, int], box: Pixels) -> object:
        """The same for boxes that the picture misses, and that grid lines cross alike."""
        (x, y), picture, size = position, self.picture, self.geometry.cell_size
        if picture and box[0] <= x + picture.width and box[1] <= y + picture.height:
            return box
        return self.grid_color and (box[0] % size, box[1] % size)

    def _ground(self, ground: Color, position: tuple[int, int], box: Pixels) -> Image.Image:
        """A box of the colour, with the picture at a place."""
        width, height = self.geometry.width, self.geometry.height
        image = Image.new("RGBA", (box[2] - box[0], box[3] - box[1]), color := (*ground[:3], 255))
        if picture := self.picture:
            x, y = position
            closing = x + picture.width == width - 1, y + picture.height == height - 1
            picture = extended(picture, *closing)
            if not self._flat or self._flat[:2] != (picture, color):
                flat = Image.new("RGBA", picture.image.size, color)
                flat.alpha_composite(picture.image)
                self._flat = (picture, color, flat)
            image.paste(self._flat[2], (x - box[0], y - box[1]))
        return image

    def canvas(self) -> Canvas:
        """The pixels, for drawing."""
        if patches := self.patches():
            self.replace(patches)
            return PatchCanvas(patches, self.pen.xor)
        self.replace(image := self.image())
        return Canvas(image, xor=self.pen.xor)

    def draw_grid_lines(self, color: Color) -> None:
        """Draw the lines around all cells."""
        width, height, size = self.geometry.width, self.geometry.height, self.geometry.cell_size
        for x in range(0, width, size):
            self.fill(x, 0, x + 1, height, color)
        for y in range(0, height, size):
            self.fill(0, y, width, y + 1, color)

    def fill(self, left: int, top: int, right: int, bottom: int, color: Color) -> None:
        """Fill whole pixels, up to but without `right` and `bottom`."""
        if not self._image and (patches := self.patches()):
            patches.fill((left, top, right, bottom), color, self.pen.xor)
            self.replace(patches)
            return
        if color[3] < 255 or self.pen.xor:
            super().fill(left, top, right, bottom, color)
            return
        image = self._image if self.stale and self._image else self.canvas().image
        # Pillow's core is four times as quick as Image.paste, and Life fills every cell.
        try:
            image.im.paste(color, (left, top, right, bottom))
        except OverflowError:
            super().fill(left, top, right, bottom, color)

    def replace(self, pixels: Image.Image | Patches | None) -> None:
        """Take new pixels; None repaints colour, image and grid lines."""
        self._image, self._patches = (
            (None, pixels) if isinstance(pixels, Patches) else (pixels, None)
        )
        self._drawings, self.stale = None, True
        self._motion.scene.changed()

    def start_afresh(self) -> None:
        """Forget drawings, the saved copy and the pen."""
        self.pen, self.saved = Pen(), None
        self.replace(None)


def _rule(image: Image.Image, box: Pixels, size: int, color: Color | None) -> None:
    """Draw the grid lines that cross a box."""
    if color:
        canvas = Canvas(image)
        down, across = (Image.new("RGBA", s, color) for s in ((1, image.height), (image.width, 1)))
        for x in range(-box[0] % size, image.width, size):
            canvas.put(down, x, 0)
        for y in range(-box[1] % size, image.height, size):
            canvas.put(across, 0, y)


class GGBackground(Drawing):
    """Draws on a grid's background, in pixels. Get it from `GameGrid.get_bg()`."""

    __getstate__ = refuse_copy

    def __init__(self, backdrop: Backdrop) -> None:
        super().__init__(backdrop)
        self._backdrop = backdrop

    def clear(self, color: ColorLike | None = None) -> None:
        """Erase all drawings. A colour becomes the background colour for good."""
        if color is not None:
            self._backdrop.color = to_color(color)
        self._backdrop.replace(None)

    def save(self) -> None:
        """Keep one copy of the picture for `restore`."""
        self._backdrop.saved = (self._backdrop.patches() or self._backdrop.image()).copy()

    def restore(self) -> None:
        """Go back to the saved picture, if there is one."""
        if self._backdrop.saved:
            self._backdrop.replace(self._backdrop.saved.copy())

    def get_background_image(self) -> Image.Image:
        """A copy of the picture as a Pillow image, without tiles and actors."""
        return self._backdrop.image().copy()

    def draw_grid_lines(self, color: ColorLike) -> None:
        """Draw the lines around all cells, once: `clear` erases them."""
        self._backdrop.draw_grid_lines(to_color(color))

    def fill_cell(self, location: LocationLike, color: ColorLike, boundary: bool = True) -> None:
        """Fill a cell, over its grid lines unless `boundary` is False."""
        x, y = to_cell(location)
        backdrop = self._backdrop
        size = backdrop.geometry.cell_size
        low, high = (0, 1) if size == 1 else (0, size + 1) if boundary else (1, size)
        x, y = x * size, y * size
        backdrop.fill(x + low, y + low, x + high, y + high, to_color(color))

    def get_color(self, place: Location | Point) -> Color:
        """The colour at a Location's centre or at a Point; black outside. Actors do not count."""
        geometry = self._backdrop.geometry
        x, y = geometry.centre(*to_cell(place)) if isinstance(place, Location) else to_xy(place)
        return self._backdrop.color_at(x, y)
