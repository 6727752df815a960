"""Hands the GL context to a game's own Arcade code, and takes it back."""

from weakref import WeakKeyDictionary

import arcade
from pyglet.math import Mat4

from ...world.scene._view import Sheet, Transform

_LONGEST_MS = 100
"""After a stall, or a rest behind another screen, particles go on from where they were."""


class Sheets:
    """Knows which sheets have been set up for one window, and which want its next frame."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._running_since: WeakKeyDictionary[Sheet, float | None] = WeakKeyDictionary()

    def wants_frame(self, sheet: Sheet) -> bool:
        """Whether a sheet has asked to be drawn again."""
        return self._running_since.get(sheet) is not None

    def draw(self, sheet: Sheet, bottom: Transform, size: tuple[int, int], now: float) -> None:
        """`bottom` leads from the grid's lower left corner to the framebuffer's pixels."""
        ctx, (left, top, right, low) = self._ctx, bottom.inner_box(*size)
        arcade.set_window(ctx.window)  # A dialog may have opened since.
        ctx.projection_matrix = Mat4.orthogonal_projection(left, right, -low, -top, -100, 100)
        ctx.view_matrix, ctx.blend_func = Mat4(), ctx.BLEND_DEFAULT
        sheet.now = now
        if sheet not in self._running_since:
            self._running_since[sheet] = None
            sheet.hooks.setup()
        for _ in range(len(sheet.errands)):
            sheet.errands.popleft()()
        since = self._running_since[sheet]
        seconds = 0.0 if since is None else min(now - since, _LONGEST_MS) / 1000
        self._running_since[sheet] = now if sheet.hooks.draw(seconds) else None
        sheet.now = None
