"""What an actor looks like: a bitmap, or something that can be drawn at any sharpness."""

from __future__ import annotations

import copy
import math
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from PIL import Image

from ..runtime._scheduler import current
from ..values._awt import Color
from ..values._geometry import MAX_SIDE
from ._canvas import Canvas
from ._decoding import as_rgba, check_size, decoded, unread_file
from ._files import PathLike, density_of, find_file, plain_name, whereabouts

_PHOTO_PIXELS = 1_500_000
"""A larger picture is held only in the size in which it is drawn."""
_SHEET = 'To use a sheet, cut it up: Actor(*cut_sheet("sheet.png", 32, 32)).'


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
        self.file: Path | None = None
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

    @cached_property
    def drawn(self) -> Image.Image:
        """The same, but with fewer pixels for a photo that is drawn small."""
        return self.render(self.zoom) if self.zoom < 1 else self.image

    def enlarged(self, factor: float) -> Picture:
        """The same picture, marked as wanting more pixels or, if it is a photo, fewer."""
        zoom = min(math.ceil(factor), 4, self.detail, MAX_SIDE // 2 // max(self.width, self.height))
        if zoom <= 1:
            if factor > 0.5 or self.width * self.height <= _PHOTO_PIXELS:
                return self
            zoom = 2.0 ** math.ceil(math.log2(max(factor, 1 / 64)))
        if zoom not in self._enlarged:
            self._enlarged[zoom] = copy.copy(self)
            self._enlarged[zoom].zoom = zoom
            vars(self._enlarged[zoom]).pop("drawn", None)
        return self._enlarged[zoom]

    def covers(self, x: float, y: float) -> bool:
        """Whether the pixel at a point, seen from the actor's position, is not transparent."""
        x, y = math.floor(x - self.left), math.floor(y - self.top)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        image = self.drawn
        pixel = x * image.width // self.width, y * image.height // self.height
        return image.getpixel(pixel)[3] > 0  # type: ignore[index]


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
        return _named(os.fspath(source), owner)
    if isinstance(source, Picture):
        return source
    if not isinstance(source, Image.Image):
        raise TypeError(f"An image is a file name or a Pillow image, not {source!r}.")
    check_size("the Pillow image", *source.size)
    if source.width * source.height > _PHOTO_PIXELS and (file := unread_file(source)):
        return _loaded(file)
    image = as_rgba(source)
    key = (image.size, image.tobytes())
    picture = _by_content.get(key)
    if picture is None:
        picture = _by_content[key] = bitmap(Image.frombuffer("RGBA", *key), 1)
    return picture


def to_pictures(sources: Any, count: int, owner: type) -> tuple[Picture, ...]:
    """An actor's sprites, from its images, a list of them, or a file name and a number."""
    if len(sources) == 2 and isinstance(sources[1], int):
        sources, count = sources[:1], sources[1]
    if len(sources) == 1 and isinstance(sources[0], list | tuple):
        sources = sources[0]
    if count != 1:
        if count < 1 or len(sources) != 1 or isinstance(sources[0], Image.Image):
            raise ValueError(
                f'A number of sprites goes with one file name: Actor("token.png", 2). {_SHEET}'
            )
        try:
            return tuple([to_picture(numbered(sources[0], n), owner) for n in range(count)])
        except FileNotFoundError as error:
            with suppress(FileNotFoundError):
                name = find_file(sources[0], owner).name
                error.add_note(f"There is {name}, but a number asks for numbered files. {_SHEET}")
            raise
    return tuple([to_picture(source, owner) for source in sources])


def numbered(path: PathLike, number: int) -> str:
    """ "token.png" and 1 make "token_1.png"."""
    stem, extension = os.path.splitext(os.fspath(path).strip())  # noqa: PTH122 (keeps the spelling)
    return f"{stem}_{number}{extension}"


_by_content: WeakValueDictionary[tuple[tuple[int, int], bytes], Picture] = WeakValueDictionary()
_by_file: WeakValueDictionary[tuple[object, ...], Picture] = WeakValueDictionary()
_recent: deque[Picture] = deque(maxlen=1024)
"""Keeps small pictures for later runs."""


class _Named(dict[tuple[object, ...], tuple[list[str], object, Picture]]):
    """For each name that one run has asked for: its files, their stamps, and the picture."""


def _named(path: str, owner: type | None) -> Picture:
    """Each run searches for a name once, but each call looks whether the file has changed."""
    named, key = current().local(_Named), (path, owner, *whereabouts())
    if known := named.get(key):
        try:
            if _stamps(known[0]) == known[1]:
                return known[2]
        except OSError:  # The program has deleted a file of its own making.
            return known[2]
    file = find_file(path, owner)
    plain = file.with_name(plain_name(file.name))
    files = (file, plain) if plain != file and plain.is_file() else (file,)
    stamps = _stamps(names := list(map(str, files)))
    picture = _by_file.get((files, stamps))
    if picture is None:
        picture = _by_file[files, stamps] = _loaded(*files)
        picture.file = files[-1]
        if picture.width * picture.height <= _PHOTO_PIXELS:
            _recent.append(picture)
    named[key] = names, stamps, picture
    return picture


def _stamps(files: list[str]) -> tuple[object, ...]:
    return tuple([(s.st_mtime_ns, s.st_ctime_ns, s.st_size) for s in map(os.stat, files)])


def _loaded(file: Path, plain: Path | None = None) -> Picture:
    density, data = density_of(file), file.read_bytes()
    if plain:
        # With a plain version beside it, the large one is decoded only for an enlarged window.
        small, large = decoded(plain, plain.read_bytes())[0], cache(lambda: decoded(file, data)[0])

        def sharpest(scale: float) -> Image.Image:
            return _resized(small if scale <= 1 else large(), _scaled(*small.size, scale))

        return Picture(*small.size, sharpest, density)
    image, size = decoded(file, data, 1 / 8)
    if size[0] * size[1] <= _PHOTO_PIXELS * density**2:
        return bitmap(image if image.size == size else decoded(file, data)[0], density)
    width, height = _scaled(*size, 1 / density)

    def render(scale: float) -> Image.Image:
        share = 2.0 ** min(math.ceil(math.log2(scale / density)), 0)
        return _resized(_photo(file, data, share), _scaled(width, height, scale))

    return Picture(width, height, render, density)


@lru_cache(maxsize=2)
def _photo(file: Path, data: bytes, share: float) -> Image.Image:
    """A photo stays compressed, since its pixels take ten times the room."""
    return decoded(file, data, share)[0]


def bitmap(image: Image.Image, density: int) -> Picture:
    """An RGBA image that nobody changes, with so many pixels for each of the grid's."""
    width, height = _scaled(*image.size, 1 / density)
    return Picture(width, height, lambda k: _resized(image, _scaled(width, height, k)), density)


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if size == image.size else image.resize(size, Image.Resampling.HAMMING)


def _scaled(width: int, height: int, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)
