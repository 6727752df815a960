"""Takes frames out of a sprite sheet or an animated GIF."""

from pathlib import Path

from PIL import Image, ImageSequence

from ..advice._mistakes import warn
from ..graphics._decoding import opened
from ..graphics._files import PathLike, find_file
from ..graphics._pictures import ImageLike, to_picture
from ..values._location import whole
from ..values._numbers import number

_MOST_FRAMES = 65_536
_MOST_GIF_PIXELS = 100_000_000


def cut_sheet(
    sheet: ImageLike, width: int, height: int, *, margin: int = 0, spacing: int = 0
) -> list[Image.Image]:
    """The frames of a sprite sheet, row by row, each `width` x `height` pixels.

    `margin` is the pixels around all frames, and `spacing` those between two.
    """
    for size in (width, height):
        number(whole(size, "A frame's size"), "A frame's size", 1)
    for gap in (margin, spacing):
        number(whole(gap, "A margin or spacing"), "A margin or spacing", 0)
    image = to_picture(sheet, None).image
    lefts = range(margin, image.width - width + 1, width + spacing)
    tops = range(margin, image.height - height + 1, height + spacing)
    sizes = f"This sheet of {image.width} x {image.height} px"
    if not 0 < len(lefts) * len(tops) <= _MOST_FRAMES:
        raise ValueError(
            f"{sizes} has {len(lefts) * len(tops)} frames of {width} x {height} px, not 1 to "
            f"{_MOST_FRAMES}. Give the width and the height of one frame, in pixels."
        )
    _, _, right, bottom = image.getbbox() or (0, 0, 0, 0)
    rim = max(margin, spacing)
    if right > lefts[-1] + width + rim or bottom > tops[-1] + height + rim:
        warn(f"{sizes} does not divide into frames of {width} x {height} px. The rest is left out.")
    return [image.crop((x, y, x + width, y + height)) for y in tops for x in lefts]


def cut_gif(path: PathLike) -> list[Image.Image]:
    """The frames of an animated GIF or PNG. Each has its milliseconds in `info["duration"]`."""
    file, frames = find_file(path, None), []
    with opened(file, file.read_bytes()) as image:
        count = getattr(image, "n_frames", 1)
        if count * image.width * image.height > _MOST_GIF_PIXELS:
            raise ValueError(
                f'"{file}" has {count} frames of {image.width} x {image.height} px, which is over '
                f"{_MOST_GIF_PIXELS:,} px in all. Make it smaller or shorter."
            )
        for frame in ImageSequence.Iterator(image):
            frames.append(frame.convert("RGBA"))
            ms = frame.info.get("duration", 0)
            # Browsers show a frame of next to no time for 100 ms, and GIFs are made for them.
            frames[-1].info = {"duration": ms if ms > 10 else 100}
    return frames


def has_frames(file: Path) -> bool:
    """Whether an image's file is still there, and is animated."""
    if not file.is_file():
        return False
    with opened(file, file.read_bytes()) as image:
        return bool(getattr(image, "is_animated", False))
