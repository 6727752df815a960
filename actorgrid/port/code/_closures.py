"""Lambdas, method references, and `new` with or without a class body."""

import ast
import itertools
from collections.abc import Callable

from ..reading._library import library_type
from ..reading._model import UNKNOWN, VOID, JavaClass, Method, Type, Variable
from ..reading._naming import identifier, snake_case
from ..reading._overloads import choose, infer
from ..reading._program import body_of
from ..reading._source import Node, Unportable
from . import _python as py
from ._calls import (
    arguments_of,
    construct,
    constructor_call,
    invoke,
    outer_argument,
    overloads,
    with_arguments,
)
from ._conversions import convert, default_of, is_callable
from ._module import no_counterpart
from ._names import named_class
from ._python import Lines
from ._scope import Scope, Value, expression

_Body = Callable[[Scope], ast.expr | Lines]


def header(
    scope: Scope, name: str, parameters: list[Variable], first: Lines, varargs: bool = False
) -> str:
    """The first line of a function, once its body has been translated."""
    hint, listed = scope.module.hint, list(first)
    for parameter in parameters:
        is_rest = varargs and parameter is parameters[-1]
        kind = parameter.type.item if is_rest else parameter.type
        listed.append(f"{'*' * is_rest}{parameter.python}: {hint(kind)}")
    listed += [f"{captured}={captured}" for captured in scope.captured]
    may_be_null = any(kind.name == "null" for kind in scope.results) and scope.returns.cls
    return (
        f"def {name}({', '.join(listed)}) -> {hint(scope.returns)}{' | None' * bool(may_be_null)}"
    )


@expression("lambda_expression")
def _lambda(scope: Scope, node: Node, expected: Type) -> Value:
    listed, body = node["parameters"], node["body"]
    parameters = scope.module.program.parameters_of(listed) or [
        Variable(name=name.text, type=UNKNOWN) for name in listed.find("identifier")
    ]

    def write(inner: Scope) -> ast.expr | Lines:
        if body.kind == "block":
            return inner.sequence(body.children, listed.end, body.end)
        inner.discarded = body if inner.returns == VOID else None
        return _result(inner, inner.value(body, inner.returns))

    return _function(scope, expected, parameters, write)


@expression("method_reference")
def _reference(scope: Scope, node: Node, expected: Type) -> Value:
    holder, name = node.children[0], node.children[-1].text
    count = len(_abstract_method(expected).parameters)
    parameters = [
        Variable(name=n, type=UNKNOWN) for n in (["item"] if count == 1 else "abcdef"[:count])
    ]
    is_type = holder.kind.endswith("_type") or holder.kind == "type_identifier"
    cls = None if is_type else named_class(scope, holder)
    owner = (
        scope.module.program.type_of(holder) if is_type else Type(cls.name, cls) if cls else None
    )

    def write(inner: Scope) -> ast.expr | Lines:
        inner.discarded = node if inner.returns == VOID else None
        given = [Value(py.name(parameter.python), parameter.type) for parameter in parameters]
        if not owner:
            return _result(inner, invoke(inner, inner.value(holder), name, given, UNKNOWN, node))
        if owner.name == "[]" and "new" in node.tokens:
            array = py.build("[item] * size", item=default_of(owner.item), size=given[0].code)
            return _result(inner, Value(array, owner))
        if "new" in node.tokens:
            return _result(inner, construct(inner, owner, given, node))
        chosen = choose(overloads(owner, name), [value.type for value in given])
        if chosen and chosen[0].is_static:
            return _result(inner, invoke(inner, owner, name, given, UNKNOWN, node))
        is_known = given[0].type.cls and not given[0].type.is_variable
        receiver = given[0] if is_known else Value(given[0].code, owner)
        return _result(inner, invoke(inner, receiver, name, given[1:], UNKNOWN, node))

    value = _function(scope, expected, parameters, write)
    code, names = value.code, [parameter.python for parameter in parameters]
    if isinstance(code, ast.Lambda) and isinstance(code.body, ast.Call) and not code.body.keywords:
        function = code.body.func
        if [py.show(arg) for arg in code.body.args] == names and not {*names} & {
            *py.names_in(function)
        }:
            return Value(function, value.type)
    return value


def _result(inner: Scope, value: Value) -> ast.expr | Lines:
    inner.results.append(value.type)
    code = convert(value, inner.returns)
    if not (inner.before or inner.after):
        return code
    last = py.show(code) if inner.returns == VOID else f"return {py.show(code)}"
    return [*inner.before, *[last] * (last != "None"), *inner.after]


def _abstract_method(interface: Type) -> Method:
    if not (interface.cls and interface.cls.function):
        raise Unportable(no_counterpart(interface))
    return interface.cls.function


def _function(scope: Scope, interface: Type, parameters: list[Variable], write: _Body) -> Value:
    """A function for an interface of one method: a lambda where Python's will do, else a def."""
    method, cls = _abstract_method(interface), interface.cls
    assert cls
    declared = cls.type.seen_as(method.owner) or cls.type
    kinds = [part.type.bound(declared.bindings()) for part in (*method.parameters, method)]
    *wanted, returns = (kind.bound(interface.bindings()) for kind in kinds)
    inner = Scope(scope.module, scope.cls, scope, returns)
    for parameter, kind in zip(parameters, wanted, strict=True):
        if parameter.type.name in ("?", "var"):
            parameter.type = kind
        inner.declare(parameter)
    body = write(inner)
    bindings = {k: v for k, v in interface.bindings().items() if not (v.is_variable or v.args)}
    for kind, actual in zip(
        kinds, [*(p.type for p in parameters), *inner.results[:1]], strict=False
    ):
        infer(kind, actual, bindings)
    kind = cls.type.bound(interface.bindings() | bindings)
    takes_function = not cls.node and cls.python != "builtins.object"
    if isinstance(body, ast.expr) and takes_function:
        listed = [p.python for p in parameters] + [f"{name}={name}" for name in inner.captured]
        return Value(py.function(listed, body), kind)
    if isinstance(body, ast.expr):
        body = [py.show(body) if returns == VOID else f"return {py.show(body)}"]
    if takes_function:
        name = scope.reserve("task" if method.name == "run" else snake_case(method.name))
        scope.before += py.suite(header(inner, name, parameters, []), body)
        return Value(py.name(name), kind)
    # In the method of this class, `self` stays the object around it, as in Java's lambda.
    name = _class_name(scope, interface)
    lines = py.suite(
        header(inner, method.python or snake_case(method.name), parameters, ["_"]), body
    )
    scope.before += py.suite(f"class {name}({py.show(scope.module.class_name(interface))})", lines)
    return Value(py.call(name), kind)


@expression("object_creation_expression")
def _new(scope: Scope, node: Node, expected: Type) -> Value:
    program, first = scope.module.program, node.children[0]
    kind = program.type_of(node["type"])
    if not kind.cls and first is not node["type"] and (holder := scope.value(first).type.cls):
        kind = holder.nested[kind.name].type
    if not (bodies := node.of_kind("class_body")):
        return construct(scope, kind, arguments_of(scope, node), node, expected)
    cls = program.class_of(bodies[0])
    if not kind.cls or kind.cls.advice:
        raise Unportable(no_counterpart(kind))
    base, kind = kind.cls, with_arguments(kind, expected)
    cls.supers = [kind if parent.cls is base else parent for parent in cls.supers]
    if method := _only_method(cls, kind, node):
        assert method.node
        block, interface = (
            method.node["body"],
            library_type("Runnable") if kind.plain in ("Thread", "TimerTask") else kind,
        )
        value = _function(
            scope,
            interface,
            method.parameters,
            lambda inner: inner.sequence(block.children, bodies[0].start, node.end),
        )
        return (
            construct(scope, kind, [value], node)
            if kind.plain == "Thread"
            else Value(value.code, kind)
        )
    cls.python = _class_name(scope, kind)
    code = py.call(cls.python)
    if base.kind != "interface":
        call = constructor_call(scope, kind, arguments_of(scope, node))
        code = call.on(cls.python, *outer_argument(scope, base, node))
    scope.before += scope.statement(bodies[0])
    return Value(code, cls.type)


def _class_name(scope: Scope, base: Type) -> str:
    """A name for a class that has none in Java."""
    name = f"My{identifier(base.name.rpartition('.')[2])}"
    numbered = (f"{name}{number if number > 1 else ''}" for number in itertools.count(1))
    return scope.reserve(next(name for name in numbered if scope.free_name(name) == name))


def _only_method(cls: JavaClass, kind: Type, creation: Node) -> Method | None:
    """The method of an anonymous class that is no more than a function."""
    base = kind.cls
    if not base or base.node or len(body_of(cls)) != 1 or not cls.members.methods:
        return None
    (method,) = cls.members.methods
    assert method.node
    if kind.plain in ("Thread", "TimerTask"):
        is_function = method.name == "run" and not creation["arguments"].children
        is_function &= (
            creation.role == "object"
            or bool(creation.parent and creation.parent.kind == "argument_list")
            or kind.plain == "Thread"
        )
    else:
        is_function = bool(base.function) and (is_callable(base) or base.name.endswith("Listener"))
    calls = (call.name for call in method.node.find("method_invocation") if not call.get("object"))
    is_own = [use for use in method.node.find("this", "super") if use.role != "field"]
    return method if is_function and not is_own and not any(map(cls.methods, calls)) else None
