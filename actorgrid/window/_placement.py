"""Where on the screen a window opens."""

from typing import NamedTuple

_GAP, _TITLE_BAR, _TASK_BAR = 12, 40, 48


class Box(NamedTuple):
    """A screen, or a window without its title bar."""

    x: int
    y: int
    width: int
    height: int

    def overlaps(self, other: "Box") -> bool:
        """Whether they share a pixel."""
        return (
            -self.width < self.x - other.x < other.width
            and -self.height < self.y - other.y < other.height
        )

    def pushed_into(self, room: "Box") -> "Box":
        """Moved as little as it takes. If it is too large, its top left corner is kept inside."""
        x = max(min(self.x, room.x + room.width - self.width), room.x)
        y = max(min(self.y, room.y + room.height - self.height), room.y)
        return self._replace(x=x, y=y)


def centred(size: tuple[int, int], over: Box, screen: Box) -> Box:
    """In the middle of a window or of the screen."""
    x, y = over.x + (over.width - size[0]) // 2, over.y + (over.height - size[1]) // 2
    return Box(x, y, *size).pushed_into(screen)


def beside(size: tuple[int, int], others: list[Box], screen: Box, may_shift: bool = False) -> Box:
    """Right of, left of, below or above one of the others; failing that, where it covers least.

    With `may_shift` it may stick out instead, if `shift_for` then finds room for all.
    """
    room = screen._replace(y=screen.y + _TITLE_BAR, height=screen.height - _TITLE_BAR - _TASK_BAR)
    places = [
        Box(x, y, *size).pushed_into(room)
        for other in others
        for x, y in (
            (other.x + other.width + _GAP, other.y),
            (other.x - size[0] - _GAP, other.y),
            (other.x, other.y + other.height + _TITLE_BAR),
            (other.x, other.y - size[1] - _TITLE_BAR),
        )
    ]
    best = min(places, key=lambda place: sum(_shared_area(place, other) for other in others))
    outside = places[0]._replace(x=max(other.x + other.width for other in others) + _GAP)
    covers = any(best.overlaps(other) for other in others)
    return outside if may_shift and covers and shift_for(outside, others, screen) else best


def shift_for(new: Box, others: list[Box], screen: Box) -> int:
    """How far the others must go sideways, not to be covered when `new` is pushed onto the screen.

    It is 0 if there is no need, or no room.
    """
    pushed = new.pushed_into(screen)
    shift = pushed.x - new.x
    moved = [other._replace(x=other.x + shift) for other in others]
    fits = all(box.pushed_into(screen).x == box.x for box in moved)
    return shift if fits and any(pushed.overlaps(other) for other in others) else 0


def _shared_area(a: Box, b: Box) -> int:
    width = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    height = min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    return max(width, 0) * max(height, 0)
