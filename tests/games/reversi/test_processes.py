"""The server as a process, and real windows that play on it."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from notation import board_after
from windows import eventually

from actorgrid_games.reversi.drawn_board import CELL, LEFT, SQUARES, TOP
from actorgrid_games.reversi.rules import Board

SERVE = [sys.executable, "-m", "actorgrid", "serve", "reversi"]
GAME_WITH_A_PASS = "f5 f6 f7 c5 b5 d6 e7 f3 d3 c6 c7 g6 h7 b7 a8 g2"


@contextmanager
def serving():
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    with subprocess.Popen(
        [*SERVE, "--port", "0"],
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly(number):
    with serving() as (process, address):
        assert address.startswith("127.0.0.1:")
        process.send_signal(number)
        assert process.wait(30) == 0
        assert process.stdout.read().endswith("Ctrl-C stops it.\nThe server has stopped.\n")


def test_bad_options_and_a_busy_port_are_explained():
    with serving() as (_, address):
        for args, message in (
            (["--port", address.split(":")[1]], "the port is in use"),
            (["--port", "70000"], "A port is a number from 0 to 65535"),
            (["--port", "0", "--tables", "0"], "A lobby has 1 to 400 tables, not 0."),
        ):
            done = subprocess.run([*SERVE, *args], capture_output=True, text=True, timeout=60)
            assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
            assert message in done.stderr


def centre(cell):
    return LEFT + CELL * cell[0] + CELL // 2, TOP + CELL * cell[1] + CELL // 2


def shows(window, board, hinted):
    """Whether the window has the board's discs, and hints if it should."""
    image = window.screenshot()

    def owner(cell):
        x, y = centre(cell)
        red, green, _ = image.getpixel((x + 16, y + 6))[:3]
        return 1 if red > 190 else 0 if green < 60 else None

    def has_hint(cell):
        x, y = centre(cell)
        return abs(image.getpixel((x, y))[1] - image.getpixel((x + 16, y + 6))[1]) > 35

    # The result lies over the two rows in the middle.
    seen = [(x, y) for x, y in SQUARES if not board.is_over or y not in (3, 4)]
    return all(owner(cell) == board.owner(*cell) for cell in seen) and (
        not hinted or all(map(has_hint, board.legal_moves()))
    )


def test_two_windows_play_a_whole_game_and_one_player_is_killed_and_returns(display, tmp_path):
    display.env["HOME"] = str(tmp_path)

    def enter(name, page):
        process = display.actorgrid("play", "reversi", "--name", name, "--relay", address)
        return process, display.window(process, page)

    def front(window):
        display.xdotool("windowraise", window.id)
        window.move(5, 5)
        return window

    with serving() as (server, address):
        players = []
        for name, y in (("anna", 172), ("ben", 218)):
            process, window = enter(name, "lobby")
            eventually(lambda w=window, y=y: w.click(141, y) or "table 1" in w.title())
            window.click(686, 218)
            players.append((process, window))
        board = Board()
        for move in board_after("reversi", GAME_WITH_A_PASS).moves:
            if len(board.moves) == 7:
                eventually(lambda: shows(front(players[0][1]), board, False))
                players[1][0].kill()
                players[1][0].wait()
                players[1] = enter("ben", "table 1")
            window = front(players[board.to_move][1])
            eventually(lambda w=window: shows(w, board, True))
            window.click(*centre(move))
            board.play(move)
        assert board.is_over
        eventually(lambda: shows(front(window), board, False))
        server.terminate()
        assert server.wait(30) == 0
        for process, window in players:
            eventually(lambda w=window: shows(front(w), board, False))
            assert "Traceback" not in process.output()
