"""What Java's collections do and Python's do not."""

import enum
import struct
from collections import abc
from collections.abc import Callable, Iterable
from functools import cmp_to_key, reduce
from typing import Any, TypeVar

from ._numbers import wrap

T = TypeVar("T")
Order = Callable[[Any, Any], int]


class Enum(enum.Enum):
    """An enum whose members are given arguments for `__init__`. Their values count from 0."""

    def __new__(cls, *args: object) -> Any:
        member = object.__new__(cls)
        member._value_ = len(cls.__members__)
        return member


def assign(holder: Any, key: Any, value: T) -> T:
    """An assignment to an item or field, inside an expression."""
    if isinstance(holder, list | dict):
        holder[key] = value
    else:
        setattr(holder, key, value)
    return value


def put(holder: Any, key: Any, value: object) -> Any:
    """Set an item of a list or dict, and give the one that was there."""
    old = holder.get(key) if isinstance(holder, dict) else holder[key]
    holder[key] = value
    return old


def add(items: Any, item: object) -> bool:
    """Add to a list or set, and tell whether that has grown."""
    before = len(items)
    (items.append if isinstance(items, list) else items.add)(item)
    return len(items) > before


def filled(items: T, more: Iterable[object]) -> T:
    """A list or set, after adding to it."""
    for item in more:
        add(items, item)
    return items


def remove(items: Any, item: object) -> bool:
    """Remove an item if it is there, and tell whether it was."""
    if found := item in items:
        items.remove(item)
    return found


def remove_all(items: Any, others: abc.Collection[object]) -> bool:
    """Remove all that are among the others, and tell whether there were any."""
    return any([remove(items, item) for item in list(items) if item in others])  # noqa: C419 (all must go)


def index(position: int) -> int:
    """An index that must not count from the end."""
    if position < 0:
        raise IndexError(f"Index {position} out of bounds")
    return position


def grouped(items: Iterable[T], key: Callable[[T], object]) -> dict[Any, list[T]]:
    """Lists of the items that have the same key."""
    groups: dict[Any, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def average(numbers: Iterable[float]) -> float | None:
    """The mean, or None of no numbers."""
    listed = list(numbers)
    return sum(listed) / len(listed) if listed else None


def or_else(value: T | None, other: T) -> T:
    """A value, or another in place of None."""
    return other if value is None else value


def compare(a: Any, b: Any) -> int:
    """a.compareTo(b): below 0, 0 or above 0."""
    if hasattr(a, "compare_to"):
        return int(a.compare_to(b))
    if isinstance(a, str):
        return next(
            (ord(x) - ord(y) for x, y in zip(a, b, strict=False) if x != y), len(a) - len(b)
        )
    return int(a.value - b.value if isinstance(a, enum.Enum) else (a > b) - (a < b))


def comparing(key: Callable[[Any], object], order: Order = compare) -> Order:
    """A comparator that goes by a key."""
    return lambda a, b: order(key(a), key(b))


def reverse(order: Order) -> Order:
    """The opposite comparator."""
    return lambda a, b: order(b, a)


def in_turn(first: Order, then: Order) -> Order:
    """A comparator that asks a second one where the first has a tie."""
    return lambda a, b: first(a, b) or then(a, b)


def hash_code(value: object) -> int:
    """value.hashCode(), which for a text is the same in every run."""
    if isinstance(value, str | list):
        parts = map(hash_code if isinstance(value, list) else ord, value)
        return reduce(
            lambda code, part: wrap(31 * code + part), parts, int(isinstance(value, list))
        )
    if isinstance(value, float):
        (bits,) = struct.unpack("Q", struct.pack("d", value))
        return wrap(bits ^ bits >> 32)
    if value is None or isinstance(value, bool):
        return {None: 0, True: 1231, False: 1237}[value]
    return wrap(hash(value) if value != -1 else -1)


def hash_order(items: Any) -> Any:
    """A plain dict or set of texts or numbers in the order of Java's HashMap. Others stay."""
    if type(items) not in (dict, set) or not all(type(key) in (str, int) for key in items):
        return items
    size = 16
    while len(items) > size * 0.75:
        size *= 2
    codes = {
        key: hash_code(key) % 2**32
        for key in (items if type(items) is dict else sorted(items, key=str))
    }
    keys = sorted(codes, key=lambda key: (codes[key] ^ codes[key] >> 16) % size)
    return {key: items[key] for key in keys} if type(items) is dict else keys


class Iterator:
    """Goes through a collection, or a dict's "keys", "values" or "items", and can remove."""

    def __init__(self, items: Any, view: str = "") -> None:
        ordered = hash_order(items)
        self._items, self._keys = items, list(ordered)
        self._values = list(getattr(ordered, view)()) if view else self._keys
        self._taken = self._removed = 0

    def has_next(self) -> bool:
        """Whether there is another item."""
        return self._taken < len(self._keys)

    def next(self) -> Any:
        """The next item."""
        self._taken += 1
        return self._values[self._taken - 1]

    def remove(self) -> None:
        """Remove the latest item from the collection."""
        self._removed += 1
        key = (
            self._taken - self._removed
            if isinstance(self._items, list)
            else self._keys[self._taken - 1]
        )
        (self._items.pop if isinstance(self._items, list | dict) else self._items.remove)(key)


class OrderedSet(abc.MutableSet[Any]):
    """A set that keeps the order of adding."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self._items = dict.fromkeys(items)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def add(self, value: Any) -> None:
        """Add an item."""
        self._items[value] = None

    def update(self, items: Iterable[Any]) -> None:
        """Add several."""
        filled(self, items)

    def discard(self, value: Any) -> None:
        """Remove an item if it is there."""
        self._items.pop(value, None)


class TreeSet(OrderedSet):
    """A set that is sorted."""

    def __init__(self, items: Iterable[Any] = (), order: Order = compare) -> None:
        self._order = order
        super().__init__()
        self.update(items)

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(sorted(self._items, key=cmp_to_key(self._order)))

    def add(self, value: Any) -> None:
        """Add an item, unless the order sees no difference to one that is there."""
        if all(self._order(value, other) for other in self._items):
            super().add(value)


class TreeMap(dict[Any, Any]):
    """A dict that is sorted by its keys."""

    def __init__(self, items: Any = (), order: Order = compare) -> None:
        super().__init__(items)
        self._order = order

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(sorted(super().__iter__(), key=cmp_to_key(self._order)))

    keys, values, items = abc.Mapping.keys, abc.Mapping.values, abc.Mapping.items  # type: ignore[assignment]


class PriorityQueue(list[Any]):
    """A heap that gives up items of equal rank in the same order as Java's."""

    def __init__(self, order: Order = compare) -> None:
        self._order = order

    def append(self, item: Any) -> None:
        """Add an item."""
        super().append(item)
        self._rise(len(self) - 1)

    def extend(self, items: Iterable[Any]) -> None:
        """Add several."""
        filled(self, items)

    def remove(self, item: Any) -> None:
        """Remove an item."""
        self.pop(self.index(item))

    def pop(self, at: Any = 0) -> Any:
        """Take the least item, or that at an index."""
        self[at], self[-1] = self[-1], self[at]
        taken = super().pop()
        while (child := 2 * at + 1) < len(self):
            child += child + 1 < len(self) and self._order(self[child], self[child + 1]) > 0
            if self._order(self[at], self[child]) <= 0:
                break
            self[at], self[child], at = self[child], self[at], child
        self._rise(at)
        return taken

    def _rise(self, at: int) -> None:
        while 0 < at < len(self) and self._order(self[at], self[parent := (at - 1) // 2]) < 0:
            self[at], self[parent], at = self[parent], self[at], parent
