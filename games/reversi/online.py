"""Reversi at a table in a lobby. The lobby runs the game and its panel, and this draws it."""

from collections import Counter
from collections.abc import Callable, Sequence

from actorgrid import KeyEvent, Panel, Translation
from actorgrid.net import LobbyScreen
from actorgrid_games.shell.banner import Words
from actorgrid_games.shell.move_list import MoveList

from .drawn_board import ReversiBoard
from .rules import Board, Cell
from .server import REVERSI

_ = Translation(__file__)


class ReversiLobby(LobbyScreen):
    """`back(problem)` is called when the player has left the lobby, or could not get in."""

    def __init__(self, back: Callable[[str], object]) -> None:
        super().__init__(REVERSI, on_left=back, on_table=self.add_move_list)
        self.drawn = ReversiBoard(self)
        self.drawn.on_move = self.play
        self.move_list: MoveList | None = None
        self.wins: Counter[str] = Counter()
        """By name, in the games that we have seen end since we came to this table."""
        self.players: Sequence[str] = ()
        """Of the last game that we have seen run. One of them may have left since."""
        self.was_playing = False
        self.add_key_listener(self)

    def add_move_list(self, panel: Panel) -> None:
        """Put the moves between the lobby's buttons and its chat."""
        self.move_list = MoveList(panel, self.drawn, rows=4)
        self.wins, self.players, self.was_playing = Counter(), (), False

    def key_pressed(self, event: KeyEvent) -> None:
        """At a table, the keys are those of every board game."""
        client = self.get_client()
        if self.move_list and client and client.table:
            self.move_list.key_pressed(event)

    def show_position(self, board: Board) -> None:
        """Draw a position, or the move that has led to it."""
        self.drawn.show(board)

    def show_turn(self, side: int | None, moves: list[Cell]) -> None:
        """Offer the legal moves, or show the result."""
        if (client := self.get_client()) and (table := client.table):
            is_playing = table.phase == "playing"
            if is_playing:
                self.players = table.names
            elif self.was_playing and table.winner is not None:
                self.wins[self.players[table.winner]] += 1
            self.was_playing = is_playing
        self.drawn.announce(self.result())
        self.drawn.offer(moves)

    def result(self) -> Words | None:
        """How the table's game has ended, if it has."""
        client = self.get_client()
        endings = {
            "over": "",
            "resigned": _("{name} has resigned."),
            "forfeit": _("{name} has left."),
            "timeout": _("{name} has run out of time."),
        }
        if not (client and client.table and client.table.phase in endings):
            return None
        winner = client.table.winner
        loser = "" if winner is None else self.drawn.sides()[1 - winner]
        how = endings[client.table.phase].format(name=loser) if loser else ""
        how = how or self.drawn.ending()
        if self.players:
            black, white = (self.wins[name] for name in self.players)
            how += "\n" + _("Wins: Black {black}, White {white}").format(black=black, white=white)
        return self.drawn.result(winner, client.side, how)
