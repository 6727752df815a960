"""One texture that holds all pictures in use, each as sharp as the window shows it."""

import struct
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from arcade import ArcadeContext
from PIL import Image, ImageOps
from pyglet.image.atlas import Allocator, AllocatorException

from ...graphics._pictures import Picture

_ROOMY_SIDE = 4096
"""From this size on, room to spare would cost too much memory."""
_ENTRY = struct.Struct("9f")


class AtlasFullError(Exception):
    """There is no room for another picture until the atlas is rebuilt."""


class Atlas:
    """Never frees single pictures: when it is full, it starts again with those still in use."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.scale = 1.0
        self.entries: WeakKeyDictionary[Picture, bytes] = WeakKeyDictionary()
        """The end of a sprite's record: density, place in the atlas, corner and size."""
        self.texture = ctx.texture((1024, 1024))
        self._ctx = ctx
        self._allocator = Allocator(*self.texture.size)
        self._images: WeakKeyDictionary[Picture, tuple[float, Image.Image]] = WeakKeyDictionary()

    def entry(self, picture: Picture) -> bytes:
        """A picture's entry; it is uploaded if it is new."""
        if picture not in self.entries:
            density, image = self._rendered(picture)
            try:
                x, y = self._allocator.alloc(*image.size)
            except AllocatorException:
                raise AtlasFullError from None
            self.texture.write(image.tobytes(), viewport=(x, y, *image.size))
            pivot_x, pivot_y = picture.width % 2 / 2, picture.height % 2 / 2
            self.entries[picture] = _ENTRY.pack(
                *(density, x + 1, y + 1, image.width - 2, image.height - 2),
                *(picture.left - pivot_x, picture.top - pivot_y, picture.width, picture.height),
            )
        return self.entries[picture]

    def rebuild(self, pictures: Iterable[Picture], scale: float) -> None:
        """Hold just these pictures, for a window of this scale, with as much room to spare."""
        self.scale = scale
        tallest_first = sorted(set(pictures), key=lambda picture: -picture.height)
        largest, side = self._ctx.info.MAX_TEXTURE_SIZE, 1024
        while True:
            sizes = [self._rendered(picture)[1].size for picture in tallest_first]
            if _fits(sizes * (2 if side < _ROOMY_SIDE else 1), side):
                break
            if side < largest:
                side *= 2
            else:
                self.scale *= 0.7  # Blurred is better than missing.
        if side != self.texture.width:
            self.texture.delete()  # type: ignore[no-untyped-call]
            self.texture = self._ctx.texture((side, side))
        self.entries.clear()
        self._allocator = Allocator(side, side)
        for picture in tallest_first:
            self.entry(picture)

    def _rendered(self, picture: Picture) -> tuple[float, Image.Image]:
        """The picture with a transparent rim, premultiplied."""
        density = min(self.scale * picture.zoom, picture.detail)
        if self._images.get(picture, (0,))[0] != density:
            image = picture.image if density == 1 else picture.render(density)
            self._images[picture] = (density, ImageOps.expand(image, 1, 0).convert("RGBa"))
        return self._images[picture]


def _fits(sizes: list[tuple[int, int]], side: int) -> bool:
    allocator = Allocator(side, side)
    try:
        for size in sizes:
            allocator.alloc(*size)
    except AllocatorException:
        return False
    return True
