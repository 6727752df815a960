"""No byte that reaches a player or a spectator tells what the rules hide from them."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import replace

import pytest
from lobby.rig import SHED, Lobby, Raw, Shed

from actorgrid import delay
from actorgrid.lobby.server._hall import Hall
from actorgrid.net._link import Link


class Watched(Shed):
    """Notes, apart from any view, which cards each side has held and which lie open."""

    latest = None

    def __init__(self, players, rng):
        super().__init__(players, rng)
        self.held, Watched.latest = defaultdict(set), self
        self.note()

    def play(self, move):
        super().play(move)
        self.note()

    def note(self):
        for side, hand in enumerate(self.hands):
            self.held[side].update(hand)


class Wiretap:
    """Holds each byte that arrives at a client against what its side may know by then."""

    def __init__(self, monkeypatch):
        self.sides, self.seeds, self.leaks, self.counts = {}, [], [], Counter()
        receive, new_seed = Link.data_received, Hall.new_seed

        def tap(link, data):
            if link._scheduler in self.sides or b"nickname=lobby server" not in link._head:
                self.check(self.sides.get(link._scheduler), data.decode())
            receive(link, data)

        def note_seed(hall):
            self.seeds.append(new_seed(hall))
            return self.seeds[-1]

        monkeypatch.setattr(Link, "data_received", tap)
        monkeypatch.setattr(Hall, "new_seed", note_seed)

    def check(self, side, text):
        board, cards = Watched.latest, set(re.findall(r"card\d\d", text))
        self.leaks += sorted(cards - board.held[side] - set(board.pile))
        self.leaks += [seed for seed in self.seeds[-1:] if seed[:12] in text]
        self.counts.update(cards=len(cards), bytes=len(text))


def play_game(lobby, tap, number):
    chance = random.Random(number)

    def come(side):
        lobby.coming = side
        return lobby.join(f"player {side}")

    players = [come(side) for side in range(chance.randint(2, 4))]
    for side, player in enumerate(players):
        player.sit_down(0, side)
    lobby.advance(20)
    for player in players:
        player.ready()
    lobby.advance(20)
    spectator = come(None)
    while not Watched.latest.is_over:
        side = chance.randrange(len(players))
        mishap = chance.choices(["none", "cut", "crash", "watch", "resign"], [30, 2, 2, 4, 0.3])[0]
        if mishap == "cut":
            chance.choice([players[side], spectator]).session.cut_links()
        elif mishap == "crash":
            players[side].session.close()
            players[side] = come(side)
        elif mishap == "watch":
            spectator.get_up() if spectator.table else spectator.spectate(0)
        elif mishap == "resign" and len(players) > 2 and "computer" not in players[0].table.seats:
            players[side].resign()
        tap.counts[mishap] += 1
        for player in players:
            if moves := player.legal_moves():
                player.play(chance.choice(moves))
        lobby.advance(100)
    lobby.advance(100)
    for side, player in enumerate(players):
        assert player.view == Watched.latest.view(side)
        assert player.table[3:] == ("over", Watched.latest.winner)
    for client in (*players, spectator):
        client.get_up()
        client.session.close()
    lobby.advance(20)


def leaks_of(rules, games, monkeypatch):
    tap, connect = Wiretap(monkeypatch), Link.__init__

    def note_side(link, scheduler, *args):
        if hasattr(lobby, "coming"):
            tap.sides.setdefault(scheduler, lobby.coming)
        connect(link, scheduler, *args)

    monkeypatch.setattr(Link, "__init__", note_side)
    with Lobby() as lobby:
        lobby.open(replace(SHED, rules=rules), tables=1, keep=True)
        for number in range(games):
            play_game(lobby, tap, number)
    return tap


def test_two_hundred_games_with_drops_returns_and_spectators_tell_no_secret(monkeypatch):
    tap = leaks_of(Watched, 200, monkeypatch)
    assert tap.leaks == []
    assert len(set(tap.seeds)) == 200 and tap.counts["cards"] > 30_000
    assert min(tap.counts[mishap] for mishap in ("cut", "crash", "watch")) > 100


class ShowsTheTalon(Watched):
    def view(self, side):
        return super().view(side) | {"next": self.talon[-1:]}


class TellsOfGifts(Watched):
    def account(self, side):
        return self.last


class TrustsSpectators(Watched):
    def view(self, side):
        return super().view(0 if side is None else side)


@pytest.mark.parametrize("rules", [ShowsTheTalon, TellsOfGifts, TrustsSpectators])
def test_the_wiretap_finds_rules_that_leak(rules, monkeypatch):
    assert leaks_of(rules, 3, monkeypatch).leaks


def test_only_the_mover_hears_the_move_and_each_side_its_own_account(rig):
    players, spectator = rig.open(SHED).party(3), rig.join("sue")
    spectator.spectate(0)
    side = players[0].get_to_move()
    move = players[side].legal_moves()[-1]
    assert players[side].play(move)
    rig.advance(20)
    told = [["give", move["give"]]]
    assert players[side].moves == [(move, side, told)]
    assert players[(side + 1) % 3].moves == [(None, side, told)]
    assert players[side - 1].moves == spectator.moves == [(None, side, [["give", None]])]


def test_the_computer_gets_its_own_view_and_nothing_else(rig):
    seen = []

    def computer(view, level, wanted, moves):
        seen.append(view == rig.server.get_board(0).view(1))
        view["hand"].clear()
        return moves[0]

    anna = rig.open(replace(SHED, computer=computer)).join("anna")
    anna.sit_down(0, 0)
    rig.advance(20)
    anna.seat_computer("normal")
    anna.ready()
    while anna.table.phase != "over":
        for move in anna.legal_moves()[:1]:
            anna.play(move)
        rig.advance(400)
    assert len(seen) > 3 and all(seen)


def test_rules_with_secrets_are_made_on_the_server_only(rig):
    class Absent(Shed):
        def __init__(self, players, rng):
            pytest.fail("a client has made a board")

    rig.open(SHED).game = replace(SHED, rules=Absent)
    assert len(rig.party(2)[0].view["hand"]) == 3


class ReusesItsView(Shed):
    def view(self, side):
        vars(self).setdefault("shown", {}).update(super().view(side))
        return self.shown


def test_a_view_that_is_filled_again_for_each_side_shows_each_their_own(rig):
    players = rig.open(replace(SHED, rules=ReusesItsView)).party(3)
    for _ in range(2):
        assert [player.view["hand"] for player in players] == rig.server.get_board(0).hands
        rig.step(players)


class Slow(Shed):
    """Meanwhile the relay, which has a thread of its own, goes on."""

    def play(self, move):
        delay(500)
        super().play(move)


def test_who_takes_a_dropped_players_name_gets_nothing_that_was_on_its_way(rig):
    players = rig.open(replace(SHED, rules=Slow)).party(3)
    side = players[0].get_to_move()
    mover, dropped = players[side], (side + 1) % 3
    mover.play(mover.legal_moves()[0])
    rig.advance(50)
    players[dropped].session.cut_links()
    players[dropped].session.close()
    rig.advance(1)
    newcomer = rig.raw(f"p0-{dropped}")
    rig.advance(3000)
    assert newcomer.node.get_personal_name() == f"p0-{dropped}" and len(mover.moves) == 1
    assert [line.split('"')[1] for line in newcomer.lines][:1] == ["Hello"]
    assert "card" not in "".join(newcomer.lines)


@pytest.mark.parametrize(
    "name", ["a&b", "x :--- y", " 王\u3000明 ", "a\x1bb", "forget x", "ß" * 24]
)
def test_any_name_can_be_used_again(rig, name):
    rig.open(SHED)
    for _ in range(2):
        node = rig.raw(name)
        assert node.lines[0].startswith('["Hello"')
        node.session.close()
        rig.advance(20)


def test_no_request_of_any_shape_ends_a_game_or_tells_a_card(rig, caplog):
    players, chance = rig.open(SHED, tables=2).party(3), random.Random(1)
    outsiders = [rig.program(Raw, SHED, name) for name in ("sue", "tom", "uma")]
    for number, raw in enumerate(outsiders):
        raw.send("Join", str(number) * 16, f"v2-{number}")
    kinds = ["Join", "Watch", "SitDown", "Spectate", "SetDot", "Play", "Ready", "Resign"]
    kinds += ["GetUp", "Chat", "Clock", "Computer"]
    odd = [-1, 2, 10**400, 1e308, 0.0, None, True, "", "\ud800", "normal", [], [[0]], {"move": {}}]
    for _ in range(1500):
        values = [chance.choice(chance.choice([[0, 1], odd])) for _ in range(chance.randrange(3))]
        chance.choice(outsiders).send(chance.choice(kinds), chance.choice([0, 0, 0, 1]), *values)
        rig.advance(20)
        for raw in outsiders:
            assert not any("card" in line for line in raw.lines if line.startswith('["View",0'))
            raw.lines.clear()
    assert not caplog.text and players[0].table.phase == "playing"
    rig.step(players)
