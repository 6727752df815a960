"""Methods that a class needs in Python so that its own are called where Java calls them."""

from ..code import _python as py
from ..code._calls import invoke
from ..code._closures import header
from ..code._module import Problem
from ..code._python import Lines
from ..code._scope import Scope, Value
from ..reading._model import VOID, JavaClass, Method
from ..reading._naming import SPECIAL, library_original, snake_case
from ._members import function_scope

_SET_PIXEL_LOCATION = {
    "set_pixel_location(self, point) -> None": [
        "cell = self.game_grid.to_location_in_grid(point)",
        "center = self.game_grid.to_point(cell)",
        "self.set_location(cell)",
        "self.set_location_offset(Point(point.x - center.x, point.y - center.y))",
    ],
}
_CALLERS = {
    ("Actor", "setLocation", 1): {
        "move(self, distance: int | None = None) -> None": [
            "if distance is None:",
            "    self.set_location(self.get_next_move_location())",
            "else:",
            "    here = self.get_location()",
            "    self.set_location(here.get_adjacent_location(self.get_direction(), distance))",
        ],
        **_SET_PIXEL_LOCATION,
    },
    ("Actor", "setLocationOffset", 1): _SET_PIXEL_LOCATION,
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
_AT_START = (
    *("setX", "setY", "setLocation", "setPixelLocation", "setDirection", "show"),
    *("setHorzMirror", "setVertMirror", "setActorCollisionEnabled"),
)
"""What Java's addActor and Reset call on an actor, each with one argument."""
_NOT_BRIDGED = {
    ("Actor", "getLocation", 0): "getPixelLocation",
    ("Actor", "getLocationOffset", 0): "getPixelLocation",
    ("Actor", "getImage", 1): "getScaledImage",
    ("GameGrid", "actAll", 0): "doRun doStep",
    ("GameGrid", "refresh", 0): "addActor doReset",
    ("GameGrid", "doPause", 0): "doStep doReset",
    ("GameGrid", "getActors", 0): "removeAllActors",
    ("GameGrid", "getActors", 1): "removeActors",
    ("GameGrid", "getActorsAt", 2): "getNeighbours removeActorsAt",
    ("GameGrid", "removeKeyListener", 1): "removeActor removeSelf",
    ("Hand", "draw", 0): "insert remove sort shuffle reverse shift cut transfer",
    ("Hand", "insert", 2): "transfer transferNonBlocking",
    ("Hand", "remove", 2): "removeFirst removeLast",
    ("Hand", "sort", 2): "reverseSort",
}
"""Overrides that Java also calls from these methods, and a port does not."""


def before_class(scope: Scope, base: str) -> tuple[Lines, str]:
    """What goes above a class so that its overrides are called, and its base after that."""
    cls, bridge = scope.cls, _bridge(scope)
    name = f"{cls.python}Base" if bridge else base
    lines = py.suite(f"class {name}({base})", bridge) if bridge else []
    lines += _not_bridged(scope)
    own = [snake_case(n) for n in _AT_START if cls.is_a("Actor") and _overrider(cls, n, 1) is cls]
    if _SET_PIXEL_LOCATION.keys() & _bridged(scope):
        own = list(dict.fromkeys([*own, "set_pixel_location"]))
    if own:
        lines.append(f"@{py.show(scope.module.java('starts_through', *map(py.constant, own)))}")
    return lines, name


def _bridged(scope: Scope) -> dict[str, list[str]]:
    """The head and body of each method through which Java reaches an override in a family."""
    cls = scope.cls
    if not _is_first(cls):
        return {}  # Further down, a bridge would hide the overrides above it.
    heirs = [heir for heir in scope.module.classes if cls in heir.lineage]
    # Reset calls setPixelLocation.
    used = {*map(snake_case, scope.module.facts.called), "remove_actors", "set_pixel_location"}
    return {
        head: body
        for (owner, name, count), callers in _CALLERS.items()
        if cls.is_a(owner) and any(_overrider(heir, name, count) for heir in heirs)
        for head, body in callers.items()
        if head.partition("(")[0] in used
    }


def _bridge(scope: Scope) -> Lines:
    """The body of a class to go between one and its base. Being there, it also serves `super`."""
    cls, lines, point = scope.cls, [], ""
    for head, body in _bridged(scope).items():
        if head in _SET_PIXEL_LOCATION:
            point = py.show(scope.module.imported("actorgrid.Point"))
        lines += ["", *py.suite(f"def {head}", [s.replace("Point(", f"{point}(") for s in body])]
    grids = (
        c for c in scope.module.classes if c.is_a("GameGrid") and _overrider(c, "removeActor", 1)
    )
    if cls.is_a("Actor") and _is_first(cls) and any(grids):
        body = py.suite("if self.game_grid", ["self.game_grid.remove_actor(self)"])
        lines += ["", *py.suite("def remove_self(self) -> None", body)]
    doc = py.docstring([f"Calls the overrides of {cls.python} wherever Java's library does."])
    return doc + lines if lines else []


def _is_first(cls: JavaClass) -> bool:
    """Whether a class derives from one of a library's."""
    return bool(cls.superclass.cls and not cls.superclass.cls.node)


def _not_bridged(scope: Scope) -> Lines:
    """Report the overrides that would miss calls."""
    lines = []
    for method in scope.cls.members.methods:
        original = library_original(method)
        key = original and (original.owner.name, method.name, len(method.parameters))
        callers = _NOT_BRIDGED.get(key, "").split() if key else []
        if method.node and (used := [n for n in callers if n in scope.module.facts.called]):
            why = f"Java also calls this {method.name} from {', '.join(used)}. Call it there too."
            scope.module.problems.add(Problem(scope.module.source.path, method.node.line, why))
            lines += py.commented([f"Not ported: {why}"])
    return lines


def _overrider(cls: JavaClass, name: str, count: int) -> JavaClass | None:
    """The first class in a line that overrides a library's method."""
    found = [
        method.owner
        for parent in cls.lineage
        if parent.node
        for method in parent.members.methods
        if method.name == name and len(method.parameters) == count and library_original(method)
        if not any(
            parameter.type.is_a("Location.CompassDirection") for parameter in method.parameters
        )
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
    lines += _inherited_implementations(scope)
    renamed: dict[str, list[Method]] = {}
    for method in own.values():
        if (original := library_original(method)) and original.python != method.python:
            renamed.setdefault(original.python, []).append(method)
    for name, methods in renamed.items():
        # A compass direction is a number too, so numbers are tried last.
        methods.sort(key=lambda method: sum(p.type.is_primitive for p in method.parameters))
        cases = [line for method in methods for line in _case(scope, method)]
        cases += py.suite("case _", [f"return super().{name}(*args)"])
        lines += ["", *py.suite(f"def {name}(self, *args)", py.suite("match args", cases))]
    return lines


def _inherited_implementations(scope: Scope) -> Lines:
    """Methods for an interface's, where Java's base class has them and ours has another call."""
    cls, lines = scope.cls, []
    interfaces = [c for c in cls.lineage if c.node and c.kind == "interface"]
    above = cls.superclass.cls.lineage if cls.superclass.cls else []
    for wanted in (m for c in interfaces if c not in above for m in c.members.methods):
        found = next(filter(wanted.matches, cls.methods(wanted.name)), wanted)
        is_same = found.python == wanted.python or wanted.name in SPECIAL
        if found.node or is_same or found.advice or cls.kind == "interface":
            continue
        assert wanted.node
        inner = function_scope(scope, wanted)
        given = [Value(py.name(p.python), p.type) for p in wanted.parameters]
        inner.discarded = wanted.node if wanted.type == VOID else None
        this = Value(py.name("self"), cls.type)
        code = py.show(invoke(inner, this, wanted.name, given, wanted.type, wanted.node).code)
        head = header(inner, wanted.python, wanted.parameters, ["self"])
        lines += ["", *py.suite(head, [*inner.before, f"return {code}"])]
    return lines


def _case(scope: Scope, method: Method) -> Lines:
    kinds = [parameter.type for parameter in method.parameters]
    tests = [
        "int() | float()" if k.is_fraction else f"{py.show(scope.module.class_name(k))}()"
        for k in kinds
    ]
    return py.suite(f"case [{', '.join(tests)}]", [f"return self.{method.python}(*args)"])
