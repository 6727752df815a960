"""Reversi as a player meets it, in virtual time."""

import random
from contextlib import ExitStack

import pytest

from actorgrid import MessageLog
from actorgrid.testing import play
from actorgrid_games.reversi import server, start
from actorgrid_games.reversi.drawn_board import SQUARES, centre
from actorgrid_games.reversi.rules import Board

WIPE_OUT = [(3, 2), (2, 2), (1, 2), (3, 1), (4, 0), (3, 5), (3, 6), (4, 2), (5, 3)]


def discs(session):
    shown = {cell: disc.get_id_visible() for cell, disc in session.grid.drawn_board.discs.items()}
    return {cell: side for cell, side in shown.items() if side >= 0}


def discs_after(*moves):
    board = Board()
    for move in moves:
        board.play(move)
    return {cell: board.owner(*cell) for cell in SQUARES if board.owner(*cell) is not None}


def hints(session):
    return {cell for cell, hint in session.grid.drawn_board.hints.items() if hint.is_visible()}


def click(session, *moves, wait=0):
    for move in moves:
        session.click(*centre(move))
        session.advance(wait)


def log(session):
    return session.grid.get_one_actor(MessageLog).get_messages()


@pytest.fixture
def two():
    with play(start.main) as session:
        session.click_button("Two players")
        yield session


@pytest.fixture
def solo():
    with play(start.main) as session:
        session.click_button("easy")
        session.click_button("Against the computer")
        yield session


@pytest.fixture
def online():
    with ExitStack() as stack:
        sessions = [stack.enter_context(play(server.main, "--tables", "30"))]
        for name, y in (("anna", 172), ("ben", 218)):
            session = stack.enter_context(play(start.main, "--name", name, "--relay", "localhost"))
            session.advance(100)
            session.click(141, y)
            session.advance(100)
            session.click_button("Ready")
            sessions.append(session)
        session.advance(100)
        yield sessions


def test_the_window_fits_a_small_laptop_and_the_start_screen_takes_no_move():
    with play(start.main) as session:
        click(session, (3, 2))
        assert discs(session) == discs_after()
        assert session.screenshot().height <= 768 - 80  # A title bar and a task bar.


def test_hints_mark_and_count_follow_a_move(two):
    assert hints(two) == {(3, 2), (2, 3), (5, 4), (4, 5)}
    click(two, (0, 0), (3, 3), (3, 2), wait=500)
    view = two.grid.drawn_board
    assert discs(two) == discs_after((3, 2))
    assert hints(two) == {(2, 2), (4, 2), (2, 4)}
    assert tuple(view.last.get_location()) == centre((3, 2))
    assert [count.get_text() for count in view.counts] == ["4", "1"]


def test_discs_turn_in_a_ripple_from_the_new_one(two):
    click(two, *WIPE_OUT[:6], wait=500)
    click(two, (3, 6))
    turned = []
    for _ in range(40):
        two.advance(10)
        turned.append(tuple(y for y in (5, 4, 3) if discs(two)[3, y] == 0))
    assert list(dict.fromkeys(turned)) == [(), (5,), (5, 4), (5, 4, 3)]


def test_undo_in_the_middle_of_a_ripple(two):
    click(two, *WIPE_OUT[:4])
    two.press_key("u")
    two.press_key("z", control=True)
    two.advance(1000)
    assert discs(two) == discs_after(*WIPE_OUT[:2])
    assert log(two) == ["1.  Black d3", "2.  White c3"]
    for _ in range(3):
        two.press_key("u")
    assert discs(two) == discs_after()


def test_the_end_a_resignation_and_a_new_game(two):
    click(two, *WIPE_OUT)
    assert two.grid.local.headline.get_text() == "Black wins\n13 to 0"
    two.click_button("New game")
    two.click_button("Resign")
    assert (two.grid.local.headline.get_text(), hints(two)) == ("White wins\nBlack resigned", set())
    two.click_button("Undo")
    assert len(hints(two)) == 4


def test_a_pass_is_announced(two):
    chance, local = random.Random(0), two.grid.local
    while local.board.passed is None:
        if local.board.is_over:
            two.click_button("New game")
        click(two, chance.choice(local.board.legal_moves()))
    assert "has no move and passes" in local.headline.get_text()
    assert log(two)[-1].endswith("passes")


def test_a_whole_game_against_the_computer_who_then_begins(solo):
    local = solo.grid.local
    while not local.board.is_over:
        click(solo, *sorted(hints(solo))[:1])
        solo.advance(400)
    solo.advance(500)
    assert discs(solo) == discs_after(*local.board.moves)
    solo.click_button("New game")
    solo.advance(1000)
    solo.press_key("u")
    assert (len(local.board.moves), local.headline.get_text()) == (1, "Your turn (White)")


@pytest.mark.parametrize("wait", [100, 2000])
def test_undo_takes_back_the_reply_too_or_stops_it(solo, wait):
    click(solo, (3, 2), wait=wait)
    solo.click_button("Undo")
    solo.advance(3000)
    assert discs(solo) == discs_after()


def test_the_computer_does_not_move_on_the_start_screen(solo):
    click(solo, (3, 2))
    solo.press_key("escape")
    solo.advance(3000)
    assert (discs(solo), hints(solo)) == (discs_after(), set())


def test_a_network_game_with_chat_and_a_rematch(online):
    _, anna, ben = online
    assert (len(hints(anna)), hints(ben)) == (4, set())
    for number, move in enumerate(WIPE_OUT):
        click(online[1 + number % 2], move, wait=500)
    assert discs(anna) == discs(ben) == discs_after(*WIPE_OUT)
    ben.click(760, 608)
    ben.type_text("ugh 再来\n")
    ben.advance(100)
    assert log(anna)[-2:] == ["The game is over. Black wins.", "ben: ugh 再来"]
    anna.click_button("Rematch")
    ben.click_button("Rematch")
    ben.advance(500)
    assert discs(anna) == discs_after()


@pytest.mark.parametrize("button", ["Resign", "Leave"])
def test_giving_up_is_confirmed_first(online, button):
    _, anna, ben = online
    for answer in (False, True):
        assert log(ben)[-1] == "The game begins."
        anna.click_button(button)
        anna.answer(answer)
        anna.advance(100)
    assert log(ben)[-1].endswith("White wins.")


def test_when_the_server_goes_the_position_stays(online):
    host, anna, ben = online
    click(anna, (3, 2), wait=500)
    host.close()
    ben.advance(100_000)
    assert "server" in ben.status_text
    assert (discs(ben), hints(ben)) == (discs_after((3, 2)), set())
    ben.click_button("Leave")
    ben.click_button("Two players")


def test_the_computer_at_a_table_on_the_last_page():
    with play(server.main, "--tables", "30"), play(start.main, "--relay", ":8480") as anna:
        for label in ("Previous", "Sit as White", "easy", "Ready"):
            anna.advance(200)
            anna.click_button(label)
        anna.advance(2000)
        assert anna.grid.get_title() == "Reversi: table 25"
        assert len(discs(anna)) == 5
