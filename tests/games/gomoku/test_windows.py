"""Two programs, two real windows and a real socket."""

import socket

from board_games import RealPlayer
from windows import eventually

START, ACCEPT, UNDO, CHAT = (760, 380), (680, 380), (660, 380), (760, 611)


def crossing(x, y):
    return 44 + 37 * x, 52 + 37 * y


class Player(RealPlayer):
    def brightness(self, x, y):
        left, top = crossing(x, y)
        return min(self.front().pixel(left + 8, top + 4)[:3])


def test_two_windows_chat_undo_and_play_to_a_win(display):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    host = Player(display, "gomoku", "--host-here", "--port", port, "--name", "小明")
    guest = Player(display, "gomoku", "--join", f"127.0.0.1:{port}", "--name", "李华")
    host.sees("Call from 李华")
    host.click(*ACCEPT)
    for player in (host, guest):
        player.sees("Waiting to start")
    guest.click(*CHAT)
    guest.window.type("你好")
    guest.window.key("Return")
    host.sees("李华: 你好")
    guest.click(*START)
    host.sees("李华 is ready.")
    host.click(*START)
    host.sees("Your turn")
    host.click(*crossing(0, 0))
    eventually(lambda: guest.brightness(0, 0) < 50)
    host.click(*UNDO)
    guest.sees("小明 asked to undo a move.")
    guest.click(*ACCEPT)
    for x in range(5):
        host.sees("Your turn")
        host.click(*crossing(4 + x, 6))
        if x < 4:
            guest.sees("Your turn")
            guest.click(*crossing(4 + x, 7))
    host.sees("You win")
    guest.sees("You lose")
    for player in (host, guest):
        eventually(lambda p=player: p.brightness(8, 6) < 50 and p.brightness(7, 7) > 170)
        assert player.brightness(0, 0) > 100
        assert "Traceback" not in player.process.output()
