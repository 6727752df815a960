"""Java's types, classes and members, whether a program or a library declares them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ._source import Node

NUMBERS = ("byte", "short", "char", "int", "long", "float", "double")
"""Each widens to those after it, except to char."""
BOXES = {name.title(): name for name in (*NUMBERS, "boolean") if name not in ("int", "char")}
BOXES |= {"Integer": "int", "Character": "char"}


@dataclass(frozen=True)
class Type:
    """A primitive, a class with its arguments, an array ("[]") or a type variable.

    A variable's `cls` is its bound. Any other name without `cls` is a class that nobody knows.
    """

    name: str
    cls: JavaClass | None = None
    args: tuple[Type, ...] = ()
    is_variable: bool = False

    @property
    def is_primitive(self) -> bool:
        """Whether it is a number, char or boolean without a box."""
        return self.name in NUMBERS or self.name == "boolean"

    @property
    def plain(self) -> str:
        """The primitive's name, also for its box. Empty for a class of the program."""
        return "" if self.cls and self.cls.node else BOXES.get(self.name, self.name)

    @property
    def is_whole(self) -> bool:
        """Whether arithmetic takes it as an integer."""
        return self.plain in NUMBERS[:5]

    @property
    def is_fraction(self) -> bool:
        """Whether it is float or double."""
        return self.plain in NUMBERS[5:]

    @property
    def item(self) -> Type:
        """The first argument, or what an array holds."""
        return self.args[0] if self.args else UNKNOWN

    def array(self, dimensions: int = 1) -> Type:
        """An array of it."""
        return Type("[]", None, (self.array(dimensions - 1),)) if dimensions else self

    def is_a(self, library_name: str) -> bool:
        """Whether it is, or derives from, a class of the libraries."""
        return bool(self.cls and self.cls.is_a(library_name))

    def bound(self, bindings: dict[str, Type]) -> Type:
        """With types in place of variables."""
        if self.is_variable:
            return bindings.get(self.name, self)
        return Type(self.name, self.cls, tuple(arg.bound(bindings) for arg in self.args))

    def seen_as(self, ancestor: JavaClass | str) -> Type | None:
        """An ancestor with its arguments: List<Card> for a class that extends ArrayList<Card>."""
        cls = self.cls
        if cls is None or cls is ancestor or (cls.name == ancestor and not cls.node):
            return self if cls else None
        supers = (parent.bound(self.bindings()).seen_as(ancestor) for parent in cls.supers)
        return next(filter(None, supers), None)

    def bindings(self) -> dict[str, Type]:
        """What its class's variables stand for; nothing known, if it is raw."""
        names = self.cls.variables if self.cls else []
        return dict(zip(names, [*self.args, *[UNKNOWN] * len(names)], strict=False))


UNKNOWN, NULL, VOID = Type("?"), Type("null"), Type("void")
BOOLEAN, CHAR, INT, LONG, FLOAT, DOUBLE = map(
    Type, ("boolean", "char", "int", "long", "float", "double")
)


@dataclass(eq=False, kw_only=True)
class Member:
    """What fields, variables and methods have in common."""

    name: str
    type: Type
    """For a method, that of its result."""
    python: str = ""
    node: Node | None = None
    """Its declaration, unless a library has it."""
    modifiers: list[str] = field(default_factory=list)
    template: str = ""
    """Python to write in place of a use of it."""
    advice: str = ""
    """What to do instead, if it cannot be ported."""

    @property
    def is_static(self) -> bool:
        """Whether it belongs to its class and not to an object."""
        return "static" in self.modifiers


@dataclass(eq=False, kw_only=True)
class Variable(Member):
    """A field, or without an owner a parameter or local variable."""

    owner: JavaClass | None = None
    is_late: bool = False
    """Whether a static field has its value only once its class has been set up."""

    @property
    def initial(self) -> Node | None:
        """The expression after its `=`."""
        return self.node.get("value") if self.node else None


@dataclass(eq=False, kw_only=True)
class Method(Member):
    """A method or constructor."""

    owner: JavaClass
    parameters: list[Variable]
    varargs: bool = False

    def matches(self, other: Method) -> bool:
        """Whether one would override the other."""
        return (
            self.name == other.name
            and len(self.parameters) == len(other.parameters)
            and all(
                _erases_alike(a.type, b.type, self.owner is not other.owner)
                for a, b in zip(self.parameters, other.parameters, strict=True)
            )
        )

    def overridden(self) -> Iterator[Method]:
        """The methods of its class's ancestors that it overrides, the nearest first."""
        for cls in self.owner.lineage[1:]:
            for other in cls.members.methods:
                if self.matches(other) and "private" not in other.modifiers:
                    yield other


def _erases_alike(a: Type, b: Type, loosely: bool) -> bool:
    if loosely and (a.is_variable or b.is_variable):
        return not (a.is_primitive or b.is_primitive)
    if a.name == b.name == "[]":
        return _erases_alike(a.item, b.item, loosely)
    return a.cls is b.cls and (a.cls is not None or a.name == b.name)


@dataclass
class Members:
    """What one class declares itself."""

    fields: list[Variable] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)
    constructors: list[Method] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class JavaClass:
    """A class, interface, enum or record. Its parents and members are read when first needed."""

    name: str
    kind: str
    variables: list[str]
    read_supers: Callable[[JavaClass], list[Type]]
    read_members: Callable[[JavaClass], Members]
    node: Node | None = None
    outer: JavaClass | None = None
    python: str = ""
    """Its name in the port, or for a library's class the dotted name of its counterpart."""
    advice: str = ""
    nested: dict[str, JavaClass] = field(default_factory=dict)

    @cached_property
    def supers(self) -> list[Type]:
        """The superclass, then the interfaces."""
        self.supers = []  # What a lookup meanwhile sees: a parent's name may be nested in here.
        return self.read_supers(self)

    @cached_property
    def members(self) -> Members:
        """Its own fields, methods and constructors."""
        return self.read_members(self)

    @cached_property
    def lineage(self) -> list[JavaClass]:
        """Itself and its known ancestors, with interfaces after classes."""
        self.lineage = [self]  # Ends a circle of classes that extend each other.
        found = dict.fromkeys(c for parent in self.supers if parent.cls for c in parent.cls.lineage)
        return [self, *sorted(found, key=lambda cls: cls.kind == "interface")]

    @property
    def type(self) -> Type:
        """The type of its `this`."""
        return Type(self.name, self, tuple(Type(v, is_variable=True) for v in self.variables))

    @property
    def superclass(self) -> Type:
        """What it extends."""
        return self.supers[0] if self.supers else UNKNOWN

    @property
    def is_local(self) -> bool:
        """Whether it is declared inside code, as an anonymous class is."""
        parent = self.node and self.node.parent
        holders = ("program", "_body", "_body_declarations")
        return bool(
            parent and (parent.kind == "constructor_body" or not parent.kind.endswith(holders))
        )

    def is_a(self, library_name: str) -> bool:
        """Whether it is, or derives from, a class of the libraries."""
        return any(cls.name == library_name and not cls.node for cls in self.lineage)

    def field(self, name: str) -> Variable | None:
        """A field of its own or an inherited one."""
        return next(
            (
                member
                for cls in self.lineage
                for member in cls.members.fields
                if member.name == name and (cls is self or "private" not in member.modifiers)
            ),
            None,
        )

    def methods(self, name: str) -> list[Method]:
        """The overloads of a name, without those that are overridden."""
        found: list[Method] = []
        for cls in self.lineage:
            for method in cls.members.methods:
                hidden = cls is not self and "private" in method.modifiers
                if method.name == name and not hidden and not any(map(method.matches, found)):
                    found.append(method)
        return found

    @cached_property
    def function(self) -> Method | None:
        """The only abstract method of an interface, for which a lambda can stand."""
        abstract = {
            method.name: method
            for cls in reversed(self.lineage)
            for method in cls.members.methods
            if cls.kind == "interface" and not {"static", "default"} & {*method.modifiers}
        }
        only = self.kind == "interface" and len(abstract) == 1
        return next(iter(abstract.values())) if only else None
