"""Bauernkrieg for two to four, without a picture. A card is a number; rank 0 is the highest."""

RANKS, CARDS = 9, 36


class Game:
    """The cards of all players. Call `turn` until the round `is_full`, and then `settle`."""

    def __init__(self, players: int, deal: list[int], turned: int = 0) -> None:
        if players not in (2, 3, 4) or sorted(deal) != list(range(CARDS)):
            raise ValueError("A game has 2 to 4 players, and each of the cards 0 to 35 once.")
        self.deal, self.turned, self.to_move = deal, 0, 0
        self.stacks = [deal[player::players] for player in range(players)]
        self.bids: list[list[int]] = [[] for _ in range(players)]
        """What each has laid in the middle. Every second card lies face down."""
        self.won = [0] * players
        while self.turned < turned:  # The deal and this count are all that a game needs saved.
            if self.is_full():
                self.settle()
            self.turn()

    def turn(self) -> None:
        """Let the player to move turn up a card."""
        self.bids[self.to_move].append(self.stacks[self.to_move].pop())
        self.to_move = (self.to_move + 1) % len(self.stacks)
        self.turned += 1

    def is_full(self) -> bool:
        """Whether everybody has turned up a card."""
        return all(len(bid) % 2 == 1 for bid in self.bids)

    def highest(self) -> list[int]:
        """The players who show the highest rank of a full round. More than one means war."""
        ranks = [bid[-1] % RANKS for bid in self.bids]
        return [player for player, rank in enumerate(ranks) if rank == min(ranks)]

    def settle(self) -> None:
        """Give a full round to its winner, who leads. In a war all add a card face down."""
        best, *equals = self.highest()
        for stack, bid in zip(self.stacks, self.bids, strict=True):
            if not equals:
                self.to_move = best
                self.won[best] += len(bid)
                bid.clear()
            elif stack:
                bid.append(stack.pop())

    def winners(self) -> list[int]:
        """Those who have taken the most cards."""
        return [player for player, won in enumerate(self.won) if won == max(self.won)]
