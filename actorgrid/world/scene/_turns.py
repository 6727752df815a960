"""Lets actors that have no `act` sit cycles out, and counts their turns when somebody asks."""

from collections.abc import Callable
from types import MethodType
from typing import Any

from ._scene import Placement


class EmptyAct:
    """Stands for `Actor.act`, and notices when a single actor is given another."""

    def __init__(self, function: Callable[..., None]) -> None:
        self.function, self.__doc__ = function, function.__doc__

    def __getattr__(self, name: str) -> Any:
        return getattr(self.function, name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Tools that list a class's methods, such as `help` and `mock`, take it for one."""
        return type(self.function)

    def __get__(self, actor: Any, owner: Any = None) -> Any:
        if actor is None:
            return self.function
        # An override that calls super().act() must not get the actor's own.
        own = vars(actor).get("act") if type(actor).act is self.function else None
        return own or MethodType(self.function, actor)

    def __set__(self, actor: Any, act: Any) -> None:
        vars(actor)["act"] = act
        if state := getattr(actor, "_Actor__state", None):
            keep_busy(state)

    def __delete__(self, actor: Any) -> None:
        del vars(actor)["act"]


def change_class(actor: object, cls: type) -> None:
    """Carry out `actor.__class__ = cls`, which may give the actor an act."""
    vars(object)["__class__"].__set__(actor, cls)
    if state := getattr(actor, "_Actor__state", None):
        keep_busy(state)


def catch_up(state: Placement) -> None:
    """Count the turns that an actor has sat out. Call it before its count or its pace is used."""
    if state.busy or not state.listed:
        return
    turns = state.group.turns_of(state)
    missed, state.counted_turns = turns - state.counted_turns, turns
    if missed <= 0 or not state.act_enabled:
        return
    if missed < state.countdown:
        state.countdown -= missed
    else:
        more, rest = divmod(missed - state.countdown, state.slow_down)
        state.acts += 1 + more
        state.countdown = state.slow_down - rest


def keep_busy(state: Placement) -> None:
    """Give an actor all its turns from now on, since it has an act of its own or partners."""
    if not state.busy:
        catch_up(state)
        state.busy = True
        if state.listed:
            state.group.busy.add(state)


def set_pace(state: Placement, *, enabled: bool | None = None, slow_down: int = 0) -> None:
    """Let an actor act or not, or only in every few cycles."""
    catch_up(state)
    state.may_skip = True
    if enabled is not None:
        state.act_enabled = enabled
    if slow_down:
        state.slow_down = state.countdown = slow_down
