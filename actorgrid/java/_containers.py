"""The containers that Python has no twin of."""

from collections import abc
from collections.abc import Iterable
from functools import cmp_to_key
from typing import Any

from ._collections import Order, compare, filled, hash_order, index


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

    def remaining(self) -> int:
        """How many items are left."""
        return len(self._keys) - self._taken

    def remove(self) -> None:
        """Remove the latest item from the collection."""
        self._removed += 1
        key = (
            self._taken - self._removed
            if isinstance(self._items, abc.Sequence)
            else self._keys[self._taken - 1]
        )
        (
            self._items.pop
            if isinstance(self._items, abc.MutableSequence | dict)
            else self._items.remove
        )(key)


class ListIterator:
    """Goes through a list in both directions, and can change it."""

    def __init__(self, items: list[Any], start: int = 0) -> None:
        self._items, self._next, self._latest = items, start, start

    def has_next(self) -> bool:
        """Whether there is an item ahead."""
        return self._next < len(self._items)

    def has_previous(self) -> bool:
        """Whether there is an item behind."""
        return self._next > 0

    def next_index(self) -> int:
        """The index of the item ahead."""
        return self._next

    def next(self) -> Any:
        """Pass the item ahead."""
        self._latest, self._next = self._next, self._next + 1
        return self._items[self._latest]

    def previous(self) -> Any:
        """Pass the item behind."""
        self._latest = self._next = index(self._next - 1)
        return self._items[self._latest]

    def set(self, item: object) -> None:
        """Replace the item that was passed last."""
        self._items[self._latest] = item

    def remove(self) -> None:
        """Remove the item that was passed last."""
        del self._items[self._latest]
        self._next = self._latest

    def add(self, item: object) -> None:
        """Put an item behind."""
        self._items.insert(self._next, item)
        self._next += 1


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
        self.order = order
        super().__init__()
        self.update(items)

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(sorted(self._items, key=cmp_to_key(self.order)))

    def __contains__(self, item: object) -> bool:
        return _twin(item, self._items.keys(), self.order) in self._items

    def add(self, value: Any) -> None:
        """Add an item, unless the order sees no difference to one that is there."""
        super().add(_twin(value, self._items.keys(), self.order))

    def discard(self, value: Any) -> None:
        """Remove the item to which the order sees no difference, if there is one."""
        super().discard(_twin(value, self._items.keys(), self.order))


def _twin(key: Any, keys: abc.KeysView[Any], order: Order) -> Any:
    """The key that stands for another in a sorted collection, where only the order counts."""
    if key in keys or (order is compare and type(key) in (int, str)):
        return key
    return next((other for other in keys if not order(key, other)), key)


class TreeMap(dict[Any, Any]):
    """A dict that is sorted by its keys."""

    def __init__(self, items: Any = (), order: Order = compare) -> None:
        super().__init__(items)
        self.order = order

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(sorted(super().__iter__(), key=cmp_to_key(self.order)))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._own(key))

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self._own(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(self._own(key), value)

    def __delitem__(self, key: Any) -> None:
        super().__delitem__(self._own(key))

    def _own(self, key: Any) -> Any:
        return _twin(key, super().keys(), self.order)

    # A dict's own methods would go past those above.
    get, setdefault = abc.Mapping.get, abc.MutableMapping.setdefault  # type: ignore[assignment]

    def pop(self, key: Any, *default: Any) -> Any:
        """Remove a key, and give its value."""
        return super().pop(self._own(key), *default)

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
        self._rise(self._sink(at))
        return taken

    def __setitem__(self, at: Any, value: Any) -> None:
        super().__setitem__(at, value)
        if isinstance(at, slice):
            for parent in reversed(range(len(self) // 2)):
                self._sink(parent)

    def _sink(self, at: int) -> int:
        while (child := 2 * at + 1) < len(self):
            child += child + 1 < len(self) and self._order(self[child], self[child + 1]) > 0
            if self._order(self[at], self[child]) <= 0:
                break
            self[at], self[child], at = self[child], self[at], child
        return at

    def _rise(self, at: int) -> None:
        while 0 < at < len(self) and self._order(self[at], self[parent := (at - 1) // 2]) < 0:
            self[at], self[parent], at = self[parent], self[at], parent


class CopyOnWriteList(list[Any]):
    """A list that may change while a loop goes through it."""

    def __iter__(self) -> abc.Iterator[Any]:
        return iter(self[:])


class SubList(abc.MutableSequence[Any]):
    """A stretch of a list. What is done to it is done to that list."""

    def __init__(self, items: list[Any], start: int, end: int) -> None:
        self._items, self._start, self._end = items, start, end

    def __len__(self) -> int:
        return self._end - self._start

    def __eq__(self, other: object) -> bool:
        return bool(self[:] == other)

    def __getitem__(self, at: Any) -> Any:
        return self._items[self._start : self._end][at]

    def __setitem__(self, at: Any, value: Any) -> None:
        part = self[:]
        part[at] = value
        self._items[self._start : self._end], self._end = part, self._start + len(part)

    def __delitem__(self, at: Any) -> None:
        part = self[:]
        del part[at]
        self[:] = part

    def insert(self, index: int, value: Any) -> None:
        """Put an item before an index."""
        self[index:index] = [value]

    def sort(self, **options: Any) -> None:
        """Sort the stretch."""
        self[:] = sorted(self, **options)
