"""Java places an actor through its own setters. Here only a class that asks for it is placed so."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..values._location import Location

C = TypeVar("C", bound=type)

_MARK = "_Actor__own_setters"


def starts_through(*overrides: str) -> Callable[[C], C]:
    """Decorate an actor's class, so that `add_actor` and a reset call these overrides of it."""

    def decorate(cls: C) -> C:
        setattr(cls, _MARK, {*getattr(cls, _MARK, ()), *overrides})
        return cls

    return decorate


def has_own_setters(actor: object) -> bool:
    """Whether an actor's class is decorated so."""
    return hasattr(type(actor), _MARK)


class Setters:
    """An actor's named overrides, and those of `plain` for the rest."""

    def __init__(self, actor: Any, plain: type) -> None:
        self._actor, self._plain = actor, plain

    def add(self, cell: tuple[int, int], direction: float) -> None:
        """Make the calls of Java's addActor."""
        self._call(set_x=cell[0], set_y=cell[1], set_direction=float(direction))

    def reset(self, cell: tuple[int, int], direction: float, sprite: int) -> None:
        """Make the calls of Java's doReset."""
        self._call(
            set_location=Location(*cell),
            set_pixel_location=self._actor.game_grid.to_point(cell),
            set_direction=float(direction),
            show=sprite,
            set_horz_mirror=False,
            set_vert_mirror=False,
            set_actor_collision_enabled=True,
        )

    def _call(self, **values: object) -> None:
        own = type(self._actor)
        for name, value in values.items():
            getattr(own if name in getattr(own, _MARK) else self._plain, name)(self._actor, value)
