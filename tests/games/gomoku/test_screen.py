"""The game as a player sees it, on the virtual clock."""

from contextlib import ExitStack

import pytest

from actorgrid import Point, delay
from actorgrid.testing import play
from actorgrid_games.gomoku import local, login
from actorgrid_games.gomoku.drawn_board import Dot, Ring, Stone
from actorgrid_games.gomoku.rules import CELLS
from actorgrid_games.gomoku.start import main

BLACK_WINS = [(3, 7), (3, 8), (4, 7), (4, 8), (5, 7), (5, 8), (6, 7), (6, 8), (7, 7)]


@pytest.fixture
def launch():
    with ExitStack() as stack:
        yield lambda *args: stack.enter_context(play(main, *args))


@pytest.fixture
def game(launch):
    return launch()


def press(session, *labels):
    for label in labels:
        session.click_button(label)
        session.advance(200)


def place(session, *cells):
    for x, y in cells:
        session.click(40 + 40 * x, 40 + 40 * y)
        session.advance(200)


def cells(session, cls):
    return sorted((a.get_x() // 40 - 1, a.get_y() // 40 - 1) for a in session.grid.get_actors(cls))


def banner(session):
    return [label.get_text() for label in session.grid.drawn_board.banner.labels]


def chat(session):
    return session.grid.page.chat.get_messages()


def write(session, entry, text):
    session.click(entry.get_x(), entry.get_y())
    session.press_key("a", control=True)
    session.type_text(text)
    session.advance(200)


def test_the_window_fits_a_small_laptop(game):
    width, height = game.screenshot().size
    assert width <= 0.88 * 1366
    assert height <= 0.88 * 768


def test_stones_snap_and_other_clicks_are_ignored(game):
    place(game, (1, 1))
    press(game, "Start")
    for pixel in [(10, 300), (300, 625), (630, 40), (59, 61), (45, 75), (619, 619)]:
        game.click(*pixel)
    assert game.grid.drawn_board.board.moves == [(0, 1), (14, 14)] == cells(game, Stone)
    assert cells(game, Dot) == [(14, 14)]


def test_the_preview_shows_only_where_a_stone_can_go(game):
    preview = game.grid.drawn_board.preview
    press(game, "Start")
    place(game, (7, 7))
    assert not preview.is_visible()
    game.move_mouse(105, 135)
    assert (preview.get_id_visible(), preview.get_pixel_location()) == (1, Point(120, 120))
    game.move_mouse(700, 135)
    assert not preview.is_visible()


def test_a_win_is_marked_and_undo_goes_all_the_way_back(game):
    press(game, "Start")
    place(game, *BLACK_WINS, (9, 9))
    assert (banner(game)[0], cells(game, Ring)) == ("Black wins", BLACK_WINS[::2])
    assert len(cells(game, Stone)) == 9
    press(game, "Undo")
    assert (banner(game), cells(game, Ring), cells(game, Dot)) == ([], [], [(6, 8)])
    press(game, *["Undo"] * 10)
    assert cells(game, Stone) == []


def test_a_full_board_is_a_draw(game):
    black, white = ([c for c in CELLS if (c[0] // 2 + c[1]) % 2 == color] for color in (0, 1))
    press(game, "Start")
    place(game, *[cell for pair in zip(black, white, strict=False) for cell in pair], black[-1])
    assert banner(game) == ["Draw", "The board is full."]
    game.click(320, game.grid.drawn_board.banner.get_y())
    assert banner(game) == []


def test_the_player_to_move_resigns(game):
    press(game, "Start")
    place(game, (7, 7))
    press(game, "Resign")
    assert banner(game) == ["Black wins", "White has resigned."]


@pytest.mark.parametrize(("color", "stones"), [("Black", 0), ("White", 1)])
def test_undo_against_the_computer_takes_back_both_stones(game, color, stones):
    press(game, "Computer", color, "Easy", "Start")
    game.advance(500)
    place(game, (0, 0))
    game.advance(500)
    assert len(cells(game, Stone)) == stones + 2
    press(game, "Undo", "Undo")
    game.advance(1000)
    assert len(cells(game, Stone)) == stones
    assert game.status_text.startswith("Your turn")


def test_the_computer_beats_an_idle_player(game):
    press(game, "Computer", "Start")
    for cell in [(0, 0), (14, 0), (0, 14), (14, 14), (7, 0), (7, 14), (0, 7), (14, 7)]:
        place(game, cell)
        game.advance(500)
    assert banner(game) == ["You lose", "White has five in a row."]


@pytest.mark.parametrize(
    ("deed", "stones"),
    [("Undo", 0), ("Resign", 1), ("Start", 0), ("Play over the network", 0), ("close", 1)],
)
def test_the_search_is_abandoned_when_the_player_does_something_else(
    game, monkeypatch, deed, stones
):
    steps = []

    def slow_search(board, level, breathe):
        for step in range(100):
            steps.append(step)
            delay(10)
            breathe()
        return 0, 0

    monkeypatch.setattr(local, "choose_move", slow_search)
    press(game, "Computer", "Start")
    drawn_board = game.grid.drawn_board
    place(game, (7, 7), (8, 8))
    assert (game.status_text, bool(steps)) == ("The computer is thinking…", True)
    if deed == "close":
        game.close_window()
    else:
        press(game, deed)
    game.advance(3000)
    assert (len(drawn_board.board.moves), game.exit_code) == (
        stones,
        0 if deed == "close" else None,
    )
    assert len(steps) < 100


def test_an_answer_that_is_found_but_not_yet_played_is_dropped_too(game):
    press(game, "Computer", "Easy", "Start")
    place(game, (7, 7))
    press(game, "Undo")
    game.advance(1000)
    assert cells(game, Stone) == []


@pytest.fixture
def pair(launch):
    host, guest = launch("--host-here", "--name", "小明"), launch("--join", "", "--name", "李华")
    host.advance(200)
    press(host, "Accept")
    return host, guest


def test_logging_in_by_hand(launch):
    host, guest = launch(), launch()
    press(host, "Play over the network", "Host on this computer only")
    assert host.status_text == "Enter a nickname of 1 to 16 characters."
    host.type_text("小明")
    write(host, host.grid.page.port, " ８６００ ")
    press(host, "Host on this computer only")
    assert banner(host) == ["Waiting for a partner", "A second window can join 127.0.0.1:8600"]
    press(guest, "Play over the network")
    guest.type_text("李" * 16)
    write(guest, guest.grid.page.address, "a b c\n")
    assert "is not an address" in guest.status_text
    write(guest, guest.grid.page.address, "127。0。0。1：8600\n")
    assert banner(host)[1].endswith("李" * 16 + " wants to play.")
    press(host, "Decline")
    assert guest.status_text == "The host has declined your call."
    press(guest, "Join")
    press(host, "Accept")
    assert banner(host)[0] == banner(guest)[0] == "Waiting to start"


@pytest.mark.parametrize(
    ("button", "network"),
    [("Host on the local network", True), ("Host on this computer only", False)],
)
def test_only_one_button_listens_for_the_network(game, monkeypatch, button, network):
    asked = []

    def no_host(name, port, *, network):
        asked.append((name, port, network))
        raise OSError("Not in a test.")

    monkeypatch.setattr(login, "Host", no_host)
    press(game, "Play over the network")
    game.type_text("Al\n")
    press(game, button)
    assert asked == [("Al", 8500, network)]


@pytest.mark.parametrize(("port", "words"), [("8500", "in use"), ("70000", "A port is a number")])
def test_a_port_that_cannot_be_used(launch, port, words):
    launch("--host-here", "--name", "Al")
    second = launch("--host-here", "--name", "Bo", "--port", port)
    assert words in second.status_text
    assert second.grid.page.name.get_text() == "Bo"


def test_a_match_with_chat_undo_win_rematch_and_draw(pair):
    host, guest = pair
    press(host, "Start")
    place(host, (0, 0))
    assert (cells(host, Stone), guest.status_text) == ([], "Your partner is ready.")
    press(guest, "Start")
    write(guest, guest.grid.page.entry, "你好！\n")
    assert chat(host)[-1] == chat(guest)[-1] == "李华: 你好！"
    place(host, (0, 0))
    for answer, left in (("Decline", [(0, 0)]), ("Accept", [])):
        press(host, "Undo")
        assert guest.status_text == "Your partner asks to undo a move."
        press(guest, answer)
        assert cells(host, Stone) == cells(guest, Stone) == left
    press(guest, "Draw")
    for number, cell in enumerate(BLACK_WINS):
        place(pair[number % 2], cell)
    assert chat(guest)[-2:] == ["• You offered a draw.", "• The move has ended the offer."]
    assert (banner(host)[0], banner(guest)) == ("You win", ["You lose", "小明 has five in a row."])
    assert cells(host, Ring) == cells(guest, Ring) == BLACK_WINS[::2]
    press(guest, "Rematch")
    press(host, "Rematch")
    assert (guest.status_text, cells(guest, Stone), banner(guest)) == ("Your turn.", [], [])
    press(guest, "Draw")
    press(host, "Accept")
    assert banner(host)[0] == banner(guest)[0] == "Draw"


def test_a_drop_keeps_the_stones_and_the_unsent_chat(pair):
    host, guest = pair
    press(host, "Start")
    press(guest, "Start")
    place(host, (7, 7))
    guest.set_latency(300)
    guest.cut_links()
    write(guest, guest.grid.page.entry, "hello?\n")
    assert banner(host)[0] == banner(guest)[0] == "Link lost"
    assert guest.grid.page.entry.get_text() == "hello?"
    guest.advance(5000)
    assert (guest.status_text, cells(guest, Stone), banner(guest)) == ("Your turn.", [(7, 7)], [])


def test_closing_says_goodbye_and_the_partner_can_come_back(launch, pair):
    host, guest = pair
    press(host, "Start")
    press(guest, "Start")
    place(host, (7, 7))
    guest.close_window()
    host.advance(200)
    assert (guest.exit_code, banner(host)[0]) == (0, "Your partner has left")
    again = launch("--join", "localhost", "--name", "李华")
    host.advance(200)
    assert banner(host)[0] == "Is this your partner?"
    assert banner(host)[1][-5:] == banner(again)[1][-5:]
    press(host, "Accept")
    assert cells(again, Stone) == [(7, 7)]
    press(host, "Leave", "Host on this computer only")
    assert (banner(host)[0], banner(again)[0]) == ("Waiting for a partner", "Your partner has left")
