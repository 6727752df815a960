import json
from enum import Enum
from pathlib import Path

import pytest
from PIL import Image

from actorgrid import Location, cards
from actorgrid.cards import Card, CardActor, CardGame, Deck, Hand

Suit = Enum("Suit", "SPADES HEARTS DIAMONDS CLUBS")
Rank = Enum("Rank", "ACE KING QUEEN JACK TEN NINE EIGHT SEVEN SIX FIVE FOUR THREE TWO")
NAMED = {**Suit.__members__, **Rank.__members__, **Hand.SortType.__members__}


def cases(name):
    return json.loads((Path(__file__).parents[1] / f"recorded/{name}.json").read_text())["cases"]


def values(suit):
    return [(rank * 5 + 3) % 13 * 4 + list(Suit).index(suit) for rank in range(13)]


def plain(value):
    if isinstance(value, Card):
        return value.get_card_number()
    return [plain(item) for item in value] if isinstance(value, Hand | list) else value


def hand_of(deck, numbers):
    hand = Hand(deck)
    for number in numbers:
        hand.insert(number, False)
    return hand


@pytest.mark.parametrize("case", cases("hands"))
def test_hands(case):
    deck = Deck(Suit, list(Rank)[: case["ranks"]], "cover", values)
    if case["kind"] == "deal":
        assert plain(deck.dealing_out(case["players"], case["per_player"], False)) == case["expect"]
    elif case["kind"] == "card":
        card = Card(deck, case["number"])
        found = {n: str(card) if n == "str" else getattr(card, n)() for n in case["expect"]}
        assert found == case["expect"]
    else:
        assert case["checks"]
        for check in case["checks"]:
            hand, (method, *args) = hand_of(deck, case["cards"]), check["call"]
            result = plain(getattr(hand, method)(*(NAMED.get(arg, arg) for arg in args)))
            assert (result, type(result)) == (check["returns"], type(check["returns"])), check
            assert plain(hand) == check.get("after", case["cards"]), check


@pytest.mark.parametrize("case", cases("layouts"))
def test_layouts(case, sprites):
    Image.new("RGB", case["card_size"]).save(sprites / "cover.gif")
    game, hand = CardGame(600, 600), hand_of(Deck(Suit, Rank, "cover"), range(case["count"]))
    location, *args = case["args"]
    layout = getattr(cards, case["layout"])(Location(*location), *args)
    layout.set_scale_factor(case["scale"])
    if "alignment" in case:
        layout.set_card_alignment(Hand.CardAlignment[case["alignment"]])
    hand.set_view(game, layout)
    hand.draw()
    exact = case["layout"] == "StackLayout" or (case["layout"] != "FanLayout" and args[-1] == 0)
    for card, (x, y, angle) in zip(hand, case["expect"], strict=True):
        place = card.get_card_actor().get_location()
        assert (place.x, place.y) == pytest.approx((x, y), abs=0 if exact else 1)
        assert abs((card.get_rotation_angle() - angle + 180) % 360 - 180) <= 1e-4
    if "put_on_top" in case:
        hand.put_on_top(hand.get(case["put_on_top"]))
        assert plain([a.get_card() for a in game.get_actors(CardActor)]) == case["paint_after"]
