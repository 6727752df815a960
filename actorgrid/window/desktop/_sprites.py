"""Keeps a layer's actors or tiles on the graphics card, touching only those that have changed."""

import struct
from array import array
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Program

from ...graphics._pose import Look, glide_at, pose_of
from ...world.background._tile_map import Tiles
from ...world.scene._motion import News
from ...world.scene._scene import Scene
from ._atlas import Atlas

_PER_ROW, _TEXELS = 256, 5  # As in sprite.vert.glsl.
_RECORD_SIZE = 16 * _TEXELS
_GLIDE, _STYLE = struct.Struct("8f"), struct.Struct("3f")
_HIDDEN = bytes(_RECORD_SIZE - _GLIDE.size)


class Sprites:
    """One record for each actor in a texture, and the paint order in an index buffer."""

    def __init__(self, ctx: ArcadeContext, content: Scene[Any] | Tiles) -> None:
        self.content, self._version = content, -1
        self.slots: dict[Look, int] = {}
        self._ctx = ctx
        self._free: list[int] = []
        self._quads: list[bytes] = []
        """For each slot, the indices of its two triangles."""
        self._records = bytearray()
        self._unsent = False
        self._texture = ctx.texture((_PER_ROW * _TEXELS, 1), dtype="f4")
        self._indices = ctx.buffer(reserve=24, usage="dynamic")
        self._geometry = ctx.geometry(index_buffer=self._indices, mode=ctx.TRIANGLES)

    def follow(self, news: News, atlas: Atlas, now: float, epoch: float, everything: bool) -> None:
        """Renew what is new, and what has another glide or look; or else everything."""
        (regliding, restyled), new = news, {}
        if self._version != self.content.version:
            self._version = self.content.version
            new = self._arrange(self.content.looks())
        if everything:
            new = dict.fromkeys(self.slots)
        self._write_glides(chain(regliding, new), epoch)
        self._write_looks(restyled | new, atlas, now)

    def _arrange(self, states: Sequence[Look]) -> dict[Look, None]:
        """Take the actors in paint order, and tell which of them are new."""
        slots = self.slots
        self._free += [slots.pop(state) for state in slots.keys() - states]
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
                pack_into(
                    records, slots[state] * _RECORD_SIZE, x0, y0, x1, y1, a0, a1, start - epoch, ms
                )
                self._unsent = True

    def _write_looks(self, states: Iterable[Look], atlas: Atlas, now: float) -> None:
        """Renew what some actors look like."""
        for state in states:
            if state not in self.slots:
                continue
            offset, pose = self.slots[state] * _RECORD_SIZE, pose_of(state, now)
            look = _STYLE.pack(*pose[4:]) + atlas.entry(pose.picture) if pose else _HIDDEN
            self._records[offset + _GLIDE.size : offset + _RECORD_SIZE] = look
            if state.easing:  # The shader knows no easing, so it gets the place itself.
                x, y, angle = glide_at(state, now)
                ms = -1 if now < sum(state.glide[6:]) else 0
                _GLIDE.pack_into(self._records, offset, x, y, x, y, angle, angle, 0, ms)
            self._unsent = True

    def draw(self, program: Program, atlas: Atlas) -> None:
        """Draw all actors."""
        if not self.slots:
            return
        rows = len(self._quads) // _PER_ROW
        if rows > self._texture.height:
            self._texture = self._ctx.texture((_PER_ROW * _TEXELS, rows), dtype="f4")
        if self._unsent:
            self._texture.write(self._records)
            self._unsent = False
        atlas.texture.use(0)
        self._texture.use(1)
        self._geometry.render(program, vertices=6 * len(self.slots))

    def _add_row(self) -> None:
        slots = range(len(self._quads), len(self._quads) + _PER_ROW)
        for first in range(4 * slots.start, 4 * slots.stop, 4):
            self._quads.append(array("I", [first + k for k in (0, 1, 2, 2, 1, 3)]).tobytes())
        self._free += reversed(slots)
        self._records += bytes(_RECORD_SIZE * _PER_ROW)
