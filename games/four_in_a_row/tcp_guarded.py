"""What the Java lacks: a relay of its own, and distrust of whatever arrives."""

import re
import sys
import textwrap

from actorgrid import Color, Font, GGMouse, GGSound, Location, Point, delay, now, show_message
from actorgrid.net import Address, Relay, TcpNode, TcpNodeState

from .pieces import Player
from .tcp import NICKNAME, Command, TcpFourInARow

LONGEST_ROOM = 250
DEAD_LINK_MS = 30_000  # How long a relay may still count a player whose link has broken.


class GuardedFourInARow(TcpFourInARow):
    """Joins `room` at the address `relay`, or with `host` runs a relay for the local network."""

    def __init__(self, room: str | None = None, relay: str | None = None, host: bool = False):
        self.room = room or ""
        self.partner: str | None = None
        self.is_playing = False
        self.failures = 0
        self.returning_until = now()
        self.invitation = ""
        try:
            node = TcpNode(self.host_network(relay) if host else relay)
        except (OSError, ValueError) as error:  # A port in use, or a mistake in the settings.
            show_message(str(error))
            sys.exit(1)
        self.may_start_relay = not (relay or host) and node.get_address().is_loopback()
        super().__init__(node)

    def host_network(self, relay: str | None) -> Address:
        """Run a relay that other computers can reach, and give our own way to it."""
        server = Relay(Relay.NETWORK, Address.parse(relay or "localhost").port)
        self.invitation = f"Address for your partner: {server.get_partner_address()}"
        if server.get_partner_address().is_loopback():
            self.invitation = "This computer is not in a network, so no other one can join."
        return server.get_address()

    def request_entry(self, prompt: str) -> str:
        """The room that we were given, if it will do. Spaces around it do not count."""
        while not 3 <= len(self.room.strip()) <= LONGEST_ROOM:
            self.room = super().request_entry(
                f"Enter a room name that only your partner knows (3 to {LONGEST_ROOM} characters):"
            )
        return self.room.strip()

    def node_state_changed(self, state: TcpNodeState) -> None:
        """Without a relay, become it if its place is this computer, and keep trying."""
        if state == TcpNodeState.CONNECTED:
            self.failures = 0
        elif state == TcpNodeState.CONNECTING:
            self.set_status_text(f"Connecting to {self.tcp_node.get_address()}...")
        elif error := self.tcp_node.get_error():
            self.failures += 1
            if self.is_playing:
                self.returning_until = now() + DEAD_LINK_MS
            self.clear_board()
            self.set_status_text("Looking for the relay...")
            if not self.start_relay():
                self.write_above_board(textwrap.wrap(error, 60))
                self.set_status_text("Not connected. Trying again...")
                delay(2000)
            self.tcp_node.connect(self.session_id, NICKNAME)

    def start_relay(self) -> bool:
        """Become this computer's relay. True if it is worth connecting again at once."""
        if not self.may_start_relay:
            return False
        try:
            Relay(self.tcp_node.get_address())
        except OSError:  # Another copy was quicker, or the one that quit still has the port.
            delay(100)
            return self.failures < 5
        return True

    def status_received(self, text: str) -> None:
        """Pass on only how many were there before us. Departures go to `node_left`."""
        if not text.startswith("In session:--- "):
            return
        others = text.splitlines()[1:]
        self.is_playing = len(others) == 1
        if not others:
            self.invite()
        elif not self.is_playing:
            self.tcp_node.disconnect()  # Or we would count as a player while we say goodbye.
            if now() < self.returning_until:
                self.set_status_text("Waiting for your seat to become free...")
                delay(2000)
                self.tcp_node.connect(self.session_id, NICKNAME)
                return
        super().status_received(text)

    def node_joined(self, name: str) -> None:
        """The first whom we meet is our partner."""
        self.partner = self.partner or name

    def node_left(self, name: str) -> None:
        """Only the partner's leaving ends the game, whatever its name."""
        if name == self.partner:
            self.clear_board()
            self.invite()

    def message_received(self, sender: str, text: str) -> None:
        """Pass on only what our partner may say now."""
        if sender != self.partner or not re.fullmatch("[sro]|[dm][0-6]", text):
            return
        # On a faster computer the token has landed already, so the message may only be early.
        while self.is_playing and self.token is None and not self.is_over:
            delay(5)
        if self.is_allowed(text):
            self.is_playing = True
            super().message_received(sender, text)
            if text == Command.over:
                self.mouse_enabled = self.is_my_move

    def is_allowed(self, text: str) -> bool:
        """Whether a well-formed message fits the state of the game."""
        if not self.is_playing:
            return text == Command.start
        if self.is_over:  # The loser asks for a rematch, and then the winner confirms.
            return text == Command.over and (self.is_winner or not self.mouse_enabled)
        if self.is_my_move:
            return text == Command.ready
        if text[0] == Command.move:
            return self.game_state[int(text[1])][1] == " "
        return text[0] == Command.drag

    def mouse_event(self, mouse: GGMouse) -> bool:
        """Ask for a rematch only once: a Java partner would restart at every request."""
        super().mouse_event(mouse)
        if self.is_over and self.mouse_enabled and mouse.get_event() == GGMouse.l_click:
            self.mouse_enabled = False
            self.set_status_text("Waiting for your partner...")
        return True

    def token_arrived(self, location: Location, player: Player) -> None:
        """Let the token be heard."""
        super().token_arrived(location, player)
        self.play_sound(GGSound.NOTIFY if self.is_over else GGSound.CLICK)

    def clear_board(self) -> None:
        """Forget the game and the partner."""
        self.partner, self.is_playing = None, False
        super().status_received(f"Disconnected:--- {NICKNAME}")

    def invite(self) -> None:
        """Show what a partner needs to know."""
        room = self.room.strip()
        shown = room if len(room) <= 26 else room[:25] + "…"
        self.write_above_board([f"Room: {shown}", self.invitation])

    def write_above_board(self, lines: list[str]) -> None:
        """Up to three lines fit where the next token waits during a game."""
        lines = [line for line in lines[:3] if line]
        bg = self.get_bg()
        bg.clear()
        bg.set_font(Font("SansSerif", Font.PLAIN, 15))
        bg.set_paint_color(Color.black)
        for number, line in enumerate(lines):
            bg.draw_text(line, Point(12, 50 - 10 * len(lines) + 20 * number))
