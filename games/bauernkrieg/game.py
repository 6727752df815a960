"""Bauernkrieg, ported from Java method for method and call for call."""

from enum import Enum

from actorgrid import Color, Font, Location, Monitor, Point, TextActor, delay, run
from actorgrid.cards import (
    Card,
    CardAdapter,
    CardGame,
    Deck,
    Hand,
    RowLayout,
    StackLayout,
    TargetArea,
)

Suit = Enum("Suit", "KREUZ HERZ KARO PIK")
Rank = Enum("Rank", "ASS KOENIG DAME BAUER ZEHN NEUN ACHT SIEBEN SECHS")


class BauernKrieg(CardGame):
    """Two players turn up a card each, and the higher rank takes both."""

    nb_players = 2
    nb_cards = 18
    hand_locations = (Location(210, 440), Location(390, 440))
    bid_locations = (Location(210, 200), Location(390, 200))
    stock_locations = (Location(90, 400), Location(510, 400))

    def __init__(self) -> None:
        super().__init__(600, 600, 30)
        self.deck = Deck(Suit, Rank, "cover")
        self.bids: dict[int, Hand] = {}
        self.stocks: dict[int, Hand] = {}
        self.current_player = 0
        self.nb_moves_in_round = 0
        self.target_count = 0
        self.init_hands()
        self.set_status_text(f"Doubleclick to play card. Starting player: {self.current_player}")
        font = Font("Arial", Font.BOLD, 16)
        player0 = TextActor("player 0 ", Color.white, self.get_bg_color(), font)
        self.add_actor(player0, Location(182, 530))
        player1 = TextActor("player 1 ", Color.white, self.get_bg_color(), font)
        self.add_actor(player1, Location(360, 530))
        self.init_bids()
        self.init_stocks()
        self.hands[0].set_touch_enabled(True)

    def init_hands(self) -> None:
        """Deal all cards, face down."""
        self.hands = self.deck.dealing_out(self.nb_players, self.nb_cards)
        for i in range(self.nb_players):
            self.hands[i].set_view(self, StackLayout(self.hand_locations[i]))
            self.hands[i].set_verso(True)
            self.hands[i].draw()

    def init_bids(self) -> None:
        """Make the rows in the middle, and say what a double click does."""
        game, hands, bids = self, self.hands, self.bids
        for i in range(self.nb_players):
            bids[i] = Hand(self.deck)
            bids[i].set_view(self, RowLayout(self.bid_locations[i], 130))

            class BidListener(CardAdapter):
                def at_target(self, card: Card, loc: Location) -> None:
                    game.target_count -= 1
                    if game.target_count == 0:  # After a tie, more than two cards are under way.
                        Monitor.wake_up()

            bids[i].add_card_listener(BidListener())
            hands[i].set_target_area(TargetArea(self.bid_locations[i]))

            class HandListener(CardAdapter):
                k = i  # Bound now. In a method, i would be the loop's last value.

                def left_double_clicked(self, card: Card) -> None:
                    card.set_verso(False)
                    card.transfer(bids[self.k], True)
                    hands[game.current_player].set_touch_enabled(False)
                    game.current_player = (game.current_player + 1) % game.nb_players
                    if game.nb_moves_in_round % 2 == 1:  # Both have played.
                        if self.is_same_rank():
                            if hands[game.current_player].is_empty():
                                game.game_over()
                                return
                            for i in range(game.nb_players):
                                c = hands[i].get_last()
                                c.transfer(bids[i], True)
                            game.nb_moves_in_round += 1
                        else:
                            game.set_status_text("Evaluating round...")
                            game.nb_moves_in_round = 0
                            game.current_player = game.transfer_to_winner()
                    else:
                        game.nb_moves_in_round += 1

                    if not hands[game.current_player].is_empty():
                        game.set_status_text(f"Current player: {game.current_player}")
                        hands[game.current_player].set_touch_enabled(True)
                    else:
                        game.game_over()

                def is_same_rank(self) -> bool:
                    if bids[0].get_last() is None or bids[1].get_last() is None:
                        return False
                    return bids[0].get_last().get_rank() is bids[1].get_last().get_rank()

            hands[i].add_card_listener(HandListener())

    def game_over(self) -> None:
        """Count the stocks, and name the winner."""
        nb_card0 = self.stocks[0].get_number_of_cards()
        nb_card1 = self.stocks[1].get_number_of_cards()
        font = Font("Arial", Font.BOLD, 16)
        winner_label = TextActor("Winner!", Color.yellow, self.get_bg_color(), font)
        winner_label.set_location_offset(Point(-30, 90))
        count0, count1 = f"player 0 ({nb_card0} cards)", f"player 1 ({nb_card1} cards)"
        if nb_card0 > nb_card1:
            self.set_status_text(f"Game over. Winner: {count0}, {count1}")
            self.add_actor(winner_label, self.stock_locations[0])
        elif nb_card0 < nb_card1:
            self.set_status_text(f"Game over. Winner: {count1}, {count0}")
            self.add_actor(winner_label, self.stock_locations[1])
        else:
            self.set_status_text(f"Game over. Tie: {count1}, {count0}")

    def init_stocks(self) -> None:
        """Make the stacks for the cards won."""
        for i in range(self.nb_players):
            self.stocks[i] = Hand(self.deck)
            self.stocks[i].set_view(self, StackLayout(self.stock_locations[i]))

    def transfer_to_winner(self) -> int:
        """Give the round to the player with the higher rank, and tell who that is."""
        delay(1000)
        evaluation = Hand(self.deck)
        for i in range(self.nb_players):
            evaluation.insert(self.bids[i].get_last(), False)
        nb_winner = evaluation.get_max_position(Hand.SortType.RANKPRIORITY)
        self.transfer_to_stock(nb_winner)
        return nb_winner

    def transfer_to_stock(self, player: int) -> None:
        """Slide all cards from the middle to a stock, and wait for the last of them."""
        self.target_count = 0
        for i in range(self.nb_players):
            self.bids[i].set_target_area(TargetArea(self.stock_locations[player]))
            while (c := self.bids[i].get_last()) is not None:
                c.set_verso(True)
                self.target_count += 1
                self.bids[i].transfer_non_blocking(c, self.stocks[player])
        Monitor.put_sleep()
        self.stocks[player].draw()


if __name__ == "__main__":
    run(BauernKrieg)
