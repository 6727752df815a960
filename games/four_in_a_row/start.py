"""Four in a Row: at one mouse, against the computer, or over the network."""

from functools import partial

from actorgrid import Actor, Font, KeyEvent, Panel, Theme, ask_text
from actorgrid_games.search import LEVELS

from .game import FourInARow
from .pieces import Player


class WithStartScreen(FourInARow):
    """The game behind a card with the ways to play it. Escape brings the card back."""

    def __init__(self) -> None:
        super().__init__()
        self.card = Panel(self, 105, 94, 280)
        self.is_choosing = False
        self.add_key_listener(self)
        self.show_card()

    def key_pressed(self, event: KeyEvent) -> None:
        """Give the game up."""
        if event.get_key_code() == KeyEvent.VK_ESCAPE and not self.is_choosing:
            self.show_card()

    def result(self, last_player: Player) -> str:
        """How the game has ended, and the way back."""
        return f"{super().result(last_player)} Esc: menu."

    def show_card(self) -> None:
        """Lay the choices over an empty board."""
        self.clear()
        self.set_status_text("Choose how to play. Esc brings you back here.")
        self.is_choosing, self.chosen_level, card = True, "medium", self.card
        card.put(Actor("sprites/four_in_a_row/card.png"), 245, 262)
        card.add_row(card.text("Four in a Row", font=Font("SansSerif", Font.BOLD, 32)))
        big = partial(card.button, height=40, primary=True)
        card.add_row(big("Two players", lambda: self.play(None)), y=176)
        card.add_row(big("Against the computer", lambda: self.play(self.chosen_level)), y=236)
        card.add_choice({level: level for level in LEVELS}, self.chosen_level, self.choose_level)
        card.add_row(card.text("Over the network", Theme.MUTED), y=344)
        card.add_row(
            card.button("This computer", self.go_online, height=40),
            card.button("Host", lambda: self.go_online(host=True), height=40),
            card.button("Join", self.join, height=40),
            y=386,
        )

    def choose_level(self, level: str) -> None:
        """Remember how strong the computer is to be."""
        self.chosen_level = level

    def play(self, level: str | None) -> None:
        """Take the card away and begin."""
        self.card.clear()
        self.is_choosing = False
        self.start(level)

    def join(self) -> None:
        """Ask where the partner hosts."""
        prompt, text = "Address of the host or relay:", ""
        while (text := ask_text(prompt, text) or "").strip():
            if not (prompt := objection_to(text)):
                self.go_online(relay=text)
                return

    def go_online(self, relay: str | None = None, host: bool = False) -> None:
        """Give way to the network game."""
        self.do_pause()
        self.hide()
        play_online(None, relay, host)


def objection_to(address: str) -> str:
    """What is wrong with an address, if anything."""
    from actorgrid.net import Address  # Loaded only when needed, for a quicker start.

    try:
        Address.parse(address)
    except ValueError as error:
        return str(error)
    return ""


def play_online(room: str | None, relay: str | None, host: bool) -> None:
    """Open the network game."""
    from .tcp_guarded import GuardedFourInARow

    GuardedFourInARow(room, relay, host)


def main(*args: str) -> None:
    """Show the start screen, or go straight to what the options ask for."""
    if not args:
        WithStartScreen()
        return
    from actorgrid.net import network_parser

    parser = network_parser("actorgrid play four-in-a-row", __doc__)
    parser.add_argument("--room", metavar="NAME", help="meet a partner in this room")
    options = parser.parse_args(args)
    if options.relay is not None and (objection := objection_to(options.relay)):
        parser.error(objection)
    play_online(options.room, options.relay, options.host)
