"""Explains the mistakes that beginners and porters make. Nothing here runs per frame."""

import os
import re
import sys
import traceback
from difflib import get_close_matches
from inspect import CO_VARARGS, signature
from pathlib import Path
from typing import Any

_PACKAGE = f"{Path(__file__).parent.parent}{os.sep}"
_JAVA_OPERATORS = {"equals": "a == b", "contains": "b in a"}
_hooks: set[str] = set()


def java_spelling(name: str) -> str:
    """ "mouse_event" as "mouseEvent"."""
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def python_spelling(name: str) -> str:
    """ "mouseEvent" as "mouse_event"."""
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


class JavaSpellingCheck:
    """Refuses a subclass with a method in Java's spelling, which would silently never run."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        methods = [name for name, value in vars(cls).items() if callable(value)]
        if cls.__module__.startswith("actorgrid."):
            if cls.__name__.endswith(("Listener", "Adapter")):
                _hooks.update(methods)
            return
        for name in methods:
            code = getattr(vars(cls)[name], "__code__", None)
            if (
                name in ("act", "reset")
                and code
                and not (code.co_argcount or code.co_flags & CO_VARARGS)
            ):
                raise TypeError(f"{cls.__name__}.{name} lacks self. Write def {name}(self).")
            meant = python_spelling(name)
            known = meant in _hooks or any(hasattr(base, meant) for base in cls.__bases__)
            if known and meant not in methods and not isinstance(vars(cls)[name], type):
                raise TypeError(f"{cls.__name__}.{name} would never run. Call it {meant}.")


def forgotten_init(instance: object) -> str:
    """The message for an object whose base class was never set up."""
    name = type(instance).__name__
    return f"{name} is not set up yet. Make super().__init__(...) the first line of its __init__."


def checked_program(program: Any) -> Any:
    """`program` itself, if `run` can start it."""
    if not callable(program):
        name = "main" if program is None else type(program).__name__
        raise TypeError(f"Pass the class or function without calling it: {name}, not {name}().")
    return program


def explain(error: BaseException) -> None:
    """Add a note to an error that has a well-known cause."""
    hint = _hint(error)
    if hint and hint not in getattr(error, "__notes__", ()):
        error.add_note(hint)


def _hint(error: BaseException) -> str | None:
    if isinstance(error, TypeError):
        return _call_hint(str(error))
    if not isinstance(error, AttributeError) or not error.name:
        return None
    if isinstance(error.obj, JavaSpellingCheck) and is_frameworks_field(error.obj, error.name):
        return forgotten_init(error.obj)
    lines = traceback.extract_tb(error.__traceback__)
    if error.obj is None and lines and f"game_grid.{error.name}" in (lines[-1].line or ""):
        return "game_grid is None until the actor is added. Move this code to its reset method."
    return _name_hint(error.obj, error.name)


def _call_hint(message: str) -> str | None:
    if "required positional argument: 'self'" in message:
        return "This method was called on a class. Make an object first, as in Fish()."
    if message.startswith("super() "):
        return "Write super().__init__(...) for Java's super(...)."
    call = re.match(r"(\w+)\.(\w+)\(\) takes", message)
    method = call and getattr(getattr(sys.modules["actorgrid"], call[1], None), call[2], None)
    if call and method:
        parameters = ", ".join(name for name in signature(method).parameters if name != "self")
        return f"It takes ({parameters}). A location or point is one argument: (x, y) in brackets."
    return None


def _name_hint(owner: object, name: str) -> str | None:
    meant, cls = python_spelling(name), owner if isinstance(owner, type) else type(owner)
    if meant != name and hasattr(owner, meant):
        return f"{name} is Java's spelling. Write {meant}."
    if name in _JAVA_OPERATORS:
        return f"Write {_JAVA_OPERATORS[name]} for Java's a.{name}(b)."
    if not any(base.__module__.startswith("actorgrid.") for base in cls.__mro__):
        return None
    if cls.__name__ == "Color":
        return f'Other colours have names in quotes, such as "{meant}".'
    guesses = [f"get_{meant}()"] if hasattr(owner, f"get_{meant}") else []
    guesses += get_close_matches(meant, dir(owner), 1, 0.85)
    missing = "If Java has this member, the porting page says what to use instead."
    return f"Did you mean {guesses[0]}?" if guesses else missing


def is_frameworks_field(instance: object, name: str) -> bool:
    """Whether one of our base classes, and not the user's subclass, sets this field."""
    ours = [cls for cls in type(instance).__mro__ if cls.__module__.startswith("actorgrid.")]
    return any(
        name.startswith(f"_{cls.__name__}__") or name in vars(cls).get("__annotations__", ())
        for cls in ours
    )


def users_frames(stack: traceback.StackSummary) -> traceback.StackSummary:
    """A stack without the framework's own lines."""
    frames = [frame for frame in stack if not frame.filename.startswith(_PACKAGE)]
    return traceback.StackSummary.from_list(frames)


def report(error: BaseException) -> None:
    """Print an error with the user's own lines only, unless Python is in development mode."""
    explain(error)
    summary = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = summary
    while link and not sys.flags.dev_mode:
        link.stack = users_frames(link.stack) or link.stack
        link = link.__cause__ or link.__context__
    print("".join(summary.format()), end="", file=sys.stderr)
