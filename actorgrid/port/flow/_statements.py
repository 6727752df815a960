"""Declarations, if, try and the other statements that are neither loops nor switches."""

import ast

from ..code import _python as py
from ..code._conversions import convert, text_of
from ..code._module import no_counterpart
from ..code._python import Lines
from ..code._scope import Scope, statement
from ..reading._facts import changes_in, is_pure, target_of
from ..reading._model import UNKNOWN, VOID, Type, Variable
from ..reading._source import Node, Unportable
from ._switches import as_statement

_ALSO_CAUGHT = {
    "RuntimeException": ["Exception"],
    "NullPointerException": ["AttributeError", "TypeError"],
    "ClassCastException": ["AttributeError", "TypeError"],
    "IllegalArgumentException": ["ValueError", "KeyError"],
    "EmptyStackException": ["IndexError"],
}
"""Where Python raises other errors than the one that stands for Java's."""


@statement("block")
def _block(scope: Scope, node: Node) -> Lines:
    with scope.block():
        return scope.sequence(node.children, node.start, node.end)


@statement("expression_statement")
def _expression(scope: Scope, node: Node) -> Lines:
    (inner,) = node.children
    if inner.kind == "switch_expression":
        return scope.statement(inner)
    if (
        inner.tokens == ["="]
        and inner["right"].kind == "switch_expression"
        and target_of(inner).name
    ):
        target = scope.value(target_of(inner))
        return as_statement(scope, inner["right"], target.type, f"{py.show(target.code)} = ")[0]
    if inner.name == "refresh" and _is_needless_refresh(scope, inner):
        return []
    lines = scope.effect(inner)
    if not lines and inner.kind == "method_invocation":
        return py.commented(["No effect here:", *inner.quoted()])
    if inner.tokens == ["="] and target_of(inner).name:
        lines += exact_hits(scope, inner["right"], py.show(scope.value(target_of(inner)).code))
    return lines


def _is_needless_refresh(scope: Scope, call: Node) -> bool:
    """Changes show by themselves. Only in a loop that never waits does refresh let frames pass."""
    facts = scope.module.facts
    return not (facts.methods_named("refresh") or facts.is_in_restless_loop(call))


@statement("local_variable_declaration")
def _declaration(scope: Scope, node: Node) -> Lines:
    for part in node.all("declarator"):
        kind = (
            UNKNOWN
            if node["type"].text == "var"
            else scope.module.program.type_of(node["type"], part)
        )
        variable = scope.declare(Variable(name=part.name, type=kind, node=part))
        if kind.cls and _is_changed_view(scope, part):
            variable.template = py.show(scope.value(part["value"]).code)
            continue
        lines = initialised(scope, variable, variable.python)
        if lines and lines[-1].partition(" = ")[2] in ("[]", "{}", "set()") and kind.args:
            lines[-1] = lines[-1].replace(" = ", f": {scope.module.hint(kind)} = ", 1)
        scope.before += lines
    return []


def _is_changed_view(scope: Scope, declarator: Node) -> bool:
    """Whether a map is changed through `keys = map.keySet()`. Python's views cannot do that."""
    view, block = declarator.get("value"), declarator.within("block", "constructor_body")
    if not (
        block and view and view.name in ("keySet", "values", "entrySet") and view.get("object")
    ):
        return False
    calls = [call for call in block.find("method_invocation") if call.get("object")]
    own = [call for call in calls if call["object"].text == declarator.name]
    removes = any(call.name.startswith(("remove", "retain", "clear")) for call in own)
    removes |= any(call.name == "iterator" for call in own) and "remove" in (c.name for c in calls)
    names = (declarator.name, view["object"].name)
    is_reassigned = any(target_of(change).name in names for change in changes_in(block))
    return removes and is_pure(view["object"]) and not is_reassigned


def initialised(scope: Scope, variable: Variable, target: str) -> Lines:
    """The lines that give a variable or field the value in its declaration."""
    initial = variable.initial
    if not initial:
        return []
    with scope.apart() as (before, _):
        if initial.kind == "switch_expression" and ":" not in target:
            lines, kind = as_statement(scope, initial, variable.type, f"{target} = ")
        else:
            value = scope.value(initial, variable.type)
            lines, kind = [f"{target} = {py.show(convert(value, variable.type))}"], value.type
    variable.type = kind if variable.type == UNKNOWN else variable.type
    return [*before, *lines, *exact_hits(scope, initial, target.partition(":")[0])]


def exact_hits(scope: Scope, made: Node, target: str) -> Lines:
    """The call that gives a plain new grid Java's collisions, if the program has any."""
    is_new = made.kind == "object_creation_expression"
    cls = scope.module.program.type_of(made["type"]).cls if is_new else None
    return java_collisions(scope, target) if cls and not cls.node and cls.is_a("GameGrid") else []


def java_collisions(scope: Scope, grid: str) -> Lines:
    """The same for any grid."""
    uses = any("Collision" in name or "Colliding" in name for name in scope.module.facts.called)
    return [f"{grid}.set_java_collisions(True)"] * uses


@statement("return_statement")
def _return(scope: Scope, node: Node) -> Lines:
    if not node.children:
        return ["return"]
    if node.children[0].kind == "switch_expression":
        lines, kind = as_statement(scope, node.children[0], scope.returns, "return ")
        scope.results.append(kind)
        return lines
    value = scope.value(node.children[0], scope.returns)
    scope.results.append(value.type)
    return [f"return {py.show(convert(value, scope.returns))}"]


@statement("if_statement")
def _if(scope: Scope, node: Node) -> Lines:
    lines = py.suite(
        f"if {_test(scope.condition(node['condition']))}",
        scope.body(node.get("consequence"), node["condition"]),
    )
    while other := node.get("alternative"):
        previous = node.children[-2]
        if other.kind != "if_statement":
            body = scope.body(other, previous)
            return lines + (py.suite("else", body) if body else [])
        comments = scope.module.comment_lines(previous.end, other.start)
        nested = scope.statement(other)
        first = next(index for index, line in enumerate(nested) if py.is_code(line))
        is_chain = nested[first].startswith("if ") and not any(
            py.is_code(line) and not line.startswith((" ", "elif ", "else:"))
            for line in nested[first + 1 :]
        )
        if not is_chain:
            return lines + py.suite("else", comments + nested)
        return [*lines, *comments, *nested[:first], f"el{nested[first]}", *nested[first + 1 :]]
    return lines


def _test(code: ast.expr) -> str:
    return py.show(code)[1:-1] if isinstance(code, ast.NamedExpr) else py.show(code)


@statement("throw_statement")
def _throw(scope: Scope, node: Node) -> Lines:
    code, handler = scope.value(node.children[0]).code, node.within("catch_clause")
    if handler and node.children[0].text == handler.children[0].name:
        return ["raise"]
    return [f"raise {py.show(code)}"]


@statement("assert_statement")
def _assert(scope: Scope, node: Node) -> Lines:
    """Java skips assertions unless it is told otherwise, so a wrong one must not stop the port."""
    parts = [
        scope.condition(node.children[0]),
        *(text_of(scope, scope.value(n)) for n in node.children[1:]),
    ]
    return py.commented([f"assert {', '.join(map(py.show, parts))}"])


@statement("synchronized_statement")
def _synchronized(scope: Scope, node: Node) -> Lines:
    return locked(
        scope, scope.value(node.children[0]).code, scope.body(node["body"], node.children[0])
    )


def locked(scope: Scope, lock: ast.expr, lines: Lines) -> Lines:
    """Code is interrupted only where it waits, so only a program that waits in a lock needs any."""
    if not scope.module.facts.waits_in_lock:
        return lines
    return py.suite(f"with {py.show(scope.module.java('synchronized', lock))}", lines)


@statement("try_statement", "try_with_resources_statement")
def _try(scope: Scope, node: Node) -> Lines:
    with scope.block():
        resources = [
            _resource(scope, part) for listed in node.all("resources") for part in listed.children
        ]
        lines = scope.sequence(node["body"].children, node.start, node["body"].end)
    if resources:
        lines, scope.before[:] = (
            [*scope.before, *py.suite(f"with {', '.join(resources)}", lines)],
            [],
        )
    clauses: Lines = []
    caught: set[str] = set()
    previous = node["body"]
    for clause in node.of_kind("catch_clause", "finally_clause"):
        if clause.kind == "finally_clause":
            clauses += py.suite("finally", scope.body(clause.children[0], previous))
        else:
            clauses += _handler(scope, clause, previous, caught)
        previous = clause
    return py.suite("try", lines) + clauses if clauses else lines


def _resource(scope: Scope, node: Node) -> str:
    kind = scope.module.program.type_of(node["type"]) if node.get("type") else UNKNOWN
    value = scope.value(node.get("value") or node.children[0], kind)
    code = value.code
    if value.type.is_a("Stream"):  # Its file has been read and closed already.
        code = py.call(scope.module.imported("contextlib.nullcontext"), code)
    elif value.type.cls and value.type.cls.node:
        code = py.call(scope.module.imported("contextlib.closing"), code)
    attempt = node.within("try_with_resources_statement")
    tests = attempt["body"].find("binary_expression") if attempt else ()
    if any({node.name, "null"} == {part.text for part in test.children} for test in tests):
        nothing = scope.module.imported("contextlib.nullcontext")
        code = py.build("resource or nothing()", resource=code, nothing=nothing)
    if not node.name:
        return py.show(code)
    kind = value.type if kind.name == "var" else kind
    return f"{py.show(code)} as {scope.declare(Variable(name=node.name, type=kind)).python}"


def _handler(scope: Scope, clause: Node, previous: Node, caught: set[str]) -> Lines:
    parameter, module = clause.children[0], scope.module
    kinds = [module.program.type_of(n) for n in parameter.of_kind("catch_type")[0].children]
    never = ["CloneNotSupportedException"]
    never += ["InterruptedException"] * ("interrupt" not in module.facts.called)
    kinds = [kind for kind in kinds if kind.plain not in never]
    names = [name for kind in kinds for name in _errors(scope, kind) if name not in caught]
    if not names:  # Nothing in the port can raise it.
        module.take_comments(previous.end, clause.end)
        return []
    names = list(dict.fromkeys(names))
    caught.update(names)
    with scope.block():
        variable = scope.declare(Variable(name=parameter.name, type=kinds[0]))
        body = scope.body(clause["body"], previous)
    errors = names[0] if len(names) == 1 else f"({', '.join(names)})"
    return py.suite(f"except {errors} as {variable.python}", body)


def _errors(scope: Scope, kind: Type) -> list[str]:
    if not kind.cls or kind == VOID:
        raise Unportable(no_counterpart(kind))
    return _ALSO_CAUGHT.get(kind.plain) or [py.show(scope.module.class_name(kind))]
