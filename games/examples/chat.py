"""A chat, in the console or in a window. Start it twice, and talk."""

import argparse
import os
import sys
from contextlib import suppress

from actorgrid import GameGrid, MessageLog, Panel, TextEntry, Theme, read_line, run
from actorgrid.net import Relay, TcpNode, TcpNodeState, one_line


class Chat:
    """Sends what is typed in the console. Meanwhile, the node calls the listener's methods."""

    def __init__(self, node: TcpNode) -> None:
        self.node = node
        node.add_tcp_node_listener(self)

    def show(self, text: str) -> None:
        """Print a line. Control characters go: a stranger could steer the console with them."""
        print(one_line(text), flush=True)

    def join(self, room: str, name: str) -> None:
        """Enter a room, and talk there."""
        self.node.connect(room, name)
        if self.node.wait_until_connected():
            name = self.node.get_personal_name()
            self.show(f"* You are {name} in {room}. Enter sends, /quit leaves.")
            self.talk()
        else:
            self.end(self.node.get_error())

    def talk(self) -> None:
        """Stay until the end of the input."""
        while (line := read_line()) is not None:
            self.send(line)
        sys.exit()

    def send(self, line: str) -> None:
        """Send a line, or leave on /quit."""
        if line.strip().lower() == "/quit":
            sys.exit()
        try:
            self.node.send_message(line)
        except ValueError as error:
            self.show(f"* {error}")

    def end(self, reason: str | None) -> None:
        """There is no link."""
        sys.exit(reason)

    def message_received(self, sender: str, text: str) -> None:
        """Somebody has written a line."""
        self.show(f"{sender}: {text}")

    def node_joined(self, name: str) -> None:
        """Somebody has come, or was here before us."""
        self.show(f"* {name} is here.")

    def node_left(self, name: str) -> None:
        """Somebody has gone."""
        self.show(f"* {name} has left.")

    def node_state_changed(self, state: TcpNodeState) -> None:
        """End with the reason if the link is lost."""
        if state == TcpNodeState.DISCONNECTED:
            self.end(self.node.get_error())


class WindowChat(Chat):
    """The same chat, with a log in place of print and an entry in place of read_line."""

    def __init__(self, node: TcpNode) -> None:
        super().__init__(node)
        grid = GameGrid(480, 380, bg_color=Theme.PANEL)
        panel = Panel(grid, 14, 14, 452)
        self.log = panel.add_row(MessageLog(452, 310))
        self.entry = panel.add_row(TextEntry(452, placeholder="Your message"))
        self.entry.focus()
        grid.set_title("Chat")
        grid.show()

    def show(self, text: str) -> None:
        """Add a line to the log."""
        self.log.add_message(one_line(text), Theme.MUTED if text.startswith("*") else Theme.TEXT)

    def talk(self) -> None:
        """Have each line sent that is entered."""
        self.entry.add_entry_listener(self.send)

    def send(self, line: str) -> None:
        """The relay does not send our own line back."""
        self.entry.set_text("")
        if line.strip():
            self.show(f"{self.node.get_personal_name()}: {line}")
            super().send(line)

    def end(self, reason: str | None) -> None:
        """Leave the talk there to be read."""
        if self.entry.is_visible():
            self.entry.hide()
            self.show(f"* {reason} Close this window, and start the chat again.")


def main(*args: str) -> None:
    """Read the options, run a relay if this computer needs one, and chat."""
    parser = argparse.ArgumentParser("actorgrid play chat", description=__doc__)
    parser.add_argument("--name", default="guest", help="what the others call you")
    parser.add_argument("--room", default="lobby", help="where you meet them")
    parser.add_argument("--relay", metavar="HOST:PORT", help="see: actorgrid relay --help")
    parser.add_argument("--window", action="store_true", help="chat in a window, as from the menu")
    options = parser.parse_args(args)
    try:
        node = TcpNode(options.relay) if options.relay else TcpNode()
        in_window = options.window or "ACTORGRID_FROM_MENU" in os.environ
        chat = WindowChat(node) if in_window else Chat(node)
        if node.get_address().is_loopback():
            with suppress(OSError):  # Another program runs the relay already.
                Relay(node.get_address())
                chat.show("* This copy runs the relay. When it leaves, the chat ends for all.")
        chat.join(options.room, options.name)
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    run(main, *sys.argv[1:])
