"""One end of a network game, with no screen. It speaks the messages of tcp.py.

It adds what the Java lacks: a relay of its own, distrust of what arrives, and a way back to a
game whose link has broken.
"""

import re
from collections.abc import Callable

from actorgrid import delay, now, spawn
from actorgrid.net import Address, Relay, TcpNode, TcpNodeState

from .pieces import Player
from .record import Record
from .rules import ROWS
from .tcp import NICKNAME, Command

ROOM_PREFIX = "&4()xr"
SEAT_TRIES = 20  # A relay may count a player whose link has broken for another 30 s.
ANSWER_MS = 3000
JAVA_ROW_MS = 175  # The Java misses what arrives before its token has landed.
BACK, CONFIRM = "b", "c"  # Each is followed by a Record. The Java passes over both.


class Link:
    """Meets a partner in a room. `on_change()` is called whenever there is news."""

    def __init__(self, room: str, address: Address | None, way: str) -> None:
        """`way` is a Login's. With "here", or with no address, it runs a relay that is missing."""
        self.relay = Relay(Relay.NETWORK, address.port) if address and way == "network" else None
        self.room, self.node = room, TcpNode(self.relay.get_address() if self.relay else address)
        self.take_over = (way == "here" or not address) and self.node.get_address().is_loopback()
        self.on_change: Callable[[], object] = lambda: None
        self.on_drag: Callable[[int], object] = lambda column: None
        self.state = "connecting"
        """Or "failed", "alone", "seat taken", "meeting", "playing", and for good "full"."""
        self.error = ""
        self.partner: str | None = None
        self.record: Record | None = None
        self.broken_off: Record | None = None
        """A game that we can go on with, until a partner has taken part in another."""
        self.is_ready = self.has_asked = self.has_confirmed = self.is_closed = False
        """The partner has sent `r`; we have sent `o`; we have sent `c`; we have left."""
        self.wins: dict[int, Player] = {}
        """By the number of the game."""
        self.landed_at = 0.0
        self.failures = self.seat_tries = self.meetings = 0
        self.node.add_tcp_node_listener(self)
        self.connect()

    # For our player

    def can_play(self) -> bool:
        """Whether it is our turn, and the partner is ready for our move."""
        return bool(self.record and self.record.is_our_turn() and self.is_ready)

    def point(self, column: int) -> None:
        """Show the partner where our token hangs."""
        if self.can_play():
            self.node.send_message(f"{Command.drag}{column}")

    def play(self, column: int) -> None:
        """Make a legal move."""
        if self.can_play():
            self.node.send_message(f"{Command.move}{column}")
            self.note_move(column)

    def can_ask(self) -> bool:
        """Whether we may ask for a rematch. Only once: the Java would restart at every request."""
        we_ask = self.record and self.record.we_ask()
        return bool(we_ask and not self.has_asked and now() >= self.landed_at)

    def ask_for_rematch(self) -> None:
        """The loser asks, and the winner's program confirms."""
        if self.can_ask():
            self.has_asked = True
            self.node.send_message(Command.over)
            self.on_change()

    def close(self) -> None:
        """Leave the room, and free the port."""
        self.is_closed, self.on_change = True, lambda: None
        self.break_off()
        self.node.disconnect()
        if self.relay:
            self.relay.close()

    # The relay

    def connect(self, after_ms: float = 0) -> None:
        """Enter the room, unless our player has left meanwhile."""
        if after_ms:
            delay(after_ms)
        if not self.is_closed:
            self.node.connect(ROOM_PREFIX + self.room, NICKNAME)

    def enter(self, state: str) -> None:
        """Tell of a new state."""
        self.state = state
        self.on_change()

    def node_state_changed(self, state: TcpNodeState) -> None:
        """Without a relay, become it if its place is this computer, and keep trying."""
        if state == TcpNodeState.CONNECTED:
            self.failures = 0
        elif state == TcpNodeState.DISCONNECTED and (error := self.node.get_error()):
            self.failures, self.error = self.failures + 1, error
            self.break_off()
            self.seat_tries = SEAT_TRIES if self.broken_off else 0
            pause = self.start_relay()
            self.enter("failed" if pause > 100 else "connecting")
            self.connect(pause)

    def start_relay(self) -> int:
        """Become this computer's relay if we may. Gives the pause before the next try."""
        if not self.take_over or self.is_closed:
            return 2000
        try:
            self.relay = Relay(self.node.get_address())
        except OSError:  # Another copy was quicker, or the one that quit still has the port.
            return 100 if self.failures < 5 else 2000
        return 0

    def status_received(self, text: str) -> None:
        """Take the role that our place in the room gives us."""
        if not text.startswith("In session:--- "):
            return
        others = text.splitlines()[1:]
        if len(others) > 1:
            self.node.disconnect()
            self.seat_tries -= 1
            self.enter("seat taken" if self.seat_tries >= 0 else "full")
            if self.state == "seat taken":
                self.connect(2000)
        elif others and self.broken_off:
            self.node.send_message(f"{BACK}{self.broken_off}")
            spawn(self.begin_unless_answered, self.meetings)
            self.enter("meeting")
        elif others:
            self.begin()
        else:
            self.enter("alone")

    def node_joined(self, name: str) -> None:
        """The first whom we meet is our partner."""
        self.partner = self.partner or name

    def node_left(self, name: str) -> None:
        """Only the partner's leaving ends the game, whatever its name."""
        if name == self.partner:
            self.break_off()
            self.enter("alone")

    def break_off(self) -> None:
        """Forget the partner, but not the game."""
        self.broken_off, self.record = self.broken_off or self.record, None
        self.partner, self.meetings, self.has_confirmed = None, self.meetings + 1, False

    # The game

    def begin(self) -> None:
        """Start a first game as the one who came second, and so is red."""
        self.node.send_message(Command.start)
        self.take_up(Record(Player.RED, 0, True))

    def begin_unless_answered(self, meeting: int) -> None:
        """Whoever does not know our game is a new partner."""
        for _ in range(10):  # One long wait could pass while we are stopped.
            delay(ANSWER_MS / 10)
        if meeting == self.meetings and not self.record and not self.has_confirmed:
            self.begin()

    def take_up(self, record: Record) -> None:
        """Start a game, or go on with one."""
        self.record, self.is_ready, self.has_asked = record, True, False
        self.note_win()
        self.enter("playing")

    def note_move(self, column: int) -> None:
        """Add a move to the record."""
        assert self.record
        record = self.record = self.record._replace(moves=f"{self.record.moves}{column}")
        self.is_ready = False
        rows = ROWS + 1 - record.moves.count(str(column))
        self.landed_at = now() + JAVA_ROW_MS * rows + 50
        spawn(self.wait_for_landing, record)
        self.note_win()
        self.on_change()

    def wait_for_landing(self, record: Record) -> None:
        """After a move of ours, the partner may answer once its token is down."""
        delay(self.landed_at - now())
        if self.record is record and not record.is_our_turn() and not record.board().is_over:
            self.node.send_message(Command.ready)
        self.on_change()

    def note_win(self) -> None:
        """Keep the score."""
        assert self.record
        if (winner := self.record.board().winner) is not None:
            self.wins[self.record.number] = self.record.player_of(winner)

    def message_received(self, sender: str, text: str) -> None:
        """Follow only what our partner may say now."""
        if sender != self.partner:
            return
        if text.startswith((BACK, CONFIRM)):
            self.compare_records(text[0], text[1:])
        # Until it confirms, the partner may be playing a new game, for want of our answer.
        elif not self.has_confirmed and self.is_allowed(text):
            if self.broken_off:
                self.broken_off, self.wins = None, {}
            self.follow(text)

    def is_allowed(self, text: str) -> bool:
        """Whether a message is well-formed and fits the state of the game."""
        if not self.record:
            return text == Command.start
        board = self.record.board()
        if board.is_over:
            return text == Command.over and (self.has_asked or not self.record.we_ask())
        if self.record.is_our_turn():
            return text == Command.ready
        fits = re.fullmatch("[dm][0-6]", text)
        return bool(fits and (text[0] == Command.drag or int(text[1]) in board.legal_moves()))

    def follow(self, text: str) -> None:
        """Do what the partner has done."""
        record = self.record
        if not record:
            self.take_up(Record(Player.YELLOW, 0, False))
        elif text == Command.over:
            if not record.we_ask():
                self.node.send_message(Command.over)
            self.take_up(Record(record.player, record.number + 1, record.we_ask()))
        elif text[0] == Command.move:
            self.note_move(int(text[1]))
        elif text[0] == Command.drag:
            self.on_drag(int(text[1]))
        elif not self.is_ready:
            self.is_ready = True
            self.on_change()

    def compare_records(self, kind: str, theirs: str) -> None:
        """One says that it is back, and then both confirm the game and go on with it."""
        record = self.broken_off and self.broken_off.joined_with(theirs)
        if record is None:
            return
        if not self.has_confirmed:
            self.node.send_message(f"{CONFIRM}{record}")
        self.has_confirmed = kind == BACK
        if kind == CONFIRM:
            self.broken_off = None
            self.take_up(record)
