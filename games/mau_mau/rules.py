"""Mau-Mau's rules and its computer player. They run on the server, and know no picture."""

import random
from collections import Counter
from typing import Any

RANKS, JACK, EIGHT, SEVEN = 8, 3, 6, 7
"""A card is a number: `card // RANKS` is its suit, and `card % RANKS` its rank."""

Move = str | list[int]
"""One of "draw", "pass", or a card with the suit that the next player must follow."""


class Rules:
    """The first to have no cards left wins."""

    def __init__(self, players: int, rng: random.Random) -> None:
        self.rng, self.talon = rng, rng.sample(range(4 * RANKS), 4 * RANKS)
        self.hands = [[self.talon.pop() for _ in range(5)] for _ in range(players)]
        self.pile = [self.talon.pop()]
        self.suit = self.pile[-1] // RANKS
        self.penalty = 0
        self.drawn: list[int] | None = None
        """What the player to move has just drawn, and may still play."""
        self.to_move, self.is_over = rng.randrange(players), False
        self.winner: int | None = None
        self.news: dict[str, int] = {}

    def legal_moves(self) -> list[Move]:
        """The cards that fit, a jack once for each suit, and to draw or after that to pass."""
        cards = self.hands[self.to_move] if self.drawn is None else self.drawn
        moves: list[Move] = [
            [card, suit]
            for card in filter(self.fits, sorted(cards))
            for suit in (range(4) if card % RANKS == JACK else [card // RANKS])
        ]
        return [*moves, "draw" if self.drawn is None else "pass"]

    def fits(self, card: int) -> bool:
        """Only a seven answers a seven. A jack goes on all but a jack."""
        (suit, rank), top = divmod(card, RANKS), self.pile[-1] % RANKS
        if self.penalty:
            return rank == SEVEN
        return top != JACK if rank == JACK else suit == self.suit or rank == top

    def play(self, move: Move) -> None:
        """Make a legal move."""
        hand, steps = self.hands[self.to_move], 1
        self.news, self.drawn = {}, None
        if isinstance(move, list):
            card, self.suit = move
            hand.remove(card)
            self.pile.append(card)
            self.news = {"played": card}
            self.penalty += 2 * (card % RANKS == SEVEN)
            steps += card % RANKS == EIGHT
            if not hand:
                self.winner, self.is_over, self.penalty = self.to_move, True, 0
        elif move == "draw":
            hand += (cards := self.draw(self.penalty or 1))
            self.news = {"drew": len(cards)}
            # The turn stays even if the card does not fit, or else the others would learn that.
            self.drawn, steps = (None, 1) if self.penalty else (cards, 0)
            self.penalty = 0
        self.to_move = (self.to_move + steps) % len(self.hands)

    def draw(self, count: int) -> list[int]:
        """Take cards from the talon. If it has too few, the pile is shuffled under it."""
        if len(self.talon) < count:
            self.talon[:0] = self.rng.sample(self.pile[:-1], len(self.pile) - 1)
            del self.pile[:-1]
        return [self.talon.pop() for _ in range(min(count, len(self.talon)))]

    def view(self, side: int | None) -> dict[str, Any]:
        """All that a side may know. Of other hands and the talon that is only their size."""
        hands = [sorted(hand) if i == side else len(hand) for i, hand in enumerate(self.hands)]
        table = {"talon": len(self.talon), "pile": self.pile, "suit": self.suit}
        return {"hands": hands, "penalty": self.penalty, "is_over": self.is_over, **table}

    def account(self, side: int | None) -> dict[str, int]:
        """What the last move did. Nothing in it is secret, so all sides get the same."""
        return self.news


def computer(view: dict[str, Any], level: str, wanted: object, moves: list[Move]) -> Move:
    """Play towards the longest suit, and keep the jacks for when nothing else fits."""
    own = next(hand for hand in view["hands"] if isinstance(hand, list))
    suits = Counter(card // RANKS for card in own if card % RANKS != JACK)
    plays = [move for move in moves if isinstance(move, list)]
    if not plays:
        return moves[-1]
    return max(plays, key=lambda move: (move[0] % RANKS != JACK, suits[move[1]]))
