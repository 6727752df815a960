"""Imports between a program's files. Java's may go in circles, and Python's may not."""

import ast
from collections import Counter
from collections.abc import Iterator

from ..code import _python as py
from ..code._module import Module
from ..code._python import Lines
from ..reading._source import PortError

_Import = tuple[Module, str]
"""The file of a class, and the statement that imports it."""


class Imports:
    """Puts each import at the top if it closes no circle, and else into the methods."""

    def __init__(self, bodies: dict[Module, Lines], mains: list[Module]) -> None:
        self._bodies = bodies
        self._at_top: dict[Module, set[Module]] = {module: set() for module in bodies}
        self._names = {module: self._named_by(module) for module in bodies}
        self._uses = {module: list(_uses(_parsed(module, body))) for module, body in bodies.items()}
        weights: Counter[tuple[Module, Module]] = Counter()
        for module, names in self._names.items():
            weights.update({(module, other): 0 for other, _ in names.values()})
            for name, function in self._uses[module]:
                if name in names and function:
                    weights[module, names[name][0]] += 1
                elif name in names and not self._add(module, names[name][0]):
                    why = f"it and {names[name][0].source.path.name} need each other to load."
                    module.give_up(
                        module.source.root,
                        f"The file cannot be loaded: {why} Move one class.",
                        [""],
                    )
        for module, other in sorted(
            weights, key=lambda pair: (not weights[pair], pair[1] in mains, -weights[pair])
        ):
            if weights[module, other] or other not in mains:
                self._add(module, other)

    def is_imported(self, module: Module) -> bool:
        """Whether another file imports a file when it runs."""
        return any(
            names[name][0] is module
            for user, names in self._names.items()
            for name, _ in self._uses[user]
            if name in names
        )

    def lines(self, module: Module, length: int) -> Lines:
        """The first lines of a file's code, with all its imports."""
        names, body = self._names[module], self._bodies[module][:length]
        inside: dict[ast.FunctionDef, dict[str, None]] = {}
        for name, function in self._uses[module]:
            if name in names and function and names[name][0] not in self._at_top[module]:
                inside.setdefault(function, {})[names[name][1]] = None
        for function in sorted(inside, key=lambda function: -function.lineno):
            first = function.body[0]
            at = first.end_lineno if ast.get_docstring(function) is not None else function.lineno
            body[at:at] = [" " * first.col_offset + line for line in (*inside[function], "")]
        top = [line for other, line in names.values() if other in self._at_top[module]]
        if hints := [line for other, line in names.values() if other not in self._at_top[module]]:
            module.imported("typing.TYPE_CHECKING")
            top += py.suite("if TYPE_CHECKING", hints)
        outside = [
            _statement(*origin.rpartition(".")[::2], name)
            for name, origin in module.imports.items()
        ]
        return ["from __future__ import annotations", *outside, *top, *body]

    def _named_by(self, module: Module) -> dict[str, _Import]:
        files = {other.source: other for other in self._bodies}
        return {
            alias: (
                files[cls.node.source],
                _statement(files[cls.node.source].name, cls.python, alias),
            )
            for cls, alias in module.aliases.items()
            if cls.node
        }

    def _add(self, module: Module, other: Module) -> bool:
        found = [other]
        for file in found:
            found += self._at_top[file] - {*found}
        if module not in found:
            self._at_top[module].add(other)
        return module not in found


def _statement(origin: str, name: str, alias: str) -> str:
    return f"from {origin} " * bool(origin) + f"import {name}" + f" as {alias}" * (alias != name)


def _parsed(module: Module, body: Lines) -> ast.Module:
    try:
        compile(text := "\n".join(body), module.name, "exec", dont_inherit=True)
        return ast.parse(text)
    except (SyntaxError, RecursionError, MemoryError) as error:
        why = getattr(error, "msg", "it is nested too deeply")
        line = getattr(error, "lineno", 0)
        where = f", at: {body[line - 1].strip()}" if line else ""
        raise PortError(
            f"{module.source.path}: Python cannot take its port: {why}{where}"
        ) from None


def _uses(
    tree: ast.AST, function: ast.FunctionDef | None = None
) -> Iterator[tuple[str, ast.FunctionDef | None]]:
    """The names that running code reads, each with the outermost function around it."""
    if isinstance(tree, ast.Name):
        yield tree.id, function
    if isinstance(tree, ast.FunctionDef):
        function = function or tree
    for field, value in ast.iter_fields(tree):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns"):
                yield from _uses(child, function)
