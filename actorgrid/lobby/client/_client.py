"""A player's side of a lobby, with no screen."""

from typing import Any

from ...advice._callbacks import callbacks
from ...advice._mistakes import refuse_copy
from ...net._address import Address
from ...net._wire import one_line
from ...runtime._waiting import now
from .. import _messages as wire
from .._messages import PAGE, LobbyTable
from .._rules import LobbyGame, has_secrets
from .._words import _, translated
from ._link import ServerLink
from ._listener import LobbyListener

_ANSWER_MS = 2000


class LobbyClient:
    """Joins a `LobbyServer`, mirrors what it says, and gets the seat back after a lost link."""

    __getstate__ = refuse_copy

    view: Any = None
    """In a game with secrets: all that our side may know, or None while nothing is dealt."""

    def __init__(
        self, game: LobbyGame, address: str | Address, name: str, listener: object = None
    ) -> None:
        self.state = "connecting"
        """Then "online", "reconnecting" and, for good, "closed"."""
        self.problem = ""
        """Why the state is not "online", or why there is no seat, as a sentence to show."""
        self.page, self.pages = 0, 1
        self.tables: dict[int, LobbyTable] = {}
        """The tables of the page, by number. They are kept up to date while we have no seat."""
        self.table: LobbyTable | None = None
        self.side: int | None = 0
        """None for a spectator."""
        self.board: Any = None if has_secrets(game) else game.rules()
        self.__game, name = game, one_line(name, wire.NAME_LENGTH)
        if not name:
            raise ValueError(_("Type a name for the other players to see."))
        self.__listener = callbacks(listener or LobbyListener(), LobbyListener)
        self.__held: list[tuple[int, int]] = []
        self.__sent_at = float("-inf")
        self.__sight: dict[str, Any] = {}
        self.__count = 0
        self.__clocks: tuple[float | None, list[float], int | None, float] = (None, [], None, 0)
        self.__link = ServerLink(game, address, name, self.__receive, self.__fail)
        self.__link.connect()

    def watch(self, page: int) -> None:
        """Turn to a page of twelve tables. Pages count from 0, and wrap around."""
        self.page, self.tables = page % self.pages, {}
        self.__link.send("Watch", self.page)

    def sit_down(self, table: int, side: int) -> None:
        """Ask for a seat. The answer sets `table` or `problem`."""
        self.problem = ""
        self.__link.send("SitDown", table, side)

    def spectate(self, table: int) -> None:
        """Look on at a table, until `get_up`. The answer sets `table` or `problem`."""
        self.problem = (
            "" if self.__link.features else _("This server is too old to have spectators.")
        )
        self.__link.send("Spectate", table)

    def get_held_seats(self) -> list[tuple[int, int]]:
        """The (table, side) of each held seat that may be ours. `sit_down` takes one back."""
        return [
            (number, side)
            for number, side in self.__held
            if number not in self.tables or self.tables[number].seats[side] in ("away", "computer")
        ]

    def get_up(self) -> None:
        """Free the seat and go back to the tables. A running game is lost."""
        if self.table and self.state == "online":
            self.__ask("GetUp")
            page, self.table = self.table.number // PAGE, None
            self.__see({})
            LobbyClient.watch(self, page)

    def ready(self) -> None:
        """Agree to a game or a rematch."""
        self.__ask("Ready")

    def resign(self) -> None:
        """Give the game up, and stay seated. Among more than two, the computer plays on for us."""
        self.__ask("Resign")

    def seat_computer(self, level: str | None, side: int | None = None) -> None:
        """Put the computer in a seat, by default the first free one; with None, send it away."""
        self.__ask("Computer", level, *([] if side is None else [side]))

    def set_clock(self, seconds: float | None) -> None:
        """Between games, choose the time that each player has for a whole game; None for no end."""
        if not wire.is_clock(seconds):
            raise ValueError(f"A clock has None or 1 to {wire.MOST_SECONDS} s, not {seconds!r}.")
        self.__ask("Clock", seconds)

    def get_clocks(self) -> list[float]:
        """The seconds that each side has left just now; empty if the table has no clock."""
        seconds, left, running, since = self.__clocks
        if not left:
            return [seconds] * len(self.__game.sides) if seconds else []
        passed = now() - since
        return [max(ms - passed * (side == running), 0) / 1000 for side, ms in enumerate(left)]

    def chat(self, text: str) -> None:
        """Say up to 200 characters to the table."""
        if text := one_line(text, wire.CHAT_LENGTH):
            self.__ask("Chat", text)

    def get_to_move(self) -> int | None:
        """The side whose turn it is; None unless a game is running."""
        if self.state != "online" or not self.table or self.table.phase != "playing":
            return None
        if has_secrets(self.__game):
            return self.__sight.get("to_move")
        return None if self.board.is_over else int(self.board.to_move)

    def get_number_of_players(self) -> int:
        """How many sides the board or the view has; 0 while there is none."""
        secret = has_secrets(self.__game)
        return int(self.__sight.get("players", 0)) if secret else len(self.__game.sides)

    def legal_moves(self) -> list[Any]:
        """What we may play now: nothing unless it is our turn in a running game."""
        side = LobbyClient.get_to_move(self)
        if side is None or side != self.side or not self.table:
            return []
        if self.table.seats[side] == "computer":
            return []
        return list(self.__sight["moves"] if self.__sight else self.board.legal_moves())

    def play(self, move: Any) -> bool:
        """Send a move if it is legal and none is under way. The board waits for the server."""
        pack = (lambda move: {"move": move}) if self.__sight else wire.packed
        legal = (wire.key_of(pack(each)) for each in LobbyClient.legal_moves(self))
        try:
            if now() < self.__sent_at + _ANSWER_MS or wire.key_of(pack(move)) not in legal:
                return False
        except wire.NotJsonError:
            return False
        self.__sent_at = now()
        if isinstance(packed := pack(move), list):
            self.__ask("SetDot", *packed, self.side)
        else:
            self.__ask("Play", self.__count, packed)
        return True

    def close(self) -> None:
        """Disconnect. The seat is held if a game is running, and else freed."""
        if self.table and self.table.phase != "playing":
            self.__ask("GetUp")
        self.state = "closed"
        self.__stop_clocks()
        self.__link.close()

    def _has_new_server(self) -> bool:
        return bool(self.__link.features)

    def _get_clock_setting(self) -> float | None:
        return self.__clocks[0]

    def __ask(self, kind: str, *args: object) -> None:
        if self.table:
            self.__link.send(kind, self.table.number, *args)

    def __stop_clocks(self) -> None:
        left = [1000 * seconds for seconds in LobbyClient.get_clocks(self)]
        self.__clocks = (self.__clocks[0], left, None, 0)

    def __fail(self, state: str, problem: str) -> None:
        if self.state == "closed":
            return
        if state == "closed":
            LobbyClient.close(self)
        self.state, self.problem = state, problem
        self.__stop_clocks()
        self.__listener.tell("lobby_changed")

    # What the server says

    def __receive(self, message: list[Any]) -> None:
        sides = len(self.__game.sides)
        match message:
            case ["Hello", str(server_id), int()] if self.table and self.__link.is_another_server(
                server_id
            ):
                self.__fail("closed", _("The server was restarted, and its games are gone."))
            case ["Hello", str(server_id), int(tables)]:
                self.pages = max(-(-tables // PAGE), 1)
                self.__link.join(server_id)
            case ["Bye"]:
                self.__fail("closed", _("The server has stopped."))
            case ["Welcome", seat]:
                self.__welcome(seat)
            case ["Held", *seats] if not self.table:
                self.__held = [seat for entry in seats if (seat := wire.read_seat(entry, sides))]
                pages = [seat[0] // PAGE for seat in self.__held]
                if pages and self.page not in pages:
                    LobbyClient.watch(self, pages[0])
            case ["Refused", str() | list() as why]:
                self.problem = why if isinstance(why, str) else translated(self.__game, why)
                if self.side is None:
                    self.table = None
            case ["Tables", *entries]:
                for table in filter(None, map(wire.read_table, entries)):
                    if len(table.seats) != sides:
                        self.__disagree()
                        return
                    self.tables[table.number] = table
                    if self.table and self.table.number == table.number:
                        self.table = table
            case ["Seated", entry, int() | None as side] if seated := wire.read_table(entry):
                if len(seated.seats) != sides or side not in (None, *range(sides)):
                    self.__disagree()
                    return
                self.table, self.side, self.problem, self.__held = seated, side, "", []
                self.__clocks = (None, [], None, 0)
                self.__see({})
                self.__listener.tell("seated")
                self.__follow(["Clear"])
            case [kind, number, *rest] if self.table and self.table.number == number:
                self.__follow([kind, *rest])
        self.__listener.tell("lobby_changed")

    def __welcome(self, seat: object) -> None:
        self.state, self.__held, self.problem = "online", [], ""
        if seat is None and self.table and self.side is None:
            LobbyClient.spectate(self, self.table.number)
        elif seat is None:
            if self.table:
                self.problem = _("You were away too long, and have lost your seat.")
            self.table = None
            self.__see({})
            LobbyClient.watch(self, self.page)

    def __follow(self, message: list[Any]) -> None:
        sides, secret = range(len(self.__game.sides)), has_secrets(self.__game)
        match message:
            case ["Clear"]:
                self.board = None if secret else self.__game.rules()
                self.__see({})
                self.__listener.tell("position_changed")
            case ["Replay" | "Moved" | "View" as kind, *_] if secret != (kind == "View"):
                self.__disagree()
            case ["Replay", list(moves)]:
                if all(self.__apply(packed) for packed in moves):
                    self.__listener.tell("position_changed")
            case ["Moved", packed, int(side), changes] if side in sides:
                if applied := self.__apply(packed):
                    self.__listener.tell("move_made", applied[0], side, changes)
            case ["View", {"moves": list(), "count": int(), "players": int()} as sight, event]:
                if sight.get("to_move") in (None, *sides) and sight["players"] - 1 in sides:
                    self.__see(sight)
                    self.__tell_of(event)
            case ["Clocks", seconds, list(left), running] if wire.is_clock(seconds):
                if all(isinstance(ms, int) for ms in left):
                    self.__clocks = (seconds, left, running, now())
            case ["Said", str() | None as speaker, str(text)]:
                self.__listener.tell("text_received", speaker, text)
            case ["Told", list(sentences)]:
                self.__listener.tell("text_received", None, translated(self.__game, sentences))

    def __see(self, sight: dict[str, Any]) -> None:
        self.__sight, self.__count, self.__sent_at = sight, sight.get("count", 0), float("-inf")
        if has_secrets(self.__game):  # Or else `view` may be a subclass's own field.
            self.view = sight.get("view")

    def __tell_of(self, event: object) -> None:
        match event:
            case {"side": int(side), "account": account, **own}:
                self.__listener.tell("move_made", own.get("move"), side, account)
            case _:
                self.__listener.tell("position_changed")

    def __apply(self, packed: object) -> list[Any]:
        """Play a move on our board, and give it in a list; an empty one if it is not legal."""
        legal = {} if self.board.is_over else wire.keyed(self.board.legal_moves())
        if (key := wire.key_of(packed)) not in legal:
            self.__disagree()
            return []
        self.board.play(legal[key])
        self.__count, self.__sent_at = self.__count + 1, float("-inf")
        return [legal[key]]

    def __disagree(self) -> None:
        self.__fail(
            "closed", _("The server plays by other rules. Use the same version of the game.")
        )
