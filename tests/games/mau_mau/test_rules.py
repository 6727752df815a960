import copy
import random
from itertools import chain

import pytest

from actorgrid_games.mau_mau.rules import EIGHT, JACK, SEVEN, Rules, computer

ACE, KING = 0, 1
CLUBS, HEARTS, SPADES, DIAMONDS = 0, 8, 16, 24


def position(top, *hands):
    rules = Rules(len(hands), random.Random(0))
    rules.hands, rules.pile, rules.suit, rules.to_move = list(hands), [top], top // 8, 0
    rules.talon = [card for card in range(32) if card not in chain([top], *hands)]
    return rules


def test_a_card_follows_suit_or_rank():
    rules = position(HEARTS + KING, [CLUBS + ACE, CLUBS + KING, HEARTS + ACE], [SPADES])
    assert rules.legal_moves() == [[CLUBS + KING, 0], [HEARTS + ACE, 1], "draw"]


def test_sevens_add_up_until_somebody_draws():
    rules = position(CLUBS, [SEVEN, KING], [HEARTS + SEVEN, JACK], [HEARTS + ACE])
    rules.play([SEVEN, 0])
    assert rules.legal_moves() == [[HEARTS + SEVEN, 1], "draw"]
    rules.play([HEARTS + SEVEN, 1])
    assert rules.legal_moves() == ["draw"]
    rules.play("draw")
    assert (len(rules.hands[2]), rules.to_move, rules.penalty) == (5, 0, 0)
    assert rules.account(None) == {"drew": 4}


@pytest.mark.parametrize(("others", "then"), [(1, 0), (2, 2)])
def test_an_eight_skips_the_next_player(others, then):
    rules = position(CLUBS, [EIGHT, KING], *[[HEARTS], [SPADES]][:others])
    rules.play([EIGHT, 0])
    assert rules.to_move == then


def test_a_jack_names_the_suit_and_takes_no_jack():
    rules = position(HEARTS + KING, [JACK, ACE], [KING, SPADES + KING, SPADES + JACK])
    assert rules.legal_moves() == [*([JACK, suit] for suit in range(4)), "draw"]
    rules.play([JACK, 2])
    assert rules.legal_moves() == [[SPADES + KING, 2], "draw"]


@pytest.mark.parametrize(("drawn", "plays"), [(HEARTS + ACE, [[HEARTS + ACE, 1]]), (ACE, [])])
def test_only_the_drawn_card_may_follow_and_the_others_cannot_tell_if_it_fits(drawn, plays):
    rules = position(HEARTS + KING, [KING], [SPADES])
    rules.talon = [drawn]
    rules.play("draw")
    assert (rules.legal_moves(), rules.to_move) == ([*plays, "pass"], 0)
    rules.play("pass")
    assert rules.to_move == 1


def test_an_empty_talon_takes_the_pile_and_then_gives_nothing():
    rules = position(HEARTS + SEVEN, [KING], [SPADES])
    rules.talon, rules.pile, rules.penalty = [], [ACE, HEARTS + SEVEN], 2
    rules.play("draw")
    assert (rules.hands[0], rules.pile) == ([KING, ACE], [HEARTS + SEVEN])
    rules.play("draw")
    assert rules.legal_moves() == ["pass"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_end_with_all_cards_and_no_view_depends_on_a_secret(players):
    wins = 0
    for seed in range(60):
        rules, dice = Rules(players, random.Random(seed)), random.Random(seed)
        while not rules.is_over:
            side, moves = rules.to_move, rules.legal_moves()
            twin = copy.copy(rules)
            twin.talon = [0] * len(rules.talon)
            twin.hands = [h if i == side else [0] * len(h) for i, h in enumerate(rules.hands)]
            assert (twin.view(side), twin.view(None)) == (rules.view(side), rules.view(None))
            best = computer(rules.view(side), "normal", None, moves)
            assert best in moves
            rules.play(dice.choice(moves) if side else best)
            assert sorted(chain(*rules.hands, rules.talon, rules.pile)) == list(range(32))
        assert rules.hands[rules.winner] == []
        wins += rules.winner == 0
    assert wins > 45  # Against players who choose at random.
