"""Writes cheatsheet.md from the public names, their signatures and their docstrings."""

import enum
import inspect
import typing
from pathlib import Path

import actorgrid
from actorgrid import cards, net, physics, testing

INTRO = "Every public call. Arguments after a `*` need their name. `help(Actor.move)` says more."
PAGE = Path(__file__).with_name("cheatsheet.md")
FIRST = ("GameGrid", "Actor", "Location", "CardGame", "Deck", "Hand", "Card", "TcpNode")


def calls(name, function):
    """Each way to call a function, without annotations."""
    forms = []
    for overload in typing.get_overloads(function) or [function]:
        parts = []
        for p in inspect.signature(overload).parameters.values():
            text = "*" * (p.kind is p.VAR_POSITIONAL) + p.name
            if p.default is not p.empty:
                plain = isinstance(p.default, int | float | str | tuple | None)
                text += f"={p.default!r}" if plain else "=…"
            if p.kind is p.KEYWORD_ONLY and not any(part[0] == "*" for part in parts):
                parts.append("*")
            if p.name != "self" and p.kind is not p.VAR_KEYWORD:
                parts.append(text.lstrip("_"))
        forms.append(f"`{name}({', '.join(parts)})`")
    return " or ".join(dict.fromkeys(forms))


def row(left, thing):
    """One line of a table."""
    return f"| {left} | {summary(thing)} |"


def summary(thing):
    """The first line of a docstring."""
    return inspect.getdoc(thing).partition("\n")[0].replace("|", "\\|")


def section(cls, public):
    """A class with what it does not inherit from another public one."""
    bases = [base for base in cls.__mro__[1:] if base in public]
    owners = [c for c in cls.__mro__[:-1] if not any(issubclass(base, c) for base in bases)]
    ours = [c for c in owners if c.__module__.startswith("actorgrid")]
    members = {k: v for c in reversed(ours) for k, v in vars(c).items() if not k.startswith("_")}
    functions = {k: getattr(cls, k) for k, v in members.items() if inspect.isroutine(v)}
    functions = {k: v for k, v in functions.items() if inspect.isroutine(v) and v.__doc__}
    properties = {k: v for k, v in members.items() if isinstance(v, property)}
    fields = [k for c in ours for k in vars(c).get("__annotations__", ()) if not k.startswith("_")]
    values = [k for k in dict.fromkeys([*fields, *members]) if k not in functions | properties]
    lines = [f"### {cls.__name__}", "", summary(cls)]
    lines += [f"It has all members of {bases[0].__name__} too."] if bases else []
    lines += ["", "Names: " + ", ".join(f"`{k}`" for k in values)] if values else []
    rows = []
    if any("__init__" in vars(c) for c in ours) and is_made_by_users(cls):
        rows.append(f"| {calls(cls.__name__, cls.__init__)} | Makes one. |")
    rows += [row(f"`{name}`", value) for name, value in properties.items()]
    rows += [row(calls(name, function), function) for name, function in functions.items()]
    return [*lines, *(["", "| Call | Meaning |", "|---|---|", *rows] if rows else []), ""]


def is_made_by_users(cls):
    """Whether the constructor is for users. Other objects are handed to them."""
    handed = ("GGBackground", "GGPanel", "GGTileMap", "GGMouse", "KeyEvent", "Session", "CardActor")
    return cls.__name__ not in (*handed, "HandLayout") and not issubclass(cls, enum.Enum)


def cheatsheet():
    """The whole page."""
    lines = [
        "# Cheat sheet",
        "",
        INTRO,
        "",
    ]
    modules = (actorgrid, cards, net, physics, testing)
    public = [getattr(module, name) for module in modules for name in module.__all__]
    for module in modules:
        names = sorted(module.__all__, key=lambda n: (FIRST.index(n) if n in FIRST else 99, n))
        things = list(dict.fromkeys(getattr(module, name) for name in names))
        lines += [f"## {module.__name__}", ""]
        if functions := [thing for thing in things if not inspect.isclass(thing)]:
            rows = [row(calls(function.__name__, function), function) for function in functions]
            lines += ["| Call | Meaning |", "|---|---|", *rows, ""]
        lines += [line for cls in things if inspect.isclass(cls) for line in section(cls, public)]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(cheatsheet(), encoding="utf-8")
