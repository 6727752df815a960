"""Translates expressions. Importing a module registers the kinds that it handles."""

from . import _assignments as _assignments
from . import _calls as _calls
from . import _closures as _closures
from . import _operators as _operators
from . import _values as _values
