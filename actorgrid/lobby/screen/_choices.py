"""What a player has chosen on the start page, and what is remembered of it."""

import getpass
from contextlib import suppress

from ...net._address import LOOPBACK, Address
from ...net._hosting import Relay
from ...player._storage import Storage
from .._messages import PAGE
from .._rules import LobbyGame, counts, usual_level
from .._words import _
from ..server._server import LobbyServer, awaits_server

_SETTINGS = Storage("actorgrid")


class Choices:
    """They begin as this user left them last time."""

    def __init__(self, game: LobbyGame) -> None:
        self.name, self.address = _remembered("nickname"), _remembered("address")
        with suppress(OSError, KeyError):
            self.name = self.name or getpass.getuser()
        self.name, self.is_open = self.name or _("Player"), False
        self.is_cut_off = False
        """They are those of a host whose games wait."""
        self.players, self.level = len(game.sides), usual_level(game)
        match _SETTINGS.get(f"alone {game.name}"):
            case [int(players), str(level)] if players in counts(game) and level in game.levels:
                self.players, self.level = players, level
        self._game, self._hosting_key = game, f"hosting {game.name}"

    def remember(self) -> None:
        """Keep the name and the address for the next start of any game."""
        self.is_cut_off = False
        _SETTINGS.update(nickname=self.name.strip(), address=self.address.strip())

    def remember_opponents(self) -> None:
        """Keep the number of players and the level for this game's next start."""
        _SETTINGS[f"alone {self._game.name}"] = (self.players, self.level)

    def parsed_address(self) -> Address:
        """Raises ValueError with a sentence to show."""
        return Address.parse(self.address.strip() or LOOPBACK)

    def host(self) -> LobbyServer:
        """Start a server, and note how, in case it is cut off."""
        host = Relay.NETWORK if self.is_open else LOOPBACK
        server = LobbyServer(self._game, PAGE, host, self.parsed_address().port, keep=True)
        self.is_cut_off = False
        port = server.get_address().port
        _SETTINGS[self._hosting_key] = (self.name, self.address, self.is_open, port)
        return server

    def forget_hosting(self) -> None:
        """The lobby has ended for good."""
        _SETTINGS.pop(self._hosting_key, None)

    def recall_hosting(self) -> bool:
        """Take the choices of a host whose lobby has stopped in the middle of a game, if any."""
        match _SETTINGS.get(self._hosting_key):
            case [str(name), str(address), bool(is_open), int(port)] if awaits_server(
                self._game, port
            ):
                self.name, self.address, self.is_open = name, address, is_open
                self.is_cut_off = True
            case _:
                self.is_cut_off = False
        return self.is_cut_off


def _remembered(key: str) -> str:
    value = _SETTINGS.get(key)
    return value if isinstance(value, str) else ""
