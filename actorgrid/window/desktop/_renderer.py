"""Draws a frame's layers into a window."""

import math
from contextlib import suppress
from pathlib import Path

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet import gl

from ...graphics._pose import pose_of
from ...widgets._base import Theme
from ...world.background._background import Backdrop
from .._frame import Frame
from .._layers import Layer, Transform
from ._atlas import Atlas, AtlasFullError
from ._sprites import Sprites

Area = tuple[int, int, int, int]
"""Left, bottom, width and height in device pixels."""

_EPOCH_MS = 600_000
_RESHARPEN_MS = 150
"""How long the size must rest before pictures are rendered for it."""


def fitted(frame: Frame, width: int, height: int) -> Transform:
    """From a frame to a framebuffer: as large as fits, in the middle."""
    scale = min(width / frame.width, height / frame.height)
    left, top = (width - frame.width * scale) / 2, (height - frame.height * scale) / 2
    return Transform(round(left), round(top), scale)


class Renderer:
    """One window's shader and atlas, and what the graphics card holds of each layer."""

    def __init__(self, ctx: ArcadeContext, frame: Frame) -> None:
        self._ctx, self._frame = ctx, frame
        self._atlas = Atlas(ctx)
        self._sprites: dict[object, Sprites] = {}
        self._backdrop: Framebuffer | None = None
        self._backdrop_shown: object = None
        self._epoch = self._drawn_at = -math.inf
        self._scale, self._rescaled_at = 0.0, -math.inf
        self._program = ctx.program(
            vertex_shader=Path(__file__).with_name("sprite.vert.glsl").read_text(),
            fragment_shader=Path(__file__).with_name("sprite.frag.glsl").read_text(),
        )
        self._program["atlas"], self._program["records"] = 0, 1

    def is_behind(self) -> bool:
        """Whether another frame would look different from the last."""
        for stage, _, _, _ in self._frame.layers:
            if stage.scene.redraw or self._drawn_at < stage.motion.moving_until:
                return True
        return self._rescaled_at > -math.inf

    def draw(self, size: tuple[int, int], now: float) -> None:
        """Draw everything as it is at a time."""
        ctx, program = self._ctx, self._program
        place = fitted(self._frame, *size)
        self._update(place.scale, now)
        gl.glViewport(0, 0, *size)  # In device pixels, whatever Arcade makes of a HiDPI screen.
        ctx.enable_only(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        program["now"], self._drawn_at = now - self._epoch, now
        program["framebuffer"], program["atlas_size"] = size, self._atlas.texture.size
        # Only a whole clear is quick in software, so it serves the largest area: the game's.
        gl.glDisable(gl.GL_SCISSOR_TEST)
        _fill((0, 0, *size), self._frame.stage.backdrop.color)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for margin in _around(_area(self._frame.game, place, size[1]), *size):
            _fill(margin, Theme.PANEL)
        for layer in self._frame.layers:
            if not isinstance(layer.content, Backdrop):
                self._draw_sprites(layer, place, size[1], now)
            elif not layer.content.is_plain():  # Or else the clears have given it its colour.
                self._draw_backdrop(layer.content, _area(layer, place, size[1]), now)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _update(self, scale: float, now: float) -> None:
        self._sprites = {
            content: self._sprites.get(content) or Sprites(self._ctx, content)
            for _, content, _, _ in self._frame.layers
            if not isinstance(content, Backdrop)
        }
        if scale != self._scale:
            self._rescaled_at = now if self._scale else now - 2 * _RESHARPEN_MS
            self._scale = scale
        rebuild = -math.inf < self._rescaled_at < now - _RESHARPEN_MS
        if everything := now - self._epoch > _EPOCH_MS:
            self._epoch = now
        if not rebuild:
            with suppress(AtlasFullError):
                self._follow(now, everything)
                return
        looks = (look for sprites in self._sprites.values() for look in sprites.content.looks())
        self._atlas.rebuild((pose.picture for x in looks if (pose := pose_of(x, now))), scale)
        self._rescaled_at = -math.inf
        self._follow(now, True)

    def _follow(self, now: float, everything: bool) -> None:
        for stage, content, _, _ in self._frame.layers:
            if sprites := self._sprites.get(content):
                news = stage.motion.take_news(now) if content is stage.scene else ({}, {})
                sprites.follow(news, self._atlas, now, self._epoch, everything)
                stage.scene.redraw = False

    def _draw_sprites(self, layer: Layer, place: Transform, height: int, now: float) -> None:
        program, area, inner = self._program, _area(layer, place, height), layer.transform(now)
        box = Transform(area[0], height - area[1] - area[3], place.scale)
        gl.glScissor(*area)
        program["origin"], program["scale"] = box.outward(inner.x, inner.y), box.scale * inner.scale
        program["cell_size"] = layer.stage.geometry.cell_size
        program["tiled"] = layer.content is layer.stage.tiles
        self._sprites[layer.content].draw(program, self._atlas)

    def _draw_backdrop(self, backdrop: Backdrop, area: Area, now: float) -> None:
        """Only the game's is ever more than a plain colour."""
        gl.glScissor(*area)
        geometry, position = backdrop.geometry, backdrop.position_at(now)
        # GL samples only four pixels, so in a much smaller window thin lines would vanish.
        shrink = max(geometry.width // max(area[2], 1), 1)
        size = (math.ceil(geometry.width / shrink), math.ceil(geometry.height / shrink))
        if not self._backdrop or self._backdrop.size != size:
            self._backdrop = self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)])
            backdrop.stale = True
        if backdrop.stale or (backdrop, position) != self._backdrop_shown:
            image, self._backdrop_shown = backdrop.image_at(now), (backdrop, position)
            pixels = image if shrink == 1 else image.reduce(shrink)
            self._backdrop.color_attachments[0].write(pixels.tobytes())
            backdrop.stale = False
        left, bottom, width, height = area
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._backdrop.glo)  # type: ignore[attr-defined]
        target = (left, bottom + height, left + width, bottom)  # Images have their top row first.
        sampling = gl.GL_NEAREST if (width, height) == size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *size, *target, gl.GL_COLOR_BUFFER_BIT, sampling)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)


def _area(layer: Layer, place: Transform, framebuffer_height: int) -> Area:
    geometry, scale = layer.stage.geometry, place.scale
    width, height = round(geometry.width * scale), round(geometry.height * scale)
    left, top = int(place.x) + round(layer.left * scale), int(place.y) + round(layer.top * scale)
    return left, framebuffer_height - top - height, width, height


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
