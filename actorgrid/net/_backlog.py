"""Lines that wait for a node's program, and whose lines go when there are too many."""

from collections import Counter, deque
from collections.abc import Collection, Iterable

from ._wire import GONE, NEW_NODE, parse_status, status_text

_MOST_WEIGHT = 40_000_000  # 200,000 short lines, or 4,800 of the longest.
_LINE_WEIGHT = 200


class Backlog:
    """A queue of the relay's lines that stays bounded at the cost of those who send the most."""

    def __init__(self) -> None:
        self.lines: deque[str] = deque()
        self.has_overflowed = False
        self._weight = 0

    def add(self, lines: list[str]) -> None:
        """Queue lines, and thin the queue out if that makes too many."""
        self.lines.extend(lines)
        self._weight += _weight_of(lines)
        if self._weight <= _MOST_WEIGHT:
            return
        self.has_overflowed = True
        # Well below the limit, so that this is not needed again at the next line.
        goal = _MOST_WEIGHT * 3 // 4
        for thin_out in (self._without_floods, self._without_visits):
            if self._weight > goal:
                self.lines = deque(thin_out())
                self._weight = _weight_of(self.lines)
        while self._weight > goal:  # Only statuses without end get this far.
            self.pop()

    def pop(self) -> str:
        """Take the oldest line out."""
        line = self.lines.popleft()
        self._weight -= len(line) + _LINE_WEIGHT
        return line

    def pop_all(self) -> list[str]:
        """Take all lines out."""
        lines, self.lines, self._weight = list(self.lines), deque(), 0
        return lines

    def _without_floods(self) -> Iterable[str]:
        """Leave out the messages of the senders who have the most waiting."""
        senders = [line.partition("\x1b")[0] for line in self.lines]
        weights: Counter[str] = Counter()
        for sender, line in zip(senders, self.lines, strict=True):
            if not line.startswith("\x02"):
                weights[sender] += len(line) + _LINE_WEIGHT
        # Statuses are not counted, or a crowd at the door would cost the players their moves.
        left, flooders = weights.total(), set()
        for sender, weight in weights.most_common():
            if left <= _MOST_WEIGHT // 2:
                break
            flooders.add(sender)
            left -= weight
        return (line for who, line in zip(senders, self.lines, strict=True) if who not in flooders)

    def _without_visits(self) -> Iterable[str]:
        """Leave out every trace of the nodes that have both come and gone in the meantime."""
        kept = dict(enumerate(self.lines))
        visits: dict[str, list[int]] = {}
        for index, line in enumerate(self.lines):
            kind, name = "", line.partition("\x1b")[0]
            if line.startswith("\x02"):
                kind, names = parse_status(status_text(line))
                name = "".join(names)
            if kind == NEW_NODE:
                visits[name] = []
            if name in visits:
                visits[name].append(index)
            for gone in visits.pop(name, ()) if kind == GONE else ():
                del kept[gone]
        return kept.values()


def _weight_of(lines: Collection[str]) -> int:
    return sum(map(len, lines)) + _LINE_WEIGHT * len(lines)
