"""Clients and servers of release 1.0.0, by a transcript of that release's own.

It is `lines_of(evening)`, as that release gave it.
"""

import json
import re
from pathlib import Path
from unittest.mock import patch

from lobby.rig import SERVER, Lobby, Raw
from notation import board_after

from actorgrid import delay, now, spawn
from actorgrid.net import Relay, TcpNode
from actorgrid_games.reversi.server import REVERSI

TRANSCRIPT = Path(__file__).with_name("transcript-1.0.0.json")
GAME_WITH_A_PASS = "f5 f6 f7 c5 b5 d6 e7 f3 d3 c6 c7 g6 h7 b7 a8 g2"


def evening(lobby):
    """Every message of that release occurs in it, but for `Held`."""
    players = list(lobby.pair())
    carl = lobby.seat("carl", 0, 0)
    players[0].chat("Grüße")
    for count, move in enumerate(board_after("reversi", GAME_WITH_A_PASS).moves):
        lobby.move(players, move)
        if count == 6:
            players[1].session.close()
            lobby.advance(200)
            players[1] = lobby.join("ben0")
    for act in (players[0].ready, players[1].ready, players[1].resign, players[1].get_up):
        act()
        lobby.advance(200)
    for level in ("easy", None):
        players[0].seat_computer(level)
        lobby.advance(200)
    return players[0], carl


def lines_of(play):
    """Who sent what to whom, and when. Random ids and keys are replaced."""
    lines, send = [], TcpNode.send_message

    def tap(node, to, line):
        plain = re.sub(r'"(v2-)?[0-9a-f]{16,64}"', f'"{"0" * 16}"', line)
        lines.append([round(now(), 1), node.get_personal_name(), to, plain])
        send(node, to, line)

    with patch.object(TcpNode, "send_message", tap), Lobby() as lobby:
        play(lobby)
    return lines


def recorded():
    return json.loads(TRANSCRIPT.read_text(encoding="utf-8"))


def said(lines, by_server):
    return [line[1:] for line in lines if (line[1] == SERVER) == by_server]


def test_the_server_answers_old_clients_word_for_word():
    def replay(lobby):
        lobby.open(keep=True)
        nodes = {}
        for time, sender, to, line in recorded():
            lobby.advance(max(time - now(), 0))
            if line.startswith('["Hello"'):
                nodes[to] = lobby.program(Raw, REVERSI, to, settle=0.5)
            elif "has dropped out" in line and to == "anna0":
                nodes.pop("ben0").session.close()
            elif sender != SERVER:
                nodes[sender].node.send_message(to, line.replace("0" * 16, sender.ljust(16)))
        lobby.advance(50)

    lines = lines_of(replay)
    assert len(lines) > 100 and said(lines, True) == said(recorded(), True)


def test_a_client_says_to_an_old_server_what_an_old_client_said():
    class OldServer(Raw):
        def __init__(self):
            self.relay = Relay()
            super().__init__(REVERSI, SERVER)
            spawn(self.speak)

        def speak(self):
            for time, sender, to, line in recorded():
                if sender == SERVER:
                    if time > now():
                        delay(time - now())
                    self.node.send_message(to, line)

    def replay(lobby):
        lobby.game, lobby.advance = REVERSI, lobby.program(OldServer).session.advance
        anna, carl = evening(lobby)
        assert carl.problem == "anna0 already has that seat. Choose another."
        assert len(anna.moves) == 16 and (None, "ben0 resigns. Black wins.") in anna.log
        carl.spectate(0)
        assert "too old" in carl.problem

    lines = lines_of(replay)
    assert said(lines, False)[:-1] == said(recorded(), False)
