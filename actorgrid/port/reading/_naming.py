"""Python names for a program's classes and members, which must share what Java keeps apart."""

import builtins
import keyword
import pkgutil
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Container
from functools import cache
from itertools import chain, count

from ._model import JavaClass, Method, Variable

SPECIAL = {"toString": "__str__", "equals": "__eq__", "hashCode": "__hash__"}
_IMPORTED = ("actorgrid", "arcade", "pyglet", "pymunk", "greenlet", "javaproperties")


def identifier(name: str) -> str:
    """A Java name in a form that Python takes, and does not mangle."""
    name = re.sub(r"^_+", "_", re.sub(r"\W", "_", unicodedata.normalize("NFKC", name)))
    return f"{name}_" if keyword.iskeyword(name) or name == "_" else name


def snake_case(name: str) -> str:
    """ "nbHorzCells" as "nb_horz_cells", and "sessionID" as "session_id"."""
    marked = "".join(
        f"_{char}"
        if char.isupper() and before.isalnum() and (not before.isupper() or after.islower())
        else char
        for before, char, after in zip(f"_{name}", name, f"{name[1:]}_", strict=False)
    )
    return identifier(marked.lower())


def variable_name(name: str) -> str:
    """The same, except that a constant in capitals stays."""
    return identifier(name) if name.isupper() else snake_case(name)


def unused(name: str, taken: Container[str]) -> str:
    """A name, with an underscore or a number after it if it is taken."""
    tries = chain([name, f"{name}_"], (f"{name}_{number}" for number in count(2)))
    return next(attempt for attempt in tries if attempt not in taken)


def module_name(stem: str, taken: Container[str]) -> str:
    """The name of a Java file's Python file. As token.py, it would hide Python's own."""
    name = snake_case(stem)
    return unused(
        f"{name}_" if name in sys.stdlib_module_names or name in _IMPORTED else name, taken
    )


def name_all(classes: list[JavaClass]) -> None:
    """Give every class and member its Python name."""
    per_file: defaultdict[object, set[str]] = defaultdict(lambda: set(dir(builtins)))
    for cls in sorted(classes, key=lambda cls: cls.outer is not None):
        taken = per_file[cls.node and cls.node.source]
        if cls.name:
            name = identifier(cls.name)
            if name in taken and cls.outer:
                name = identifier(cls.outer.name + cls.name)
            cls.python = unused(name, taken)
            taken.add(cls.python)
    # Two members clash if some class inherits both.
    kin: dict[JavaClass, dict[JavaClass, None]] = defaultdict(dict)
    for cls in classes:
        for ancestor in cls.lineage:
            kin[ancestor] |= dict.fromkeys(cls.lineage)
    ordered = sorted(classes, key=lambda cls: (cls.kind != "interface", len(cls.lineage)))
    for cls in ordered:
        for method in cls.members.methods:
            method.python = _method_name(method, list(kin[cls]))
    for cls in ordered:
        for field in cls.members.fields:
            field.python = _field_name(field, list(kin[cls]))


def library_original(method: Method) -> Method | None:
    """The library's method that the framework would call, if this one overrides it."""
    return next((m for m in method.overridden() if not m.node and m.python), None)


def is_message(method: Method) -> bool:
    """Whether it is an exception's getMessage, which in Python is its text."""
    return method.name == "getMessage" and not method.parameters and method.owner.is_a("Throwable")


def _method_name(method: Method, kin: list[JavaClass]) -> str:
    if method.name in SPECIAL and any(m.owner.name == "Object" for m in method.overridden()):
        return SPECIAL[method.name]
    if is_message(method) and not any(cls.methods("toString")[0].node for cls in kin):
        return "__str__"
    others = [m for cls in kin if cls.node for m in cls.members.methods if m is not method]
    for other in others:
        private = "private" in (*method.modifiers, *other.modifiers)
        is_related = not private and other.owner is not method.owner
        if other.python and is_related and other.matches(method):
            return other.python
    name, rivals = snake_case(method.name), [m for m in others if not m.matches(method)]
    # An actor may implement an interface with what it inherits.
    if method.owner.kind == "interface" and all(m.name != method.name for m in rivals):
        inherited = (m for cls in kin if not cls.node for m in cls.members.methods)
        if twin := next((m for m in inherited if m.python and m.matches(method)), None):
            return twin.python
    if original := library_original(method):
        name = original.python
        # Python has one method for all of the library's overloads: a dispatcher takes its name.
        twins = [m for m in rivals if m.name == method.name]
        if not any(map(library_original, twins)):
            return name
    taken = {m.python for m in others} | _library_names(kin)
    taken |= {"name", "value"} if method.owner.kind == "enum" else set()
    if name in taken and method.parameters:
        name += "_" + "_".join(snake_case(p.name).strip("_") for p in method.parameters[-2:])
    return unused(name, taken)


def _field_name(field: Variable, kin: list[JavaClass]) -> str:
    members = [cls.members for cls in kin if cls.node]
    taken = {member.python for own in members for member in (*own.fields, *own.methods)}
    taken |= _library_names(kin) | {"outer"}
    if field.owner and field.owner.kind == "enum":
        taken |= {"name", "value", "mro"}
        if field.node and field.node.kind == "enum_constant":  # Its name is what it prints as.
            return unused(identifier(field.name), taken)
    return unused(variable_name(field.name), taken)


def _library_names(kin: list[JavaClass]) -> set[str]:
    return {name for cls in kin if not cls.node and cls.python for name in _attributes(cls.python)}


@cache
def _attributes(dotted: str) -> set[str]:
    bases = getattr(pkgutil.resolve_name(dotted), "__mro__", ())
    return {
        name for base in bases for name in (*vars(base), *vars(base).get("__annotations__", ()))
    }
