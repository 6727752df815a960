"""switch, as `match`."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..code import _python as py
from ..code._conversions import convert
from ..code._names import read
from ..code._operators import common_type
from ..code._python import Lines
from ..code._scope import Scope, Value, can_go_first, expression, statement
from ..reading._facts import changes_in, target_of
from ..reading._model import Type
from ..reading._source import Node, Unportable
from ._jumps import goal_of, jump, once

_JUMPS = ("break_statement", "yield_statement")
_PATTERN = re.compile(r"-?\d\w*|'.*'|\".*\"|\w+(\.\w+)+")


@dataclass
class _Case:
    labels: list[Node]
    """A label without children is `default`."""
    body: list[Node]
    end: int
    """Where its comments end."""


@statement("switch_expression")
def _switch(scope: Scope, node: Node) -> Lines:
    subject, cases = scope.value(node["condition"]), _cases(node)
    scope.dropped.update(
        last
        for case in cases
        for last in _last(case.body)
        if last.kind == "break_statement" and goal_of(last) is node
    )
    lasts = {last for case in cases for last in _last(case.body)}
    early = [j for j in node.find(*_JUMPS) if goal_of(j) is node and j not in lasts]
    with scope.block():
        if early:
            return once(scope, node, lambda: _match(scope, subject, cases))
        return _match(scope, subject, cases)


@statement("yield_statement")
def _yield(scope: Scope, node: Node) -> Lines:
    lines = scope.yields[-1](node.children[0])
    leaves = scope.loops and any(loop.node is goal_of(node) for loop in scope.loops)
    return lines + (jump(scope, node) if leaves and not lines[-1].startswith("return ") else [])


def as_statement(scope: Scope, node: Node, expected: Type, prefix: str) -> tuple[Lines, Type]:
    """A switch whose value goes behind a prefix, such as "return ", and the type of that value."""
    values = []

    def result(part: Node) -> Lines:
        with scope.apart() as (before, _):
            values.append(scope.value(part, expected))
        return [*before, prefix + py.show(convert(values[-1], expected))]

    scope.yields.append(result)
    try:
        return _switch(scope, node), common_type(values)
    finally:
        scope.yields.pop()


@expression("switch_expression")
def _switch_value(scope: Scope, node: Node, expected: Type) -> Value:
    if can_go_first(node):
        name = scope.reserve("chosen")
        lines, kind = as_statement(scope, node, expected, f"{name} = ")
        scope.before += lines
        return Value(py.name(name), kind)
    own = {name for block in scope.blocks for name in block}
    if any(target_of(change).text in own for change in changes_in(node)):
        raise Unportable("Python's match gives no value. Give this switch a statement of its own.")
    name, inner = scope.reserve("choose"), Scope(scope.module, scope.cls, scope)
    lines, kind = as_statement(inner, node, expected, "return ")
    bound = ", ".join(f"{variable}={variable}" for variable in inner.captured)
    scope.before += py.suite(f"def {name}({bound})", inner.before + lines)
    return Value(py.call(name), kind)


def _cases(node: Node) -> list[_Case]:
    """Each case with all that it runs, so also with the cases into which it falls."""
    groups, cases, labels = node["body"].children, [], []
    for index, group in enumerate(groups):
        labels += group.of_kind("switch_label")
        body = [child for child in group.children if child.kind != "switch_label"]
        if not body and group is not groups[-1]:
            continue
        for later in groups[index + 1 :] if group.kind != "switch_rule" else []:
            if _ends(body):
                break
            body += [child for child in later.children if child.kind != "switch_label"]
        following = groups[index + 1].start if group is not groups[-1] else node.end
        beside = [
            c.end
            for c in node.source.comments_in(group.end, following)
            if c.line == group.last_line
        ]
        cases.append(_Case(labels, body, max([group.end, *beside])))
        labels = []
    return cases


def _ends(body: list[Node]) -> bool:
    """Whether no way leads past the end of some statements."""
    last = body[-1] if body else None
    if last and last.kind == "if_statement":
        return _ends(last.all("consequence")) and _ends(last.all("alternative"))
    if last and last.kind == "block":
        return _ends(last.children)
    return bool(
        last and last.kind.partition("_")[0] in ("break", "continue", "return", "throw", "yield")
    )


def _last(body: list[Node]) -> Iterator[Node]:
    """The statements after which nothing of a case is left to run."""
    for last in body[-1:]:
        yield last
        if last.kind == "block":
            yield from _last(last.children)
        elif last.kind == "if_statement":
            yield from _last(last.all("consequence"))
            yield from _last(last.all("alternative"))
        elif last.kind == "break_statement" and not last.children:
            yield from _last(body[:-1])


def _is_default(case: _Case) -> bool:
    return any(not label.children for label in case.labels)


def _labels(scope: Scope, subject: Value, case: _Case) -> list[ast.expr]:
    cls, found = subject.type.cls, []
    for label in (child for listed in case.labels for child in listed.children):
        if cls and cls.kind == "enum" and (constant := cls.field(label.name)):
            found.append(read(scope, constant, None, label).code)
        else:
            found.append(convert(scope.value(label), subject.type))
    return found


def _test(subject: ast.expr, labels: list[ast.expr]) -> ast.expr:
    if len(labels) == 1:
        return py.build("a == b", a=subject, b=labels[0])
    return py.build("a in b", a=subject, b=ast.Tuple(labels, ast.Load()))


def _match(scope: Scope, subject: Value, cases: list[_Case]) -> Lines:
    written: list[tuple[list[ast.expr], Lines, Lines]] = []
    at = subject.node.end if subject.node else 0
    for case in cases:
        comments = scope.module.comment_lines(at, case.labels[0].start)
        body = scope.sequence(case.body, case.labels[0].start, case.end, _writer(scope, case))
        written.append(([] if _is_default(case) else _labels(scope, subject, case), comments, body))
        at = case.end
    written.sort(key=lambda entry: not entry[0])
    if not written:
        return []
    lines: Lines = []
    if all(_PATTERN.fullmatch(py.show(label)) for labels, _, _ in written for label in labels):
        for labels, comments, body in written:
            lines += comments + py.suite(f"case {' | '.join(map(py.show, labels)) or '_'}", body)
        return py.suite(f"match {py.show(subject.code)}", lines)
    # A plain name in a pattern would be assigned, not compared.
    code = subject.code if py.is_simple(subject.code) else scope.kept(subject.code, "choice")
    for labels, comments, body in written:
        head = f"{'elif' if lines else 'if'} {py.show(_test(code, labels))}" if labels else "else"
        lines += comments + py.suite(head, body)
    return lines


def _writer(scope: Scope, case: _Case) -> Callable[[Node], Lines]:
    """After an arrow, the expression of a switch that has a value is that value."""
    rule = case.labels[0].parent
    switch = rule and rule.within("switch_expression")
    assert rule and switch and switch.parent
    is_statement = switch.parent.kind in (
        "block",
        "expression_statement",
        "switch_block_statement_group",
        "constructor_body",
        "labeled_statement",
    )
    is_statement = (
        is_statement or switch.role in ("body", "consequence", "alternative")
    ) and switch.parent.kind not in ("lambda_expression", "ternary_expression")
    in_rule = switch.parent.parent and switch.parent.parent.kind == "switch_rule" and scope.yields
    if (
        rule.kind == "switch_rule"
        and case.body[0].kind == "expression_statement"
        and (in_rule or not is_statement)
    ):
        return lambda node: scope.yields[-1](node.children[0])
    return scope.statement
