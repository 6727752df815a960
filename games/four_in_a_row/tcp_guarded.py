"""What the Java lacks: a relay of its own, distrust of what arrives, and a way back to a game."""

import re
import sys
import textwrap

from actorgrid import Color, Font, GGMouse, GGSound, Location, Point, delay, show_message, spawn
from actorgrid.net import Address, Relay, TcpNode, TcpNodeState

from .pieces import Player, Token
from .record import Record
from .tcp import MOVE_INFO, NICKNAME, Command, TcpFourInARow

LONGEST_ROOM = 250
SEAT_TRIES = 20  # A relay may count a player whose link has broken for another 30 s.
ANSWER_MS = 3000
BACK, CONFIRM = "b", "c"  # Each is followed by a Record. The Java passes over both.


class GuardedFourInARow(TcpFourInARow):
    """Joins `room` at the address `relay`, or with `host` runs a relay for the local network."""

    def __init__(self, room: str | None = None, relay: str | None = None, host: bool = False):
        self.room = room or ""
        self.partner: str | None = None
        self.is_playing = False
        self.failures = 0
        self.seat_tries = 0
        self.record: Record | None = None
        self.broken_off: Record | None = None
        """A game that we can go on with, until a partner has taken part in another."""
        self.has_confirmed = False
        self.meetings = 0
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
            self.break_off()
            self.seat_tries = SEAT_TRIES if self.broken_off else 0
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
        self.clear_board()  # The relay has ended with the partner's program.
        return True

    def status_received(self, text: str) -> None:
        """Pass on only how many were there before us. Departures go to `node_left`."""
        if not text.startswith("In session:--- "):
            return
        others = text.splitlines()[1:]
        if len(others) > 1:
            self.tcp_node.disconnect()  # Or we would count as a player while we say goodbye.
            if self.seat_tries:
                self.seat_tries -= 1
                self.set_status_text("Waiting for your seat to become free...")
                delay(2000)
                self.tcp_node.connect(self.session_id, NICKNAME)
            else:
                super().status_received(text)
        elif others and self.broken_off:
            self.set_status_text("Looking for your partner...")
            self.tcp_node.send_message(f"{BACK}{self.broken_off}")
            spawn(self.begin_unless_answered, self.meetings)
        elif others:
            self.begin()
        else:
            super().status_received(text)
            self.invite()
            if self.get_actors(Token):
                self.set_status_text("Connected. Waiting for your partner to come back...")

    def begin(self) -> None:
        """Start a first game, as the one who came second."""
        self.is_playing = True
        super().status_received("In session:--- (1)")

    def begin_unless_answered(self, meeting: int) -> None:
        """Whoever does not know our game is a new partner."""
        for _ in range(10):  # In steps, because one long wait could pass while we are stopped.
            delay(ANSWER_MS / 10)
        if meeting == self.meetings and not self.is_playing and not self.has_confirmed:
            self.begin()

    def init(self) -> None:
        """Start a record with each game."""
        super().init()
        self.record = Record(
            self.player, self.record.number + 1 if self.record else 0, self.is_first
        )

    def note_move(self, column: int) -> None:
        """Add a move to the record."""
        assert self.record
        self.record = self.record._replace(moves=f"{self.record.moves}{column}")

    def node_joined(self, name: str) -> None:
        """The first whom we meet is our partner."""
        self.partner = self.partner or name

    def node_left(self, name: str) -> None:
        """Only the partner's leaving ends the game, whatever its name."""
        if name == self.partner:
            self.break_off()
            self.clear_board()
            self.invite()

    def message_received(self, sender: str, text: str) -> None:
        """Pass on only what our partner may say now."""
        if sender != self.partner:
            return
        if text.startswith((BACK, CONFIRM)):
            self.compare_records(text[0], text[1:])
            return
        # Until it confirms, the partner may be playing a new game, for want of our answer.
        if self.has_confirmed or not re.fullmatch("[sro]|[dm][0-6]", text):
            return
        # On a faster computer the token has landed already, so the message may only be early.
        while self.is_playing and self.token is None and not self.is_over:
            delay(5)
        if self.is_allowed(text):
            self.is_playing, self.broken_off = True, None
            if text[0] == Command.move:
                self.note_move(int(text[1]))
            super().message_received(sender, text)
            if text == Command.over:
                self.mouse_enabled = self.is_my_move

    def compare_records(self, kind: str, theirs: str) -> None:
        """One says that it is back, and then both confirm the game and go on with it."""
        record = self.broken_off and self.broken_off.joined_with(theirs)
        if record is None:
            return
        if not self.has_confirmed:
            self.tcp_node.send_message(f"{CONFIRM}{record}")
        self.has_confirmed = kind == BACK
        if kind == CONFIRM:
            self.restore(record)

    def restore(self, record: Record) -> None:
        """Put a game's tokens back, and go on."""
        self.player, self.is_my_move = record.player, record.is_first
        self.init()
        for column in map(int, record.moves):
            assert self.token
            token, self.token = self.token, None
            token.set_location(Location(column, self.game_state[column].count(" ") - 1))
            super().token_arrived(token.get_location(), token.player)
        self.record, self.broken_off, self.is_playing = record, None, True
        self.mouse_enabled = not self.is_winner if self.is_over else self.is_my_move
        if not self.is_over:
            self.set_status_text(MOVE_INFO if self.is_my_move else "Wait to play.")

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
        token = self.token
        super().mouse_event(mouse)
        if token and not self.token:
            self.note_move(token.get_x())
        if self.is_over and self.mouse_enabled and mouse.get_event() == GGMouse.l_click:
            self.mouse_enabled = False
            self.set_status_text("Waiting for your partner...")
        return True

    def token_arrived(self, location: Location, player: Player) -> None:
        """Let the token be heard. In a game that is broken off, it only comes to rest."""
        if not self.is_playing:
            return
        super().token_arrived(location, player)
        self.play_sound(GGSound.NOTIFY if self.is_over else GGSound.CLICK)

    def break_off(self) -> None:
        """Forget the partner, but not the game."""
        self.broken_off, self.record = self.broken_off or self.record, None
        self.partner, self.meetings = None, self.meetings + 1
        self.is_playing = self.has_confirmed = self.mouse_enabled = self.is_my_move = False
        if self.token:  # It hovers where our words go.
            self.token.remove_self()
            self.token = None

    def clear_board(self) -> None:
        """Show the empty board of a player who is alone."""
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
