"""Keeps the pictures of actors together that lie side by side and are moved together."""

from collections.abc import Callable

from ...graphics._pose import Glide, Look, glide_at
from ._scene import CROWD, Placement

LARGEST_PIECE = 32
_REACH, _SPAN = 5, 8
"""The parts of a piece are sought this many blocks apart, and this many changes."""

Spot = tuple[float, ...]


def carried_along(
    jumpers: list[Placement],
    old_glides: dict[Placement, Glide],
    changed: list[Placement],
    now: float,
    cell_size: int,
) -> list[tuple[Placement, Placement]]:
    """Each jumper that is of one piece with an actor that has begun to glide, and that actor.

    A piece hangs together both before and after the change, and is moved in one go.
    `old_glides` has those that were cut short, by a jump or by another glide.
    """

    def old_place(state: Placement) -> Spot:
        if state in old_glides:
            return old_glides[state][2:4]
        return state.glide[:2] if state.glide[6] == now else state.glide[2:4]

    near: dict[Placement, None] = {}
    for jumper in jumpers:
        at, (old_x, old_y), (x, y) = changed.index(jumper), old_place(jumper), jumper.glide[2:4]
        reach = _REACH * max(cell_size, jumper.pictures[0].width, jumper.pictures[0].height)
        for side in (changed[at : at + _SPAN], changed[max(at - _SPAN, 0) : at][::-1]):
            for state in side:
                (x0, y0), (x1, y1) = old_place(state), state.glide[2:4]
                if max(abs(x1 - x), abs(y1 - y), abs(x0 - old_x), abs(y0 - old_y)) > reach:
                    break
                near[state] = None
    states = [state for state in near if state.listed and state.picture_shown()]
    leaders = [state for state in states if state.glide[6] == now and state.is_under_way(now)]
    if not leaders or len(states) > LARGEST_PIECE:
        return []
    before = _clusters(states, old_place, cell_size)
    after = _clusters(states, lambda s: s.glide[2:4], cell_size)
    pieces = {(before[leader], after[leader]): leader for leader in leaders}
    return [
        (state, leader)
        for state in states
        if state in jumpers and (leader := pieces.get((before[state], after[state])))
    ]


def left_behind(
    state: Placement, old: Glide, changed: list[Placement], now: float, cell_size: int
) -> list[Placement]:
    """The neighbours that shared an actor's last glide and are still on it, such as a pivot."""
    heap = state.group.members if len(state.group.members) <= CROWD else ()
    drawn = glide_at(Look(glide=old), now)
    return [
        other
        for other in (*changed, *heap)
        if other.glide[6] == old[6]
        and other.glide[7] == old[7]
        and other.is_under_way(now)
        and _adjoin(state, drawn, other, glide_at(other, now), cell_size)
        and _adjoin(state, state.glide[2:], other, other.glide[2:], cell_size)
    ]


def _clusters(
    states: list[Placement], spot_of: Callable[[Placement], Spot], cell_size: int
) -> dict[Placement, Placement]:
    """For each actor, the one that stands for all which it hangs together with."""
    clusters: dict[Placement, Placement] = {}
    rest = {state: spot_of(state) for state in states}
    while rest:
        reached = [rest.popitem()]
        for state, spot in reached:
            clusters[state] = reached[0][0]
            joined = [
                other for other in rest if _adjoin(state, spot, other, rest[other], cell_size)
            ]
            reached += [(other, rest.pop(other)) for other in joined]
    return clusters


def _adjoin(a: Placement, at_a: Spot, b: Placement, at_b: Spot, cell_size: int) -> bool:
    """Whether two are neighbours, by their cells or their pictures. Either may be mid-glide."""
    one, other = a.picture_shown(), b.picture_shown()
    return bool(
        one
        and other
        and abs(at_a[0] - at_b[0]) <= 1.25 * max(cell_size, (one.width + other.width) / 2)
        and abs(at_a[1] - at_b[1]) <= 1.25 * max(cell_size, (one.height + other.height) / 2)
    )
