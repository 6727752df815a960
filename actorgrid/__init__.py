"""Grid, board and card games by subclassing, in the manner of Java's JGameGrid."""

from .runtime._waiting import Monitor, delay, now, read_line, spawn

__all__ = ["Monitor", "delay", "now", "read_line", "spawn"]
