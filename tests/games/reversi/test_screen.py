"""What is particular to this board, and the lobby. The shell's tests have the rest."""

from contextlib import ExitStack

import pytest
from board_games import arrows_to, banner, keys, log, moves, press
from texts import shown_texts

from actorgrid import get_clipboard, set_clipboard
from actorgrid.testing import play
from actorgrid_games.reversi import server, start
from actorgrid_games.reversi.drawn_board import SQUARES
from actorgrid_games.reversi.rules import Board

WIPE_OUT = [(3, 2), (2, 2), (1, 2), (3, 1), (4, 0), (3, 5), (3, 6), (4, 2), (5, 3)]


def discs(session):
    shown = {cell: disc.get_id_visible() for cell, disc in session.grid.drawn.discs.items()}
    return {cell: side for cell, side in shown.items() if side >= 0}


def discs_after(*moves):
    board = Board()
    for move in moves:
        board.play(move)
    return {cell: board.owner(*cell) for cell in SQUARES if board.owner(*cell) is not None}


def hints(session):
    return {cell for cell, dot in session.grid.drawn.dots.items() if dot.is_visible()}


def click(session, *moves, wait=0):
    for move in moves:
        session.click(*session.grid.drawn.centre(move))
        session.advance(wait)


@pytest.fixture
def two(launch):
    session = launch("reversi")
    press(session, "Two players")
    return session


@pytest.fixture
def online():
    with ExitStack() as stack:
        sessions = [stack.enter_context(play(server.main, "--tables", "30"))]
        for name, side in (("anna", "Black"), ("ben", "White")):
            session = stack.enter_context(play(start.main, "--name", name, "--relay", "localhost"))
            session.advance(100)
            press(session, f"Sit as {side}", "Ready")
            sessions.append(session)
        yield sessions


def test_hints_mark_and_count_follow_a_move(two):
    assert hints(two) == {(3, 2), (2, 3), (5, 4), (4, 5)}
    click(two, (0, 0), (3, 3), (3, 2), wait=500)
    view = two.grid.drawn
    assert discs(two) == discs_after((3, 2))
    assert hints(two) == {(2, 2), (4, 2), (2, 4)}
    assert tuple(view.last.get_location()) == view.centre((3, 2))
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


def test_the_end_gives_the_count(two):
    click(two, *WIPE_OUT)
    assert (banner(two), discs(two)) == (["Black wins", "13 discs to 0."], discs_after(*WIPE_OUT))


def test_a_pass_is_announced_and_listed(two):
    set_clipboard("d3 c3 b3 b2 f5 a3 a1 c1")
    press(two, "Paste a game")
    assert two.grid.drawn.tag.get_text().strip() == "Black must pass"
    click(two, (4, 2))
    assert [entry.get_text() for entry in two.grid.page.move_list.rows[4]] == ["5.", "–", "e3"]


def test_a_network_game_with_chat_and_a_rematch(online):
    _, anna, ben = online
    assert (len(hints(anna)), hints(ben)) == (4, set())
    for number, move in enumerate(WIPE_OUT):
        click(online[1 + number % 2], move, wait=500)
    assert discs(anna) == discs(ben) == discs_after(*WIPE_OUT)
    assert banner(anna) == ["You win", "13 discs to 0.\nWins: Black 1, White 0"]
    assert banner(ben)[0] == "You lose"
    ben.click(760, 608)
    ben.type_text("ugh 再来\n")
    ben.advance(100)
    assert log(anna)[-2:] == ["The game is over. Black wins.", "ben: ugh 再来"]
    anna.click_button("Rematch")
    ben.click_button("Rematch")
    ben.advance(500)
    assert discs(anna) == discs_after()
    ben.click_button("Resign")
    ben.answer(True)
    wins = "Black 2, White 0" if anna.grid.get_client().side == 0 else "Black 0, White 2"
    assert banner(anna)[1].endswith(wins)
    assert banner(ben)[1].endswith(wins)


@pytest.mark.parametrize("button", ["Resign", "Leave"])
def test_giving_up_is_confirmed_first(online, button):
    _, anna, ben = online
    for answer in (False, True):
        assert log(ben)[-1] == "The game begins."
        anna.click_button(button)
        anna.answer(answer)
        anna.advance(100)
    assert log(ben)[-1].endswith("White wins.")
    deed = "resigned" if button == "Resign" else "left"
    assert banner(ben) == ["You win", f"Black has {deed}.\nWins: Black 0, White 1"]
    press(ben, "Leave")
    assert (banner(ben), moves(ben)) == ([], [])


def test_the_keys_and_the_list_of_moves_at_a_table(online):
    _, anna, ben = online
    keys(anna, *arrows_to(anna.grid.drawn, anna.grid.drawn.pointed, "d3"), "enter")
    click(ben, (2, 2), wait=500)
    assert {"d3", "c3"} <= set(shown_texts(ben))
    keys(ben, "page_up")
    keys(ben, "c", control=True)
    ben.advance(500)
    assert (discs(ben), get_clipboard()) == (discs_after((3, 2)), "d3c3")


def test_a_lobby_that_is_not_there_leads_back_in_the_same_window(launch):
    session = launch("reversi", "--name", "anna", "--relay", "localhost:9000")
    session.advance(500)
    assert "localhost:9000" in " ".join(shown_texts(session))
    press(session, "Host on this computer only")
    assert (session.grid.get_title(), len(session._host.shown)) == ("Reversi: lobby", 1)
    keys(session, "escape", "escape", "enter")
    assert len(hints(session)) == 4


def test_when_the_server_goes_the_position_stays(online):
    host, anna, ben = online
    click(anna, (3, 2), wait=500)
    host.close()
    ben.advance(100_000)
    assert "server" in ben.status_text
    assert (discs(ben), hints(ben)) == (discs_after((3, 2)), set())
    press(ben, "Leave")
    ben.answer(True)
    press(ben, "Back", "Two players")


def test_the_computer_at_a_table_on_the_last_page():
    with play(server.main, "--tables", "30"), play(start.main, "--relay", ":8480") as anna:
        for label in ("Previous", "Sit as White", "easy", "Ready"):
            anna.advance(200)
            anna.click_button(label)
        anna.advance(2000)
        assert anna.grid.get_title() == "Reversi: table 25"
        assert len(discs(anna)) == 5


def test_a_spectator_sees_who_ran_out_of_time(online, launch):
    _, anna, ben = online
    press(anna, "Resign")
    anna.answer(True)
    anna.grid.get_client().set_clock(60)
    anna.advance(200)
    cleo = launch("reversi", "--name", "cleo", "--relay", "localhost")
    cleo.advance(200)
    press(cleo, "Watch")
    for session in (anna, ben):
        keys(session, "enter")
    click(anna, (3, 2), wait=61_000)
    assert banner(cleo) == ["Black wins", "White has run out of time.\nWins: Black 1, White 0"]
    assert moves(cleo) == ["d3"]


def test_a_killed_host_is_back_at_its_table_at_the_next_start(launch):
    host = launch("reversi", "--name", "anna", "--host")
    host.advance(200)
    press(host, "Sit as Black", "easy", "Ready")
    click(host, (3, 2), wait=3000)
    before = moves(host)
    host.close()
    again = launch("reversi")
    again.advance(3000)
    assert (moves(again), len(before), bool(hints(again))) == (before, 2, True)
