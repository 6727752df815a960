"""Many seats, any moves, spectators, clocks, and rules that do not fit."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from lobby.rig import SERVER, SHED, Lobby, Shed
from net.rig import stop

from actorgrid.net import LobbyGame, LobbyServer
from actorgrid.runtime._host import Host
from actorgrid.testing import play
from actorgrid_games.reversi.server import REVERSI

ODD_MOVES = ["e2e4", None, True, 1, 1.5, "", [], ("a", 2), {"b": 1, "a": [None]}, (1, 2), "王"]


class Round:
    """Three sides, no secrets, and each of the odd moves once."""

    def __init__(self):
        self.played, self.to_move, self.is_over, self.winner = [], 0, False, None

    def legal_moves(self):
        return ODD_MOVES[len(self.played) :]

    def play(self, move):
        self.played.append(move)
        self.to_move, self.is_over = len(self.played) % 3, not self.legal_moves()


class SecretRound(Round):
    def __init__(self, players, rng):
        super().__init__()

    def view(self, side):
        return repr(self.played)


@pytest.mark.parametrize("rules", [Round, SecretRound])
def test_any_json_value_is_a_move_and_the_rules_get_their_own(rig, rules):
    players = rig.open(LobbyGame("Round", rules, ("A", "B", "C"))).party(3)
    assert not any(map(players[0].play, ["e2e5", False, 1.0, object(), {"a": [None]}]))
    rig.step(players, len(ODD_MOVES))
    assert repr(rig.server.get_board(0).played) == repr(ODD_MOVES)
    assert [player.table.phase for player in players] == ["over"] * 3
    assert len(players[2].moves) == len(ODD_MOVES)


def test_the_guides_game_with_secrets_plays(rig):
    guide = (Path(__file__).parents[2] / "docs" / "lobby.md").read_text(encoding="utf-8")
    names = {"LobbyGame": LobbyGame}
    exec(guide.split("```python\n")[4].split("```")[0], names)
    players = rig.open(names["GAME"]).party(3)
    cards = [player.view["mine"] for player in players]
    rig.step(players, 3)
    assert players[0].table[3:] == ("over", cards.index(max(cards)))


def test_eight_play_to_the_end_and_again(rig):
    players = rig.open(replace(SHED, sides=tuple("ABCDEFGH"))).party(8)
    first = players[7].view
    while players[0].table.phase == "playing":
        rig.step(players)
    assert players[7].log[-1][1] == f"The game is over. p0-{players[7].table.winner} wins."
    for player in players:
        player.ready()
    rig.advance(20)
    assert players[7].view["counts"] == [3] * 8 and players[7].view != first


def test_a_game_waits_for_enough_players_and_for_all_who_sit(rig):
    anna = rig.open(replace(SHED, min_players=3)).seat("anna", 0, 3)
    ben, carl = rig.seat("ben", 0, 1), rig.join("carl")
    carl.sit_down(0, 2)
    rig.advance(20)
    assert (anna.table.phase, anna.view) == ("waiting", None)
    carl.ready()
    rig.advance(20)
    assert anna.table.names == ["ben", "carl", "anna", ""]
    assert [(p.side, p.get_number_of_players()) for p in (ben, carl, anna)] == [
        (side, 3) for side in range(3)
    ]
    late = rig.seat("dora", 0, 3)
    assert (late.table, late.problem) == (None, "That game has begun. Choose another table.")


def test_computers_fill_seats_and_are_sent_away(rig):
    anna = rig.open(replace(SHED, min_players=None)).seat("anna", 0, 1)
    for level, side in (("normal", 3), ("normal", None), (None, 3), (None, 1), ("normal", 9)):
        anna.seat_computer(level, side)
    rig.advance(20)
    assert anna.table.seats == ["computer", "ready", "free", "free"]
    anna.seat_computer("normal")
    anna.seat_computer("normal")
    rig.advance(3000)
    assert anna.legal_moves()


def test_the_computer_plays_on_for_one_who_dropped_until_they_return(rig):
    players = rig.open(SHED).party(3)
    gone = players.pop(side := players[0].get_to_move())
    gone.session.close()
    rig.advance(59_000)
    assert (players[0].table.seats[side], players[0].moves) == ("away", [])
    rig.advance(2000)
    assert (players[0].table.seats[side], len(players[0].moves)) == ("computer", 1)
    players.append(rig.join(f"p0-{side}"))
    rig.step(players, 2)
    rig.advance(5000)
    assert players[-1].legal_moves() and players[0].table.seats[side] == "taken"


def test_two_at_a_larger_table_win_by_forfeit(rig):
    anna, ben = rig.open(SHED).party(2)
    anna.session.close()
    rig.advance(61_000)
    assert ben.table[3:] == ("forfeit", 1)


def test_a_table_that_all_three_have_dropped_is_freed(rig):
    for player in rig.open(SHED).party(3):
        player.session.close()
        rig.advance(1000)
    rig.advance(61_000)
    assert rig.join("dora").tables[0][2:4] == (["free"] * 4, "waiting")


def test_among_three_leaving_and_resigning_hand_over_to_the_computer(rig):
    anna, ben, carl = rig.open(SHED).party(3)
    anna.get_up()
    ben.resign()
    rig.advance(2500)
    assert carl.table[2:4] == (["computer", "computer", "taken", "free"], "playing")
    assert carl.legal_moves() and ben.view["hand"] and anna.view is None
    carl.resign()
    rig.advance(20)
    assert ben.table[2:] == (["computer", "taken", "taken", "free"], "resigned", None)
    ben.ready()
    carl.ready()
    rig.advance(20)
    assert (ben.table.names[0], ben.table.phase) == ("Computer 1 (normal)", "playing")


def test_computers_never_begin_a_game_among_themselves(rig):
    anna, ben, carl = rig.open(SHED).party(3)
    anna.get_up()
    ben.resign()
    rig.advance(20)
    carl.get_up()
    ben.session.close()
    dora = rig.join("dora")
    rig.advance(50_000)
    assert dora.tables[0].phase == "over"
    rig.advance(11_000)
    assert dora.tables[0][2:4] == (["free"] * 4, "waiting")


def test_a_malformed_move_cannot_end_a_game(rig):
    anna, raw = rig.open().seat("anna", 0, 1), rig.raw(seat=(0, 0))
    for depth in range(900, 1000, 2):
        raw.node.send_message(SERVER, '["Play",0,0,{"move":' + "[" * depth + "]" * depth + "}]")
    rig.advance(20)
    assert anna.table.phase == "playing"


def test_a_spectator_follows_a_board_and_chats_but_cannot_act(rig):
    players, sue = rig.open().pair(), rig.join("sue")
    rig.move(players, (3, 2))
    sue.spectate(0)
    rig.advance(20)
    for act in (sue.resign, sue.ready, lambda: sue.set_clock(5), lambda: sue.chat("wow")):
        act()
    sue.session.cut_links()
    rig.move(players, (2, 2))
    assert (sue.side, sue.board.moves, sue.legal_moves()) == (None, [(3, 2), (2, 2)], [])
    sue.resign()
    sue.chat("hi")
    sue.get_up()
    rig.move(players, (1, 2))
    assert ("sue", "hi") in players[0].log and players[0].table.phase == "playing"
    assert len(sue.board.moves) == 2 and sue.tables[0].phase == "playing"


def test_a_table_has_only_so_many_spectators(rig, monkeypatch):
    monkeypatch.setattr("actorgrid.lobby.server._hall._MOST_SPECTATORS", 1)
    one, other = rig.open().join("one"), rig.join("other")
    one.spectate(3)
    other.spectate(3)
    rig.advance(20)
    assert one.table and not other.table and "no room" in other.problem


def test_only_the_movers_clock_runs_and_its_end_loses(rig):
    anna, ben = players = rig.open(replace(REVERSI, clock_seconds=10)).pair()
    rig.advance(3000)
    rig.move(players, (3, 2))
    rig.advance(9000)
    assert anna.get_clocks() == pytest.approx([7, 1], abs=0.1)
    stop(300_000, rig.server.session)
    rig.advance(1100)
    assert ben.table[3:] == ("timeout", 0)
    assert ben.get_clocks() == pytest.approx([7, 0], abs=0.1)


def test_a_stopped_server_costs_no_time(rig):
    anna, _ = rig.open(replace(REVERSI, clock_seconds=10)).pair()
    stop(15_000, rig.server.session)
    rig.advance(1000)
    assert anna.legal_moves()


def test_players_choose_their_clock_and_the_others_must_agree_again(rig):
    anna, ben = rig.open().seat("anna", 0, 0), rig.join("ben")
    ben.sit_down(0, 1)
    rig.advance(20)
    assert ben.get_clocks() == []
    ben.set_clock(90)
    ben.ready()
    rig.advance(20)
    assert (anna.get_clocks(), anna.table.seats) == ([90, 90], ["taken", "ready"])
    assert anna.log[-1][1] == "ben sets the clock: 1:30 for each player."
    for seconds in (0, float("nan"), True, "5", 10**9):
        with pytest.raises(ValueError, match="clock"):
            ben.set_clock(seconds)


def test_among_three_the_computer_takes_over_when_time_is_up(rig):
    players = rig.open(replace(SHED, clock_seconds=5)).party(3)
    side = players[0].get_to_move()
    rig.advance(6000)
    assert players[0].table.seats[side] == "computer" and len(players[0].moves) == 1


class Wordy(Shed):
    def view(self, side):
        return super().view(side) | {"text": '王"\\\u2028😀' * 40_000}


def test_views_far_larger_than_a_line_and_the_relays_rate_arrive(rig):
    players = rig.open(replace(SHED, rules=Wordy)).party(4)
    rig.step(players, 2)
    assert rig.server.is_running()
    assert players[3].view == rig.server.get_board(0).view(3)


@pytest.mark.parametrize(
    "fault",
    [
        "raise KeyError(self.talon[0])",
        "raise SystemExit",
        "self.is_over, self.winner = True, [0, 1]",
        "self.to_move = 7",
        "self.pile.append({1})",
        "self.pile.append('x' * 2_000_000)",
        "self.hands[self.to_move].clear()",
        "self.last = None",
    ],
)
def test_a_fault_in_the_rules_ends_one_table_and_tells_no_secret(rig, caplog, fault):
    class Faulty(Shed):
        def play(self, move):
            super().play(move)
            if len(self.hands) == 3:
                exec(fault)

    three, two = rig.open(replace(SHED, rules=Faulty)).party(3), rig.party(2, table=1)
    rig.step(three)
    for player in three:
        assert player.table[3:] == ("failed", None)
        assert player.log[-1] == (None, "An error in the rules has ended this game.")
        player.ready()
    assert "failed at table 1" in caplog.text and "Traceback" in caplog.text
    rig.step(two, 2)
    assert three[0].table.phase == "playing"


@pytest.mark.parametrize("computer", [lambda *_: 1 / 0, lambda *_: (0, 0)])
def test_a_faulty_computer_ends_only_its_table(rig, computer):
    anna = rig.open(replace(REVERSI, computer=computer)).seat("anna", 0, 1)
    anna.seat_computer("easy")
    rig.advance(1000)
    assert anna.table.phase == "failed" and rig.server.is_running()


def variant(base, **members):
    return type("Rules", (base,), members)


def no_winner(self, players=0, rng=None):
    self.played, self.to_move, self.is_over = [], 0, False


def wins_at_the_end(self, move):
    Round.play(self, move)
    if self.is_over:
        self.to_move, self.winner = None, 2


@pytest.mark.parametrize("base", [Round, SecretRound])
@pytest.mark.parametrize(
    "members",
    [{"play": wins_at_the_end}, {"winner": property(lambda self: self.played[10] and 2)}],
    ids=["field", "property"],
)
def test_the_winner_is_not_asked_for_before_the_end(rig, base, members):
    rules = variant(base, __init__=no_winner, **members)
    players = rig.open(LobbyGame("Round", rules, "ABC")).party(3)
    rig.step(players, len(ODD_MOVES))
    assert players[0].table[3:] == ("over", 2)


@pytest.mark.parametrize(
    ("move", "members", "is_told"),
    [(4, {}, True), (4, {"passed": None}, False), ("e4", {}, False), ("e4", {"passed": 1}, True)],
)
def test_a_second_move_in_a_row_is_not_always_a_pass(rig, move, members, is_told):
    rules = variant(Round, legal_moves=lambda _: {move}, play=lambda *_: None, **members)
    anna, ben = rig.open(LobbyGame("Again", rules)).pair()
    rig.step([anna, ben])
    assert len(ben.moves) == 1
    assert ((None, "Second has no move and passes.") in ben.log) == is_told


def test_the_deals_follow_the_seed_of_a_test():
    def deal(seed):
        with Lobby() as lobby:
            lobby.options = {"seed": seed}
            return [player.view for player in lobby.open(SHED).party(4)]

    assert deal(1) == deal(1) != deal(2)


def test_outside_a_test_the_deals_come_from_the_system():
    assert type(Host().chance) is random.SystemRandom


class Memory:
    """Its shuffle shows only in who moves next."""

    def __init__(self):
        self.cards, self.to_move, self.is_over, self.winner = [0, 1] * 4, 0, False, None
        random.SystemRandom().shuffle(self.cards)

    def legal_moves(self):
        return [0]

    def play(self, move):
        self.to_move = self.cards.pop()
        self.is_over = not self.cards


@pytest.mark.parametrize(
    ("rules", "options", "reason"),
    [
        (Round, {}, "to_move is 2, but the sides are 0 to 1"),
        (Memory, {}, "boards differ after the same moves"),
        (variant(Round, legal_moves=lambda _: [{1}]), {}, "must be a JSON value"),
        (Round, {"sides": "ABC", "min_players": 2}, "must know how many play"),
        (Shed, {"sides": "A"}, "2 to 8 sides, not 1"),
        (Shed, {"sides": "ABCDEFGHI"}, "2 to 8 sides, not 9"),
        (Shed, {"min_players": 3}, "min_players is 2 to 2"),
        (Shed, {"clock_seconds": -1}, "clock_seconds"),
        (Shed, {"changes": print}, r"account\(side\)"),
        (variant(Shed, view=None), {}, "needs a method view"),
        (variant(Shed, __init__=lambda self, players: None), {}, r"\(self, players, rng\)"),
        (variant(Shed, __init__=lambda self, players, rng: None), {}, "needs to_move"),
        (variant(Shed, view=lambda self, side: self.hands[side]), {}, r"view\(None\)"),
        (variant(Shed, view=lambda self, side: {1}), {}, "what JSON can hold.*sorted list"),
        (variant(Round, __init__=no_winner, winner=lambda self: 0), {}, "needs winner as a field"),
        (variant(Round, __init__=no_winner), {"sides": "ABC"}, "needs winner"),
        (variant(SecretRound, __init__=no_winner), {"sides": "ABC"}, "needs winner"),
        (Shed, {"sides": 3}, "sides are names"),
        (variant(Shed, view=lambda self, side: random.random()), {}, "all chance from rng"),
        (variant(Shed, legal_moves=lambda self: []), {}, "has no legal move"),
    ],
)
def test_unfit_rules_are_refused_at_the_start(rules, options, reason):
    with pytest.raises((TypeError, ValueError), match=reason):
        play(LobbyServer, LobbyGame("Unfit", rules, **options)).__enter__()


def test_harmless_chance_and_a_view_of_another_kind_are_still_taken(capsys):
    def shuffled(self):
        print("thinking")
        return random.sample(range(3), 3)

    before = random.getstate()
    rules = variant(Round, legal_moves=shuffled, play=lambda *_: None, view=lambda self: "")
    assert LobbyGame("Old", rules).rules is rules
    assert random.getstate() == before and not capsys.readouterr().out


def test_a_view_on_a_board_that_every_client_has_is_pointed_out():
    with pytest.warns(UserWarning, match="keeps no secret"):
        LobbyGame("Open", variant(Round, view=lambda self, side: 0), "ABC")
