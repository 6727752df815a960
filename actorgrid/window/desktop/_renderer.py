"""Draws a frame's layers into a window."""

import math
from pathlib import Path

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Program
from pyglet import gl

from ...widgets._base import Theme
from ...world.background._background import Backdrop
from ...world.scene._view import Easel, Transform
from .._frame import Frame
from .._layers import Layer
from ._easels import Easels
from ._sprites import Shelf

Area = tuple[int, int, int, int]
"""Left, bottom, width and height in device pixels."""

_EPOCH_MS = 600_000
_SHARPEST_ZOOM = 4
"""Texts for a nearer camera would take too much memory."""


def fitted(frame: Frame, width: int, height: int) -> Transform:
    """From a frame to a framebuffer: as large as fits, in the middle."""
    scale = min(width / frame.width, height / frame.height)
    left, top = (width - frame.width * scale) / 2, (height - frame.height * scale) / 2
    return Transform(round(left), round(top), scale)


class Renderer:
    """One window's shaders, and what the graphics card holds of each layer."""

    def __init__(self, ctx: ArcadeContext, frame: Frame) -> None:
        self._ctx, self._frame = ctx, frame
        self._shelves: dict[bool, Shelf] = {}
        """One for what a camera zooms, and one for the rest."""
        self._easels = Easels(ctx)
        self._backdrop: Framebuffer | None = None
        self._backdrop_shown: object = None
        self._epoch = self._drawn_at = -math.inf
        self._size, self._place = (1, 1), Transform()
        self._programs = {False: self._compile(False)}

    def is_behind(self) -> bool:
        """Whether another frame would look different from the last."""
        for stage, content, *_ in self._frame.layers:
            if stage.scene.redraw or self._drawn_at < stage.motion.moving_until:
                return True
            if isinstance(content, Easel) and self._easels.wants_frame(content):
                return True
        return any(shelf.is_blurred() for shelf in self._shelves.values())

    def draw(self, size: tuple[int, int], now: float) -> None:
        """Draw everything as it is at a time."""
        self._size, self._place, self._drawn_at = size, fitted(self._frame, *size), now
        self._update(now)
        self._take_context()
        # Only a whole clear is quick in software, so it serves the largest area: the game's.
        gl.glDisable(gl.GL_SCISSOR_TEST)
        _fill((0, 0, *size), self._frame.stage.backdrop.color)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for margin in _around(self._area(self._frame.game, now), *size):
            _fill(margin, Theme.PANEL)
        for layer in self._frame.layers:
            gl.glScissor(*self._area(layer, now))
            if isinstance(layer.content, Easel):
                inner = self._to_device(layer, now).snapped()
                bottom = Transform(*inner.outward(0, layer.stage.geometry.height - 1), inner.scale)
                self._easels.draw(layer.content, bottom, size, now)
                self._take_context()
            elif not isinstance(layer.content, Backdrop):
                self._draw_sprites(layer, now)
            elif not layer.content.is_plain():  # Or else the clears have given it its colour.
                self._draw_backdrop(layer, now)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _compile(self, crisp: bool) -> Program:
        program = self._ctx.program(
            vertex_shader=Path(__file__).with_name("sprite.vert.glsl").read_text(),
            fragment_shader=Path(__file__).with_name("sprite.frag.glsl").read_text(),
            defines={"PIXEL_ART": str(int(crisp))},
        )
        program["atlas"], program["records"] = 0, 1
        return program

    def _take_context(self) -> None:
        ctx = self._ctx
        if ctx.active_framebuffer is not ctx.screen:
            ctx.screen.use()
        gl.glViewport(0, 0, *self._size)  # In device pixels, whatever Arcade makes of HiDPI.
        ctx.enable_only(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        gl.glEnable(gl.GL_SCISSOR_TEST)

    def _update(self, now: float) -> None:
        if everything := now - self._epoch > _EPOCH_MS:
            self._epoch = now
        layers = [x for x in self._frame.layers if not isinstance(x.content, Backdrop | Easel)]
        news = {stage: stage.motion.take_news(now) for stage in {x.stage for x in layers}}
        view = self._frame.stage.view
        self._shelves = {
            zooms: self._shelves.get(zooms) or Shelf(self._ctx)
            for zooms in {self._zooms(layer) for layer in layers}
        }
        for zooms, shelf in self._shelves.items():
            scale = self._place.scale * (min(view.zoom, _SHARPEST_ZOOM) if zooms else 1)
            own = [layer for layer in layers if self._zooms(layer) == zooms]
            shelf.follow(
                own, news, max(scale, 1) if view.crisp else scale, now, self._epoch, everything
            )
        for stage in news:
            stage.scene.redraw = False

    def _zooms(self, layer: Layer) -> bool:
        return layer.scrolls and layer.stage is self._frame.stage

    def _draw_sprites(self, layer: Layer, now: float) -> None:
        shelf = self._shelves[self._zooms(layer)]
        if shelf.is_empty(layer):
            return
        if (crisp := layer.stage.view.crisp) not in self._programs:
            self._programs[crisp] = self._compile(crisp)
        program, inner = self._programs[crisp], self._to_device(layer, now)
        # GL's floats are short, so places count from a pixel of the grid near the window.
        near = (0, 0) if not layer.scrolls else inner.inward(0, 0)
        program["near"], program["scale"] = near, inner.scale
        program["origin"] = inner.outward(*near)
        program["snapped_origin"] = inner.snapped().outward(*near)
        program["now"], program["framebuffer"] = now - self._epoch, self._size
        program["cell_size"] = layer.stage.geometry.cell_size
        program["tiled"] = layer.content is layer.stage.tiles or self._zooms(layer)
        shelf.draw(layer, program, inner.scale)

    def _draw_backdrop(self, layer: Layer, now: float) -> None:
        """Only the game's is ever more than a plain colour."""
        backdrop, (box, shrink) = layer.stage.backdrop, layer.backdrop_part(now, self._place.scale)
        shown = (backdrop, backdrop.position_at(now), box, shrink)
        if backdrop.stale or shown != self._backdrop_shown or not self._backdrop:
            image, self._backdrop_shown = backdrop.part_at(now, box, shrink), shown
            if not self._backdrop or self._backdrop.size != image.size:
                texture = self._ctx.texture(image.size)
                self._backdrop = self._ctx.framebuffer(color_attachments=[texture])
                self._take_context()
                gl.glScissor(*self._area(layer, now))
            self._backdrop.color_attachments[0].write(image.tobytes())
            backdrop.stale = False
        inner, size = self._to_device(layer, now).snapped(), self._backdrop.size
        corners = (*inner.outward(*box[:2]), *inner.outward(*box[2:]))
        left, top, right, bottom = (math.floor(n + 0.49) for n in corners)
        is_hard = (right - left, bottom - top) == size or (
            layer.stage.view.crisp and inner.scale > 1
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._backdrop.glo)  # type: ignore[attr-defined]
        target = (left, self._size[1] - top, right, self._size[1] - bottom)  # Top row first.
        sampling = gl.GL_NEAREST if is_hard else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *size, *target, gl.GL_COLOR_BUFFER_BIT, sampling)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def _box(self, layer: Layer) -> Transform:
        """From a layer's box to the framebuffer."""
        x, y, scale = self._place
        return Transform(x + round(layer.left * scale), y + round(layer.top * scale), scale)

    def _to_device(self, layer: Layer, now: float) -> Transform:
        """From a layer's content to the framebuffer."""
        box, inner = self._box(layer), layer.transform(now)
        x, y = box.outward(inner.x, inner.y)
        if layer.scrolls:  # Who is followed stands on a whole pixel, moving or not.
            middle_x, middle_y = (n * box.scale / 2 for n in layer.stage.view.size)
            x, y = (
                x + math.ceil(middle_x - 0.5) - middle_x,
                y + math.ceil(middle_y - 0.5) - middle_y,
            )
        return Transform(x, y, box.scale * inner.scale)

    def _area(self, layer: Layer, now: float) -> Area:
        box, covered = self._box(layer), layer.covered(now)
        left, top, right, bottom = (math.floor(n * box.scale + 0.5) for n in covered)
        return int(box.x) + left, self._size[1] - int(box.y) - bottom, right - left, bottom - top


def _around(area: Area, width: int, height: int) -> list[Area]:
    """What an area leaves of a framebuffer."""
    left, bottom, right, top = area[0], area[1], area[0] + area[2], area[1] + area[3]
    sides = [(0, 0, left, height), (right, 0, width - right, height)]
    sides += [(0, 0, width, bottom), (0, top, width, height - top)]
    return [side for side in sides if min(side[2:]) > 0]


def _fill(area: Area, color: tuple[int, ...]) -> None:
    gl.glScissor(*area)
    gl.glClearColor(color[0] / 255, color[1] / 255, color[2] / 255, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
