"""Finds the package in an editable install too."""

from actorgrid.cli.freezing._packages import pre_find_module_path

__all__ = ["pre_find_module_path"]
