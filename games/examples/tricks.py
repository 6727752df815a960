"""Tricks: follow suit against three computer players, with cards in every layout."""

import random
from enum import Enum

from actorgrid import Color, Font, GGButton, GGSound, Location, Monitor, TextActor, delay, run
from actorgrid.cards import (
    Card,
    CardGame,
    ColumnLayout,
    Deck,
    FanLayout,
    Hand,
    HandLayout,
    RowLayout,
    StackLayout,
)

Suit = Enum("Suit", "SPADES HEARTS CLUBS DIAMONDS")
Rank = Enum("Rank", "ACE KING QUEEN JACK TEN NINE EIGHT SEVEN")
NAMES = ("You", "West", "North", "East")
YOU = 0


def fan(nb_cards: int) -> FanLayout:
    """A fan with 5 degrees from card to card, and its middle straight up."""
    layout = FanLayout(Location(350, 930), 420, 270 - 2.5 * (nb_cards - 1), -5)
    layout.set_scale_factor(1.25)
    return layout


class Tricks(CardGame):
    """The highest card of the suit that was led takes the trick. Take the most."""

    def __init__(self) -> None:
        super().__init__(700, 620, 30)
        self.set_title("Tricks")
        self.set_simulation_period(12)
        self.deck = Deck(Suit, Rank)
        west, east = ColumnLayout(Location(70, 270), 230), ColumnLayout(Location(630, 270), 230)
        north = RowLayout(Location(350, 90), 230)
        self.hands = [self.hand(layout) for layout in (fan(8), west, north, east)]
        middle = [(350, 330), (268, 275), (350, 220), (432, 275)]
        self.played = [self.hand(StackLayout(place)) for place in middle]
        corners = [(625, 540), (70, 490), (160, 90), (630, 70)]
        self.won = [self.hand(StackLayout(place, 90)) for place in corners]
        self.talon = self.hand(StackLayout(Location(350, 275)))
        self.labels = [self.label(p) for p in ((350, 598), (70, 405), (350, 22), (630, 405))]
        self.hands[YOU].add_card_listener(self)
        self.hands[YOU].put_on_top_enabled(False)
        self.trick: list[Card] = []
        while True:
            self.deal()
            leader = random.randrange(4)
            while self.hands[YOU]:
                leader = self.play_trick(leader)
            self.game_over()

    def hand(self, layout: HandLayout) -> Hand:
        """An empty hand on the table."""
        hand = Hand(self.deck)
        hand.set_view(self, layout)
        return hand

    def label(self, place: tuple[int, int]) -> TextActor:
        """An empty label on the table."""
        label = TextActor("", Color.white, None, Font("SansSerif", Font.BOLD, 15), align="center")
        self.add_actor(label, place)
        return label

    def deal(self) -> None:
        """Hand out the talon, card by card."""
        self.set_status_text("Dealing…")
        for player in range(4):
            self.won[player].remove_all(False)
            self.labels[player].set_text(f"{NAMES[player]}: 0")
        self.hands[YOU].set_view(self, fan(8))
        self.talon.insert(self.deck.to_hand(), False)
        self.talon.set_verso(True)
        self.talon.draw()
        for count, card in enumerate(reversed(self.talon[:])):
            delay(70)
            card.set_verso(count % 4 != YOU)
            card.transfer_non_blocking(self.hands[count % 4], True)
        delay(700)
        self.hands[YOU].sort(Hand.SortType.SUITPRIORITY, True)

    def play_trick(self, leader: int) -> int:
        """Let everybody play a card, and tell who takes them."""
        self.trick = []
        players = [(leader + i) % 4 for i in range(4)]
        for player in players:
            card = self.your_card() if player == YOU else self.computers_card(player)
            self.trick.append(card)
            card.set_verso(False)
            card.transfer(self.played[player], True)
            self.play_sound(GGSound.CLICK)
        winner = players[self.trick.index(self.best(self.trick))]
        self.set_status_text(f"{NAMES[winner]} took the trick.")
        delay(1100)
        for card in self.trick:
            card.set_verso(True)
            card.transfer_non_blocking(self.won[winner], True)
        while any(card.get_hand() is None for card in self.trick):
            delay(50)
        self.labels[winner].set_text(f"{NAMES[winner]}: {len(self.won[winner]) // 4}")
        return winner

    def allowed(self, player: int) -> list[Card]:
        """The cards of the suit that was led, or any card if the player has none."""
        hand = self.hands[player]
        return (hand.get_cards_with_suit(self.trick[0].get_suit()) if self.trick else []) or hand[:]

    def best(self, cards: list[Card]) -> Card:
        """The card that takes a trick."""
        following = [card for card in cards if card.get_suit() is cards[0].get_suit()]
        return min(following, key=Card.get_rank_id)

    def computers_card(self, player: int) -> Card:
        """The highest card if that takes the lead, or else the lowest."""
        self.set_status_text(f"{NAMES[player]} plays…")
        delay(400)
        highest, *_ = cards = sorted(self.allowed(player), key=Card.get_rank_id)
        return highest if self.best([*self.trick, highest]) is highest else cards[-1]

    def your_card(self) -> Card:
        """Wait for a click on a card that may be played."""
        self.set_status_text("Your turn. Click a card, and follow suit if you can.")
        self.hands[YOU].set_touch_enabled(True)
        Monitor.put_sleep()
        self.hands[YOU].set_view(self, fan(len(self.hands[YOU]) - 1))
        return self.chosen

    def left_clicked(self, card: Card) -> None:
        """Choose a card."""
        if card in self.allowed(YOU):
            self.chosen = card
            self.hands[YOU].set_touch_enabled(False)
            Monitor.wake_up()
        else:
            self.set_status_text(f"You must follow suit: {self.trick[0].get_suit().name.lower()}.")

    def game_over(self) -> None:
        """Name the winners, and wait for the wish to play again."""
        most = max(map(len, self.won))
        winners = [name for name, won in zip(NAMES, self.won, strict=True) if len(won) == most]
        self.set_status_text(f"{' and '.join(winners)} won, with {most // 4} tricks.")
        button = GGButton("Play again", width=140, height=40, primary=True)
        button.add_button_listener(lambda _: Monitor.wake_up())
        self.add_actor(button, Location(350, 275))
        Monitor.put_sleep()
        button.remove_self()


if __name__ == "__main__":
    run(Tricks)
