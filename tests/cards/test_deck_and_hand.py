import random
from enum import Enum, IntEnum

import pytest

from actorgrid.cards import (
    Card,
    ColumnLayout,
    Deck,
    FanLayout,
    Hand,
    RowLayout,
    StackLayout,
    TargetArea,
)

Suit = Enum("Suit", "HERZ PIK")
Rank = Enum("Rank", "ASS KOENIG DAME")


def numbers(hand):
    return [card.get_card_number() for card in hand]


def hand_of(deck, *card_numbers):
    hand = Hand(deck)
    for number in card_numbers:
        hand.insert(number, False)
    return hand


def test_ids_are_positions_even_in_int_enums():
    suits, ranks = IntEnum("S", {"A": 7, "B": 0}), IntEnum("R", {"X": 7, "Y": 3, "Z": 0})
    deck = Deck(suits, ranks)
    assert (deck.get_suit_id(suits.B), deck.get_rank_id(ranks.Z)) == (1, 2)
    assert (deck.get_suit_id(4), deck.get_rank_id(4)) == (1, 1)
    assert deck.get_suit(0) is suits.A and deck.get_rank(1) is ranks.Y
    assert Card(deck, suits.B, ranks.Z).get_card_number() == 5
    assert repr(deck) == "<Deck of 2 suits and 3 ranks>"
    with pytest.raises(ValueError, match="no suit of this deck"):
        deck.get_suit_id(ranks.X)


def test_dealing_shuffles_new_cards_and_repeats_with_a_seed(deck):
    random.seed(1)
    hands = deck.dealing_out(3, 10)
    dealt = [number for hand in hands for number in numbers(hand)]
    assert [len(hand) for hand in hands] == [10, 10, 10, 6]
    assert dealt != sorted(dealt) == list(range(36))
    assert all(card.get_hand() is hand for hand in hands for card in hand)
    random.seed(1)
    assert numbers(deck.to_hand()) == dealt
    whole = deck.to_hand(False)
    assert numbers(whole) == list(range(36))
    assert whole.shuffle(False) is whole[-1]
    assert numbers(whole) != sorted(numbers(whole)) == list(range(36))


def test_points_sort_stably_and_the_maximum_is_the_highest():
    class Values(Deck.CardValues):
        def values(self, suit):
            return [11, 4, 4] if suit is Suit.HERZ else [20, 4, 0]

    hand = Deck(Suit, Rank, "cover", Values()).to_hand(False)
    assert (hand.get_score(), hand.get_max_position(Hand.SortType.POINTPRIORITY)) == (43, 3)
    hand.sort(Hand.SortType.POINTPRIORITY, False)
    assert numbers(hand) == [5, 1, 2, 4, 0, 3]
    assert Deck(Suit, Rank).to_hand().get_score() == 0


def test_a_card_and_its_clone():
    deck = Deck(Suit, Rank)
    card = Card(deck, Suit.PIK, Rank.KOENIG)
    assert (card.get_suit(), card.get_rank(), card.is_verso()) == (Suit.PIK, Rank.KOENIG, False)
    Hand(deck).insert(card, False)
    card.set_verso(True)
    clone = card.clone()
    assert clone is not card and {clone, card, Card(deck, 4)} == {card} and card != Card(deck, 3)
    assert clone.is_verso() and clone.get_hand() is None and card.get_card_actor() is None
    assert clone.get_card_actor().get_card() is clone
    assert repr(clone) == "<Card PIK-KOENIG, face down>"


def test_a_hand_is_a_python_sequence(deck):
    hand = hand_of(deck, 9, 1, 18)
    assert (len(hand), hand.get_number_of_cards(), hand.is_empty()) == (3, 3, False)
    assert hand[-1] is hand.get_last() and hand[0] is hand.get_first()
    assert numbers(hand[1:]) == [1, 18] and numbers(reversed(hand)) == [18, 1, 9]
    assert Card(deck, 1) in hand and Card(deck, 2) not in hand and None not in hand
    assert repr(hand) == "<Hand [HERZ-ASS, KREUZ-KOENIG, KARO-ASS]>"
    assert hand.get(-1) is None and hand.get_card(2) is None and hand.get_card(1) is hand[1]
    assert hand.get_number_of_cards_with_suit(deck.get_suit(1)) == 1
    assert hand.get_number_of_cards_with_rank(deck.get_rank(0)) == 2
    with pytest.raises(IndexError):
        hand[3]
    for card in hand:
        assert hand.remove(card, False) and card.get_hand() is None
    assert not hand and hand.is_empty() and hand.get_first() is hand.get_last() is None


def test_inserting_leaves_the_card_in_its_old_hand(deck):
    old, new = hand_of(deck, 1, 2), hand_of(deck, 2)
    assert new.insert(old, False) is False
    assert (numbers(old), numbers(new)) == ([1, 2], [2, 1])
    assert old[0].get_hand() is new and old[1].get_hand() is old
    assert new.insert(hand_of(deck, 5, 6), False) and not new.insert(Card(deck, 5), False)


def test_removing_and_the_live_list(deck):
    hand = hand_of(deck, 1, 2, 3, 4)
    live = hand.get_card_list()
    hand.cut(1, True)
    hand.remove_first(True)
    hand.remove_last(True)
    assert numbers(live) == [3, 4] and not hand.remove(Card(deck, 9), True)
    hand.remove_all(True)
    hand.remove_last(True)
    assert live == []


def test_extracting_copies_and_getting_does_not(deck):
    hand = hand_of(deck, 0, 9)
    assert hand.get_pairs()[0][0] is hand[0] is not hand.extract_pairs()[0][0]
    assert hand[0].get_hand() is hand


@pytest.mark.parametrize(("count", "moved"), [(0, 0), (3, 3), (9, 5), (-1, 0)])
def test_batch_transfer(deck, count, moved):
    source, target = hand_of(deck, *range(5)), hand_of(deck, 20)
    Hand.random_batch_transfer(count, source, target, True)
    assert len(target) == 1 + moved and all(card.get_hand() is target for card in target)
    assert sorted(numbers(source) + numbers(target)) == [0, 1, 2, 3, 4, 20]


def test_a_transfer_between_two_packs_loses_no_card(deck):
    source, target = hand_of(deck, 1), hand_of(deck, 1)
    source.transfer(source[0], target, True)
    assert (numbers(source), numbers(target)) == ([], [1, 1])


def test_layout_getters():
    row = RowLayout((5, 6), 100, 30)
    row.set_scale_factor(0.5)
    row.set_step_delay(2)
    assert row.get_card_alignment() is Hand.CardAlignment.MIDDLE
    assert (row.get_rotation_angle(), row.get_scale_factor(), row.get_step_delay()) == (30, 0.5, 2)
    assert tuple(row.get_hand_location()) == (5, 6)
    assert tuple(FanLayout((300, 500), 100, 0, 180).get_hand_location()) == (300, 600)
    assert tuple(TargetArea((7, 8)).get_target_location()) == (7, 8)


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda d: Deck(["HERZ"], Rank), TypeError, "suits are an Enum"),
        (lambda d: Deck(Suit, []), TypeError, "ranks are an Enum"),
        (lambda d: Deck([Suit.PIK] * 2, Rank), ValueError, "only once"),
        (lambda d: Deck(Suit, Rank, None), TypeError, "name of the back"),
        (lambda d: Deck(Suit, Rank, Rank, "cover"), ValueError, "one sprite name for each"),
        (
            lambda d: Deck(Suit, Rank, "cover", lambda _: [1]).to_hand().get_score(),
            ValueError,
            "Give 3",
        ),
        (lambda d: Deck(Suit, Rank, "cover", [1, 2, 3]), TypeError, "function of the suit"),
        (lambda d: d.dealing_out(4, 10), ValueError, "from 36 cards"),
        (lambda d: d.dealing_out(10**9, 0), ValueError, "Cannot deal"),
        (lambda d: d.get_suit(-1), ValueError, "0 to 3"),
        (lambda d: Card(d, 36), ValueError, "0 to 35"),
        (lambda d: Card(d, d.get_suit(0)), TypeError, r"Card\(deck, suit, rank\)"),
        (lambda d: Hand(Deck), TypeError, r"Write Deck\(\.\.\.\)"),
        (lambda d: Hand(d).insert(None, False), TypeError, "A Card belongs here"),
        (lambda d: Hand(d).insert(Card(Deck(Suit, Rank), 0), False), ValueError, "no suit of"),
        (lambda d: Hand(d).sort("rank", False), TypeError, "SortType.RANKPRIORITY"),
        (lambda d: Hand(d).get_cards_with_suit(0), TypeError, "Suit.KREUZ"),
        (lambda d: Hand(d).set_target_area((1, 2)), TypeError, "A TargetArea"),
        (lambda d: Hand(d).add_card_listener(object()), TypeError, "left_double_clicked"),
        (lambda d: d.to_hand().get_sequences(9), ValueError, "over 100,000"),
        (lambda d: StackLayout((0, 0)).set_scale_factor(0), ValueError, "scale factor"),
        (lambda d: ColumnLayout((0, 0), "9"), TypeError, "height is a number"),
        (lambda d: FanLayout((0, 0), float("nan"), 0, 1), ValueError, "finite"),
        (lambda d: TargetArea((0, 0), slide_step=-1), ValueError, "0 or more"),
    ],
)
def test_mistakes_are_explained(deck, mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(deck)


def test_removing_an_end_card_gives_it():
    hand = Deck(Suit, Rank).to_hand(shuffle=False)
    assert (str(hand.remove_first()), str(hand.remove_last())) == ("HERZ-ASS", "PIK-DAME")
    assert len(hand) == 4
    hand.remove_all()
    assert hand.remove_first() is hand.remove_last() is None


def test_what_is_seldom_meant_gets_a_warning():
    with pytest.warns(UserWarning, match="suits come first"):
        hand = Deck(Rank, Suit).to_hand()
    with pytest.warns(UserWarning, match="set_view"):
        hand.draw()
