"""When each static field gets its value: Java waits for a class's first use, Python does not."""

import re
from collections.abc import Iterator
from enum import IntEnum

from ..code._module import Module
from ..code._names import find_variable, named_class
from ..code._scope import Scope
from ..reading._facts import changes_in, target_of
from ..reading._model import JavaClass, Variable
from ..reading._naming import variable_name
from ..reading._program import body_of
from ..reading._source import Node, Source

_NEEDS_RUN = re.compile(
    r"print.*|read.*|next.*|random|shuffle|show.*|delay|sleep|start|schedule.*|connect.*|play.*"
    r"|dealingOut|toHand|currentTimeMillis|nanoTime|load|getResource.*"
)
_MADE_IN_RUN = (
    "GameGrid",
    "TcpNode",
    "TcpAgent",
    "TcpBridge",
    "ModelessOptionPane",
    "Scanner",
    "SoundPlayer",
    "SoundPlayerExt",
)


class Time(IntEnum):
    """Where a static initialiser goes."""

    IN_CLASS = 0
    BELOW = 1
    """At the end of its file, where all classes exist."""
    LATE = 2
    """In a method that runs at the first use of the class, as in Java."""


class Statics:
    """The times of all static initialisers, by their declarator or block."""

    def __init__(self, modules: dict[Source, Module], order: dict[JavaClass, int]) -> None:
        self._modules, self._order = modules, order
        self._times: dict[Node, Time] = {}
        self._done: set[JavaClass] = set()
        self._early: dict[Source, set[Source]] = {source: set() for source in modules}
        """The files that each needs before its own last line has run."""
        for cls in order:
            assert cls.node
            self._early[cls.node.source] |= {c.node.source for c in cls.lineage if c.node}
        for cls in order:
            self._plan(cls)

    def __getitem__(self, node: Node) -> Time:
        return self._times.get(node, Time.IN_CLASS)

    def is_late(self, cls: JavaClass) -> bool:
        """Whether a class has to be set up at its first use."""
        return any(self[node] == Time.LATE for node in initialisers(cls))

    def _plan(self, cls: JavaClass) -> None:
        if cls in self._done or cls.is_local:
            return
        self._done.add(cls)
        floor = Time.BELOW if cls.kind == "enum" else Time.IN_CLASS
        for node in initialisers(cls):
            time, is_plain = self._time(cls, node)
            stays = is_plain and cls.kind != "enum" and not self._is_changed_by_setup(cls, node)
            self._times[node] = time if stays else max(time, floor)
            floor = max(floor, time)
        for field in cls.members.fields if self.is_late(cls) else []:
            is_constant = "final" in field.modifiers and (
                field.type.is_primitive or field.type.plain == "String"
            )
            is_member = field.node and field.node.kind == "enum_constant"
            is_set = field.node and field.initial and self[field.node] != Time.LATE
            field.is_late = field.is_static and not is_member and not (is_constant and is_set)

    def _is_changed_by_setup(self, cls: JavaClass, declarator: Node) -> bool:
        earlier = (node for node in initialisers(cls) if node.start < declarator.start)
        changes = (
            c for node in earlier for body in self._reached(cls, node) for c in changes_in(body)
        )
        return any(target_of(change).name == declarator.name for change in changes)

    def _time(self, cls: JavaClass, node: Node) -> tuple[Time, bool]:
        """The earliest time, and whether the value depends on nothing but constants."""
        source, bodies = node.source, list(self._reached(cls, node))
        program = self._modules[source].program
        runs_code = len(bodies) > 1 or node.kind == "static_initializer"
        time = (
            Time.BELOW
            if runs_code
            or any(
                node.find(
                    "lambda_expression", "method_reference", "class_body", "switch_expression"
                )
            )
            else Time.IN_CLASS
        )
        is_plain = time == Time.IN_CLASS
        for body in bodies:
            made = [program.type_of(new["type"]) for new in body.find("object_creation_expression")]
            if any(not k.cls or k.cls.advice or any(map(k.is_a, _MADE_IN_RUN)) for k in made):
                return Time.LATE, False
            if any(_NEEDS_RUN.fullmatch(call.name) for call in body.find("method_invocation")):
                return Time.LATE, False
            for used in self._mentions(body):
                other = used.owner if isinstance(used, Variable) else used
                assert other and other.node
                if other.node.source is not source and not self._can_import(
                    source, other.node.source, runs_code
                ):
                    return Time.LATE, False
                if other is not cls:
                    self._plan(other)
                    is_later = (
                        other.node.source is source and self._order.get(other, 0) > self._order[cls]
                    )
                    time = max(
                        time,
                        Time.LATE
                        if self.is_late(other) and not isinstance(used, Variable) and runs_code
                        else Time(is_later),
                    )
                if isinstance(used, Variable) and used.node:
                    is_final = "final" in used.modifiers
                    is_plain &= is_final and (used.type.is_primitive or used.type.plain == "String")
                    if other is not cls and (used.is_late or not is_final):
                        return Time.LATE, False
                    waits = other.node.source is source or self[used.node] == Time.LATE
                    in_loop = other is cls and len(list(node.find("dimensions_expr"))) > 1
                    time = max(time, self[used.node] if waits else time, Time(in_loop))
                elif other is cls:
                    time = max(time, Time.BELOW)
        # In a class's body, its own names hide Python's and ours.
        own = {variable_name(member.name) for member in (*cls.members.fields, *cls.members.methods)}
        is_hidden = own & {
            "java",
            "math",
            "list",
            "len",
            "range",
            "max",
            "min",
            "int",
            "str",
            "set",
        }
        is_literal = node.get("value") and node["value"].kind.endswith("literal")
        return max(time, Time(bool(is_hidden and not is_literal))), is_plain

    def _can_import(self, source: Source, other: Source, runs_code: bool) -> bool:
        """Whether a file can wait for another to load. If so, it will."""
        needs = self._modules[source].program.needs if runs_code else self._early
        found = [other]
        for file in found:
            found += [needed for needed in needs[file] if needed not in found]
        if source not in found:
            self._early[source].add(other)
        return source not in found

    def _mentions(self, body: Node) -> Iterator[JavaClass | Variable]:
        """The program's static fields that some code names, and the classes that it uses."""
        module = self._modules[body.source]
        around = module.program.class_around(body)
        assert around
        scope = Scope(module, around)
        for node in body.find("identifier", "type_identifier"):
            if node.role in ("name", "field") or not node.parent:
                continue
            found = find_variable(scope, node) if node.kind == "identifier" else None
            field, cls = (
                found[0] if found else None,
                None if found else module.program.find_class(node.text, node),
            )
            while cls and node.parent and node.parent.kind == "field_access":
                node = node.parent
                field, cls = (
                    cls.field(node.name),
                    None if cls.field(node.name) else named_class(scope, node),
                )
            if field and field.is_static and field.node:
                yield field
            elif cls and cls.node and not cls.is_local and not _is_only_a_type(node):
                yield cls

    def _reached(self, cls: JavaClass, start: Node) -> Iterator[Node]:
        """An initialiser, and the program's code that it may run."""
        module, bodies = self._modules[start.source], [start]
        for body in bodies:
            yield body
            found = [
                m
                for call in body.find("method_invocation")
                for m in module.facts.methods_named(call.name)
            ]
            for new in body.find("object_creation_expression"):
                made = module.program.type_of(new["type"]).cls
                for parent in made.lineage if made else []:
                    parts = body_of(parent) if parent.node else []
                    found += [
                        p
                        for p in parts
                        if p.kind in ("constructor_declaration", "field_declaration", "block")
                        and "static" not in p.modifiers
                    ]
            bodies += [node for node in dict.fromkeys(found) if node not in bodies]


def initialisers(cls: JavaClass) -> list[Node]:
    """A class's static blocks, and the declarators of static fields that have a value."""
    found = []
    for node in body_of(cls):
        if node.kind == "static_initializer":
            found.append(node)
        elif node.kind == "constant_declaration" or "static" in node.modifiers:
            found += [part for part in node.all("declarator") if part.get("value")]
    return found


def _is_only_a_type(name: Node) -> bool:
    of_array = name.parent and name.parent.kind == "array_creation_expression"
    return bool(of_array or name.within("type_arguments", "formal_parameters"))
