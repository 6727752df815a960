"""Keeps a stage's actors on the graphics card, touching only those that have changed."""

import struct
from array import array
from collections.abc import Iterable

from arcade import ArcadeContext
from arcade.gl import Program

from ..world._pose import pose_of
from ..world._state import ActorState
from ._atlas import Atlas

_PER_ROW, _TEXELS = 256, 5  # As in sprite.vert.glsl.
_RECORD_SIZE = 16 * _TEXELS
_HEAD = struct.Struct("11f")
_HIDDEN = bytes(_RECORD_SIZE)
_UNMIRRORED = (False, False)


class Sprites:
    """One record for each actor in a texture, and the paint order in an index buffer."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self.slots: dict[ActorState, int] = {}
        self._ctx = ctx
        self._free: list[int] = []
        self._quads: list[bytes] = []
        """For each slot, the indices of its two triangles."""
        self._records = bytearray()
        self._texture = ctx.texture((_PER_ROW * _TEXELS, 1), dtype="f4")
        self._indices = ctx.buffer(reserve=24, usage="dynamic")
        self._geometry = ctx.geometry(index_buffer=self._indices, mode=ctx.TRIANGLES)

    def arrange(self, states: list[ActorState]) -> set[ActorState]:
        """Take the actors in paint order, and tell which of them are new."""
        slots, present = self.slots, set(states)
        self._free += [slots.pop(state) for state in slots.keys() - present]
        new = present.difference(slots)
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

    def write(self, states: Iterable[ActorState], atlas: Atlas, now: float, epoch: float) -> None:
        """Renew some records. Times count from `epoch`, since the shader's floats are short."""
        slots, records, pack = self.slots, self._records, _HEAD.pack
        picture, entry = None, b""
        for state in states:
            slot = slots.get(state)
            if slot is None:
                continue
            record = _HIDDEN
            x0, y0, x1, y1, angle0, angle1, start, ms = state.glide
            if state.effects or state.easing or state.mirror != _UNMIRRORED:
                if pose := pose_of(state, now):
                    if state.easing:
                        x0, y0, angle0 = x1, y1, angle1 = pose[1:4]
                        ms = -1 if now < start + ms else 0
                    elif (pose.scale_x < 0) != (pose.scale_y < 0):
                        angle0, angle1 = -angle0, -angle1
                    head = pack(x0, y0, x1, y1, angle0, angle1, start - epoch, ms, *pose[4:])
                    record = head + atlas.entry(pose.picture)
            elif state.sprite >= 0 and state.pictures:
                if state.pictures[state.sprite] is not picture:
                    picture = state.pictures[state.sprite]
                    entry = atlas.entry(picture)
                record = pack(x0, y0, x1, y1, angle0, angle1, start - epoch, ms, 1, 1, 1) + entry
            records[slot * _RECORD_SIZE : (slot + 1) * _RECORD_SIZE] = record
        rows = len(self._quads) // _PER_ROW
        if rows > self._texture.height:
            self._texture = self._ctx.texture((_PER_ROW * _TEXELS, rows), dtype="f4")
        if rows:
            self._texture.write(records)

    def draw(self, program: Program) -> None:
        """Draw all actors."""
        if self.slots:
            self._texture.use(1)
            self._geometry.render(program, vertices=6 * len(self.slots))

    def _add_row(self) -> None:
        slots = range(len(self._quads), len(self._quads) + _PER_ROW)
        for first in range(4 * slots.start, 4 * slots.stop, 4):
            self._quads.append(array("I", [first + k for k in (0, 1, 2, 2, 1, 3)]).tobytes())
        self._free += reversed(slots)
        self._records += bytes(_RECORD_SIZE * _PER_ROW)
