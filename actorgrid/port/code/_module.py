"""What one Python file collects while it is written: imports, comments and problems."""

import ast
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

from ..reading._facts import Facts
from ..reading._model import UNKNOWN, JavaClass, Type
from ..reading._naming import unused
from ..reading._program import Program
from ..reading._source import Node, Source, Unportable
from . import _python as py

_PUBLIC = ("actorgrid", "actorgrid.cards", "actorgrid.net")
_STANDARD = {
    **{name: name for name in ("math", "random", "re", "sys", "os", "traceback", "itertools")},
    "logging": "logging",
    "struct": "struct",
    "uuid": "uuid",
    "minidom": "xml.dom.minidom",
    "Decimal": "decimal.Decimal",
    "datetime": "datetime.datetime",
    "timedelta": "datetime.timedelta",
    "rgb_to_hsv": "colorsys.rgb_to_hsv",
    "java": "actorgrid.java",
    "Image": "PIL.Image",
    "ImageDraw": "PIL.ImageDraw",
    "Counter": "collections.Counter",
    "OrderedDict": "collections.OrderedDict",
    "StringIO": "io.StringIO",
    "copy": "copy.copy",
    "cmp_to_key": "functools.cmp_to_key",
    "reduce": "functools.reduce",
    "hsv_to_rgb": "colorsys.hsv_to_rgb",
    "SimpleNamespace": "types.SimpleNamespace",
}
_HINTS = {"boolean": "bool", "char": "str", "void": "None", "float": "float", "double": "float"}


@cache
def global_names() -> dict[str, str]:
    """What templates may name, with where it comes from."""
    ours = {
        name: f"{module}.{name}" for module in _PUBLIC for name in import_module(module).__all__
    }
    return ours | _STANDARD


@dataclass(frozen=True, order=True)
class Problem:
    """A place in the Java that needs a person."""

    path: Path
    line: int
    why: str

    def __str__(self) -> str:
        return f"{self.path.name}:{self.line}: {self.why}"


@dataclass(eq=False)
class Module:
    """The port of one Java file."""

    name: str
    source: Source
    program: Program
    facts: Facts
    classes: list[JavaClass]
    """Those of the whole program."""
    imports: dict[str, str] = field(default_factory=dict)
    """Names from outside the program, with their dotted origin."""
    aliases: dict[JavaClass, str] = field(default_factory=dict)
    """The program's classes that are named here."""
    problems: set[Problem] = field(default_factory=set)
    calls: set[tuple[Node, Node]] = field(default_factory=set)
    """Which of the program's methods calls which."""
    _written: set[Node] = field(default_factory=set)

    def imported(self, dotted: str) -> ast.expr:
        """A name from outside the program, such as "actorgrid.cards.Hand.SortType"."""
        parts = dotted.split(".")
        if parts[0] == "builtins":
            return py.name(parts[1])
        length = len(parts)
        if dotted.startswith(("actorgrid.java.", "PIL.")):
            length = 2
        elif parts[0] == "actorgrid":
            length = next((i for i, part in enumerate(parts) if part[0].isupper()), length - 1) + 1
        origin = ".".join(parts[:length])
        taken = {cls.python for cls in self.classes}
        taken |= {name for name, other in self.imports.items() if other != origin}
        local = unused(parts[length - 1], taken)
        self.imports[local] = origin
        return py.build(".".join([local, *parts[length:]]))

    def java(self, helper: str, *args: ast.expr) -> ast.Call:
        """A call of a helper in actorgrid.java."""
        return py.call(self.imported(f"actorgrid.java.{helper}"), *args)

    def class_name(self, kind: Type) -> ast.expr:
        """The Python class for a Java type."""
        cls = kind.cls
        if kind.name == "[]" or kind.is_primitive:
            return py.name(self.hint(Type(kind.name)).partition("[")[0])
        if not cls or not (cls.python or cls.node):
            raise Unportable(no_counterpart(kind))
        if not cls.node:
            return self.imported(cls.python)
        if cls.node.source is self.source:
            return py.name(cls.python)
        if cls not in self.aliases:
            own = {c.python for c in self.classes if c.node and c.node.source is self.source}
            self.aliases[cls] = unused(cls.python, {*own, *self.aliases.values()})
        return py.name(self.aliases[cls])

    def hint(self, kind: Type) -> str:
        """A type as an annotation."""
        cls = kind.cls
        if kind.plain in _HINTS or kind.is_whole:
            return _HINTS.get(kind.plain, "int")
        if kind.name == "[]":
            return f"list[{self.hint(kind.item)}]"
        if kind.is_a("Optional") and kind.args:
            return f"{self.hint(kind.item)} | None"
        if not cls or not cls.python or kind.is_variable or cls.is_local:
            return py.show(self.imported("typing.Any"))
        name = py.show(self.class_name(kind))
        kind = kind.seen_as("Map") or kind
        if name in ("list", "set", "dict", "tuple") and kind.args and UNKNOWN not in kind.args:
            return f"{name}[{', '.join(map(self.hint, kind.args))}]"
        return name

    def take_comments(self, start: int, end: int) -> list[Node]:
        """The comments between two bytes that have not been written yet."""
        found = [c for c in self.source.comments_in(start, end) if c not in self._written]
        self._written.update(found)
        return found

    def comment_lines(self, start: int, end: int) -> py.Lines:
        """The same as Python."""
        found = self.take_comments(start, end)
        return py.commented(line for comment in found for line in py.comment_text(comment.text))

    def give_up(self, node: Node, why: str, quoted: py.Lines | None = None) -> tuple[py.Lines, str]:
        """Report a place. Gives its Java as a comment, and the message to raise, as a literal."""
        problem = Problem(self.source.path, node.line, why)
        self.problems.add(problem)
        if quoted is None:
            self.take_comments(node.start, node.end)
        comment = py.commented([f"Not ported: {why}", *(quoted or node.quoted())])
        return comment, repr(str(problem))


def no_counterpart(kind: Type) -> str:
    """Why a class cannot be used, and what to do."""
    if kind.cls and kind.cls.advice:
        return f"{kind.name} has no counterpart. {kind.cls.advice}"
    if kind == UNKNOWN or kind.is_variable:
        return "The type of this expression is not known. Give it a variable with a full type."
    if kind.name[0] == "J" and kind.name[1:2].isupper():
        return f"{kind.name} is Swing. Use a GameGrid with GGButton, TextEntry and MessageLog."
    return (
        f"{kind.name} is not known to the port. If it is yours, put its source beside the program. "
        "Otherwise write this step with Python's own library."
    )
