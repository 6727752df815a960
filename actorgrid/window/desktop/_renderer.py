"""Draws a frame's panes into a window."""

import math
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet import gl

from ...graphics._pose import glide_at, pose_of
from ...widgets._base import Theme
from ...world._stage import Stage
from .._frame import Frame, Pane
from ._atlas import Atlas, AtlasFullError
from ._sprites import Sprites

Area = tuple[int, int, int, int]
"""Left, bottom, width and height in device pixels."""

_EPOCH_MS = 600_000
_RESHARPEN_MS = 150
"""How long the size must rest before pictures are rendered for it."""


class Placement(NamedTuple):
    """Where a frame lies in a framebuffer: as large as fits, in the middle."""

    left: int
    top: int
    scale: float

    @staticmethod
    def of(frame: Frame, width: int, height: int) -> "Placement":
        """The placement in a framebuffer of this size."""
        scale = min(width / frame.width, height / frame.height)
        left, top = (width - frame.width * scale) / 2, (height - frame.height * scale) / 2
        return Placement(round(left), round(top), scale)

    def area_of(self, pane: Pane, framebuffer_height: int) -> Area:
        """Where a pane lies."""
        geometry, scale = pane.stage.geometry, self.scale
        width, height = round(geometry.width * scale), round(geometry.height * scale)
        top = self.top + round(pane.y * scale)
        return self.left + round(pane.x * scale), framebuffer_height - top - height, width, height

    def to_frame(self, x: float, y: float) -> tuple[int, int]:
        """The frame's pixel under the middle of a device pixel."""
        x, y = (x + 0.5 - self.left) / self.scale, (y + 0.5 - self.top) / self.scale
        return math.floor(x), math.floor(y)


class _Mirror:
    """What the graphics card holds of one stage."""

    def __init__(self, ctx: ArcadeContext, stage: Stage) -> None:
        self.stage = stage
        self.actors, self.tiles = Sprites(ctx), Sprites(ctx)
        self.version = -1
        self.backdrop: Framebuffer | None = None
        self.drawn_at = -math.inf

    def update(self, atlas: Atlas, now: float, epoch: float, everything: bool) -> None:
        stage = self.stage
        regliding, restyled = stage.motion.take_news(now)
        actors = tiles = {}
        if self.version != stage.scene.version:
            self.version = stage.scene.version
            actors = self.actors.arrange(stage.scene.states())
            tiles = self.tiles.arrange(list(stage.tiles.states.values()) if stage.tiles else [])
        if everything:
            actors, tiles = dict.fromkeys(self.actors.slots), dict.fromkeys(self.tiles.slots)
        self.actors.write_glides(chain(regliding, actors), epoch)
        self.actors.write_looks(restyled | actors, atlas, now)
        self.tiles.write_glides(tiles, epoch)
        self.tiles.write_looks(tiles, atlas, now)
        stage.redraw, self.drawn_at = False, now


class Renderer:
    """One window's shader, atlas and mirrors."""

    def __init__(self, ctx: ArcadeContext, frame: Frame) -> None:
        self._ctx, self._frame = ctx, frame
        self._atlas = Atlas(ctx)
        self._mirrors: dict[Stage, _Mirror] = {}
        self._epoch = -math.inf
        self._scale, self._rescaled_at = 0.0, -math.inf
        self._program = ctx.program(
            vertex_shader=Path(__file__).with_name("sprite.vert.glsl").read_text(),
            fragment_shader=Path(__file__).with_name("sprite.frag.glsl").read_text(),
        )
        self._program["atlas"], self._program["records"] = 0, 1

    def is_behind(self) -> bool:
        """Whether another frame would look different from the last."""
        for stage, _, _ in self._frame.panes:
            mirror = self._mirrors.get(stage)
            if not mirror or stage.redraw or mirror.drawn_at < stage.motion.moving_until:
                return True
        return self._rescaled_at > -math.inf

    def draw(self, size: tuple[int, int], now: float) -> None:
        """Draw everything as it is at a time."""
        ctx, program = self._ctx, self._program
        place = Placement.of(self._frame, *size)
        self._update(place.scale, now)
        gl.glViewport(0, 0, *size)  # In device pixels, whatever Arcade makes of a HiDPI screen.
        ctx.enable_only(ctx.BLEND)
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
        program["now"], program["scale"] = now - self._epoch, place.scale
        program["framebuffer"], program["atlas_size"] = size, self._atlas.texture.size
        areas = [place.area_of(pane, size[1]) for pane in self._frame.panes]
        # Only a whole clear is quick in software, so it serves the largest area: the game's.
        gl.glDisable(gl.GL_SCISSOR_TEST)
        _fill((0, 0, *size), self._frame.stage.backdrop.color)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for margin in _around(areas[0], *size):
            _fill(margin, Theme.PANEL)
        for pane, area in zip(self._frame.panes, areas, strict=True):
            self._draw_pane(self._mirrors[pane.stage], area, place.scale, size[1], now)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _update(self, scale: float, now: float) -> None:
        panes = self._frame.panes
        self._mirrors = {s: self._mirrors.get(s) or _Mirror(self._ctx, s) for s, _, _ in panes}
        if scale != self._scale:
            self._rescaled_at = now if self._scale else now - 2 * _RESHARPEN_MS
            self._scale = scale
        rebuild = -math.inf < self._rescaled_at < now - _RESHARPEN_MS
        if everything := now - self._epoch > _EPOCH_MS:
            self._epoch = now
        if not rebuild:
            try:
                for mirror in self._mirrors.values():
                    mirror.update(self._atlas, now, self._epoch, everything)
                return
            except AtlasFullError:
                pass
        states = (state for stage in self._mirrors for state in stage.drawn_states())
        self._atlas.rebuild((pose.picture for s in states if (pose := pose_of(s, now))), scale)
        self._rescaled_at = -math.inf
        for mirror in self._mirrors.values():
            mirror.update(self._atlas, now, self._epoch, True)

    def _draw_pane(
        self, mirror: _Mirror, area: Area, scale: float, height: int, now: float
    ) -> None:
        """The bars need no backdrop, since they have the colour of the margin."""
        stage, left, top = mirror.stage, area[0], height - area[1] - area[3]
        gl.glScissor(*area)
        self._program["cell_size"] = stage.geometry.cell_size
        if not (stage.backdrop.is_plain() or stage.backdrop.see_through):
            self._draw_backdrop(mirror, area)
        if stage.tiles:
            x, y, _ = glide_at(stage.tiles.origin, now)
            self._program["origin"] = left + x * scale, top + y * scale
            self._program["tiled"] = True
            mirror.tiles.draw(self._program, self._atlas)
        self._program["origin"], self._program["tiled"] = (left, top), False
        mirror.actors.draw(self._program, self._atlas)

    def _draw_backdrop(self, mirror: _Mirror, area: Area) -> None:
        backdrop = mirror.stage.backdrop
        image = backdrop.image()
        # GL samples only four pixels, so in a much smaller window thin lines would vanish.
        shrink = max(image.width // max(area[2], 1), 1)
        size = (math.ceil(image.width / shrink), math.ceil(image.height / shrink))
        if not mirror.backdrop or mirror.backdrop.size != size:
            mirror.backdrop = self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)])
            backdrop.stale = True
        if backdrop.stale:
            pixels = image if shrink == 1 else image.reduce(shrink)
            mirror.backdrop.color_attachments[0].write(pixels.tobytes())
            backdrop.stale = False
        left, bottom, width, height = area
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, mirror.backdrop.glo)  # type: ignore[attr-defined]
        target = (left, bottom + height, left + width, bottom)  # Images have their top row first.
        sampling = gl.GL_NEAREST if (width, height) == size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *size, *target, gl.GL_COLOR_BUFFER_BIT, sampling)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)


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
