"""A player's hands and eyes for the three board games."""

from contextlib import ExitStack

import pytest
from windows import eventually

from actorgrid import MessageLog
from actorgrid.testing import play
from actorgrid_games.four_in_a_row import start as four_in_a_row
from actorgrid_games.gomoku import start as gomoku
from actorgrid_games.reversi import start as reversi
from actorgrid_games.shell.drawn_board import Piece

MAINS = {"four-in-a-row": four_in_a_row.main, "gomoku": gomoku.main, "reversi": reversi.main}
FIRST_WINS = {
    "four-in-a-row": "4 5 4 5 4 5 4",
    "gomoku": "d8 d7 e8 e7 f8 f7 g8 g7 h8",
    "reversi": "d3 c3 b3 d2 e1 d6 d7 e3 f4",
}
FIRST_WINS = {name: moves.split() for name, moves in FIRST_WINS.items()}
each_game = pytest.mark.parametrize("name", MAINS)


@pytest.fixture
def launch(tmp_path):
    """Starts games that share a home, as the copies of one user do."""
    with ExitStack() as stack:
        yield lambda name, *args: stack.enter_context(play(MAINS[name], *args, home=tmp_path))


def press(session, *labels):
    for label in labels:
        session.click_button(label)
        session.advance(200)


def keys(session, *names, **modifiers):
    for name in names:
        session.press_key(name, **modifiers)
        session.advance(50)


def click(session, *names, wait=50):
    drawn = session.grid.drawn
    for name in names:
        session.click(*drawn.centre(drawn.NOTATION.moves[name]))
        session.advance(wait)


def arrows_to(drawn, start, name):
    """The keys that take the cursor from one move to another."""
    (x, y), (u, v) = drawn.centre(start), drawn.centre(drawn.NOTATION.moves[name])
    right, down = (u - x) // drawn.SPACING, (v - y) // drawn.SPACING
    return ["Right"] * right + ["Left"] * -right + ["Down"] * down + ["Up"] * -down


def write(session, entry, text):
    session.click(entry.get_x(), entry.get_y())
    session.press_key("a", control=True)
    session.type_text(text)
    session.advance(200)


def moves(session):
    drawn = session.grid.drawn
    return [drawn.NOTATION.names[move] for move in drawn.board.moves]


def pieces(session):
    """Where the pieces lie once they rest, and their sprites."""
    session.advance(1000)
    seen = (piece for piece in session.grid.get_actors(Piece) if piece.is_visible())
    return {tuple(p.get_location()): p.get_id_visible() for p in seen if p.get_y() > 40}


def banner(session):
    session.advance(700)
    words = session.grid.drawn.banner.words
    return list(words[:2]) if words else []


def headline(session):
    return " ".join(session.grid.page.headline.get_text().split())


def plates(session):
    return [(p.name.get_text(), int(p.wins.get_text())) for p in session.grid.page.plates]


def log(session):
    return session.grid.get_one_actor(MessageLog).get_messages()


# The game itself, except that it also prints its words, so that a test need not read pixels.
TALKING_GAME = """
from actorgrid import GameGrid, MessageLog, run
from {module} import main
from actorgrid_games.shell.banner import Banner

def printing(method):
    def wrapper(self, text, *rest):
        print(ascii(text))
        method(self, text, *rest)
    return wrapper

MessageLog.add_message = printing(MessageLog.add_message)
GameGrid.set_status_text = printing(GameGrid.set_status_text)
Banner.show = printing(Banner.show)
run(main, *{args!a})
"""
TWO_PLAYERS = 760, 388


class RealPlayer:
    """A program with a real window, which comes to the front whenever it is used."""

    def __init__(self, display, name, *args):
        self.process = display.script(
            TALKING_GAME.format(module=MAINS[name].__module__, args=tuple(map(str, args)))
        )
        self.window = display.window(self.process)
        self.read = 0

    def sees(self, text):
        """Wait for words that came after the last deed, or after those that were seen last."""
        self.read = eventually(lambda: self.process.output().find(ascii(text)[1:-1], self.read) + 1)

    def front(self):
        self.window.display.xdotool("windowraise", self.window.id)
        return self.window

    def click(self, x, y):
        self.read = len(self.process.output())
        self.front().click(x, y)

    def key(self, *names):
        self.read = len(self.process.output())
        self.front().key(*names)
