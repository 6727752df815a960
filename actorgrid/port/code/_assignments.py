"""Assignments, ++ and --, which in Java also have a value."""

import ast
from collections.abc import Callable
from dataclasses import dataclass

from ..reading._facts import is_harmless, is_pure, target_of
from ..reading._model import INT, Type
from ..reading._source import Node, Unportable
from . import _python as py
from ._conversions import cast, convert, text_of
from ._names import find_field, read
from ._operators import operate
from ._scope import NOTHING, Scope, Value, can_go_first, expression, whole_expression
from ._templates import fill


@dataclass
class _Place:
    """Something that can be assigned to."""

    value: Value
    setter: Callable[[Value], ast.expr] | None = None
    """For a library's field that has become a pair of methods."""


@expression("assignment_expression", "update_expression")
def _change(scope: Scope, node: Node, expected: Type) -> Value:
    is_statement, is_late = node is scope.discarded, _gives_old_value(node)
    place = _place(scope, node)
    old = place.value
    new = _new_value(scope, node, old)
    if place.setter:
        return Value(place.setter(Value(new, old.type)), old.type)
    if is_statement:
        scope.before.append(_assignment(old.code, new))
        return NOTHING
    if _is_alone(node, old.code):
        if not is_late:
            scope.before.append(_assignment(old.code, new))
            return old
        if _can_wait(node, old.code):
            scope.after.append(_assignment(old.code, new))
            return old
        kept = scope.kept(
            old.code,
            f"old_{py.show(old.code).rpartition('.')[2]}" if target_of(node).name else "old",
        )
        scope.before.append(_assignment(old.code, new))
        return Value(kept, old.type)
    code = _inline(scope, old.code, new)
    if is_late:
        undone = operate(
            scope,
            "-" if node.tokens == ["++"] else "+",
            Value(code, old.type),
            Value(py.constant(1), INT),
            node,
        )
        code = cast(scope, undone, old.type)
    return Value(code, old.type)


def _gives_old_value(node: Node) -> bool:
    return node.kind == "update_expression" and node.text[:2] != node.tokens[0]


def _place(scope: Scope, node: Node) -> _Place:
    target = target_of(node)
    if target.kind == "array_access":
        value = scope.value(target)
    else:
        variable, holder = find_field(scope, target)
        value = read(scope, variable, holder, target)
        if variable.template:
            if " ; " not in variable.template:
                raise Unportable(f"{variable.name} cannot be assigned. Call its setter instead.")
            setter, own = variable.template.split(" ; ")[1], {"self": holder} if holder else {}
            return _Place(value, lambda new: fill(scope, setter, {**own, "value": new}, node))
    code, is_read = value.code, node.tokens != ["="]
    # Python evaluates the right side first, and a place that is also read would be found twice.
    is_safe = is_pure(target) or py.is_simple(code) or (not is_read and is_harmless(node["right"]))
    if isinstance(code, ast.Subscript | ast.Attribute) and not is_safe:
        if not can_go_first(node):
            raise Unportable("This changes too much at once. Split it into statements.")
        if not py.is_simple(code.value):
            code.value = scope.kept(code.value, "target")
        if isinstance(code, ast.Subscript) and not py.is_simple(code.slice):
            code.slice = scope.kept(code.slice, "index")
    return _Place(Value(code, value.type, target))


def _new_value(scope: Scope, node: Node, old: Value) -> ast.expr:
    if node.kind == "update_expression":
        operator, right = node.tokens[0][0], Value(py.constant(1), INT)
    else:
        operator, right = node.tokens[0][:-1], scope.value(node["right"], old.type)
    if not operator:
        return convert(right, old.type)
    if old.type.plain == "String":
        assert old.node
        start = text_of(scope, old) if scope.module.facts.may_be_null(old.node) else old.code
        return ast.BinOp(start, ast.Add(), text_of(scope, right))
    return cast(scope, operate(scope, operator, old, right, node), old.type)


def _assignment(target: ast.expr, new: ast.expr) -> str:
    if isinstance(new, ast.BinOp) and new.left is target:
        return py.show(ast.AugAssign(target, new.op, new.right))  # type: ignore[arg-type]
    return f"{py.show(target)} = {py.show(new)}"


def _is_alone(node: Node, target: ast.expr) -> bool:
    """Whether a change can leave its expression, since nothing else in there would notice."""
    whole, name = whole_expression(node), next(target_of(node).find("identifier")).text
    if not whole or not can_go_first(node):
        return False
    outside = [
        n
        for n in whole.find("identifier", "method_invocation")
        if not node.start <= n.start < node.end
    ]
    name = target_of(node).name or name
    reads_fields = not isinstance(target, ast.Name) and any(
        n.kind == "method_invocation" and not (n.start <= node.start and node.end <= n.end)
        for n in outside
    )
    in_condition = (
        whole.role == "condition" and isinstance(target, ast.Name) and not _gives_old_value(node)
    )
    return not (reads_fields or in_condition or any(n.text == name for n in outside))


def _can_wait(node: Node, target: ast.expr) -> bool:
    """Whether the ++ of `a[i++] = 0` can follow its statement."""
    whole = whole_expression(node)
    assert whole and whole.parent
    holder = whole.parent
    is_statement = (
        holder.kind == "expression_statement"
        and holder.parent
        and holder.parent.kind != "switch_rule"
    )
    unseen = isinstance(target, ast.Name) or not any(
        whole.find("method_invocation", "object_creation_expression")
    )
    return bool(is_statement) and unseen and not node.within("try_statement")


def _inline(scope: Scope, target: ast.expr, new: ast.expr) -> ast.expr:
    if isinstance(target, ast.Attribute):
        return scope.module.java("assign", target.value, py.constant(target.attr), new)
    if isinstance(target, ast.Subscript):
        return scope.module.java("assign", target.value, target.slice, new)
    assert isinstance(target, ast.Name)
    return ast.NamedExpr(target, new)
