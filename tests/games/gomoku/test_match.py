import pytest

from actorgrid_games.gomoku.network.match import GUEST, HOST, Action, Match, Result
from actorgrid_games.gomoku.rules import CELLS, Board


def do(match, seat, verb, what=None):
    match.apply(Action(seat, match.stamp, verb, what))


def begun(*moves):
    match = Match()
    do(match, HOST, "start")
    do(match, GUEST, "start")
    for number, move in enumerate(moves):
        do(match, number % 2, "move", move)
    return match


def test_a_board_tells_its_observers_of_each_change_and_of_nothing_else():
    board, seen = Board(), []

    def observer():
        seen.append(len(board.moves))

    board.add_observer(observer)
    board.play((1, 1))
    board.play((2, 2))
    with pytest.raises(ValueError, match="stone"):
        board.play((1, 1))
    board.copy().play((3, 3))
    board.undo()
    board.clear()
    board.remove_observer(observer)
    board.play((1, 1))
    assert seen == [1, 2, 1, 0]


def test_play_begins_when_both_have_started():
    match = Match()
    do(match, HOST, "start")
    assert not match.allows(Action(HOST, match.stamp, "start"))
    assert not match.allows(Action(HOST, match.stamp, "move", (7, 7)))
    do(match, GUEST, "start")
    assert match.allows(Action(HOST, match.stamp, "move", (7, 7)))


@pytest.mark.parametrize(
    ("seat", "verb", "what"),
    [
        (HOST, "move", (1, 1)),
        (GUEST, "move", (7, 7)),
        (GUEST, "move", (15, 0)),
        (GUEST, "move", (-1, 0)),
        (GUEST, "move", "7,8"),
        (GUEST, "offer", "undo"),
        (GUEST, "offer", "tea"),
        (GUEST, "accept", "draw"),
        (GUEST, "accept", None),
        (GUEST, "start", None),
        (GUEST, "resign", "now"),
        (GUEST, "win", None),
        (2, "resign", None),
    ],
)
def test_what_is_not_allowed_changes_nothing(seat, verb, what):
    match = begun((7, 7))
    with pytest.raises(ValueError, match="rules"):
        do(match, seat, verb, what)
    assert (match.board.moves, len(match.log), match.playing) == ([(7, 7)], 3, True)


@pytest.mark.parametrize(
    "data",
    [
        None,
        "move",
        [1, 0, "move"],
        [True, 0, "start", None],
        [1, 0, "move", [1.0, 2]],
        [1, 0, 3, 4],
    ],
)
def test_malformed_actions_are_refused(data):
    with pytest.raises(ValueError, match="An action is"):
        Action.read(data)


@pytest.mark.parametrize(("asker", "left"), [(HOST, 2), (GUEST, 1)])
def test_an_undo_goes_back_to_the_askers_turn(asker, left):
    match = begun((0, 0), (1, 1), (2, 2))
    do(match, asker, "offer", "undo")
    assert not match.allows(Action(asker, match.stamp, "accept", "undo"))
    assert not match.allows(Action(1 - asker, match.stamp, "accept", "draw"))
    do(match, 1 - asker, "accept", "undo")
    assert (len(match.board.moves), match.offer) == (left, None)


def test_a_move_ends_an_offer():
    match = begun((0, 0))
    do(match, HOST, "offer", "draw")
    do(match, GUEST, "move", (1, 1))
    assert match.offer is None


def test_a_resignation_outlives_a_move_but_not_the_game():
    match = begun()
    resignation = Action(GUEST, match.stamp, "resign")
    do(match, HOST, "move", (7, 7))
    match.apply(resignation)
    assert (match.result, match.wins) == (Result(HOST, "resigned"), [1, 0])
    do(match, HOST, "start")
    do(match, GUEST, "start")
    assert (match.black, match.board.moves, match.result) == (GUEST, [], None)
    assert not match.allows(resignation)


def test_a_full_board_is_a_draw():
    black, white = ([c for c in CELLS if (c[0] // 2 + c[1]) % 2 == color] for color in (0, 1))
    match = begun(*[cell for pair in zip(black, white, strict=False) for cell in pair], black[-1])
    assert match.result == Result(None, "full")
