"""A picture to draw on that belongs to no grid."""

import copy
import math
from typing import Self

from PIL import Image

from ..values._awt import TRANSPARENT, Color, ColorLike, PointLike, to_color, to_xy
from ..values._location import whole
from ..values._numbers import number
from ._decoding import check_size
from ._drawing import Drawing, Surface
from ._files import PathLike
from ._pictures import ImageLike, to_picture


class GGBitmap(Drawing):
    """A picture to draw on, transparent at first. `Actor(bitmap.get_buffered_image())` shows it."""

    def __init__(self, width: int, height: int, bg_color: ColorLike = TRANSPARENT) -> None:
        check_size("a bitmap", whole(width, "A width"), whole(height, "A height"))
        color = to_color(bg_color)
        self.__surface = Surface(Image.new("RGBA", (width, height), color), color, type(self))
        super().__init__(self.__surface)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.__surface = copy.deepcopy(self.__surface)
        Drawing.__init__(twin, twin.__surface)
        return twin

    def get_buffered_image(self) -> Image.Image:
        """The Pillow image that is drawn on. An actor keeps it as it was when it got it."""
        return self.__surface.image()

    def clear(self, color: ColorLike | None = None) -> None:
        """Erase everything, to the background colour or to another."""
        image = self.__surface.image()
        image.paste(self.__surface.color if color is None else to_color(color), (0, 0, *image.size))

    def get_color(self, point: PointLike) -> Color:
        """The colour of a pixel, without its alpha; black outside."""
        return self.__surface.color_at(*to_xy(point))

    @staticmethod
    def get_image(path: PathLike) -> Image.Image:
        """A file as a new Pillow image. It is found like a sprite."""
        return to_picture(path, None).render(1).copy()

    @staticmethod
    def get_scaled_image(image: ImageLike, factor: float, angle: float = 0) -> Image.Image:
        """A file or image scaled, and turned clockwise within a square that holds any turn."""
        picture = to_picture(image, None)
        factor, angle = number(factor, "A scale factor"), number(angle, "An angle")
        size = int(picture.width * factor), int(picture.height * factor)
        diagonal = math.ceil(math.hypot(picture.width, picture.height))
        side = int(max(factor, 1) * diagonal)
        for sides in (size, (side, side)) if angle else (size,):
            check_size("a scaled image", *sides)
        scaled = picture.render(min(factor, picture.detail)).resize(size)
        if not angle:
            return scaled
        square = Image.new("RGBA", (side, side))
        square.paste(scaled, ((side - size[0]) // 2, (side - size[1]) // 2))
        return square.rotate(-angle, Image.Resampling.BICUBIC)
