import sys

import pytest


@pytest.fixture(autouse=True)
def recursion_limit():
    """The port of a recursive program raises it for the whole process."""
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)
