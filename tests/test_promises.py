"""What has been released keeps working, and subclasses may use any name of their own.

`python tests/test_promises.py` records the present API as this version's.
"""

import ast
import functools
import inspect
import json
import pkgutil
import textwrap
import typing
from enum import Enum
from importlib.metadata import version
from pathlib import Path

import pytest

import actorgrid
from actorgrid import cards, java, net, physics, testing
from actorgrid_games import four_in_a_row, gomoku, reversi, search

RELEASED = Path(__file__).with_name("released")
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (actorgrid, cards, net, physics, testing, java)
    for name in module.__all__
}
HANDED_OUT = ("GGBackground", "GGPanel", "GGTileMap", "GGMouse", "KeyEvent", "Session")
HOOKS = {"show_position", "show_move", "show_turn", "show_start"}


def own_classes(cls):
    return [base for base in cls.__mro__ if base.__module__.startswith("actorgrid")]


def forms(function):
    """Each way to call it, as parameters: "/a" is positional only, ":a" named, "a=" optional."""
    marks = {"POSITIONAL_ONLY": "/", "KEYWORD_ONLY": ":", "VAR_POSITIONAL": "*"}
    return [
        " ".join(
            marks.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty)
            for p in inspect.signature(overload).parameters.values()
            if p.name != "self" and p.kind is not p.VAR_KEYWORD
        )
        for overload in typing.get_overloads(function) or [function]
    ]


@functools.cache
def present_api():
    things = PUBLIC | {f"{search.__name__}.{n}": getattr(search, n) for n in ("think", "LEVELS")}
    for game in (four_in_a_row, gomoku, reversi):
        for name in ("rules.Board", "opponent.choose_move"):
            things[f"{game.__name__}.{name}"] = pkgutil.resolve_name(f"{game.__name__}.{name}")
    for path, cls in list(things.items()):
        handed = path.endswith((*HANDED_OUT, "CardActor", "HandLayout"))
        for base in own_classes(cls) if inspect.isclass(cls) else ():
            if base is cls or base not in PUBLIC.values():
                for name in (*vars(base), *vars(base).get("__annotations__", ())):
                    if name[0] != "_" or (name == "__init__" and not handed):
                        things[f"{path}.{name}"] = getattr(cls, name, None)
    return {path: forms(x) if inspect.isfunction(x) else [] for path, x in things.items()}


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new ones."""
    old, new = old.split(), new.split()
    for index, was in enumerate(old):
        name = was.strip("/:*=")
        if was[0] == ":":
            now = next((p for p in new if p.strip(":=") == name), None)
        else:
            now = new[index] if index < len(new) and new[index][0] != ":" else None
            renamed = now and was[0] not in "/*" and now.rstrip("=") != name
            now = None if renamed or (now and (was[0] == "*") != (now[0] == "*")) else now
        if now is None or (was[-1] == "=" and now[-1] != "="):
            return False
    required = [[p for p in form if p[-1] != "=" and p[0] != "*"] for form in (old, new)]
    return len(required[1]) <= len(required[0])


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("/a b :c=", "x b= d= :c= :e=", True),
        ("a b", "b a", False),
        ("a", "/a", False),
        ("a", ":a", False),
        ("a=", "a", False),
        ("a", "a b", False),
        ("a :b=", "a", False),
        ("*a", "a=", False),
    ],
)
def test_the_comparison_of_parameters(old, new, fits):
    assert still_takes(old, new) == fits


def test_every_released_call_still_fits():
    files, api = sorted(RELEASED.glob("*.json")), present_api()
    broken = [
        path
        for file in files
        for path, olds in json.loads(file.read_text(encoding="utf-8")).items()
        if path not in api or not all(any(still_takes(o, n) for n in api[path]) for o in olds)
    ]
    assert files and broken == []


@pytest.mark.parametrize(
    "cls",
    [
        cls
        for cls in PUBLIC.values()
        if inspect.isclass(cls)
        and not issubclass(cls, Enum | tuple)
        and cls.__name__ not in (*HANDED_OUT, *java.__all__)  # The port chooses names for these.
    ],
)
def test_a_class_leaves_names_and_overrides_to_its_subclasses(cls):
    trees = (ast.parse(textwrap.dedent(inspect.getsource(base))) for base in own_classes(cls))
    used = {
        node.attr
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
    }
    assert [name for name in used if name[0] == "_" != name[1]] == []
    methods = {name for name in used if inspect.isfunction(getattr(cls, name, None))}
    assert methods <= HOOKS


def test_card_classes_work_under_fields_and_overrides_of_any_name():
    def selfish(base):
        names = [name for name in vars(base) if name[0] != "_" and name != "no_verso"]
        private = ("_cards", "_deck", "_view", "_cell", "_hand", "_scale", "_actor")
        return type("Selfish", (base,), dict.fromkeys([*names, *private]))

    with testing.play(cards.CardGame) as session:
        deck = selfish(cards.Deck)(Enum("Suit", "HERZ PIK"), Enum("Rank", "ASS DAME"))
        hand, pile = selfish(cards.Hand)(deck), cards.Deck.to_hand(deck)
        cards.Hand.set_view(hand, session.grid, selfish(cards.RowLayout)((100, 100), 200))
        pile.set_view(session.grid, cards.StackLayout((300, 300)))
        pile.remove_all()
        for number in (3, 0, 2):
            cards.Hand.insert(hand, selfish(cards.Card)(deck, number))
        cards.Hand.reverse_sort(hand, cards.Hand.SortType.SUITPRIORITY)
        cards.Card.transfer(hand[-1], pile)
        assert (repr(hand), repr(pile)) == ("<Hand [PIK-DAME, PIK-ASS]>", "<Hand [HERZ-ASS]>")


if __name__ == "__main__":
    rows = (f"{json.dumps(path)}: {json.dumps(old)}" for path, old in sorted(present_api().items()))
    RELEASED.mkdir(exist_ok=True)
    text = "{\n" + ",\n".join(rows) + "\n}\n"
    (RELEASED / f"{version('actorgrid')}.json").write_text(text, encoding="utf-8")
