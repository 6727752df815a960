"""A game at one computer, which is the same in all three."""

import pytest
from board_games import (
    FIRST_WINS,
    arrows_to,
    banner,
    click,
    each_game,
    headline,
    keys,
    moves,
    pieces,
    plates,
    press,
)

from actorgrid import delay, get_clipboard, set_clipboard
from actorgrid_games.shell.move_list import COLUMNS, ROW


@pytest.fixture
def two(launch, name):
    session = launch(name)
    press(session, "Two players")
    return session


@pytest.fixture
def solo(launch, name):
    session = launch(name)
    press(session, "easy", "Against the computer")
    return session


def follow_the_line(session, name):
    """Let the computer's moves and hints be those of the game that the first side wins."""
    line = session.grid.drawn.NOTATION.read("".join(FIRST_WINS[name])).moves
    session.grid.page.choose_move = lambda board, level, breathe: line[len(board.moves)]


@each_game
def test_the_window_fits_a_small_laptop_and_the_start_page_takes_no_move(launch, name):
    session = launch(name)
    click(session, FIRST_WINS[name][0])
    assert moves(session) == []
    width, height = session.screenshot().size
    assert width <= 0.88 * 1366 and height <= 0.88 * 768


@each_game
def test_a_game_by_keyboard_alone(launch, name):
    session = launch(name)
    keys(session, *["tab"] * 7, "enter")  # Past the computer, its levels and the colours.
    drawn = session.grid.drawn
    for move in FIRST_WINS[name]:
        keys(session, *arrows_to(drawn, drawn.pointed, move), "enter")
    first, second = drawn.sides()
    assert (banner(session)[0], plates(session)) == (f"{first} wins", [(first, 1), (second, 0)])
    keys(session, "left", "left")
    assert (len(drawn.shown.moves), banner(session)) == (len(FIRST_WINS[name]) - 2, [])
    keys(session, "enter")
    assert (banner(session)[0], session.sounds.count("notify")) == (f"{first} wins", 1)
    keys(session, "enter")
    assert (moves(session), banner(session), plates(session)[0]) == ([], [], (first, 1))


@each_game
def test_looking_back_changes_nothing(two, name):
    line, seen = FIRST_WINS[name][:5], []
    for move in line:
        click(two, move)
        seen.append(pieces(two))
    drawn, top = two.grid.drawn, two.grid.page.move_list.top

    def lying():
        return {
            place: side
            for place, side in pieces(two).items()
            if name != "four-in-a-row" or place[1] > 140
        }

    present = lying()
    two.click(COLUMNS[0] + 20, top + ROW + 5)
    assert (len(drawn.shown.moves), drawn.tag.get_text().strip()) == (3, "Move 3 of 5")
    assert lying().items() <= seen[2].items() and len(lying()) == len(present) - 2
    for deed, number in [("<", 2), (">", 3), ("|<", 0), (">|", 5)]:
        press(two, deed)
        assert len(drawn.shown.moves) == number
    for key, number in [("page_up", 4), ("home", 0), ("page_down", 1), ("end", 5), ("home", 0)]:
        keys(two, key)
        assert len(drawn.shown.moves) == number
    two.scroll(300, 300, -2)
    assert len(drawn.shown.moves) == 2
    click(two, FIRST_WINS[name][5])
    assert (moves(two), lying()) == (line, present)


@pytest.mark.parametrize("name", ["gomoku"])
def test_a_long_list_follows_the_game_and_scrolls(two):
    set_clipboard("".join(f"{x}{y}" for y in (1, 3, 5) for x in "abcdefghijklmn"))
    press(two, "Paste a game")
    move_list = two.grid.page.move_list
    assert [entry.get_text() for entry in move_list.rows[-1]] == ["21.", "m5", "n5"]
    two.scroll(760, move_list.top + 5, 9)
    assert [entry.get_text() for entry in move_list.rows[0]] == ["1.", "a1", "b1"]
    assert not move_list.mark.is_visible()


@each_game
def test_undo_and_redo_go_all_the_way(two, name):
    line = FIRST_WINS[name]
    click(two, *line)
    end = pieces(two)
    keys(two, *"u" * 10)
    assert (moves(two), banner(two)) == ([], [])
    keys(two, "r", "r")
    keys(two, "y", "z", control=True)
    click(two, line[2])
    press(two, *["Redo"] * 7)
    assert (moves(two), pieces(two)) == (line, end)
    assert plates(two)[0][1] == 1, "one game counts once"
    keys(two, "u", "u")
    drawn = two.grid.drawn
    click(two, next(n for n in map(drawn.NOTATION.names.get, drawn.offered) if n != line[-2]))
    assert not two.grid.page.redo_button.is_enabled()


@each_game
@pytest.mark.parametrize("wait", [100, 2000])
def test_undo_takes_back_the_reply_too_or_stops_it(solo, name, wait):
    click(solo, FIRST_WINS[name][0], wait=wait)
    before = moves(solo)
    press(solo, "Undo")
    solo.advance(3000)
    assert (moves(solo), headline(solo), len(before)) == ([], "Your turn", 1 + (wait > 100))
    press(solo, "Redo")
    assert moves(solo) == before


@each_game
def test_the_colours_change_and_the_computers_opening_stays(solo):
    keys(solo, "n")
    solo.advance(2000)
    keys(solo, "u")
    assert (len(moves(solo)), plates(solo)) == (1, [("Computer (easy)", 0), ("You", 0)])


@pytest.mark.parametrize("name", ["gomoku"])
@pytest.mark.parametrize(
    ("deed", "stones"), [("Undo", 0), ("Resign", 1), ("New game", 0), ("Back", 1), ("close", 1)]
)
def test_the_search_is_abandoned_when_the_player_does_something_else(solo, deed, stones):
    steps, page = [], solo.grid.page

    def slow_search(board, level, breathe):
        for step in range(100 if board.moves else 10_000):
            steps.extend([step] * bool(board.moves))
            delay(10)
            breathe()
        return 0, 0

    page.choose_move = slow_search
    click(solo, "h8", "i9", wait=200)
    assert (headline(solo), bool(steps)) == ("The computer is thinking…", True)
    solo.close_window() if deed == "close" else press(solo, deed)
    if solo.dialog_text:
        solo.answer(True)
    solo.advance(3000)
    assert (len(page.game.board.moves), solo.exit_code) == (stones, 0 if deed == "close" else None)
    assert len(steps) < 100


@each_game
@pytest.mark.parametrize("deed", ["Resign", "New game", "Paste a game"])
def test_nothing_ends_a_game_unasked(two, name, deed):
    line = FIRST_WINS[name]
    set_clipboard(line[0])
    click(two, *line[:3])
    press(two, deed)
    two.answer(False)
    assert (moves(two), banner(two)) == (line[:3], [])
    press(two, deed)
    two.answer(True)
    assert moves(two) == {"Resign": line[:3], "New game": [], "Paste a game": line[:1]}[deed]
    if deed == "Resign":
        first, second = two.grid.drawn.sides()
        assert banner(two) == [f"{first} wins", f"{second} has resigned."]
        press(two, "Undo")
        assert (moves(two), banner(two)) == (line[:3], [])


@each_game
def test_copy_and_paste(two, name):
    line = FIRST_WINS[name]
    click(two, *line[:3])
    keys(two, "c", control=True)
    assert get_clipboard() == "".join(line[:3])
    for text, words in [(f"{line[0]} ?", "Move 2, “?”"), (" ", "no moves")]:
        set_clipboard(text)
        keys(two, "v", control=True)
        assert words in two.dialog_text
        two.answer()
        assert moves(two) == line[:3]
    keys(two, "escape")
    set_clipboard(" ".join(line).upper())
    keys(two, "v", control=True)
    two.answer(True)
    assert (moves(two), plates(two)[0][1]) == (line, 0) and banner(two)[0].endswith("wins")


@each_game
def test_a_hint_finds_the_win_and_enter_plays_it(solo, name):
    set_clipboard("".join(FIRST_WINS[name][:-1]))
    keys(solo, "v", control=True)
    keys(solo, "h")
    solo.advance_until(solo.grid.drawn.hint.is_visible)
    keys(solo, "enter")
    assert len(moves(solo)) == len(FIRST_WINS[name]) and not solo.grid.drawn.hint.is_visible()
    assert name == "reversi" or banner(solo)[0] == "You win"
    assert solo.grid.page.caption.get_text() == "Not counted"


@each_game
@pytest.mark.parametrize("help_", ["", "h", "ur"])
def test_a_win_with_help_is_counted_and_said_to_be_one(launch, solo, name, help_):
    follow_the_line(solo, name)
    for number, move in enumerate(FIRST_WINS[name][::2]):
        keys(solo, *help_ * (number == 1))
        click(solo, move, wait=1500)
    assert (banner(solo)[0], plates(solo)) == ("You win", [("You", 1), ("Computer (easy)", 0)])
    score = launch(name).grid.page.score.get_text()
    assert score == "Won 1, drawn 0, lost 0" + "\nWon with a hint or undo: 1" * bool(help_)


@pytest.mark.parametrize("name", ["four-in-a-row"])
def test_a_loss_stands_and_the_game_goes_on_as_practice(solo, name):
    follow_the_line(solo, name)
    click(solo, "4", wait=1500)
    press(solo, "Resign")
    solo.answer(True)
    keys(solo, "u", "escape", "enter")
    follow_the_line(solo, name)
    click(solo, *"444", wait=1500)
    assert (banner(solo)[0], plates(solo)) == ("You win", [("You", 0), ("Computer (easy)", 1)])
    assert solo.grid.page.caption.get_text() == "Not counted"


@each_game
def test_the_computer_beats_an_idle_player(launch, name):
    session = launch(name)
    keys(session, "enter")
    drawn = session.grid.drawn
    while not drawn.board.is_over:
        click(session, drawn.NOTATION.names[drawn.offered[0]])
        session.advance_until(lambda: drawn.offered or drawn.board.is_over)
    assert (banner(session)[0], plates(session)[1]) == ("You lose", ("Computer (medium)", 1))
