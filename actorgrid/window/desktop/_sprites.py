"""Keeps a layer's actors or tiles on the graphics card, touching only those that have changed."""

import math
import struct
from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, takewhile

from arcade import ArcadeContext
from arcade.gl import Program

from ...graphics._pose import Look, glide_at, pose_of
from ...world._stage import Stage
from ...world.scene._motion import News
from .._layers import Layer
from ._atlas import Atlas, AtlasFullError

_PER_ROW, _TEXELS = 256, 5  # As in sprite.vert.glsl.
_RECORD_SIZE = 16 * _TEXELS
_GLIDE, _STYLE = struct.Struct("8f"), struct.Struct("3f")
_HIDDEN = bytes(_RECORD_SIZE - _GLIDE.size)
_RESHARPEN_MS = 150
"""How long the scale must rest before pictures are rendered for it."""


class Shelf:
    """The sprites of the layers that are drawn at one scale, and the atlas that they share."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx, self._atlas = ctx, Atlas(ctx)
        self._sprites: dict[Layer, Sprites] = {}
        self._scale, self._rescaled_at = 0.0, -math.inf

    def is_blurred(self) -> bool:
        """Whether its pictures are still those for another scale."""
        return self._rescaled_at > -math.inf

    def follow(
        self,
        layers: list[Layer],
        news: dict[Stage, News],
        scale: float,
        now: float,
        epoch: float,
        everything: bool,
    ) -> None:
        """Bring the layers up to date: what the news tell of, or else everything."""
        self._sprites = {layer: self._sprites.get(layer) or Sprites(self._ctx) for layer in layers}
        if scale != self._scale:
            self._rescaled_at = now if self._scale else now - 2 * _RESHARPEN_MS
            self._scale = scale
        if not -math.inf < self._rescaled_at < now - _RESHARPEN_MS:
            with suppress(AtlasFullError):
                for layer, sprites in self._sprites.items():
                    own = news[layer.stage] if layer.content is layer.stage.scene else ({}, {})
                    sprites.follow(layer, own, self._atlas, now, epoch, everything)
                return
        looks = (look for layer in layers for look in layer.choice(now)[1]())
        self._atlas.rebuild((pose.picture for x in looks if (pose := pose_of(x, now))), scale)
        self._rescaled_at = -math.inf
        for layer, sprites in self._sprites.items():
            sprites.follow(layer, ({}, {}), self._atlas, now, epoch, True)

    def is_empty(self, layer: Layer) -> bool:
        """Whether one of the layers has nothing to draw."""
        return not self._sprites[layer].slots

    def draw(self, layer: Layer, program: Program, scale: float) -> None:
        """Draw one of the layers."""
        self._sprites[layer].draw(program, self._atlas, scale)


class Sprites:
    """One record for each actor in a texture, and the paint order in an index buffer."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._key: object = None
        self.slots: dict[Look, int] = {}
        """Where each record begins."""
        self._ctx = ctx
        self._order: Sequence[Look] = ()
        self._still: set[Look] = set()
        """Those that have never been seen to move, turn or grow."""
        self._floor: int | None = None
        """How many of those lie beneath all others."""
        self._free: list[int] = []
        self._quads: dict[int, bytes] = {}
        """For each slot, the indices of its two triangles."""
        self._records = bytearray()
        self._unsent = False
        self._texture = ctx.texture((_PER_ROW * _TEXELS, 1), dtype="f4")
        self._indices = ctx.buffer(reserve=24, usage="dynamic")
        self._geometry = ctx.geometry(index_buffer=self._indices, mode=ctx.TRIANGLES)

    def follow(
        self, layer: Layer, news: News, atlas: Atlas, now: float, epoch: float, everything: bool
    ) -> None:
        """Renew what is new, and what has another glide or look; or else everything."""
        (regliding, restyled), new = news, {}
        key, looks = layer.choice(now)
        if self._key != key:
            self._key, new = key, self._arrange(looks())
        self._still.update(filter(_is_still, new))
        suspects = (regliding.keys() & self._still) | (restyled.keys() & self._still)
        if stirred := [state for state in suspects if not _is_still(state)]:
            self._still.difference_update(stirred)
            self._floor = None
        if everything:
            new = dict.fromkeys(self.slots)
        self._write_glides(chain(regliding, new), epoch)
        self._unsent |= bool(new) or not self.slots.keys().isdisjoint(regliding)
        self._write_looks(restyled | new, atlas, now)

    def _arrange(self, states: Sequence[Look]) -> dict[Look, None]:
        """Take the actors in paint order, and tell which of them are new."""
        slots = self.slots
        gone, self._order, self._floor = slots.keys() - states, states, None
        self._free += [slots.pop(state) for state in gone]
        self._still -= gone
        new = {state: None for state in states if state not in slots}
        while len(self._free) < len(new):
            self._add_row()
        for state in new:
            slots[state] = self._free.pop()
        if states:
            quads = self._quads
            indices = b"".join([quads[slots[state]] for state in states])
            self._indices.orphan(len(indices))
            self._indices.write(indices)
        return new

    def _write_glides(self, states: Iterable[Look], epoch: float) -> None:
        """Renew where some actors go. Times count from `epoch`, as GL's floats are short."""
        slots, records, pack_into = self.slots, self._records, _GLIDE.pack_into
        for state in states:
            if state in slots:
                x0, y0, x1, y1, a0, a1, start, ms = state.glide
                pack_into(records, slots[state], x0, y0, x1, y1, a0, a1, start - epoch, ms)

    def _write_looks(self, states: Iterable[Look], atlas: Atlas, now: float) -> None:
        """Renew what some actors look like."""
        for state in states:
            if state not in self.slots:
                continue
            offset, pose = self.slots[state], pose_of(state, now)
            look = _STYLE.pack(*pose[4:]) + atlas.entry(pose.picture) if pose else _HIDDEN
            self._records[offset + _GLIDE.size : offset + _RECORD_SIZE] = look
            if state.easing:  # The shader knows no easing, so it gets the place itself.
                x, y, angle = glide_at(state, now)
                ms = -1 if now < sum(state.glide[6:]) else 0
                _GLIDE.pack_into(self._records, offset, x, y, x, y, angle, angle, 0, ms)
            self._unsent = True

    def draw(self, program: Program, atlas: Atlas, scale: float) -> None:
        """Draw all actors, with `scale` device pixels for each of theirs."""
        rows = len(self._quads) // _PER_ROW
        if rows > self._texture.height:
            self._texture = self._ctx.texture((_PER_ROW * _TEXELS, rows), dtype="f4")
        if self._unsent:
            self._texture.write(self._records)
            self._unsent = False
        program["atlas_size"] = atlas.texture.size
        atlas.texture.use(0)
        self._texture.use(1)
        if self._floor is None:
            self._floor = len([*takewhile(self._still.__contains__, self._order)])
        # Texel for pixel, the nearest one gives the same picture, and in software much sooner.
        if floor := self._floor if scale == atlas.scale == 1 else 0:
            atlas.texture.filter = self._ctx.NEAREST, self._ctx.NEAREST
            self._geometry.render(program, vertices=6 * floor)
            atlas.texture.filter = self._ctx.LINEAR, self._ctx.LINEAR
        if rest := len(self.slots) - floor:
            self._geometry.render(program, first=6 * floor, vertices=6 * rest)

    def _add_row(self) -> None:
        slots = range(
            len(self._records), len(self._records) + _RECORD_SIZE * _PER_ROW, _RECORD_SIZE
        )
        for slot in slots:
            first = 4 * slot // _RECORD_SIZE
            self._quads[slot] = array("I", [first + k for k in (0, 1, 2, 2, 1, 3)]).tobytes()
        self._free += reversed(slots)
        self._records += bytes(_RECORD_SIZE * _PER_ROW)


def _is_still(look: Look) -> bool:
    x0, y0, x1, y1, angle0, angle1, _, _ = look.glide
    return x0 == x1 and y0 == y1 and not (angle0 or angle1 or look.effects or look.easing)
