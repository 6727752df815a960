"""What of a table outlives the server."""

import logging

from .._words import N_
from ._match import Match
from ._seats import Seat
from ._store import Record
from ._table import Table

log = logging.getLogger("actorgrid.net")


def record_of(table: Table) -> Record | None:
    """What there is to save; nothing for an empty table."""
    if not table.players:
        return None
    match = table.match
    state = {
        "seats": [seat and seat.saved() for seat in table.seats],
        "phase": table.phase,
        "winner": table.winner,
        "clock_seconds": table.clocks.seconds,
        "game": match and {"players": match.players, "seed": match.seed},
    }
    course = {"fingerprint": match and match.fingerprint, "clocks": table.clocks.left}
    return Record(state, course, match.moves if match else [])


def restore(table: Table, record: Record) -> None:
    """Hold the seats, and play the moves again."""
    state, course, moves = record
    if len(state["seats"]) != len(table.seats):
        raise ValueError("the number of sides has changed")
    seats = enumerate(state["seats"])
    table.seats = [saved and Seat.restored(table.number, side, saved) for side, saved in seats]
    table.phase, table.winner, table.is_asleep = state["phase"], state["winner"], True
    table.clocks.seconds, table.clocks.left = state["clock_seconds"], course["clocks"]
    if not (game := state["game"]):
        return
    try:
        table.match = Match(table.game, game["players"], game["seed"])
        for move in moves:
            table.match.play(move)
        if table.match.fingerprint != course["fingerprint"]:
            raise ValueError("the same moves lead to another position")
    except Exception as error:
        log.warning("The game at table %d does not fit the rules: %r", table.number + 1, error)
        table.fail(N_("The rules have changed, so this game cannot go on."))
