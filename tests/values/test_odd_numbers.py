"""Every public setter takes an odd number or refuses it at once. Nothing fails later."""

import inspect
import math
import random
import re
import typing
import warnings
from decimal import Decimal
from enum import Enum
from fractions import Fraction

import pytest
from measured import PUBLIC
from support import added, block, stage

from actorgrid import Actor, GameGrid, Location, spawn
from actorgrid.physics import Physics
from actorgrid.testing import play
from actorgrid.values import _awt, _location
from actorgrid_games.reversi.server import REVERSI

NOT_FINITE = [math.nan, math.inf, -math.inf]
ODD = [
    *NOT_FINITE,
    *(0, -0.0, -1, -0.5, 0.5, 1e-300, True, 2**31 - 1, -(2**31), 1e11, 1e39, -1e300, 10**400),
    *(Fraction(1, 3), Decimal("1.5"), 1j, "3", None),
]
ALSO = re.compile(
    r"set_.*|(draw|fill)_.*|move|turn|slide_to|flip_to|add_actor|add_status_bar|add|add_walls|push"
    r"|get_scaled_image|window"
)
SUITS = Enum("Suits", "A B")


def on(grid, actor):
    return added(grid, actor, 1, 1)


def collider(grid):
    actor = on(grid, Actor(block(), block(), rotatable=True))
    actor.add_collision_actor(on(grid, Actor(block())))
    actor.add_mouse_touch_listener(lambda *_: None, PUBLIC["GGMouse"].l_press)
    grid.create_tile_map(2, 2, 20, 20).set_image(block(), 1, 1)
    actor.add_collision_tile((1, 1))
    return actor


def laid(layout):
    def make(grid):
        hand, twin = PUBLIC["Deck"](SUITS, SUITS).to_hand(), layout.clone()
        hand.set_view(grid, twin)
        grid.add_act_listener(lambda: spawn(hand.draw))
        return twin

    return make


def shown(field):
    field.show()
    return field


def tool_bar(grid):
    bar = PUBLIC["ToolBar"](grid)
    bar.add_item(PUBLIC["ToolBarText"]("a", 20))
    bar.show((0, 0))
    return bar


def physics(grid):
    world = Physics(grid)
    world.add_walls()
    for _ in range(2):
        world.add(on(grid, Actor(block())))
    return world


MAKERS = {
    "GameGrid": lambda grid: collider(grid).game_grid,
    "Actor": collider,
    "GGBackground": GameGrid.get_bg,
    "GGPanel": GameGrid.get_panel,
    "GGBitmap": lambda grid: PUBLIC["GGBitmap"](20, 20),
    "GGTileMap": lambda grid: collider(grid).game_grid.get_tile_map(),
    "GGButtonBase": lambda grid: on(grid, PUBLIC["GGButton"]("Go")),
    "GGTextField": lambda grid: shown(PUBLIC["GGTextField"](grid, "a", (1, 1))),
    "ToolBar": tool_bar,
    "SoundPlayer": lambda grid: grid.play_loop(PUBLIC["GGSound"].PING),
    "RowLayout": laid(PUBLIC["RowLayout"]((1, 1), 100)),
    "ColumnLayout": laid(PUBLIC["ColumnLayout"]((1, 1), 100)),
    "FanLayout": laid(PUBLIC["FanLayout"]((1, 1), 50, 0, 40)),
    "StackLayout": laid(PUBLIC["StackLayout"]((1, 1))),
    "Physics": physics,
    "Camera": lambda grid: PUBLIC["Camera"](grid, 200, 100),
    "LobbyClient": lambda grid: PUBLIC["LobbyClient"](REVERSI, "localhost", "anna"),
    "Session": None,
}
USUAL = {
    r"LocationLike": lambda n: (n, 1),
    r"Sequence\[PointLike": lambda n: [(1, 1), (n, 9), (9, n)],
    r"PointLike": lambda n: (1, n),
    r"ColorLike": lambda n: (n, 0, 0),
    r"FontLike": lambda n: ("Serif", 0, n),
    r"\b(float|int)\b": lambda n: n,
}
OTHERS = {
    "Actor": lambda grid: grid.get_one_actor() or Actor(block()),
    "ImageLike": lambda grid: block(),
    "str": lambda grid: "a",
}


def annotation(parameter):
    """As it is written, also in files whose annotations are evaluated."""
    for name in ("PointLike", "ColorLike", "FontLike", "LocationLike"):
        alias = getattr(_awt, name, None) or getattr(_location, name)
        if parameter.annotation in (alias, alias | None):
            return name
        if typing.get_args(parameter.annotation) == (alias,):
            return f"Sequence[{name}]"
    text = str(parameter.annotation)
    return "ImageLike" if "Picture" in text else text


def shaper(parameter):
    return next((f for kind, f in USUAL.items() if re.search(kind, annotation(parameter))), None)


def setters():
    """Each form of each setter that takes numbers, under the first class that has it."""
    seen = set()
    for name in [*MAKERS, *PUBLIC]:
        members = inspect.getmembers(PUBLIC[name], inspect.isfunction)
        for method, function in members if inspect.isclass(PUBLIC[name]) else ():
            wanted = ALSO.fullmatch(method) if name in MAKERS else method.startswith("set_")
            if wanted and function not in seen:
                seen.add(function)
                for form in typing.get_overloads(function) or [function]:
                    found = inspect.signature(form).parameters.values()
                    found = [p for p in found if p.name != "self" and p.kind != p.VAR_POSITIONAL]
                    if any(map(shaper, found)):
                        yield pytest.param(name, method, found, id=f"{name}.{method}")


def call(function, parameters, numbers, grid):
    args, keywords = [], {}
    for parameter in parameters:
        if parameter.name in numbers:
            value = shaper(parameter)(numbers[parameter.name])
        elif parameter.name == "wait":
            value = False
        elif parameter.default is not parameter.empty:
            value = parameter.default
        else:
            value = next(f for kind, f in OTHERS.items() if kind in annotation(parameter))(grid)
        if parameter.kind == parameter.KEYWORD_ONLY:
            keywords[parameter.name] = value
        else:
            args.append(value)
    if function.__name__ == "add_actor":
        args[0] = Actor(block())
    function(*args, **keywords)


@pytest.mark.parametrize(("name", "method", "parameters"), list(setters()))
def test_a_setter_takes_a_number_or_refuses_it_at_once(name, method, parameters):
    assert name in MAKERS, f"Say in MAKERS how to make a {name}."
    names, rng = [p.name for p in parameters if shaper(p)], random.Random(method)
    plain = dict.fromkeys(names, 1)
    cases = [plain | {key: odd} for key in names for odd in ODD]
    cases += [{key: rng.choice([1, 1, *ODD[3:13]]) for key in names} for _ in range(6)]
    taken = 0
    with warnings.catch_warnings(action="ignore"), play(stage, 3, 3, 20, 20) as session:
        grid = session.grid
        thing = MAKERS[name](grid) if MAKERS[name] else session
        for numbers in cases:
            try:
                call(getattr(thing, method), parameters, numbers, grid)
            except (TypeError, ValueError):
                continue
            taken += 1
            assert not [n for n in numbers.values() if n in NOT_FINITE], numbers
            grid.do_step()
            session.click(10, 10)
            session.advance(20)
            session.screenshot()
    assert taken


@pytest.mark.parametrize(
    "mistake",
    [
        lambda grid, actor: Physics(grid).add(actor, bounce=-0.5),
        lambda grid, actor: Physics(grid).add(actor, friction=-1),
        lambda grid, actor: Physics(grid).add(actor, mass=0),
        lambda grid, actor: Physics(grid).add_walls(bounce=-1),
        lambda grid, actor: Physics(grid, (0, math.nan)),
        lambda grid, actor: actor.set_mouse_touch_circle((0, 0), -1),
        lambda grid, actor: actor.set_scale(1, -1),
        lambda grid, actor: grid.set_simulation_period(-1),
    ],
)
def test_what_makes_no_sense_is_refused(session, mistake):
    with pytest.raises(ValueError, match="must be"):
        mistake(session.grid, on(session.grid, Actor(block())))


def test_what_programs_pass_on_purpose_is_taken(session):
    actor = on(session.grid, Actor(block()))
    actor.show(-1)
    actor.set_location(Location(-5, 2**31 - 1))
    actor.move(-3)
    actor.set_scale(-0.1)  # The last step of a loop that shrinks and fades.
    actor.set_opacity(-0.1)
    assert (actor.get_location(), actor.get_scale(), actor.get_opacity()) == ((-8, 2**31 - 1), 0, 0)
    nowhere = PUBLIC["GGVector"]().get_normalized()
    assert not PUBLIC["GGCircle"]((0, 0), 5).is_intersecting(nowhere)
