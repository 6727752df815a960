"""What outlives the program."""

import json
from pathlib import Path

import pytest
from board_games import FIRST_WINS, click, each_game, keys, moves, press, write
from texts import shown_texts

from actorgrid import Storage, is_muted, now
from actorgrid.player._database import Database
from actorgrid.testing import play

SAMPLE = json.loads(Path(__file__).with_name("saved-1.json").read_text(encoding="utf-8"))
GAME = "game 0123456789abcdef"


def store(home, name, values):
    with play(lambda: Storage(f"actorgrid-{name}").update(values), home=home):
        pass


@each_game
def test_the_first_format_opens_and_is_written_the_same(launch, tmp_path, name):
    store(tmp_path, name, SAMPLE[name])
    session, saved = launch(name), SAMPLE[name][GAME]
    page = session.grid.page
    assert (page.level, page.side) == ("hard", 1)
    assert page.score.get_text() == "Won 3, drawn 2, lost 7\nWon with a hint or undo: 1"
    keys(session, "enter")
    assert list(Storage(f"actorgrid-{name}").values()) == list(SAMPLE[name].values())
    keys(session, "r")
    assert "".join(moves(session)) == saved["moves"] + saved["undone"]


@each_game
def test_a_game_survives_escape_and_a_kill_until_it_is_over(launch, name):
    session, line = launch(name), FIRST_WINS[name]
    press(session, "Two players")
    click(session, *line[:2])
    keys(session, "escape")
    assert "Two players · 2 moves" in shown_texts(session)
    press(session, "Continue")
    click(session, line[2], wait=0)
    session.close()
    session = launch(name)
    keys(session, "enter")
    click(session, *line[3:])
    assert moves(session) == line
    assert "Continue" not in shown_texts(launch(name))


def test_a_new_game_asks_and_a_network_game_keeps_the_saved_one(launch, tmp_path):
    store(tmp_path, "gomoku", SAMPLE["gomoku"])
    launch("gomoku", "--host-here", "--name", "Al").close()
    session = launch("gomoku")
    for label in ("Two players", "Against the computer"):
        press(session, label)
        assert session.dialog_text == "Discard the unfinished game?\nTwo players · 3 moves"
        session.answer(label != "Two players")
        assert (GAME in Storage("actorgrid-gomoku")) == (label == "Two players")


def test_two_copies_keep_both_their_games(launch, tmp_path):
    store(tmp_path, "gomoku", SAMPLE["gomoku"])
    one, other = launch("gomoku"), launch("gomoku")
    press(one, "Continue")
    click(one, "b2")
    press(other, "Continue")
    click(other, "c3")
    click(one, "d4")
    session = launch("gomoku")
    assert moves(session)[3:] == ["b2", "d4"]
    press(session, "Two players")
    session.answer(True)
    keys(session, "escape")
    assert moves(session)[3:] == ["b2", "c3"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"moves": "h8h8"}, "h8h8\nMove 2, “h8”, is against the rules."),
        ({"undone": "z9"}, "Move 4, “z9”"),
        ({"version": 2}, "h8i9a15\nIt is damaged, or comes from a later release."),
        ({"level": "grandmaster", "computer": 1}, "damaged"),
        ({"level": "easy"}, "damaged"),
        ({"moves": [1, 2]}, "damaged"),
        ("h8", "damaged"),
    ],
)
def test_a_game_that_no_longer_replays_stays_until_it_is_discarded(launch, tmp_path, damage, words):
    broken = SAMPLE["gomoku"][GAME] | damage if isinstance(damage, dict) else damage
    store(tmp_path, "gomoku", {GAME: broken})
    session = launch("gomoku")
    press(session, "Two players", "Back")
    for answer in (False, True):
        assert Storage("actorgrid-gomoku")[GAME] == broken
        press(session, "Show the saved game")
        assert words in session.dialog_text
        session.answer(answer)
    assert GAME not in Storage("actorgrid-gomoku")


@pytest.mark.parametrize("odd", [None, 7, [1], {"level": 3, "side": True, "won": "many"}])
def test_odd_choices_and_scores_are_as_none(launch, tmp_path, odd):
    store(tmp_path, "gomoku", {"choices": odd, "score medium": odd})
    page = launch("gomoku").grid.page
    assert (page.level, page.side, page.score.get_text()) == ("medium", 0, "Won 0, drawn 0, lost 0")


def test_choices_are_remembered(launch):
    session = launch("gomoku")
    press(session, "hard", "White", "Two players", "Back", "Play over the network")
    session.type_text("小明")
    write(session, session.grid.page.address, "127.0.0.1:9000\n")
    keys(session, "escape", "f9")
    press(session, "Deutsch")
    assert "Zwei Spieler" in shown_texts(session)
    session.close()
    page, login = launch("gomoku").grid.page, launch("reversi").grid.login
    assert (page.level, page.side, page.alone) == ("hard", 1, False)
    assert (login.name, login.address, Storage("actorgrid")["language"], is_muted()) == (
        "小明",
        "127.0.0.1:9000",
        "de",
        True,
    )


@each_game
def test_a_move_is_one_transaction_which_ends_before_its_piece_sets_off(launch, monkeypatch, name):
    session, visits, run = launch(name), [], Database.run
    press(session, "Against the computer")
    session.grid.page.choose_move = lambda board, level, breathe: board.legal_moves()[0]

    def visit(database, action, *, writes=False):
        visits.append((writes, len(moves(session)), now() >= session.grid.drawn.settled_at))
        return run(database, action, writes=writes)

    monkeypatch.setattr(Database, "run", visit)
    click(session, FIRST_WINS[name][0], wait=3000)
    assert (visits, len(moves(session))) == ([(True, 0, True), (True, 1, True)], 2)
