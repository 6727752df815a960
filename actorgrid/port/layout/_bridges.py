"""Methods that a class needs in Python so that its own are called where Java calls them."""

from ..code import _python as py
from ..code._python import Lines
from ..code._scope import Scope
from ..reading._model import JavaClass, Method
from ..reading._naming import library_original, snake_case

_CALLERS = {
    ("Actor", "setLocation", 1): {
        "move(self, distance: int | None = None) -> None": [
            "if distance is None:",
            "    self.set_location(self.get_next_move_location())",
            "else:",
            "    here = self.get_location()",
            "    self.set_location(here.get_adjacent_location(self.get_direction(), distance))",
        ],
        "set_pixel_location(self, point) -> None": [
            "cell = self.game_grid.to_location_in_grid(point)",
            "center = self.game_grid.to_point(cell)",
            "self.set_location(cell)",
            "self.set_location_offset((point.x - center.x, point.y - center.y))",
        ],
    },
    ("Actor", "show", 1): {
        "show_next_sprite(self) -> None": [
            "super().show_next_sprite()",
            "self.show(self.get_id_visible())",
        ],
        "show_previous_sprite(self) -> None": [
            "super().show_previous_sprite()",
            "self.show(self.get_id_visible())",
        ],
    },
    ("GameGrid", "removeActor", 1): {
        "remove_actors(self, cls: type | None) -> int": [
            "return sum(map(self.remove_actor, self.get_actors(cls)))"
        ],
        "remove_all_actors(self) -> int": ["return self.remove_actors(None)"],
        "remove_actors_at(self, location, cls: type | None = None) -> int": [
            "return sum(map(self.remove_actor, self.get_actors_at(location, cls)))"
        ],
    },
}
"""By the override: the library's methods that call it in Java, and here do not."""


def bridge_class(scope: Scope) -> tuple[str, Lines]:
    """A class to go between one and its base, and its name. Being there, it also serves `super`."""
    cls, lines = scope.cls, []
    for (owner, name, count), callers in _CALLERS.items():
        if cls.is_a(owner) and _overrider(cls, name, count) is cls:
            for head, body in callers.items():
                if head.partition("(")[0] in _names_in_use(scope):
                    lines += ["", *py.suite(f"def {head}", body)]
    grids = (
        c for c in scope.module.classes if c.is_a("GameGrid") and _overrider(c, "removeActor", 1)
    )
    if cls.is_a("Actor") and cls.superclass.cls and not cls.superclass.cls.node and any(grids):
        body = py.suite("if self.game_grid", ["self.game_grid.remove_actor(self)"])
        lines += ["", *py.suite("def remove_self(self) -> None", body)]
    doc = py.docstring([f"Calls the overrides of {cls.python} wherever Java's library does."])
    return f"{cls.python}Base", doc + lines if lines else []


def _names_in_use(scope: Scope) -> set[str]:
    return {snake_case(name) for name in scope.module.facts.called} | {"remove_actors"}


def _overrider(cls: JavaClass, name: str, count: int) -> JavaClass | None:
    """The first class in a line that overrides a library's method."""
    found = [
        method.owner
        for parent in cls.lineage
        if parent.node
        for method in parent.members.methods
        if method.name == name and len(method.parameters) == count and library_original(method)
    ]
    return found[-1] if found else None


def adapters(scope: Scope) -> Lines:
    """Python's protocols for Java's, and one entry for several overrides of a library's method."""
    cls, lines = scope.cls, []
    own = {method.python: method for method in cls.members.methods}
    if cls.is_a("Comparable") and "compare_to" in own:
        lines += [
            "",
            *py.suite("def __lt__(self, other) -> bool", ["return self.compare_to(other) < 0"]),
        ]
    if cls.is_a("Iterable") and any(method.name == "iterator" for method in own.values()):
        walk = py.suite("while items.has_next()", ["yield items.next()"])
        lines += ["", *py.suite("def __iter__(self)", ["items = self.iterator()", *walk])]
    if "__eq__" in own and "__hash__" not in own:
        lines += ["", "__hash__ = object.__hash__"]
    renamed: dict[str, list[Method]] = {}
    for method in own.values():
        if (original := library_original(method)) and original.python != method.python:
            renamed.setdefault(original.python, []).append(method)
    for name, methods in renamed.items():
        cases = [line for method in methods for line in _case(scope, method)]
        cases += py.suite("case _", [f"return super().{name}(*args)"])
        lines += ["", *py.suite(f"def {name}(self, *args)", py.suite("match args", cases))]
    return lines


def _case(scope: Scope, method: Method) -> Lines:
    kinds = [parameter.type for parameter in method.parameters]
    tests = [
        "int() | float()" if k.is_fraction else f"{py.show(scope.module.class_name(k))}()"
        for k in kinds
    ]
    return py.suite(f"case [{', '.join(tests)}]", [f"return self.{method.python}(*args)"])
