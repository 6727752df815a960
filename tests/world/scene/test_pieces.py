"""Actors that are moved together stay together."""

import itertools
import math

import pytest
from support import Doer, added, block

from actorgrid import Actor

FLAT, UPRIGHT = [(3, 4), (4, 4), (5, 4), (6, 4)], [(4, 3), (4, 4), (4, 5), (4, 6)]


def blocks(grid, cells):
    return [added(grid, Actor(block(40, 40)), *cell) for cell in cells]


def put(piece, cells):
    for actor, cell in zip(piece, cells, strict=True):
        if tuple(actor.get_location()) != cell:
            actor.set_location(cell)


def widest_gap(session, piece, frames):
    gaps = []
    for _ in range(frames):
        session.advance(10)
        places = [tuple(session.drawn_position(actor)) for actor in piece]
        gaps += [math.dist(a, b) for a, b in itertools.pairwise(places)]
    return round(max(gaps))


def test_a_turning_piece_glides_whole(session):
    piece = blocks(session.grid, FLAT)
    session.grid.add_act_listener(lambda: put(piece, UPRIGHT))
    session.advance(0)
    session.grid.do_run()
    assert widest_gap(session, piece, 5) <= 40
    assert tuple(session.drawn_position(piece[3])) == (220, 220)


def test_a_dropped_piece_jumps_whole(session):
    piece = blocks(session.grid, FLAT)
    session.grid.add_key_listener(lambda _: put(piece, [(x, 8) for x, _ in FLAT]))
    session.press_key("down")
    assert {session.drawn_position(actor).y for actor in piece} == {340}


@pytest.mark.parametrize("fallen_ms", [0, 100, 600])
@pytest.mark.parametrize(
    ("before", "after"),
    [(FLAT, UPRIGHT), ([*FLAT[:3], (5, 5)], [*UPRIGHT[:3], (3, 5)]), (FLAT[:2], [(5, 4), (4, 4)])],
)
def test_a_falling_piece_turns_whole_pivot_and_all(session, before, after, fallen_ms):
    piece = blocks(session.grid, [(x, y - 1) for x, y in before])
    session.grid.set_simulation_period(1000)
    session.grid.add_act_listener(lambda: put(piece, before))
    session.grid.add_key_listener(lambda _: put(piece, after))
    session.advance(0)
    session.grid.do_run()
    session.advance(fallen_ms)
    session.press_key("up")
    assert widest_gap(session, piece, 20) == 40


def test_a_passenger_takes_the_pace_of_its_slowed_carrier(session):
    passenger = added(session.grid, Doer(Actor.show_next_sprite), 0, 1)
    carrier = added(session.grid, Doer(lambda a: (a.move(), passenger.move())))
    passenger.set_on_top()
    carrier.set_slow_down(3)
    session.grid.do_run()
    assert widest_gap(session, [carrier, passenger], 70) == 40


@pytest.mark.parametrize("length", [3, 10])
def test_one_wrap_around_leaves_the_others_gliding(session, length):
    row = blocks(session.grid, [(9 - x, 0) for x in range(length)])
    session.grid.add_act_listener(lambda: [a.set_x((a.get_x() + 1) % 10) for a in row])
    session.advance(0)
    session.grid.do_run()
    session.advance(50)
    assert [session.drawn_position(actor).x for actor in row[:3]] == [20, 360, 320]
