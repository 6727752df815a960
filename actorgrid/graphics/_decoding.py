"""Turns image files, and Pillow images of any mode, into plain RGBA."""

import io
import os
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageMath, ImageOps, UnidentifiedImageError

from ..values._geometry import MAX_SIDE

_TO_EIGHT_BITS = {"L;2": 85, "L;4": 17, "RGB;16B": 1 / 256}
"""Pillow brings a PNG's pixels to eight bits, but not the colour that is transparent."""


def check_size(name: str, width: int, height: int) -> None:
    """Refuse an image that is empty or that no graphics card could hold."""
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(
            f"Cannot use {name} of {width} x {height} px. Make each side 1 to {MAX_SIDE} px."
        )


def decoded(file: Path, data: bytes, share: float = 1) -> tuple[Image.Image, tuple[int, int]]:
    """A file's image, and its full size. A JPEG saves time if a share of that size is enough."""
    with opened(file, data) as source:
        width, height = source.size
        source.draft(None, (int(width * share) + 1, int(height * share) + 1))
        size, image = source.size, as_rgba(source)
        return image, (width, height) if image.size == size else (height, width)


@contextmanager
def opened(file: Path, data: bytes) -> Iterator[Image.Image]:
    """A file's image, yet to be decoded. Whatever is wrong with it gives a ValueError."""
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG", "BMP")) as image,
        ):
            check_size(f'the image "{file}"', *image.size)
            yield image
    except Image.DecompressionBombError:
        raise ValueError(f'"{file}" is too large. Make each side {MAX_SIDE} px or less.') from None
    except (OSError, SyntaxError, IndexError, struct.error) as error:
        cause = "it is no image" if isinstance(error, UnidentifiedImageError) else error
        raise ValueError(
            f'Cannot read the image "{file}": {cause}. Save it again as PNG, GIF or JPEG.'
        ) from None


def unread_file(image: Image.Image) -> Path | None:
    """The file of a photo that has been opened and no more, and so is just as its file."""
    is_unread = getattr(image, "tile", None) and not getattr(image, "decoderconfig", None)
    name = getattr(image, "filename", None)
    if is_unread and name and image.format in ("JPEG", "MPO", "PNG") and not image.tell():
        file = Path(os.fsdecode(name))
        return file if file.is_file() and "@" not in file.name else None
    return None


def as_rgba(image: Image.Image) -> Image.Image:
    """An image as a viewer would show its file. It may be the same object."""
    key: Any = image.info.get("transparency")
    tiles = getattr(image, "tile", None)
    factor = _TO_EIGHT_BITS.get(tiles[0].args) if tiles and image.format == "PNG" else None
    if image.format:
        image.load()  # While the file is open.
        if image.getexif().get(0x0112, 1) != 1:  # Phones store photos sideways.
            image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        return _deep_grey(image.convert("I"), key)
    if factor and key is not None:
        image = image.copy()
        parts = [int(part * factor) for part in (key if isinstance(key, tuple) else [key])]
        image.info["transparency"] = tuple(parts) if len(parts) > 1 else parts[0]
    if image.mode in ("La", "LAB"):  # Pillow has no direct way from these.
        image = image.convert("LA" if image.mode == "La" else "RGB")
    return image if image.mode == "RGBA" else image.convert("RGBA")


def _deep_grey(image: Image.Image, key: int | None) -> Image.Image:
    """Sixteen bits, which Pillow would clip to white."""
    grey = image.point(lambda value: value / 257).convert("L")
    alpha = ImageChops.constant(grey, 255)
    if key is not None:
        alpha = ImageMath.lambda_eval(lambda a: (a["grey"] != key) * 255, grey=image).convert("L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))
