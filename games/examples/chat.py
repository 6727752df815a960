"""A chat in the console. Start it twice, and talk."""

import argparse
import sys
from contextlib import suppress

from actorgrid import read_line, run
from actorgrid.net import Relay, TcpNode, TcpNodeState, one_line


def show(text: str) -> None:
    """Print a line. Control characters go, since a stranger could steer the console with them."""
    print(one_line(text), flush=True)


class Chat:
    """Sends what is typed. Meanwhile, the node calls the listener's methods below."""

    def __init__(self, node: TcpNode) -> None:
        self.node = node
        node.add_tcp_node_listener(self)

    def talk(self, room: str, name: str) -> None:
        """Join a room, and stay until /quit or the end of the input."""
        self.node.connect(room, name)
        if not self.node.wait_until_connected():
            sys.exit(self.node.get_error())
        show(f"* You are {self.node.get_personal_name()} in {room}. Enter sends, /quit leaves.")
        while (line := read_line()) is not None and line.strip().lower() != "/quit":
            try:
                self.node.send_message(line)
            except ValueError as error:
                show(f"* {error}")

    def message_received(self, sender: str, text: str) -> None:
        """Somebody has written a line."""
        show(f"{sender}: {text}")

    def node_joined(self, name: str) -> None:
        """Somebody has come, or was here before us."""
        show(f"* {name} is here.")

    def node_left(self, name: str) -> None:
        """Somebody has gone."""
        show(f"* {name} has left.")

    def node_state_changed(self, state: TcpNodeState) -> None:
        """End with the reason if the link is lost."""
        if state == TcpNodeState.DISCONNECTED:
            sys.exit(self.node.get_error())


def main(*args: str) -> None:
    """Read the options, run a relay if this computer needs one, and chat."""
    parser = argparse.ArgumentParser("actorgrid play chat", description=__doc__)
    parser.add_argument("--name", default="guest", help="what the others call you")
    parser.add_argument("--room", default="lobby", help="where you meet them")
    parser.add_argument("--relay", metavar="HOST:PORT", help="see: actorgrid relay --help")
    options = parser.parse_args(args)
    try:
        node = TcpNode(options.relay) if options.relay else TcpNode()
        if node.get_address().is_loopback():
            with suppress(OSError):  # Another program runs the relay already.
                Relay(node.get_address())
                show("* This copy runs the relay. When it leaves, the chat ends for all.")
        Chat(node).talk(options.room, options.name)
    except ValueError as error:
        parser.error(str(error))
    sys.exit()


if __name__ == "__main__":
    run(main, *sys.argv[1:])
