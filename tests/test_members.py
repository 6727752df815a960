"""The table of Java's members is complete, and true of the code."""

import ast
import builtins
import contextlib
import csv
import enum
import inspect
import math
import pkgutil
import random
import re
import sys
import types
import typing
from pathlib import Path

import pytest
from PIL import Image
from support import added, block, stage

import actorgrid as ag
from actorgrid import cards, java, net
from actorgrid.advice._members import members
from actorgrid.testing import play

NAMES = {name: getattr(module, name) for module in (ag, cards, net) for name in module.__all__}
SCOPE = vars(builtins) | NAMES | {"math": math, "random": random, "sys": sys, "java": java}
HEADERS = {row.owner: row for row in members() if row.is_class}
PING = Path(__file__).parent.parent / "sprites/sounds/ping.wav"
PLAIN = {
    **dict.fromkeys(["int", "long", "Integer"], int),
    **dict.fromkeys(["double", "float", "Double"], float),
    **dict.fromkeys(["String", "char", "File"], str),
    **dict.fromkeys(["ArrayList", "GeneralPath"], list),
    **dict.fromkeys(["Enum", "T", "R"], enum.Enum),
    "boolean": bool,
    "Class": type,
    "BufferedImage": Image.Image,
    "Point2D.Double": ag.GGVector,
}


def rows(*statuses):
    found = [row for row in members() if row.status in statuses and not row.is_class]
    return [pytest.param(row, id=f"{row.owner}: {row.java}") for row in found]


def parameters(java):
    """The type and name of each. A field has None."""
    if "(" not in java:
        return None
    parts = re.sub(r"<.*?>", "", java.partition("(")[2].rstrip(")")).split(", ")
    return [part.partition(" ")[::2] for part in parts if part]


def result(row):
    return re.split(r"\(| = ", row.java)[0].split()[-2] if row.name != row.owner else row.owner


def python_class(java):
    """What the port passes for a Java type; None if that may be anything."""
    if java.endswith("[]"):
        return list
    java = java.removesuffix("...").partition("<")[0]
    if java in HEADERS and HEADERS[java].status != "refused":
        return pkgutil.resolve_name(HEADERS[java].python)
    return PLAIN.get(java) or NAMES.get(java)


def fits(cls, hint):
    """Whether an annotation admits objects of a class."""
    origin = typing.get_origin(hint) or hint
    if origin in (typing.Union, types.UnionType):
        return any(fits(cls, option) for option in typing.get_args(hint))
    if cls is None or origin is typing.Any or not isinstance(origin, type):
        return True
    if cls is bool and origin in (int, float):
        return False
    return issubclass(cls, origin) or (origin is float and issubclass(cls, int))


def takes(form, classes, has_self):
    signature = inspect.signature(form)
    try:
        bound = signature.bind(*[None] * has_self, *classes)
    except TypeError:
        return False
    for name, given in list(bound.arguments.items())[has_self:]:
        hint = signature.parameters[name].annotation
        hint = eval(hint, NAMES | form.__globals__) if isinstance(hint, str) else hint
        if not all(fits(cls, hint) for cls in (given if isinstance(given, tuple) else [given])):
            return False
    return True


def key(owner, java):
    return owner, re.split(r"\(| = ", java)[0].split()[-1], len(parameters(java) or ())


def test_every_member_of_the_java_libraries_has_a_row():
    with Path(__file__).with_name("recorded").joinpath("api.tsv").open(encoding="utf-8") as file:
        wanted = [key(row["class"], row["java"]) for row in csv.DictReader(file, delimiter="\t")]
    present = [key(row.owner, row.java) for row in members() if not row.is_class]
    assert [member for member in set(wanted) if present.count(member) < wanted.count(member)] == []
    assert len({row[:2] for row in members()}) == len(members())


def test_every_class_has_a_header_and_every_refusal_has_advice():
    for row in members():
        assert row.owner in HEADERS and row.status in ("built", "rewritten", "refused"), row
        if row.status == "refused":
            assert re.fullmatch(r"\w.{10,}\.", row.python), row
        elif row.is_class:
            assert inspect.isclass(pkgutil.resolve_name(row.python)), row


@pytest.mark.parametrize("row", rows("built"))
def test_a_built_member_takes_javas_arguments(row):
    cls, java = python_class(row.owner), parameters(row.java)
    if java is None:
        fields = [name for base in cls.__mro__ for name in vars(base).get("__annotations__", ())]
        assert hasattr(cls, row.python) or row.python in fields
        return
    function, classes = getattr(cls, row.python), [python_class(kind) for kind, _ in java]
    has_self = inspect.isfunction(inspect.getattr_static(cls, row.python))
    assert not (has_self and row.java.startswith("static "))
    if function is object.__init__:
        assert not java
    else:
        forms = typing.get_overloads(function) or [function]
        assert any(takes(form, classes, has_self) for form in forms)


@pytest.mark.parametrize("row", rows("rewritten"))
def test_a_rewritten_member_names_only_what_exists(row):
    known = dict.fromkeys(["value"]) | {"self": python_class(row.owner)}
    known |= {name: python_class(kind) for kind, name in parameters(row.java) or ()}
    for code in row.python.split(" ; "):
        nodes = list(ast.walk(ast.parse(code)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        assert {name.id for name in names} <= {*SCOPE, *known, *own}
        for node in nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                owner = (SCOPE | known).get(node.value.id)
                fields = getattr(owner, "__annotations__", ())
                assert owner is None or hasattr(owner, node.attr) or node.attr in fields


class Samples:
    """A usable value of each Java type, for really making the calls."""

    def __init__(self, grid):
        self.grid = grid

    def __call__(self, java):
        if java.endswith("[]"):
            return [self(java[:-2]) for _ in range(4)]
        if java.endswith(("Listener", "Cleanable")):
            interface = python_class(java) or type("Action", (), {"action_performed": None})
            hooks = [name for name in dir(interface) if name[0] != "_"]
            return type("Listener", (interface,), dict.fromkeys(hooks, lambda *_: None))()
        java, vector = java.removesuffix("..."), ag.GGVector(2.0, 3.0)
        values = {"int": 3, "long": 3, "double": 1.5, "float": 1.5, "boolean": True}
        values |= {"String": "a.png", "File": "a.wav", "Class": ag.Actor, "Object": self}
        values |= {"URL": None, "Frame": None, "Dimension": None, "GameGrid": self.grid}
        values |= {"Color": ag.Color.red, "Point": ag.Point(2, 3), "BufferedImage": block()}
        values |= {"Location": ag.Location(1, 1), "Location.CompassDirection": ag.Location.EAST}
        values |= {"GGVector": vector, "Point2D.Double": vector, "GGSound": ag.GGSound.PING}
        values |= {"GeneralPath": [vector, ag.Point(9, 9), ag.Point(0, 9)], "ArrayList": []}
        return values[java] if java in values else self.made(java)

    def made(self, java):
        grid, cls = self.grid, python_class(java)
        handed = {
            "GGBackground": grid.get_bg,
            "GGPanel": lambda: grid.get_panel(0, 9, 0, 9),
            "GGTileMap": lambda: grid.create_tile_map(5, 5, 9, 9),
            "GGButtonBase": lambda: ag.GGButton("Go"),
        }
        arguments = {
            **dict.fromkeys(["Actor", "ToolBarItem", "ToolBarStack"], ("a.png", 4)),
            **dict.fromkeys(["TextActor", "ModelessOptionPane"], ("Text",)),
            **{name: ("Go",) for name in NAMES if name.endswith("Button")},
            **dict.fromkeys(["GGBitmap", "GGMaze"], (9, 9)),
            "GGMouse": (ag.GGMouse.l_press, 9, 9),
            "GGCircle": ((1, 1), 5),
            "GGRectangle": ((1, 1), 0, 5, 5),
            "GGTextField": (grid, "Text", (1, 1)),
            **dict.fromkeys(["SoundPlayer", "SoundPlayerExt"], ("a.wav",)),
            "ToolBar": (grid,),
            "KeyEvent": (65,),
            "Size": ((3, 4),),
        }
        if cls is dict:
            return {"prompt": "How many?"}
        thing = handed[java]() if java in handed else cls(*arguments.get(java, ()))
        if java == "ToolBar":
            thing.add_item(*(ag.ToolBarItem(block()) for _ in range(4)))
        return thing


def is_plain(row):
    if re.match("Console|Complex|ExitListener|.*Timer", row.owner):  # The port's tests run these.
        return False
    """Cards and the network need a setting, and have tests of their own."""
    header = HEADERS[row.owner].python
    return not header.startswith(("actorgrid.cards", "actorgrid.net")) and "Tcp" not in row.owner


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("members")
    for name in ("a", *(f"a_{number}" for number in range(8))):
        block().save(folder / f"{name}.png")
    (folder / "a.wav").write_bytes(PING.read_bytes())
    return folder


def really_call(row, sample):
    java = parameters(row.java)
    args = [sample(kind) for kind, _ in java or ()]
    if "Sound" in row.java or row.owner == "SoundPlayer":
        args = ["a.wav" if arg == "a.png" else arg for arg in args]
    if row.name in ("window", "getPanel"):
        args = list(range(len(args)))
    is_free = row.name == row.owner or row.java.startswith("static ")
    target = None if is_free else sample(row.owner)
    for actor in (target, *args * (not row.name.startswith("addActor"))):
        if isinstance(actor, ag.Actor):
            added(sample.grid, actor, 1, 1)
    if row.status == "rewritten":
        names = (
            SCOPE | {"self": target} | {n: a for (_, n), a in zip(java or (), args, strict=True)}
        )
        getter, _, setter = row.python.partition(" ; ")
        names["value"] = None if getter == "pass" else eval(getter, names)
        exec(setter, names)
        return names["value"]
    if row.python == "__init__":
        return python_class(row.owner)(*args)
    member = getattr(python_class(row.owner) if is_free else target, row.python)
    return member if java is None else member(*args)


@pytest.mark.parametrize("row", [p for p in rows("built", "rewritten") if is_plain(p.values[0])])
def test_a_member_can_really_be_called(row, files, monkeypatch):
    monkeypatch.chdir(files)
    got = []
    with play(stage) as session:
        session.grid.add_status_bar()
        ag.spawn(lambda: got.append(really_call(row, Samples(session.grid))))
        session.advance(5)
        if not got:  # It waits for the player, or for time to pass.
            ag.Monitor.wake_up()
            session.type_text("7\n")
            with contextlib.suppress(LookupError):
                session.click_button("Quit")
            session.advance(3000)
    if "putSleep(Object)" in row.java:  # Nobody wakes it.
        return
    (value,), cls = got, python_class(result(row))
    if cls in (int, bool, str) and not row.owner.endswith(("Listener", "Adapter")):
        assert isinstance(value, cls) or row.name in ("collide", "play")  # None stands for 0.
    elif cls and value is not None:
        assert fits(type(value), cls)
