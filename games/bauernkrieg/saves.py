"""Unfinished games. Each has a key of its own, so that two windows do not overwrite each other."""

from contextlib import suppress

from actorgrid import Storage

from .rules import Game

Names = list[str | None]
"""One for each player: None is the computer, and "" a person who has given no name."""

STORAGE = Storage("bauernkrieg")


def save(game: Game, names: Names) -> None:
    """Keep a game."""
    STORAGE[_key(game)] = {"version": 1, "names": names, "deal": game.deal, "turned": game.turned}


def discard(game: Game) -> None:
    """Forget a game."""
    STORAGE.pop(_key(game), None)


def saved() -> tuple[Game, Names] | None:
    """A game to go on with. What is damaged, or from a later release, is left alone."""
    for entry in reversed(list(STORAGE.values())):
        match entry:
            case {"version": 1, "names": list(names), "deal": list(deal), "turned": int(turned)}:
                with suppress(ValueError, TypeError, IndexError):
                    game = Game(len(names), list(bytes(deal)), turned)
                    return game, [name and str(name) for name in names]
    return None


def _key(game: Game) -> str:
    return f"game {bytes(game.deal).hex()}"
