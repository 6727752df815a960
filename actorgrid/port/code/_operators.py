"""Operators, whose meaning in Java depends on the types."""

import ast

from ..reading._library import library_type
from ..reading._model import BOOLEAN, NULL, UNKNOWN, Type
from ..reading._overloads import boxed, fits, promoted
from ..reading._source import Node, Unportable
from . import _python as py
from ._conversions import convert, joined, number, shown, text_of, wrapped
from ._module import no_counterpart
from ._scope import Scope, Value, expression
from ._values import rows, stands_alone

_LARGE = 2**24
"""Arithmetic with a constant of this size, or in a hash, is taken to overflow on purpose."""


def operate(scope: Scope, operator: str, left: Value, right: Value, place: Node) -> Value:
    """Any operator on two values, except && and ||."""
    kinds = (left.type, right.type)
    if operator == "+" and any(kind.plain == "String" for kind in kinds):
        return Value(joined([shown(scope, left), shown(scope, right)]), library_type("String"))
    if operator in ("==", "!=", "<", "<=", ">", ">="):
        return Value(_comparison(operator, left, right), BOOLEAN)
    if left.type.plain == "boolean":
        return Value(py.build(f"a {operator} b", a=left.code, b=right.code), BOOLEAN)
    if not all(kind.is_whole or kind.is_fraction for kind in kinds):
        raise Unportable(no_counterpart(UNKNOWN))
    kind, a, b = promoted(*kinds[: 1 if operator[0] in "<>" else 2]), number(left), number(right)
    facts, java = scope.module.facts, scope.module.java
    if operator == ">>>":
        return Value(java("unsigned_shift", a, b, *[py.constant(64)] * (kind.name == "long")), kind)
    if operator == "/" and kind.is_fraction:
        a, b = (next(iter(py.called(code, "float")), code) for code in (a, b))
        if not (right.node and facts.is_never_zero(right.node)):
            return Value(java("divide", a, b), kind)
    elif operator in ("/", "%"):
        is_plain = all(v.node and facts.is_never_negative(v.node) for v in (left, right))
        if not (is_plain or (operator == "%" and _is_compared_with_zero(place))):
            return Value(java("div" if operator == "/" else "rem", a, b), kind)
        operator = operator.replace("/", "//")
    code = py.build(f"a {operator} b", a=a, b=b)
    if kind.is_whole and _overflows(operator, kind, (a, b), place):
        a, b = (next(iter(py.called(part, "java.wrap")), part) for part in (a, b))
        code = wrapped(scope, py.build(f"a {operator} b", a=a, b=b), kind)
    return Value(code, kind)


def _is_compared_with_zero(node: Node) -> bool:
    test = node.parent
    return bool(test and test.tokens in (["=="], ["!="]) and "0" in (c.text for c in test.children))


def _overflows(operator: str, kind: Type, operands: tuple[ast.expr, ast.expr], place: Node) -> bool:
    known = [py.literal(code) for code in operands]
    if operator == "<<":
        return None in known or known[0] << known[1] >= 2**31
    method = place.within("method_declaration")
    size = _LARGE if kind.name == "int" else _LARGE**2
    is_large = any(type(n) is int and abs(n) >= size for n in known)
    is_extreme = any(py.show(code).startswith("java.M") for code in operands)
    in_hash = bool(method and "hash" in method.name.lower())
    return operator in ("+", "-", "*") and (is_large or is_extreme or in_hash)


def _comparison(operator: str, left: Value, right: Value) -> ast.expr:
    kinds, a, b = (left.type, right.type), left.code, right.code
    if isinstance(a, ast.IfExp) and operator in ("==", "!=") and type(py.literal(b)) is int:
        # A dialog's answer, as in (0 if ask_yes_no(question) else 1) == 0.
        yes, no = py.literal(a.body), py.literal(a.orelse)
        if type(yes) is type(no) is int and (yes == py.literal(b)) != (no == py.literal(b)):
            opposite = py.negated(a.test)
            return (
                py.negated(opposite) if (yes == py.literal(b)) == (operator == "==") else opposite
            )
    if all(kind.is_whole or kind.is_fraction for kind in kinds):
        if left.type.plain != right.type.plain:
            a, b = number(left), number(right)
    elif all(kind.plain == "boolean" for kind in kinds) and type(py.literal(b)) is bool:
        return a if py.literal(b) == (operator == "==") else py.negated(a)
    elif NULL in kinds or not any(map(_is_value, kinds)):
        operator = {"==": "is", "!=": "is not"}.get(operator, operator)
        a, b = (b, a) if left.type == NULL else (a, b)
    return py.build(f"a {operator} b", a=a, b=b)


def _is_value(kind: Type) -> bool:
    """Whether programs mean "equal" by ==, as Java's shared strings and small boxes let them."""
    return (
        kind.is_whole
        or kind.is_fraction
        or kind.plain in ("boolean", "String")
        or kind.is_a("Enum")
    )


@expression("binary_expression")
def _binary(scope: Scope, node: Node, expected: Type) -> Value:
    operator, chain = node.tokens[0], [node]
    while chain[-1]["left"].kind == node.kind and chain[-1]["left"].tokens == [operator]:
        chain.append(chain[-1]["left"])
    chain.reverse()
    parts = [chain[0]["left"], *(link["right"] for link in chain)]
    values = [scope.value(part) for part in parts]
    if operator in ("&&", "||"):
        joint = ast.And() if operator == "&&" else ast.Or()
        return Value(ast.BoolOp(joint, [value.code for value in values]), BOOLEAN)
    is_picture = all(part.kind == "string_literal" for part in parts) and operator == "+"
    if is_picture and len({part.line for part in parts}) == len(parts) and stands_alone(node):
        lines = [(part, py.show(value.code)) for part, value in zip(parts, values, strict=True)]
        return Value(rows(scope, node, lines, "()"), values[0].type)
    result = values[0]
    for at, (link, value) in enumerate(zip(chain, values[1:], strict=True)):
        if operator == "+" and "String" in (result.type.plain, value.type.plain):
            rest = [part for part in (result, *values[at + 1 :]) if py.literal(part.code) != ""]
            texts = [shown(scope, part) for part in rest]
            if len(rest) == 1:
                return Value(text_of(scope, rest[0]), library_type("String"))
            return Value(joined(texts), library_type("String"))
        found = operate(scope, operator, result, value, link)
        result = Value(found.code, found.type, link)
    return result


@expression("unary_expression")
def _unary(scope: Scope, node: Node, expected: Type) -> Value:
    operator, operand = node.tokens[0], scope.value(node["operand"])
    if operator == "!":
        return Value(py.negated(operand.code), BOOLEAN)
    return Value(py.build(f"{operator.strip('+')}a", a=number(operand)), promoted(operand.type))


@expression("ternary_expression")
def _choice(scope: Scope, node: Node, expected: Type) -> Value:
    test = scope.condition(node["condition"])
    values = [scope.value(node[role], expected) for role in ("consequence", "alternative")]
    kind = common_type(values)
    target = expected if expected.cls and not kind.is_primitive else kind
    yes, no = (convert(value, target) for value in values)
    is_function = expected.cls and expected.cls.function and not expected.cls.node
    return Value(ast.IfExp(test, yes, no), expected if is_function else kind)


def common_type(values: list[Value]) -> Type:
    """The type of a choice between some values."""
    kinds = [value.type for value in values if value.type != NULL] or [NULL]
    if len(kinds) < len(values):
        kinds = [boxed(kind) for kind in kinds]
    if len({kind.plain for kind in kinds}) > 1 and all(k.is_whole or k.is_fraction for k in kinds):
        others = [value for value in values if value.type.plain != "char"]
        stays_char = all(type(n := py.literal(v.code)) is int and 0 <= n < 2**16 for v in others)
        return Type("char") if stays_char and len(others) < len(values) else promoted(*kinds)
    parents = [cls.type for cls in kinds[0].cls.lineage] if kinds[0].cls else []
    shared = (k for k in (*kinds, *parents) if all(fits(other, k) for other in kinds))
    return next(shared, library_type("Object"))
