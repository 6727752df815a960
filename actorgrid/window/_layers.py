"""What a frame is made of. Both renderers draw its layers in order, and the mouse aims at them."""

import math
from typing import NamedTuple

from ..graphics._pose import glide_at
from ..world._stage import Stage
from ..world._state import ActorState
from ..world.background._background import Backdrop
from ..world.background._tile_map import Tiles
from ..world.scene._scene import Scene


class Transform(NamedTuple):
    """From inner pixels to outer ones: a scaling, and then a shift."""

    x: float = 0
    y: float = 0
    scale: float = 1

    def outward(self, x: float, y: float) -> tuple[float, float]:
        """Where an inner point lies."""
        return self.x + x * self.scale, self.y + y * self.scale

    def inward(self, x: float, y: float) -> tuple[int, int]:
        """The inner pixel under the middle of an outer one."""
        x, y = (x + 0.5 - self.x) / self.scale, (y + 0.5 - self.y) / self.scale
        return math.floor(x), math.floor(y)


class Layer(NamedTuple):
    """A stage's background, tiles or actors, cut off at the stage's box in the frame."""

    stage: Stage
    content: Backdrop | Tiles | Scene[ActorState]
    left: int
    top: int

    def transform(self, now: float) -> Transform:
        """From the content's pixels to the box's."""
        if isinstance(self.content, Tiles):
            return Transform(*glide_at(self.content.origin, now)[:2])
        return Transform()

    def to_content(self, x: float, y: float) -> tuple[int, int]:
        """The content's pixel at one of the frame."""
        return self.transform(self.stage.now()).inward(x - self.left, y - self.top)

    def to_frame(self, x: float, y: float) -> tuple[int, int]:
        """The frame's pixel at one of the content."""
        x, y = self.transform(self.stage.now()).outward(x, y)
        return self.left + round(x), self.top + round(y)


def layers_of(stage: Stage, left: int, top: int) -> list[Layer]:
    """A stage's layers, bottom first."""
    contents = (stage.backdrop, stage.tiles, stage.scene)
    return [Layer(stage, content, left, top) for content in contents if content]
