"""Calls of methods and constructors."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from ..reading._library import library_class, library_type
from ..reading._model import UNKNOWN, JavaClass, Method, Type, Variable
from ..reading._naming import SPECIAL, is_message, library_original
from ..reading._overloads import choose, form_of, infer, parameter_types
from ..reading._source import Node, Unportable
from . import _python as py
from ._conversions import convert, is_callable
from ._module import no_counterpart
from ._names import (
    enclosing,
    enum_set_up,
    instance_of,
    named_class,
    needs_outer,
    no_member,
    unknown_name,
)
from ._scope import NOTHING, Scope, Value, expression
from ._templates import Arguments, fill

_MAKERS = ("Comparator", "Collectors", "Predicate")
Given = Sequence[Value | Node]
"""Arguments. One that needs its parameter's type, as a lambda does, is not translated yet."""


@dataclass
class Call:
    """A chosen overload with its arguments in Python."""

    method: Method
    values: list[Value]
    """One for each parameter, and any number for a last one that takes the rest."""
    type: Type

    @property
    def codes(self) -> list[ast.expr]:
        """The arguments."""
        return [value.code for value in self.values]

    def on(self, function: ast.expr | str, *first: ast.expr) -> ast.Call:
        """The call of a constructor, by its class or by `__init__`."""
        call = py.call(function, *first, *self.codes)
        call.keywords = [
            ast.keyword("form", py.constant(form)) for form in [form_of(self.method)] if form
        ]
        return call

    def by_name(self, receiver: Value | None) -> Arguments:
        """The arguments as a template knows them."""
        names = [parameter.name for parameter in self.method.parameters]
        found: Arguments = {"self": receiver} if receiver else {}
        found |= zip(names, self.values, strict=False)
        return found | ({names[-1]: self.values[len(names) - 1 :]} if self.method.varargs else {})


def arguments_of(scope: Scope, node: Node) -> Given:
    """The arguments of a call."""
    listed = [child for part in node.all("arguments") for child in part.children]
    return [child if _is_late(child) else scope.value(child) for child in listed]


def resolve(scope: Scope, methods: list[Method], owner: Type, given: Given, expected: Type) -> Call:
    """Choose among overloads, and convert the arguments."""
    kinds = [argument.type if isinstance(argument, Value) else argument for argument in given]
    if not (chosen := choose(methods, kinds)):
        listed = ", ".join(kind.name if isinstance(kind, Type) else "lambda" for kind in kinds)
        name = f"{methods[0].name if methods else ''}({listed})"
        raise Unportable(no_member(owner, name if name[0] != "(" else owner.name + name))
    method, spread = chosen
    if method.advice:
        raise Unportable(f"{method.name or owner.name} has no counterpart. {method.advice}")
    seen = None if method.is_static else owner.seen_as(method.owner)
    bindings = seen.bindings() if seen else {}
    wanted = parameter_types(method, len(given), spread) or []
    for kind, argument in zip(wanted, given, strict=True):
        if isinstance(argument, Value):
            infer(kind, argument.type, bindings)
    if len(given) > len([argument for argument in given if isinstance(argument, Value)]):
        _infer_from_place(method.type, expected, bindings)
    values = []
    for kind, argument in zip(wanted, given, strict=True):
        value = _typed(scope, argument, kind.bound(bindings))
        infer(kind, value.type, bindings)
        # Python's libraries take an int for a float, so only what is kept or returned is converted.
        is_lenient = kind.is_fraction and not method.node and value.type.plain != "char"
        if not is_lenient or (method.type.is_fraction and method.name in ("min", "max")):
            value = Value(
                convert(value, kind.bound(bindings)), _passed_as(value.type, kind), value.node
            )
        values.append(value)
    keys = owner.seen_as("Set") or owner.seen_as("Map")
    if keys and keys.item.is_a("List") and values and not method.node:
        values[0] = _hashable(values[0], keys.item)
    if method.varargs and not spread:
        values[-1] = Value(ast.Starred(values[-1].code, ast.Load()), values[-1].type)
    infer(method.type, expected, bindings)
    return Call(method, values, method.type.bound(bindings))


def _hashable(value: Value, key: Type) -> Value:
    """A list, or each of several, as a tuple: Python's lists cannot be keys."""
    items = value.type.seen_as("Collection")
    if not items:
        return value
    are_several = items.item.is_a("List") and not key.item.is_a("List")
    return Value(py.build("map(tuple, a)" if are_several else "tuple(a)", a=value.code), value.type)


def _infer_from_place(result: Type, expected: Type, bindings: dict[str, Type]) -> None:
    """Comparator.comparing(c -> ...) and List.of(() -> ...) learn their types from their place."""
    if result.cls and result.cls is expected.cls:
        for variable, known in zip(result.args, expected.args, strict=False):
            is_function = result.cls.function or (known.cls and known.cls.function)
            if is_function and not known.is_variable:
                infer(variable, known, bindings)


def _typed(scope: Scope, argument: Value | Node, kind: Type) -> Value:
    return argument if isinstance(argument, Value) else scope.value(argument, kind)


def _passed_as(given: Type, wanted: Type) -> Type:
    return wanted if wanted.is_primitive else given


@expression("method_invocation")
def _invocation(scope: Scope, node: Node, expected: Type) -> Value:
    name, holder = node.name, node.get("object")
    if not holder:
        for _, cls, instance in enclosing(scope):
            if cls and (methods := overloads(cls.type, name)):
                call = resolve(scope, methods, cls.type, arguments_of(scope, node), expected)
                return write(
                    scope,
                    call,
                    None if call.method.is_static else Value(instance(), cls.type),
                    node,
                )
        for cls in scope.module.program.static_imports(name, node):
            if overloads(cls.type, name):
                return invoke(scope, cls.type, name, arguments_of(scope, node), expected, node)
        raise Unportable(unknown_name(scope, name))
    if cls := named_class(scope, holder):
        if node.of_kind("super")[:1] not in ([], [holder]):
            call = resolve(scope, cls.methods(name), cls.type, arguments_of(scope, node), expected)
            function = py.attribute(scope.module.class_name(cls.type), call.method.python)
            return Value(py.call(function, py.name("self"), *call.codes), call.type)
        return invoke(scope, cls.type, name, arguments_of(scope, node), expected, node)
    is_chained = holder.kind == "method_invocation" and expected.is_a("Comparator")
    receiver = scope.value(holder, expected if is_chained else UNKNOWN)
    return invoke(scope, receiver, name, arguments_of(scope, node), expected, node)


def _is_late(node: Node) -> bool:
    """Whether an argument can be translated only when its parameter is known.

    That holds for a lambda, and for a comparator, collector or predicate that is made on the spot.
    """
    while node.kind == "method_invocation" and node.get("object"):
        node = node["object"]
        if node.text in (*_MAKERS, "Map.Entry"):
            return True
    if node.kind == "method_invocation":
        owners = (owner for owner, name in node.source.imports if name in (node.name, "*"))
        classes = (library_class(o.rpartition(".")[2]) for o in owners if o.endswith(_MAKERS))
        return any(cls and cls.methods(node.name) for cls in classes)
    return node.kind in ("lambda_expression", "method_reference")


def overloads(owner: Type, name: str) -> list[Method]:
    """A type's methods of a name, with those that Java writes for enums, records and arrays."""
    cls = owner.cls or library_class("Object")
    assert cls

    def made(kind: Type, template: str, *parameters: Type, static: bool = False) -> list[Method]:
        listed = [Variable(name="name", type=kind) for kind in parameters]
        return [
            Method(
                name=name,
                type=kind,
                owner=cls,
                parameters=listed,
                template=template,
                modifiers=["static"] * static,
            )
        ]

    found = (
        cls.methods(name)
        if owner.cls or owner.name == "[]" or owner.is_variable or name in SPECIAL
        else []
    )
    if cls.kind == "enum" and name == "values":
        return made(owner.array(), "list(self)", static=True)
    if cls.kind == "enum" and name == "valueOf":
        return made(owner, "self[name]", library_type("String"), static=True) + found
    if owner.name == "[]" and name == "clone":
        return made(owner, "list(self)")
    if cls.kind == "record" and (part := cls.field(name)) and not part.node:
        return found + made(part.type, f"self.{part.python}")
    return found


def invoke(
    scope: Scope, target: Value | Type, name: str, given: Given, expected: Type, place: Node
) -> Value:
    """Call a method of an object, or a static one of a class."""
    owner = target if isinstance(target, Type) else target.type
    if not (methods := overloads(owner, name)):
        raise Unportable(no_member(owner, name))
    call = resolve(scope, methods, owner, given, expected)
    return write(scope, call, target if isinstance(target, Value) else None, place)


def write(scope: Scope, call: Call, receiver: Value | None, place: Node) -> Value:
    """The Python for a call whose overload is known."""
    method, module = call.method, scope.module
    is_super = bool(receiver and receiver.node and receiver.node.kind == "super")
    if method.node and (caller := place.within("method_declaration")):
        module.calls.add((caller, method.node))
    if method.python in SPECIAL.values() and not is_super:
        assert receiver
        pattern = {"__str__": "str(a)", "__hash__": "hash(a)", "__eq__": "a == b"}[method.python]
        return Value(
            py.build(pattern, a=receiver.code, b=[*call.codes, receiver.code][0]), call.type
        )
    special = "__str__" if is_message(method) else SPECIAL.get(method.name)
    if is_super and special and not method.node and receiver:
        return Value(py.call(py.attribute(receiver.code, special), *call.codes), call.type)
    if receiver and is_callable(method.owner) and receiver.type.cls and receiver.type.cls.node:
        receiver = Value(convert(receiver, method.owner.type), receiver.type)
    if method.template == "pass":  # Nothing will call a listener that has been written for it.
        scope.before *= not any(place.find("class_body", "lambda_expression"))
    if method.template:
        form = method.template.split(" ;; ")[0 if place is scope.discarded else -1]
        if receiver and is_super and not form.startswith("self."):
            receiver = Value(py.name("self"), receiver.type)
        if method.is_static and "self" in method.template:
            scope.before += enum_set_up(scope, method.owner.type)
            receiver = Value(module.class_name(method.owner.type), UNKNOWN)
        code = fill(scope, method.template, call.by_name(receiver), place)
        return NOTHING if code is NOTHING.code else Value(code, call.type)
    if method.is_static or not receiver:
        if not method.node and method.python == "delay":
            return Value(py.call(module.imported("actorgrid.delay"), *call.codes), call.type)
        function = py.attribute(module.class_name(method.owner.type), method.python)
        return Value(py.call(function, *call.codes), call.type)
    if passed_on := _in_degrees(scope, call, receiver, is_super):
        return Value(passed_on, call.type)
    if not method.node and not is_super and (hider := _hider(scope, method, receiver.type)):
        if receiver.type.cls and hider in receiver.type.cls.lineage:
            above = py.call("super", module.class_name(hider.type), receiver.code)
            return Value(py.call(py.attribute(above, method.python), *call.codes), call.type)
        function = py.attribute(module.class_name(method.owner.type), method.python)
        return Value(py.call(function, receiver.code, *call.codes), call.type)
    if method.name == "start" and (task := py.called(receiver.code, "java.Thread")):
        return Value(py.call(module.imported("actorgrid.spawn"), *task), call.type)
    return Value(py.call(py.attribute(receiver.code, method.python), *call.codes), call.type)


def _overrides(scope: Scope, kind: Type, name: str) -> list[Method]:
    """The program's overrides of a library's method that an object of some type may have."""
    related = [
        c
        for c in scope.module.classes
        if kind.cls and (kind.cls in c.lineage or c in kind.cls.lineage)
    ]
    return [
        m for cls in related for m in cls.members.methods if m.name == name and library_original(m)
    ]


def _hider(scope: Scope, method: Method, receiver: Type) -> JavaClass | None:
    """In Python, a subclass's move() also takes the place of the library's move(distance)."""
    found = [m for m in _overrides(scope, receiver, method.name) if m.python == method.python]
    owners = [] if any(map(method.matches, found)) else [override.owner for override in found]
    return min(owners, key=lambda cls: len(cls.lineage), default=None)


def _in_degrees(scope: Scope, call: Call, receiver: Value, is_super: bool) -> ast.expr | None:
    """Java passes a compass direction on to the overload for degrees, which may be overridden."""
    if (
        not call.values
        or not call.values[-1].type.is_a("Location.CompassDirection")
        or call.method.node
    ):
        return None
    found = _overrides(scope, receiver.type, call.method.name)
    if is_super:
        receiver = Value(py.name("self"), scope.cls.type)
        found = _overrides(scope, receiver.type, call.method.name)
    elif any(map(call.method.matches, found)):
        return None
    for override in found:
        if override.parameters and override.parameters[-1].type.is_fraction:
            degrees = py.call("float", call.codes[-1])
            return py.call(py.attribute(receiver.code, override.python), *call.codes[:-1], degrees)
    return None


def construct(
    scope: Scope, kind: Type, given: Given, place: Node, expected: Type = UNKNOWN
) -> Value:
    """`new`, without a class body."""
    cls = kind.cls
    if not cls or cls.advice:
        raise Unportable(no_counterpart(kind))
    kind = with_arguments(kind, expected)
    call = constructor_call(scope, kind, given)
    if UNKNOWN in kind.bindings().values() and not any(arg.is_variable for arg in call.type.args):
        kind = call.type
    if call.method.template:
        return Value(fill(scope, call.method.template, call.by_name(None), place), kind)
    return Value(call.on(scope.module.class_name(kind), *outer_argument(scope, cls, place)), kind)


def with_arguments(kind: Type, expected: Type) -> Type:
    """What the <> of a `new` stands for in its place."""
    cls = kind.cls
    if kind.args or not (cls and cls.variables and expected.cls):
        return kind
    bindings: dict[str, Type] = {}
    infer(cls.type.seen_as(expected.cls) or UNKNOWN, expected, bindings)
    return cls.type.bound(kind.bindings() | bindings)


def constructor_call(scope: Scope, kind: Type, given: Given) -> Call:
    """Choose a constructor, maybe one that Java writes by itself."""
    cls = kind.cls
    assert cls
    parts = (
        [field for field in cls.members.fields if not field.node] if cls.kind == "record" else []
    )
    implied = Method(name="", type=cls.type, owner=cls, parameters=parts, node=cls.node)
    own = cls.members.constructors
    return resolve(
        scope, [*own, *[implied] * (not own or cls.kind == "record")], kind, given, UNKNOWN
    )


def outer_argument(scope: Scope, cls: JavaClass, place: Node) -> list[ast.expr]:
    """The object that a new one of an inner class belongs to, if it needs that."""
    if not needs_outer(cls):
        return []
    assert cls.outer
    first = place.children[0]
    is_written = (
        place.kind == "object_creation_expression"
        and not first.role
        and first.end < place["type"].start
    )
    return [scope.value(first).code if is_written else instance_of(scope, cls.outer)]
