"""Reversi: at one mouse, against the computer, or at a table in a lobby."""

import getpass
from contextlib import suppress

from actorgrid import Translation, show_screen
from actorgrid.net import network_parser
from actorgrid_games.shell.board_game import BoardGame
from actorgrid_games.shell.login import Login

from .drawn_board import ReversiBoard
from .online import ReversiLobby
from .opponent import choose_move

_ = Translation(__file__)

PORT = 8480


class Reversi(BoardGame):
    """For a network game, a lobby's screen takes over the window."""

    def __init__(self) -> None:
        super().__init__("reversi", ReversiBoard, choose_move)
        self.lobby = ReversiLobby(self.come_back)
        with suppress(OSError, KeyError):
            self.login.name = self.login.name or getpass.getuser()[: self.LONGEST_NAME]

    def title(self) -> str:
        """The game's name."""
        return _("Reversi")

    def goal(self) -> str:
        """How to win."""
        return _("Enclose the other side's discs to turn them over. The most discs win.")

    def go_online(self, login: Login) -> None:
        """Host a lobby, or join one."""
        host = login.way != "join"
        address = f":{login.host_port(PORT)}" if host else login.address
        show_screen(self.lobby, self)
        self.lobby.enter_lobby(login.name, address, host=host, is_open=login.way == "network")

    def come_back(self, problem: str) -> None:
        """Take the window again."""
        show_screen(self, self.lobby)
        self.show_login(problem)


def main(*args: str) -> None:
    """Show the start screen, or go straight to the lobby that the options name."""
    options = network_parser("actorgrid play reversi", __doc__, name="").parse_args(args)
    game = Reversi()
    game.login.name = options.name or game.login.name
    if options.host or options.relay is not None:
        game.login.take_options(options.host, options.relay)
        game.connect()
    elif game.lobby.resume_hosting():
        show_screen(game.lobby, game)
