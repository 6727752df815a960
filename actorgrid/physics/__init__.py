"""Lets actors fall, bounce and push each other, with pymunk."""

from ._physics import Physics

__all__ = ["Physics"]
