"""Stops each party of a network game in turn, and sees whether the game goes on.

    xvfb-run -a python benchmarks/stopped.py [--seconds 40] [TRIAL ...]    # Not on Windows.

Players are the real games in real windows, and each party is a process of its own on loopback.
One gets SIGSTOP, whoever is awake and to move makes a move, and after SIGCONT the game must go on
from there with equal boards. The trials run side by side. Exits with 1 if one fails.
"""

import argparse
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from actorgrid import read_line, run

# A player is two functions: one gives the stones on its board, and one moves if it may.
Hands = tuple[Callable[[], list], Callable[[], object]]


def four_in_a_row(role: str, address: str) -> Hands:
    """Without a named relay, the first copy runs one."""
    from actorgrid_games.four_in_a_row.start import FourInARow
    from actorgrid_games.shell.login import Login

    os.environ["ACTORGRID_RELAY"] = address
    game = FourInARow()
    game.login = Login("stopped", "" if role in ("host", "guest") else address)
    game.connect()
    drawn = game.drawn

    def move() -> None:
        if drawn.offered:
            drawn.choose(len(drawn.tokens) % 7)

    return lambda: [(*cell, token.get_id_visible()) for cell, token in drawn.tokens.items()], move


def gomoku(role: str, address: str) -> Hands:
    """The host accepts any caller."""
    from actorgrid_games.gomoku.start import Gomoku
    from actorgrid_games.shell.login import Login

    game = Gomoku()
    port = address.partition(":")[2]
    game.login = Login(role, address, port, "here" if role == "host" else "join")
    game.connect()
    link = game.page.connection

    def move() -> None:
        if role == "host" and link.caller and not link.partner:
            link.answer(True)
        link.do("start")
        link.do("move", divmod(2 * len(link.match.board.moves), 15))

    return lambda: link.match.board.moves, move


def reversi(role: str, address: str) -> Hands:
    """Both sit down at the first table."""
    from actorgrid_games.reversi.start import Reversi
    from actorgrid_games.shell.login import Login

    game = Reversi()
    game.login = Login(role, address)
    game.connect()
    client = game.lobby.get_client()

    def move() -> None:
        if not client.table:
            client.sit_down(0, int(role == "white"))
        elif client.table.phase == "waiting":
            client.ready()
        for cell in client.legal_moves()[:1]:
            game.lobby.play(cell)

    return lambda: client.board.moves, move


# For each trial: the game, and its parties in the order in which they start.
TRIALS = {
    "four-in-a-row": (four_in_a_row, ["relay", "yellow", "red"]),
    "four-in-a-row-hosted": (four_in_a_row, ["host", "guest"]),
    "gomoku": (gomoku, ["host", "guest"]),
    "reversi": (reversi, ["server", "black", "white"]),
}
SERVERS = {"relay": ["relay"], "server": ["serve", "reversi"]}


def be_player(trial: str, role: str, address: str) -> None:
    """Answer each line with the stones. A number says: move, if there are that many."""
    stones, move = TRIALS[trial][0](role, address)
    print("ready", flush=True)
    while (line := read_line()) is not None:
        if line == str(len(stones())):
            move()
        print(json.dumps(sorted(stones())), flush=True)
    sys.exit()


class Trial(ExitStack):
    """One game's processes."""

    def start(self, name: str) -> None:
        """Start the parties, each once the one before is up."""
        home = self.enter_context(tempfile.TemporaryDirectory())
        env = os.environ | {"HOME": home, "ACTORGRID_MUTE": "1"}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.parties: dict[str, subprocess.Popen] = {}
        for role in TRIALS[name][1]:
            args = [__file__, "--player", name, role, f"127.0.0.1:{port}"]
            if role in SERVERS:
                args = ["-m", "actorgrid", *SERVERS[role], "--port", str(port)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            process = self.enter_context(
                subprocess.Popen([sys.executable, *args], env=env, **pipes)
            )
            self.callback(process.kill)
            self.parties[role] = process
            process.stdout.readline()
            time.sleep(1)

    def ask(self, line: object, asleep: str = "") -> list[list]:
        """The stones of each player who is awake."""
        if ended := [role for role, process in self.parties.items() if process.poll() is not None]:
            raise RuntimeError(f"{ended[0]} has exited")
        players = [p for role, p in self.parties.items() if role not in (*SERVERS, asleep)]
        for process in players:
            print(line, file=process.stdin, flush=True)
        return [json.loads(process.stdout.readline()) for process in players]

    def play_on(self, before: list) -> list:
        """Have one more move made, and give the stones once both players show them."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            one, other = self.ask(len(before))
            if one == other and len(one) == len(before) + 1 and all(s in one for s in before):
                return one
            time.sleep(0.1)
        raise RuntimeError(f"after {before}, the boards show {one} and {other}")


def attempt(name: str, seconds: float) -> bool:
    """Run a trial, and print a line for each stop."""
    with Trial() as trial:
        try:
            trial.start(name)
            stones = trial.play_on(trial.play_on([]))
            for role, process in trial.parties.items():
                process.send_signal(signal.SIGSTOP)
                trial.ask(len(stones), asleep=role)
                time.sleep(seconds)
                process.send_signal(signal.SIGCONT)
                start, stones = time.monotonic(), trial.play_on(stones)
                took, stones = time.monotonic() - start, trial.play_on(trial.play_on(stones))
                print(f"{name}: {role} stopped for {seconds:g} s; next move after {took:.1f} s")
        except (RuntimeError, OSError, ValueError) as error:
            print(f"{name}: FAILED: {error}")
            return False
    return True


def main() -> int:
    """Run the trials, or be one of their players."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--player", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.player:
        run(be_player, *options.player)
        return 0
    if unknown := set(options.trials) - set(TRIALS):
        parser.error(f"There is no trial {unknown.pop()}. Choose from {', '.join(TRIALS)}.")
    with ThreadPoolExecutor(len(TRIALS)) as pool:
        results = pool.map(lambda name: attempt(name, options.seconds), options.trials or TRIALS)
        return int(not all(list(results)))


if __name__ == "__main__":
    sys.exit(main())
