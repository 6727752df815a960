"""Where in a function the translation is, and the way in to every kind of node."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from ..reading._facts import is_harmless
from ..reading._model import UNKNOWN, VOID, JavaClass, Type, Variable
from ..reading._naming import unused, variable_name
from ..reading._source import Node, Unportable
from . import _python as py
from ._module import Module, global_names
from ._python import Lines

F = TypeVar("F", bound=Callable[..., object])
_BUILTINS = (
    "self outer l I O abs all any bool chr complex dict enumerate float format hash int "
    "isinstance iter len list map max min next object ord print range reversed round set sorted "
    "str sum super tuple type"
)


@dataclass(frozen=True)
class Value:
    """A translated expression, and its Java type."""

    code: ast.expr
    type: Type
    node: Node | None = None


NOTHING = Value(py.constant(None), VOID)
"""What is left of an expression that has become a statement."""

_EXPRESSIONS: dict[str, Callable[[Scope, Node, Type], Value]] = {}
_STATEMENTS: dict[str, Callable[[Scope, Node], Lines]] = {}


def expression(*kinds: str) -> Callable[[F], F]:
    """Registers `function(scope, node, expected_type)` for some kinds of expression."""
    return lambda function: _EXPRESSIONS.update(dict.fromkeys(kinds, function)) or function  # type: ignore[arg-type]


def statement(*kinds: str) -> Callable[[F], F]:
    """Registers `function(scope, node)` for some kinds of statement."""
    return lambda function: _STATEMENTS.update(dict.fromkeys(kinds, function)) or function  # type: ignore[arg-type]


@dataclass(eq=False)
class Loop:
    """A Python loop that is being written."""

    node: Node
    before_continue: Callable[[], Lines] = list
    flags: dict[str, tuple[Loop, str]] = field(default_factory=dict)
    """The jumps that leave it for a loop further out, by the flag that says so."""


@dataclass(eq=False)
class Scope:
    """A method, a lambda, or the code that sets up a class."""

    module: Module
    cls: JavaClass
    parent: Scope | None = None
    """The function in which this one, or its class, is declared."""
    returns: Type = VOID
    in_class_body: bool = False
    blocks: list[dict[str, Variable]] = field(default_factory=lambda: [{}])
    before: Lines = field(default_factory=list)
    after: Lines = field(default_factory=list)
    """Lines that the statement under way needs around it."""
    discarded: Node | None = None
    """The expression whose value nobody needs, so that it may become a statement."""
    loops: list[Loop] = field(default_factory=list)
    yields: list[Callable[[Node], Lines]] = field(default_factory=list)
    dropped: set[Node] = field(default_factory=set)
    """Jumps that Python makes by itself."""
    results: list[Type] = field(default_factory=list)
    captured: dict[str, None] = field(default_factory=dict)
    """Variables from outside that Python would let change later, as in a loop."""
    lends_self: bool = False
    """Whether a class in here has used this function's `self`."""

    def value(self, node: Node, expected: Type = UNKNOWN) -> Value:
        """An expression."""
        if node.kind not in _EXPRESSIONS:
            raise Unportable(f"Python has no {node.kind.replace('_', ' ')}. Write this anew.")
        found = _EXPRESSIONS[node.kind](self, node, expected)
        return found if found is NOTHING else Value(found.code, found.type, node)

    def condition(self, node: Node) -> ast.expr:
        """An expression of which only the truth counts."""
        return py.truth(self.value(node).code)

    def effect(self, node: Node) -> Lines:
        """An expression as a statement."""
        with self.apart() as (before, after):
            self.discarded = node
            code = self.value(node).code
        return [
            *before,
            *([] if isinstance(code, ast.Constant | ast.Name) else [py.show(code)]),
            *after,
        ]

    def statement(self, node: Node) -> Lines:
        """A statement, or a comment and an error in its place."""
        depth, loops = len(self.blocks), len(self.loops)
        try:
            with self.apart() as (before, after), understood():
                lines = [] if node in self.dropped else _STATEMENTS[node.kind](self, node)
            return [*self.module.comment_lines(node.start, node.end), *before, *lines, *after]
        except Unportable as error:
            del self.blocks[depth:], self.loops[loops:]
            comment, message = self.module.give_up(node, str(error))
            if node.kind != "local_variable_declaration":
                return [*comment, f"raise NotImplementedError({message})"]
            names = [self._declared_anyway(node, part).python for part in node.all("declarator")]
            return [
                *comment,
                f"{' = '.join(names)} = {py.show(self.module.java('unported', py.name(message)))}",
            ]

    def body(self, node: Node | None, after: Node) -> Lines:
        """A block or single statement, with the comments since the node before it."""
        if node is None:
            return []
        with self.block():
            nodes = node.children if node.kind == "block" else [node]
            return self.sequence(nodes, after.end, node.end)

    def sequence(
        self,
        nodes: Sequence[Node],
        start: int,
        end: int,
        write: Callable[[Node], Lines] | None = None,
    ) -> Lines:
        """Statements, with the comments and empty lines between two bytes."""
        lines: Lines = []
        last_line = 0
        for node in (*nodes, None):
            for comment in self.module.take_comments(start, node.start if node else end):
                text = py.commented(py.comment_text(comment.text))
                is_beside = lines and comment.line == last_line and len(text) == 1
                if is_beside and py.is_code(lines[-1]) and len(lines[-1] + text[0]) < 78:
                    lines[-1] += f"  {text[0]}"
                elif is_beside and py.is_code(lines[-1]) and lines[-1][0] not in " )]":
                    lines[-1:-1] = text
                else:
                    lines += [""] * (0 < last_line < comment.line - 1) + text
                last_line = comment.last_line
            if node:
                gap = [""] * (0 < last_line < node.line - 1 and any(map(py.is_code, lines)))
                lines += gap + (write or self.statement)(node)
                start, last_line = node.end, node.last_line
        return lines

    @contextmanager
    def apart(self) -> Iterator[tuple[Lines, Lines]]:
        """Collects the lines that some expressions need before and after them."""
        saved, (self.before, self.after) = (self.before, self.after), ([], [])
        try:
            yield self.before, self.after
        finally:
            self.before, self.after = saved

    @contextmanager
    def block(self) -> Iterator[None]:
        """A range in which variables are declared."""
        self.blocks.append({})
        yield
        self.blocks.pop()

    def declare(self, variable: Variable) -> Variable:
        """Give a parameter or local variable its Python name."""
        variable.python = variable.python or self.free_name(variable_name(variable.name))
        self.blocks[-1][variable.name] = variable
        return variable

    def free_name(self, name: str) -> str:
        """A name that hides nothing."""
        taken = {cls.python for cls in self.module.classes if not cls.is_local} | _reserved()
        for scope in self.outward():
            taken.update(variable.python for block in scope.blocks for variable in block.values())
        return unused(name, taken)

    def reserve(self, name: str) -> str:
        """A free name for something that Java does not name."""
        name = self.free_name(name)
        self.blocks[-1][f" {name}"] = Variable(name=name, python=name, type=UNKNOWN)
        return name

    def kept(self, code: ast.expr, name: str) -> ast.expr:
        """An expression that is evaluated once, ahead of the statement."""
        name = self.reserve(name)
        self.before.append(f"{name} = {py.show(code)}")
        return py.name(name)

    def outward(self) -> Iterator[Scope]:
        """This function and those around it."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def _declared_anyway(self, declaration: Node, part: Node) -> Variable:
        kind = self.module.program.type_of(declaration["type"], part)
        known = self.blocks[-1].get(part.name)
        return known or self.declare(Variable(name=part.name, type=kind, node=part))


def whole_expression(node: Node) -> Node | None:
    """The outermost expression around a node, unless the node is evaluated only sometimes."""
    for parent in node.ancestors():
        if parent.kind not in _EXPRESSIONS and parent.kind not in (
            "argument_list",
            "dimensions_expr",
        ):
            break
        if parent.kind in ("lambda_expression", "switch_expression"):
            break
        is_choice = parent.kind == "ternary_expression" or parent.tokens in (["&&"], ["||"])
        if is_choice and node is not parent.children[0]:
            return None
        node = parent
    return node


def can_go_first(node: Node) -> bool:
    """Whether an expression may be evaluated ahead of its statement."""
    whole = whole_expression(node)
    inside = [
        node,
        *(a for a in node.ancestors() if whole and whole.start <= a.start and a.end <= whole.end),
    ]
    earlier = (c for around in inside[1:] for c in around.children if c.end <= node.start)
    return whole is not None and all(map(is_harmless, earlier))


@contextmanager
def understood() -> Iterator[None]:
    """Java that does not compile can derail the translation. That costs only its own place."""
    try:
        yield
    except (LookupError, AssertionError, AttributeError, TypeError, ValueError) as error:
        if sys.flags.dev_mode:
            raise
        raise Unportable(f"This is not understood ({error!r}). Does the Java compile?") from error


@cache
def _reserved() -> set[str]:
    return {*_BUILTINS.split(), *global_names()}
