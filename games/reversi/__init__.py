"""Reversi: outflank discs to turn them, and own the most at the end."""
