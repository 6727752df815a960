"""Loops: with `range` where that is the same, and with `while` otherwise."""

import ast
from collections.abc import Callable

from ..reading._facts import changes_in, is_integer, is_pure, target_of
from ..reading._model import INT, Variable
from ..reading._source import Node, Unportable
from . import _python as py
from ._conversions import convert, converted
from ._jumps import looped
from ._module import no_counterpart
from ._python import Lines
from ._scope import Loop, Scope, Value, statement
from ._templates import in_hash_order


@statement("while_statement")
def _while(scope: Scope, node: Node) -> Lines:
    return _conditional(scope, Loop(node), node["condition"], list)


@statement("for_statement")
def _for(scope: Scope, node: Node) -> Lines:
    def updates() -> Lines:
        return [line for update in node.all("update") for line in scope.effect(update)]

    with scope.block():
        if head := _range(scope, node):
            return looped(scope, Loop(node), head, lambda: _body(scope, node))
        lines = []
        for start in node.all("init"):
            is_declaration = start.kind == "local_variable_declaration"
            lines += scope.statement(start) if is_declaration else scope.effect(start)
        return lines + _conditional(scope, Loop(node, updates), node.get("condition"), updates)


@statement("do_statement")
def _do(scope: Scope, node: Node) -> Lines:
    def test() -> Lines:
        with scope.apart() as (before, _):
            return _leave_unless(before, scope.condition(node["condition"]))

    def body() -> Lines:
        with scope.block():
            inner = node["body"]
            nodes = inner.children if inner.kind == "block" else [inner]
            return scope.sequence(nodes, node.start, inner.end) + _breather(scope, node) + test()

    return looped(scope, Loop(node, test), "while True", body)


@statement("enhanced_for_statement")
def _for_each(scope: Scope, node: Node) -> Lines:
    items = scope.value(node["value"])
    holder = items.type if items.type.name == "[]" else items.type.seen_as("Iterable")
    if not holder:
        raise Unportable(no_counterpart(items.type))
    code = in_hash_order(scope, items)
    if node["value"].name == "values":
        code = next(iter(py.called(code, "list")), code)
    kind = (
        holder.item
        if node["type"].text == "var"
        else scope.module.program.type_of(node["type"], node)
    )
    with scope.block():
        variable = scope.declare(Variable(name=node.name, type=kind, node=node))
        target, start = variable.python, []
        if kind.plain == "Map.Entry":
            target = f"{scope.reserve('key')}, {scope.reserve('value')}"
            variable.template = f"({target})"
        elif (first := convert(Value(py.name(target), holder.item), kind)) and not isinstance(
            first, ast.Name
        ):
            start = [f"{target} = {py.show(first)}"]
        head = f"for {target} in {py.show(code)}"
        return looped(scope, Loop(node), head, lambda: start + _body(scope, node))


def _body(scope: Scope, node: Node) -> Lines:
    heads = [child for child in node.children if child.role != "body"]
    return scope.body(node.get("body"), heads[-1]) if heads else scope.statement(node["body"])


def _conditional(
    scope: Scope, loop: Loop, test: Node | None, updates: Callable[[], Lines]
) -> Lines:
    with scope.apart() as (before, _):
        code = scope.condition(test) if test else py.constant(True)
    head, start = ("True", _leave_unless(before, code)) if before else (py.show(code), [])

    def body() -> Lines:
        lines = _body(scope, loop.node) if loop.node.get("body") else []
        return [*start, *lines, *_breather(scope, loop.node), *updates()]

    return looped(scope, loop, f"while {head}", body)


def _leave_unless(before: Lines, test: ast.expr) -> Lines:
    if py.literal(test) is True:
        return before
    return [*before, *py.suite(f"if {py.show(py.truth(py.negated(test)))}", ["break"])]


def _breather(scope: Scope, loop: Node) -> Lines:
    """A loop that only looks until another thread changes something must let that one run."""
    body = loop.get("body")
    inner = [] if not body else body.children if body.kind == "block" else [body]
    if loop.get("update") or any(n.kind != "if_statement" or n.get("alternative") for n in inner):
        return []
    tests = [*loop.all("condition"), *(check["condition"] for check in inner)]
    own = {variable for block in scope.blocks for variable in block}
    changed = {target_of(change).name for change in changes_in(loop)} & own
    if changed & {n.text for test in tests for n in test.find("identifier")} or not all(
        map(is_pure, tests)
    ):
        return []
    return [
        f"{py.show(scope.module.imported('actorgrid.delay'))}(1)  # Lets the rest of the program run."
    ]


def _range(scope: Scope, node: Node) -> str | None:
    """The head of a Python for, if the loop only counts."""
    starts, updates, test = node.all("init"), node.all("update"), node.get("condition")
    if len(starts) != 1 or len(updates) != 1 or not test or test.kind != "binary_expression":
        return None
    counters = starts[0].all("declarator")
    if len(counters) != 1 or starts[0]["type"].text not in ("int", "long"):
        return None
    (counter,), operator, limit, facts = counters, test.tokens[0], test["right"], scope.module.facts
    step = _step(scope, updates[0], counter.name, node)
    if (
        not step
        or test["left"].text != counter.name
        or operator not in (("<", "<=") if step[0] > 0 else (">", ">="))
    ):
        return None
    is_changed = any(
        target_of(c).text == counter.name for body in node.all("body") for c in changes_in(body)
    )
    if is_changed or not counter.get("value") or not facts.is_unchanged_by(limit, node):
        return None
    end = scope.value(limit)
    if not end.type.is_whole:
        return None
    start, stop = (
        converted(scope, counter["value"], INT),
        py.plus(convert(end, INT), step[0] * len(operator[1:])),
    )
    variable = scope.declare(
        Variable(name=counter.name, type=scope.module.program.type_of(starts[0]["type"]))
    )
    stride = step[1] if step[0] > 0 else py.build("-step", step=step[1])
    args = (
        [start, stop, stride]
        if py.literal(stride) != 1
        else [stop]
        if py.literal(start) == 0
        else [start, stop]
    )
    return f"for {variable.python} in {py.show(py.call('range', *args))}"


def _step(scope: Scope, update: Node, counter: str, loop: Node) -> tuple[int, ast.expr] | None:
    """The sign and the size of a step that is always the same."""
    if (
        update.kind not in ("update_expression", "assignment_expression")
        or target_of(update).text != counter
    ):
        return None
    sign = {"+": 1, "-": -1}.get(update.tokens[0][0])
    if not sign or update.kind == "update_expression":
        return (sign, py.constant(1)) if sign else None
    size, facts = update["right"], scope.module.facts
    is_fixed = is_integer(size) or facts.is_unchanged_by(size, loop)
    if not (is_fixed and facts.is_never_negative(size) and facts.is_never_zero(size)):
        return None
    value = scope.value(size)
    return (sign, value.code) if value.type == INT else None
