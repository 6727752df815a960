"""The login panel: a nickname, and then hosting or joining."""

from collections.abc import Callable
from dataclasses import dataclass

from actorgrid import MessageLog, TextEntry, Theme
from actorgrid.net import Address

from .drawn_board import DrawnBoard
from .network.guest import Guest
from .network.host import Host
from .network.wire import NAME_LENGTH, PORT
from .page import WIDTH, Page, button, heading
from .rules import Board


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

    def __init__(
        self,
        drawn_board: DrawnBoard,
        login: Login,
        error: str,
        connect: Callable[[str], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(drawn_board, "Network game")
        self.login, self.connect, panel = login, connect, self.panel
        panel.add_row(heading("Your nickname"), y=88)
        self.name = panel.add_row(TextEntry(WIDTH, login.name, max_length=NAME_LENGTH))
        self.port = TextEntry(78, login.port, max_length=12)
        caption = panel.text("Port", Theme.MUTED, align="right")
        panel.add_row(heading("Wait for a partner's call"), caption, self.port, y=176)
        panel.add_row(button("Host on the local network", lambda: self.go("network"), primary=True))
        panel.add_row(button("Host on this computer only", lambda: self.go("here")))
        panel.add_row(heading("Or call the host at this address"), y=320)
        self.address = TextEntry(WIDTH, login.address, placeholder="Empty for this computer")
        panel.add_row(self.address).add_entry_listener(lambda _: self.go("join"))
        panel.add_row(button("Join", lambda: self.go("join"), primary=True))
        self.errors = panel.add_row(MessageLog(WIDTH, 126))
        panel.add_row(button("Back", back), y=590)
        self.name.focus()
        self.show_error(error)
        self.drawn_board.follow(Board())
        self.drawn_board.announce("Play a friend", "One of you hosts, and the other joins.")

    def go(self, way: str) -> None:
        """Take what is typed, and connect."""
        texts = (entry.get_text() for entry in (self.name, self.port, self.address))
        self.login.name, self.login.port, self.login.address = texts
        self.connect(way)

    def show_error(self, error: str) -> None:
        """Say what went wrong, if anything did."""
        self.grid.set_status_text(error or "Enter a nickname, then host or join.")
        if error:
            self.errors.add_message(error, Theme.WARNING)
        else:
            self.errors.hide()
