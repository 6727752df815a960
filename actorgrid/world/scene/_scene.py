"""Which actors a grid has, where, and in what order they act and are painted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .._state import ActorState


Cells = dict[tuple[int, int], dict["ActorState", None]]


class Group:
    """The actors of one exact class, from the bottom one to the top one."""

    __slots__ = ("cls", "index", "layer", "members")

    def __init__(self, cls: type, layer: int) -> None:
        self.cls = cls
        self.layer = layer
        self.members: dict[ActorState, None] = {}
        self.index: Cells | None = None

    def cells(self) -> Cells:
        """The members by cell. Built for the first query, so that moves cost less until then."""
        if self.index is None:
            self.index = {}
            for state in self.members:
                self.index.setdefault(state.cell, {})[state] = None
        return self.index


def depth(state: ActorState) -> tuple[int, int]:
    """Sorts actors in paint order."""
    return state.group.layer, state.rank


class Scene:
    """The groups in both orders."""

    def __init__(self) -> None:
        self.paint_order: list[Group] = []
        """Bottom first."""
        self.act_order: list[Group] = []
        """The last one acts first."""
        self.moved: set[ActorState] | None = None
        """If set, it collects the actors that change their cell."""
        self._matches: dict[type | None, list[Group]] = {}
        self.version = 0
        """Rises whenever the paint order of the actors changes."""
        self._groups: dict[type, Group] = {}

    def add(self, state: ActorState) -> None:
        """List an actor on top of its group."""
        cls = type(state.actor)
        group = self._groups.get(cls)
        if group is None:
            group = self._groups[cls] = Group(cls, len(self._groups))
            self.paint_order.append(group)
            self.act_order.append(group)
            self._matches.clear()
        self.version += 1
        state.group, state.listed = group, True
        state.rank = state.listed_at = self.version
        group.members[state] = None
        if group.index is not None:
            group.index.setdefault(state.cell, {})[state] = None

    def remove(self, state: ActorState) -> None:
        """Take an actor off all lists."""
        self.version += 1
        state.listed = False
        del state.group.members[state]
        if state.group.index is not None:
            _vacate(state.group.index, state)

    def relocate(self, state: ActorState, cell: tuple[int, int]) -> None:
        """Give an actor another cell."""
        if state.listed and (index := state.group.index) is not None:
            _vacate(index, state)
            index.setdefault(cell, {})[state] = None
        if self.moved is not None:
            self.moved.add(state)
        state.cell = cell

    def restack(self, state: ActorState, *, on_top: bool) -> None:
        """Move an actor to one end of its group."""
        self.version += 1
        group = state.group
        del group.members[state]
        if on_top:
            state.rank, group.members[state] = self.version, None
        else:
            state.rank, group.members = -self.version, {state: None, **group.members}

    def lift(self, order: list[Group], classes: Iterable[type]) -> None:
        """Bring classes to the end of one of the orders, the first of them last."""
        self.version += 1
        for cls in reversed(list(classes)):
            if group := self._groups.get(checked_class(cls)):
                order.remove(group)
                order.append(group)
        for layer, group in enumerate(self.paint_order):
            group.layer = layer
        self._matches.clear()

    def groups(self, cls: type | None = None) -> list[Group]:
        """The groups of a class and its subclasses, bottom first."""
        try:
            return self._matches[cls]
        except (KeyError, TypeError):
            wanted = object if cls is None else checked_class(cls)
        groups = self._matches[cls] = [g for g in self.paint_order if issubclass(g.cls, wanted)]
        return groups

    def states(self, cls: type | None = None) -> list[ActorState]:
        """The actors of a class and its subclasses, bottom first."""
        return [state for group in self.groups(cls) for state in group.members]

    def from_top(self, cls: type | None = None) -> Iterator[ActorState]:
        """The same, top first and without a copy."""
        for group in reversed(self.groups(cls)):
            yield from reversed(group.members)

    def top_at(self, cell: tuple[int, int], cls: type | None = None) -> ActorState | None:
        """The topmost actor of a class and its subclasses in a cell."""
        for group in reversed(self.groups(cls)):
            if occupants := (group.index or group.cells()).get(cell):
                if len(occupants) > 1:
                    return max(occupants, key=depth)
                (only,) = occupants
                return only
        return None

    def at(self, cell: tuple[int, int], cls: type | None = None) -> list[ActorState]:
        """All of those, bottom first."""
        found = [state for group in self.groups(cls) for state in group.cells().get(cell, ())]
        return sorted(found, key=depth)


def _vacate(cells: Cells, state: ActorState) -> None:
    occupants = cells[state.cell]
    del occupants[state]
    if not occupants:
        del cells[state.cell]


def checked_class(cls: type) -> type:
    """`cls` itself, if it is a class."""
    if not isinstance(cls, type):
        name = type(cls).__name__
        fix = "without quotes" if isinstance(cls, str) else f"as in {name}, not {name}()"
        raise TypeError(f"A class belongs here, but got {cls!r}. Write the class itself, {fix}.")
    return cls
