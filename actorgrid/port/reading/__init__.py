"""Reads Java: its syntax, classes, types and libraries."""
