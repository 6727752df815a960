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
from ..reading._overloads import form_of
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
_NESTED_CODE = ("lambda_expression", "method_reference", "class_body", "switch_expression")
_OFTEN_NEEDED = {"java", "math", "list", "len", "range", "max", "min", "int", "str", "set"}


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
        return any(self[node] == Time.LATE for node in (*_constants(cls), *initialisers(cls)))

    def _plan(self, cls: JavaClass) -> None:
        if cls in self._done or cls.is_local:
            return
        self._done.add(cls)
        floor = Time.BELOW if cls.kind == "enum" else Time.IN_CLASS
        if cls.kind == "enum":
            time = self._time_of_members(cls)
            self._times |= dict.fromkeys(_constants(cls), time)
            floor = max(floor, time)
        for node in initialisers(cls):
            time, is_plain = self._time(cls, node)
            stays = is_plain and cls.kind != "enum" and not self._is_changed_by_setup(cls, node)
            self._times[node] = time if stays else max(time, floor)
            floor = max(floor, time)
        for field in cls.members.fields if self.is_late(cls) else []:
            is_set = field.node and field.initial and self[field.node] != Time.LATE
            field.is_late = field.is_static and not (_is_constant(field) and is_set)
            if field.node and field.node.kind == "enum_constant":
                field.is_late = self[field.node] == Time.LATE

    def _time_of_members(self, enum: JavaClass) -> Time:
        """When an enum's members can be constructed."""
        kinds = ("constructor_declaration", "field_declaration", "block")
        code = [n for n in body_of(enum) if n.kind in kinds and "static" not in n.modifiers]
        if not code:
            return Time.IN_CLASS
        given = [listed for node in _constants(enum) for listed in node.all("arguments")]
        bodies = [body for node in (*given, *code) for body in self._reached(enum, node)]
        runs_code = any(body not in (*given, *code) for body in bodies)
        times = [
            self._time_for(enum, bodies[0], used, runs_code)
            for body in bodies
            for used in self._mentions(body)
        ]
        wanted = (p.type.cls for made in enum.members.constructors for p in made.parameters)
        has_own_function = any(cls and cls.node and cls.function for cls in wanted)
        statements = _NESTED_CODE if has_own_function else ("block", "switch_expression")
        is_plain = not (
            runs_code
            or any(map(form_of, enum.members.constructors))
            or any(any(node.find("explicit_constructor_invocation")) for node in code)
            or any(any(node.find(*statements)) for node in given)
        )
        time = max([*times, Time.IN_CLASS if is_plain else Time.BELOW])
        owned = (used for body in bodies for used in self._mentions(body))
        is_own = any(isinstance(used, Variable) and used.owner is enum for used in owned)
        return max(time, Time(is_own))

    def _is_changed_by_setup(self, cls: JavaClass, declarator: Node) -> bool:
        earlier = (node for node in initialisers(cls) if node.start < declarator.start)
        changes = (
            c for node in earlier for body in self._reached(cls, node) for c in changes_in(body)
        )
        return any(target_of(change).name == declarator.name for change in changes)

    def _time(self, cls: JavaClass, node: Node) -> tuple[Time, bool]:
        """The earliest time, and whether the value depends on nothing but constants."""
        bodies = list(self._reached(cls, node))
        if any(map(self._needs_run, bodies)):
            return Time.LATE, False
        runs_code = len(bodies) > 1 or node.kind == "static_initializer"
        is_simple = not (runs_code or any(node.find(*_NESTED_CODE)))
        uses = [used for body in bodies for used in self._mentions(body)]
        times = [self._time_for(cls, node, used, runs_code) for used in uses]
        if not is_simple or _is_shadowed(cls, node):
            times.append(Time.BELOW)
        is_plain = all(_is_constant(used) for used in uses if isinstance(used, Variable))
        return max(times, default=Time.IN_CLASS), is_simple and is_plain

    def _needs_run(self, body: Node) -> bool:
        """Whether code prints, waits, draws random numbers, opens a window or is not ported."""
        program = self._modules[body.source].program
        made = [program.type_of(new["type"]) for new in body.find("object_creation_expression")]
        if any(not k.cls or k.cls.advice or any(map(k.is_a, _MADE_IN_RUN)) for k in made):
            return True
        return any(_NEEDS_RUN.fullmatch(call.name) for call in body.find("method_invocation"))

    def _time_for(
        self, cls: JavaClass, node: Node, used: JavaClass | Variable, runs_code: bool
    ) -> Time:
        """When an initialiser can have a class or a static field."""
        field, other = (used, used.owner) if isinstance(used, Variable) else (None, used)
        assert other and other.node
        if other is cls:
            # A comprehension in a class's body does not see that class's names.
            has_rows = len(list(node.find("dimensions_expr"))) > 1
            return max(self[field.node], Time(has_rows)) if field and field.node else Time.BELOW
        is_here = other.node.source is node.source
        if not is_here and not self._can_import(node.source, other.node.source, runs_code):
            return Time.LATE
        self._plan(other)
        if (
            (field.is_late or "final" not in field.modifiers)
            if field
            else runs_code and self.is_late(other)
        ):
            return Time.LATE
        if not is_here:
            return Time.IN_CLASS
        is_later = self._order.get(other, 0) > self._order[cls]
        return max(Time(is_later), self[field.node] if field and field.node else Time.IN_CLASS)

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


def _constants(cls: JavaClass) -> list[Node]:
    return [node for node in body_of(cls) if node.kind == "enum_constant"]


def _is_only_a_type(name: Node) -> bool:
    of_array = name.parent and name.parent.kind == "array_creation_expression"
    return bool(of_array or name.within("type_arguments", "formal_parameters"))


def _is_constant(field: Variable) -> bool:
    return "final" in field.modifiers and (field.type.is_primitive or field.type.plain == "String")


def _is_shadowed(cls: JavaClass, node: Node) -> bool:
    """Whether a member's name may hide one that the initialiser's Python needs."""
    own = {variable_name(member.name) for member in (*cls.members.fields, *cls.members.methods)}
    return bool(own & _OFTEN_NEEDED) and not node["value"].kind.endswith("literal")
