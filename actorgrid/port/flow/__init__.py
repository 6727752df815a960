"""Translates statements. Importing a module registers the kinds that it handles."""

from . import _loops as _loops
from . import _statements as _statements
from . import _switches as _switches
