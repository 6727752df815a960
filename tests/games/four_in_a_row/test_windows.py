"""Four in a Row as players run it: processes with real windows, on loopback."""

import socket

from board_games import RealPlayer
from net.rig import relay_process
from windows import eventually

from actorgrid_games.four_in_a_row.drawn_board import hole


def open_game(display, *args):
    return RealPlayer(display, "four-in-a-row", "--room", "五子 room", *args)


def color_at(image, x, y):
    """The first letter of the token's colour beside its sign, or a space."""
    red, green, blue = image.getpixel((x + 24, y))[:3]
    return " " if red < 150 or blue > 140 else "y" if green > 140 else "r"


def column(player, x):
    image = player.front().screenshot()
    return "".join(color_at(image, *hole((x, y))) for y in range(5, -1, -1)).rstrip()


def drop(mover, other, x, expected):
    mover.sees("Your turn")
    mover.click(*hole((x, 2)))
    for player in (mover, other):
        eventually(lambda player=player: column(player, x) == expected)


def test_a_game_a_rematch_a_third_player_and_a_newcomer(display):
    with relay_process() as (_, address):
        yellow = open_game(display, "--relay", address)
        yellow.sees("Waiting for a partner")
        red = open_game(display, "--relay", address)
        yellow.sees("Your partner's turn")
        red.front().move(*hole((1, 2)))
        eventually(lambda: yellow.front().pixel(hole((1, 0))[0] + 24, 100)[2] < 180)

        third = open_game(display, "--relay", address)
        third.sees("One of you hosts")
        third.key("Escape")
        third.sees("Enter: start")
        for count in (1, 2, 3):
            drop(red, yellow, 0, "r" * count)
            drop(yellow, red, 1, "y" * count)
        drop(red, yellow, 0, "rrrr")
        red.sees("You win")
        yellow.sees("You lose")
        eventually(lambda: yellow.front().click(760, 612) or column(yellow, 0) == "")
        drop(yellow, red, 5, "y")

        yellow.process.kill()
        red.sees("Your partner is away")
        newcomer = open_game(display, "--relay", address)
        drop(newcomer, red, 6, "r")
        drop(red, newcomer, 6, "ry")
        assert "Traceback" not in red.process.output()


def test_two_copies_need_no_relay_and_the_survivor_takes_it_over(display):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        display.env["ACTORGRID_RELAY"] = f"127.0.0.1:{probe.getsockname()[1]}"
    holder = open_game(display)
    holder.sees("Waiting for a partner")
    survivor = open_game(display)
    survivor.sees("Your turn")
    holder.process.kill()
    survivor.sees("A second window can join")
    drop(open_game(display), survivor, 2, "r")
    assert "Traceback" not in survivor.process.output()
