"""What a template may call in capitals, to have its Python chosen by the Java around it.

TEXT(x) is Java's text and SHOWN(x) what prints as that; FORMAT(pattern, *values) is String.format.
ORDERED(x) is a hash table in Java's order, NATURAL(items) the key of their natural order, and
INDEX(i) an index that must not count from the end. The others serve one member each.
"""

import ast
import re
from collections.abc import Callable

from ..reading._facts import is_pure
from ..reading._source import Unportable
from . import _python as py
from ._conversions import default_of, formatted, shown, text_of
from ._scope import Scope, Value

_HASHED = ("Map", "HashMap", "Hashtable", "ConcurrentHashMap", "Properties", "Set", "HashSet")
_KEYS = ("String", "double", "boolean", "?")
_CLASSES = {
    r"\p{Alpha}": "a-zA-Z",
    r"\p{Lower}": "a-z",
    r"\p{Upper}": "A-Z",
    r"\p{Digit}": "0-9",
    r"\p{Alnum}": "a-zA-Z0-9",
    r"\p{Space}": r"\s",
    r"\p{Punct}": r"!-/:-@\[-`{-~",
}
_SPELLINGS = {"(?<": "(?P<", r"\p{L}": r"[^\W\d_]", r"\R": r"(?:\r\n?|\n)", r"\z": r"\Z"}


def in_hash_order(scope: Scope, value: Value) -> ast.expr:
    """A set or map in Java's order, if that depends on the keys alone."""
    kind = value.type.seen_as("Map") or value.type.seen_as("Set")
    is_hashed = value.type.name in _HASHED
    is_view = isinstance(value.code, ast.Call) and py.show(value.code.func).endswith(".keys")
    is_known = kind and (kind.item.is_whole or kind.item.plain in _KEYS)
    if is_known and is_hashed and not is_view:
        return scope.module.java("hash_order", value.code)
    return value.code


def index(scope: Scope, value: Value) -> ast.expr:
    """An index. Where the program catches a wrong one, -1 must fail as in Java."""
    node = value.node
    if not node or scope.module.facts.is_never_negative(node):
        return value.code
    is_caught = scope.module.facts.is_caught_out_of_bounds(node)
    return scope.module.java("index", value.code) if is_caught else value.code


def _natural(scope: Scope, items: Value) -> ast.expr:
    kinds = (items.type.seen_as(holder) for holder in ("Iterable", "Stream"))
    is_enum = next(filter(None, kinds), items.type).item.is_a("Enum")
    return py.build("lambda member: member.value" if is_enum else "None")


def _comparing(scope: Scope, key: Value) -> ast.expr:
    code, is_enum = key.code, key.type.args[-1].is_a("Enum")
    if is_enum and isinstance(code, ast.Lambda):
        code = ast.Lambda(code.args, py.attribute(code.body, "value"))
    return scope.module.java("comparing", code)


def _sleep(scope: Scope, ms: Value) -> ast.expr:
    can_end = "interrupt" in scope.module.facts.called
    return py.call(
        scope.module.imported(f"actorgrid.{'java.Thread.sleep' if can_end else 'delay'}"), ms.code
    )


def _millis(scope: Scope) -> ast.expr:
    """`now()` counts from anywhere, which will do unless the program also has dates."""
    if scope.module.facts.named & {"Date", "Calendar", "Instant", "SimpleDateFormat"}:
        return py.build("round(date.timestamp() * 1000)", date=scope.module.java("clock"))
    return py.build("int(now())", now=scope.module.imported("actorgrid.now"))


def _wait(scope: Scope, *args: Value) -> ast.expr:
    function = "java.wait" if scope.module.facts.waits_in_lock else "Monitor.put_sleep"
    return py.call(scope.module.imported(f"actorgrid.{function}"), *(arg.code for arg in args))


def _part(scope: Scope, items: Value, start: Value, end: Value) -> ast.expr:
    """subList: a slice where it is only read, and else a view."""
    call = items.node and items.node.parent
    user = call and call.parent
    user = user.parent if user and user.kind == "argument_list" else user
    readers = ("addAll", "stream", "size", "get", "contains", "println", "join", "forEach")
    kinds = ("object_creation_expression", "enhanced_for_statement", "binary_expression")
    if user and (
        user.kind in kinds
        or (
            user.kind == "method_invocation"
            and user.name in readers
            and call
            and (user.name != "addAll" or call.role != "object")
        )
    ):
        return ast.Subscript(items.code, ast.Slice(start.code, end.code, None), ast.Load())
    return scope.module.java("SubList", items.code, start.code, end.code)


def _distinct(scope: Scope, items: Value) -> ast.expr:
    """A dict would take all of a stream that has no end."""
    if re.search(r"itertools\.count|java\.iterate", py.show(items.code)):
        return scope.module.java("distinct", items.code)
    return py.call("dict.fromkeys", items.code)


def _absent(scope: Scope, table: Value, key: Value, make: Value) -> ast.expr:
    if isinstance(make.code, ast.Lambda) and set(py.names_in(make.code.body)) <= {"set"}:
        return py.call(py.attribute(table.code, "setdefault"), key.code, make.code.body)
    return scope.module.java("compute_if_absent", table.code, key.code, make.code)


def _table(scope: Scope, entry: Value) -> ast.expr:
    """The map of an entry that a loop goes through."""
    for loop in entry.node.ancestors() if entry.node else ():
        is_its = (
            loop.kind == "enhanced_for_statement" and entry.node and loop.name == entry.node.text
        )
        if is_its and loop["value"].name == "entrySet" and is_pure(loop["value"]["object"]):
            return scope.value(loop["value"]["object"]).code
    raise Unportable("Here an entry is a tuple. Assign to the dict itself.")


def _mode(scope: Scope, options: list[Value]) -> ast.expr:
    return py.constant("a" if any(py.literal(option.code) == "a" for option in options) else "w")


def _regex(scope: Scope, pattern: Value) -> ast.expr:
    """Python writes a named group with a P, and has no names for classes of characters."""
    if not (text := py.literal(pattern.code)):
        return pattern.code

    def plain(match: re.Match[str]) -> str:
        if match[0] in _CLASSES:
            return f"[{_CLASSES[match[0]]}]"
        if match[0][0] == "[":
            return re.sub(r"\\p\{\w+\}|\\.", lambda part: _CLASSES.get(part[0], part[0]), match[0])
        return _SPELLINGS.get(match[0], match[0])

    return py.constant(re.sub(r"\(\?<(?=\w)|\[(?:\\.|[^]])*\]|\\p\{\w+\}|\\.", plain, text))


def _rgb(scope: Scope, rgb: Value) -> ast.expr:
    is_plain = type(known := py.literal(rgb.code)) is int and 0 <= known < 1 << 24
    return rgb.code if is_plain else py.build("rgb & mask", rgb=rgb.code, mask=py.name("0xFFFFFF"))


def _same(scope: Scope, items: list[Value]) -> ast.expr:
    codes = [item.code for item in items]
    return (
        codes[0].value
        if codes and isinstance(codes[0], ast.Starred)
        else ast.List(codes, ast.Load())
    )


def _style(scope: Scope, style: Value) -> ast.expr:
    is_wrong = type(known := py.literal(style.code)) is int and known not in range(4)
    return py.constant(0) if is_wrong else style.code


CAPITALS: dict[str, Callable[..., ast.expr]] = {
    "TEXT": text_of,
    "SHOWN": shown,
    "FORMAT": formatted,
    "java.text": shown,
    "java.format": formatted,
    "ORDERED": in_hash_order,
    "INDEX": index,
    "NATURAL": _natural,
    "COMPARING": _comparing,
    "SLEEP": _sleep,
    "MILLIS": _millis,
    "WAIT": _wait,
    "SAME": _same,
    "PART": _part,
    "DISTINCT": _distinct,
    "ABSENT": _absent,
    "TABLE": _table,
    "MODE": _mode,
    "REGEX": _regex,
    "RGB": _rgb,
    "STYLE": _style,
    "DEFAULT": lambda scope, array: default_of(array.type.item),
}
