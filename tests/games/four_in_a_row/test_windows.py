"""TCP Four in a Row as players run it: processes with real windows, on loopback."""

import socket
import time

from net.rig import relay_process
from windows import eventually

WAITING, RED, YELLOW = "Tcp Four In A Row", "Your color: Red", "Your color: Yellow"


def open_game(display, place, *args):
    process = display.actorgrid("play", "four-in-a-row", "--room", "五子 room", *args)
    window = display.window(process)
    window.place(*place)
    return process, window


def color_at(window, x, y):
    """The first letter of the token's colour at a pixel, or a space."""
    red, green, blue = window.pixel(x, y)[:3]
    return " " if red < 150 or blue > 140 else "y" if green > 140 else "r"


def column(window, x):
    return "".join(color_at(window, 70 * x + 35, 70 * y + 35) for y in range(6, 0, -1)).rstrip()


def drop(mover, other, x, expected):
    def click_and_look():  # A click counts only once both are ready.
        mover.click(70 * x + 35, 245)
        time.sleep(0.35)
        return column(mover, x) == expected

    eventually(click_and_look)
    eventually(lambda: column(other, x) == expected)


def shows_game_over(window):
    return (255, 0, 0) in {
        pixel[:3] for pixel in window.screenshot().crop((0, 0, 280, 70)).getdata()
    }


def shows_text_above_board(window):
    darkest, lightest = window.screenshot().crop((5, 5, 280, 65)).convert("L").getextrema()
    return darkest < 50 < lightest


def test_a_game_a_rematch_a_third_player_and_a_newcomer(display):
    with relay_process() as (_, address):
        first, yellow = open_game(display, (0, 0), "--relay", address)
        eventually(lambda: shows_text_above_board(yellow))
        second, red = open_game(display, (500, 0), "--relay", address)
        eventually(lambda: (yellow.title(), red.title()) == (YELLOW, RED))
        red.move(175, 245)
        eventually(lambda: color_at(yellow, 175, 35) == "r")

        third, _ = open_game(display, (780, 530), "--relay", address)
        for count in (1, 2, 3):
            drop(red, yellow, 0, "r" * count)
            drop(yellow, red, 1, "y" * count)
        drop(red, yellow, 0, "rrrr")
        assert (third.wait(30), third.output()) == (0, "")

        eventually(lambda: shows_game_over(yellow) and shows_game_over(red))
        yellow.click(245, 245)
        eventually(lambda: column(yellow, 0) == column(red, 0) == "")
        drop(yellow, red, 3, "y")

        first.kill()
        eventually(lambda: (red.title(), column(red, 3)) == (WAITING, ""))
        _, newcomer = open_game(display, (0, 0), "--relay", address)
        drop(newcomer, red, 6, "r")
        drop(red, newcomer, 6, "ry")
        assert second.output() == ""


def test_two_copies_need_no_relay_and_the_survivor_takes_it_over(display):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        display.env["ACTORGRID_RELAY"] = f"127.0.0.1:{probe.getsockname()[1]}"
    holder, window = open_game(display, (0, 0))
    eventually(lambda: shows_text_above_board(window))
    survivor, window = open_game(display, (500, 0))
    eventually(lambda: window.title() == RED)
    holder.kill()
    eventually(lambda: shows_text_above_board(window))
    _, newcomer = open_game(display, (0, 0))
    drop(newcomer, window, 2, "r")
    assert survivor.output() == ""
