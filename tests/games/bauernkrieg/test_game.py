import random
import re

import pytest
from windows import eventually, similar

from actorgrid import TextActor
from actorgrid.cards import CardActor
from actorgrid.testing import play
from actorgrid_games.bauernkrieg.game import BauernKrieg
from actorgrid_games.bauernkrieg.rules import Game

FELT = (20, 80, 0)


def simulate(hands):
    """The rules on lists of rank ids: both counts, cards left over, and most ties in a row."""
    won, middle, ties, most_ties = [0, 0], 0, 0, 0
    while hands[0]:
        a, b = hands[0].pop(), hands[1].pop()
        middle += 2
        if a != b:
            won[b < a] += middle
            middle = ties = 0
            continue
        ties += 1
        most_ties = max(most_ties, ties)
        if hands[0]:
            del hands[0][-1], hands[1][-1]
            middle += 2
    return won, middle, most_ties


def expectation(game):
    return simulate([[card.get_rank_id() for card in hand] for hand in game.hands[:2]])


def is_over(session):
    return session.status_text.startswith("Game over")


def finish(session):
    game = session.grid
    for _ in range(400):
        if is_over(session):
            return
        session.double_click(*game.hand_locations[game.current_player])
        session.advance(750)
    raise AssertionError("the game is stuck")


def check_result(session, won, middle):
    game = session.grid
    session.advance(30)  # A picture may be up to one cycle behind.
    assert [len(game.stocks[i]) for i in (0, 1)] == won
    assert len(game.bids[0]) == len(game.bids[1]) == middle // 2
    counts = dict(re.findall(r"player (\d) \((\d+) cards\)", session.status_text))
    assert counts == {"0": str(won[0]), "1": str(won[1])}
    labels = [a.get_location() for a in game.get_actors(TextActor) if a.get_text() == "Winner!"]
    winner = int(won[1] > won[0])
    assert labels == ([] if won[0] == won[1] else [game.stock_locations[winner]])
    assert ("Tie" if won[0] == won[1] else f"Winner: player {winner}") in session.status_text
    shown = [actor.get_card().get_card_number() for actor in game.get_actors(CardActor)]
    assert sorted(shown) == list(range(36))
    for i in (0, 1):
        for card in game.stocks[i]:
            place = session.drawn_position(card.get_card_actor())
            assert card.is_verso() and (place.x, place.y) == tuple(game.stock_locations[i])
        assert [card.is_verso() for card in game.bids[i]] == [
            n % 2 == 1 for n in range(middle // 2)
        ]


def test_200_games_end_as_the_rules_say():
    seen = set()
    for seed in range(200):
        with play(BauernKrieg, seed=seed) as session:
            won, middle, most_ties = expectation(session.grid)
            finish(session)
            check_result(session, won, middle)
        seen |= {("ties in a row", most_ties), ("left over", middle), ("drawn", won[0] == won[1])}
    assert seen >= {("ties in a row", 2), ("left over", 2), ("left over", 4), ("drawn", True)}


def test_the_rules_for_two_to_four_agree_with_the_port_for_two():
    for seed in range(200):
        game = Game(2, random.Random(seed).sample(range(36), 36))
        won, middle, _ = simulate([[card % 9 for card in stack] for stack in game.stacks])
        while game.stacks[game.to_move]:
            game.turn()
            if game.is_full():
                game.settle()
        assert (game.won, sum(map(len, game.bids))) == (won, middle)


@pytest.mark.parametrize("seed", range(8))
def test_frantic_clicking_changes_nothing(seed):
    dice = random.Random(seed)
    with play(BauernKrieg, seed=seed) as session:
        game = session.grid
        won, middle, _ = expectation(game)
        places = [*game.hand_locations * 4, *game.bid_locations, *game.stock_locations]
        for _ in range(5000):
            if is_over(session):
                break
            x, y = dice.choice(places)
            click = dice.choice([session.double_click] * 4 + [session.click])
            click(x, y - dice.choice([0, 0, 0, 60, 120]), right=dice.random() < 0.1)
            session.advance(dice.choice([0, 0, 10, 30, 90, 300]))
        check_result(session, won, middle)


def test_the_round_waits_for_all_cards_after_a_tie():
    gains = []

    class Watched(BauernKrieg):
        def transfer_to_stock(self, player):
            before, middle = len(self.stocks[player]), len(self.bids[0]) + len(self.bids[1])
            super().transfer_to_stock(player)
            assert len(self.stocks[player]) == before + middle
            gains.append(middle)

    for seed in range(3):
        with play(Watched, seed=seed) as session:
            finish(session)
    assert max(gains) >= 6


def test_a_round_with_a_real_mouse(display):
    process = display.script(
        "import random\nfrom actorgrid import run\n"
        "from actorgrid_games.bauernkrieg.game import BauernKrieg\n"
        "class Game(BauernKrieg):\n"
        "    def set_status_text(self, text):\n"
        "        print(text, [len(stock) for stock in self.stocks.values()])\n"
        "random.seed(1)\nrun(Game)\n"
    )
    window = display.window(process)

    def has_card(x, y):
        return not similar(window.pixel(x, y), FELT)

    assert has_card(210, 440) and not has_card(210, 200)
    window.click(210, 440, times=2)
    eventually(lambda: "Current player: 1" in process.output())
    eventually(lambda: has_card(210, 200))
    window.click(390, 440, times=2)
    eventually(lambda: re.search(r"player: (0 \[2, 0|1 \[0, 2)", process.output()))
    eventually(lambda: has_card(90, 400) != has_card(510, 400) and not has_card(210, 200))
