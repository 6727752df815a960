"""How strong the computer opponents are: matches and reference puzzles at the real time limit.

The match against MCTS needs OpenSpiel (the `benchmarks` extra), those against Rhino need Debian's
grhino, and the puzzles need the folder that ACTORGRID_REFERENCE_GAMES names. The exit status is 1
if a target is missed or something could not run.
"""

import argparse
import importlib
import importlib.util
import json
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

RHINO = shutil.which("gtp-rhino") or shutil.which("gtp-rhino", path="/usr/games")
REFERENCE = os.environ.get("ACTORGRID_REFERENCE_GAMES")


class Match(NamedTuple):
    """Our level against a rival; the target is a share of the points, a draw counting half."""

    game: str
    level: str
    rival: str
    games: int
    target: float
    random_opening: int = 0  # moves


class Puzzles(NamedTuple):
    """The reference cases of one kind, and the field of a case that lists the right moves."""

    game: str
    kind: str
    answers: str
    target: float


TRIALS = {
    "gomoku-hard-easy": Match("gomoku", "hard", "easy", 40, 0.9),
    "gomoku-hard-medium": Match("gomoku", "hard", "medium", 40, 0.7),
    "gomoku-medium-easy": Match("gomoku", "medium", "easy", 40, 0.7),
    "gomoku-puzzles": Puzzles("gomoku", "vcf", "winning_first_moves", 0.9),
    "four-hard-medium": Match("four_in_a_row", "hard", "medium", 20, 0.7),
    "four-mcts": Match("four_in_a_row", "hard", "mcts", 40, 0.75),
    "four-end-games": Puzzles("four_in_a_row", "end-easy", "keeping_moves", 1),
    "four-middle-games": Puzzles("four_in_a_row", "middle-easy", "keeping_moves", 0.9),
    "reversi-hard-medium": Match("reversi", "hard", "medium", 10, 0.7),
    "reversi-rhino-1": Match("reversi", "hard", "rhino-1", 20, 0.75, random_opening=6),
    "reversi-rhino-3": Match("reversi", "hard", "rhino-3", 20, 0.5, random_opening=6),
    "reversi-end-games": Puzzles("reversi", "endgame", "best_moves", 0.95),
}


class Ours:
    """One of our levels, with a stopwatch."""

    def __init__(self, game, level, nodes):
        opponent = importlib.import_module(f"actorgrid_games.{game}.opponent")
        self.choose = partial(opponent.choose_move, level=level, nodes=nodes, breathe=self._breathe)
        self.longest_move = self.longest_slice = self._last_breath = 0

    def __call__(self, board):
        """Choose a move."""
        start, self._last_breath = time.perf_counter(), time.thread_time()
        move = self.choose(board)
        self._breathe()
        self.longest_move = max(self.longest_move, time.perf_counter() - start)
        return move

    def _breathe(self):
        before, self._last_breath = self._last_breath, time.thread_time()
        self.longest_slice = max(self.longest_slice, self._last_breath - before)


def mcts_move(board):
    """The move of OpenSpiel's MCTS bot at 10,000 simulations, with its solver on."""
    import pyspiel

    game = pyspiel.load_game("connect_four")
    state = game.new_initial_state()
    for move in board.moves:
        state.apply_action(move)
    seed = random.getrandbits(31)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, rollouts, 2, 10_000, 1000, True, seed, False)
    return bot.step(state)


def rhino_move(level, board):
    """Rhino's move. It passes by itself, and our board never asks a player who has no move."""
    colours, replay = ("black", "white"), type(board)()
    commands = ["boardsize 8", "clear_board"]
    for x, y in board.moves:
        commands.append(f"play {colours[replay.to_move]} {'abcdefgh'[x]}{y + 1}")
        replay.play((x, y))
    script = "\n".join([*commands, f"genmove {colours[board.to_move]}", "quit\n"])
    output = subprocess.check_output([RHINO, "-l", level], input=script, text=True, timeout=120)
    if "?" in output:
        raise RuntimeError(f"Rhino refused a command:\n{script}\n{output}")
    return parse_move("reversi", output.replace("=", " ").split()[-1].lower())


def parse_move(game, name):
    """A move in the notation of the reference files."""
    if game == "four_in_a_row":
        return int(name) - 1
    x, row = ord(name[0]) - ord("a"), int(name[1:])
    return (x, 15 - row) if game == "gomoku" else (x, row - 1)


def new_board(game):
    """The game's empty board."""
    return importlib.import_module(f"actorgrid_games.{game}.rules").Board()


def play_game(match, nodes, number):
    """Our points from one game, and our times. Each opening is played once with each colour."""
    board, opening = new_board(match.game), random.Random(number // 2)
    for _ in range(match.random_opening):
        board.play(opening.choice(board.legal_moves()))
    random.seed(number)
    ours, our_side = Ours(match.game, match.level, nodes), number % 2
    match match.rival.split("-"):
        case ["mcts"]:
            rival = mcts_move
        case ["rhino", level]:
            rival = partial(rhino_move, level)
        case _:
            rival = Ours(match.game, match.rival, nodes)
    while not board.is_over:
        board.play((ours if board.to_move == our_side else rival)(board))
    points = 0.5 if board.winner is None else float(board.winner == our_side)
    return points, ours.longest_move, ours.longest_slice


def solve(puzzles, nodes, case):
    """One point if `hard` finds a right move, and its times."""
    game, board = puzzles.game, new_board(puzzles.game)
    for name in case["moves"] if game == "four_in_a_row" else case["moves"].split():
        if name != "pass":
            board.play(parse_move(game, name))
    random.seed(case["id"])
    ours = Ours(game, "hard", nodes)
    right = ours(board) in [parse_move(game, name) for name in case[puzzles.answers]]
    return float(right), ours.longest_move, ours.longest_slice


def missing_for(trial):
    """What a trial needs and this machine lacks, if anything."""
    if isinstance(trial, Puzzles):
        return None if REFERENCE else "ACTORGRID_REFERENCE_GAMES"
    if trial.rival == "mcts" and not importlib.util.find_spec("pyspiel"):
        return "open_spiel"
    return "gtp-rhino" if trial.rival.startswith("rhino") and not RHINO else None


def run_trial(name, options, pool):
    """Print one line of results; True if the target is met."""
    trial = TRIALS[name]
    if missing := missing_for(trial):
        print(f"{name:20} not run: it needs {missing}")
        return False
    if isinstance(trial, Match):
        work, items = play_game, range(options.games or trial.games)
    else:
        cases = json.loads(Path(REFERENCE, f"{trial.game}.json").read_text("utf-8"))["cases"]
        work, items = solve, [case for case in cases if case.get("set", case["kind"]) == trial.kind]
    points, moves, slices = zip(*pool.map(partial(work, trial, options.nodes), items), strict=True)
    score = sum(points) / len(points)
    print(
        f"{name:20} +{points.count(1)} ={points.count(0.5)} -{points.count(0)}  {score:.1%} "
        f"({'meets' if score >= trial.target else 'MISSES'} {trial.target:.0%})  "
        f"longest move {max(moves):.2f} s, longest slice of work {max(slices) * 1000:.1f} ms",
        flush=True,
    )
    return score >= trial.target


def positive(text):
    """A whole number from 1, for the command line."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {text}")
    return int(text)


def main():
    """Run the trials named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Trials: {', '.join(TRIALS)}")
    parser.add_argument("trials", nargs="*", help="names or parts of names (default: all)")
    parser.add_argument("--games", type=positive, help="per match (default: 10 to 40)")
    parser.add_argument(
        "--jobs", type=positive, default=1, help="games at once; at most one a core"
    )
    parser.add_argument("--nodes", type=positive, help="a node budget instead of the time limit")
    options = parser.parse_args()
    for part in options.trials:
        if not any(part in name for name in TRIALS):
            parser.error(f"no trial is called {part!r}; choose from {', '.join(TRIALS)}")
    names = [name for name in TRIALS if any(part in name for part in options.trials or [""])]
    with ProcessPoolExecutor(options.jobs) as pool:
        met = [run_trial(name, options, pool) for name in names]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
