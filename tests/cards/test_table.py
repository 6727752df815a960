from itertools import pairwise

import pytest

from actorgrid import Color, GGButton, Location, Monitor, Point, delay, now, spawn
from actorgrid.cards import (
    Card,
    CardActor,
    CardAdapter,
    CardCover,
    CardGame,
    CardOrientation,
    Deck,
    FanLayout,
    Hand,
    HandLayout,
    RowLayout,
    StackLayout,
    TargetArea,
)
from actorgrid.testing import play

FELT = (20, 80, 0)


class Log(list):
    """A card listener that notes every call."""

    def __init__(self, hand):
        hand.add_card_listener(self)
        hand.set_touch_enabled(True)

    def __getattr__(self, event):
        return lambda card, *rest: self.append((event, card.get_card_number(), *rest))


def painted(session):
    return [actor.get_card().get_card_number() for actor in session.grid.get_actors(CardActor)]


def drawn(session, card):
    point = session.drawn_position(card.get_card_actor())
    return point.x, point.y


def size_on_screen(session):
    shot = session.screenshot().crop((0, 0, 600, 600))
    left, top, right, bottom = shot.getchannel("R").point(lambda red: red > 80).getbbox()
    return right - left, bottom - top


def shows_back(session, x, y):
    return session.screenshot().getpixel((x, y - 30))[1] < 200  # An ace is white there.


@pytest.mark.parametrize(
    ("args", "color", "height", "period"),
    [
        ((), FELT, 601, 30),
        ((300, 200), FELT, 201, 30),
        ((300, 200, 45), FELT, 246, 30),
        ((300, 200, Color.blue), (0, 0, 255), 201, 30),
        ((300, 200, "blue", 20, 50), (0, 0, 255), 221, 50),
    ],
)
def test_a_card_game_is_shown_and_running(args, color, height, period):
    with play(CardGame, *args) as session:
        game, shot = session.grid, session.screenshot()
        assert game.is_shown() and game.is_running() and game.get_cell_size() == 1
        assert (shot.getpixel((5, 5)), shot.height) == (color, height)
        assert game.get_simulation_period() == period


def test_nothing_shows_before_draw_and_the_last_hand_drawn_is_on_top(session, lay):
    first = lay(RowLayout((300, 300), 200), 1, 2)
    second = lay(StackLayout((300, 300)), 3)
    second.insert(4, False)
    assert painted(session) == [1, 2, 3] and isinstance(second.get_layout(), StackLayout)
    first.draw()
    assert painted(session) == [3, 1, 2]
    first.remove(0, False)
    second.remove_all(False)
    assert painted(session) == [2]
    first.get_card_list().clear()
    first.draw()
    assert painted(session) == []


def test_empty_and_tiny_fans_draw_nothing_and_cycles_go_on(session, lay):
    lay(FanLayout((300, 300), 100, 0, 90))
    lay(FanLayout((300, 300), 9, 0, 90), 1, 2)
    session.advance(300)
    assert painted(session) == [] and session.grid.get_nb_cycles() == 11


def test_a_transfer_in_order_and_in_time(session, lay):
    source, target = lay(StackLayout((100, 100)), 1, 2), lay(StackLayout((400, 100)))
    card, events, start = source[-1], [], now()

    class Listener(CardAdapter):
        def at_target(self, card, location):
            events.append((card in target, location, now() - start))

    source.add_card_listener(Listener())
    targets_log = Log(target)
    spawn(lambda: (card.transfer(target, True), events.append("returned")))
    xs = []
    for _ in range(95):
        session.advance(10)
        xs.append(drawn(session, card)[0])
        assert card not in source and card not in target and card.get_hand() is None
    session.advance(50)
    assert events == [(True, Location(400, 100), 1000), "returned"] and not targets_log
    steps = [b - a for a, b in pairwise(xs)]
    assert min(steps) > 0 and steps[47] > 5 * max(steps[0], steps[-1])
    assert drawn(session, card) == (400, 100) and card.get_hand() is target


def test_a_card_turns_on_the_way_and_rests_where_it_lands(session, lay):
    source, target = lay(StackLayout((100, 100)), 0), lay(StackLayout((500, 500)))
    area = TargetArea((300, 100), CardOrientation.EAST, 20)
    source.set_target_area(area)
    assert source.get_target_area() is area
    source[0].transfer_non_blocking(target)
    session.advance(150)
    assert min(size_on_screen(session)) > 100
    session.advance(210)
    assert size_on_screen(session) == pytest.approx((96, 71), abs=1)
    assert target[0].get_rotation_angle() == 90
    source.draw()
    assert drawn(session, target[0]) == (300, 100) and painted(session) == [0]
    target.draw()
    session.advance(300)
    assert drawn(session, target[0]) == (500, 500) and size_on_screen(session) == (71, 96)


def test_a_card_takes_the_size_of_its_new_hand_gradually(session, lay):
    half = StackLayout((400, 100))
    half.set_scale_factor(0.5)
    source, target = lay(StackLayout((100, 100)), 0), lay(half)
    source[0].transfer_non_blocking(target, True)
    session.advance(300)
    assert 50 < size_on_screen(session)[1] < 90
    session.advance(600)
    assert size_on_screen(session) == (35, 48)


def test_step_zero_jumps(session, lay):
    source, target = lay(StackLayout((100, 100)), 1), lay(StackLayout((400, 100)))
    source.set_target_area(TargetArea((200, 200), slide_step=0))
    log = Log(source)
    source.transfer_non_blocking(source[0], target)
    assert log == [("at_target", 1, Location(200, 200))] and drawn(session, target[0]) == (200, 200)


@pytest.mark.parametrize(("on_top", "order"), [(True, [3, 2, 1]), (False, [1, 3, 2])])
def test_a_sliding_card_keeps_its_layer_and_pace_when_hands_are_drawn(session, lay, on_top, order):
    source, target = lay(StackLayout((100, 100)), 2, 1), lay(StackLayout((400, 100)), 3)
    source.set_target_area(TargetArea((400, 100), on_top=on_top))
    card = source[-1]
    source.transfer_non_blocking(card, target)
    session.advance(200)
    target.draw()
    source.draw()
    session.advance(280)
    assert painted(session) == order and drawn(session, card) == (250, 100)


def test_a_slide_needs_a_running_grid(session, lay):
    source, target = lay(StackLayout((100, 100)), 1), lay(StackLayout((400, 100)))
    card = source[0]
    session.grid.do_pause()
    card.transfer_non_blocking(target)
    session.advance(5000)
    assert not target and drawn(session, card) == (100, 100)
    session.grid.do_run()
    session.advance(960)
    assert card in target and drawn(session, card) == (400, 100)


def test_waiting_for_a_slide_in_a_cycle_is_explained(deck):
    class Game(CardGame):
        def act(self):
            CardCover(self, (0, 0), deck).slide_to_target((99, 0), 10, True, True)

    with pytest.raises(RuntimeError, match="non-blocking form"), play(Game):
        pass


def test_strange_undrawn_and_swept_away_cards_are_handled_quietly(session, lay, deck):
    source, target = lay(StackLayout((100, 100)), 1, 3), lay(StackLayout((400, 100)))
    source.transfer(Card(deck, 9), target, True)
    Card(deck, 1).transfer(target, True)
    assert not target
    source.insert(2, False)
    source.transfer(Card(deck, 2), target, True)
    source.transfer(source[0], Hand(deck), True)
    assert painted(session) == [2, 3]
    source.transfer_non_blocking(source[0], target, True)
    session.grid.remove_all_actors()
    session.advance(1000)
    assert painted(session) == [2, 3] and len(target) == 2


def test_overlapping_transfers_keep_their_targets_and_the_touch_setting(session, lay):
    source, target = lay(StackLayout((100, 100)), 1, 2, 3, 4), lay(StackLayout((400, 100)))
    log = Log(source)
    for place in ((100, 400), (200, 100)):
        source.set_target_area(TargetArea(place))
        source.transfer_non_blocking(source[-1], target)
    session.advance(600)
    session.click(100, 100)
    session.advance(360)
    assert log == [("at_target", 3, Location(200, 100)), ("at_target", 4, Location(100, 400))]
    session.click(100, 100)
    assert log[-1] == ("left_clicked", 2)
    source.transfer_non_blocking(source[-1], target)
    source.set_touch_enabled(False)
    session.advance(600)
    session.click(100, 100)
    assert log[-1][0] == "at_target" and not source.is_touch_enabled()


@pytest.mark.parametrize("side", ["left", "right"])
def test_mouse_callbacks_come_in_order_for_the_topmost_card(session, lay, side):
    below, above = Log(lay(StackLayout((100, 100)), 1)), Log(lay(StackLayout((130, 100)), 2, 3))
    session.double_click(120, 100, right=side == "right")
    events = ("pressed", "released", "clicked", "pressed", "released", "double_clicked")
    assert above == [(f"{side}_{event}", 3) for event in events] and not below
    session.drag(70, 100, 400, 400, right=side == "right")
    assert below == [(f"{side}_pressed", 1), (f"{side}_released", 1)]


def test_an_adapter_needs_only_the_method_that_it_wants(session, lay):
    class Turner(CardAdapter):
        def right_clicked(self, card):
            card.set_verso(not card.is_verso())

    hand = lay(StackLayout((100, 100)), 1)
    hand.add_card_listener(Turner())
    hand.set_touch_enabled(True)
    session.click(100, 100)
    session.click(100, 100, right=True)
    assert hand[0].is_verso()


@pytest.mark.parametrize(
    ("layout", "last"),
    [
        (StackLayout((300, 300)), Location(300, 300)),
        (RowLayout((300, 300), -20), Location(300, 320)),
    ],
)
def test_a_new_rotation_angle_holds_from_the_next_drawing(lay, layout, last):
    hand = lay(layout, 1, 2, 3)
    layout.set_rotation_angle(90)
    assert hand[2].get_rotation_angle() == 0
    hand.draw()
    assert (hand[2].get_rotation_angle(), hand[2].get_card_actor().get_location()) == (90, last)


def test_clearing_the_table_ends_slides_and_callbacks(session, lay):
    class Slow(CardAdapter):
        def left_clicked(self, card):
            card.transfer(target, True)
            log.append("landed")

        def right_clicked(self, card):
            delay(500)
            log.append("woke")

    log, target = [], lay(StackLayout((500, 500)))
    hand = lay(FanLayout((200, 400), 200, 260, 280), 1, 2, 3, 4)
    hand.add_card_listener(Slow())
    hand.set_touch_enabled(True)
    for card, right in ((hand[0], True), (hand[1], False)):
        session.click(*session.point_at(card.get_card_actor()), right=right)
    hand.transfer_non_blocking(hand.get_last(), target, True)
    session.advance(100)
    session.grid.clear_table()
    session.advance(5000)
    assert (log, painted(session), len(target)) == ([], [], 0)
    hand.draw()
    assert painted(session) == [1, 3]
    session.click(*session.point_at(hand[0].get_card_actor()))
    session.advance(5000)
    assert log == ["landed"] and session.point_at(Location(4, 5)) == Point(4, 5)


def test_touch_is_off_at_first_and_a_click_lifts_the_card(session, lay):
    hand = lay(RowLayout((300, 300), 400), 1, 2, 3)
    session.click(229, 300)
    assert painted(session) == [1, 2, 3]
    hand.set_touch_enabled(True)
    session.click(229, 300)
    assert painted(session) == [3, 2, 1] and hand[0].get_card_number() == 1
    hand.put_on_top_enabled(False)
    session.click(300, 300)
    assert painted(session) == [3, 2, 1]


def test_a_waiting_callback_holds_up_no_other(session, lay):
    hand, events = lay(StackLayout((100, 100)), 1), []

    class Listener(CardAdapter):
        def left_pressed(self, card):
            delay(500)
            events.append("pressed")

        def left_clicked(self, card):
            events.append("clicked")

    hand.add_card_listener(Listener())
    hand.set_touch_enabled(True)
    session.click(100, 100)
    session.advance(500)
    assert events == ["clicked", "pressed"]


def test_sorting_and_removing_glide(session, lay):
    hand = lay(RowLayout((300, 300), -100), 3, 2, 1)
    card = hand[0]
    hand.sort(Hand.SortType.RANKPRIORITY, True)
    assert card.get_card_actor().get_x() == 400 and drawn(session, card)[0] == 200
    session.advance(110)
    hand.draw()
    assert 200 < drawn(session, card)[0] < 400
    session.advance(110)
    assert drawn(session, card)[0] == 400
    hand.remove_first(True)
    session.advance(100)
    assert 350 < drawn(session, card)[0] < 400


def test_a_batch_glides_over(session, lay):
    source, target = lay(StackLayout((100, 100)), 1), lay(StackLayout((400, 100)))
    Hand.random_batch_transfer(1, source, target, True)
    session.advance(100)
    assert 100 < drawn(session, target[0])[0] < 400 and painted(session) == [1]


def test_a_flip_survives_drawing_and_can_turn_back(session, lay):
    hand = lay(StackLayout((300, 300)), 0)
    hand.set_verso(True)
    assert hand[0].is_verso()
    session.advance(90)
    hand.draw()
    narrow = size_on_screen(session)
    assert narrow[0] < 40 and not shows_back(session, 300, 300)
    hand.set_verso(False)
    assert size_on_screen(session) == narrow and not shows_back(session, 300, 300)
    session.advance(90)
    assert size_on_screen(session) == (71, 96)
    hand.set_verso(True)
    session.advance(260)
    assert size_on_screen(session) == (71, 96) and shows_back(session, 300, 300)


def test_a_card_turned_down_right_after_drawing_never_shows_its_face(session, lay):
    hand = lay(StackLayout((300, 300)))
    hand.insert(0, True)
    hand.set_verso(True)
    assert shows_back(session, 300, 300)


def test_no_verso_stops_the_turning_and_leaves_backs_alone(session, lay, monkeypatch):
    down, up = lay(StackLayout((100, 300)), 0), lay(StackLayout((300, 300)), 0)
    down.set_verso(True)
    monkeypatch.setattr(Card, "no_verso", True)
    up.set_verso(True)
    down[0].set_verso(False)
    down.draw()
    session.advance(500)
    assert not up[0].is_verso() and not shows_back(session, 300, 300)
    assert down[0].is_verso() and shows_back(session, 100, 300)


def test_a_tall_stack_looks_like_a_low_one_and_uncovers_its_cards(session, lay):
    hand = lay(StackLayout((300, 300), 20), *range(36))
    tall = session.screenshot()
    for _ in range(34):
        hand.remove_first(False)
    assert session.screenshot() == tall
    hand = lay(StackLayout((100, 100)), 0, 1, 2, 3)
    for card in hand[1:]:
        card.get_card_actor().set_location((500, 500))
    session.advance(60)
    assert session.screenshot().getpixel((100, 70)) != FELT


def test_a_step_delay_spreads_the_cards_without_the_users_monitor(session, lay):
    layout, events, start = RowLayout((300, 300), 271), [], now()
    hand = lay(layout, *range(5))
    layout.set_step_delay(50)
    spawn(lambda: (hand.draw(), events.append(now() - start)))
    spawn(lambda: Monitor.put_sleep(2000) and events.append("woken"))
    session.advance(229)
    assert [drawn(session, card)[0] for card in hand] == [300] * 5
    session.advance(401)
    assert [drawn(session, card)[0] for card in hand] == [260, 280, 300, 320, 340]
    session.advance(1000)
    assert events == [30 + 200 + 19 * 50]
    assert [drawn(session, card)[0] for card in hand] == [200, 250, 300, 350, 400]


def test_clone_and_add(session, lay):
    hand = lay(StackLayout((100, 100)), 1)
    clone = hand[0].clone_and_add(90)
    assert painted(session) == [1, 1] and len(hand) == 1 and clone.get_rotation_angle() == 90
    assert drawn(session, clone) == (100, 100) and clone.get_card_actor().get_card() is clone
    lay(StackLayout((400, 100))).insert(clone, True)
    session.advance(300)
    assert painted(session) == [1, 1] and drawn(session, clone) == (400, 100)


def test_a_reset_leaves_the_cards_where_they_are(session, lay):
    hand = lay(RowLayout((300, 300), -100), 2, 1)
    hand.reverse(True)
    hand.set_verso(True)
    session.advance(300)
    before = session.screenshot()
    session.grid.do_reset()
    assert session.screenshot() == before


@pytest.mark.parametrize("on_top", [True, False])
def test_a_cover_slides(session, lay, deck, on_top):
    cover, arrived, start = CardCover(session.grid, (100, 300), deck, 0.5, 90, False), [], now()
    lay(StackLayout((500, 500)), 0)
    assert not cover.is_visible() and (cover.get_width(), cover.get_direction()) == (35, 90)
    spawn(lambda: (cover.slide_to_target((200, 300), 10, on_top, True), arrived.append(now())))
    session.advance(135)
    assert cover.is_visible() and session.drawn_position(cover).x == 150
    assert (session.grid.get_actors()[-1] is cover) == on_top
    session.advance(500)
    assert arrived == [start + 300]
    cover.slide_to_target((300, 300), 10, on_top, False)
    assert session.drawn_position(cover).x == 200
    session.advance(300)
    assert session.drawn_position(cover).x == 300


def test_a_card_is_clicked_and_shields_the_button_beneath(session, lay):
    heard = []
    session.grid.add_actor(button := GGButton("Under"), (300, 300))
    button.add_button_listener(heard.append)
    hand = lay(StackLayout((300, 300)), 4)
    hand.add_card_listener(type("Ears", (), {"left_clicked": staticmethod(heard.append)})())
    hand.set_touch_enabled(True)
    session.click(hand[0])
    assert heard == [hand[0]]
    for unseen in (Card(hand[0].get_deck(), 4), hand[0].clone()):
        with pytest.raises(LookupError, match="not been drawn"):
            session.click(unseen)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game, hand: hand.append(hand[0]), r"write insert\(card\)"),
        (lambda game, hand: hand.pop(), "remove_last"),
        (lambda game, hand: hand[0].flip(), "set_verso"),
        (lambda game, hand: hand.set_view(game, StackLayout), r"Write StackLayout\(\.\.\.\)"),
        (lambda game, hand: game.add_actor(hand[0], (1, 1)), "set_view"),
        (lambda game, hand: HandLayout((1, 1)), "Use a StackLayout"),
        (lambda game, hand: CardActor(hand[0]), "insert it into a Hand"),
        (
            lambda game, hand: hand[0].transfer(type("Mine", (Hand,), {"__init__": print})()),
            "set up",
        ),
        (
            lambda game, hand: (
                Deck(*[type(hand[0].get_rank())] * 2, values=lambda s: 1).to_hand().get_score()
            ),
            "a list",
        ),
    ],
)
def test_a_mistake_is_explained(deck, mistake, message):
    with pytest.raises(Exception, match=message), play(lambda: mistake(CardGame(), deck.to_hand())):
        pass


def test_equal_cards_from_two_deals_are_told_apart(session, lay):
    shoe = lay(RowLayout((300, 300), -20), 4, 5)
    Hand.random_batch_transfer(1, lay(StackLayout((100, 100)), 4), shoe)
    session.advance(500)
    assert [card.get_card_number() for card in shoe] == [4, 5, 4]
    for card in (shoe[0], shoe[2]):
        shoe.put_on_top(card)
        assert session.grid.get_one_actor(CardActor).get_card() is card
