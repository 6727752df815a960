"""Where the players sit."""

import math
from typing import NamedTuple

from ..values._location import Location, whole
from ..values._numbers import number

# For each number of players, how many sit on the left, at the top and on the right.
_EDGES = {
    2: (0, 1, 0),
    3: (1, 0, 1),
    4: (1, 1, 1),
    5: (1, 2, 1),
    6: (2, 1, 2),
    7: (2, 2, 2),
    8: (2, 3, 2),
}


class Seat(NamedTuple):
    """A point on the table's edge, the angle of the cards there, and the room for their row."""

    x: int
    y: int
    angle: int
    room: int

    def place(self, ahead: float, right: float = 0) -> Location:
        """A location so many pixels ahead of this player, and to their right."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        ahead, right = number(ahead, "A distance"), number(right, "A distance")
        x, y = self.x + ahead * sin + right * cos, self.y - ahead * cos + right * sin
        return Location(round(x), round(y))


def seats_around(players: int, bottom: int | None, width: int, height: int) -> list[Seat]:
    """A seat for each side, clockwise round a table, with the side `bottom` at the bottom.

    None, as for a spectator, puts side 0 there.
    """
    if (players := whole(players, "A number of players")) not in _EDGES:
        raise ValueError(f"A table has seats for 2 to 8 players, not for {players}.")
    if not 0 <= (first := 0 if bottom is None else whole(bottom, "A side")) < players:
        raise ValueError(f"With {players} players a side is 0 to {players - 1}, not {bottom}.")
    width, height = int(number(width, "A width", 1)), int(number(height, "A height", 1))
    corner = min(width, height) // 5  # Kept free, so that two rows do not meet there.
    seats = [Seat(width // 2, height, 0, width - corner // 2)]
    middles = [(0, height // 2, 90), (width // 2, 0, 180), (width, height // 2, 270)]
    for count, (x, y, angle) in zip(_EDGES[players], middles, strict=True):
        share = ((width if angle == 180 else height) - 2 * corner) // max(count, 1)
        for index in range(count):
            place = Seat(x, y, angle, 0).place(0, share * ((count - 1) / 2 - index))
            seats.append(Seat(place.x, place.y, angle, share * 9 // 10))
    return [seats[(side - first) % players] for side in range(players)]
