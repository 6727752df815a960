"""What is particular to this board. The shell's tests have the rest."""

import itertools

import pytest
from board_games import banner, click, keys, moves, pieces, press

from actorgrid_games.four_in_a_row.drawn_board import HOVER, hole


@pytest.fixture
def two(launch):
    session = launch("four-in-a-row")
    press(session, "Two players")
    return session


def marks(session):
    session.advance(1000)
    return sorted(tuple(mark.get_location()) for mark in session.grid.drawn.marks)


def test_a_token_falls_ever_faster_behind_the_board_and_is_heard_landing(two):
    click(two, "4", wait=0)
    token, ys = two.grid.drawn.tokens[3, 5], []
    while not two.sounds:
        ys.append(two.drawn_position(token).y)
        two.advance(20)
    steps = [b - a for a, b in itertools.pairwise(ys)]
    assert (ys[0], steps) == (HOVER, sorted(steps)) and hole((3, 5))[1] - ys[-1] < 40
    assert two.screenshot().getpixel((300, 507))[2] > 120
    assert marks(two) == [hole((3, 5))] == [tuple(two.drawn_position(token))]


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        ("1122334", [(0, 5), (1, 5), (2, 5), (3, 5)]),
        ("1212121", [(0, 2), (0, 3), (0, 4), (0, 5)]),
        ("12234334464", [(0, 5), (1, 4), (2, 3), (3, 2)]),
        ("76654554424", [(3, 2), (4, 3), (5, 4), (6, 5)]),
    ],
)
def test_a_win_is_ringed_and_a_new_game_lets_the_tokens_fall_out(two, columns, line):
    two.type_text(columns)
    assert (banner(two), marks(two)) == (["Red wins", "Red has four in a row."], [*map(hole, line)])
    keys(two, "enter")
    assert (pieces(two), marks(two)) == ({(90 + 70 * int(columns[-1]) - 70, HOVER): 0}, [])


def test_a_full_column_is_refused_and_a_full_board_is_a_draw(two):
    click(two, *"121212212121")
    click(two, "1")
    assert two.status_text == "This column is full."
    click(two, *"343434434343565656656565777777")
    assert banner(two) == ["Draw", "The board is full."]


def test_clicks_during_a_fall_count_for_two_players(two):
    two.double_click(90, 300)
    click(two, *"223", wait=0)
    assert moves(two) == list("11223")


@pytest.mark.parametrize(("then", "own"), [("end", "172"), ("u", ""), ("escape", "1")])
def test_clicks_during_a_fall_wait_for_the_computers_reply(launch, then, own):
    session = launch("four-in-a-row")
    press(session, "easy", "Against the computer")
    click(session, *"172")
    assert session.grid.drawn.waiting.is_visible()
    keys(session, then)
    session.advance(5000)
    assert "".join(moves(session)[::2]) == own and not session.grid.drawn.waiting.is_visible()


def test_the_two_kinds_of_token_differ_without_their_colours(two):
    click(two, "1", "2", wait=1000)
    grey = two.screenshot().convert("L")
    # The star is lighter than the token around it, and the ring darker.
    red, yellow = (
        grey.getpixel((x, y - 10)) - grey.getpixel((x + 25, y))
        for x, y in map(hole, [(0, 5), (1, 5)])
    )
    assert red > 50 and yellow < -50
