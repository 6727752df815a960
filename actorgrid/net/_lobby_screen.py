"""A network game's window: the way in, the list of tables, and a table with its log."""

import argparse
import getpass
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeVar

from ..widgets._base import Theme
from ..widgets._buttons import GGButton, GGButtonBase
from ..widgets._choices import GGCheckButton
from ..widgets._dialogs import ask_yes_no
from ..widgets._entry import TextEntry
from ..widgets._log import MessageLog
from ..world._actor import Actor
from ..world._awt import Color
from ..world._grid import GameGrid
from ..world._pictures import Picture
from ..world._sound import GGSound
from ..world._state import state_of
from . import _lobby_pictures as pictures
from ._address import LOOPBACK, Address
from ._hosting import Relay
from ._lobby_client import LobbyClient
from ._lobby_messages import CHAT_LENGTH, NAME_LENGTH, PAGE, LobbyGame, LobbyTable
from ._lobby_pictures import PANEL_WIDTH as WIDE
from ._lobby_server import LobbyServer

A = TypeVar("A", bound=Actor)
_WIDTH, _HEIGHT, _MIDDLE = 920, 640, 760


class _Wall(Actor):
    """Lies over the game's actors, and under the widgets."""


class _Button(GGButton):
    """A class of its own, so that lifting it leaves the game's buttons under the wall."""


class _Plate(Actor):
    def draw(self, picture: Picture) -> None:
        state_of(self).dress(picture)


class LobbyScreen(GameGrid):
    """Derive from it, draw the game in the left 600 x 640 pixels, and call `start`.

    Cells are single pixels. The panel on the right belongs to the lobby.
    """

    def __init__(self, game: LobbyGame) -> None:
        super().__init__(_WIDTH, _HEIGHT, 1, navigation=False)
        self.set_bg_color(Theme.FIELD)
        self.add_status_bar(28)
        self.add_exit_listener(self.__may_close)
        self.__game = game
        self.__client: LobbyClient | None = None
        self.__server: LobbyServer | None = None
        self.__name, self.__address, self.__is_open = "Player", "", False
        with suppress(OSError, KeyError):
            self.__name = getpass.getuser()
        self.__page: str | None = None
        self.__panel: list[Actor] = []
        self.__shown: dict[object, object] = {}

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
        parser = argparse.ArgumentParser(self.__game.name)
        parser.add_argument("--name", default=self.__name, help="what other players see")
        parser.add_argument("--relay", metavar="HOST:PORT", help="join the server there")
        parser.add_argument("--host", action="store_true", help="serve the local network too")
        options = parser.parse_args(args)
        self.__name, self.__address = options.name, options.relay or ""
        self.__is_open = options.host
        self.show_start()
        self.show()
        if options.host or options.relay is not None:
            self.__enter(hosting=options.host)

    def play(self, move: Any) -> bool:
        """Make the player's move. False, with nothing sent, unless it is legal now."""
        return bool(self.__client and self.__client.play(move))

    def show_start(self) -> None:
        """Show the ways onto the network. An override can add its own between y = 90 and 290."""
        self.__disconnect()
        self.clear_panel()
        self.__page = "start"
        self.set_title(self.__game.name)
        self.set_status_text("Host a lobby, or join one. No address means this computer.")
        self.__write(self.__game.name, _MIDDLE, 48, 34)
        self.__write("Play over the network as", _MIDDLE, 326, 15, Theme.MUTED)
        name = TextEntry(WIDE, self.__name, placeholder="Your name", max_length=NAME_LENGTH)
        address = TextEntry(200, self.__address, placeholder="The host's address")
        is_open = GGCheckButton("Let other computers in", self.__is_open)

        def enter(hosting: bool) -> None:
            self.__name, self.__address = name.get_text(), address.get_text()
            self.__enter(hosting)

        def tick(_: GGCheckButton, checked: bool) -> None:
            self.__is_open = checked

        is_open.add_check_button_listener(tick)
        address.add_entry_listener(lambda _: enter(False))
        self.add_to_panel(name, _MIDDLE, 364)
        self.add_to_panel(address, 716, 410)
        self.__offer("Join", partial(enter, False), 864, 410, 80)
        self.__offer("Host a lobby", partial(enter, True), _MIDDLE, 464, WIDE)
        self.add_to_panel(is_open, 630, 502)
        self.__notice = self.add_to_panel(_Plate(), _MIDDLE, 576)
        self.show_position(self.__game.rules())
        self.show_turn(None, [])

    def clear_panel(self) -> None:
        """Empty the panel, as for a game without the network. `show_start` fills it again."""
        self.__disconnect()
        self.__new_page(None, _WIDTH - 600)

    def add_to_panel(self, actor: A, x: int, y: int) -> A:
        """Add an actor that goes when the panel changes. The panel's middle is at x = 760."""
        self.add_actor(actor, (x, y))
        self.__panel.append(actor)
        classes = dict.fromkeys(map(type, reversed(self.__panel)))
        widgets = (GGButtonBase, TextEntry, MessageLog)
        self.set_paint_order(*sorted(classes, key=lambda cls: not issubclass(cls, widgets)))
        return actor

    # Coming and going

    def __enter(self, hosting: bool) -> None:
        self.__disconnect()
        client: LobbyClient
        listener = SimpleNamespace(
            lobby_changed=self.__refresh,
            seated=self.__open_table,
            position_changed=lambda: self.show_position(client.board),
            move_made=lambda *move: self.show_move(client.board, *move),
            text_received=self.__log_text,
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
        self.__notice.draw(pictures.words(f"Joining {address}…", WIDE, 2, Theme.MUTED))
        self.__where = f"Connected to {address}"
        if self.__server:
            partner = self.__server.get_partner_address()
            reach = "this computer only" if partner.is_loopback() else "the local network"
            self.__where = f"You are hosting for {reach}. Others join {partner}"

    def __complain(self, problem: str) -> None:
        self.__disconnect()
        self.__notice.draw(pictures.words(problem, WIDE, 6, Theme.WARNING, 14))

    def __disconnect(self) -> None:
        for end in (self.__client, self.__server):
            if end:
                end.close()
        self.__client = self.__server = None

    def __may_close(self) -> bool:
        alone = not self.__server or len(self.__server._guests) < 2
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

    # Pages

    def __new_page(self, page: str | None, width: int) -> None:
        while self.__panel:
            self.__panel.pop().remove_self()
        self.__page, self.__shown = page, {}
        wall = _Wall(pictures.wall(width + 2, _HEIGHT + 2))
        self.add_to_panel(wall, _WIDTH - width // 2 + (width < _WIDTH), _HEIGHT // 2)

    def __write(self, text: str, x: int, y: int, size: int, color: Color = Theme.TEXT) -> None:
        self.add_to_panel(_Plate(), x, y).draw(pictures.words(text, WIDE, 1, color, size))

    def __offer(
        self, label: str, action: Callable[[], object], x: int, y: int, width: int, **look: Any
    ) -> GGButton:
        button = _Button(label, width=width, **look)
        button.add_button_listener(lambda _: action())
        return self.add_to_panel(button, x, y)

    def __is_new(self, part: object, content: object) -> bool:
        before, self.__shown[part] = self.__shown.get(part), content
        return before != content

    def __refresh(self) -> None:
        client = self.__client
        if not client or client.state == "connecting":
            return
        if client.state == "closed" and self.__page == "start":
            self.__complain(client.problem)
            return
        if client.table:
            self.__show_table(client, client.table)
        else:
            self.__show_tables(client)
        self.set_status_text(self.__where if client.state == "online" else client.problem)

    def __open_lobby(self, client: LobbyClient) -> None:
        def turn(step: int) -> None:
            client.watch(client.page + step)
            self.__refresh()

        self.__new_page("lobby", _WIDTH)
        self.set_title(f"{self.__game.name}: lobby")
        self.__write(f"{self.__game.name} lobby", _WIDTH // 2, 34, 26)
        self.__offer("Back", self.__leave, 60, 34, 80)
        self.__notice = self.add_to_panel(_Plate(), _WIDTH // 2, 74)
        self.__pager = self.add_to_panel(_Plate(), _WIDTH // 2, 614)
        if client.pages > 1:
            self.__offer("Previous", partial(turn, -1), 330, 614, 96)
            self.__offer("Next", partial(turn, 1), 590, 614, 96)
        self.__cards = []
        for slot in range(PAGE):
            x, y = 124 + 224 * (slot % 4), 176 + 166 * (slot // 4)
            card, buttons = self.add_to_panel(_Plate(), x, y), []
            for side, row in enumerate(pictures.CARD_ROWS):
                label, sit = f"Sit as {self.__game.sides[side]}", partial(self.__sit, slot, side)
                buttons.append(self.__offer(label, sit, x + 17, y + row, 148, height=30))
            self.__cards.append((card, buttons))

    def __sit(self, slot: int, side: int) -> None:
        if self.__client:
            self.__client.sit_down(self.__client.page * PAGE + slot, side)

    def __show_tables(self, client: LobbyClient) -> None:
        if self.__page != "lobby":
            self.__open_lobby(client)
        color = Theme.WARNING if client.problem else Theme.MUTED
        self.__notice.draw(pictures.words(client.problem or "Choose a seat.", 880, 1, color))
        page = f"Page {client.page + 1} of {client.pages}" if client.pages > 1 else ""
        self.__pager.draw(pictures.words(page, 150, 1, Theme.MUTED))
        for slot, (card, buttons) in enumerate(self.__cards):
            table = client.tables.get(client.page * PAGE + slot)
            if self.__is_new(slot, (table, client.state)):
                card.draw(pictures.card(self.__game, table or LobbyTable(0)))
                _show_if(card, table)
                for side, button in enumerate(buttons):
                    button.set_enabled(client.state == "online")
                    _show_if(button, table and table.seats[side] == "free")

    def __open_table(self) -> None:
        client, levels = self.__client, self.__game.levels if self.__game.computer else ()
        assert client and client.table

        def ready_or_resign() -> None:
            if client.table and client.table.phase != "playing":
                client.ready()
            elif ask_yes_no("Resign this game?"):
                client.resign()

        def chat(text: str) -> None:
            if client.state == "online":
                client.chat(text)
                entry.set_text("")

        self.__new_page("table", _WIDTH - 600)
        self.set_title(f"{self.__game.name}: table {client.table.number + 1}")
        self.__write(f"Table {client.table.number + 1}", _MIDDLE, 28, 20)
        self.__seats = self.add_to_panel(_Plate(), _MIDDLE, 96)
        self.__notice = self.add_to_panel(_Plate(), _MIDDLE, 170)
        self.__ready = self.__offer("Ready", ready_or_resign, 686, 218, 140, primary=True)
        self.__resign = self.__offer("Resign", ready_or_resign, 686, 218, 140)
        self.__offer("Leave", self.__leave, 834, 218, 140)
        dismiss = partial(client.seat_computer, None)
        self.__dismiss = self.__offer(
            "Send the computer away", dismiss, _MIDDLE, 258, WIDE, height=30
        )
        caption = self.add_to_panel(_Plate(), 652, 258)
        caption.draw(pictures.words("Computer:" if levels else "", 76, 1, Theme.MUTED))
        self.__invitation: list[Actor] = [caption]
        for i, level in enumerate(levels):
            step, invite = 212 // len(levels), partial(client.seat_computer, level)
            x = 696 + step * i + step // 2
            self.__invitation.append(self.__offer(level, invite, x, 258, step - 4, height=30))
        self.__log = self.add_to_panel(MessageLog(WIDE, 298), _MIDDLE, 433)
        entry = TextEntry(WIDE, placeholder="Say something", max_length=CHAT_LENGTH)
        entry.add_entry_listener(chat)
        self.add_to_panel(entry, _MIDDLE, 608)

    def __log_text(self, speaker: str | None, text: str) -> None:
        line = text if speaker is None else f"{speaker}: {text}"
        self.__log.add_message(line, Theme.MUTED if speaker is None else Theme.TEXT)

    def __show_table(self, client: LobbyClient, table: LobbyTable) -> None:
        online, playing = client.state == "online", table.phase == "playing"
        own, other = table.seats[client.side], table.seats[1 - client.side]
        to_move = client.board.to_move if online and playing else None
        if self.__is_new("seats", (table, to_move)):
            self.__seats.draw(pictures.seats(self.__game, table, client.side, to_move))
        if self.__is_new("phase", table.phase) and table.phase not in ("waiting", "playing"):
            self.play_sound(GGSound.NOTIFY)
        text = _headline(self.__game, client, table) if online else client.problem
        self.__notice.draw(
            pictures.words(text, WIDE, 2, Theme.TEXT if online else Theme.WARNING, 17)
        )
        self.__ready.set_text("Ready" if table.phase == "waiting" or other == "free" else "Rematch")
        self.__ready.set_enabled(online and own != "ready")
        self.__resign.set_enabled(online)
        _show_if(self.__ready, not playing)
        _show_if(self.__resign, playing)
        _show_if(self.__dismiss, online and other == "computer" and not playing)
        for actor in self.__invitation:
            _show_if(actor, online and other == "free")
        self.show_turn(to_move, client.legal_moves())


def _show_if(actor: Actor, wanted: object) -> None:
    if wanted:
        actor.show()
    else:
        actor.hide()


def _headline(game: LobbyGame, client: LobbyClient, table: LobbyTable) -> str:
    side, other = client.side, game.sides[1 - client.side]
    if table.phase == "playing":
        passed = getattr(client.board, "passed", None) is not None
        if client.board.to_move == side:
            return f"{other} passes.\nIt is your turn again." if passed else "Your turn"
        if table.seats[1 - side] == "away":
            return f"{other} has a minute to come back."
        return f"You have no move and pass.\n{other} moves again." if passed else f"{other} to move"
    if table.seats[side] == "ready" or table.phase == "waiting":
        if table.seats[1 - side] == "free":
            return "Waiting for an opponent"
        return f"Waiting for {other}" if table.seats[side] == "ready" else "Press Ready to begin."
    if table.winner is None:
        return "It is a draw."
    if table.winner == side:
        why = {"resigned": f"{other} resigned. ", "forfeit": f"{other} is gone. "}
        return f"{why.get(table.phase, '')}You win!"
    return f"{'You resigned. ' if table.phase == 'resigned' else ''}{other} wins."
