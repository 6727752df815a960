"""Loops: with `range` where that is the same, and with `while` otherwise."""

import ast
from collections.abc import Callable

from ..code import _python as py
from ..code._capitals import in_hash_order
from ..code._conversions import convert, converted
from ..code._module import no_counterpart
from ..code._python import Lines
from ..code._scope import Loop, Scope, Value, statement
from ..reading._facts import changes_in, is_integer, target_of
from ..reading._model import INT, LONG, Variable
from ..reading._source import Node, Unportable
from ._jumps import looped
from ._spinning import spins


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
    own = {variable for block in scope.blocks for variable in block}
    if loop.get("update") or not spins(scope.module.facts, loop, own):
        return []
    return [f"{py.show(scope.module.imported('actorgrid.delay'))}(1)  # Lets the others run."]


def _range(scope: Scope, node: Node) -> str | None:
    """The head of a Python for, if the loop only counts."""
    counter, updates, test = _counter(scope, node), node.all("update"), node.get("condition")
    if not counter or len(updates) != 1 or not test or test.kind != "binary_expression":
        return None
    (variable, first), operator, limit = counter, test.tokens[0], test["right"]
    step = _step(scope, updates[0], variable.name, node)
    if not step or test["left"].text != variable.name or variable.type not in (INT, LONG):
        return None
    own = (c for c in changes_in(node) if c.within("class_body") is node.within("class_body"))
    changed = [target_of(change).text for change in own if change.start >= updates[0].end]
    if operator not in (("<", "<=") if step[0] > 0 else (">", ">=")) or variable.name in changed:
        return None
    is_fixed = scope.module.facts.is_unchanged_by(limit, node)
    if not is_fixed or variable.name in (name.text for name in limit.find("identifier")):
        return None
    if not (end := scope.value(limit)).type.is_whole:
        return None
    args = [converted(scope, first, INT), py.plus(convert(end, INT), step[0] * len(operator[1:]))]
    stride = step[1] if step[0] > 0 else py.build("-step", step=step[1])
    args = [*args, stride] if py.literal(stride) != 1 else args[py.literal(args[0]) == 0 :]
    return f"for {scope.declare(variable).python} in {py.show(py.call('range', *args))}"


def _counter(scope: Scope, loop: Node) -> tuple[Variable, Node] | None:
    """A loop's only variable and its first value, if nobody looks at it after the loop."""
    starts = loop.all("init")
    parts = [part for start in starts for part in start.all("declarator") or [start]]
    if len(parts) != 1:
        return None
    if parts[0].kind == "variable_declarator":
        kind = scope.module.program.type_of(starts[0]["type"], parts[0])
        return (
            (Variable(name=parts[0].name, type=kind), parts[0]["value"])
            if parts[0].get("value")
            else None
        )
    name = target_of(parts[0]).text if parts[0].tokens == ["="] else ""
    variable = next((block[name] for block in scope.blocks if name in block), None)
    block = variable and variable.node and variable.node.within("block", "constructor_body")
    if not (variable and block) or (variable.node and variable.node.kind != "variable_declarator"):
        return None
    for use in (n for n in block.find("identifier") if n.text == name and n.role != "name"):
        own = [
            a
            for a in use.ancestors()
            if any(s.tokens == ["="] and target_of(s).text == name for s in a.all("init"))
        ]
        is_first_value = own and own[0]["init"]["right"].start <= use.start < own[0]["init"].end
        if len(own) != 1 or is_first_value:
            return None
    return variable, parts[0]["right"]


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
