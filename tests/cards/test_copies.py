"""A computer player tries moves on copies, and a program saves its cards."""

import copy
import pickle
from enum import Enum

import pytest

from actorgrid.cards import Card, CardActor, Deck, Hand, RowLayout, StackLayout

Suit = Enum("Suit", "HERZ PIK")
Rank = Enum("Rank", "ASS DAME ZEHN")


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


class Round:
    def __init__(self):
        self.trumps = Suit.HERZ
        self.hand = Deck(Suit, Rank, "cover", self.values).dealing_out(1, 3, False)[0]

    def values(self, suit):
        return [20, 0, 0] if suit is self.trumps else [11, 0, 0]


class Named(Hand):
    name = ""


@pytest.fixture
def deck(session):
    return Deck(Suit, Rank, "cover", lambda suit: session.grid and [11, 3, 10])


@pytest.fixture
def hand(session, lay):
    hand = lay(RowLayout((300, 300), 300), 4, 0, 2)
    hand.left_clicked = hand.at_target = print
    hand.add_card_listener(hand)
    hand.set_sort_type(Hand.SortType.RANKPRIORITY)
    hand[1].set_verso(True)
    session.advance(500)
    return hand


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_of_a_drawn_hand_is_played_without_touching_the_table(session, hand, copied):
    before, twin = session.screenshot(), copied(hand)
    assert list(map(repr, twin)) == list(map(repr, hand)) and list(twin) == list(hand)
    assert (twin.get_score(), twin.get_sort_type()) == (24, Hand.SortType.RANKPRIORITY)
    assert all(card.get_hand() is twin and card.get_card_actor() is None for card in twin)
    assert twin.get_layout() is None
    twin[0].transfer(played := Hand(twin[0].get_deck()))
    twin.set_verso(False)
    twin.remove_all()
    session.advance(500)
    assert (len(played), len(hand), session.screenshot()) == (1, 3, before)
    assert all(card.get_hand() is hand for card in hand)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_can_be_drawn_by_itself(session, hand, copied):
    twin = copied(hand)
    twin.set_view(session.grid, copied(StackLayout((100, 100))))
    twin.draw()
    assert session.grid.get_number_of_actors(CardActor) == 6
    assert twin[0].get_card_actor().get_location() == (100, 100)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, pickled])
def test_a_card_and_a_deck_are_copied_alone(hand, deck, copied):
    card = copied(hand[1])
    assert (card, card.is_verso(), card.get_value(), card.get_hand()) == (hand[1], True, 11, None)
    assert list(copied(deck).to_hand(False)) == [Card(deck, number) for number in range(6)]
    assert copied(deck).get_card_dimension() == (71, 96)


@pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
def test_copies_keep_a_subclass_and_which_hand_took_a_card_last(hand, deck, copied):
    other = Named(deck)
    other.name = "north"
    other.insert(hand[0], False)
    last, first = copied((other, hand))
    assert (type(last), last.name) == (Named, "north")
    assert first[0] is last[0] and first[0].get_hand() is last


def test_whose_trumps_the_points_of_a_copy_follow():
    original = Round()
    alone, together, stored = *map(copy.deepcopy, (original.hand, original)), pickled(original.hand)
    original.trumps = Suit.PIK
    assert [hand.get_score() for hand in (alone, together.hand, stored)] == [11, 20, 20]
    together.trumps = Suit.PIK
    assert together.hand.get_score() == 11
