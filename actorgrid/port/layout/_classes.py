"""Classes, interfaces, enums and records."""

from dataclasses import dataclass, field
from functools import partial

from ..code import _python as py
from ..code._conversions import default_of, is_callable
from ..code._module import no_counterpart
from ..code._names import SET_UP
from ..code._python import Lines
from ..code._scope import Scope, statement
from ..reading._model import JavaClass
from ..reading._program import CLASSES, body_of
from ..reading._source import Node
from ._bridges import adapters, before_class
from ._constructors import ENUM_INIT, annotation, early_defaults, init_lines
from ._enums import constant_lines, dispatch, record_start, variant_lines
from ._members import field_lines, instance_initialisers, javadoc, method_lines, span
from ._statics import Statics, Time


@statement("class_body", *CLASSES)
def _local_class(scope: Scope, node: Node) -> Lines:
    cls = scope.module.program.class_of(node)
    return ClassWriter(Scope(scope.module, cls, scope), None).lines()


@dataclass
class ClassWriter:
    """Writes one class. Its member classes stand beside it in the file."""

    scope: Scope
    statics: Statics | None
    without: Node | None = None
    """A main method that `run` takes the place of."""
    below: Lines = field(default_factory=list)
    _late: Lines = field(default_factory=list)

    def lines(self) -> Lines:
        """The class."""
        scope, cls = self.scope, self.scope.cls
        assert cls.node
        doc = javadoc(scope, cls.node) if cls.name else []
        holder = cls.node if cls.node.kind == "class_body" else cls.node["body"]
        init = record_start(scope) if cls.kind == "record" else init_lines(scope, self._is_late())
        if self._members_wait():
            init = [line.replace("def __init__(", f"def {ENUM_INIT}(") for line in init[:1]] + init[
                1:
            ]
        members = body_of(cls)
        fields = instance_initialisers(scope)
        anchors = [n for n in members if n.kind == "constructor_declaration"] or fields
        methods = [n for n in members if n.kind == "method_declaration"]
        body: Lines = init if cls.kind == "record" else []
        waiting = [] if anchors or body else ["", *init]
        body += self._defaults()
        for node in members:
            if node in methods[:1]:
                body, waiting = body + waiting, []
            if node.kind not in CLASSES or cls.is_local:
                docs = javadoc(scope, node) if node.kind == "method_declaration" else []
                write = partial(self._member, docs=docs, init=init if node in anchors[:1] else [])
                is_apart = (
                    node.kind in ("method_declaration", "constructor_declaration")
                    or node in anchors[:1]
                )
                body += (
                    [""] * is_apart
                    + scope.sequence([node], *span(scope, node), write)
                    + [""] * is_apart
                )
        body += scope.module.comment_lines(
            span(scope, members[-1])[1] if members else holder.start, holder.end
        )
        body += waiting + variant_lines(scope) + self._set_up() + adapters(scope)
        bases, before = self._bases(), Lines()
        if bases:
            before, bases[0] = before_class(scope, bases[0])
        if cls.kind == "record":
            before.append(
                f"@{py.show(scope.module.imported('dataclasses.dataclass'))}(unsafe_hash=True)"
            )
        head = f"class {cls.python}({', '.join(bases)})" if bases else f"class {cls.python}"
        return before + self._foreign_interfaces() + py.suite(head, doc + body)

    def _is_late(self) -> bool:
        return bool(self.statics and self.statics.is_late(self.scope.cls))

    def _members_wait(self) -> bool:
        """Whether it is an enum whose members are constructed after the class."""
        constants = (n for n in body_of(self.scope.cls) if n.kind == "enum_constant")
        return any(self._time(node) > Time.IN_CLASS for node in constants)

    def _member(self, node: Node, docs: Lines, init: Lines) -> Lines:
        scope, cls = self.scope, self.scope.cls
        if node is self.without:
            self.below += scope.module.comment_lines(node.start, node.end)
            return []
        if node.kind == "method_declaration":
            method = next(method for method in cls.members.methods if method.node is node)
            return method_lines(scope, method, docs, dispatch(scope, method))
        if node.kind == "enum_constant":
            later = self._late if self._time(node) == Time.LATE else self.below
            return constant_lines(scope, node, later if self._members_wait() else None)
        if node.kind in CLASSES:
            comment, _ = scope.module.give_up(node, "A class inside a local class. Move it out.")
            return comment
        if (
            node.kind in ("static_initializer", "constant_declaration")
            or "static" in node.modifiers
        ):
            return self._static(node)
        return [] if cls.kind == "record" else init

    def _static(self, node: Node) -> Lines:
        cls, module = self.scope.cls, self.scope.module
        if node.kind == "static_initializer":
            lines = Scope(module, cls).statement(node.children[0])
            (self._late if self._time(node) == Time.LATE else self.below).extend(lines)
            return []
        lines = []
        for own in (f for f in cls.members.fields if f.node and f.node.parent is node):
            assert own.node
            time = self._time(own.node)
            is_set = own.initial and time == Time.IN_CLASS
            is_null = not own.initial or own.initial.kind == "null_literal"
            is_null |= not is_set and "final" not in own.modifiers
            shared = py.show(module.imported("typing.ClassVar"))
            hint = f"{shared}[{annotation(self.scope, own, is_null)}]"
            if is_set:
                is_plain = own.type.is_primitive or (own.type.plain == "String" and not is_null)
                scope = Scope(module, cls, self.scope.parent, in_class_body=True)
                lines += field_lines(
                    scope, own, own.python if is_plain else f"{own.python}: {hint}"
                )
                continue
            default = py.show(default_of(own.type))
            if cls.kind == "enum":  # Whatever its body assigns becomes a member.
                self.below += [f"{cls.python}.{own.python} = {default}"] * (
                    not own.initial or time == Time.LATE
                )
            else:
                has_default = (
                    not own.initial
                    or (time == Time.LATE and own.type.is_primitive)
                    or "final" not in own.modifiers
                )
                lines.append(f"{own.python}: {hint}" + f" = {default}" * has_default)
            found = field_lines(Scope(module, cls), own, f"{cls.python}.{own.python}")
            (self._late if time == Time.LATE else self.below).extend(found)
        return module.comment_lines(node.start, node.end) + lines

    def _time(self, node: Node) -> Time:
        return self.statics[node] if self.statics else Time.IN_CLASS

    def _set_up(self) -> Lines:
        if not self._is_late():
            return []
        flag = f"{self.scope.cls.python}._is_set_up"
        is_enum = self.scope.cls.kind == "enum"
        self.below += [f"{flag} = False"] * is_enum
        doc = py.docstring(["Give the static fields their values, at the first use of the class."])
        body = [*doc, *py.suite(f"if {flag}", ["return"]), f"{flag} = True", *self._late]
        return [
            "",
            *["_is_set_up = False"] * (not is_enum),
            "",
            "@staticmethod",
            *py.suite(f"def {SET_UP}() -> None", body),
        ]

    def _defaults(self) -> Lines:
        cls = self.scope.cls
        fields = [
            f for f in cls.members.fields if f.node and not f.is_static and early_defaults(cls)
        ]
        return [
            f"{f.python}: {annotation(self.scope, f, True)} = {py.show(default_of(f.type))}"
            for f in fields
        ]

    def _bases(self) -> list[str]:
        cls, module = self.scope.cls, self.scope.module
        parents = [kind.cls for kind in cls.supers if kind.cls and kind.cls.python]
        parents = [
            p for p in parents if not any(p in o.lineage[1:] and _is_base(o, p) for o in parents)
        ]
        wanted = [
            p
            for p in parents
            if p.python not in ("builtins.object", "enum.Enum") and not is_callable(p)
        ]
        bases = list(dict.fromkeys(py.show(module.class_name(parent.type)) for parent in wanted))
        if cls.kind == "enum":
            has_state = cls.members.constructors or instance_initialisers(self.scope)
            has_state = [] if self._members_wait() else has_state
            bases.append(
                py.show(module.imported("actorgrid.java.Enum" if has_state else "enum.Enum"))
            )
        elif _is_abstract(cls, module.classes) and not any(
            _is_abstract(p, module.classes) for p in cls.lineage[1:]
        ):
            bases.append(py.show(module.imported("abc.ABC")))
        return bases

    def _foreign_interfaces(self) -> Lines:
        cls = self.scope.cls
        assert cls.node
        foreign = [kind for kind in cls.supers[1:] if not kind.cls or kind.cls.advice]
        head = cls.node.quoted()[:1]
        return [
            line
            for kind in foreign
            for line in self.scope.module.give_up(cls.node, no_counterpart(kind), head)[0]
        ]


def _is_base(child: JavaClass, parent: JavaClass) -> bool:
    """Whether Python has what Java has. Our Actor, for one, does not derive from its listeners."""
    return (
        bool(child.node)
        or parent.python == "builtins.object"
        or child.is_a("Actor")
        or child.is_a("GameGrid")
    )


def _is_abstract(cls: JavaClass, classes: list[JavaClass]) -> bool:
    """Whether a class is an ABC. One that an enum implements cannot be."""
    has_gap = any(method.node and not method.node.get("body") for method in cls.members.methods)
    below = (other for other in classes if cls in other.lineage)
    return bool(cls.node) and has_gap and not any(other.kind == "enum" for other in below)
