import random
import shutil
from pathlib import Path

import pytest
from texts import shown_texts, text_faults

from actorgrid import GGButtonBase, Storage
from actorgrid.cards import CardActor
from actorgrid.testing import play
from actorgrid_games.bauernkrieg.playing import PlayPage
from actorgrid_games.bauernkrieg.rules import Game
from actorgrid_games.bauernkrieg.saves import STORAGE, saved
from actorgrid_games.bauernkrieg.start import StartPage, main

SAMPLE = next(Path(__file__).parent.glob("bauernkrieg-*.sqlite"))


def play_until(session, condition, act=lambda session: session.press_key("space")):
    for _ in range(1000):
        if condition():
            return
        act(session)
        session.advance(130)
    raise AssertionError("the game is stuck")


def with_tops(*ranks):
    """A deal for three in which the cards come up in this order of ranks."""
    cards = [rank + 9 * ranks[:i].count(rank) for i, rank in enumerate(ranks)]
    rounds = [card for i in range(0, len(cards), 3) for card in cards[i : i + 3][::-1]]
    return [card for card in range(36) if card not in cards] + rounds[::-1]


def test_only_a_tie_at_the_top_is_a_war_and_everybody_fights_it():
    game = Game(3, with_tops(5, 1, 5, 2, 2, 7, 0, 0, 0, 8, 4, 3), turned=3)
    assert game.highest() == [1]
    game = Game(3, game.deal, turned=6)
    assert (game.won, game.highest()) == ([0, 3, 0], [0, 1])
    game = Game(3, game.deal, turned=9)
    game.settle()
    assert (game.won, game.to_move, game.winners()) == ([0, 3, 9], 2, [2])


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("de", 4), ("zh", 3)])
def test_a_whole_game_shows_what_the_rules_say(language, players, monkeypatch):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
    with play(main, seed=players - 1) as session:
        assert text_faults(session, ["English", "Deutsch"]) == []
        session.grid.page.choose_players(players)
        session.press_key("enter")
        page, seen = session.grid.page, set()

        def click(session):
            if page.headline.get_text() not in seen:
                seen.add(page.headline.get_text())
                assert text_faults(session) == []
            session.click(300, 560)

        play_until(session, page.again.is_visible, click)
        game, table = page.game, page.table
        assert len(game.stacks) == players and not any(game.stacks) and saved() is None
        assert list(map(len, table.won)) == game.won
        assert len(session.grid.get_actors(CardActor)) == 36
        assert [
            i for i, p in enumerate(table.plates) if p.ground.get_id_visible()
        ] == game.winners()
        assert table.banner.is_visible() and text_faults(session) == []
        assert {"click", "explode"} < set(session.sounds) and session.sounds[-1] == "notify"
        session.press_key("enter")
        session.advance(3000)
        assert session.grid.page.game.deal != game.deal and table.banner.is_removed()


def test_the_computer_plays_by_itself_and_a_double_click_plays_one_card():
    with play(main) as session:
        session.press_key("enter")
        session.advance(5000)
        game = session.grid.page.game
        assert game.turned == 0 and "Your turn" in shown_texts(session)
        session.double_click(300, 560)
        session.advance(300)
        assert game.turned == 1
        session.advance(1000)
        assert game.turned == 2


def test_names_and_a_killed_game_are_there_at_the_next_start(tmp_path):
    with play(main, home=tmp_path) as session:
        for entry, name in zip(session.grid.page.entries, (" Zoë ", "{0}李"), strict=False):
            session.click(entry)
            session.type_text(name)
        session.click_button("With friends here")
        game = session.grid.page.game
        play_until(session, lambda: game.turned == 7)
        assert Storage("actorgrid")["nickname"] == "Zoë"
        session.close()
    with play(main, home=tmp_path) as session:
        assert [entry.get_text() for entry in session.grid.page.entries[:2]] == ["Zoë", "{0}李"]
        session.click_button("Against the computer")
        session.answer(False)
        session.press_key("enter")
        session.advance(1000)
        assert vars(session.grid.page.game) == vars(game)
        assert {"Zoë", "{0}李"} <= set(shown_texts(session))


def test_the_first_format_opens(tmp_path):
    (tmp_path / ".actorgrid").mkdir()
    shutil.copy(SAMPLE, tmp_path / ".actorgrid")
    with play(main, home=tmp_path) as session:
        assert (session.grid.page.players, session.grid.page.alone) == (3, False)
        session.click_button("Continue")
        session.advance(1000)
        page = session.grid.page
        assert (page.table.names, page.game.turned) == (["Ada", "Ben", "Player 3"], 7)


@pytest.mark.parametrize(
    "change",
    [{"version": 2}, {"turned": 99}, {"deal": [0] * 36}, {"deal": ["a", 1]}, {"names": ["a"]}],
)
def test_a_game_that_cannot_be_read_is_left_alone(change):
    entry = {"version": 1, "names": ["", None], "deal": list(range(36)), "turned": 3} | change

    def start():
        STORAGE.update({"game x": entry, "choices": [1]})
        main()

    with play(start) as session:
        session.press_key("enter")
        assert session.grid.page.game.turned == 0 and STORAGE["game x"] == entry


@pytest.mark.parametrize("seed", range(4))
def test_a_random_walk_finds_the_way_back_and_loses_no_game_unasked(seed):
    dice, running, visited = random.Random(seed), None, set()
    keys = ["enter", "enter", "space", "tab", "tab", "right", "escape", "a"]
    with play(main, seed=seed) as session:
        for _ in range(200):
            page = session.grid.page
            visited.add("question" if session.dialog_text else type(page))
            buttons = [b for b in session.grid.get_actors(GGButtonBase) if b.is_visible()]
            if session.dialog_text:
                session.answer(agreed := dice.random() < 0.3)
                running = None if agreed else running
            elif dice.random() < 0.5:
                session.press_key(dice.choice(keys))
            elif dice.random() < 0.3:
                session.click(*dice.choice(buttons).get_location())
            else:
                session.click(dice.randrange(920), dice.randrange(640))
            session.advance(dice.choice([0, 30, 300, 2000]))
            if running and any(running.stacks):
                assert saved()[0].deal == running.deal and saved()[0].turned >= running.turned
            if isinstance(page := session.grid.page, PlayPage) and page.game.turned:
                running = page.game
        session.press_key("escape")
        session.advance(3000)
        assert isinstance(session.grid.page, StartPage) and not session.dialog_text
        assert visited == {StartPage, PlayPage, "question"}
