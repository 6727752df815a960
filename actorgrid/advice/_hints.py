"""Adds the likely fix to an error in the user's code, and prints it."""

import re
import sys
import traceback
from contextlib import suppress
from difflib import get_close_matches
from inspect import ismodule, signature
from operator import attrgetter
from typing import Any

from ._members import Member, members
from ._mistakes import (
    JavaSpellingCheck,
    forgotten_init,
    is_frameworks_field,
    is_ours,
    python_spelling,
    users_frames,
)
from ._shadows import shadow_hint

_PYTHON_HABITS = {
    "equals": "a == b",
    "contains": "b in a",
    "Hand.append": "insert(card)",
    "Hand.add": "insert(card)",
    "Hand.clear": "remove_all()",
    "Hand.pop": "remove_last(), or get_last().transfer(other_hand)",
    "Card.flip": "set_verso(not card.is_verso())",
    "Deck.shuffle": "to_hand() or dealing_out(players, each), which shuffle",
}
"""What people try that is no member of the Java libraries, whose table has the rest."""
_PAIRS = ("location", "point", "offset", "center", "position")


def explain(error: BaseException) -> None:
    """Add a note to an error that has a well-known cause."""
    hint = _hint(error)
    if hint and hint not in getattr(error, "__notes__", ()):
        error.add_note(hint)


def _hint(error: BaseException) -> str | None:
    lacks = isinstance(error, AttributeError) and "module '" in str(error)
    if (lacks or isinstance(error, ImportError)) and (hint := shadow_hint(error)):
        return hint
    if isinstance(error, TypeError):
        return _call_hint(str(error))
    if isinstance(error, NameError):
        return _class_hint(error.name)
    if isinstance(error, ImportError):
        missing = re.match(r"cannot import name '(\w+)' from 'actorgrid\b", str(error))
        return _class_hint(missing and missing[1])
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
    if re.match(r"'(bool|int|float|str|list|NoneType)' object is not callable", message):
        return "If a field of yours has the name of a method, it hides that. Rename the field."
    if re.match(r"unsupported operand.*'(Location|Point)'", message):
        return "Add or subtract a pair, as in location + (1, 0), or use get_neighbour_location."
    if message.endswith("argument: 'mask'"):
        return "The mask says which events you want, such as GGMouse.l_press."
    call = re.match(r"([\w.]+)\(\) takes", message)
    method = call and _public(call[1])
    if not method:
        return None
    parameters = [p for p in signature(method).parameters.values() if p.name != "self"]
    names = [p.name + "=..." * (p.kind is p.KEYWORD_ONLY) for p in parameters]
    pair = " A location or point is one argument: (x, y) in brackets."
    return f"It takes ({', '.join(names)}).{pair * any(name.endswith(_PAIRS) for name in names)}"


def _public(name: str) -> Any:
    """One of our functions or classes, or with a dot a method, if it has been imported."""
    for module in ("actorgrid", "actorgrid.cards", "actorgrid.net", "actorgrid.physics"):
        with suppress(AttributeError):
            return attrgetter(name)(sys.modules.get(module))
    return None


def _name_hint(owner: object, name: str) -> str | None:
    meant, cls = python_spelling(name), owner if isinstance(owner, type) else type(owner)
    ours = [base.__name__ for base in cls.__mro__ if is_ours(base)]
    if meant != name and hasattr(owner, meant):
        return f"{name} is Java's spelling. Write {meant}."
    for base in ours:
        rows = [m for m in members() if m.owner.rpartition(".")[2] == base and not m.is_class]
        if hint := _table_hint([m for m in rows if python_spelling(m.name) == meant]):
            return hint
    for key in (name, *(f"{base}.{name}" for base in ours)):
        if key in _PYTHON_HABITS:
            return f"In place of {name}, write {_PYTHON_HABITS[key]}."
    if not ours:
        return _class_hint(name) if ismodule(owner) else None
    if "Color" in ours:
        return f'Other colours have names in quotes, such as "{meant}".'
    if "Actor" in ours and _public(f"GameGrid.{meant}"):
        return f"That belongs to the grid. In an actor, write self.game_grid.{meant}."
    if "GameGrid" in ours and _public(f"Actor.{meant}"):
        return f"That belongs to an actor, not to the grid. Write your_actor.{meant}."
    guesses = [f"get_{meant}()"] if hasattr(owner, f"get_{meant}") else []
    guesses += get_close_matches(meant, [n for n in dir(owner) if n[0] != "_"], 1, 0.85)
    if guesses:
        return f"Did you mean {guesses[0]}?"
    return f"The cheat sheet lists what {ours[0]} has."


def _class_hint(name: str | None) -> str | None:
    rows = [m for m in members() if m.owner == name]
    if not rows or rows[0].status == "built":
        return None
    # What its members become says more than the name of a class such as dict.
    by_name = rows[0].status == "refused" or rows[0].python.startswith("actorgrid.")
    return _table_hint(rows[:1] if by_name else rows[1:])


def _table_hint(rows: list[Member]) -> str | None:
    """What takes the place of some of Java's members: a line for each."""
    lines = []
    for row in rows:
        call = row.name + ("" if row.is_class else "".join(row.java.partition("(")[1:]))
        code, _, setter = row.python.partition(" ; ")
        if row.status == "refused":
            lines.append(f"Java's {row.name} is left out. {row.python}")
        elif row.status == "rewritten" and code == "pass":
            lines.append(f"Java's {row.name} is not needed. Delete the call.")
        elif row.status == "rewritten":
            lines.append(f"In place of {call}, write {code}{f', or {setter}' * bool(setter)}.")
    return "\n".join(dict.fromkeys(lines)) or None


def report(error: BaseException) -> None:
    """Print an error with the user's own lines only, unless Python is in development mode."""
    explain(error)
    summary = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = summary
    while link and not sys.flags.dev_mode:
        link.stack = users_frames(link.stack) or link.stack
        link = link.__cause__ or link.__context__
    print("".join(summary.format()), end="", file=sys.stderr)
