"""The lobby's own pages: many seats, the computer alone, the keyboard, and three languages."""

from contextlib import ExitStack
from dataclasses import replace

import pytest
from lobby.rig import SHED
from texts import shown_texts, text_faults

from actorgrid import Storage, TextEntry
from actorgrid.lobby._words import _
from actorgrid.net import LobbyScreen, TcpNode
from actorgrid.testing import play

NAMES = [
    "anna",
    "ben",
    "sue",
    "Shed",
    "North",
    "East",
    "South",
    "West",
    "easy",
    "hard",
    *"ABCDEFGH",
]


class Screen(LobbyScreen):
    def __init__(self, game=SHED, *args, **options):
        super().__init__(game, **options)
        self.view, self.accounts, self.moves = "never shown", [], []
        self.start(*args)

    def show_position(self, view):
        self.view = view

    def show_move(self, view, move, side, changes):
        self.view = view
        self.accounts.append(changes)

    def show_turn(self, side, moves):
        self.moves = moves


def click(session, *labels):
    for label in labels:
        session.click_button(label)
        session.advance(200)


def play_on(session, moves=1000):
    for _count in range(moves):
        session.advance_until(lambda: session.grid.moves or session.sounds)
        if session.grid.moves:
            assert session.grid.play(session.grid.moves[0])
            session.advance(100)
        else:
            return


def test_a_game_against_the_computer_needs_no_network(monkeypatch):
    monkeypatch.setattr(TcpNode, "__init__", None)
    with play(Screen) as session:
        grid = session.grid
        assert (grid.view, grid.get_sides(), grid.get_client()) == (None, [], None)
        click(session, "3")
        session.press_key("enter")
        session.advance(100)
        assert (grid.get_sides(), grid.get_player_name(2)) == ([0, 1, 2], "Computer 2")
        play_on(session)
        assert grid.get_client().table.phase == "over" and len(grid.accounts) > 6
        session.press_key("enter")
        session.advance(100)
        assert grid.view["counts"] == [3, 3, 3]
        view = grid.view
        session.press_key("escape")
        session.advance(100)
        assert grid.view is None and "Host a lobby" in shown_texts(session)
        click(session, "Continue")
        assert grid.view == view and "is back" not in " ".join(shown_texts(session))


def test_a_game_against_the_computer_goes_on_at_the_next_start(tmp_path):
    with play(Screen, home=tmp_path) as session:
        click(session, "3", "Against the computer")
        play_on(session, 2)
        view = session.grid.view
    with play(Screen, home=tmp_path) as session:
        click(session, "Continue")
        assert session.grid.view == view
        session.close_window()
    with play(Screen, home=tmp_path) as session:
        click(session, "2", "Against the computer")
        session.answer(False)
        session.advance(100)
        assert session.grid.view["counts"] == [3, 3]
        for wish in ({"players": 5}, {"level": "hard"}):
            with pytest.raises(ValueError, match="not"):
                session.grid.play_alone(**wish)
        click(session, "Resign")
        session.answer(True)
        session.advance(100)
    with play(Screen, home=tmp_path) as session:
        click(session, "Against the computer")
        assert session.grid.view["counts"] == [3, 3]


def test_a_spectators_log_outlasts_a_lost_link(rig):
    anna, _ben = rig.open(SHED).party(2)
    with play(Screen, SHED, "--name", "sue") as sue:
        click(sue, "Join", "Watch")
        anna.chat("hello")
        sue.advance(100)
        sue.cut_links()
        sue.advance(2500)
        rig.step([anna, _ben])
        assert sue.grid.view["pile"] == anna.view["pile"] != []
        assert "hello" in " ".join(shown_texts(sue))


def test_the_number_of_many_players_is_chosen_in_steps():
    with play(Screen, replace(SHED, sides="ABCDEFGH")) as session:
        click(session, "+", "−", "−", "Against the computer")
        assert session.grid.view["counts"] == [3] * 6


@pytest.mark.parametrize("way", ["key", "call"])
def test_a_hosted_lobby_goes_on_after_a_kill_and_each_player_sits_at_the_bottom(tmp_path, way):
    with play(Screen, SHED, "--name", "ben", home=tmp_path) as ben:
        with play(Screen, SHED, "--name", "anna", home=tmp_path) as anna:
            click(anna, "Host a lobby", "Sit as North", "Add a computer")
            click(ben, "Join", "Sit as West", "Ready")
            with play(Screen, home=tmp_path) as third:
                assert not third.grid.resume_hosting()
            click(anna, "Ready")
            assert (anna.grid.get_sides(), ben.grid.get_sides()) == ([0, 1, 2], [2, 0, 1])
            hand = anna.grid.view["hand"]
            anna.cut_links()
        with play(Screen, home=tmp_path) as anna:
            assert "cut off" in " ".join(shown_texts(anna))
            if way == "key":
                anna.press_key("enter")
            else:
                assert anna.grid.resume_hosting()
            anna.advance(100)
            assert anna.grid.view["hand"] == hand
            ben.advance(2500)
            assert ben.status_text == "Connected to 127.0.0.1:8480"
            ben.close_window()
            assert ben.dialog_text == "Leave the table and lose the game?"


def test_the_nickname_and_the_address_are_remembered(tmp_path):
    with play(Screen, home=tmp_path) as session:
        name, address = session.grid.get_actors(TextEntry)
        name.set_text(" Änna ")
        address.set_text(":9000")
        click(session, "Host a lobby")
        assert Storage("actorgrid")["nickname"] == "Änna"
    with play(Screen, home=tmp_path) as session:
        assert [e.get_text() for e in session.grid.get_actors(TextEntry)] == ["Änna", ":9000"]


def test_keys_alone_lead_to_a_game_and_escape_leads_all_the_way_back():
    def press(*keys):
        for key in keys:
            session.press_key(key)
            session.advance(200)

    with play(Screen, SHED, "--host") as session:
        session.advance(200)
        press("tab", "tab", "enter")
        assert session.grid.get_title() == "Shed: table 1"
        press("tab", "tab", "tab", "tab", "enter")
        assert "computer" in session.grid.get_client().table.seats
        session.grid.get_client().ready()
        session.advance(100)
        press("escape")
        session.answer(False)
        assert session.grid.view
        press("escape")
        session.answer(True)
        press("escape")
        assert session.grid.get_client() is None and session.grid.get_title() == "Shed"


def test_a_game_with_a_start_page_of_its_own_hears_of_each_way_back():
    problems, tables = [], []
    options = {"on_left": problems.append, "on_table": tables.append}
    with play(lambda: Screen(**options)) as session:
        session.grid.enter_lobby("anna", "localhost")
        session.advance(100)
        session.set_latency(5000)
        session.grid.enter_lobby("anna", "localhost")
        click(session, "Cancel")
        session.set_latency(0)
        session.grid.enter_lobby("anna", host=True)
        session.advance(200)
        click(session, "Sit as East", "Leave", "Back")
        assert problems[0].endswith("no relay is running there.") and problems[1:] == ["", ""]
        assert len(tables) == 1


def test_players_at_one_table_each_read_their_own_language(monkeypatch):
    with ExitStack() as stack:
        sessions = []
        for language, option in (("de", "--host"), ("zh", "--relay=localhost")):
            monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
            session = stack.enter_context(play(Screen, SHED, "--name", language, option))
            session.advance(200)
            session.grid.get_client().sit_down(0, len(sessions))
            session.advance(200)
            sessions.append(session)
        assert "zh spielt als East." in shown_texts(sessions[0])
        assert "zh 入座：East。" in shown_texts(sessions[1])


@pytest.mark.parametrize(
    ("language", "sides"), [("de", SHED.sides[:2]), ("de", "ABCDEFGH"), ("zh", SHED.sides)]
)
def test_no_text_is_clipped_or_left_in_english(monkeypatch, language, sides):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
    game = replace(SHED, sides=sides, levels=("easy", "hard") if len(sides) > 4 else ("normal",))

    def look(*sessions):
        for session in sessions:
            session.advance(200)
            assert text_faults(session, allow=NAMES) == []

    with play(Screen, game, "--name", "anna") as anna, play(Screen, game, "--name", "sue") as sue:
        click(sue, _("Join"))
        look(sue)
        click(anna, _("Host a lobby"))
        client = anna.grid.get_client()
        client.sit_down(0, 0)
        look(anna)
        click(anna, _("No clock"))
        for _side in sides[2:] or "A":
            client.seat_computer(game.levels[0])
        look(anna)
        click(anna, _("Ready"))
        click(sue, _("Join"))
        look(sue)
        click(sue, _("Watch"))
        anna.advance(55_000)
        look(anna, sue)
        anna.advance(20_000)
        assert client.table.phase == "timeout"
        look(anna, sue)
