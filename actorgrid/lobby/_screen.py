"""A network game's window, and the way into a lobby and out of it."""

import getpass
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

from ..net._address import LOOPBACK, Address
from ..net._hosting import Relay
from ..net._options import network_parser
from ..widgets._base import Theme
from ..widgets._choices import GGCheckButton
from ..widgets._dialogs import ask_yes_no
from ..widgets._entry import TextEntry
from ..widgets._panel import A, Panel
from ..world._grid import GameGrid
from ._client import LobbyClient
from ._messages import NAME_LENGTH, PAGE, LobbyGame
from ._pages import HEIGHT, WIDTH, ListPage, TablePage, bare_panel
from ._pictures import PANEL_WIDTH, bold
from ._server import LobbyServer


class LobbyScreen(GameGrid):
    """Derive from it, draw the game in the left 600 x 640 pixels, and call `start`.

    Cells are single pixels. The panel on the right belongs to the lobby.
    """

    def __init__(self, game: LobbyGame) -> None:
        super().__init__(WIDTH, HEIGHT, 1, navigation=False)
        GameGrid.set_bg_color(self, Theme.FIELD)
        GameGrid.add_status_bar(self, 28)
        GameGrid.add_exit_listener(self, self.__may_close)
        self.__game = game
        self.__client: LobbyClient | None = None
        self.__server: LobbyServer | None = None
        self.__name, self.__address, self.__is_open = "Player", "", False
        with suppress(OSError, KeyError):
            self.__name = getpass.getuser()
        self.__side = Panel(self, 0, 0, 0)
        self.__page: ListPage | TablePage | None = None

    # Hooks

    def show_position(self, board: Any) -> None:
        """Called to draw a whole position."""

    def show_move(self, board: Any, move: Any, side: int, changes: Any) -> None:
        """Called with a move that the board has just got. By default all is drawn again."""
        self.show_position(board)

    def show_turn(self, side: int | None, moves: list[Any]) -> None:
        """Called often with the side to move, if a game runs, and what this player may play."""

    # For the game

    def start(self, *args: str) -> None:
        """Open the window. `args` are the command line's: --name, --relay and --host."""
        options = network_parser(self.__game.name, name=self.__name).parse_args(args)
        self.__name, self.__address = options.name, options.relay or ""
        self.__is_open = options.host
        self.show_start()
        GameGrid.show(self)
        if options.host or options.relay is not None:
            self.__enter(hosting=options.host)

    def play(self, move: Any) -> bool:
        """Make the player's move. False, with nothing sent, unless it is legal now."""
        return bool(self.__client and self.__client.play(move))

    def show_start(self) -> None:
        """Show the ways onto the network. An override can add its own between y = 90 and 290."""
        LobbyScreen.clear_panel(self)
        panel = self.__side
        GameGrid.set_title(self, self.__game.name)
        GameGrid.set_status_text(self, "Host a lobby, or join one. No address means this computer.")
        name = TextEntry(PANEL_WIDTH, self.__name, placeholder="Your name", max_length=NAME_LENGTH)
        address = TextEntry(200, self.__address, placeholder="The host's address")
        is_open = GGCheckButton("Let other computers in", self.__is_open)

        def enter(hosting: bool) -> None:
            self.__name, self.__address = name.get_text(), address.get_text()
            self.__enter(hosting)

        def tick(_: GGCheckButton, checked: bool) -> None:
            self.__is_open = checked

        is_open.add_check_button_listener(tick)
        address.add_entry_listener(lambda _: enter(False))
        panel.add_row(panel.text(self.__game.name, font=bold(34)), y=48)
        panel.add_row(panel.text("Play over the network as", Theme.MUTED), y=326)
        panel.add_row(name, y=364)
        panel.add_row(address, panel.button("Join", partial(enter, False)), y=410)
        panel.add_row(panel.button("Host a lobby", partial(enter, True)), y=464)
        panel.add_row(is_open, y=502)
        self.__notice = panel.add_row(panel.text("", Theme.MUTED, lines=2), y=576)
        problem = panel.text("", Theme.WARNING, ("SansSerif", 0, 14), lines=6)
        self.__problem = panel.add_row(problem, y=576)
        self.show_position(self.__game.rules())
        self.show_turn(None, [])

    def clear_panel(self) -> None:
        """Empty the panel, as for a game without the network. `show_start` fills it again."""
        self.__disconnect()
        self.__fresh_panel()
        self.__page = None

    def get_side_panel(self) -> Panel:
        """The panel as it is now, for rows of your own. They go when it changes."""
        return self.__side

    def add_to_panel(self, actor: A, x: int, y: int) -> A:
        """Add an actor that goes when the panel changes. The panel's middle is at x = 760."""
        return self.__side.put(actor, x, y)

    def __fresh_panel(self, *, whole_window: bool = False) -> Panel:
        self.__side.clear()
        self.__side = bare_panel(self, whole_window=whole_window)
        return self.__side

    # Coming and going

    def __enter(self, hosting: bool) -> None:
        self.__disconnect()
        client: LobbyClient
        listener = SimpleNamespace(
            lobby_changed=self.__refresh,
            seated=self.__open_table,
            position_changed=lambda: self.show_position(client.board),
            move_made=lambda *move: self.show_move(client.board, *move),
            text_received=self.__log,
        )
        try:
            address = Address.parse(self.__address.strip() or LOOPBACK)
            if hosting:
                host = Relay.NETWORK if self.__is_open else LOOPBACK
                self.__server = LobbyServer(self.__game, PAGE, host, address.port)
                address = self.__server.get_address()
            client = self.__client = LobbyClient(self.__game, address, self.__name, listener)
        except (OSError, ValueError) as error:
            self.__complain(str(error))
            return
        self.__notice.set_text(f"Joining {address}…")
        self.__problem.set_text("")
        self.__where = f"Connected to {address}"
        if self.__server:
            partner = self.__server.get_partner_address()
            reach = "this computer only" if partner.is_loopback() else "the local network"
            self.__where = f"You are hosting for {reach}. Others join {partner}"

    def __complain(self, problem: str) -> None:
        self.__disconnect()
        self.__notice.set_text("")
        self.__problem.set_text(problem)

    def __disconnect(self) -> None:
        for end in (self.__client, self.__server):
            if end:
                end.close()
        self.__client = self.__server = None

    def __may_close(self) -> bool:
        alone = not self.__server or self.__server.get_number_of_clients() < 2
        if agreed := alone or ask_yes_no("You are the host. End the lobby for everyone?"):
            self.__disconnect()
        return agreed

    def __leave(self) -> None:
        client = self.__client
        if not (client and client.table and client.state == "online"):
            if self.__may_close():
                self.show_start()
        elif client.table.phase != "playing" or ask_yes_no("Leave the table and lose the game?"):
            client.get_up()
            self.__refresh()

    def __open_table(self) -> None:
        assert self.__client and self.__client.table
        GameGrid.set_title(self, f"{self.__game.name}: table {self.__client.table.number + 1}")
        self.__page = TablePage(self.__fresh_panel(), self.__game, self.__client, self.__leave)

    def __log(self, speaker: str | None, text: str) -> None:
        if isinstance(self.__page, TablePage):
            self.__page.log(speaker, text)

    def __refresh(self) -> None:
        client = self.__client
        if not client or client.state == "connecting":
            return
        if client.state == "closed" and not self.__page:
            self.__complain(client.problem)
            return
        online = client.state == "online"
        if client.table and isinstance(self.__page, TablePage):
            to_move = client.board.to_move if online and client.table.phase == "playing" else None
            self.__page.refresh(client.table, to_move)
            self.show_turn(to_move, client.legal_moves())
        else:
            if not isinstance(self.__page, ListPage):
                GameGrid.set_title(self, f"{self.__game.name}: lobby")
                panel = self.__fresh_panel(whole_window=True)
                self.__page = ListPage(panel, self.__game, client, self.__leave)
            self.__page.refresh()
        GameGrid.set_status_text(self, self.__where if online else client.problem)
