import itertools
import random

import pytest
from windows import eventually, similar

from actorgrid import Location
from actorgrid.testing import play
from actorgrid_games.four_in_a_row.game import FourInARow, Ring, Tumbler
from actorgrid_games.four_in_a_row.pieces import Player, Token
from actorgrid_games.four_in_a_row.rules import Board
from actorgrid_games.four_in_a_row.start import main

RED, YELLOW = (215, 48, 48), (240, 188, 30)


def drop(session, columns):
    for column in columns:
        session.click(35 + 70 * int(column), 250)
        session.advance(900)


def test_a_token_falls_evenly_behind_the_board():
    with play(FourInARow) as session:
        token, ys = session.grid.token, []
        session.click(245, 250)
        for _ in range(60):
            session.advance(10)
            ys.append(session.drawn_position(token).y)
        assert [b - a for a, b in itertools.pairwise(ys[2:])] == pytest.approx([5] * 57)
        session.advance_until(lambda: session.drawn_position(token).y >= 415)
        assert session.screenshot().getpixel((245, 420))[2] > 120
        session.advance(500)
        assert token.get_location() == Location(3, 6) and "Yellow to move" in session.status_text


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        ("0011223", [(0, 6), (1, 6), (2, 6), (3, 6)]),
        ("0101010", [(0, 3), (0, 4), (0, 5), (0, 6)]),
        ("01123223353", [(0, 6), (1, 5), (2, 4), (3, 3)]),
        ("65543443313", [(3, 3), (4, 4), (5, 5), (6, 6)]),
    ],
)
def test_a_win_is_highlighted_and_a_click_tumbles_the_tokens_out(columns, line):
    with play(FourInARow) as session:
        drop(session, columns)
        assert session.status_text.startswith("Red wins!")
        assert sorted(tuple(ring.get_location()) for ring in session.grid.get_actors(Ring)) == line
        session.click(5, 5)
        assert session.grid.get_number_of_actors(Tumbler) == len(columns)
        session.advance(2000)
        assert session.grid.get_number_of_actors() == 2 and "Red to move" in session.status_text


def test_a_full_column_and_clicks_during_a_fall_are_refused():
    with play(FourInARow) as session:
        drop(session, "2222222")
        assert "full" in session.status_text
        session.double_click(35, 35)
        session.click(105, 35)
        assert session.grid.board.moves == [2] * 6 + [0]


def test_a_draw():
    dice, board = random.Random(1), Board()
    while not board.is_over or board.winner is not None:
        board = Board()
        while not board.is_over:
            board.play(dice.choice(board.legal_moves()))
    with play(FourInARow) as session:
        drop(session, board.moves)
        assert "draw" in session.status_text


def test_the_computer_blocks_wins_and_begins_the_next_game():
    with play(main) as session:
        session.click_button("Against the computer")
        game = session.grid
        assert (game.level, game.board.moves) == ("medium", [])
        while not game.is_over:
            session.click(35 + 70 * game.board.legal_moves()[0], 250)
            session.advance_until(
                lambda: game.is_over or ("Your turn" in session.status_text and game.token)
            )
        assert session.status_text.startswith("The computer wins!")
        session.click(5, 5)
        session.advance_until(lambda: "Your turn" in session.status_text)
        assert game.computer == Player.RED and len(game.board.moves) == 1


@pytest.mark.parametrize("after", [100, 950, 1070, 1200, 1400])
def test_leaving_at_any_moment_of_the_computers_turn_is_safe(after):
    with play(main) as session:
        session.click_button("hard" if after == 1070 else "easy")
        session.click_button("Against the computer")
        session.click(35, 250)
        session.advance(after)
        session.press_key("escape")
        session.click_button("Two players")
        session.advance(3000)
        assert session.grid.board.moves == [] and session.grid.get_number_of_actors(Token) == 1


def test_the_start_screen_leads_to_the_network_game():
    with play(main) as first, play(main, "--room", "our room") as second:
        first.click_button("Join")
        first.answer("not an: address")
        assert first.dialog_text != "Address of the host or relay:"
        first.answer(None)
        first.click_button("This computer")
        first.answer("our room")
        first.advance(2000)
        assert [s.grid.get_title() for s in (second, first)] == [
            "Your color: Red",
            "Your color: Yellow",
        ]


def test_both_network_players_hear_a_token_land():
    with play(main, "--room", "our room") as yellow:
        yellow.advance(500)
        with play(main, "--room", "our room") as red:
            red.advance(500)
            red.click(35, 250)
            red.advance(2000)
            assert red.sounds == yellow.sounds == ["click"]


def test_a_game_with_real_mouse_events(display):
    game = display.actorgrid("play", "four-in-a-row")
    window = display.window(game)
    window.click(245, 176)
    for move, column in enumerate([3, 4, 3, 4, 3, 4, 3]):
        x, color = 35 + 70 * column, (RED, YELLOW)[move % 2]
        window.move(x, 250)
        eventually(lambda x=x, color=color: similar(window.pixel(x, 35), color))
        window.click(x, 250)
    rows = (245, 315, 385, 455)
    eventually(lambda: all(window.pixel(245 + 29, y) == (255, 255, 255) for y in rows))
    assert all(similar(window.pixel(245, y), RED) for y in rows)
    assert [similar(window.pixel(315, y), YELLOW) for y in rows] == [False, True, True, True]
    window.close()
    assert (game.wait(30), game.output()) == (0, "")
