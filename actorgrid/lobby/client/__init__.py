"""A player with no screen."""
