"""Tic-tac-toe over the network, with a lobby, chat and seats that survive a crash."""

import sys

from actorgrid import Font, GGMouse, TextActor, Theme, run
from actorgrid.net import LobbyGame, LobbyScreen

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
LEFT, TOP, CELL = 60, 80, 160


class Board:
    """The rules. A move is a square from 0 to 8."""

    def __init__(self) -> None:
        self.owners: dict[int, int] = {}
        self.to_move = 0
        self.is_over = False
        self.winner: int | None = None

    def legal_moves(self) -> list[int]:
        """The empty squares."""
        return [square for square in range(9) if square not in self.owners]

    def play(self, square: int) -> None:
        """Make a legal move."""
        self.owners[square] = self.to_move
        if any(all(self.owners.get(s) == self.to_move for s in line) for line in LINES):
            self.winner = self.to_move
        self.is_over = self.winner is not None or len(self.owners) == 9
        self.to_move = 1 - self.to_move


GAME = LobbyGame("Tic-tac-toe", Board, sides=("X", "O"))


class Mark(TextActor):
    """An X or an O."""

    def __init__(self, side: int) -> None:
        font = Font("SansSerif", Font.BOLD, 110)
        super().__init__(GAME.sides[side], GAME.colors[side], None, font, align="center")


class TicTacToe(LobbyScreen):
    """Draws the board and reports clicks. The lobby does the rest."""

    def __init__(self, *args: str) -> None:
        super().__init__(GAME)
        bg = self.get_bg()
        bg.set_paint_color(Theme.BORDER)
        bg.set_line_width(5)
        for i in (CELL, 2 * CELL):
            bg.draw_line(LEFT + i, TOP, LEFT + i, TOP + 3 * CELL)
            bg.draw_line(LEFT, TOP + i, LEFT + 3 * CELL, TOP + i)
        self.add_mouse_listener(self, GGMouse.l_press)
        self.start(*args)

    def mouse_event(self, mouse: GGMouse) -> None:
        """Play the square under the mouse. An illegal move is not even sent."""
        x, y = (mouse.get_x() - LEFT) // CELL, (mouse.get_y() - TOP) // CELL
        if 0 <= x < 3 and 0 <= y < 3:
            self.play(3 * y + x)

    def show_position(self, board: Board) -> None:
        """Draw what the server has accepted."""
        self.remove_actors(Mark)
        for square, side in board.owners.items():
            x, y = LEFT + CELL * (square % 3), TOP + CELL * (square // 3)
            self.add_actor(Mark(side), (x + CELL // 2, y + CELL // 2))


def main(*args: str) -> None:
    """Takes --name, --relay and --host."""
    TicTacToe(*args)


if __name__ == "__main__":
    run(main, *sys.argv[1:])
