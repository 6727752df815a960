"""What a frame is made of. Both renderers draw its layers in order, and the mouse aims at them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..graphics._pose import Look, glide_at
from ..world._stage import Stage
from ..world._state import ActorState
from ..world.background._background import Backdrop
from ..world.background._patches import Pixels
from ..world.background._tile_map import Tiles
from ..world.scene._scene import Scene
from ..world.scene._view import UNMOVED, Box, Easel, Transform

_RIM = 8
"""Rounding to the pixels of a small window may bring a little more into view."""


class Layer(NamedTuple):
    """A stage's background, tiles, actors or easel, cut off at the stage's box in the frame."""

    stage: Stage
    content: Backdrop | Tiles | Scene[ActorState] | Easel
    left: int
    top: int
    pinned: bool = False
    """Whether it has the actors that a camera leaves in place."""

    @property
    def scrolls(self) -> bool:
        """Whether only a part of it may be seen."""
        return not self.pinned and self.stage.view.is_partial

    def transform(self, now: float) -> Transform:
        """From the content's pixels to the box's."""
        view = UNMOVED if self.pinned else self.stage.view.transform(now)
        if isinstance(self.content, Tiles):
            return Transform(*view.outward(*glide_at(self.content.origin, now)[:2]), view.scale)
        return view

    def covered(self, now: float) -> Box:
        """The part of the box that is drawn in. A grid may be smaller than its camera."""
        view = self.stage.view
        width, height = view.size
        if not self.scrolls:
            return 0, 0, width, height
        transform = view.transform(now)
        right, bottom = transform.outward(*view.extent())
        return max(transform.x, 0), max(transform.y, 0), min(right, width), min(bottom, height)

    def choice(self, now: float) -> tuple[object, Callable[[], Sequence[Look]]]:
        """What lists the tiles or actors to draw, and a key that stays while that list does."""
        content = self.content
        assert isinstance(content, Tiles | Scene)
        if not self.scrolls:
            if self.pinned and isinstance(content, Scene):
                return content.version, lambda: content.looks_of(content.pinned(), True)
            return content.version, content.looks
        box = self._seen(now)
        if isinstance(content, Tiles):
            span = content.span(*box)
            return (content.version, span), lambda: content.looks_in(*span)
        sight = content.with_sight()
        squares = sight.squares(*box)
        key = content.version, sight.version, squares
        return key, lambda: content.looks_of(sight.within(squares), False)

    def backdrop_part(self, now: float, scale: float) -> tuple[Pixels, int]:
        """The box of the background that is needed at a window's scale, and how much smaller."""
        transform, shrink = self.transform(now), 1
        # Only four pixels are sampled, so in a much smaller picture thin lines would vanish.
        while transform.scale * scale * shrink < 0.65 and shrink < 256:
            shrink *= 2
        return self.stage.backdrop.around(*self._seen(now), shrink), shrink

    def to_box(self, x: float, y: float) -> tuple[float, float]:
        """The box's pixel at one of the frame."""
        return x - self.left, y - self.top

    def to_frame(self, x: float, y: float) -> tuple[float, float]:
        """Where in the frame a pointer is that is on a pixel of the content."""
        x, y = self.transform(self.stage.now()).snapped().aim(round(x), round(y))
        return self.left + x, self.top + y

    def hides(self, x: float, y: float) -> bool:
        """Whether a camera leaves out a pixel of the content."""
        (x, y), (width, height) = self.to_box(*self.to_frame(x, y)), self.stage.view.size
        return self.stage.view.is_partial and not (0 <= x + 0.5 < width and 0 <= y + 0.5 < height)

    def _seen(self, now: float) -> Box:
        (x, y, scale), (width, height) = self.transform(now), self.stage.view.size
        return Transform(x + _RIM, y + _RIM, scale).inner_box(width + 2 * _RIM, height + 2 * _RIM)


def layers_of(stage: Stage, left: int, top: int) -> list[Layer]:
    """A stage's layers, bottom first."""
    below, above = ([s for s in stage.easels if s.above == side] for side in (False, True))
    contents = (stage.backdrop, stage.tiles, *below, stage.scene, *above)
    layers = [Layer(stage, content, left, top) for content in contents if content]
    return (
        [*layers, Layer(stage, stage.scene, left, top, True)] if stage.view.camera_size else layers
    )
