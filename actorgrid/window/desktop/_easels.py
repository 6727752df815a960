"""Hands the GL context to a game's own Arcade code, and takes it back."""

from weakref import WeakKeyDictionary

import arcade
from pyglet.math import Mat4

from ...world.scene._view import Easel, Transform

_LONGEST_MS = 100
"""After a stall, or a rest behind another screen, particles go on from where they were."""


class Easels:
    """Knows which easels have been set up for one window, and which want its next frame."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._running_since: WeakKeyDictionary[Easel, float | None] = WeakKeyDictionary()

    def wants_frame(self, easel: Easel) -> bool:
        """Whether an easel has asked to be drawn again."""
        return self._running_since.get(easel) is not None

    def draw(self, easel: Easel, bottom: Transform, size: tuple[int, int], now: float) -> None:
        """`bottom` leads from the grid's lower left corner to the framebuffer's pixels."""
        ctx, (left, top, right, low) = self._ctx, bottom.inner_box(*size)
        arcade.set_window(ctx.window)  # A dialog may have opened since.
        ctx.projection_matrix = Mat4.orthogonal_projection(left, right, -low, -top, -100, 100)
        ctx.view_matrix, ctx.blend_func = Mat4(), ctx.BLEND_DEFAULT
        easel.now = now
        if easel not in self._running_since:
            self._running_since[easel] = None
            easel.hooks.setup()
        for _ in range(len(easel.errands)):
            easel.errands.popleft()()
        since = self._running_since[easel]
        seconds = 0.0 if since is None else min(now - since, _LONGEST_MS) / 1000
        self._running_since[easel] = now if easel.hooks.draw(seconds) else None
        easel.now = None
