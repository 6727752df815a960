"""A network game's window, and the way into a lobby and out of it."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from ...net._address import Address
from ...net._command import network_parser
from ...values._events import KeyEvent
from ...widgets._base import Theme
from ...widgets._dialogs import ask_yes_no, show_message
from ...widgets._entry import TextEntry
from ...widgets._focus import Focus
from ...widgets._panel import A, Panel
from ...world._grid import GameGrid
from ...world._text_actor import TextActor
from .._rules import LobbyGame, computer_levels, counts, fewest, has_secrets, usual_level
from .._words import _, shown_name
from ..client._client import LobbyClient
from ..server._alone import OwnHall
from ..server._match import check_deals
from ..server._server import LobbyServer
from ._choices import Choices
from ._list_page import ListPage
from ._start_page import StartPage
from ._table_page import TablePage
from ._wall import SIDE_WIDTH, bare_panel


class LobbyScreen(GameGrid):
    """Derive from it, draw the game in the left `width` x `height` pixels, and call `start`.

    Cells are single pixels. The panel on the right belongs to the lobby. `on_table(panel)` may add
    rows to it at a table. `on_left(problem)` takes the place of the start page.
    """

    def __init__(
        self,
        game: LobbyGame,
        width: int = 600,
        height: int = 640,
        *,
        on_left: Callable[[str], object] | None = None,
        on_table: Callable[[Panel], object] | None = None,
    ) -> None:
        if width < 600 or height < 640:
            raise ValueError(f"A lobby needs at least 600 x 640 pixels, not {width} x {height}.")
        self.__size = (width + SIDE_WIDTH, height)
        super().__init__(*self.__size, 1, navigation=False)
        GameGrid.set_bg_color(self, Theme.FIELD)
        GameGrid.add_status_bar(self, 28)
        GameGrid.add_exit_listener(self, self.__may_close)
        self.__game, self.__on_left, self.__on_table = game, on_left, on_table
        self.__client: LobbyClient | None = None
        self.__server: LobbyServer | None = None
        self.__own_hall: OwnHall | None = None
        self.__choices = Choices(game)
        self.__side = Panel(self, 0, 0, 0)
        self.__page: ListPage | TablePage | None = None
        self.__problem: TextActor | None = None
        self.__focus, self.__keys = Focus(self), SimpleNamespace(key_pressed=self.__escape)

    # Hooks

    def show_position(self, board: Any) -> None:
        """Called to draw a whole position. With secrets it gets a view, or None before a deal."""

    def show_move(self, board: Any, move: Any, side: int, changes: Any) -> None:
        """Called with a move that the board has just got. By default all is drawn again.

        With secrets it gets the new view and our side's account. Another's move is None.
        """
        self.show_position(board)

    def show_turn(self, side: int | None, moves: list[Any]) -> None:
        """Called often with the side to move, if a game runs, and what this player may play."""

    # For the game

    def start(self, *args: str) -> None:
        """Open the window. `args` are the command line's: --name, --relay and --host."""
        choices = self.__choices
        choices.recall_hosting()
        options = network_parser(self.__game.name, name=choices.name).parse_args(args)
        choices.name, is_asked = options.name, options.host or options.relay is not None
        if is_asked:
            choices.address, choices.is_open = options.relay or "", options.host
        self.show_start()
        GameGrid.show(self)
        if is_asked:
            self.__enter(hosting=options.host)

    def enter_lobby(
        self, name: str, address: str = "", *, host: bool = False, is_open: bool = False
    ) -> None:
        """Join a lobby or host one, as the start page does. `is_open` lets other computers in."""
        choices = self.__choices
        choices.name, choices.address, choices.is_open = name, address, is_open
        if self.__enter(hosting=host):
            choices.remember()

    def resume_hosting(self) -> bool:
        """Host again, and give True, if a lobby that this user hosted was cut off in a game."""
        if not self.__choices.recall_hosting():
            return False
        try:
            self.__join(self.__host())
        except (OSError, ValueError):
            self.__disconnect()
            return False
        return True

    def play_alone(self, players: int | None = None, level: str | None = None) -> None:
        """Play against the computer, with no network. An unfinished game is saved, and goes on."""
        game, seats = self.__game, len(self.__game.sides)
        players, level = seats if players is None else players, level or usual_level(game)
        if level not in computer_levels(game):
            raise ValueError(f"The computer's levels are {computer_levels(game)}, not {level!r}.")
        if players not in counts(game):
            raise ValueError(f"{game.name} is for {fewest(game)} to {seats}, not for {players!r}.")
        self.__disconnect()
        hall = OwnHall(game)
        if hall.get_players() not in (0, players) and not ask_yes_no(
            _("Go on with your unfinished game?")
        ):
            hall.discard()
            hall = OwnHall(game)
        hall.wish(players, level)
        self.__own_hall = hall
        self.__choices.name = self.__choices.name.strip() or _("Player")
        self.__join(hall)

    def play(self, move: Any) -> bool:
        """Make the player's move. False, with nothing sent, unless it is legal now."""
        return bool(self.__client and self.__client.play(move))

    def get_client(self) -> LobbyClient | None:
        """What is known of the lobby and the table; None on the start page."""
        return self.__client

    def get_sides(self) -> list[int]:
        """The sides of the position, in playing order from our own, which sits at the bottom."""
        if not (client := self.__client):
            return []
        players = client.get_number_of_players()
        return [((client.side or 0) + step) % players for step in range(players)]

    def get_player_name(self, side: int) -> str:
        """The name to show for whoever has a side; empty for a free seat."""
        table = self.__client and self.__client.table
        return shown_name(self.__game, table.names[side]) if table else ""

    def show_start(self) -> None:
        """Show the ways onto the network. An override can add its own between y = 90 and 290.

        A game with secrets has the choice of playing against the computer there.
        """

        def enter(host: bool) -> None:
            typed = choices.name, choices.address
            LobbyScreen.enter_lobby(self, *typed, host=host, is_open=choices.is_open)

        def play_alone() -> None:
            choices.remember()
            choices.remember_opponents()
            LobbyScreen.play_alone(self, choices.players, choices.level)

        LobbyScreen.clear_panel(self)
        game, choices = self.__game, self.__choices
        GameGrid.set_title(self, game.translate(game.name))
        hint = _("Host a lobby, or join one. No address means this computer.")
        GameGrid.set_status_text(self, hint)
        page = StartPage(self.__side, game, choices, enter, play_alone)
        self.__problem = page.problem
        self.__focus.set_default(page.default)
        self.__show_nothing()

    def clear_panel(self) -> None:
        """Empty the panel, as for a game without the network. `show_start` fills it again."""
        self.__disconnect()
        self.__fresh_panel()

    def add_to_panel(self, actor: A, x: int, y: int) -> A:
        """Add an actor that goes when the panel changes. Its middle is 160 right of the game."""
        return self.__side.put(actor, x, y)

    def __fresh_panel(self, *, whole_window: bool = False) -> Panel:
        self.__side.clear()
        self.__focus.set_default(None)
        self.__page = self.__problem = None
        self.__side = bare_panel(self, self.__size, whole_window=whole_window)
        return self.__side

    def __show_nothing(self) -> None:
        self.show_position(None if has_secrets(self.__game) else self.__game.rules())
        self.show_turn(None, [])

    # Coming and going

    def __enter(self, hosting: bool) -> bool:
        self.__disconnect()
        if hosting:
            check_deals(self.__game)  # These errors are for the programmer.
        try:
            address = self.__host() if hosting else self.__choices.parsed_address()
            self.__join(address)
        except (OSError, ValueError) as error:
            self.__go_back(str(error))
            return False
        return True

    def __host(self) -> Address:
        self.__server = self.__choices.host()
        return self.__server.get_address()

    def __join(self, address: Any) -> None:
        def position() -> Any:
            return client.view if has_secrets(self.__game) else client.board

        listener = SimpleNamespace(
            lobby_changed=self.__refresh,
            seated=self.__open_table,
            position_changed=lambda: self.show_position(position()),
            move_made=lambda *move: self.show_move(position(), *move),
            text_received=self.__log,
        )
        client = self.__client = LobbyClient(self.__game, address, self.__choices.name, listener)
        GameGrid.add_key_listener(self, self.__keys)
        panel = self.__fresh_panel()
        joining = _("Joining {address}…").format(address=address) * (not self.__own_hall)
        panel.add_row(panel.text(joining, Theme.MUTED, lines=3), y=280)
        panel.add_row(panel.button(_("Cancel"), self.__leave))
        self.__where = _("Connected to {address}").format(address=address)
        if self.__own_hall:
            self.__where = _("Against the computer")
        elif self.__server:
            partner = self.__server.get_partner_address()
            self.__where = _(
                "You are hosting for this computer only. Others join {address}"
                if partner.is_loopback()
                else "You are hosting for the local network. Others join {address}"
            ).format(address=partner)

    def __go_back(self, problem: str = "") -> None:
        self.__disconnect()
        if self.__on_left:
            self.__fresh_panel()
            self.__show_nothing()
            self.__on_left(problem)
            return
        self.show_start()
        if self.__problem:
            self.__problem.set_text(problem)
        elif problem:
            show_message(problem)

    def __disconnect(self, *, for_good: bool = False) -> None:
        client, server = self.__client, self.__server
        self.__client = self.__server = self.__own_hall = None
        if client:
            GameGrid.remove_key_listener(self, self.__keys)
            client.close()
        if server and server.get_number_of_games() and not for_good:
            server.suspend()
        elif server:
            server.close()
            self.__choices.forget_hosting()

    def __may_end_lobby(self) -> bool:
        """A host with no guests is not asked. Its running games stay saved."""
        server = self.__server
        if server and server.get_number_of_clients() > 1:
            if not ask_yes_no(_("You are the host. End the lobby for everyone?")):
                return False
            self.__disconnect(for_good=True)
        self.__disconnect()
        return True

    def __may_give_up(self, *, seat_is_held: bool) -> bool:
        client = self.__client
        if not (client and client.table) or client.side is None or client.state == "closed":
            return True
        # Version 1.0.0 did not ask while the seat is held, and a game's tests may count on that.
        asks = not seat_is_held or self.__on_left or has_secrets(self.__game)
        is_running = client.table.phase == "playing"
        return not (asks and is_running) or ask_yes_no(_("Leave the table and lose the game?"))

    def __may_close(self) -> bool:
        is_saved = self.__server or self.__own_hall
        return bool(is_saved or self.__may_give_up(seat_is_held=True)) and self.__may_end_lobby()

    def __escape(self, event: KeyEvent) -> None:
        if event.get_key_code() != KeyEvent.VK_ESCAPE:
            return
        if isinstance(self.__focus.get(), TextEntry):
            self.__focus.set(None)
        else:
            self.__leave()

    def __leave(self) -> None:
        if self.__own_hall:  # The game stays saved.
            self.__go_back()
            return
        client = self.__client
        agreed = self.__may_give_up(seat_is_held=not client or client.state != "online")
        if not agreed or client is not self.__client:
            return
        if client and client.table and client.state == "online":
            client.get_up()
            self.__refresh()
        elif self.__may_end_lobby():
            self.__go_back()

    # Pages

    def __set_title(self, page: str) -> None:
        GameGrid.set_title(self, page.replace("{game}", self.__game.translate(self.__game.name)))

    def __open_table(self) -> None:
        client, is_alone = self.__client, bool(self.__own_hall)
        assert client and client.table
        if client.side is None and isinstance(self.__page, TablePage):
            return  # A spectator is back, and the server has kept no log for them.
        title = _("{game}: table {number}").replace("{number}", str(client.table.number + 1))
        self.__set_title("{game}" if is_alone else title)
        panel, extend = self.__fresh_panel(), self.__on_table
        page = TablePage(panel, self.__size, self.__game, client, self.__leave, extend, is_alone)
        self.__page = page
        if client.side is not None:
            self.__focus.set_default(page.ready)

    def __log(self, speaker: str | None, text: str) -> None:
        if isinstance(self.__page, TablePage):
            self.__page.log(speaker, text)

    def __refresh(self) -> None:
        client = self.__client
        if not client or client.state == "connecting":
            return
        if client.state == "closed" and not self.__page:
            self.__go_back(client.problem)
            return
        GameGrid.set_status_text(self, self.__where if client.state == "online" else client.problem)
        if client.table and isinstance(self.__page, TablePage):
            self.__page.refresh(client.table)
            self.show_turn(client.get_to_move(), client.legal_moves())
        elif isinstance(self.__page, ListPage):
            self.__page.refresh()
        elif not self.__own_hall:
            self.__set_title(_("{game}: lobby"))
            panel = self.__fresh_panel(whole_window=True)
            self.__page = ListPage(panel, self.__size, self.__game, client, self.__leave)
            self.__page.refresh()
            if has_secrets(self.__game) or self.__on_left:
                self.__show_nothing()
