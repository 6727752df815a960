"""A lobby's logic, over any links: who gets in, who gets a seat back, and who hears what."""

import logging
import secrets
from collections.abc import Callable

from ...net._switchboard import RelayLimits, cost_of
from ...net._wire import one_line
from ...runtime._scheduler import current
from ...runtime._waiting import delay, spawn
from .. import _messages as wire
from .._messages import HOLD_MS, PAGE
from .._rules import LobbyGame, has_secrets
from .._words import N_, Sentence, in_english
from ._saving import record_of, restore
from ._seats import Debt, Guest, Seat
from ._store import Store
from ._table import Table

log = logging.getLogger("actorgrid.net")

_LIMITS = RelayLimits()
_REQUEST_MS, _GUEST_CREDIT_MS, _SERVER_CREDIT_MS = 50, 5000, 6000
_NEVER_DROPPED = ('["Join"', '["GetUp"')  # Each works once, and a client does not repeat it.
_LIST_MS, _STEP_MS, _ASLEEP_MS = 100, 500, 30 * 60_000
_MOST_HEIRS, _MOST_SPECTATORS = 8, 100


def _only_choice(seats: list[Seat]) -> Seat | None:
    """Of one key's seats, the held one, if no other can be that of a returning player."""
    possible = [s for s in seats if s.is_away or (s.guest and s.guest.is_in_doubt)]
    is_plain = len(possible) == 1 and possible[0].is_away and not possible[0].is_contested
    return possible[0] if is_plain else None


class Hall:
    """Hears of nodes and their lines, and answers through `deliver(node, line)`."""

    def __init__(
        self,
        game: LobbyGame,
        tables: int,
        deliver: Callable[[str, str], None],
        store: Store | None = None,
    ) -> None:
        self.game, self._deliver, self._store = game, deliver, store
        self._id = store.server_id if store else secrets.token_hex(8)
        self._chance = current().host.chance
        self._debt, self.is_open = Debt(), True
        self.guests: dict[str, Guest] = {}
        self._outbox: list[tuple[str, str]] = []
        self._unsaved: dict[int, bool] = {}
        """Each table that has changed, and whether only by moves."""
        self._unlisted: set[int] = set()
        records = store.records if store else {}
        self.tables = [Table(self, n) for n in range(max([tables, *(n + 1 for n in records)]))]
        while records:
            number, record = records.popitem()
            try:
                restore(self.tables[number], record)
            except (LookupError, TypeError, ValueError) as error:
                log.warning("Table %d cannot be restored: %s", number + 1, error)
                self.tables[number] = Table(self, number)
                self.note(number, "seats")
            for seat in self.tables[number].players:
                if seat.guest:
                    spawn(self._hold, seat, seat.guest)
        self.flush()

    def close(self, *, for_good: bool) -> None:
        """Do nothing more. Unless it is for good, the store keeps the tables."""
        if not self.is_open:
            return
        for guest in self.guests.values():
            if for_good and not guest.is_old:
                self._deliver(guest.node, wire.encode("Bye"))
        if self._store:
            self._store.close(forget=for_good or not any(t.players for t in self.tables))
        self.is_open = False
        for table in self.tables:
            table.stop()

    # For the tables

    def new_seed(self) -> str:
        """For a new game."""
        return f"{self._chance.getrandbits(256):064x}"

    def send(self, guest: Guest, line: str) -> None:
        """Queue a message. The traffic of a running game is not held against those who ask."""
        if not line.startswith(('["View"', '["Moved"')):
            self._debt.add(1000 * cost_of(_LIMITS, 1, len(line.encode(errors="replace")) + 16))
        self._outbox += [(guest.node, part) for part in wire.parts_of(line)]

    def note(self, number: int, change: str) -> None:
        """Learn that a table's "moves", its "log" or its "seats" have changed."""
        self._unsaved[number] = self._unsaved.get(number, True) and change == "moves"
        if change == "seats":
            if not self._unlisted:
                spawn(self._update_list)
            self._unlisted.add(number)

    def flush(self) -> None:
        """Save what has changed, and only then send what is queued."""
        unsaved, outbox, self._unsaved, self._outbox = self._unsaved, self._outbox, {}, []
        if not self.is_open:
            return
        if self._store:
            for number, only_moves in unsaved.items():
                self._store.write(number, record_of(self.tables[number]), only_moves=only_moves)
        for node, line in outbox:
            self._deliver(node, line)

    # For the links

    def greet(self, node: str) -> None:
        """A node has come."""
        self.guests[node] = Guest(node)
        self._say_hello(self.guests[node])
        self.flush()

    def drop(self, node: str) -> None:
        """A node has gone."""
        guest = self.guests.pop(node, None)
        if guest and (seat := guest.seat) and self.is_open:
            with self.tables[seat.table].guarded():
                self.tables[seat.table].drop(seat)
            if seat.side is not None:
                spawn(self._hold, seat, guest)
                self._call_roll(self._seats_of(guest.key))
                self._offer_seats(guest.key)
                self.flush()

    def receive(self, node: str, line: str) -> None:
        """A node has sent a line. When the server is busy, the greediest go unanswered."""
        guest = self.guests.get(node)
        credit = _GUEST_CREDIT_MS * (1 - self._debt.ms() / _SERVER_CREDIT_MS)
        if guest and guest.seat and guest.seat.side is not None:
            credit = max(credit, 0)  # A game goes on, whatever the others ask for.
        if not guest or (guest.debt.ms() > credit and not line.startswith(_NEVER_DROPPED)):
            return
        guest.debt.add(_REQUEST_MS)
        standing, numbers = guest.key and not guest.seat, range(len(self.tables))
        match wire.decode(line) if self.is_open else []:
            case ["Join", str(key), str(run)] if not guest.key and 16 <= len(key) <= 64:
                guest.key, guest.run = key, run
                self._admit(guest)
            case ["Join", *_] if guest.is_in_doubt:
                guest.is_in_doubt = False
                self._offer_seats(guest.key)
            case ["Watch", int(page)] if standing and page >= 0:
                guest.page = page
                self._list(guest, self.tables[page * PAGE : (page + 1) * PAGE])
            case ["SitDown", int(number), int(side)] if standing and number in numbers:
                if side in range(len(self.game.sides)):
                    self._sit_down(guest, self.tables[number], side)
            case ["Spectate", int(number)] if standing and number in numbers:
                self._sit_down(guest, self.tables[number], None)
            case [str(kind), int(number), *rest] if guest.seat and guest.seat.table == number:
                with self.tables[number].guarded():
                    self.tables[number].request(guest.seat, [kind, *rest])
        self.flush()

    def _say_hello(self, guest: Guest) -> None:
        self.send(guest, wire.encode("Hello", self._id, len(self.tables)))

    def _admit(self, guest: Guest) -> None:
        """Give a player their seat back. Its own process need not wait for a dead link's end."""
        if not guest.is_old:
            keeps = bool(self._store and self._store.is_lasting)
            self.send(guest, wire.encode("Features", {"keeps": keeps}))
        seats = self._seats_of(guest.key)
        mine = [seat for seat in seats if seat.guest and seat.guest.run == guest.run]
        self._call_roll(seats)
        if held := mine[0] if mine else _only_choice(seats):
            self._give_back(held, guest)
        self.send(guest, wire.encode("Welcome", held.table if held else None))
        if not held:
            self._list_held(guest, seats)

    def _seats_of(self, key: str) -> list[Seat]:
        """Two windows of one user with one name have the same key."""
        every = (seat for table in self.tables for seat in table.seats)
        return [seat for seat in every if seat and seat.guest and seat.guest.key == key]

    def _call_roll(self, seats: list[Seat]) -> None:
        """A seat that seems to be in use may be the newcomer's, with a dead link."""
        if any(seat.is_away for seat in seats):
            for seat in seats:
                if (guest := seat.listener) and not guest.is_in_doubt:
                    guest.is_in_doubt = True
                    self._say_hello(guest)

    def _offer_seats(self, key: str) -> None:
        """The player's new process may have come before it was known which seat is theirs."""
        heirs = [guest for guest in self.guests.values() if guest.key == key and not guest.seat]
        seats = self._seats_of(key)
        if heirs and (seat := _only_choice(seats)):
            self._give_back(seat, heirs.pop())
        for heir in heirs[-_MOST_HEIRS:]:
            self._list_held(heir, seats)

    def _list_held(self, guest: Guest, seats: list[Seat]) -> None:
        if held := [[seat.table, seat.side] for seat in seats if seat.is_away]:
            self.send(guest, wire.encode("Held", *held))

    def _give_back(self, seat: Seat, guest: Guest) -> None:
        assert seat.guest
        if self.guests.get(seat.guest.node) is seat.guest:
            del self.guests[seat.guest.node]  # Its link is dead, though the relay still has it.
        with self.tables[seat.table].guarded():
            self.tables[seat.table].give_back(seat, guest)

    def _hold(self, seat: Seat, guest: Guest) -> None:
        """After a restart, the minute begins when the first of a table's players is back."""
        table, waited, slept = self.tables[seat.table], 0, 0
        while waited < HOLD_MS:  # In steps, so that a closed server's program can end.
            delay(_STEP_MS)
            if not self.is_open or seat.guest is not guest or seat not in table.seats:
                return
            if table.is_asleep and slept < _ASLEEP_MS:
                slept += _STEP_MS
            else:
                waited += _STEP_MS
        for twin in self._seats_of(guest.key):
            twin.is_contested = twin.is_contested or twin is not seat
        with table.guarded():
            table.give_up_on(seat)

    def _sit_down(self, guest: Guest, table: Table, side: int | None) -> None:
        taken = None if side is None else table.seats[side]
        if taken and taken.is_away and taken.guest and taken.guest.key == guest.key:
            self._give_back(taken, guest)
        elif guest.is_old and (side is None or has_secrets(self.game) or len(table.seats) > 2):
            self._refuse(guest, N_("This game needs a newer version of actorgrid."))
        elif taken:
            self._refuse(
                guest, N_("{name} already has that seat. Choose another.", name=taken.name)
            )
        elif side is not None and table.phase == "playing":
            self._refuse(guest, N_("That game has begun. Choose another table."))
        elif side is None and len(table.spectators) >= _MOST_SPECTATORS:
            self._refuse(guest, N_("That table has no room for more spectators."))
        else:
            with table.guarded():
                table.seat(Seat(table.number, side, one_line(guest.node, wire.NAME_LENGTH), guest))

    def _refuse(self, guest: Guest, why: Sentence) -> None:
        words = in_english(self.game, [why]) if guest.is_old else [why]
        self.send(guest, wire.encode("Refused", words))

    def _update_list(self) -> None:
        """Send each onlooker one message, with the changed tables of their page only."""
        delay(_LIST_MS + self._debt.ms())
        pages: dict[int | None, list[Table]] = {}
        while self._unlisted:
            number = self._unlisted.pop()
            pages.setdefault(number // PAGE, []).append(self.tables[number])
        for guest in self.guests.values():
            if guest.page in pages:
                self._list(guest, pages[guest.page])
        self.flush()

    def _list(self, guest: Guest, tables: list[Table]) -> None:
        self.send(guest, wire.encode("Tables", *(table.summary() for table in tables)))
