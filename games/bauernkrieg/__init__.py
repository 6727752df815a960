"""Bauernkrieg."""
