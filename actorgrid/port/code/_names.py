"""What a name means inside a function: a variable, or a member of which object."""

import ast
from collections.abc import Callable, Iterator
from functools import cache, partial

from ..reading._model import UNKNOWN, JavaClass, Member, Type, Variable
from ..reading._program import body_of
from ..reading._source import Node, Unportable
from . import _python as py
from ._module import no_counterpart
from ._scope import Scope, Value
from ._templates import fill

SET_UP = "set_up_statics"
Instance = Callable[[], ast.expr]
"""Writes the way to an object. Only a member that is not static needs it."""


def outer_alias(scope: Scope) -> str:
    """The name by which the classes inside a function know its `self`."""
    depth = len({around.cls for around in scope.outward()})
    return "outer" if depth == 1 else f"outer_{depth}"


def lent_self(scope: Scope) -> py.Lines:
    """The first line of a function whose classes have used its `self`."""
    return [f"{outer_alias(scope)} = self"] * scope.lends_self


def enclosing(scope: Scope) -> Iterator[tuple[Scope, JavaClass | None, Instance]]:
    """From the inside out: each function with None, for its variables, and each class around it."""
    for around in scope.outward():
        instance: Instance = partial(_self_of, around, scope)
        yield around, None, instance
        if around.parent and around.parent.cls is around.cls:
            continue
        cls: JavaClass | None = around.cls
        while cls:
            yield around, cls, instance
            cls, instance = None if cls.is_local else cls.outer, partial(_outer_of, instance)


def _self_of(owner: Scope, user: Scope) -> ast.expr:
    if owner.cls is user.cls:
        return py.name("self")
    owner.lends_self = True
    return py.name(outer_alias(owner))


def _outer_of(instance: Instance) -> ast.expr:
    return py.attribute(instance(), "outer")


def instance_of(scope: Scope, wanted: JavaClass) -> ast.expr:
    """The nearest enclosing object of a class."""
    return next(get for _, cls, get in enclosing(scope) if cls and wanted in cls.lineage)()


@cache
def needs_outer(cls: JavaClass) -> bool:
    """Whether an inner class uses the object that it belongs to."""
    node, outer = cls.node, cls.outer
    if not (node and outer) or cls.is_local or not _is_inner(cls):
        return False
    names = set()
    for part in body_of(cls):
        for use in part.find("identifier", "type_identifier", "this"):
            is_member = use.role in ("name", "field") and use.parent and use.parent.get("object")
            if use.role == "field" and use.kind == "this":
                return True
            names |= set() if is_member else {use.text}
    names -= {name for name in names if cls.field(name) or cls.methods(name)} | {cls.name}
    while outer:
        found: list[Member | None] = [m for n in names for m in (outer.field(n), *outer.methods(n))]
        inner = [nested for parent in outer.lineage for nested in parent.nested.values()]
        if any(member and not member.is_static for member in found):
            return True
        if any(other.name in names and _is_inner(other) for other in inner):
            return True
        outer = outer.outer
    return any(needs_outer(parent) for parent in cls.lineage[1:])


def _is_inner(cls: JavaClass) -> bool:
    in_interface = cls.outer and cls.outer.kind == "interface"
    return bool(
        cls.node and cls.kind == "class" and "static" not in cls.node.modifiers and not in_interface
    )


def find_variable(scope: Scope, node: Node) -> tuple[Variable, Value | None] | None:
    """The variable or field that a simple name means, with the object that has it."""
    name, inner = node.text, scope
    for around, cls, instance in enclosing(scope):
        if cls and (field := cls.field(name)):
            return field, None if field.is_static else Value(instance(), cls.type)
        for depth, block in reversed(list(enumerate([] if cls else around.blocks))):
            if name in block:
                if depth and around is not scope:
                    code = py.build(block[name].template or block[name].python)
                    inner.captured |= dict.fromkeys(py.names_in(code))
                return block[name], None
        inner = around
    for cls in scope.module.program.static_imports(name, node):
        if field := cls.field(name):
            return field, None
    return None


def named_class(scope: Scope, node: Node) -> JavaClass | None:
    """The class that an expression names, unless it begins with a variable."""
    first = node
    while first.kind == "field_access":
        first = first["object"]
    if first.kind != "identifier" or find_variable(scope, first):
        return None
    return scope.module.program.find_class("".join(node.text.split()), node)


def find_field(scope: Scope, node: Node) -> tuple[Variable, Value | None]:
    """The variable of an identifier or the field of `a.b`, with the object that has it."""
    if node.kind == "identifier":
        if found := find_variable(scope, node):
            return found
        raise Unportable(unknown_name(scope, node.text))
    cls = named_class(scope, node["object"])
    holder = None if cls else scope.value(node["object"])
    kind = cls.type if cls else holder.type if holder else UNKNOWN
    if holder and node["object"].kind == "super":
        holder = Value(py.name("self"), kind)
    if kind.name == "[]" and node.name == "length":
        return Variable(name="length", type=Type("int"), template="len(self)"), holder
    if not (kind.cls and (field := kind.cls.field(node.name))):
        raise Unportable(no_member(kind, node.name))
    return field, holder


def read(scope: Scope, variable: Variable, holder: Value | None, place: Node) -> Value:
    """The value of a variable or field."""
    kind, owner = variable.type, variable.owner
    if variable.advice:
        raise Unportable(f"{variable.name} has no counterpart. {variable.advice}")
    if holder and owner:
        kind = kind.bound((holder.type.seen_as(owner) or holder.type).bindings())
    if variable.template:
        if not (owner or holder):
            return Value(py.build(variable.template), kind)
        getter = variable.template.split(" ; ")[0]
        return Value(fill(scope, getter, {"self": holder} if holder else {}, place), kind)
    if owner and variable.is_static:
        if variable.is_late and (scope.cls is not owner or owner.kind == "enum"):
            line = f"{py.show(scope.module.class_name(owner.type))}.{SET_UP}()"
            scope.before += [line] * (line not in scope.before)
        if not (scope.in_class_body and owner is scope.cls):
            return Value(py.attribute(scope.module.class_name(owner.type), variable.python), kind)
    elif holder:
        return Value(py.attribute(holder.code, variable.python), kind)
    return Value(py.name(variable.python), kind)


def enum_set_up(scope: Scope, kind: Type) -> py.Lines:
    """The line that an enum needs before its members are listed, if they wait for its first use."""
    fields = kind.cls.members.fields if kind.cls and kind.cls.kind == "enum" else []
    is_late = fields and fields[0].is_late
    return [f"{py.show(scope.module.class_name(kind))}.{SET_UP}()"] if is_late else []


def no_member(kind: Type, name: str) -> str:
    """Why a field or method cannot be used, and what to do."""
    lineage = kind.cls.lineage if kind.cls else []
    parents = [parent for cls in lineage if cls.node for parent in cls.supers]
    for parent in (kind, *parents):
        if not parent.cls or parent.cls.advice:
            return no_counterpart(parent)
    return f"{kind.name}.{name} has no counterpart. Write this step with Python's own library."


def unknown_name(scope: Scope, name: str) -> str:
    """Why a name cannot be found: it is a foreign class, or inherited from one."""
    foreign = any(
        not parent.cls or parent.cls.advice for cls in scope.cls.lineage for parent in cls.supers
    )
    return (
        no_member(scope.cls.type, name)
        if foreign and name[0].islower()
        else no_counterpart(Type(name))
    )
