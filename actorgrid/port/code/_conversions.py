"""What Java does to a value when it is assigned, passed, cast or shown as text."""

import ast
import re
from collections.abc import Sequence

from ..reading._model import INT, LONG, NULL, UNKNOWN, JavaClass, Type
from ..reading._naming import snake_case
from ..reading._source import Node
from . import _python as py
from ._scope import Scope, Value

_BITS = {"byte": 8, "short": 16, "char": 16, "int": 32, "long": 64}
_PLAIN_TEXTS = (["self"], ["self", "str"])
"""The names in a template for toString that needs no imports, and evaluates its object once."""
_SPECIFIER = re.compile(r"%([-0,+]*)(\d*)(?:\.(\d+))?(.)")


def is_callable(cls: JavaClass | None) -> bool:
    """Whether a plain function stands for this interface, as for Runnable."""
    return bool(cls and cls.python == "collections.abc.Callable")


def default_of(kind: Type) -> ast.expr:
    """What a field or an array holds before anything is assigned."""
    zeros = {"boolean": False, "char": "\0", "float": 0.0, "double": 0.0}
    return py.constant(zeros.get(kind.name, 0) if kind.is_primitive else None)


def number(value: Value) -> ast.expr:
    """A value for arithmetic, in which a char counts as its code."""
    if value.type.plain != "char":
        return value.code
    return next(iter(py.called(value.code, "chr")), py.call("ord", value.code))


def converted(scope: Scope, node: Node, target: Type) -> ast.expr:
    """An expression as the type that its place has."""
    return convert(scope.value(node, target), target)


def convert(value: Value, target: Type) -> ast.expr:
    """A value as a type that Java lets it be assigned to."""
    kind, known = value.type, py.literal(value.code)
    if target.plain == "char" and kind.is_whole and kind.plain != "char":
        return py.call("chr", value.code) if known is None else py.constant(chr(known & 0xFFFF))
    if target.is_fraction and kind.is_whole:
        return py.constant(float(known)) if type(known) is int else py.call("float", number(value))
    if target.is_whole and target.plain != "char":
        return number(value)
    if is_callable(target.cls) and kind.cls and kind.cls.node:
        assert target.cls and target.cls.function
        own = kind.cls.methods(target.cls.function.name)
        method = next(filter(target.cls.function.matches, own))
        return py.attribute(value.code, method.python or snake_case(method.name))
    return value.code


def cast(scope: Scope, value: Value, target: Type) -> ast.expr:
    """A value as any type that Java lets it be cast to."""
    kind = value.type
    if not (target.is_primitive and target.is_whole and (kind.is_whole or kind.is_fraction)):
        return convert(value, target)
    code = number(value)
    if kind.is_fraction:
        whole = py.called(code, "float")
        code = whole[0] if whole else py.call("int", code)
        if not whole and value.node and scope.module.facts.may_be_nan(value.node):
            code = scope.module.java("whole", value.code, *[py.constant(64)] * (target == LONG))
    bits = _BITS[target.name]
    is_rounded = py.called(code, "java.round", "int") and bits == 32
    if target.name != "char" and bits < _BITS.get(kind.plain, 32) and not is_rounded:
        return wrapped(scope, code, target)
    return convert(Value(code, INT), target)


def wrapped(scope: Scope, code: ast.expr, kind: Type) -> ast.expr:
    """A whole number that overflows as Java's does."""
    bits = [py.constant(_BITS[kind.plain])] * (kind.plain != "int")
    return scope.module.java("wrap", code, *bits)


def shown(scope: Scope, value: Value) -> ast.expr:
    """Something of which Python's str() is Java's text for a value."""
    kind, code = value.type, value.code
    if kind.is_primitive:
        if kind.is_whole or (type(py.literal(code)) is float and 0.001 < py.literal(code) < 1e7):
            return code
        return scope.module.java("float_text" if kind.name == "float" else "text", code)
    if kind.plain == "Map.Entry":
        return py.build(
            "'='.join(map(text, entry))", entry=code, text=scope.module.java("text").func
        )
    if kind.name in ("List", "ArrayList", "LinkedList") and kind.item.plain == "Map.Entry":
        entry = shown(scope, Value(py.name("entry"), kind.item))
        code = py.build("[text for entry in items]", text=entry, items=code)
    is_lookup = isinstance(code, ast.Call) and py.show(code.func).endswith(".get")
    is_lookup |= isinstance(code, ast.IfExp) and "None" in map(py.show, (code.body, code.orelse))
    may_be_null = is_lookup or (value.node and scope.module.facts.may_be_null(value.node))
    if kind.cls and not (may_be_null or kind.is_variable):
        text = kind.cls.methods("toString")[0]
        if kind.is_whole or text.node or text.template == "str(self)" or kind.plain == "String":
            return code
        if sorted(py.names_in(own := py.build(text.template or "0"))) in _PLAIN_TEXTS:
            return py.substituted(own, {"self": code})
        if kind.cls.kind == "enum" and not any(c.outer is kind.cls for c in scope.module.classes):
            return py.attribute(code, "name")
    return scope.module.java("text", code)


def text_of(scope: Scope, value: Value) -> ast.expr:
    """Java's text for a value."""
    code = shown(scope, value)
    is_text = code is not value.code or value.type.plain in ("String", "char")
    return code if is_text else py.call("str", code)


def joined(parts: Sequence[ast.expr]) -> ast.expr:
    """Texts and values as one f-string, as far as Python 3.11 lets them be in one."""
    groups: list[ast.expr] = [ast.JoinedStr([])]
    for part in (p for q in parts for p in (q.values if isinstance(q, ast.JoinedStr) else [q])):
        last = groups[-1]
        assert isinstance(last, ast.JoinedStr)
        if type(known := py.literal(part)) in (str, int) and not isinstance(part, ast.Name):
            before = last.values.pop() if last.values and py.literal(last.values[-1]) else None
            last.values += [py.constant(f"{py.literal(before) if before else ''}{known}")] * bool(
                before or known != ""
            )
            continue
        field = part if isinstance(part, ast.FormattedValue) else ast.FormattedValue(part, -1, None)
        field.value = (
            next(iter(py.called(field.value, "str")), field.value)
            if not field.format_spec
            else field.value
        )
        if re.search(r"""["\\#\n]|\bf'""", py.show(field.value)):
            spec = field.format_spec.values if isinstance(field.format_spec, ast.JoinedStr) else []
            groups += [py.call("format" if spec else "str", field.value, *spec), ast.JoinedStr([])]
        else:
            last.values.append(field)
    found = [_plainest(group) for group in groups if getattr(group, "values", True)]
    result = found[0] if found else py.constant("")
    for group in found[1:]:
        result = ast.BinOp(result, ast.Add(), group)
    return result


def _plainest(text: ast.expr) -> ast.expr:
    if not isinstance(text, ast.JoinedStr) or len(text.values) > 1:
        return text
    (only,) = text.values
    if not isinstance(only, ast.FormattedValue):
        return only
    if only.format_spec:
        return text
    return only.value if py.called(only.value, "java.text") else py.call("str", only.value)


def formatted(scope: Scope, pattern: Value, values: Sequence[Value]) -> ast.expr:
    """String.format, as an f-string if its pattern is known and plain."""
    text, rest = py.literal(pattern.code), list(values)
    general = [pattern.code, *(value.code for value in values)]
    if not isinstance(text, str) or any(isinstance(v.code, ast.Starred) for v in values):
        return scope.module.java("format", *general)
    parts, at = [], 0
    for match in _SPECIFIER.finditer(text):
        parts.append(py.constant(text[at : match.start()]))
        at, (flags, width, precision, letter) = match.end(), match.groups()
        if letter in "n%":
            parts.append(py.constant("\n" if letter == "n" else "%"))
            continue
        if (
            not rest
            or letter not in "dsfc"
            or (letter != "d" and (flags.strip("-") or (precision and letter != "f")))
        ):
            return scope.module.java("format", *general)
        value = rest.pop(0)
        side = "<" if "-" in flags else "" if letter == "d" else ">"
        spec = (
            side * bool(width)
            + "+" * ("+" in flags)
            + "0" * ("0" in flags)
            + width
            + "," * ("," in flags)
        )
        if letter == "f":
            code: ast.expr = scope.module.java(
                "fixed", value.code, py.constant(int(precision or 6))
            )
        elif letter == "c":
            code = convert(value, Type("char"))
        elif letter == "d" and value.type not in (NULL, UNKNOWN):
            code = value.code
        else:
            code = text_of(scope, value) if spec else shown(scope, value)
        parts.append(
            ast.FormattedValue(code, -1, ast.JoinedStr([py.constant(spec)])) if spec else code
        )
    return joined([*parts, py.constant(text[at:])])
