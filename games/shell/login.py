"""The way onto the network: a name, and then hosting or joining."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from actorgrid import GGButton, TextEntry, Theme, Translation

from .page import SMALL, WIDTH, Page, Window, bold, button, heading

_ = Translation(__file__)


@dataclass
class Login:
    """What the player has typed, and `way`: to "join", or to host on the "network" or "here"."""

    name: str = ""
    address: str = ""
    port: str = ""
    way: str = "join"

    def take_options(self, host: bool, relay: str | None) -> None:
        """Fill in --host and --relay. A host takes only the port of the address."""
        from actorgrid.net import Address  # Loaded only when needed, for a quicker start.

        if host:
            self.way, self.port = "network", relay or ""
            with suppress(ValueError):  # The page will say what is wrong with it.
                self.port = str(Address.parse(self.port).port)
        else:
            self.address = relay or ""

    def host_port(self, default: int) -> int:
        """The port to host on. ValueError with a message for the player."""
        from actorgrid.net import Address  # Loaded only when needed, for a quicker start.

        return Address.parse(f":{self.port.strip().lstrip(':：') or default}").port


def invitation(address: Any) -> str:
    """What a host tells the partner."""
    if address.is_loopback():
        return _("A second window can join {address}").format(address=address)
    return _("Your partner can join {address}").format(address=address)


class LoginPage(Page):
    """Nothing listens or calls until one of its buttons is pressed."""

    def __init__(
        self,
        window: Window,
        back: Callable[[], object],
        login: Login,
        connect: Callable[[], object],
        name_prompt: str,
        longest_name: int,
        problem: str = "",
    ) -> None:
        super().__init__(window, back)
        self.login, self.connect, panel = login, connect, self.panel
        self.name = TextEntry(WIDTH, login.name, max_length=longest_name)
        self.address = TextEntry(WIDTH, login.address, placeholder=_("Empty for this computer"))
        self.port = TextEntry(120, login.port, placeholder=_("Usual port"), max_length=12)

        def way(label: str, name: str) -> GGButton:
            return button(label, partial(self.go, name), primary=name == login.way)

        panel.add_row(panel.text(_("Network game"), font=bold(26)), y=40)
        panel.add_row(heading(name_prompt), y=88)
        panel.add_row(self.name)
        panel.add_row(heading(_("Join at the host's address")), y=172)
        panel.add_row(self.address)
        panel.add_row(way(_("Join"), "join"))
        panel.add_row(heading(_("Or be the host")), self.port, y=310)
        panel.add_row(way(_("Host on the local network"), "network"))
        panel.add_row(way(_("Host on this computer only"), "here"))
        panel.add_row(panel.text(problem, Theme.WARNING, SMALL, lines=8), y=502)
        panel.add_row(button(_("Back"), self.leave), y=606)
        window.focus.set_default(self.go_on)
        self.address.add_entry_listener(lambda text: self.go("join"))
        self.port.add_entry_listener(lambda text: self.go(login.way.replace("join", "network")))
        self.field_at_fault(problem).focus()
        window.set_status_text(_("One of you hosts, and the other joins.    Esc: back"))

    def field_at_fault(self, problem: str) -> TextEntry:
        """The field whose text a problem quotes, or else the first. Typing replaces its text."""
        entry = self.address if self.login.way == "join" else self.port
        typed = entry.get_text().strip()
        return entry if typed and typed[:20] in problem else self.name

    def go_on(self) -> None:
        """Take the way that was chosen last."""
        self.go(self.login.way)

    def go(self, way: str) -> None:
        """Take what is typed, and connect."""
        login = self.login
        login.name, login.address = self.name.get_text(), self.address.get_text()
        login.port, login.way = self.port.get_text(), way
        self.connect()
