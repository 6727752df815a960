"""Which actors a grid has, where, and in what order they act and are painted."""

from __future__ import annotations

import math
from bisect import insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, Self, TypeVar

from ...advice._mistakes import checked_class
from ...graphics._pose import Look
from ...runtime._scheduler import Timer
from ...runtime._waiting import Signal
from ...values._geometry import Geometry
from ._sight import Sight

CLEAN, STEPPED, CHANGED = range(3)
"""What has happened to an actor since its last glide began: nothing, only `move`, or more."""
CROWD = 300
"""From so many actors on, the picture does without refinements that cost time for each."""


@dataclass(slots=True, eq=False, repr=False)
class Placement(Look):
    """A look that has a place. It extends the look, since a further object would slow each move."""

    rotatable: bool = False
    group: Group[Self] = field(init=False)
    listed: bool = False
    listed_at: int = 0
    rank: int = 0
    cell: tuple[int, int] = (0, 0)
    direction: float = 0.0
    turned: bool = False
    """Whether the direction comes from `turn`, after which Java rounds it down."""
    stride: tuple[int, int] | None = None
    """The cells that a plain `move()` covers in x and y, kept while the direction is."""
    offset_x: float = 0
    offset_y: float = 0
    slow_down: int = 1
    pace: int = 1
    """The slow-down of the actor that has last changed this one."""
    smooth: bool = True
    dirty: int = CLEAN
    jumps: bool = True
    """Whether the next change shows at once, because the actor is new, reset or hidden."""
    step_x: float = 0
    step_y: float = 0
    """The cells covered by `move` since the last glide began."""
    slide: Slide | None = None
    leaving: tuple[float, Look] | None = None
    """Until when a stand-in is drawn on the way that this one has jumped from."""
    followed: bool = False
    """Whether a camera follows it. Then it glides even while hidden, or blinking would jolt."""
    pinned: bool = False
    """Whether it stays in the window once its grid has a camera."""
    act_enabled: bool = True
    countdown: int = 1
    may_skip: bool = False
    """Whether it has ever been slowed, stopped or removed. The others need no checks to act."""
    busy: bool = False
    """Whether it needs its turns even if its class has no act."""
    acts: int = 0
    counted_turns: int = 0
    """How many of the turns that its group has sat out are in `acts`."""

    @property
    def in_window(self) -> bool:
        """Whether its place counts from the window, and not from the grid."""
        return self.listed and self.group.pinned

    def angle(self) -> float:
        """How far the sprite is turned."""
        return self.direction if self.rotatable else 0.0

    def end_slide(self, arrived: bool = False) -> None:
        """Release whoever waits for the slide."""
        if slide := self.slide:
            self.slide, slide.arrived = None, arrived
            slide.timer.cancel()
            slide.ended.notify()


class Slide:
    """A slide under way."""

    def __init__(self, timer: Timer) -> None:
        self.timer, self.ended, self.arrived = timer, Signal(), False


P = TypeVar("P", bound=Placement)
Cells = dict[tuple[int, int], dict[P, None]]


@dataclass(slots=True, eq=False, repr=False)
class Group(Generic[P]):
    """The actors of one exact class, from the bottom one to the top one."""

    cls: type
    level: int
    pinned: bool = False
    """A class's pinned actors are a group of their own, which is in no cell."""
    members: dict[P, None] = field(default_factory=dict)
    index: Cells[P] | None = None
    busy: set[P] = field(default_factory=set)
    idle: bool = False
    """Whether only the busy members get their turns, since the class has no act."""
    turns: int = 0
    """The cycles that the others have sat out."""
    reached: float = math.inf
    """During such a cycle, the rank of the busy member that is acting."""

    def turns_of(self, state: P) -> int:
        """The turns that were sat out, with the present one if it has passed this member."""
        return self.turns + (state.rank > self.reached)

    def cells(self) -> Cells[P]:
        """The members by cell. Built for the first query, so that moves cost less until then."""
        if self.pinned:
            return {}
        if self.index is None:
            self.index = {}
            for state in self.members:
                self.index.setdefault(state.cell, {})[state] = None
        return self.index


def depth(state: Placement) -> tuple[int, int]:
    """Sorts actors in paint order."""
    return state.group.level, state.rank


class Scene(Generic[P]):
    """The groups in both orders."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.redraw = True
        """Whether anything has changed since the last frame. The renderer resets it."""
        self.paint_order: list[Group[P]] = []
        """Bottom first."""
        self.act_order: list[Group[P]] = []
        """The last one acts first."""
        self.moved: set[P] | None = None
        """If set, it collects the actors that change their cell."""
        self._matches: dict[type | None, list[Group[P]]] = {}
        self.version = 0
        """Rises whenever the paint order of the actors changes."""
        self._groups: dict[tuple[type, bool], Group[P]] = {}
        self._stand_ins: list[Placement] = []
        self.sight: Sight[P] | None = None
        """Made when somebody first asks for a part of the grid."""

    def changed(self) -> None:
        """Ask for a frame."""
        self.redraw = True

    def add(self, state: P, cls: type, pinned: bool) -> None:
        """List an actor on top of its group."""
        group = self._groups.get((cls, pinned))
        if group is None:
            group = self._groups[cls, pinned] = Group(cls, len(self._groups), pinned)
            self.paint_order.append(group)
            self.act_order.append(group)
            self.lift(self.paint_order, ())
        self.version += 1
        state.group, state.listed = group, True
        state.rank = state.listed_at = self.version
        group.members[state] = None
        state.counted_turns = group.turns_of(state)
        if state.busy:
            group.busy.add(state)
        if group.index is not None:
            group.index.setdefault(state.cell, {})[state] = None

    def remove(self, state: P) -> None:
        """Take an actor off all lists."""
        self.version += 1
        state.listed, state.may_skip, self.redraw = False, True, True
        del state.group.members[state]
        state.group.busy.discard(state)
        if self.sight:
            self.sight.drop(state)
        if state.group.index is not None:
            _vacate(state.group.index, state)

    def relocate(self, state: P, cell: tuple[int, int]) -> None:
        """Give an actor another cell."""
        if state.listed and (index := state.group.index) is not None:
            _vacate(index, state)
            index.setdefault(cell, {})[state] = None
        if self.moved is not None:
            self.moved.add(state)
        state.cell = cell

    def restack(self, state: P, *, on_top: bool) -> None:
        """Move an actor to one end of its group, if it is in one."""
        if not state.listed:
            return
        self.version += 1
        group, self.redraw = state.group, True
        del group.members[state]
        if on_top:
            state.rank, group.members[state] = self.version, None
        else:
            state.rank, group.members = -self.version, {state: None, **group.members}

    def lift(self, order: list[Group[P]], classes: Iterable[type]) -> None:
        """Bring classes to the end of one of the orders, the first of them last."""
        self.version += 1
        for cls in reversed(list(classes)):
            for pinned in (False, True):
                if group := self._groups.get((checked_class(cls), pinned)):
                    order.remove(group)
                    order.append(group)
        self.paint_order.sort(key=lambda group: group.pinned)
        for level, group in enumerate(self.paint_order):
            group.level = level
        self._matches.clear()

    def groups(self, cls: type | None = None) -> list[Group[P]]:
        """The groups of a class and its subclasses, bottom first."""
        try:
            return self._matches[cls]
        except (KeyError, TypeError):
            wanted = object if cls is None else checked_class(cls)
        groups = self._matches[cls] = [g for g in self.paint_order if issubclass(g.cls, wanted)]
        return groups

    def states(self, cls: type | None = None) -> list[P]:
        """The actors of a class and its subclasses, bottom first."""
        return [state for group in self.groups(cls) for state in group.members]

    def looks(self) -> list[Placement]:
        """What is drawn, bottom first: the actors, and the stand-ins of those that have left."""
        looks: list[Placement] = [*self.states()]
        for stand_in in self._stand_ins:
            insort(looks, stand_in, key=depth)
        return looks

    def looks_of(self, states: Iterable[P], pinned: bool) -> list[Placement]:
        """The same for some actors: either the pinned ones among them, or the others."""
        looks: list[Placement] = [*states, *self._stand_ins]
        return sorted([look for look in looks if look.group.pinned is pinned], key=depth)

    def pinned(self) -> list[P]:
        """The actors that stay in the window, bottom first."""
        return [state for group in self.paint_order if group.pinned for state in group.members]

    def with_sight(self) -> Sight[P]:
        """The sight, made at first need."""
        self.sight = self.sight or Sight(self.states())
        return self.sight

    def stand_in(self, new: list[Placement], now: float) -> None:
        """Draw these too while they hold a picture, and drop those that no longer do."""
        kept = [state for state in self._stand_ins if state.held and state.held[-1][0] > now]
        if new or len(kept) < len(self._stand_ins):
            self._stand_ins = kept + new
            self.version += 1

    def from_top(self, cls: type | None = None) -> Iterator[P]:
        """The same, top first and without a copy."""
        for group in reversed(self.groups(cls)):
            yield from reversed(group.members)

    def top_at(self, cell: tuple[int, int], cls: type | None = None) -> P | None:
        """The topmost actor of a class and its subclasses in a cell."""
        for group in reversed(self.groups(cls)):
            if occupants := (group.index or group.cells()).get(cell):
                if len(occupants) > 1:
                    return max(occupants, key=depth)
                (only,) = occupants
                return only
        return None

    def at(self, cell: tuple[int, int], cls: type | None = None) -> list[P]:
        """All of those, bottom first."""
        found = [state for group in self.groups(cls) for state in group.cells().get(cell, ())]
        return sorted(found, key=depth)


def _vacate(cells: Cells[P], state: P) -> None:
    occupants = cells[state.cell]
    del occupants[state]
    if not occupants:
        del cells[state.cell]
