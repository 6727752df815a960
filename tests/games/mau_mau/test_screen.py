import copy
import random
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from texts import shown_texts, text_faults

from actorgrid import GGButtonBase
from actorgrid.cards import CardActor
from actorgrid.testing import play
from actorgrid_games.mau_mau import server
from actorgrid_games.mau_mau.rules import JACK, SEVEN, Rules
from actorgrid_games.mau_mau.start import main


@pytest.fixture(autouse=True)
def deal(monkeypatch):
    """Deals from a fixed seed, and then sets the fields that a test puts into this dict."""
    fields, usual = {}, Rules.__init__

    def init(self, players, rng):
        usual(self, players, random.Random(5))
        vars(self).update(copy.deepcopy(fields))

    monkeypatch.setattr(Rules, "__init__", init)
    return fields


def faults(session):
    """Cards may lie on one another."""
    found = text_faults(session, ["Ada"])
    return [fault for fault in found if not re.fullmatch(r"'\w\w?' overlaps '\w\w?'", fault)]


def begin(session, players=2):
    session.click_button(str(players))
    session.press_key("enter")
    session.advance(2000)
    return session.grid


def check_table(game):
    """The felt shows the view, and nothing else."""
    view = game.get_client().view
    for hand, told in zip([*game.hands, game.talon], [*view["hands"], view["talon"]], strict=True):
        assert [c.get_card_number() for c in hand] == ([-1] * told if type(told) is int else told)
    assert [card.get_card_number() for card in game.pile] == view["pile"]
    assert len(game.get_actors(CardActor)) == 32


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("de", 4), ("zh", 3)])
def test_a_whole_game_against_the_computer(language, players, monkeypatch):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
    with play(main, "--name", "Ada") as session:
        assert faults(session) == []
        game, seen = begin(session, players), set()
        while not game.banner.is_visible():
            session.advance_until(lambda: game.choices or game.banner.is_visible())
            session.advance(450)
            check_table(game)
            if (words := (game.hint.get_text(), game.news.get_text()[-8:])) not in seen:
                seen.add(words)
                assert faults(session) == []
            if game.choices:
                actor = game.choices[0][0]
                session.click(*actor.get_location()) if actor is game.stack else session.click(
                    actor
                )
                session.advance(50)
        assert len(game.hands) == players and not game.hands[game.get_client().table.winner]
        session.press_key("enter")
        session.advance(300)
        assert not game.banner.is_visible() and game.get_client().table.phase == "playing"


def test_a_jack_by_keyboard_can_be_taken_back(deal):
    deal.update(hands=[[0, JACK, 17], [9, 10]], pile=[1], suit=0, to_move=0, talon=[30])
    with play(main) as session:
        game = begin(session)
        assert [actor.get_y() for actor, _ in game.choices] == [488, 488, 488, 275]
        for key in ("right", "enter", "down"):
            session.press_key(key)
        assert not game.suits[0].is_visible() and "Choose a suit." not in shown_texts(session)
        for key in ("right", "enter", "left", "space"):
            session.press_key(key)
        session.advance(100)
        assert (game.view["pile"], game.view["suit"]) == ([1, JACK], 3)
        assert game.wish.get_id_visible() == 3


def test_an_empty_talon_takes_a_click_and_gets_the_pile_back(deal):
    deal.update(hands=[[8], [9, 10]], pile=[1, 2, 4, SEVEN], suit=0, to_move=0, talon=[], penalty=2)
    with play(main) as session:
        game = begin(session)
        assert {"+2", "Draw 2 cards."} < set(shown_texts(session))
        session.click(245, 275)
        session.advance(300)
        assert (len(game.talon), len(game.pile), len(game.hands[0])) == (3, 1, 1)
        session.advance(350)
        assert (len(game.talon), len(game.hands[0])) == (1, 3)


def test_a_drawn_card_that_fits_may_be_kept(deal):
    deal.update(hands=[[8], [25, 26]], pile=[1], suit=0, to_move=0, talon=[30, 2])
    with play(main) as session:
        game = begin(session)
        session.click(245, 275)
        session.advance(3000)
        session.click_button("Keep the card")
        session.advance(100)
        assert (game.view["hands"][0], game.get_client().get_to_move()) == ([2, 8], 1)


def test_three_play_through_a_restart_of_the_server_while_a_fourth_watches(tmp_path):
    with ExitStack() as stack:
        host = stack.enter_context(play(server.main, home=tmp_path))
        sessions = [
            stack.enter_context(play(main, "--name", name, "--relay", "127.0.0.1"))
            for name in ("Ada", "Ben", "Cem", "Dee")
        ]
        *players, watcher = sessions
        for step in ("sit", "ready"):
            for side, session in enumerate(players):
                session.advance(300)
                client = session.grid.get_client()
                client.sit_down(0, side) if step == "sit" else session.press_key("enter")
        watcher.grid.get_client().spectate(0)
        for turn in range(400):
            watcher.advance(1000)
            if turn == 6:
                host.close()
                stack.enter_context(play(server.main, home=tmp_path))
            if watcher.grid.banner.is_visible():
                break
            for session in players:
                session.press_key("enter") if session.grid.choices else None
        assert turn > 6 and watcher.grid.banner.is_visible()
        for side, session in enumerate(sessions):
            check_table(session.grid)
            assert session.grid.hands[side % 3].get_hand_location().y == 508
        assert sum("You win" in shown_texts(session) for session in sessions) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk_finds_the_way_back_and_loses_no_game_unasked(seed):
    dice, played = random.Random(seed), 0
    keys = ["enter", "enter", "space", "tab", "right", "down", "escape"]
    with play(main, seed=seed) as session:
        game = session.grid
        for _ in range(150):
            client = game.get_client()
            running = client and client.table and client.table.phase == "playing"
            played += bool(running)
            buttons = [b for b in game.get_actors(GGButtonBase) if b.is_visible()]
            buttons = [b for b in buttons if b.get_text() != "Let other computers in"]
            if session.dialog_text:
                session.answer(agreed := dice.random() < 0.4)
                session.advance(2000)
                running = running and not agreed
            elif dice.random() < 0.6:
                session.press_key(dice.choice(keys))
            elif dice.random() < 0.5:
                session.click(*dice.choice(buttons).get_location())
            else:
                session.click(dice.randrange(600), dice.randrange(640))
            session.advance(dice.choice([0, 30, 300, 2000]))
            if running and not game.get_client():
                assert "Continue" in shown_texts(session)
            elif running:
                assert game.get_client() is client and client.table.phase in ("playing", "over")
        for _ in range(4):
            session.answer(True) if session.dialog_text else session.press_key("escape")
            session.advance(1000)
        assert played and game.get_client() is None
        assert "Be the first to have no cards." in shown_texts(session)
        assert len(game.get_actors(CardActor)) == 3


def test_the_guides_game():
    page = (Path(__file__).parents[3] / "docs/mau-mau.md").read_text(encoding="utf-8")
    names = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    with play(names["HighCard"]) as session:
        game = begin(session, 3)
        session.click(card := game.hands[0][1])
        session.advance(3000)
        assert game.hands[-1][0] == card and game.get_client().table.phase == "over"
