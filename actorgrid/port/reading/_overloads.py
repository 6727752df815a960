"""Java's rules for which overload a call means, and what its type variables stand for."""

from collections.abc import Sequence

from ._library import library_type
from ._model import BOXES, DOUBLE, FLOAT, INT, LONG, NULL, NUMBERS, UNKNOWN, Method, Type
from ._source import Node

Argument = Type | Node
"""A lambda or method reference has no type until the overload is known."""


def boxed(kind: Type) -> Type:
    """Integer for int, and so on. Others stay."""
    return next((library_type(box) for box, name in BOXES.items() if name == kind.name), kind)


def promoted(*kinds: Type) -> Type:
    """The type in which arithmetic on some numbers is done."""
    return next(
        (wide for wide in (DOUBLE, FLOAT, LONG) if wide.name in (k.plain for k in kinds)), INT
    )


def fits(given: Type, wanted: Type, boxing: bool = True) -> bool:
    """Whether a value can be assigned."""
    if UNKNOWN in (given, wanted) or (given.is_variable and not given.cls):
        return not (wanted.is_primitive and not boxing)
    if wanted.is_primitive:
        if not (given.is_primitive or boxing):
            return False
        widens = given.plain in NUMBERS and wanted.name in NUMBERS and wanted.name != "char"
        return given.plain == wanted.name or (
            widens and NUMBERS.index(given.plain) < NUMBERS.index(wanted.name)
        )
    if given.is_primitive:
        return boxing and fits(boxed(given), wanted)
    if given == NULL or wanted.plain == "Object" or (wanted.is_variable and not wanted.cls):
        return True
    if "[]" in (given.name, wanted.name):
        exact = given.item.is_primitive or wanted.item.is_primitive
        same = given.item == wanted.item if exact else fits(given.item, wanted.item)
        return given.name == wanted.name and same
    if given.cls and wanted.cls:
        return wanted.cls in given.cls.lineage
    parents = [parent for cls in given.cls.lineage for parent in cls.supers] if given.cls else []
    return any(kind.name == wanted.name for kind in (given, *parents))


def choose(methods: Sequence[Method], arguments: Sequence[Argument]) -> tuple[Method, bool] | None:
    """The most specific overload, and whether its last parameter takes the rest of the call."""
    vague = [
        a == UNKNOWN or (isinstance(a, Type) and a.is_variable and not a.cls) for a in arguments
    ]
    if any(vague):  # It is an Object if some overload takes that, as println does.
        known = [library_type("Object") if v else a for a, v in zip(arguments, vague, strict=True)]
        if (chosen := choose(methods, known)) and not chosen[1]:
            return chosen
    for boxing, spread in ((False, False), (True, False), (True, True)):
        able = {
            method: wanted
            for method in methods
            if (wanted := parameter_types(method, len(arguments), spread)) is not None
            and all(_accepts(w, given, boxing) for w, given in zip(wanted, arguments, strict=True))
        }
        for method, wanted in able.items():
            pairs = (pair for other in able.values() for pair in zip(wanted, other, strict=True))
            if all(fits(mine, theirs, False) for mine, theirs in pairs):
                return method, spread
        if able:
            return next(iter(able)), spread
    return None


def parameter_types(method: Method, count: int, spread: bool) -> list[Type] | None:
    """The type that each of some arguments must have; None if their number is wrong."""
    kinds = [parameter.type for parameter in method.parameters]
    if spread and method.varargs and count >= len(kinds) - 1:
        return kinds[:-1] + [kinds[-1].item] * (count - len(kinds) + 1)
    return kinds if len(kinds) == count and not spread else None


def form_of(constructor: Method) -> str:
    """Its types, if the values alone could not tell it from another constructor of its class."""
    if constructor.node is constructor.owner.node:  # Java has written it.
        return ""
    mine = [parameter.type for parameter in constructor.parameters]
    others = (c for c in constructor.owner.members.constructors if c is not constructor and c.node)
    rivals = (parameter_types(other, len(mine), False) for other in others)
    is_unclear = any(theirs is not None and all(map(_overlap, mine, theirs)) for theirs in rivals)
    if constructor.owner.kind == "record":
        parts = [field.type for field in constructor.owner.members.fields if not field.node]
        is_unclear |= len(parts) == len(mine) and parts != mine
    return ", ".join(map(_written, mine)) if is_unclear else ""


def _overlap(a: Type, b: Type) -> bool:
    """Whether Python can have one value for both."""
    families = [
        "str"
        if kind.plain in ("char", "String")
        else "int"
        if kind.is_whole or kind.plain == "boolean"
        else "float"
        if kind.is_fraction
        else "list"
        if kind.name == "[]" or kind.is_a("Collection")
        else "any"
        if not kind.cls or kind.cls.kind == "interface" or kind.is_variable
        else kind.cls
        for kind in (a, b)
    ]
    return (
        families[0] == families[1]
        or "any" in families
        or (not (a.is_primitive and b.is_primitive) and (fits(a, b) or fits(b, a)))
    )


def _written(kind: Type) -> str:
    return f"{_written(kind.item)}[]" if kind.name == "[]" else kind.name


def infer(wanted: Type, given: Type, bindings: dict[str, Type]) -> None:
    """Bind the variables in a declared type that are still free, by a value's type."""
    if given in (UNKNOWN, NULL):
        return
    if wanted.is_variable:
        if bindings.get(wanted.name, UNKNOWN) == UNKNOWN:
            bindings[wanted.name] = boxed(given)
        return
    seen = (given.seen_as(wanted.cls) if wanted.cls else None) or given
    for inner, actual in zip(wanted.args, seen.args, strict=False):
        infer(inner, actual, bindings)


def _accepts(wanted: Type, given: Argument, boxing: bool) -> bool:
    if isinstance(given, Type):
        return fits(given, wanted, boxing)
    function = wanted.cls and wanted.cls.function
    if given.kind == "method_invocation":
        return wanted.name in ("Comparator", "Collector", "Predicate") or wanted.is_variable
    if not function or given.kind != "lambda_expression":
        return bool(function) or wanted.is_variable
    listed = given["parameters"]
    return len(function.parameters) == (listed.kind == "identifier" or len(listed.children))
