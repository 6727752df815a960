"""Bauernkrieg: a card game of pure luck, for two at one mouse."""

import argparse

from actorgrid import GGButton, GGSound, Location, TextActor

from .game import BauernKrieg


class WithRematch(BauernKrieg):
    """The port, with sounds and a way to play again."""

    def __init__(self) -> None:
        super().__init__()
        self.set_title("Bauernkrieg")

    def transfer_to_stock(self, player: int) -> None:
        """Let the cards be heard landing."""
        super().transfer_to_stock(player)
        self.play_sound(GGSound.CLICK)

    def game_over(self) -> None:
        """Offer another game."""
        super().game_over()
        self.play_sound(GGSound.NOTIFY)
        button = GGButton("Play again", width=140, height=40, primary=True)
        button.add_button_listener(self.play_again)
        self.add_actor(button, Location(300, 440))

    def play_again(self, button: GGButton) -> None:
        """Clear the table and deal."""
        button.remove_self()
        self.clear_table()
        for location in self.stock_locations:
            self.remove_actors_at(location, TextActor)
        self.current_player = self.nb_moves_in_round = 0
        self.init_hands()
        self.init_bids()
        self.init_stocks()
        self.set_status_text("Doubleclick to play card. Starting player: 0")
        self.hands[0].set_touch_enabled(True)


def main(*args: str) -> None:
    """Start the game."""
    argparse.ArgumentParser("actorgrid play bauernkrieg", description=__doc__).parse_args(args)
    WithRematch()
