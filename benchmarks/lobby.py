"""Many games of Reversi at once on one server, beside a single game on the same one.

    python benchmarks/lobby.py [--tables 200] [--think 500]

The server is a process of its own on loopback. The players, and an onlooker for every fourth
table, are LobbyClients in this one, so their work is part of the times. Each player builds a grid
from nothing but the changes that the server sends. Exits with 1 if a target is missed.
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

from actorgrid import delay, now, read_line, run, spawn
from actorgrid.net import LobbyClient, LobbyServer
from actorgrid.net._hosting import make_room_for
from actorgrid_games.reversi.rules import Board
from actorgrid_games.reversi.server import REVERSI


def grid_of(board: Board) -> list[list[int | None]]:
    """Who owns each square, by row."""
    return [[board.owner(x, y) for x in range(8)] for y in range(8)]


def serve(tables: int) -> None:
    """Print the address and, when a line is typed, all grids."""
    server = LobbyServer(REVERSI, tables, port=0)
    print(server.get_address(), flush=True)
    read_line()
    print(json.dumps([grid_of(server.get_board(table)) for table in range(tables)]), flush=True)
    server.close()


class Player:
    """Makes random moves, and notes how long each move of its table took to reach it."""

    def __init__(self, address: str, table: int, side: int, sent: dict, think: float) -> None:
        self.table, self.sent, self.think = table, sent, think
        self.grid, self.latencies, self.thinking = grid_of(Board()), [], False
        self.random = random.Random(2 * table + side)
        self.client = LobbyClient(REVERSI, address, f"player {table} {side}", self)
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
        self.sent[self.table, len(self.client.board.moves)] = now() + pause
        delay(pause)
        self.client.play(self.random.choice(self.client.legal_moves()))

    def move_made(self, move, side, changes) -> None:
        """Apply the server's changes."""
        self.latencies.append(now() - self.sent[self.table, len(self.client.board.moves) - 1])
        self.thinking = False
        for x, y in (move, *changes):
            self.grid[y][x] = side


def wait_until(condition: Callable[[], object], seconds: float = 30, step: float = 1) -> None:
    """Let the players run until the condition holds."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("MISSED the games did not finish")
        delay(step)


def play_games(address: str, tables: range, think: float) -> list[Player]:
    """Fill the tables, begin all games together, and wait for the last one's end."""
    sent: dict[tuple[int, int], float] = {}
    players = [Player(address, table, side, sent, think) for table in tables for side in (0, 1)]
    wait_until(lambda: all(player.client.table for player in players))
    for player in players:
        player.client.ready()
    wait_until(lambda: all(p.client.table.phase == "over" for p in players), 60 + think / 10, 200)
    return players


def measure(server: subprocess.Popen, tables: int, think: float) -> None:
    """Play, print, and judge."""
    address = server.stdout.readline().strip()
    alone = play_games(address, range(tables, tables + 1), 60)
    for number in range(tables // 4):
        LobbyClient(REVERSI, address, f"onlooker {number}")
    players = play_games(address, range(tables), think)
    grids = json.loads(server.communicate("\n")[0])
    equal = sum(p.grid == grids[p.table] == grid_of(p.client.board) for p in players)
    times, base = ([ms for p in group for ms in p.latencies] for group in (players, alone))
    p99, base_p99 = (statistics.quantiles(t, n=100, method="inclusive")[98] for t in (times, base))
    print(
        f"{tables} tables made {len(times) // 2} moves, about {tables * 1000 / think:.0f} a second"
    )
    results = {
        f"{equal} of {len(players)} clients' grids equal the server's": equal == len(players),
        f"move to update: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms (target under "
        f"50), {p99 / base_p99:.1f} times the {base_p99:.1f} ms of one table alone": p99 < 50,
    }
    for text, met in results.items():
        print("ok    " if met else "MISSED", text)
    sys.exit(0 if all(results.values()) else 1)


def main() -> None:
    """Start the server, and the players beside it."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--think", type=float, default=500, help="mean ms before each move")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        run(serve, options.tables + 1)
        return
    make_room_for(3 * options.tables)
    command = [sys.executable, __file__, "--serve", "--tables", str(options.tables)]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as server,
    ):
        os.environ["HOME"] = os.environ["USERPROFILE"] = home  # For the players' key.
        run(measure, server, options.tables, options.think)


if __name__ == "__main__":
    main()
