"""Measures which public functions the tests run.

A tracer would double the suite's time. So each function is compiled again with one more
statement, which notes the call; its signature, its identity and its line numbers stay.
"""

import ast
import functools
import inspect
import types
from pathlib import Path

import actorgrid
from actorgrid import cards, net, physics, testing

PUBLIC = {
    name: getattr(module, name)
    for module in (actorgrid, cards, net, physics, testing)
    for name in module.__all__
}


class Meter:
    def __init__(self, things):
        self.ran, self.watched = set(), {}
        for function in {f for thing in things for f in functions_of(thing)}:
            code = function.__code__
            if noting := noting_codes(code.co_filename).get(code.co_firstlineno):
                function.__code__, function.__globals__["__ran__"] = noting, self.ran
                self.watched[code.co_filename, code.co_firstlineno] = code.co_qualname

    def never_run(self):
        return sorted(name for place, name in self.watched.items() if place not in self.ran)


def functions_of(thing):
    """A function itself, or a class's constructors, public methods and properties."""
    members = [thing]
    if inspect.isclass(thing):
        package = thing.__module__.partition(".")[0]
        ours = [vars(base) for base in thing.__mro__ if base.__module__.startswith(package)]
        members = [v for own in ours for k, v in own.items() if k[0] != "_" or k == "__init__"]
    plain = (inspect.unwrap(getattr(member, "fget", member)) for member in members)
    return [f for f in plain if inspect.isfunction(f) and f.__code__.co_filename.endswith(".py")]


def has_code(function):
    """False for a listener's method, which only shows what to override."""
    return function.__code__.co_firstlineno in noting_codes(function.__code__.co_filename)


@functools.cache
def noting_codes(file):
    """The code of a file's functions that do something, by first line."""
    tree, lines = ast.parse(Path(file).read_bytes()), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            start = ast.get_docstring(node) is not None
            if list(map(ast.unparse, node.body[start:][:1])) in ([], ["raise NotImplementedError"]):
                continue
            lines.add(line := min(part.lineno for part in (node, *node.decorator_list)))
            note = ast.parse(f"__ran__.add(({file!r}, {line}))").body[0]
            for part in ast.walk(note):
                ast.copy_location(part, node.body[start])
            node.body.insert(start, note)
    codes = nested(compile(tree, file, "exec", dont_inherit=True))
    return {c.co_firstlineno: c for c in codes if c.co_firstlineno in lines and c.co_name[0] != "<"}


def nested(code):
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield inner
            yield from nested(inner)
