"""Fills in the Python that the tables give for a library's member.

"statement ;; expression" gives two forms, of which the first serves where no value is needed.
"""

import ast
from dataclasses import replace
from functools import cache
from typing import cast

from ..reading._facts import is_harmless, is_pure
from ..reading._source import Node, Unportable
from . import _python as py
from ._capitals import CAPITALS
from ._module import global_names
from ._scope import NOTHING, Scope, Value, can_go_first

Arguments = dict[str, Value | list[Value]]
"""A list stands for the arguments of a variable number."""


def fill(scope: Scope, template: str, arguments: Arguments, place: Node | None) -> ast.expr:
    """A template's expression. A statement goes ahead of the current one, and gives NOTHING."""
    forms, is_statement = template.split(" ;; "), place is scope.discarded
    tree = _parsed(forms[0] if is_statement else forms[-1])
    parts, once = _evaluated_once(scope, tree, arguments, place)
    parts = _outside_names(scope, tree, parts) | parts
    known = {
        id(parts[name]): given if isinstance(given, list) else replace(given, code=parts[name])
        for name, given in arguments.items()
    }
    body = [_Simplifier(scope, known).visit(py.substituted(line, parts)) for line in tree.body]
    if len(body) == 1 and isinstance(body[0], ast.Expr):
        code: ast.expr = body[0].value
        return py.call(py.function(list(once), code), *once.values()) if once else code
    if not is_statement:
        raise Unportable("In Python this gives no value. Make it a statement of its own.")
    for part in body:
        lines = py.show(ast.fix_missing_locations(part)).split("\n")
        scope.before += [] if isinstance(part, ast.Pass) else lines
    return NOTHING.code


def _evaluated_once(
    scope: Scope, tree: ast.Module, arguments: Arguments, place: Node | None
) -> tuple[dict[str, ast.expr], dict[str, ast.expr]]:
    """The code for each name, such that arguments run once and in Java's order; and those among
    them that could not go ahead of the statement, and so have to be passed to a lambda.
    """
    parts: dict[str, ast.expr] = {}
    once: dict[str, ast.expr] = {}
    single = {name: given for name, given in arguments.items() if isinstance(given, Value)}
    active = [
        name
        for name, given in single.items()
        if given.node
        and not is_harmless(given.node)
        and not py.is_simple(given.code)
        and not given.type.is_a("Stream")
    ]
    nodes = sorted(
        (n for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id in active),
        key=lambda n: (n.lineno, n.col_offset),
    )
    is_mixed = len(active) > 1 and (
        isinstance(tree.body[0], ast.Assign) or [n.id for n in nodes] != active
    )
    for name, given in arguments.items():
        if isinstance(given, list):
            parts[name] = ast.List([value.code for value in given], ast.Load())
            continue
        uses, parts[name] = _uses(tree, name), given.code
        is_cheap = given.node and is_pure(given.node) and len(py.show(given.code)) < 30
        is_cheap = is_cheap or any(map(py.is_simple, _view(given.code)[:1]))
        is_safe = uses == 1 and not (is_mixed and name in active)
        if is_safe or is_cheap or py.is_simple(given.code) or given.type.is_a("Stream"):
            continue
        if not uses:
            scope.before += [py.show(given.code)] * (
                place is scope.discarded and name in active and not given.type.is_a("Thread")
            )
        elif place and can_go_first(place):
            parts[name] = scope.kept(given.code, name.replace("self", "value"))
        else:
            parts[name] = py.name(alias := scope.reserve(name.replace("self", "value")))
            once[alias] = given.code
    return parts, once


@cache
def _parsed(template: str) -> ast.Module:
    return ast.parse(template)


def _uses(tree: ast.AST, name: str) -> int:
    """How often a name is evaluated, where any number above one counts alike."""
    count = py.names_in(tree).count(name)
    for node in ast.walk(tree):
        if isinstance(node, (*py.COMPREHENSIONS, ast.For)):
            source = node.iter if isinstance(node, ast.For) else node.generators[0].iter
            count += py.names_in(node).count(name) - py.names_in(source).count(name)
    return count


def _outside_names(scope: Scope, tree: ast.AST, parts: dict[str, ast.expr]) -> dict[str, ast.expr]:
    """What a template imports, and names for its loop variables that hide nothing."""
    found: dict[str, ast.expr] = {}
    applied = {
        argument.id: parameter.arg
        for node in reversed(list(ast.walk(tree)))
        if isinstance(node, ast.Call)
        and isinstance(function := parts.get(py.show(node.func)), ast.Lambda)
        for argument, parameter in zip(node.args, function.args.args, strict=False)
        if isinstance(argument, ast.Name) and parameter.arg[0] != "_"
    }
    for node in ast.walk(tree):
        if not isinstance(node, ast.Name) or node.id in parts:
            continue
        if isinstance(node.ctx, ast.Store):
            found[node.id] = py.name(applied.get(node.id) or scope.free_name(node.id))
        elif node.id in global_names():
            found.setdefault(node.id, scope.module.imported(global_names()[node.id]))
    return found


class _Simplifier(ast.NodeTransformer):
    """Carries out the capitals, and melts nested templates into what a person would write."""

    def __init__(self, scope: Scope, known: dict[int, Value | list[Value]]) -> None:
        self.scope, self.known = scope, known

    def visit(self, node: ast.AST) -> ast.AST:
        if id(node) in self.known:  # An argument, which is finished.
            return node
        node = self.generic_visit(node)
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.List | ast.Set | ast.Tuple):
            node.elts = _unstarred(node.elts)
        elif isinstance(node, ast.Subscript):
            return _subscript(node)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            if py.literal(node.right) == 1 and id(node.right) not in self.known:
                return py.plus(node.left, 1 if isinstance(node.op, ast.Add) else -1)
            if type(py.literal(node.left)) is type(known := py.literal(node.right)) is int:
                return py.plus(node.left, known if isinstance(node.op, ast.Add) else -known)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return py.negated(node.operand)
        elif isinstance(node, ast.Compare) and all(
            type(py.literal(n)) is int for n in (node.left, *node.comparators)
        ):
            if isinstance(node.ops[0], ast.Eq):
                return py.constant(py.literal(node.left) == py.literal(node.comparators[0]))
        elif isinstance(node, ast.IfExp) and type(known := py.literal(node.test)) is bool:
            return node.body if known else node.orelse
        elif isinstance(node, py.COMPREHENSIONS):
            return _fused(node)
        return node

    def _call(self, node: ast.Call) -> ast.expr:
        given = [
            self.known.get(id(a)) or self.known.get(id(getattr(a, "value", None)))
            for a in node.args
        ]
        if (capital := CAPITALS.get(py.show(node.func))) and None not in given:
            made = capital(self.scope, *given)
            return _subscript(made) if isinstance(made, ast.Subscript) else made
        node.args = _unstarred(node.args)
        if isinstance(node.func, ast.Lambda):
            names = [parameter.arg for parameter in node.func.args.args]
            body, parts = node.func.body, dict(zip(names, node.args, strict=False))
            if all(py.is_simple(part) or _uses(body, name) == 1 for name, part in parts.items()):
                return cast(ast.expr, self.visit(py.substituted(body, parts)))
        only = node.args[0] if len(node.args) == 1 else None
        if py.called(node, "list", "set") and isinstance(only, ast.GeneratorExp):
            kind = ast.ListComp if py.called(node, "list") else ast.SetComp
            return kind(only.elt, only.generators)
        if py.called(node, "list") and only and py.show(only).startswith("sorted("):
            return only
        node = self._on_dict(node)
        if py.show(node.func) == "print":
            node.keywords = [k for k in node.keywords if py.show(k) != "file=sys.stdout"]
        node.keywords = [new for old in node.keywords for new in _sort_keys(old, node)]
        return node

    def _on_dict(self, node: ast.Call) -> ast.Call:
        """What would change a dict's keys, values or items is done to the dict."""
        function, java = node.func, self.scope.module.java
        if isinstance(function, ast.Attribute) and (view := _view(function.value)):
            if function.attr == "discard" and py.literal(view[1]) == "keys":
                return py.call(py.attribute(view[0], "pop"), *node.args, py.constant(None))
            return py.call(py.attribute(view[0], "clear")) if function.attr == "clear" else node
        if not (node.args and (view := _view(node.args[0]))):
            return node
        match py.show(function):
            case "java.Iterator":
                return java("Iterator", *view)
            case "java.remove_all":
                return java("remove_entries", *view, node.args[1])
            case "java.remove":
                only = ast.List(node.args[1:], ast.Load())
                return java("remove_entries", *view, only, py.constant(1))
        return node


def _view(code: ast.expr) -> list[ast.expr]:
    """The dict and the method's name in `table.keys()` and its like: Python's views are fixed."""
    method = code.func if isinstance(code, ast.Call) else None
    if not (isinstance(method, ast.Attribute) and method.attr in ("keys", "values", "items")):
        return []
    table = next(iter(py.called(method.value, "java.hash_order")), method.value)
    return [table, py.constant(method.attr)]


def _unstarred(items: list[ast.expr]) -> list[ast.expr]:
    """f(*[a, b]) is f(a, b)."""
    return [
        part
        for item in items
        for part in (
            item.value.elts
            if isinstance(item, ast.Starred) and isinstance(item.value, ast.List)
            else [item]
        )
    ]


def _subscript(node: ast.Subscript) -> ast.expr:
    """(key, value)[0] is key; a[len(a) - 1] is a[-1]; a[0:len(a)] is a[:]."""
    part, length = node.slice, f"len({py.show(node.value)})"
    if isinstance(node.value, ast.Tuple) and type(known := py.literal(part)) is int:
        return node.value.elts[known]
    if isinstance(part, ast.Slice):
        part.lower = None if part.lower and py.literal(part.lower) == 0 else part.lower
        part.upper = None if part.upper and py.show(part.upper) == length else part.upper
    elif py.show(part) == f"{length} - 1":
        node.slice = py.constant(-1)
    return node


def _fused(node: ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp) -> ast.expr:
    """One comprehension in place of one that goes through another."""
    outer, *others = node.generators
    outer.ifs = [py.truth(test) for test in outer.ifs]
    inner, name = outer.iter, py.show(outer.target)
    if others or not isinstance(inner, ast.GeneratorExp) or len(inner.generators) > 1:
        return node
    (source,) = inner.generators
    outer.iter = py.constant(None)
    rest = py.names_in(node)
    outer.iter = inner
    hidden = py.show(source.target) != name and py.show(source.target) in rest
    if hidden or not (py.is_simple(inner.elt) or rest.count(name) <= 2):
        return node
    tests = [py.substituted(test, {name: inner.elt}) for test in outer.ifs]
    node.generators = []
    result = py.substituted(node, {name: inner.elt})
    result.generators = [ast.comprehension(source.target, source.iter, source.ifs + tests, 0)]
    return result


def _sort_keys(keyword: ast.keyword, call: ast.Call) -> list[ast.keyword]:
    """A comparator that is made from a key gives that key back."""
    if keyword.arg != "key":
        return [keyword]
    order = next(iter(py.called(keyword.value, "cmp_to_key")), keyword.value)
    if py.show(order) == "None":
        return []
    backward = (
        py.called(order, "java.reverse") if py.show(call.func).endswith(("sort", "sorted")) else []
    )
    if key := py.called(backward[0] if backward else order, "java.comparing"):
        return [
            ast.keyword("key", key[0]),
            *[ast.keyword("reverse", py.constant(True))] * len(backward),
        ]
    return [keyword]
