"""Literals, names, arrays and casts."""

import ast
import re
import textwrap

from ..reading._library import library_type
from ..reading._model import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, Type, Variable
from ..reading._source import Node
from . import _python as py
from ._capitals import index
from ._conversions import cast, converted, default_of, number
from ._names import enum_set_up, find_field, instance_of, named_class, read
from ._scope import Scope, Value, expression

_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "s": " ", "\n": ""}


def string_value(node: Node) -> str:
    """The text of a string or char literal."""
    text = node.text[1:-1]
    if node.text.startswith('"""'):
        lines = (text[2:-2].partition("\n")[2] + "|").split("\n")  # The last line's margin counts.
        text = re.sub(r"[ \t]+(?=\n|\Z)", "", textwrap.dedent("\n".join(lines))[:-1])
    text = re.sub(r"\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(.|\n))", _unescaped, text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _unescaped(match: re.Match[str]) -> str:
    if match[3]:
        return _ESCAPES.get(match[3], match[3])
    return chr(int(match[1], 16) if match[1] else int(match[2], 8))


def rows(scope: Scope, node: Node, parts: list[tuple[Node, str]], brackets: str) -> ast.expr:
    """Items on the lines that they have in Java, with their comments: a map stays a picture."""
    lines, at, last_line = [brackets[0]], node.start, 0
    for part, text in (*parts, (None, brackets[1])):
        beside = (
            c.end
            for c in node.source.comments_in(at, part.start if part else node.end + 200)
            if c.line == last_line
        )
        lines[-1] += "".join(
            f"  {c}" for c in scope.module.comment_lines(at, max(beside, default=at))
        )
        lines += scope.module.comment_lines(at, part.start if part else node.end)
        lines.append(text)
        at, last_line = (part.end, part.last_line) if part else (at, 0)
    return py.name("\n".join(lines))


def stands_alone(node: Node) -> bool:
    """Whether an expression is all that a variable is set to."""
    holder = next(a for a in node.ancestors() if not a.kind.startswith("array_"))
    return holder.kind == "variable_declarator" or (node.role == "right" and holder.tokens == ["="])


@expression(*(f"{base}_integer_literal" for base in ("decimal", "hex", "octal", "binary")))
def _integer(scope: Scope, node: Node, expected: Type) -> Value:
    text, kind = node.text.rstrip("lL"), LONG if node.text[-1] in "lL" else INT
    value, limit = (
        int(text, 8 if node.kind.startswith("octal") else 0),
        2 ** (64 if kind == LONG else 32),
    )
    if node.kind.startswith("decimal") or value < limit // 2:
        return Value(py.name(text) if text[1:2].isalpha() else py.constant(value), kind)
    return Value(py.constant(value - limit), kind)


@expression("decimal_floating_point_literal")
def _fraction(scope: Scope, node: Node, expected: Type) -> Value:
    return Value(
        py.constant(float(node.text.rstrip("fFdD"))), FLOAT if node.text[-1] in "fF" else DOUBLE
    )


@expression("true", "false", "null_literal")
def _keyword(scope: Scope, node: Node, expected: Type) -> Value:
    value = {"true": True, "false": False}.get(node.kind)
    return Value(py.constant(value), NULL if value is None else BOOLEAN)


@expression("string_literal", "character_literal")
def _text(scope: Scope, node: Node, expected: Type) -> Value:
    kind = library_type("String") if node.kind == "string_literal" else CHAR
    text = string_value(node)
    named = re.fullmatch(r"(class )?((?:\w+\.)+[A-Z]\w*)", text)
    if named and "getClass" in scope.module.facts.called:
        # It will be compared with a class's name, which in the port has no package.
        cls = scope.module.program.find_class(named[2], node)
        text = f"{named[1] or ''}{cls.name}" if cls else text
    return Value(py.constant(text), kind)


@expression("class_literal")
def _class(scope: Scope, node: Node, expected: Type) -> Value:
    kind = scope.module.program.type_of(node.children[0])
    scope.before += enum_set_up(scope, kind)
    return Value(scope.module.class_name(kind), library_type("Class", kind))


@expression("this")
def _this(scope: Scope, node: Node, expected: Type) -> Value:
    return Value(py.name("self"), scope.cls.type)


@expression("super")
def _super(scope: Scope, node: Node, expected: Type) -> Value:
    in_lambda = scope.parent and scope.parent.cls is scope.cls
    args = [py.name(scope.cls.python), py.name("self")] if in_lambda else []
    return Value(py.call("super", *args), scope.cls.superclass)


@expression("identifier", "field_access")
def _variable(scope: Scope, node: Node, expected: Type) -> Value:
    if node.name == "this" and (cls := named_class(scope, node["object"])):
        return Value(instance_of(scope, cls), cls.type)
    return read(scope, *find_field(scope, node), node)


@expression("array_access")
def _item(scope: Scope, node: Node, expected: Type) -> Value:
    array, place = scope.value(node["array"]), scope.value(node["index"])
    at = index(scope, Value(number(place), INT, place.node))
    return Value(ast.Subscript(array.code, at, ast.Load()), array.type.item)


@expression("array_initializer")
def _items(scope: Scope, node: Node, expected: Type) -> Value:
    items = [converted(scope, child, expected.item) for child in node.children]
    is_table = len({child.line for child in node.children}) == len(items) > 1
    is_table |= bool(items and node.source.comments_in(node.start, node.end))
    if is_table and stands_alone(node):
        parts = [
            (child, f"{py.show(item)},") for child, item in zip(node.children, items, strict=True)
        ]
        return Value(rows(scope, node, parts, "[]"), expected)
    return Value(ast.List(items, ast.Load()), expected)


@expression("array_creation_expression")
def _array(scope: Scope, node: Node, expected: Type) -> Value:
    sizes = [part.children[0] for part in node.of_kind("dimensions_expr")]
    unsized = sum(part.tokens.count("[") for part in node.of_kind("dimensions"))
    item = scope.module.program.type_of(node["type"]).array(unsized)
    if not sizes:
        return scope.value(node["value"], item)
    *outer, last = (converted(scope, size, INT) for size in sizes)
    code = py.build("[item] * size", item=default_of(item), size=last)
    for size in reversed(outer):
        code = py.build("[row for _ in range(size)]", row=code, size=size)
    return Value(code, item.array(len(sizes)))


@expression("cast_expression")
def _cast(scope: Scope, node: Node, expected: Type) -> Value:
    kind = scope.module.program.type_of(node["type"])
    return Value(cast(scope, scope.value(node["value"], kind), kind), kind)


@expression("instanceof_expression")
def _instance_test(scope: Scope, node: Node, expected: Type) -> Value:
    kind, code = scope.module.program.type_of(node["right"]), scope.value(node["left"]).code
    if node.name:
        is_fixed = isinstance(code, ast.Name) and scope.module.facts.is_never_assigned(node["left"])
        variable = scope.declare(
            Variable(name=node.name, type=kind, python=py.show(code) * is_fixed)
        )
        code = code if is_fixed else ast.NamedExpr(py.name(variable.python), code)
    if kind.plain in ("int", "long"):  # To isinstance, True is an int.
        return Value(py.build("type(value) is int", value=code), BOOLEAN)
    return Value(py.call("isinstance", code, scope.module.class_name(kind)), BOOLEAN)
