"""The JDK's two ways of telling objects about a change."""

from types import SimpleNamespace
from typing import Any

from ._collections import remove


class EventObject:
    """The base of a program's own events."""

    source: object = None

    def __init__(self, source: object) -> None:
        self.source = source


class Observable:
    """Calls `update(self, news)` of its observers, the latest first."""

    def __init__(self) -> None:
        self.__observers: list[Any] = []
        self.__changed = False

    def add_observer(self, observer: object) -> None:
        """Have an object told."""
        self.__observers += [observer] * (observer not in self.__observers)

    def delete_observer(self, observer: object) -> None:
        """Stop telling an object."""
        remove(self.__observers, observer)

    def delete_observers(self) -> None:
        """Stop telling any."""
        self.__observers = []

    def count_observers(self) -> int:
        """How many are told."""
        return len(self.__observers)

    def set_changed(self) -> None:
        """Let the next `notify_observers` count."""
        self.__changed = True

    def notify_observers(self, news: object = None) -> None:
        """Tell them, if there has been a change."""
        observers, self.__changed = self.__observers[::-1] * self.__changed, False
        for observer in observers:
            observer.update(self, news)


class PropertyChangeSupport:
    """Calls `property_change(event)` of its listeners."""

    def __init__(self, source: object) -> None:
        self._source = source
        self.listeners: list[tuple[str | None, Any]] = []
        """Each with the property that it cares about, or None for all."""

    def fire(self, name: str, old: object, new: object) -> None:
        """Tell them, unless the value has stayed the same."""
        if old is None or old != new:
            event = SimpleNamespace(source=self._source, name=name, old=old, new=new)
            told = [pair for wanted in (None, name) for pair in self.listeners if pair[0] == wanted]
            for _, listener in told:
                listener.property_change(event)
