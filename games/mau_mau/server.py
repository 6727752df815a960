"""The server for Mau-Mau: a lobby of tables that outlive a restart."""

from actorgrid import Translation
from actorgrid.net import LobbyGame, serve_lobby

from .rules import Rules, computer

N_ = str  # Marks a text that the lobby translates when it shows it.

MAU_MAU = LobbyGame(
    N_("Mau-Mau"),
    Rules,
    sides=(N_("South"), N_("West"), N_("North"), N_("East")),
    min_players=2,
    computer=computer,
    levels=(N_("normal"),),
    translate=Translation(__file__),
)


def main(*args: str) -> None:
    """Takes --tables, --host and --port."""
    serve_lobby(MAU_MAU, *args)
