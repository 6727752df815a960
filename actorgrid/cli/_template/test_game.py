from game import Pond

from actorgrid import KeyEvent, Location
from actorgrid.testing import play


def test_the_fish_catches_the_star_ahead():
    with play(Pond) as session:
        session.advance(1200)  # Milliseconds of game time, which pass at once.
        assert session.grid.fish.stars == 1


def test_an_arrow_key_steers():
    with play(Pond) as session:
        session.press_key(KeyEvent.VK_DOWN)
        session.advance(1000)
        assert session.grid.fish.get_location() == Location(1, 7)
