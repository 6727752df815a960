"""What a board game remembers: unfinished games, the player's choices, and the scores."""

from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from actorgrid import Storage, Translation
from actorgrid_games.search import LEVELS

from .local_game import LocalGame
from .notation import Notation

_ = Translation(__file__)

VERSION = 1
"""Each stored value is a dict that has its own, so a later one can lie beside it."""


class Broken(NamedTuple):
    """A saved game that cannot be played on. It stays until the player discards it."""

    key: str
    moves: str
    problem: str


class Saves:
    """The storage of one game."""

    def __init__(self, name: str, notation: Notation) -> None:
        self.storage, self.notation = Storage(f"actorgrid-{name}"), notation

    def keep(self, game: LocalGame) -> None:
        """Save a game that is at stake, and forget one that is not."""
        if not game.is_at_stake():
            self.discard(game.key)
            return
        self.storage[f"game {game.key}"] = {
            "version": VERSION,
            "moves": self.notation.write(game.board.moves),
            "undone": self.notation.write(game.undone),
            "level": game.level,
            "computer": game.computer,
            "helped": game.helped,
            "counts": game.counts,
        }

    def discard(self, key: str) -> None:
        """Forget a saved game. Another copy of the program may have been quicker."""
        with suppress(KeyError):
            del self.storage[f"game {key}"]

    def latest(self) -> LocalGame | Broken | None:
        """The newest saved game that can be played on, or else one that cannot."""
        keys = [key for key in self.storage if key.startswith("game ")]
        found = [self._read(key[5:], saved) for key in keys if (saved := self.storage.get(key))]
        return max(reversed(found), key=lambda game: isinstance(game, LocalGame), default=None)

    def _read(self, key: str, saved: Any) -> LocalGame | Broken:
        match saved:
            case {
                "version": 1,
                "moves": str(moves),
                "undone": str(undone),
                "level": level,
                "computer": 0 | 1 | None as computer,
                "helped": bool(helped),
                "counts": bool(counts),
            } if level in ((None,) if computer is None else LEVELS):
                try:
                    board, line = self.notation.read(moves), self.notation.read(moves + undone)
                except ValueError as error:
                    return Broken(key, moves, str(error))
                redo = line.moves[len(board.moves) :]
                return LocalGame(board, level, computer, redo, helped, counts, key=key)
        moves = saved.get("moves", "") if isinstance(saved, dict) else saved
        return Broken(key, str(moves), _("It is damaged, or comes from a later release."))

    def choice(self, name: str, default: Any, allowed: Any = None) -> Any:
        """What the player has chosen before, if it is still possible."""
        value = _fields(self.storage.get("choices")).get(name)
        fits = type(value) is type(default) and (allowed is None or value in allowed)
        return value if fits else default

    def choose(self, **choices: object) -> None:
        """Remember choices."""
        self.storage.change("choices", lambda old: _fields(old) | choices)

    def score(self, level: str) -> Counter[str]:
        """The games against a level: "won", "drawn", "lost", and of the won ones "helped"."""
        return _counts(self.storage.get(f"score {level}"))

    def count(self, level: str, *outcomes: str) -> Counter[str]:
        """Add a game to the score, and give the new one."""
        new = self.storage.change(
            f"score {level}", lambda old: _fields(old) | (_counts(old) + Counter(outcomes))
        )
        return _counts(new)


def _fields(value: object) -> dict[str, Any]:
    return {"version": VERSION} | (value if isinstance(value, dict) else {})


def _counts(value: object) -> Counter[str]:
    return Counter({k: n for k, n in _fields(value).items() if type(n) is int and k != "version"})
