"""Games as text, such as "4453" or "f5d6c3"."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from actorgrid import Translation

_ = Translation(__file__)

LONGEST = 10_000
_BETWEEN = r"\s,;.\-–/|\"'“”、。\ufeff\u200b"


class Notation:
    """Writes and reads the moves of one game. `rules()` makes its board."""

    def __init__(self, rules: Callable[[], Any], names: Mapping[Any, str]) -> None:
        self.rules, self.names = rules, names
        self.moves = {name: move for move, name in names.items()}
        has_letters = any(name[0].isalpha() for name in self.moves)
        # Beside names with letters, "2." or "2)" can only number a move, and is passed over.
        number, name = (r"\d+[.)]+|", r"[a-z]+(?:\s*\d+)?|\d+|") if has_letters else ("", "")
        self._word = f"{number}({name}[^{_BETWEEN}])"

    def write(self, moves: Iterable[Any]) -> str:
        """The moves' names, with nothing between them."""
        return "".join(self.names[move] for move in moves)

    def read(self, text: str) -> Any:
        """The board after a text's moves. ValueError, for the player, names the first wrong one."""
        if len(text) > LONGEST:
            raise ValueError(_("That text is too long for a game."))
        text = unicodedata.normalize("NFKC", text).lower().replace("pass", " ")
        if re.match(r"\W*1[.)]\s+\d(?!\.)", text):
            text = _without_numbers(text)
        board = self.rules()
        for number, word in enumerate(filter(None, re.findall(self._word, text)), 1):
            name = "".join(word.split())
            if board.is_over:
                problem = _("Move {number}, “{name}”, comes after the end of the game.")
            elif name not in self.moves:
                problem = _("Move {number}, “{name}”, is not on the board.")
            elif self.moves[name] not in board.legal_moves():
                problem = _("Move {number}, “{name}”, is against the rules.")
            else:
                board.play(self.moves[name])
                continue
            raise ValueError(problem.format(number=number, name=name[:12]))
        return board

    def after(self, moves: Iterable[Any]) -> Any:
        """A new board with these moves."""
        board = self.rules()
        for move in moves:
            board.play(move)
        return board


def _without_numbers(text: str) -> str:
    """The columns of "1. 4 4 2. 5 3.", where only a count that rises tells the numbers apart."""
    parts, expected = re.split(r"(\d+[.)]+)", text), 1
    for i in range(1, len(parts), 2):
        if parts[i].rstrip(".)") == str(expected):
            parts[i], expected = " ", expected + 1
    return "".join(parts)
