"""The reusable screen, through the example."""

from pathlib import Path

import pytest

from actorgrid import GGButton, TextEntry
from actorgrid.net import LobbyGame, LobbyServer
from actorgrid.testing import play
from actorgrid_games.examples import tic_tac_toe
from actorgrid_games.examples.tic_tac_toe import GAME, Mark, main


def test_the_example_is_short_and_the_guide_quotes_it_faithfully():
    source = Path(tic_tac_toe.__file__).read_text(encoding="utf-8")
    guide = (Path(__file__).parents[2] / "docs" / "lobby.md").read_text(encoding="utf-8")
    assert len(source.splitlines()) < 85
    rules, screen, test = (part.split("```")[0] for part in guide.split("```python\n")[1:4])
    assert rules in source and screen in source
    check = "    ben.advance(100)\n    assert ben.grid.get_number_of_actors(Mark) == 1"
    exec(test + check, {"play": play, "main": main, "Mark": Mark})


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"is_over": lambda self: False}, "@property"),
        ({"to_move": 1}, "begin at 0"),
        ({"play": None}, "method play"),
    ],
)
def test_mistakes_in_the_rules_are_named_at_once(members, message):
    sound = {"to_move": 0, "is_over": False, "winner": None, "legal_moves": list, "play": print}
    with pytest.raises((TypeError, ValueError), match=message):
        LobbyGame("Nim", type("Board", (), sound | members))
    with pytest.raises(TypeError, match=r"not Board\(\)"):
        LobbyGame("Nim", tic_tac_toe.Board())


def test_the_list_of_tables_covers_the_games_own_buttons():
    with play(main) as session:
        session.grid.add_actor(button := GGButton("Mine"), (460, 618))
        button.add_button_listener(lambda _: pytest.fail("it was pressed through the wall"))
        session.click_button("Host a lobby")
        session.advance(500)
        assert len(session.screenshot().crop((360, 20, 560, 50)).getcolors(9999)) > 1  # Its title.
        session.click(460, 630)
        with pytest.raises(LookupError, match="covered"):
            session.point_at(button)


def test_a_player_picks_their_own_of_two_held_seats():
    pupil = (main, "--name", "pupil", "--relay", "localhost")
    with play(LobbyServer, GAME) as server:
        with play(*pupil) as one, play(*pupil) as other:
            server.advance(100)
            one.click_button("Sit as X")
            other.click_button("Sit as O")
            server.advance(100)
        with play(*pupil) as again:
            server.advance(100)
            again.click_button("Return as O")
            server.advance(100)
            assert again.grid.get_title() == "Tic-tac-toe: table 1"


def test_two_windows_play_a_game():
    with play(main, "--name", "anna") as anna, play(main, "--name", "ben") as ben:
        anna.click_button("Host a lobby")
        anna.advance(100)
        ben.click_button("Join")
        for player, label in (
            (anna, "Sit as X"),
            (ben, "Sit as O"),
            (anna, "Ready"),
            (ben, "Ready"),
        ):
            player.advance(200)
            player.click_button(label)
        for player, square in (
            (ben, 8),
            (anna, 0),
            (ben, 0),
            (ben, 3),
            (anna, 1),
            (ben, 4),
            (anna, 2),
        ):
            player.advance(100)
            player.click(140 + 160 * (square % 3), 160 + 160 * (square // 3))
        anna.advance(100)
        assert [mark.get_text() for mark in ben.grid.get_actors(Mark)] == list("XOXOX")
        assert anna.sounds == ben.sounds == ["notify"]
        ben.click_button("Rematch")


def test_only_the_ticked_box_lets_other_computers_in():
    with play(main) as host:  # The network is virtual, so no port is opened.
        host.click_button("Host a lobby")
        host.advance(100)
        assert host.status_text.endswith("this computer only. Others join 127.0.0.1:8480")
        host.click_button("Back")
        host.advance(100)
        host.click_button("Let other computers in")
        host.click_button("Host a lobby")
        host.advance(100)
        assert "the local network" in host.status_text


def test_a_host_is_asked_before_ending_the_lobby_for_others():
    with play(main, "--host") as host, play(main, "--relay", "localhost") as guest:
        host.advance(100)
        host.close_window()
        host.answer(False)
        host.advance(500)
        assert guest.status_text == "Connected to localhost:8480"
        host.close_window()
        host.answer(True)
        guest.advance(500)
        assert guest.status_text == "The server has stopped."


@pytest.mark.parametrize(
    "args", [("--relay", "no address!"), ("--relay", ":1"), ("--host", "--name", " ")]
)
def test_after_a_failure_the_start_page_keeps_what_was_typed_and_still_works(args):
    with play(main, *args) as session:
        session.advance(500)
        name, address = session.grid.get_actors(TextEntry)
        assert session.grid.get_title() == GAME.name
        assert args[-1].strip() in (name.get_text().strip(), address.get_text())
        name.set_text("anna")
        address.set_text("")
        session.click_button("Host a lobby")
        session.advance(100)
        assert session.grid.get_title() == "Tic-tac-toe: lobby"
