"""What an actor looks like: a bitmap, or something that can be drawn at any sharpness."""

from __future__ import annotations

import copy
import math
import os
import warnings
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from PIL import Image, ImageOps

from ..advice._mistakes import users_files
from ..values._awt import Color
from ..values._geometry import MAX_SIDE
from ._canvas import Canvas
from ._files import PathLike, density_of, find_file, plain_name


class Picture:
    """An unchanging image of `width` x `height` grid pixels."""

    def __init__(
        self,
        width: int,
        height: int,
        render: Callable[[float], Image.Image],
        detail: float = math.inf,
    ) -> None:
        check_size("a picture", width, height)
        self.width, self.height = width, height
        self.render = render
        """Makes the RGBA image at a scale of up to `detail`."""
        self.detail = detail
        self.from_file = False
        self.zoom: float = 1
        self._enlarged: dict[float, Picture] = {}
        self.left, self.top = -(width // 2), -(height // 2)
        """The top left corner, seen from the actor's position."""

    def __deepcopy__(self, memo: object) -> Picture:
        return self

    @cached_property
    def image(self) -> Image.Image:
        """The picture with one pixel for each grid pixel."""
        return self.render(1)

    def enlarged(self, factor: float) -> Picture:
        """The same picture, marked as wanting more pixels because it is drawn larger."""
        zoom = min(math.ceil(factor), 4, self.detail, MAX_SIDE // 2 // max(self.width, self.height))
        if zoom <= 1:
            return self
        if zoom not in self._enlarged:
            self._enlarged[zoom] = copy.copy(self)
            self._enlarged[zoom].zoom = zoom
        return self._enlarged[zoom]

    def covers(self, x: float, y: float) -> bool:
        """Whether the pixel at a point, seen from the actor's position, is not transparent."""
        x, y = math.floor(x - self.left), math.floor(y - self.top)
        inside = 0 <= x < self.width and 0 <= y < self.height
        return inside and self.image.getpixel((x, y))[3] > 0  # type: ignore[index]


ImageLike: TypeAlias = PathLike | Image.Image | Picture


def painted(width: int, height: int, paint: Callable[[Canvas], object]) -> Picture:
    """A picture that `paint` draws anew for each window size, so that it is always sharp."""

    def render(scale: float) -> Image.Image:
        image = Image.new("RGBA", _scaled(width, height, scale))
        paint(Canvas(image, scale))
        return image

    return Picture(width, height, render)


@lru_cache(maxsize=16)
def block(width: int, height: int, color: Color) -> Picture:
    """A rectangle of one colour."""
    return Picture(width, height, lambda k: Image.new("RGBA", _scaled(width, height, k), color))


@lru_cache(maxsize=16)
def extended(picture: Picture, right: bool, bottom: bool) -> Picture:
    """With its last column or row once more, to cover the pixel of a grid's closing line."""
    if not (right or bottom):
        return picture
    width, height = picture.width + right, picture.height + bottom

    def render(scale: float) -> Image.Image:
        image = picture.render(scale)
        larger = image.resize(_scaled(width, height, scale), Image.Resampling.NEAREST)
        larger.paste(image)
        return larger

    return Picture(width, height, render, picture.detail)


def to_picture(source: ImageLike, owner: type | None) -> Picture:
    """The picture for a file name or a Pillow image. Equal sources share one."""
    if isinstance(source, str | os.PathLike):
        return _named(os.fspath(source), owner, users_files(), os.getcwd())  # noqa: PTH109 (quicker)
    if isinstance(source, Picture):
        return source
    if not isinstance(source, Image.Image):
        raise TypeError(f"An image is a file name or a Pillow image, not {source!r}.")
    check_size("the Pillow image", *source.size)
    image = source if source.mode == "RGBA" else source.convert("RGBA")
    key = (image.size, image.tobytes())
    picture = _by_content.get(key)
    if picture is None:
        picture = _by_content[key] = _bitmap(Image.frombuffer("RGBA", *key), 1)
    return picture


def to_pictures(sources: Any, count: int, owner: type) -> tuple[Picture, ...]:
    """An actor's sprites, from its images, a list of them, or a file name and a number."""
    if len(sources) == 2 and isinstance(sources[1], int):
        sources, count = sources[:1], sources[1]
    if len(sources) == 1 and isinstance(sources[0], list | tuple):
        sources = sources[0]
    if count != 1:
        if count < 1 or len(sources) != 1 or isinstance(sources[0], Image.Image):
            raise ValueError('A number of sprites goes with one file name: Actor("token.png", 2).')
        sources = [numbered(sources[0], number) for number in range(count)]
    return tuple([to_picture(source, owner) for source in sources])


def numbered(path: PathLike, number: int) -> str:
    """ "token.png" and 1 make "token_1.png"."""
    stem, extension = os.path.splitext(os.fspath(path).strip())  # noqa: PTH122 (keeps the spelling)
    return f"{stem}_{number}{extension}"


def check_size(name: str, width: int, height: int) -> None:
    """Refuse an image that is empty or that no graphics card could hold."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(
            f"Cannot use {name} of {width} x {height} px. Make each side 1 to {MAX_SIDE} px."
        )


_by_content: WeakValueDictionary[tuple[tuple[int, int], bytes], Picture] = WeakValueDictionary()


@lru_cache(maxsize=1024)
def _named(path: str, owner: type | None, *whereabouts: object) -> Picture:
    """The search depends on the whereabouts too, so the cache must."""
    file = find_file(path, owner)
    picture = _loaded(file, file.stat().st_mtime_ns)
    picture.from_file = True
    return picture


@lru_cache(maxsize=1024)
def _loaded(file: Path, modified: int) -> Picture:
    density, plain = density_of(file), file.with_name(plain_name(file.name))
    if density == 1 or not plain.is_file():
        return _bitmap(_decoded(file), density)
    # With a plain version beside it, the large one is read only for an enlarged window.
    small, large = _decoded(plain), cache(lambda: _decoded(file))

    def render(scale: float) -> Image.Image:
        return _resized(small if scale <= 1 else large(), _scaled(*small.size, scale))

    return Picture(*small.size, render, density)


def _decoded(file: Path) -> Image.Image:
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(file, formats=("PNG", "GIF", "JPEG", "BMP")) as opened,
        ):
            check_size(f'the image "{file}"', *opened.size)
            ImageOps.exif_transpose(opened, in_place=True)  # Phones store photos sideways.
            deep = opened.mode.startswith("I")  # 16-bit grey would turn white.
            image: Image.Image = opened.point(lambda v: v / 257).convert("L") if deep else opened
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(f'"{file}" is too large. Make each side {MAX_SIDE} px or less.') from None
    except (OSError, SyntaxError) as error:
        raise ValueError(
            f'Cannot read the image "{file}": {error}. Save it again as PNG, GIF or JPEG.'
        ) from None


def _bitmap(image: Image.Image, density: int) -> Picture:
    width, height = _scaled(*image.size, 1 / density)
    return Picture(width, height, lambda k: _resized(image, _scaled(width, height, k)), density)


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if size == image.size else image.resize(size, Image.Resampling.HAMMING)


def _scaled(width: int, height: int, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)
