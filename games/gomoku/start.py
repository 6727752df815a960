"""Gomoku: five in a row at one mouse, against the computer, or over the network with chat."""

from actorgrid import Translation
from actorgrid.net import Address, network_parser
from actorgrid_games.shell.board_game import BoardGame
from actorgrid_games.shell.login import Login

from .drawn_board import GomokuBoard
from .network.connection import Connection
from .network.guest import Guest
from .network.host import Host
from .network.wire import PORT
from .online import OnlinePage
from .opponent import choose_move

_ = Translation(__file__)


class Gomoku(BoardGame):
    """Over the network, one player hosts and the other calls."""

    def __init__(self) -> None:
        super().__init__("gomoku", GomokuBoard, choose_move)

    def title(self) -> str:
        """The game's name."""
        return _("Gomoku")

    def goal(self) -> str:
        """How to win."""
        return _("Place stones in turn. Five or more in a line win.")

    def go_online(self, login: Login) -> None:
        """Begin to host, or call the host; with no address, the one on this computer."""
        connection: Connection
        if login.way == "join":
            connection = Guest(
                login.name, Address.parse(login.address.strip() or "127.0.0.1", PORT)
            )
        else:
            connection = Host(login.name, login.host_port(PORT), network=login.way == "network")
        OnlinePage(self, self.drawn, self.show_login, connection)


def main(*args: str) -> None:
    """Open the window, and go straight to a network game if the options ask for one."""
    parser = network_parser("actorgrid play gomoku", __doc__, name="")
    parser.add_argument("--port", default="", help=f"the port to host on ({PORT})")
    parser.add_argument("--host-here", action="store_true", help="host on this computer only")
    options = parser.parse_args(args)
    if options.host + options.host_here + (options.relay is not None) > 1:
        parser.error("Give only one of --host, --host-here and --join.")
    game = Gomoku()
    game.login.name, game.login.port = options.name or game.login.name, options.port
    if options.relay is not None:
        game.login.address = options.relay
        game.connect()
    elif options.host or options.host_here:
        game.login.way = "network" if options.host else "here"
        game.connect()
