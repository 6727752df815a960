"""Every screen in every language, and random walks through them."""

import random

import pytest
from board_games import FIRST_WINS, click, each_game, keys, press, write
from texts import text_faults

from actorgrid import GGButtonBase, Storage, Translation, set_clipboard
from actorgrid.lobby import _words
from actorgrid_games import gomoku, shell
from actorgrid_games.shell.banner import LOST, WON
from actorgrid_games.shell.local import LocalPage
from actorgrid_games.shell.start import StartPage

NAMES = ["Anna", "Ben", "English", "Deutsch", "中文", "xyz"]
KEYS = [*"urhn \n\n\t\t", "escape", "left", "right", "up", "down", "home", "end", "page_up"]


@pytest.fixture(params=["en", "de", "zh"])
def language(request, monkeypatch):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", request.param)


def look(*sessions):
    sessions[0].advance(1200)
    for session in sessions:
        assert text_faults(session, NAMES) == []


def say(session, *labels):
    """Press buttons by their English labels, and look at what comes."""
    for label in labels:
        files = (shell.__file__, gomoku.__file__, _words.__file__)
        press(session, next((t for f in files if (t := Translation(f)(label)) != label), label))
        look(session)


@each_game
@pytest.mark.usefixtures("language")
def test_no_text_of_a_local_game_is_clipped_or_untranslated(launch, name):
    session, line = launch(name), FIRST_WINS[name]
    Storage(f"actorgrid-{name}").update(
        {"game 1": "xyz", "score medium": {"won": 123, "helped": 45}}
    )
    say(session, "Two players", "Back", "Show the saved game")
    session.answer(True)
    say(session, "Against the computer")
    session.grid.page.choose_move = lambda board, level, breathe: board.legal_moves()[0]
    click(session, line[0])
    assert text_faults(session) == []
    session.advance(2000)
    say(session, "Hint", "<", "Copy", "Resign")
    session.answer(True)
    look(session)
    say(session, "Undo", "Back", "Two players")
    session.answer(True)
    set_clipboard("?")
    say(session, "Paste a game")
    session.answer()
    click(session, *line)
    look(session)


@each_game
@pytest.mark.usefixtures("language")
def test_no_text_of_a_network_game_is_clipped_or_untranslated(launch, name):
    host, guest = pair = launch(name), launch(name)
    for session, nickname in zip(
        pair, ("Anna", "Anna" if name == "four-in-a-row" else "Ben"), strict=True
    ):
        say(session, "Play over the network")
        write(session, session.grid.page.name, " \n")
        look(session)
        write(session, session.grid.page.name, nickname)
    for address in ("a b c\n", "127.0.0.1:9\n"):
        write(guest, guest.grid.page.address, address)
        look(guest)
    if name == "four-in-a-row":
        say(guest, "Cancel")
    say(host, "Host on the local network")
    write(guest, guest.grid.page.address, "127.0.0.1\n")
    look(*pair)
    if name == "gomoku":
        say(host, "Accept", "Start")
        look(guest)
        say(guest, "Start", "Draw")
        look(host)
        say(host, "Decline")
    elif name == "reversi":
        for side, session in enumerate(pair):
            session.grid.get_client().sit_down(0, side)
            look(session)
            say(session, "Ready")
    players = pair[::-1] if name == "four-in-a-row" else pair
    for number, move in enumerate(FIRST_WINS[name]):
        click(players[number % 2], move, wait=1200)
        if number == 2:
            guest.set_latency(1000)
            guest.cut_links()
            look(*pair)
            guest.set_latency(0)
            guest.advance(10_000)
            look(*pair)
    look(*pair)
    assert [session.grid.drawn.words.color for session in players] == [WON, LOST]
    say(guest, "Leave")
    look(host)


def wander(session, dice):
    """Do one thing that a player could do."""
    buttons = [b for b in session.grid.get_actors(GGButtonBase) if b.is_visible()]
    drawn, what = session.grid.drawn, dice.random()
    if what < 0.35 and drawn.offered:
        session.click(*drawn.centre(dice.choice(drawn.offered)))
    elif what < 0.65:
        session.click(*dice.choice(buttons).get_location())
    elif what < 0.7:
        set_clipboard(dice.choice(["", "44", "f5", "h8 i9", "what?"]))
        session.press_key(dice.choice("vzy"), control=True)
    else:
        session.press_key(dice.choice(KEYS))


def go_to_the_start(session):
    for _ in range(6):
        keys(session, "escape")
        if session.dialog_text:
            session.answer(True)
    assert isinstance(session.grid.page, StartPage) and session.exit_code is None
    assert len(session._host.shown) == 1


@each_game
@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk_loses_no_game_unasked_and_finds_the_way_back(launch, name, seed):
    dice, session = random.Random(seed), launch(name)
    window, storage, pages = session.grid, Storage(f"actorgrid-{name}"), set()
    window.login.name = "Anna"
    window.choose_move = lambda board, level, breathe: dice.choice(board.legal_moves())

    def saved():
        return [v["moves"] + v["undone"] for key, v in storage.items() if key.startswith("game ")]

    for step in range(300):
        before, page = saved(), window.page
        game = page.game if isinstance(page, LocalPage) else None
        wander(session, dice)
        agreed = False
        if session.dialog_text:
            session.answer(agreed := dice.random() < 0.5)
        session.advance(dice.choice([20, 50, 900]))
        pages.add(type(window.page).__name__ if session.grid is window else "lobby")
        if game and game is getattr(page, "game", None) and not agreed:
            written = window.drawn.NOTATION.write([*game.board.moves, *game.undone])
            assert saved() == [written] * game.is_at_stake()
            assert game.is_over or game.is_at_stake() or not before
        elif not agreed:
            assert all(any(text.startswith(old) for text in saved()) for old in before)
        if step % 30 == 29:
            go_to_the_start(session)
    assert len(pages) == 4


@each_game
def test_a_random_walk_leaves_no_network_game_unasked(launch, name):
    dice = random.Random(3)
    flag = ("--room", "abc") if name == "four-in-a-row" else ("--name", "Anna")
    for _ in range(3):
        host = launch(name, "--host", *flag)
        guest = launch(name, "--relay", "127.0.0.1", *flag)
        host.advance(300)
        if name == "gomoku":
            press(host, "Accept")
        for side, session in enumerate(pair := (host, guest)):
            if name == "reversi":
                press(session, f"Sit as {('Black', 'White')[side]}")
            if name != "four-in-a-row":
                keys(session, "enter")
        click(guest if name == "four-in-a-row" else host, FIRST_WINS[name][0], wait=1500)
        places = [(session.grid, getattr(session.grid, "page", None)) for session in pair]
        for _ in range(40):
            wander(session := dice.choice(pair), dice)
            if session.dialog_text:
                session.answer(False)
            session.advance(300)
            if host.grid.drawn.words:  # It has been played out, or drawn by agreement.
                assert host.grid.drawn.board.is_over or name == "gomoku"
                break
            assert [(s.grid, getattr(s.grid, "page", None)) for s in pair] == places
        assert host.grid.drawn.board.moves == guest.grid.drawn.board.moves
        for session in pair:
            go_to_the_start(session)


@each_game
@pytest.mark.parametrize(
    ("field", "text", "label"),
    [("address", "::x y", "Join"), ("port", "99999", "Host on this computer only")],
)
def test_the_field_that_is_wrong_gets_the_keyboard(launch, name, field, text, label):
    session = launch(name)
    press(session, "Play over the network")
    write(session, session.grid.page.name, "Anna")
    write(session, getattr(session.grid.page, field), text)
    press(session, label)
    assert session.grid.focus.get() is getattr(session.grid.page, field)


@each_game
def test_the_number_on_a_name_plate_is_said_to_be_wins(launch, name):
    session = launch(name)
    press(session, "Two players")
    click(session, *FIRST_WINS[name])
    assert [plate.unit.get_text() for plate in session.grid.page.plates] == ["win", "wins"]
