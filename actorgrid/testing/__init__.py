"""Play a game in a test: no window, virtual time, seeded randomness."""

from ._session import Session, play

__all__ = ["Session", "play"]
