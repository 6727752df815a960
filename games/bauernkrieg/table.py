"""The cards and the names on the felt. It draws, and decides nothing."""

from collections.abc import Collection

from actorgrid import Translation
from actorgrid.cards import FanLayout, Hand, RowLayout, StackLayout, seats_around, show_cards
from actorgrid_games.card_table import HEIGHT, WIDTH, Felt, Plate, Sign

from .rules import CARDS, RANKS, Game
from .saves import Names

_ = Translation(__file__)


def shown_names(names: Names) -> list[str]:
    """The names as the player reads them, with a number for those who have none."""
    shown = []
    for number, name in enumerate(names, 1):
        if name is None:
            count = names[:number].count(None)
            name = _("Computer {n}").format(n=count) if len(names) > 2 else _("Computer")
        shown.append(name or (_("You") if None in names else _("Player {n}").format(n=number)))
    return shown


class Table:
    """Each player has a stack, a row in the middle, a pile of won cards and a plate."""

    def __init__(self, felt: Felt, names: Names) -> None:
        felt.clear()
        self.felt, self.names = felt, shown_names(names)
        seats = seats_around(len(names), 0, WIDTH, HEIGHT)
        self.stacks = [felt.hand(StackLayout(seat.place(78))) for seat in seats]
        self.won = [felt.hand(StackLayout(seat.place(78, 98)), 0.75) for seat in seats]
        self.bids, self.plates = [], []
        for seat in seats:
            at_the_side = seat.angle % 180
            row = RowLayout(seat.place(190 if at_the_side else 212), 132 if at_the_side else 190)
            self.bids.append(felt.hand(row, 1.3 if len(seats) == 2 else 1.15))
            self.plates.append(Plate(felt, seat.place(78, -82 if at_the_side else -122)))
        self.talon = felt.hand(RowLayout((WIDTH // 2, HEIGHT // 2), 90))
        self.seal = Sign(felt, "sprites/card_table/seal.png")
        self.banner = Sign(felt, "sprites/card_table/banner.png")

    def show_deal(self, each: int) -> None:
        """Everybody has got so many cards from the talon."""
        dealt = dict.fromkeys(self.stacks, each)
        show_cards(dealt | {self.talon: CARDS - each * len(dealt)}, 300)
        for plate, name in zip(self.plates, self.names, strict=True):
            plate.write(name, counts(each, 0), False)

    def show_ranks(self) -> None:
        """Before a game: all ranks in a fan, the highest first."""
        fan = self.felt.hand(FanLayout((WIDTH // 2, 690), 380, 253, 287))
        show_cards({fan: [rank % 4 * RANKS + rank for rank in range(RANKS)]})

    def show(self, game: Game, lit: Collection[int] = ()) -> None:
        """Let the cards go to where they are in the game, and light some plates."""
        cards: dict[Hand, int | list[int | None]] = {self.talon: 0}
        for player, bid in enumerate(game.bids):
            left, won = len(game.stacks[player]), game.won[player]
            cards[self.stacks[player]], cards[self.won[player]] = left, won
            cards[self.bids[player]] = [None if i % 2 else card for i, card in enumerate(bid)]
            self.plates[player].write(self.names[player], counts(left, won), player in lit)
        show_cards(cards)

    def enlarge(self, players: list[int], factor: float) -> None:
        """Let these players' last cards stand out, or sink back."""
        for player in players:
            self.bids[player][-1].get_card_actor().set_scale(factor, 200)


def counts(left: int, won: int) -> str:
    """The line under a name."""
    return _("{left} left · {won} won").format(left=left, won=won)
