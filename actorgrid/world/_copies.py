"""A copy of an actor: one of its own, with the same look and settings, on no grid yet."""

import copy
from types import MethodType
from typing import Any

from ..advice._mistakes import refuse_copy
from .scene._turns import catch_up

_SETTINGS = (
    *("pictures", "mirror", "rotatable", "direction", "turned", "offset_x", "offset_y"),
    *("smooth", "act_enabled", "slow_down", "countdown", "may_skip", "busy", "acts"),
)


def fields_of(actor: Any) -> Any:
    """What a copy takes along: all fields but the grid, and with them any slots."""
    found: Any = object.__getstate__(actor)
    fields, slots = found if isinstance(found, tuple) else (found, None)
    fields = (fields or {}) | {"game_grid": None}
    return (fields, slots) if slots else fields


def shallow_twin(actor: Any) -> Any:
    """An object with the same fields, whose state is still the original's."""
    twin, found = object.__new__(type(actor)), fields_of(actor)
    fields, slots = found if isinstance(found, tuple) else (found, {})
    vars(twin).update(fields)
    for name, value in slots.items():
        object.__setattr__(twin, name, value)
    return twin


def state_for(twin: Any, state: Any) -> Any:
    """A state like an actor's for its twin. It has the same partners and listeners."""
    if state.widget or (state.touch and state.touch.of_widget):
        refuse_copy(state.actor)

    def heard_by_twin(listener: Any) -> Any:
        is_own = isinstance(listener, MethodType) and listener.__self__ is state.actor
        return MethodType(listener.__func__, twin) if is_own else listener

    catch_up(state)
    new = type(state)(actor=twin, **{name: getattr(state, name) for name in _SETTINGS})
    new.sprite = 0 if state.removed else state.sprite
    new.rest_at(state.scale_and_opacity())
    if old := state.touch:
        touch = new.with_touch()
        touch.listener, touch.mask = heard_by_twin(old.listener), old.mask
        touch.area, touch.on_top_only, touch.listening = old.area, old.on_top_only, old.listening
    if state.collider:
        collider = new.collider = _with_own_containers(state.collider)
        collider.state = new
        for name in ("partners", "tiles"):
            watch = getattr(collider, name).copy()
            watch.listener = heard_by_twin(watch.listener)
            setattr(collider, name, watch)
    return new


def _with_own_containers(thing: Any) -> Any:
    twin = copy.copy(thing)
    vars(twin).update({k: v.copy() for k, v in vars(thing).items() if isinstance(v, dict | list)})
    return twin
