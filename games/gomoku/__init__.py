"""Gomoku: five stones in a line win."""
