"""What a game promises to a lobby, and how that is checked before anyone plays."""

import inspect
import io
import random
from collections.abc import Callable, Sequence, Sized
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..advice._mistakes import warn
from ..values._awt import Color, ColorLike
from . import _messages as wire

_COLORS = (
    Color(255, 176, 97),
    Color(110, 190, 255),
    Color(120, 220, 150),
    Color(240, 130, 180),
    Color(245, 225, 110),
    Color(175, 150, 255),
    Color(100, 220, 220),
    Color(225, 225, 225),
)
_SHORT_TRIAL, _LONG_TRIAL = 30, 1000


@dataclass(frozen=True)
class LobbyGame:
    """A game of two to eight players who take turns, as a lobby needs to know it."""

    name: str
    rules: Callable[..., Any]
    """Makes a board with `to_move`, `legal_moves()`, `play(move)`, `is_over` and `winner`.

    One with secrets is made as `rules(players, rng)`, and has `view(side)` too."""
    sides: Sequence[str] = ("First", "Second")
    colors: Sequence[ColorLike] = _COLORS[:2]
    """Sides that have none get one."""
    changes: Callable[[Any, Any], object] | None = None
    """`changes(board, move)` says, in what JSON can hold, what a move is about to change."""
    computer: Callable[..., object] | None = None
    """`computer(board, level, wanted)` gives a move. It may give up once `wanted()` is false.

    In a game with secrets it gets its view, and the legal `moves` if it has that parameter.
    """
    levels: Sequence[str] = ("normal",)
    min_players: int | None = field(default=None, kw_only=True)
    """How many are enough, for rules with a view. By default every seat must be taken."""
    clock_seconds: float | None = field(default=None, kw_only=True)
    """Each player's time for a whole game, until the players of a table choose another."""
    translate: Callable[[str], str] = field(default=str, kw_only=True)
    """Puts the name, the sides and the levels into the player's language."""

    def __post_init__(self) -> None:
        if not callable(self.rules):
            raise TypeError("A game's rules are a class, not an object. Write Board, not Board().")
        if not isinstance(self.sides, Sized):
            raise TypeError(f"sides are names, such as ('North', 'South'), not {self.sides!r}.")
        if not 2 <= len(self.sides) <= wire.MOST_SEATS:
            raise ValueError(f"A game has 2 to {wire.MOST_SEATS} sides, not {len(self.sides)}.")
        if self.min_players is not None and self.min_players not in range(2, len(self.sides) + 1):
            raise ValueError(f"min_players is 2 to {len(self.sides)}, not {self.min_players!r}.")
        if not wire.is_clock(self.clock_seconds):
            raise ValueError(
                f"clock_seconds is None or 1 to {wire.MOST_SECONDS}, not {self.clock_seconds!r}."
            )
        if len(self.colors) < len(self.sides):
            colors = (*self.colors, *_COLORS[len(self.colors) : len(self.sides)])
            object.__setattr__(self, "colors", colors)
        if has_secrets(self):
            _check_class(self)
        else:
            _check_open_rules(self)

    @cached_property
    def __is_secret(self) -> bool:
        try:
            signature = inspect.signature(self.rules)
        except ValueError:
            return False
        takes_rng = "rng" in signature.parameters and hasattr(self.rules, "view")
        return not _takes(self.rules, 0) or (takes_rng and _takes(self.rules, 2))

    def _has_secrets(self) -> bool:
        return self.__is_secret


def has_secrets(game: LobbyGame) -> bool:
    """Whether the rules stay on the server, and the clients get views."""
    return LobbyGame._has_secrets(game)


def fewest(game: LobbyGame) -> int:
    """How many players a game needs."""
    return game.min_players or len(game.sides)


def counts(game: LobbyGame) -> range:
    """The numbers of players that a game can have."""
    return range(fewest(game), len(game.sides) + 1)


def computer_levels(game: LobbyGame) -> Sequence[str]:
    """The levels at which the computer can be seated. With no `computer` it moves at random."""
    can_play = game.computer or has_secrets(game) or len(game.sides) > 2
    return game.levels if can_play else ()


def usual_level(game: LobbyGame) -> str:
    """The middle one."""
    return game.levels[(len(game.levels) - 1) // 2] if game.levels else "normal"


def check_board(board: Any, players: int) -> None:
    """Raise an error that names the member which a board lacks, or which is out of range."""
    kind = type(board).__name__
    for name in ("legal_moves", "play"):
        if not callable(getattr(board, name, None)):
            raise TypeError(f"{kind} needs a method {name}.")
    for name in ("to_move", "is_over"):
        if not hasattr(board, name) or callable(getattr(board, name)):
            raise _no_field(board, name)
    if inspect.isfunction(inspect.getattr_static(board, "winner", None)):
        raise _no_field(board, "winner")
    check_sides(board, players)


def winner_of(board: Any) -> Any:
    """Of a game that is over. The rules need not have the field until somebody wins."""
    return board.winner if _has_winner(board) else None


def check_winner(board: Any, new_board: Callable[[], Any]) -> None:
    """Raise TypeError if a board has no `winner`, and gets none in games played to the end."""
    if _has_winner(board):
        return
    before, chance, ended = random.getstate(), random.Random(0), 0
    with redirect_stdout(io.StringIO()), suppress(Exception):
        for _ in range(_LONG_TRIAL):
            if _has_winner(board):
                break
            if board.is_over:
                board, ended = new_board(), ended + 1
            else:
                board.play(chance.choice(list(board.legal_moves())))
    random.setstate(before)
    if ended and not _has_winner(board):
        raise _no_field(board, "winner")


def _has_winner(board: Any) -> bool:
    """A property is not asked, since it may have no answer before the end."""
    return hasattr(type(board), "winner") or hasattr(board, "winner")


def _no_field(board: Any, name: str) -> TypeError:
    kind = type(board).__name__
    return TypeError(f"{kind} needs {name} as a field, or as a method with @property.")


def check_sides(board: Any, players: int) -> None:
    """Raise ValueError if the side to move, or the winner, is not at the table."""
    name, side = ("winner", winner_of(board)) if board.is_over else ("to_move", board.to_move)
    if side in range(players) or (name, side) == ("winner", None):
        return
    fix = "Give the number of one side." + " A draw or a shared win is None." * (name == "winner")
    if isinstance(side, int) and side > 0:
        fix = "Give LobbyGame a name for every side."
    raise ValueError(
        f"{type(board).__name__}.{name} is {side!r}, but the sides are 0 to {players - 1}. {fix}"
    )


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _check_class(game: LobbyGame) -> None:
    """As much as can be seen without making a board, which only a server does."""
    kind = getattr(game.rules, "__name__", "The rules")
    if not _takes(game.rules, 2):
        raise TypeError(
            f"{kind} must be made with no arguments or, for a game with secrets, "
            "with __init__(self, players, rng)."
        )
    for name in ("view", "legal_moves", "play") if inspect.isclass(game.rules) else ():
        if not callable(getattr(game.rules, name, None)):
            raise TypeError(f"{kind} takes (players, rng), so it needs a method {name}.")
    if game.changes:
        raise ValueError(
            f"Everyone would see what `changes` gives. Give {kind} a method account(side) instead."
        )


def _check_open_rules(game: LobbyGame) -> None:
    """Every client keeps a board of its own, so two boards must never part ways."""
    before = random.getstate()
    board, twin = game.rules(), game.rules()
    kind = type(board).__name__
    if getattr(board, "to_move", 0) != 0 and not callable(board.to_move):
        raise ValueError(f"Players count from 0, so {kind}.to_move must begin at 0.")
    check_board(board, len(game.sides))
    secret_form = f"Give {kind} __init__(self, players, rng) and view(self, side)."
    if fewest(game) < len(game.sides):
        raise ValueError(f"With min_players, the rules must know how many play. {secret_form}")
    view = getattr(board, "view", None)
    if inspect.ismethod(view) and list(inspect.signature(view).parameters) == ["side"]:
        warn(f"{kind}.view keeps no secret, since every client has the whole board. {secret_form}")
    differ = repr(getattr(board, "__dict__", 0)) != repr(getattr(twin, "__dict__", 0))
    chance, count, fault = random.Random(0), 0, None
    # An error in the rules is left to end the table at which it happens.
    with redirect_stdout(io.StringIO()), suppress(Exception):
        while count < (_LONG_TRIAL if differ or random.getstate() != before else _SHORT_TRIAL):
            if fault := _fault_of(board, twin, len(game.sides), secret_form):
                break
            if board.is_over:
                board, twin = game.rules(), game.rules()
            else:
                key = chance.choice(sorted(wire.keyed(board.legal_moves())))
                for each in (board, twin):
                    each.play(wire.keyed(each.legal_moves())[key])
            count += 1
    random.setstate(before)
    if fault:
        raise fault
    check_winner(board, game.rules)


def _fault_of(board: Any, twin: Any, players: int, secret_form: str) -> Exception | None:
    def state(each: Any) -> object:
        if each.is_over:
            return winner_of(each)
        return each.to_move, set(wire.keyed(each.legal_moves()))

    try:
        if not board.is_over:
            check_sides(board, players)
    except ValueError as error:
        return error
    try:
        if state(board) == state(twin):
            return None
    except wire.NotJsonError as error:
        return error
    return ValueError(
        f"Two {type(board).__name__} boards differ after the same moves, so the clients could not "
        f"follow a game. {secret_form} Take all chance from rng."
    )
