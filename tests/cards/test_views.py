import copy
import itertools
import math
import random

import pytest
from PIL import ImageChops

from actorgrid import GameGrid
from actorgrid.cards import (
    Card,
    CardActor,
    Hand,
    RowLayout,
    StackLayout,
    seats_around,
    show_cards,
)
from actorgrid.graphics._pose import pose_of
from actorgrid.testing import play
from actorgrid.world._state import state_of


class Table(GameGrid):
    """A plain grid that never runs."""

    def __init__(self, deck):
        super().__init__(600, 600, 1, navigation=False)
        self.own, self.other, self.pile, self.talon = hands = [Hand(deck) for _ in range(4)]
        rows = RowLayout((300, 520), 400), RowLayout((300, 70), 300, 180)
        rows[0].set_scale_factor(1.25)
        stacks = StackLayout((350, 300)), StackLayout((250, 300))
        for hand, layout in zip(hands, (*rows, *stacks), strict=True):
            hand.set_view(self, layout)
        self.hands = hands
        self.show()

    def view(self, *cards, **options):
        show_cards(dict(zip(self.hands, cards, strict=True)), **options)


@pytest.fixture
def session(deck):
    with play(Table, deck) as session:
        session.grid.view([0, 1, 2], 3, [9], 10)
        session.advance(0)
        yield session


@pytest.fixture
def table(session):
    return session.grid


def actors(hand):
    return [card.get_card_actor() for card in hand]


def numbers(hand):
    return [card.get_card_number() for card in hand]


def pose(actor):
    state = state_of(actor)
    return pose_of(state, state.stage.now())


def test_a_first_view_lies_there_at_once(session, table):
    assert list(map(numbers, table.hands)) == [[0, 1, 2], [-1] * 3, [9], [-1] * 10]
    for actor in table.get_actors(CardActor):
        assert tuple(session.drawn_position(actor)) == tuple(actor.get_location())
        assert actor.get_id_visible() == (actor.get_card().get_suit() is None)


def test_an_opponents_back_becomes_the_played_card(session, table):
    *kept, played = actors(table.other)
    back, start = pose(played).picture, session.drawn_position(played)
    table.view([0, 1, 2], 2, [9, 20], 10)
    assert actors(table.other) == kept and actors(table.pile)[-1] is played
    assert played.get_card() is table.pile[-1] and table.pile[-1].get_hand() is table.pile
    session.advance(100)
    assert start.y < session.drawn_position(played).y < 300 and pose(played).picture is back
    session.advance(300)
    assert tuple(session.drawn_position(played)) == (350, 300)
    assert table.get_actors(CardActor)[-1] is played
    assert sum(actor.get_x() for actor in kept) == pytest.approx(600, abs=2)


def test_a_card_is_played_and_another_drawn_in_one_view(table):
    played, drawn = actors(table.other)[-1], actors(table.talon)[-1]
    table.view([0, 30, 1, 2], 2, [9, 20], 9)
    assert (actors(table.pile)[-1], actors(table.own)[1]) == (played, drawn)


def test_a_pile_goes_back_into_the_talon_from_under_its_top_card(session, table):
    table.view([0], 3, [9, 1, 2], 10, ms=0)
    session.advance(10)
    *under, top = actors(table.pile)
    face = pose(under[-1]).picture
    table.view([0], 3, [2], 12)
    assert actors(table.talon)[-2:] == under and table.get_actors(CardActor)[-1] is top
    session.advance(50)
    assert pose(under[-1]).picture is face
    session.advance(350)
    assert [a.get_opacity() for a in actors(table.talon)] == [0] * 10 + [1, 1]


def test_a_pile_of_which_only_the_top_is_told(session, table):
    (old,) = actors(table.pile)
    table.view([0, 1, 2], 2, [20], 10)
    session.advance(390)
    assert old.get_opacity() == 1 and not old.is_removed()
    session.advance(10)
    assert old.is_removed()


def test_a_hand_is_shown_where_it_lies(table):
    before = actors(table.other)
    table.view([0, 1, 2], [None, 7, None], [9], 10)
    assert actors(table.other) == before
    table.view([0, 1, 2], [6, 7, 8], [9], 10)
    assert actors(table.other) == before


def test_equal_cards_stay_apart(table):
    table.view([5, 5, 9], 3, [9], 10)
    own, pile = actors(table.own), actors(table.pile)
    table.view([5, 9], 3, [9, 5], 10, raised=[5])
    assert actors(table.own) == [own[0], own[2]] and actors(table.pile) == [*pile, own[1]]
    assert [actor.get_y() for actor in own] == [500, 300, 520]


def test_a_known_card_may_lie_face_down(session, table, deck):
    actor, hidden = actors(table.pile)[0], Card(deck, 20)
    face = pose(actor).picture
    hidden.set_verso(True)
    table.view([0, 1, 2], 3, [hidden], 10)
    session.advance(50)
    assert pose(actor).picture is face
    table.pile[0].set_verso(False)
    session.advance(500)
    assert actor.get_image() == hidden.associate_actor(1, 0).get_image()


def test_an_unknown_card_is_no_card_of_the_deck(table, deck):
    card = table.talon[-1]
    card.set_verso(False)
    assert (str(card), card.get_rank(), card.get_value()) == ("unknown", None, 0)
    assert card.is_verso() and card.clone() == copy.deepcopy(card) != Card(deck, 0)
    assert table.talon.get_card(0) is None and not table.talon.get_pairs()
    Hand.random_batch_transfer(1, table.talon, table.other)
    assert len(table.other) == 4


@pytest.mark.parametrize("seed", range(6))
def test_views_faster_than_slides_never_jump_and_end_like_a_first_view(seed, session, table, deck):
    dice = random.Random(seed)
    for _ in range(25):
        pools = [[dice.choice([None, *range(6)]) for _ in range(dice.randrange(6))] for _ in "1234"]
        before = {a: session.drawn_position(a) for a in table.get_actors(CardActor)}
        table.view(*pools)
        assert all(math.dist(session.drawn_position(a), at) < 1 for a, at in before.items())
        session.advance(dice.choice([1, 30, 150, 500]))
    session.advance(1000)
    assert len(table.get_actors(CardActor)) == sum(map(len, pools))
    seen = session.screenshot()
    with play(Table, deck) as fresh:
        fresh.grid.view(*pools)
        assert ImageChops.difference(fresh.screenshot(), seen).convert("L").getextrema()[1] < 5


@pytest.mark.parametrize(
    ("cards", "error", "words"),
    [
        ([36], ValueError, "0 to 35"),
        ([-1], ValueError, "0 to 35"),
        (["7"], TypeError, "card number"),
        ("7", TypeError, "list of cards"),
        (None, TypeError, "list of cards"),
        (-1, ValueError, "0 to 1000"),
        (10**9, ValueError, "0 to 1000"),
    ],
)
def test_a_wrong_view_changes_nothing(table, cards, error, words):
    with pytest.raises(error, match=words):
        table.view([], 3, [9], cards)
    assert numbers(table.own) == [0, 1, 2]


def test_a_hand_needs_a_layout(table, deck):
    with pytest.raises(ValueError, match="set_view"):
        show_cards({Hand(deck): 3})
    with pytest.raises(TypeError, match="dict"):
        show_cards([1, 2])


@pytest.mark.parametrize("players", range(2, 9))
def test_seats_go_clockwise_from_the_player_and_leave_each_other_room(players):
    plain = seats_around(players, None, 600, 640)
    assert plain[0][:3] == (300, 640, 0) and tuple(plain[0].place(10, 5)) == (305, 630)
    turns = [math.atan2(300 - seat.x, seat.y - 320) % math.tau for seat in plain]
    assert turns == sorted(set(turns))
    for own in range(players):
        seats = seats_around(players, own, 600, 640)
        assert seats[own:] + seats[:own] == plain
    boxes = []
    for seat in plain:
        xs, ys = zip(seat.place(0, -seat.room / 2), seat.place(110, seat.room / 2), strict=True)
        boxes.append((min(xs), max(xs), min(ys), max(ys)))
        assert min(*xs, *ys) >= 0 and max(xs) <= 600 and max(ys) <= 640 and seat.room > 96
    for a, b in itertools.combinations(boxes, 2):
        assert a[1] < b[0] or b[1] < a[0] or a[3] < b[2] or b[3] < a[2]


@pytest.mark.parametrize(("players", "own"), [(1, 0), (9, 0), (3, 3), (3, -1)])
def test_seats_that_do_not_exist(players, own):
    with pytest.raises(ValueError, match="players"):
        seats_around(players, own, 600, 600)
