"""What the computer opponents share: levels, a budget for thinking, and the game-tree search."""

import math
import random
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from actorgrid import delay, now

LEVELS = ("easy", "medium", "hard")
THINKING_MS = 900
_BREATH_MS = 1

WIN = 1_000_000
_DECIDED = WIN // 2
_UNBOUNDED = 2 * WIN

Breathe = Callable[[], object]
Move = TypeVar("Move")


class _AbandonedError(Exception):
    """Nobody wants the move any more."""


class OutOfBudgetError(Exception):
    """The time or the nodes are used up."""


def think(
    choose_move: Callable[..., Move], board: object, level: str, wanted: Callable[[], object]
) -> Move | None:
    """Choose a move while frames and input go on. None as soon as `wanted()` is false."""

    def breathe() -> None:
        delay(0)
        if not wanted():
            raise _AbandonedError

    with suppress(_AbandonedError):
        move = choose_move(board, level, breathe=breathe)
        return move if wanted() else None
    return None


def check_request(level: str, game_is_over: bool) -> str:
    """The level's name as in LEVELS. ValueError if there is no such level or no move to choose."""
    name = str(level).strip().lower()
    if name not in LEVELS:
        raise ValueError(f"The level is one of {', '.join(LEVELS)}, not {level!r:.40}.")
    if game_is_over:
        raise ValueError("The game is over, so there is no move to choose.")
    return name


def win_at(pieces: int) -> int:
    """The value of winning with that many pieces on the board: the sooner, the higher."""
    return WIN - 1000 * pieces


class Budget:
    """Counts the positions searched, lets other code run between them, and ends the search.

    `speed` is the nodes per millisecond that the game reaches on an ordinary machine. Without
    `nodes`, the limit is THINKING_MS or what a machine twice as fast does in that time: a test's
    virtual clock stands still during a search.
    """

    def __init__(self, speed: int, nodes: int | None, breathe: Breathe | None) -> None:
        if nodes is not None and (type(nodes) is not int or nodes < 1):
            raise ValueError(f"nodes is a whole number from 1, or None, not {nodes!r:.40}.")
        self.breathe = breathe or (lambda: None)
        self._limit = nodes or 2 * speed * THINKING_MS
        self._deadline = math.inf if nodes else now() + THINKING_MS
        self._spent = 0
        self._nodes_per_breath = speed * _BREATH_MS
        self._next_breath = min(self._nodes_per_breath, self._limit)

    def spend(self, nodes: int = 1) -> None:
        """Count work that is about to be done; OutOfBudgetError if there is none left."""
        self._spent += nodes
        if self._spent >= self._next_breath:
            self.breathe()
            if self._spent >= self._limit or now() >= self._deadline:
                raise OutOfBudgetError
            self._next_breath = min(self._spent + self._nodes_per_breath, self._limit)

    @contextmanager
    def share(self, fraction: float) -> Iterator[None]:
        """Give a block that part of what is left, and leave the block quietly when it is spent."""
        limit, deadline, start = self._limit, self._deadline, now()
        self._limit = self._spent + int(fraction * (limit - self._spent))
        self._deadline = start + fraction * (deadline - start)
        try:
            with suppress(OutOfBudgetError):
                yield
        finally:
            self._limit, self._deadline = limit, deadline


class Search(ABC):
    """Alpha-beta with iterative deepening and a transposition table, for one choice of a move.

    A position is two bitboards: `mine` for the player to move and `theirs` for the other. Moves
    are numbers below 256. Values are for the player to move.
    """

    CELLS: int
    """How many bits a bitboard has."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.history: defaultdict[int, int] = defaultdict(int)
        """How often each move has refuted another, as a hint for the order of `options`."""
        # Only ints, so that the garbage collector never has to walk through the table.
        self._table: dict[int, int] = {}

    @abstractmethod
    def options(self, mine: int, theirs: int, depth: int) -> int | list[int]:
        """The value, if it is known or `depth` is used up; else the moves to try, best first."""

    @abstractmethod
    def after(self, mine: int, theirs: int, move: int) -> tuple[int, int]:
        """The position after a move, as the other player sees it."""

    def best_move(
        self,
        position: tuple[int, int],
        moves: list[int],
        depths: Iterable[int],
        *,
        noise: int = 0,
        window: tuple[int, int] = (-_UNBOUNDED, _UNBOUNDED),
        share: float = 1,
    ) -> int:
        """Search to each depth in turn, until the game is decided or that share of budget is spent.

        Each move gets a random bonus of up to `noise`, so that games vary. Values outside `window`
        are not told apart. The first move stands until another proves better.
        """
        if len(moves) == 1:
            return moves[0]
        moves = moves.copy()
        bonus = {move: random.randint(0, noise) for move in moves}
        with self.budget.share(share):
            for depth in depths:
                alpha, beta = window
                for i, move in enumerate(moves.copy()):
                    extra = bonus[move]
                    child = self.after(*position, move)
                    value = extra + self._try(child, depth - 1, alpha - extra, beta - extra, i == 0)
                    if value > alpha:
                        alpha = value
                        moves.insert(0, moves.pop(i))
                        if alpha >= beta:
                            break
                if abs(alpha) >= _DECIDED:
                    break
        return moves[0]

    def value(self, mine: int, theirs: int, depth: int, alpha: int, beta: int) -> int:
        """The position's value if that is between alpha and beta; else a bound on it."""
        self.budget.spend()
        key = mine << self.CELLS | theirs
        hint = -1
        if entry := self._table.get(key):
            hint, known_depth, known = entry & 255, entry >> 8 & 255, entry >> 18
            at_least, at_most = entry >> 16 & 1, entry >> 17 & 1
            if known_depth >= depth and (
                (at_least and (at_most or known >= beta)) or (at_most and known <= alpha)
            ):
                return known
        moves = self.options(mine, theirs, depth)
        if isinstance(moves, int):
            return moves
        if hint in moves:
            moves.remove(hint)
            moves.insert(0, hint)
        deeper = depth - (len(moves) > 1)  # A forced move costs no depth.
        best, choice, floor = -_UNBOUNDED, moves[0], alpha
        for move in moves:
            value = self._try(self.after(mine, theirs, move), deeper, floor, beta, move == moves[0])
            if value > best:
                best = value
                if value > floor:
                    floor, choice = value, move
                    if value >= beta:
                        self.history[move] += depth * depth
                        break
        if depth > 0:
            bounds = (best > alpha) << 16 | (best < beta) << 17
            self._table[key] = best << 18 | bounds | depth << 8 | choice
        return best

    def _try(self, child: tuple[int, int], depth: int, alpha: int, beta: int, first: bool) -> int:
        mine, theirs = child
        if not first and depth > 0 and beta - alpha > 1:
            # The first move is usually the best, and it is quick to prove that another is not.
            value = -self.value(mine, theirs, depth, -alpha - 1, -alpha)
            if not alpha < value < beta:
                return value
        return -self.value(mine, theirs, depth, -beta, -alpha)


def bits_of(bitboard: int) -> Iterator[int]:
    """The numbers of the bits that are set, rising."""
    while bitboard:
        lowest = bitboard & -bitboard
        yield lowest.bit_length() - 1
        bitboard ^= lowest
