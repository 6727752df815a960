"""Reversi: at one mouse, against the computer, or at a table in a lobby."""

from functools import partial

from actorgrid import KeyEvent
from actorgrid.net import LobbyScreen
from actorgrid_games.search import LEVELS

from .drawn_board import DrawnBoard
from .local import LocalGame
from .rules import Board, Cell
from .server import REVERSI


class Reversi(LobbyScreen):
    """One window for all ways to play. The lobby runs the network game, and this draws it."""

    def __init__(self, *args: str) -> None:
        super().__init__(REVERSI)
        self.drawn_board = DrawnBoard(self, lambda move: (self.local or self).play(move))
        self.local: LocalGame | None = None
        self.level = "medium"
        self.add_key_listener(self)
        self.start(*args)

    def show_start(self) -> None:
        """Offer the local games above the lobby's own choices."""
        if self.local:
            self.local.stop()
            self.local = None
        super().show_start()
        panel = self.get_side_panel()
        big = partial(panel.button, height=40, primary=True)
        panel.add_row(big("Two players", lambda: self.play_here(None)), y=130)
        panel.add_row(big("Against the computer", lambda: self.play_here(self.level)), y=188)
        panel.add_choice({level: level for level in LEVELS}, self.level, self.choose_level)

    def choose_level(self, level: str) -> None:
        """Remember how strong the computer is to be."""
        self.level = level

    def play_here(self, level: str | None) -> None:
        """Begin a game without the network."""
        self.local = LocalGame(self, self.drawn_board, level)

    def key_pressed(self, event: KeyEvent) -> None:
        """In a local game, U or Ctrl-Z undoes and Escape leaves."""
        key = event.get_key_code()
        if self.local and key == KeyEvent.VK_ESCAPE:
            self.show_start()
        elif self.local and (
            key == KeyEvent.VK_U or (key == KeyEvent.VK_Z and event.is_control_down())
        ):
            self.local.undo()

    def show_position(self, board: Board) -> None:
        """Draw a whole position."""
        self.drawn_board.show_position(board)

    def show_move(self, board: Board, move: Cell, side: int, changes: list[list[int]]) -> None:
        """Turn the discs that the server names."""
        self.drawn_board.show_move(board, move, side, changes)

    def show_turn(self, side: int | None, moves: list[Cell]) -> None:
        """Show whose turn it is, and hint the legal moves."""
        self.drawn_board.show_turn(side, moves)


def main(*args: str) -> None:
    """Show the start screen, or go straight to the lobby that the options name."""
    Reversi(*args)
