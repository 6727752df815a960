"""The login panel: a nickname, and then hosting or joining."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from actorgrid import MessageLog, TextEntry, Theme
from actorgrid.net import Address

from .guest import Guest
from .host import Host
from .panel import CENTER, RIGHT, WIDTH, Label, Page
from .rules import Board
from .wire import NAME_LENGTH, PORT

if TYPE_CHECKING:
    from .game import Gomoku


@dataclass
class Login:
    """What the player has typed. It outlives the page."""

    name: str = ""
    port: str = str(PORT)
    address: str = ""

    def host(self, *, network: bool) -> Host:
        """Begin to host. ValueError or OSError with a message for the player."""
        port = Address.parse(f":{self.port.strip().lstrip(':：') or PORT}").port
        return Host(self.name, port, network=network)

    def join(self) -> Guest:
        """Call the host; with no address, the one on this computer. ValueError as above."""
        return Guest(self.name, Address.parse(self.address.strip() or "127.0.0.1", PORT))


class LoginPage(Page):
    """Nothing listens or calls until one of its buttons is pressed."""

    def __init__(self, game: Gomoku, error: str = "") -> None:
        super().__init__(game, "Network game")
        login = game.login
        self.heading("Your nickname", 88)
        self.name = self.put(TextEntry(WIDTH, login.name, max_length=NAME_LENGTH), CENTER, 118)
        self.heading("Wait for a partner's call", 176)
        self.put(Label("Port", Theme.MUTED, align="right"), RIGHT - 88, 176)
        self.port = self.put(TextEntry(78, login.port, max_length=12), RIGHT - 39, 176)
        self.button("Host on the local network", lambda: self.go("network"), 220, primary=True)
        self.button("Host on this computer only", lambda: self.go("here"), 264)
        self.heading("Or call the host at this address", 320)
        hint = "Empty for this computer"
        self.address = self.put(TextEntry(WIDTH, login.address, placeholder=hint), CENTER, 350)
        self.address.add_entry_listener(lambda _: self.go("join"))
        self.button("Join", lambda: self.go("join"), 394, primary=True)
        self.errors = self.put(MessageLog(WIDTH, 126), CENTER, 492)
        self.button("Back", game.show_local, 590)
        self.name.focus()
        self.show_error(error)
        game.table.follow(Board())
        game.table.announce("Play a friend", "One of you hosts, and the other joins.")

    def go(self, way: str) -> None:
        """Take what is typed, and connect."""
        texts = (entry.get_text() for entry in (self.name, self.port, self.address))
        self.game.login = Login(*texts)
        self.game.connect(way)

    def show_error(self, error: str) -> None:
        """Say what went wrong, if anything did."""
        self.game.set_status_text(error or "Enter a nickname, then host or join.")
        if error:
            self.errors.add_message(error, Theme.WARNING)
        else:
            self.errors.hide()
