"""Two programs, two real windows and a real socket."""

import socket

from windows import eventually

# The game itself, except that it also prints its words, so that the test need not read pixels.
TALKING_GAME = """
from actorgrid import MessageLog, run
from actorgrid_games.gomoku.game import Gomoku
from actorgrid_games.gomoku.start import main
from actorgrid_games.gomoku.drawn_board import DrawnBoard

def printing(method):
    def wrapper(self, text="", *rest):
        print(ascii(text))
        method(self, text, *rest)
    return wrapper

MessageLog.add_message = printing(MessageLog.add_message)
Gomoku.set_status_text = printing(Gomoku.set_status_text)
DrawnBoard.announce = printing(DrawnBoard.announce)
run(main, *{args!a})
"""
START, ACCEPT, UNDO, CHAT = (805, 224), (730, 224), (706, 268), (805, 591)


class Player:
    def __init__(self, display, top, *args):
        self.process = display.script(TALKING_GAME.format(args=args))
        self.window = display.window(self.process, "Gomoku")
        self.window.place(0, top)
        self.read = 0

    def sees(self, text):
        end = eventually(lambda: self.process.output().find(ascii(text), self.read) + 1)
        self.read = end

    def click(self, x, y):
        self.read = len(self.process.output())
        self.window.display.xdotool("windowraise", self.window.id)
        self.window.click(x, y)

    def brightness(self, x, y):
        self.window.display.xdotool("windowraise", self.window.id)
        return min(self.window.pixel(48 + 40 * x, 44 + 40 * y)[:3])


def test_two_windows_chat_undo_and_play_to_a_win(display):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    host = Player(display, 0, "--host-here", "--port", port, "--name", "小明")
    guest = Player(display, 200, "--join", f"127.0.0.1:{port}", "--name", "李华")
    host.sees("Call from 李华")
    host.click(*ACCEPT)
    for player in (host, guest):
        player.sees("Waiting to start")
    guest.click(*CHAT)
    guest.window.type("你好")
    guest.window.key("Return")
    host.sees("李华: 你好")
    guest.click(*START)
    host.sees("Your partner is ready.")
    host.click(*START)
    host.sees("Your turn.")
    host.click(40, 40)
    eventually(lambda: guest.brightness(0, 0) < 50)
    host.click(*UNDO)
    guest.sees("Your partner asks to undo a move.")
    guest.click(*ACCEPT)
    for x in range(5):
        host.sees("Your turn.")
        host.click(200 + 40 * x, 280)
        if x < 4:
            guest.sees("Your turn.")
            guest.click(200 + 40 * x, 320)
    host.sees("You win")
    guest.sees("You lose")
    for player in (host, guest):
        eventually(lambda p=player: p.brightness(8, 6) < 50 and p.brightness(7, 7) > 170)
        assert player.brightness(0, 0) > 100
        assert "Traceback" not in player.process.output()
