"""Four in a Row: at one mouse, against the computer, or over the network."""

from actorgrid import Translation
from actorgrid_games.shell.board_game import BoardGame
from actorgrid_games.shell.login import Login

from .drawn_board import FourBoard
from .opponent import choose_move

_ = Translation(__file__)

PORT = 8480


class FourInARow(BoardGame):
    """Its network game has no nicknames. The name that a player types is the room's."""

    LONGEST_NAME = 250
    drawn: FourBoard

    def __init__(self) -> None:
        super().__init__("four-in-a-row", FourBoard, choose_move)

    def title(self) -> str:
        """The game's name."""
        return _("Four in a Row")

    def goal(self) -> str:
        """How to win."""
        return _("Drop tokens in turn. Four in a line win, in any direction.")

    def name_prompt(self) -> str:
        """Both players type the same."""
        return _("A room name that only your partner knows")

    def recall_name(self) -> str:
        """The last room."""
        return str(self.saves.choice("room", ""))

    def remember_name(self, name: str) -> None:
        """Keep the room."""
        self.saves.choose(room=name)

    def go_online(self, login: Login) -> None:
        """With no address, the first copy on this computer becomes the relay."""
        from actorgrid.net import Address  # Loaded only when needed, for a quicker start.

        from .link import Link
        from .online import OnlinePage

        room, typed = login.name.strip(), login.address.strip()
        if not 3 <= len(room) <= self.LONGEST_NAME:
            raise ValueError(_("Enter a room name of 3 to 250 characters."))
        if login.way != "join":
            typed = f":{login.host_port(PORT)}"
        link = Link(room, Address.parse(typed) if typed else None, login.way)
        OnlinePage(self, self.drawn, self.show_login, link)


def main(*args: str) -> None:
    """Show the start screen, or go straight to what the options ask for."""
    if not args:
        FourInARow()
        return
    from actorgrid.net import Address, network_parser

    parser = network_parser("actorgrid play four-in-a-row", __doc__)
    parser.add_argument("--room", metavar="NAME", help="meet a partner in this room")
    options = parser.parse_args(args)
    try:
        Address.parse(options.relay or "localhost")
    except ValueError as error:
        parser.error(str(error))
    game = FourInARow()
    game.login.take_options(options.host, options.relay)
    if options.room is None:
        game.show_login()
    else:
        game.login.name = options.room
        game.connect()
