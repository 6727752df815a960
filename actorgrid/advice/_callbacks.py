"""Finds what to call on a listener, and says what is wrong with one."""

import inspect
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from ._mistakes import is_ours, java_spelling

Callback = Callable[..., Any]


class Callbacks(dict[str, Callback]):
    """The methods that a listener has, by name."""

    def tell(self, method: str, *args: object) -> Any:
        """Call a method and give its result, if the listener has it."""
        return self[method](*args) if method in self else None


def callback(listener: object, interface: type) -> Callback:
    """What to call for a listener whose interface has one method."""
    return next(iter(callbacks(listener, interface).values()))


def callbacks(listener: object, interface: type, plain: str | None = None) -> Callbacks:
    """The methods of an interface that a listener has. It must have at least one.

    A function stands for the method `plain`, or for the interface's only one.
    """
    names = [name for name in vars(interface) if not name.startswith("_")]
    plain = names[0] if len(names) == 1 else plain
    kind = listener.__name__ if isinstance(listener, type) else type(listener).__name__
    if isinstance(listener, type):
        raise TypeError(f"A listener is an object, not a class. Write {kind}(), not {kind}.")
    if listener is None:
        raise TypeError("The listener is None. If it is a function, leave out the () after it.")
    found = Callbacks()
    for name in names:
        method = getattr(listener, name, None)
        if callable(method) and getattr(method, "__func__", None) is not getattr(interface, name):
            found[name] = method
        elif (java := java_spelling(name)) != name and hasattr(listener, java):
            raise TypeError(f"{kind}.{java} would never run. Call it {name}.")
    if not found and plain and callable(listener):
        found[plain] = listener
    if not found:
        own = () if is_ours(type(listener)) else vars(type(listener))
        typos = [(name, meant) for name in own for meant in get_close_matches(name, names, 1, 0.8)]
        if typos and typos[0][0] not in names:
            raise TypeError(f"{kind}.{typos[0][0]} would never run. Call it {typos[0][1]}.")
        if plain or not isinstance(listener, interface):
            methods = f"a method {plain}" if plain else f"any of the methods {', '.join(names)}"
            raise TypeError(f"{kind} is no {interface.__name__}. Pass an object with {methods}.")
    for name, method in found.items():
        check_parameters(method, getattr(interface, name))
    return found


def check_parameters(method: Callback, model: Any) -> None:
    """Found now, the mistake has the user's line in its traceback. At the call it would not."""
    function = getattr(method, "__func__", method)
    if not inspect.isfunction(function) or function.__code__.co_flags & inspect.CO_VARARGS:
        return
    wanted = model.__code__.co_varnames[1 : model.__code__.co_argcount]
    most = function.__code__.co_argcount - (function is not method)
    if not most - len(function.__defaults__ or ()) <= len(wanted) <= most:
        parameters = ", ".join(["self"] * (function is not method) + list(wanted))
        raise TypeError(
            f"{function.__name__} cannot be called. Give it the parameters ({parameters})."
        )


def check_call(function: Callback, *args: object) -> None:
    """The same for a function that is to be called later with these arguments."""
    if inspect.isfunction(getattr(function, "__func__", function)):
        try:
            inspect.signature(function, follow_wrapped=False).bind(*args)
        except TypeError as error:
            name = function.__name__
            raise TypeError(f"{name} will be called with {len(args)} arguments: {error}.") from None


def remove_listener(entries: list[tuple[object, Any]], source: object) -> bool:
    """Remove a listener's entries from a list; False if it had none."""
    count = len(entries)
    entries[:] = [entry for entry in entries if entry[0] != source]
    return len(entries) < count
