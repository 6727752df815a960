"""Many games at once on one server that keeps its tables, beside a single game on the same one.

    python benchmarks/lobby.py [--seats 2|4] [--tables N] [--think 500]

By default it plays 200 tables of Reversi, and then 100 of a card game with four seats and secrets.
The server is a process of its own on loopback. The players, and an onlooker for every fourth
table, are LobbyClients in this one, so their work is part of the times. Each player builds the
position from nothing but the changes that the server sends. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from actorgrid import delay, now, read_line, run, spawn
from actorgrid.net import LobbyClient, LobbyGame, LobbyServer
from actorgrid.net._hosting import make_room_for
from actorgrid_games.reversi.rules import Board
from actorgrid_games.reversi.server import REVERSI


class Cards:
    """Four hands of fifteen are laid on one pile, card by card: as many moves as Reversi has."""

    def __init__(self, players: int, rng: random.Random) -> None:
        suits = ("hearts", "spades", "diamonds", "clubs")
        deck = [f"{suit} {rank}" for suit in suits for rank in range(15)]
        rng.shuffle(deck)
        self.hands, self.pile = [deck[side::players] for side in range(players)], []
        self.to_move, self.is_over, self.winner = 0, False, None

    def legal_moves(self) -> list[str]:
        """Any card."""
        return list(self.hands[self.to_move])

    def play(self, card: str) -> None:
        """Lay it."""
        self.hands[self.to_move].remove(card)
        self.pile.append(card)
        self.to_move = (self.to_move + 1) % len(self.hands)
        self.is_over = not self.hands[self.to_move]

    def view(self, side: int | None) -> dict:
        """One's own hand, and what lies open."""
        hand = [] if side is None else self.hands[side]
        return {"hand": hand, "counts": [len(each) for each in self.hands], "pile": self.pile}

    def account(self, side: int | None) -> list[str]:
        """The card that was laid."""
        return self.pile[-1:]


GAMES = {2: REVERSI, 4: LobbyGame("Cards", Cards, ("North", "East", "South", "West"))}
TABLES = {2: 200, 4: 100}


def position_of(board: Board | Cards) -> list:
    """Who owns each square, by row; or the pile."""
    if isinstance(board, Cards):
        return board.pile
    return [[board.owner(x, y) for x in range(8)] for y in range(8)]


def serve(seats: int, tables: int) -> None:
    """Print the address and, when a line is typed, all positions as a restarted server has them."""
    server = LobbyServer(GAMES[seats], tables, port=0, keep=True)
    print(server.get_address(), flush=True)
    read_line()
    server.suspend()
    delay(500)
    server = LobbyServer(GAMES[seats], tables, port=server.get_address().port, keep=True)
    print(json.dumps([position_of(server.get_board(table)) for table in range(tables)]), flush=True)
    server.close()


class Player:
    """Makes random moves, and notes how long each move of its table took to reach it."""

    def __init__(self, address: str, seats: int, table: int, side: int, sent: dict, think: float):
        self.table, self.sent, self.think = table, sent, think
        self.position = position_of(Board()) if seats == 2 else []
        self.latencies, self.thinking = [], False
        self.random = random.Random(seats * table + side)
        self.client = LobbyClient(GAMES[seats], address, f"player {table} {side}", self)
        wait_until(lambda: self.client.state == "online")
        self.client.sit_down(table, side)

    def lobby_changed(self) -> None:
        """Think, if it is our turn."""
        if not self.thinking and self.client.legal_moves():
            self.thinking = True
            spawn(self.move)

    def move(self) -> None:
        """Play after a while."""
        pause = self.think * self.random.uniform(0.5, 1.5)
        # From when it was due, so that a stalled sender cannot hide a delay.
        self.sent[self.table, len(self.latencies)] = now() + pause
        delay(pause)
        self.client.play(self.random.choice(self.client.legal_moves()))

    def move_made(self, move, side, changes) -> None:
        """Apply the server's changes."""
        self.latencies.append(now() - self.sent[self.table, len(self.latencies)])
        self.thinking = False
        if self.client.view:
            self.position += changes
        else:
            for x, y in (move, *changes):
                self.position[y][x] = side


def wait_until(condition: Callable[[], object], seconds: float = 30, step: float = 1) -> None:
    """Let the players run until the condition holds."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("MISSED the games did not finish")
        delay(step)


def play_games(address: str, seats: int, tables: range, think: float) -> list[Player]:
    """Fill the tables, begin all games together, and wait for the last one's end."""
    sent: dict[tuple[int, int], float] = {}
    places = [(table, side) for table in tables for side in range(seats)]
    players = [Player(address, seats, *place, sent, think) for place in places]
    wait_until(lambda: all(player.client.table for player in players))
    for player in players:
        player.client.ready()
    wait_until(lambda: all(p.client.table.phase == "over" for p in players), 60 + think / 10, 200)
    return players


def measure(server: subprocess.Popen, seats: int, tables: int, think: float) -> bool:
    """Play, print, and judge."""
    address = server.stdout.readline().strip()
    alone = play_games(address, seats, range(tables, tables + 1), 60)
    onlookers = [LobbyClient(GAMES[seats], address, f"onlooker {n}") for n in range(tables // 4)]
    players = play_games(address, seats, range(tables), think)
    with ThreadPoolExecutor() as pool:  # Meanwhile the clients go on reading.
        wait_until((reply := pool.submit(server.communicate, "\n")).done)
    saved = json.loads(reply.result()[0])
    for client in (*onlookers, *(player.client for player in alone + players)):
        client.close()
    equal = sum(player.position == saved[player.table] for player in players)
    times, base = ([ms for p in group for ms in p.latencies] for group in (players, alone))
    p99, base_p99 = (statistics.quantiles(t, n=100, method="inclusive")[98] for t in (times, base))
    moves, rate = len(times) // seats, tables * 1000 / think
    print(f"{tables} tables of {seats} seats made {moves} moves, about {rate:.0f} a second")
    results = {
        f"{equal} of {len(players)} clients' positions equal the saved ones": equal == len(players),
        f"move to update: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms (target under "
        f"50), {p99 / base_p99:.1f} times the {base_p99:.1f} ms of one table alone": p99 < 50,
    }
    for text, met in results.items():
        print("ok    " if met else "MISSED", text)
    return all(results.values())


def compare(options: argparse.Namespace) -> None:
    """Start a server for each game, and the players beside it."""
    verdicts = []
    for seats in [options.seats] if options.seats else GAMES:
        tables = options.tables or TABLES[seats]
        make_room_for((seats + 1) * tables + 100)
        command = [sys.executable, __file__, "--serve", f"--seats={seats}", f"--tables={tables}"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as server:
            verdicts.append(measure(server, seats, tables, options.think))
    sys.exit(0 if all(verdicts) else 1)


def main() -> None:
    """Be the players, or their server."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seats", type=int, choices=GAMES, help="default: one after the other")
    parser.add_argument("--tables", type=int)
    parser.add_argument("--think", type=float, default=500, help="mean ms before each move")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        run(serve, options.seats, options.tables + 1)
        return
    # For the tables and the players' key. The usual place for temporary files may be in memory.
    with tempfile.TemporaryDirectory(prefix="actorgrid-", dir=Path.home()) as home:
        os.environ["HOME"] = os.environ["USERPROFILE"] = home
        run(compare, options)


if __name__ == "__main__":
    main()
