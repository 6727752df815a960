"""The tokens and the holed board of the literal port, tcp.py."""

from enum import Enum
from typing import Protocol

from actorgrid import Actor, Location, Point

STEPS_PER_CELL = 7


class Player(Enum):
    """Red moves first."""

    RED = 0
    YELLOW = 1


class Game(Protocol):
    """What a token needs of its game."""

    def token_arrived(self, location: Location, player: Player, /) -> None:
        """Called when a token has come to rest."""


class Token(Actor):
    """Hovers above the board until its acting is enabled, and then falls."""

    def __init__(self, game: Game, player: Player) -> None:
        super().__init__("sprites/token.png", 2)
        self.game = game
        self.player = player
        self.steps = 0
        self.show(1 if player == Player.RED else 0)
        self.set_act_enabled(False)

    def act(self) -> None:
        """Fall by a seventh of a cell, or tell the game that there is no room below."""
        below = Location(self.get_x(), self.get_y() + 1)
        if self.game_grid.get_one_actor_at(below, Token) is None and self.is_move_valid():
            self.steps = (self.steps + 1) % STEPS_PER_CELL
            if self.steps == 0:
                self.move()
            self.set_location_offset(Point(0, 10 * self.steps))
        else:
            self.set_act_enabled(False)
            self.game.token_arrived(self.get_location(), self.player)


class Background(Actor):
    """The board. It is an actor so that it can be painted in front of the tokens."""

    def __init__(self) -> None:
        super().__init__("sprites/four_in_a_row/board.png")
