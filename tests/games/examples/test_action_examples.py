"""The examples that go pixel by pixel."""

import math

import pytest

from actorgrid import Location
from actorgrid.testing import play
from actorgrid_games.examples import tumble
from actorgrid_games.examples.frogger import RIVER, Frogger, Log
from actorgrid_games.examples.platformer import LEVEL_WIDTH, WIDTH, Platformer


def hop(session, key="up"):
    session.press_key(key)
    session.advance(7 * session.grid.get_simulation_period())


def is_log_ahead(game):
    x, y = game.frog.get_x(), game.frog.get_y() - 40
    logs = [log for log in game.get_actors(Log) if log.get_y() == y]
    return y not in RIVER or any(abs(log.get_x() - x) < 55 for log in logs)


def test_a_careful_frog_crosses_and_the_game_speeds_up():
    with play(Frogger) as session:
        game = session.grid
        period = game.get_simulation_period()
        session.advance(2000)  # For a gap in the traffic.
        for _ in range(5):
            hop(session)
        for _ in range(4):
            session.advance_until(lambda: is_log_ahead(game))
            hop(session)
        session.advance(700)
        assert (game.score, game.lives, game.frog.get_y()) == (1, 3, 380)
        assert game.get_simulation_period() < period


def test_three_cars_end_frogger_and_space_starts_again():
    with play(Frogger) as session:
        game = session.grid
        for lives in (2, 1, 0):
            hop(session)
            session.advance_until(lambda lives=lives: game.lives == lives)
            session.advance(700)
        hop(session)
        assert session.status_text.startswith("Game over")
        session.press_key("space")
        assert session.status_text.startswith("Lives: 3")


def test_a_log_carries_the_frog_until_it_leaves_the_window():
    with play(Frogger) as session:
        game = session.grid
        log = next(log for log in game.get_actors(Log) if log.get_y() == 140)
        game.frog.set_location(log.get_location())
        session.advance(2000)
        assert (game.frog.get_location(), game.lives) == (log.get_location(), 3)
        session.advance_until(lambda: game.lives == 2)
        assert game.frog.get_x() == 520


def test_the_frog_drowns_between_logs_and_cannot_hop_out_of_the_window():
    with play(Frogger) as session:
        game = session.grid
        hop(session, "down")
        assert game.frog.get_location() == Location(260, 380)
        game.frog.set_location(Location(254, 140))
        session.advance(50)
        assert game.lives == 2


def test_the_robot_takes_a_star_falls_into_the_hole_and_starts_again():
    with play(Platformer) as session:
        game = session.grid
        session.hold_key("right")
        session.advance_until(lambda: not game.is_running())
        assert session.status_text.startswith("Stars: 1 of 10.   Down the hole!")
        assert session.sounds == ["ping", "fade"]
        session.release_key("right")
        session.press_key("enter")
        session.advance(500)
        assert (game.stars, *game.robot.get_location()) == (0, 80, 368)
        assert game.camera.to_grid((0, 0)).x == 0


def test_the_robot_stops_at_the_start_of_the_level_and_lands_where_it_jumped():
    with play(Platformer) as session:
        robot = session.grid.robot
        session.hold_key("left")
        session.hold_key("space")
        session.advance(400)
        session.release_key("space")
        assert robot.get_y() < 368 - 3 * 32
        session.advance(1000)
        assert (*robot.get_location(), robot.is_horz_mirror()) == (10, 368, True)


def test_the_level_can_be_finished_and_scrolls_to_its_end():
    with play(Platformer) as session:
        game = session.grid
        session.hold_key("right")
        for x in (420, 552, 676, 836, 1476, 1654):
            session.advance_until(
                lambda x=x: game.robot.get_x() >= x and game.robot.fall == 0, 5000
            )
            session.hold_key("up")
            session.advance(60)
            session.release_key("up")
        session.advance_until(lambda: not game.is_running())
        assert "You made it!" in session.status_text
        assert game.camera.to_grid((WIDTH, 0)).x == LEVEL_WIDTH


def toy_places(game):
    return [tuple(toy.get_pixel_location()) for toy in game.get_actors(tumble.Toy)]


def test_the_pyramid_stands_until_the_wrecking_ball_comes_and_is_rebuilt():
    with play(tumble.Tumble) as session:
        game = session.grid
        before = toy_places(game)
        session.advance(3000)
        assert max(map(math.dist, before, toy_places(game))) < 4
        session.press_key("right")
        for _ in range(30):
            session.advance(100)
            length = math.dist(tumble.HOOK, game.weight.get_pixel_location())
            assert length == pytest.approx(tumble.ROD, abs=2)
        assert max(map(math.dist, before, toy_places(game))) > 60
        assert "click" in session.sounds
        session.press_key("r")
        session.advance(100)
        assert max(map(math.dist, before, toy_places(game))) < 4
        assert len(game.physics.space.constraints) == 2


def test_toys_come_to_the_floor_and_their_number_is_limited():
    with play(tumble.Tumble) as session:
        game = session.grid
        session.click(240, 50, right=True)
        session.advance(3000)
        assert toy_places(game)[-1] == pytest.approx((240, tumble.HEIGHT - 20), abs=2)
        for n in range(80):
            session.click(20 + n * 40 % 600, 20 + n // 15 * 40)
        session.advance(50)
        assert len(toy_places(game)) == tumble.MOST_TOYS
        assert len(game.physics.space.bodies) == tumble.MOST_TOYS + 2
