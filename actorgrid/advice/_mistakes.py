"""Catches the mistakes that beginners and porters make. Nothing here runs per frame."""

import os
import re
import sys
import traceback
import warnings
from collections import defaultdict
from inspect import CO_VARARGS
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NoReturn

PACKAGE = f"{Path(__file__).parent.parent}{os.sep}"
_hooks: set[str] = set()
"""The listeners' methods, which any class may have."""
_INHERITED_HOOKS = ("reset", "clean", "show_position", "show_move", "show_turn", "show_start")
_warned: defaultdict[str, dict[Any, Any]] = defaultdict(dict)


def is_ours(thing: object) -> bool:
    """Whether a class or function is the framework's."""
    return str(getattr(thing, "__module__", "")).startswith("actorgrid.")


def java_spelling(name: str) -> str:
    """ "mouse_event" as "mouseEvent"."""
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def python_spelling(name: str) -> str:
    """ "mouseEvent" as "mouse_event", and "setXORMode" as "set_xor_mode"."""
    return re.sub(r"(?<=[^A-Z_])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


class JavaSpellingCheck:
    """Refuses a subclass with a hook in Java's spelling, which would silently never run."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        methods = [name for name, value in vars(cls).items() if callable(value)]
        if is_ours(cls):
            if cls.__name__.endswith(("Listener", "Adapter")):
                _hooks.update(methods)
            return
        for name in methods:
            if code := getattr(vars(cls)[name], "__code__", None):
                _check_header(cls.__name__, name, code)
        # Only a hook matters: a getX of the user's own is called by the user's own code.
        own = [base for base in cls.__mro__[:-1] if not is_ours(base)]
        for base in (b for b in own if b is cls or not issubclass(b, JavaSpellingCheck)):
            for name, value in vars(base).items():
                meant = python_spelling(name)
                is_hook = meant in _hooks or (meant in _INHERITED_HOOKS and hasattr(cls, meant))
                is_method = callable(value) and not isinstance(value, type)
                if is_hook and is_method and not any(meant in vars(other) for other in own):
                    raise TypeError(f"{base.__name__}.{name} would never run. Call it {meant}.")


def _check_header(cls: str, name: str, code: CodeType) -> None:
    if name in ("act", "reset") and not (code.co_argcount or code.co_flags & CO_VARARGS):
        raise TypeError(f"{cls}.{name} lacks self. Write def {name}(self).")
    typed = name.removeprefix(f"_{cls}")  # Python has mangled one with two underscores in front.
    is_real = typed == "__init__" or (typed == "__int__" and "super" not in code.co_names)
    if re.fullmatch("_+in+i?t_+", typed) and not is_real:
        raise TypeError(f"{cls}.{typed} would never run. Call it __init__.")


def forgotten_init(instance: object) -> str:
    """The message for an object whose base class was never set up."""
    name = type(instance).__name__
    return f"{name} is not set up yet. Make super().__init__(...) the first line of its __init__."


def no_actor(value: object) -> str:
    """The message for what stands in the place of an actor."""
    if isinstance(value, type):
        name = value.__name__
        return f"An actor belongs here, not its class. Write {name}(), not {name}."
    if hasattr(value, "remove_self"):
        return forgotten_init(value)
    fix = " Derive its class from Actor." * hasattr(value, "act")
    fix += " A card shows when its hand is drawn: see set_view." * hasattr(value, "get_suit")
    is_pair = isinstance(value, tuple) and [*map(type, value)] == [int, int]
    if is_pair or type(value).__name__ in ("Location", "Point"):
        fix += " The actor comes first, and then its place."
    elif isinstance(value, list | tuple):
        fix += " Pass its items one by one, or call the plural form."
    return f"An actor belongs here, not {value!r}.{fix}"


def no_location(value: object) -> str:
    """The message for what stands in the place of a cell."""
    fix = " For an actor's cell, write actor.get_location()." * hasattr(value, "get_location")
    fix += " Put () after the method's name." * hasattr(value, "__self__")
    fix += " A Point is a pixel: write grid.to_location(point)." * (type(value).__name__ == "Point")
    return f"A location is Location(x, y) or (x, y), not {value!r}.{fix}"


def refuse_copy(thing: object) -> NoReturn:
    """The `__getstate__` of what is tied to a window or a run, so that no copy is an alias."""
    raise TypeError(
        f"This {type(thing).__name__} cannot be copied or pickled, because it is part of the "
        "running program. Copy or save your own data, such as locations, and make a new one."
    )


def checked_class(cls: type) -> type:
    """`cls` itself, if it is a class."""
    if not isinstance(cls, type):
        name = type(cls).__name__
        fix = "without quotes" if isinstance(cls, str) else f"as in {name}, not {name}()"
        raise TypeError(f"A class belongs here, but got {cls!r}. Write the class itself, {fix}.")
    return cls


def checked_program(program: Any) -> Any:
    """`program` itself, if `run` can start it."""
    if not callable(program):
        name = "main" if program is None else type(program).__name__
        raise TypeError(f"Pass the class or function without calling it: {name}, not {name}().")
    return program


def is_frameworks_field(instance: object, name: str) -> bool:
    """Whether one of our base classes, and not the user's subclass, sets this field."""
    return any(
        name.startswith(f"_{cls.__name__}__") or name in vars(cls).get("__annotations__", ())
        for cls in filter(is_ours, type(instance).__mro__)
    )


def users_frames(stack: traceback.StackSummary) -> traceback.StackSummary:
    """A stack without the framework's own lines."""
    frames = [frame for frame in stack if not frame.filename.startswith(PACKAGE)]
    return traceback.StackSummary.from_list(frames)


def users_frame() -> FrameType:
    """The user's code that has called ours."""
    frame = sys._getframe(1)
    while frame.f_back and frame.f_code.co_filename.startswith(PACKAGE):
        frame = frame.f_back
    return frame


def users_line() -> tuple[str, int]:
    """Its file and line."""
    frame = users_frame()
    return frame.f_code.co_filename, frame.f_lineno


def users_files() -> tuple[tuple[str, str | None], ...]:
    """The file and package of the user's code that has called ours.

    A constructor often just passes its arguments on, so those of its callers follow.
    """
    files = []
    frame: FrameType | None = sys._getframe(1)
    while frame:
        code = frame.f_code
        if not code.co_filename.startswith(PACKAGE):
            files.append((code.co_filename, frame.f_globals.get("__package__")))
            if code.co_name != "__init__":
                break
        frame = frame.f_back
    return tuple(files)


def warn(message: str, line: tuple[str, int] | None = None) -> None:
    """Point out, once for each line, what is allowed but seldom meant."""
    file, number = line or users_line()
    warnings.warn_explicit(message, UserWarning, file, number, registry=_warned[file])
