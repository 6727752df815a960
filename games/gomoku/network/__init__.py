"""A match between two programs, with no screen."""
