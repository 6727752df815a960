"""What Java does with collections, orders and hashes, and Python does not."""

import enum
import struct
from collections import abc
from collections.abc import Callable, Iterable
from functools import reduce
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


def store(table: dict[Any, Any], key: object, value: T) -> T:
    """Set an item of a dict, or remove it if the value is None."""
    table[key] = value
    return table.pop(key) if value is None else value


def add(items: Any, item: object) -> bool:
    """Add to a list or set, and tell whether that has grown."""
    before = len(items)
    (items.append if isinstance(items, abc.MutableSequence) else items.add)(item)
    return len(items) > before


def filled(items: T, more: Iterable[object]) -> T:
    """A list, set or dict, after adding to it."""
    if isinstance(items, dict):
        items.update(more)  # type: ignore[arg-type]
    else:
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


def remove_entries(
    table: dict[Any, Any], view: str, others: abc.Collection[object], limit: int | None = None
) -> bool:
    """The same for a dict, by its "keys", "values" or "items". At most `limit` are removed."""
    ordered = hash_order(table)
    parts = zip(ordered, getattr(ordered, view)(), strict=True)
    keys = [key for key, part in parts if part in others]
    for key in keys[:limit]:
        del table[key]
    return bool(keys)


def binary_search(items: abc.Sequence[Any], item: object) -> int:
    """Where an item is in a sorted list; or else -1 minus the index at which it belongs."""
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if not (order := compare(items[middle], item)):
            return middle
        low, high = (middle + 1, high) if order < 0 else (low, middle - 1)
    return -1 - low


def iterate(first: T, step: Callable[[T], T]) -> abc.Iterator[T]:
    """A value, what a function makes of it, what it makes of that, and so on."""
    while True:
        yield first
        first = step(first)


def distinct(items: Iterable[T]) -> abc.Iterator[T]:
    """Each item when it first comes. There may be no end to them."""
    seen: set[object] = set()
    return (item for item in items if add(seen, item))


def peek(items: Iterable[T], action: Callable[[T], object]) -> abc.Iterator[T]:
    """Some items, each of which is shown to a function on its way."""
    for item in items:
        action(item)
        yield item


def reduced(items: Iterable[T], join: Callable[[T, T], T]) -> T | None:
    """`reduce`, or None of no items."""
    listed = list(items)
    return reduce(join, listed) if listed else None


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


def or_raise(value: T | None, error: Callable[[], BaseException]) -> T:
    """A value that must not be None."""
    if value is None:
        raise error()
    return value


def compute_if_absent(table: dict[Any, T], key: object, make: Callable[[Any], T]) -> T:
    """`setdefault`, which makes the value only if it is needed."""
    return table[key] if key in table else assign(table, key, make(key))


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
    is_hashed = getattr(type(items), "__iter__", None) in (dict.__iter__, set.__iter__)
    if not is_hashed or not all(type(key) in (str, int, float, bool) for key in items):
        return items
    size = 16
    while len(items) > size * 0.75:
        size *= 2
    codes = {
        key: hash_code(key) % 2**32
        for key in (items if isinstance(items, dict) else sorted(items, key=str))
    }
    keys = sorted(codes, key=lambda key: (codes[key] ^ codes[key] >> 16) % size)
    return {key: items[key] for key in keys} if isinstance(items, dict) else keys
