"""What a player reads of the network's errors, in their language."""

from ..player._language import Translation

_ = Translation(__file__)
N_ = str
"""Marks a cause, which stays English on the wire and in logs, and is translated when shown."""
