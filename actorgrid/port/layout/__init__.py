"""Assembles classes and modules from translated code."""
