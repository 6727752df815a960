"""Small pieces of Python: expressions as syntax trees, statements as lines."""

import ast
import textwrap
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar, cast

N = TypeVar("N", bound=ast.AST)
Lines = list[str]
COMPREHENSIONS = (ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp)
_OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.Is: ast.IsNot, ast.In: ast.NotIn}
_OPPOSITES |= {opposite: operator for operator, opposite in _OPPOSITES.items()}


def show(code: ast.AST) -> str:
    """The text of a tree."""
    return code.id if isinstance(code, ast.Name) else ast.unparse(_unbracketed(code))


def _unbracketed(code: N) -> N:
    """Left alone, `unparse` writes a and (not b) and (c < d)."""
    if isinstance(code, ast.BoolOp):
        loose = (ast.BoolOp, ast.IfExp, ast.Lambda)
        parts = [name(f"({show(v)})" if isinstance(v, loose) else show(v)) for v in code.values]
        return cast(N, ast.BoolOp(code.op, list(parts)))
    change: Callable[[ast.AST], ast.AST] = _unbracketed
    return _mapped(code, change)


def _mapped(code: N, change: Callable[[Any], ast.AST]) -> N:
    """A copy with each child changed."""
    if isinstance(code, ast.Name | ast.Constant) or not code._fields:
        return code
    result = type(code).__new__(type(code))
    for field, value in vars(code).items():
        if isinstance(value, list):
            value = [change(item) if isinstance(item, ast.AST) else item for item in value]
        setattr(result, field, change(value) if isinstance(value, ast.AST) else value)
    return result


def name(text: str) -> ast.Name:
    """A name, or any text that needs no brackets around it."""
    return ast.Name(text, ast.Load())


def constant(value: Any) -> ast.expr:
    """A literal. A negative number is a minus and a number, as when Python reads it."""
    if type(value) in (int, float) and value < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def literal(code: ast.expr) -> Any:
    """The number or text that an expression is; None if it is more than that."""
    if isinstance(code, ast.UnaryOp) and isinstance(code.op, ast.USub):
        inner = literal(code.operand)
        return None if inner is None else -inner
    if isinstance(code, ast.Name) and code.id[0] == "0":
        return int(code.id, 0)
    return code.value if isinstance(code, ast.Constant) else None


def attribute(owner: ast.expr, member: str) -> ast.expr:
    """owner.member"""
    return ast.Attribute(owner, member, ast.Load())


def call(function: ast.expr | str, *args: ast.expr) -> ast.Call:
    """function(args)"""
    return ast.Call(name(function) if isinstance(function, str) else function, list(args), [])


def called(code: ast.AST, *functions: str) -> list[ast.expr]:
    """The arguments, if the code is a plain call of one of these functions."""
    is_plain = isinstance(code, ast.Call) and not code.keywords
    return code.args if is_plain and show(code.func) in functions else []  # type: ignore[attr-defined]


def build(pattern: str, **parts: ast.expr) -> ast.expr:
    """An expression from its text, with trees in place of some names."""
    return substituted(_parsed(pattern), parts)


@cache
def _parsed(pattern: str) -> ast.expr:
    return ast.parse(pattern, mode="eval").body


def substituted(code: N, parts: dict[str, ast.expr]) -> N:
    """A copy with trees in place of some names."""
    if isinstance(code, ast.Name):
        return cast(N, parts.get(code.id, code))
    if isinstance(code, ast.Lambda):
        bound = {argument.arg for argument in code.args.args}
        parts = {key: part for key, part in parts.items() if key not in bound}
    return _mapped(code, lambda child: substituted(child, parts))


def names_in(code: ast.AST) -> list[str]:
    """Each use of a name."""
    return [node.id for node in ast.walk(code) if isinstance(node, ast.Name)]


def is_simple(code: ast.expr) -> bool:
    """Whether it can be evaluated twice, or not at all, with no difference."""
    parts = (node for node in ast.walk(code) if isinstance(node, ast.Call | ast.NamedExpr))
    return isinstance(code, ast.Lambda) or all(called(part, "len", "ord") for part in parts)


def function(parameters: list[str], body: ast.expr) -> ast.Lambda:
    """A lambda. A parameter may be written "name=default"."""
    made = _parsed(f"lambda {', '.join(parameters)}: 0")
    assert isinstance(made, ast.Lambda)
    return ast.Lambda(made.args, body)


def plus(code: ast.expr, number: int) -> ast.expr:
    """code + number, folded into a number that is there already."""
    if type(known := literal(code)) is int:
        return constant(known + number)
    if isinstance(code, ast.BinOp) and type(known := literal(code.right)) is int:
        sign = isinstance(code.op, ast.Add) - isinstance(code.op, ast.Sub)
        code, number = code.left if sign else code, number + sign * known
    operator = ast.Add() if number > 0 else ast.Sub()
    return ast.BinOp(code, operator, constant(abs(number))) if number else code


def truth(code: ast.expr) -> ast.expr:
    """The same where only its truth counts, so without bool()."""
    if isinstance(code, ast.BoolOp):
        return ast.BoolOp(code.op, [truth(value) for value in code.values])
    return next(iter(called(code, "bool")), code)


def negated(code: ast.expr) -> ast.expr:
    """not code, as a person would write it."""
    if isinstance(code, ast.UnaryOp) and isinstance(code.op, ast.Not):
        return call("bool", code.operand)
    if isinstance(code, ast.Compare) and len(code.ops) == 1 and type(code.ops[0]) in _OPPOSITES:
        return ast.Compare(code.left, [_OPPOSITES[type(code.ops[0])]()], code.comparators)
    return ast.UnaryOp(ast.Not(), truth(code))


def is_code(line: str) -> bool:
    """Whether a line is more than a comment."""
    return line.lstrip()[:1] not in ("", "#")


def suite(head: str, body: Iterable[str]) -> Lines:
    """A compound statement."""
    lines = [line for text in body for line in text.split("\n")]
    lines += [] if any(map(is_code, lines)) else ["pass"]
    return [f"{head}:", *(f"    {line}" if line else "" for line in lines)]


def comment_text(java: str) -> Lines:
    """The lines of a comment, without Java's marks."""
    java = "".join(c if c.isprintable() or c == "\n" else " " for c in java.expandtabs(4))
    if java.startswith("//"):
        return [java[2:].removeprefix(" ").rstrip()]
    first, *rest = java[2:-2].strip("*").split("\n")
    rest = [line.lstrip()[1:] if line.lstrip()[:1] == "*" else line for line in rest]
    text = f"{first.strip()}\n{textwrap.dedent(chr(10).join(rest))}"
    return [line.rstrip() for line in text.strip().split("\n")]


def commented(lines: Iterable[str]) -> Lines:
    """Lines as comments. None may look like a declaration of the file's encoding."""
    return [
        f"# {line}".rstrip().replace("coding:", "coding :").replace("coding=", "coding =")
        for line in lines
    ]


def docstring(lines: Lines) -> Lines:
    """Lines as a docstring; nothing if they are empty."""
    text = "\n".join(lines).replace("\\", "\\\\").replace('"""', r"\"\"\"")
    end = "\n" if len(lines) > 1 else " " * text.endswith('"')
    return f'"""{text}{end}"""'.split("\n") if text else []
