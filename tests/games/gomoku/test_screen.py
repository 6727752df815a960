"""What is particular to this board, and the network game. The shell's tests have the rest."""

from functools import partial

import pytest
from board_games import banner, headline, plates, press, write
from board_games import log as chat
from texts import shown_texts

from actorgrid import Point, set_clipboard
from actorgrid_games.gomoku import start
from actorgrid_games.gomoku.rules import CELLS

BLACK_WINS = [(3, 7), (3, 8), (4, 7), (4, 8), (5, 7), (5, 8), (6, 7), (6, 8), (7, 7)]


@pytest.fixture
def launch(launch):
    return partial(launch, "gomoku")


@pytest.fixture
def game(launch):
    session = launch()
    press(session, "Two players")
    return session


def place(session, *cells):
    for cell in cells:
        session.click(*session.grid.drawn.centre(cell))
        session.advance(200)


def cells(session, actors):
    return sorted(session.grid.drawn.move_at(*a.get_location()) for a in actors if a.is_visible())


def stones(session):
    return cells(session, session.grid.drawn.stones.values())


def rings(session):
    return cells(session, session.grid.drawn.rings)


def page_says(session, words):
    return words in " ".join(shown_texts(session))


def test_stones_snap_and_other_clicks_are_ignored(game):
    for pixel in [(10, 300), (300, 625), (590, 40), (59, 75), (45, 95), (575, 585)]:
        game.click(*pixel)
    assert game.grid.drawn.board.moves == [(0, 1), (14, 14)] == stones(game)
    assert cells(game, [game.grid.drawn.dot]) == [(14, 14)]


def test_the_preview_shows_only_where_a_stone_can_go(game):
    preview = game.grid.drawn.preview
    place(game, (7, 7))
    assert not preview.is_visible()
    game.move_mouse(105, 135)
    assert (preview.get_id_visible(), preview.get_pixel_location()) == (1, Point(118, 126))
    game.move_mouse(700, 135)
    assert not preview.is_visible()


def test_a_win_is_marked_until_it_is_undone(game):
    place(game, *BLACK_WINS)
    assert (banner(game)[0], rings(game)) == ("Black wins", BLACK_WINS[::2])
    place(game, (9, 9))
    assert (len(stones(game)), banner(game)) == (9, []), "a click clears the view"
    game.press_key("space")
    assert banner(game)[0] == "Black wins"
    press(game, "Undo")
    assert (banner(game), rings(game), cells(game, [game.grid.drawn.dot])) == ([], [], [(6, 8)])


def test_a_full_board_is_a_draw(game):
    black, white = ([c for c in CELLS if (c[0] // 2 + c[1]) % 2 == color] for color in (0, 1))
    line = [cell for pair in zip(black, white, strict=False) for cell in pair]
    set_clipboard(game.grid.drawn.NOTATION.write(line))
    press(game, "Paste a game")
    place(game, black[-1])
    assert banner(game) == ["Draw", "The board is full."]


@pytest.fixture
def pair(launch):
    host, guest = launch("--host-here", "--name", "小明"), launch("--join", "", "--name", "李华")
    host.advance(200)
    press(host, "Accept")
    return host, guest


def test_logging_in_by_hand(launch):
    host, guest = launch(), launch()
    press(host, "Play over the network", "Host on this computer only")
    assert page_says(host, "Enter a nickname of 1 to 16 characters.")
    host.type_text("小明")
    write(host, host.grid.page.port, " ８６００ ")
    press(host, "Host on this computer only")
    assert banner(host) == ["Waiting for a partner", "A second window can join 127.0.0.1:8600"]
    press(guest, "Play over the network")
    guest.type_text("李" * 16)
    write(guest, guest.grid.page.address, "a b c\n")
    assert page_says(guest, "is not an address")
    write(guest, guest.grid.page.address, "127。0。0。1：8600\n")
    assert banner(host)[1].endswith("李" * 16 + " wants to play.")
    press(host, "Decline")
    assert page_says(guest, "The host has declined your call.")
    press(guest, "Join")
    press(host, "Accept")
    assert banner(host)[0] == banner(guest)[0] == "Waiting to start"


@pytest.mark.parametrize(
    ("button", "network"),
    [("Host on the local network", True), ("Host on this computer only", False)],
)
def test_only_one_button_listens_for_the_network(launch, monkeypatch, button, network):
    asked = []

    def no_host(name, port, *, network):
        asked.append((name, port, network))
        raise OSError("Not in a test.")

    monkeypatch.setattr(start, "Host", no_host)
    game = launch()
    press(game, "Play over the network")
    game.type_text("Al")
    press(game, button)
    assert asked == [("Al", 8500, network)]


@pytest.mark.parametrize(
    ("port", "words"), [("8500", "in use"), ("70000", "A port is"), ("abc", "A port is")]
)
def test_a_port_that_cannot_be_used(launch, port, words):
    launch("--host-here", "--name", "Al")
    second = launch("--host-here", "--name", "Bo", "--port", port)
    assert page_says(second, words)
    assert second.grid.page.name.get_text() == "Bo"


def test_a_match_with_chat_undo_win_rematch_and_draw(pair):
    host, guest = pair
    press(host, "Start")
    place(host, (0, 0))
    assert (stones(host), headline(guest)) == ([], "小明 is ready.")
    press(guest, "Start")
    write(guest, guest.grid.page.entry, "你好！\n")
    assert chat(host)[-1] == chat(guest)[-1] == "李华: 你好！"
    place(host, (0, 0))
    for answer, left in (("Decline", [(0, 0)]), ("Accept", [])):
        press(host, "Undo")
        assert headline(guest) == "小明 asked to undo a move."
        press(guest, answer)
        assert stones(host) == stones(guest) == left
    press(guest, "Draw")
    for number, cell in enumerate(BLACK_WINS):
        place(pair[number % 2], cell)
    assert chat(guest)[-2:] == ["• 李华 offered a draw.", "• The move has ended the offer."]
    assert (banner(host)[0], banner(guest)) == ("You win", ["You lose", "Black has five in a row."])
    assert rings(host) == rings(guest) == BLACK_WINS[::2]
    press(guest, "Rematch")
    press(host, "Rematch")
    assert (headline(guest), stones(guest), banner(guest)) == ("Your turn", [], [])
    assert plates(guest) == [("李华 (you)", 0), ("小明", 1)]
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
    assert headline(host) == headline(guest) == "Link lost"
    assert guest.grid.page.entry.get_text() == "hello?"
    guest.advance(5000)
    assert (headline(guest), stones(guest), banner(guest)) == ("Your turn", [(7, 7)], [])


def test_closing_says_goodbye_and_the_partner_can_come_back(launch, pair):
    host, guest = pair
    press(host, "Start")
    press(guest, "Start")
    place(host, (7, 7))
    for answer in (False, True):
        guest.close_window()
        assert guest.dialog_text == "Leave the unfinished game?"
        guest.answer(answer)
    host.advance(200)
    assert (guest.exit_code, banner(host)[0]) == (0, "Your partner is away")
    again = launch("--join", "localhost", "--name", "李华")
    host.advance(200)
    assert banner(host)[0] == "Is this your partner?"
    assert banner(host)[1][-5:] == banner(again)[1][-5:]
    press(host, "Accept")
    assert stones(again) == [(7, 7)]
    press(host, "Leave")
    host.answer(True)
    press(host, "Host on this computer only")
    assert (banner(host)[0], banner(again)[0]) == ("Waiting for a partner", "The match is over")


def test_resigning_is_confirmed_first(pair):
    host, guest = pair
    for session in pair:
        session.press_key("enter")
        session.advance(200)
    for answer in (False, True):
        assert banner(host) == []
        press(guest, "Resign")
        guest.answer(answer)
    assert banner(host) == ["You win", "李华 has resigned."]
