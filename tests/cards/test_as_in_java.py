"""JCardGame's results and pace, on which the course of a ported game depends."""

import random

import pytest

from actorgrid import Location, now, spawn
from actorgrid.cards import (
    Card,
    CardCover,
    CardOrientation,
    ColumnLayout,
    Deck,
    FanLayout,
    Hand,
    RowLayout,
    StackLayout,
    TargetArea,
)


def numbers(cards):
    return [card.get_card_number() for card in cards]


def places(session):
    actors = session.grid.get_actors()
    return sorted((a.get_card().get_card_number(), a.get_x(), a.get_y()) for a in actors)


def duration(session, action):
    start, ends = now(), []
    spawn(lambda: (action(), ends.append(now())))
    session.advance(5000)
    return ends[0] - start


def test_a_deck_knows_its_size_and_cards(deck):
    heart, queen = deck.get_suit(1), deck.get_rank(2)
    counts = deck.get_number_of_suits(), deck.get_number_of_ranks(), deck.get_number_of_cards()
    assert counts == (4, 9, 36) and deck.get_card_number(heart, queen) == 11
    size, card = deck.get_card_dimension(), deck.get_cards()[1][2]
    assert (size.width, size.height, deck.get_card_values(heart)) == (71, 96, None)
    assert str(card) == "HERZ-DAME" and card is deck.get_cards()[1][2] and card.get_deck() is deck


def test_points_follow_the_trumps_and_sprite_names_may_be_none(deck):
    suits, ranks = type(deck.get_suit(0)), type(deck.get_rank(0))
    jass = Deck(suits, ranks, None, "cover", lambda suit: [20 if suit is trumps else 2] * 9)
    card, trumps = Card(jass, 0), suits.HERZ
    assert card.get_value() == 2 and jass.get_card_values(trumps) == [20] * 9
    trumps = suits.KREUZ
    assert card.get_value() == 20


def test_cards_by_suit_and_rank_and_by_none(deck):
    hand, heart, ace = Hand(deck), deck.get_suit(1), deck.get_rank(0)
    assert hand.get_card(heart, ace) is None and str(hand) == "Empty"
    assert hand.insert(heart, ace, False) and not hand.insert(heart, ace) and hand.insert(0)
    assert hand.get_card(heart, ace) is hand[0] and str(hand) == "1: HERZ-ASS\n2: KREUZ-ASS"
    assert hand.get_number_of_cards_with_suit(None) == len(hand.extract_cards_with_rank(None)) == 0


def test_cards_compare_by_the_sort_type_of_their_hand(deck):
    hand = Hand(deck)
    for number in (9, 1, 0):
        hand.insert(number)
    assert numbers(sorted(hand)) == [0, 1, 9] and hand[0].compare_to(hand[1]) == 1
    hand.set_sort_type(Hand.SortType.RANKPRIORITY)
    assert numbers(sorted(hand)) == [0, 9, 1] and hand[0].compare_to(hand[1]) == -1
    hand.sort(Hand.SortType.POINTPRIORITY)
    assert hand.get_sort_type() is Hand.SortType.POINTPRIORITY and not hand[0].compare_to(hand[1])


def test_random_numbers_are_drawn_in_javas_order(deck, monkeypatch):
    asked = []
    monkeypatch.setattr(random.Random, "_randbelow", lambda _, n: asked.append(n) or 0)
    hand, _ = deck.dealing_out(1, 4)
    assert asked == list(range(36, 1, -1)) and numbers(hand) == [1, 2, 3, 4]
    hand.shuffle()
    Hand.random_batch_transfer(3, hand, target := Hand(deck))
    assert asked[35:] == [4, 3, 2, 4, 3, 2] and numbers(target) == [2, 3, 4]


def test_a_card_leaves_its_hand(session, lay, deck):
    hand = lay(RowLayout((300, 300), -100), 1, 2)
    card = hand[0]
    assert card.is_in_hand(hand) and not Card(deck, 1).is_in_hand(hand)
    card.remove_from_hand(True)
    card.remove_from_hand(True)
    assert not card.is_in_hand(hand) and places(session) == [(2, 300, 300)]


def test_a_card_in_two_hands_shows_in_the_one_drawn_last(session, lay):
    first, second = lay(StackLayout((100, 100)), 1), lay(StackLayout((400, 100)))
    second.insert(first[0], True)
    assert places(session) == [(1, 400, 100)]
    first.remove_all()
    assert places(session) == [(1, 400, 100)]


def test_a_refused_change_draws_nothing(session, lay):
    hand = lay(StackLayout((100, 100)))
    hand.insert(1, False)
    hand.insert(1, True)
    hand.cut(1, True)
    assert places(session) == []


def test_drawing_shows_a_hidden_card_again(lay):
    hand = lay(StackLayout((100, 100)), 1)
    hand[0].get_card_actor().hide()
    hand.draw()
    assert hand[0].get_card_actor().is_visible()


def test_a_card_that_has_left_is_no_longer_its_old_hands_to_touch(session, lay):
    source, heard = lay(StackLayout((100, 100)), 1), []
    source.add_card_listener(type("Ears", (), {"left_clicked": staticmethod(heard.append)})())
    source.set_touch_enabled(True)
    source[0].transfer_non_blocking(lay(StackLayout((400, 100))))
    session.advance(1000)
    session.click(400, 100)
    assert heard == [] and places(session) == [(1, 400, 100)]


def test_the_program_may_lay_out_a_cards_actor_itself(session, lay, deck):
    hand = lay(StackLayout((100, 100), 90), 1)
    taken, made = hand.remove_last(False), Card(deck, 2)
    session.grid.add_actor(taken.get_card_actor(), (200, 200))
    session.grid.add_actor(made.associate_actor(0.5, 30), (300, 300))
    hand.draw()
    assert places(session) == [(1, 200, 200), (2, 300, 300)]
    assert (taken.get_rotation_angle(), made.get_rotation_angle()) == (90, 30)
    assert (made.clone().get_scale_factor(), made.clone().get_dimension()) == (0.5, (35, 48))


def test_the_clone_of_a_back_shows_its_face_and_can_slide(session, lay, deck):
    talon = lay(StackLayout((100, 100)), 1)
    talon.set_verso(True)
    trump = talon[0].clone_and_add(90)
    assert trump.is_verso() and trump.get_card_actor().get_id_visible() == 0
    talon[0].slide_to_target((500, 500), 10, False)
    assert duration(session, lambda: trump.slide_to_target((150, 100), 10)) == 300
    assert places(session) == [(1, 100, 100), (1, 150, 100)]
    with pytest.raises(RuntimeError, match="not on the table"):
        Card(deck, 1).slide_to_target((0, 0))


@pytest.mark.parametrize(
    ("distance", "cycles", "ms"), [(0, 2, 100), (95, 12, 400), (300, 32, 1000)]
)
def test_the_time_of_a_transfer(session, lay, distance, cycles, ms):
    source, target = lay(StackLayout((100, 100)), 1, 2), lay(StackLayout((100 + distance, 100)))
    source[0].transfer_non_blocking(target)
    session.advance(30 * cycles - 1)
    assert not target
    session.advance(1)
    assert target and duration(session, lambda: source[0].transfer(target)) == ms


def test_clearing_the_table_ends_a_transfer_that_has_landed_and_rests(session, lay):
    source, target = lay(StackLayout((100, 100)), 1, 2), lay(StackLayout((100, 100)))
    heard = []
    source.add_card_listener(type("Ears", (), {"left_clicked": staticmethod(heard.append)})())
    source.set_touch_enabled(True)
    spawn(lambda: source[0].transfer(target))
    session.advance(80)
    session.grid.clear_table()
    source.draw()
    session.advance(100)
    session.click(100, 100)
    assert not target and numbers(heard) == [2]


@pytest.mark.parametrize("count", [2, 20])
@pytest.mark.parametrize(
    ("make", "step_delay", "ms"),
    [
        (lambda: RowLayout((300, 300), 300), 10, 30 + 30 * 30),
        (lambda: ColumnLayout((300, 300), 300), 100, 30 + 30 * 100),
        (lambda: RowLayout((300, 300), -20), 100, 30),
        (lambda: FanLayout((300, 700), 600, 250, 290), 5, 30 + 200 + 39 * 30),
    ],
)
def test_a_step_delay_counts_pixels_or_degrees(session, deck, count, make, step_delay, ms):
    hand, layout = deck.dealing_out(1, count)[0], make()
    layout.set_step_delay(step_delay)
    hand.set_view(session.grid, layout)
    assert duration(session, hand.draw) == ms
    assert duration(session, lambda: hand.remove_all(True)) == 0


def test_layouts_can_be_changed_and_cloned(session, lay):
    row, column = RowLayout((300, 300), -10), ColumnLayout((0, 0), 0)
    fan = FanLayout((0, 0), 10, 0, 0)
    hands = [lay(row, 0, 1), lay(column, 2, 3), lay(fan, 4, 5)]
    before = row.clone()
    row.set_row_width(-100)
    column.set_column_height(-40)
    column.set_hand_location((50, 60))
    fan.set_center((200, 200))
    fan.set_radius(100)
    fan.set_start_dir(90)
    fan.set_end_dir(180)
    for hand in hands:
        hand.draw()
    cells = [(250, 300), (350, 300), (50, 40), (50, 80), (200, 300), (100, 200)]
    assert [place[1:] for place in places(session)] == cells
    assert (before.get_row_width(), column.get_column_height()) == (-10, -40)
    assert (fan.get_radius(), fan.get_start_dir(), fan.get_end_dir()) == (100, 90, 180)
    assert hands[2].get_hand_location() == fan.get_center() == Location(200, 200)


def test_a_target_area_tells_its_settings():
    area = TargetArea((1, 2), CardOrientation.WEST, 5, False)
    settings = area.get_card_orientation(), area.get_slide_step(), area.is_on_top()
    assert settings == (CardOrientation.WEST, 5, False)


def test_a_cover_goes_over_or_under_the_cards(session, lay, deck):
    cover = CardCover(session.grid, (100, 100), deck)
    lay(StackLayout((100, 100)), 1)
    for on_top in (True, False):
        cover.put_on_top(on_top)
        assert (session.grid.get_actors()[-1] is cover) == on_top
