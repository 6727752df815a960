"""Four in a Row: at one mouse, against the computer, or over the network."""

import argparse
from collections.abc import Callable

from actorgrid import (
    Actor,
    Font,
    GGButton,
    GGRadioButton,
    GGRadioButtonGroup,
    KeyEvent,
    Location,
    TextActor,
    Theme,
    ask_text,
)
from actorgrid_games.search import LEVELS

from .game import FourInARow
from .pieces import Player


class WithStartScreen(FourInARow):
    """The game behind a card with the ways to play it. Escape brings the card back."""

    def __init__(self) -> None:
        super().__init__()
        self.card: list[Actor] = []
        self.add_key_listener(self)
        self.show_card()

    def key_pressed(self, event: KeyEvent) -> None:
        """Give the game up."""
        if event.get_key_code() == KeyEvent.VK_ESCAPE and not self.card:
            self.show_card()

    def result(self, last_player: Player) -> str:
        """How the game has ended, and the way back."""
        return f"{super().result(last_player)} Esc: menu."

    def show_card(self) -> None:
        """Lay the choices over an empty board."""
        self.clear()
        self.set_status_text("Choose how to play. Esc brings you back here.")
        self.put(Actor("sprites/four_in_a_row/card.png"), 245, 262)
        title = Font("SansSerif", Font.BOLD, 32)
        self.put(TextActor("Four in a Row", Theme.TEXT, None, title, align="center"), 245, 114)
        self.offer("Two players", 245, 176, 280, lambda: self.play(None))
        levels = [GGRadioButton(level, level == "medium") for level in LEVELS]
        for level, x in zip(levels, (130, 211, 314), strict=True):
            self.put(level, x, 278)
        group = GGRadioButtonGroup(*levels)

        def against_computer() -> None:
            chosen = group.get_selected_button()
            self.play(chosen.get_text() if chosen else None)

        self.offer("Against the computer", 245, 236, 280, against_computer)
        heading = TextActor("Over the network", Theme.MUTED, None, Theme.FONT, align="center")
        self.put(heading, 245, 344)
        self.offer("This computer", 165, 386, 120, lambda: self.go_online())
        self.offer("Host", 269, 386, 72, lambda: self.go_online(host=True))
        self.offer("Join", 349, 386, 72, self.join)
        self.set_paint_order(GGButton, GGRadioButton, TextActor, Actor)

    def put(self, actor: Actor, x: int, y: int) -> None:
        """Add something to the card, at a pixel."""
        self.add_actor(actor, Location(0, 0))
        actor.set_pixel_location((x, y))
        self.card.append(actor)

    def offer(self, label: str, x: int, y: int, width: int, action: Callable[[], None]) -> None:
        """Add a button to the card."""
        button = GGButton(label, width=width, height=40, primary=width > 200)
        button.add_button_listener(lambda _: action())
        self.put(button, x, y)

    def play(self, level: str | None) -> None:
        """Take the card away and begin."""
        while self.card:
            self.card.pop().remove_self()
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
    parser = argparse.ArgumentParser("actorgrid play four-in-a-row", description=__doc__)
    parser.add_argument("--room", metavar="NAME", help="meet a partner in this room")
    parser.add_argument("--relay", metavar="HOST:PORT", help="where the room is")
    parser.add_argument("--host", action="store_true", help="hold the room for the local network")
    options = parser.parse_args(args)
    if options.relay is not None and (objection := objection_to(options.relay)):
        parser.error(objection)
    if options.room is not None or options.relay or options.host:
        play_online(options.room, options.relay, options.host)
    else:
        WithStartScreen()
