from actorgrid.testing import play
from actorgrid_games.bauernkrieg.start import main


def test_each_round_and_the_end_are_heard():
    with play(main, seed=1) as session:
        game = session.grid
        while not session.status_text.startswith("Game over"):
            session.double_click(*game.hand_locations[game.current_player])
            session.advance(5000)
        *rounds, end = session.sounds
        assert (set(rounds), end) == ({"click"}, "notify")
