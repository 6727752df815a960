"""What only enums and records have."""

import ast
from dataclasses import replace

from ..code import _python as py
from ..code._calls import arguments_of, constructor_call
from ..code._conversions import joined, shown
from ..code._python import Lines
from ..code._scope import Scope, Value, understood
from ..reading._model import Method
from ..reading._naming import variable_name
from ..reading._program import body_of
from ..reading._source import Node, Unportable
from ._constructors import ENUM_INIT, init_lines
from ._members import instance_initialisers, method_lines


def constant_lines(around: Scope, node: Node, later: Lines | None) -> Lines:
    """A member of an enum: its number, or the arguments for its constructor.

    If that has to wait until other classes exist, its call is added to `later`.
    """
    cls, module = around.cls, around.module
    constants = [f for f in cls.members.fields if f.node and f.node.kind == "enum_constant"]
    index, own = next((index, f) for index, f in enumerate(constants) if f.node is node)
    if not (cls.members.constructors or instance_initialisers(around)):
        return [f"{own.python} = {index}"]
    scope = Scope(module, cls)
    try:
        with understood():
            call = constructor_call(scope, cls.type, arguments_of(scope, node))
        if later is not None:
            later += [*scope.before, py.show(call.on(f"{cls.python}.{own.python}.{ENUM_INIT}"))]
            return [f"{own.python} = {index}"]
        if scope.before:
            raise Unportable("An enum's member needs a statement. Give it its value in a method.")
    except Unportable as error:
        comment, message = module.give_up(node, str(error))
        return [*comment, f"{own.python} = {py.show(module.java('unported', py.name(message)))}"]
    is_bare = len(call.codes) == 1 and py.literal(call.codes[0]) is not None
    value = call.codes[0] if is_bare else ast.Tuple(call.codes, ast.Load())
    return [f"{own.python} = {py.show(value)}"]


def _variants(scope: Scope) -> dict[Method, str]:
    """The methods in the bodies of an enum's constants, each with its constant."""
    return {
        method: constant.python
        for constant in scope.cls.members.fields
        for body in (constant.node.of_kind("class_body") if constant.node else [])
        for method in scope.module.program.class_of(body).members.methods
    }


def _own_name(method: Method, constant: str) -> str:
    return f"_{method.python.strip('_')}_{constant.lower()}"


def dispatch(scope: Scope, method: Method) -> Lines:
    """The lines that pass a call on to the constants that have their own way."""
    args, cases = ", ".join(scope.free_name(variable_name(p.name)) for p in method.parameters), []
    for variant, constant in _variants(scope).items():
        if variant.matches(method):
            call = f"return self.{_own_name(variant, constant)}({args})"
            cases += py.suite(f"case {scope.cls.python}.{constant}", [call])
    return py.suite("match self", cases) if cases else []


def variant_lines(scope: Scope) -> Lines:
    """The constants' own methods, and a way to those that the enum itself does not declare."""
    lines: Lines = []
    reached = list(scope.cls.members.methods)
    for method, constant in _variants(scope).items():
        if not any(map(method.matches, reached)):
            reached.append(method)
            names = [
                scope.free_name(variable_name(parameter.name)) for parameter in method.parameters
            ]
            other = f"super().{method.python}({', '.join(names)})"
            body = [
                *dispatch(scope, method),
                f"return {'self.name' if method.name == 'toString' else other}",
            ]
            lines += ["", *py.suite(f"def {method.python}({', '.join(['self', *names])})", body)]
        lines += ["", *method_lines(scope, replace(method, python=_own_name(method, constant)), [])]
    return lines


def record_start(scope: Scope) -> Lines:
    """The fields of a record's dataclass, its constructor, and Java's text for it."""
    cls, module = scope.cls, scope.module
    parts = [part for part in cls.members.fields if not part.node]
    lines = [f"{part.python}: {module.hint(part.type)}" for part in parts]
    for node in body_of(cls):
        if node.kind == "compact_constructor_declaration":
            body = Scope(module, cls).statement(node["body"])
            lines += ["", *py.suite("def __post_init__(self) -> None", body)]
    if cls.members.constructors:
        lines += ["", *init_lines(scope, False)]
    for part in parts:
        declared = [method for method in cls.methods(part.name) if not method.parameters]
        if declared and declared[0].node and declared[0].owner is not cls:  # By an interface.
            head = f"def {declared[0].python}(self) -> {module.hint(part.type)}"
            lines += ["", *py.suite(head, [f"return self.{part.python}"])]
    if any(method.python == "__str__" for method in cls.members.methods):
        return lines
    texts = [py.constant(f"{cls.name}[")]
    for index, part in enumerate(parts):
        value = Value(py.name(f"self.{part.python}"), part.type)
        texts += [py.constant(f"{', ' * bool(index)}{part.name}="), shown(scope, value)]
    text = py.show(joined([*texts, py.constant("]")]))
    return [*lines, "", *py.suite("def __str__(self) -> str", [f"return {text}"])]
