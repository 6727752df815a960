"""A newcomer can survey each folder, and each knot of files that need each other."""

from collections import Counter
from pathlib import Path

import grimp
import pytest

import actorgrid
import actorgrid_games


@pytest.mark.parametrize("package", ["actorgrid", "actorgrid_games"])
def test_no_circle_of_imports_has_more_than_six_files(package):
    graph = grimp.build_graph(package, exclude_type_checking_imports=False, cache_dir=None)
    circles = {
        frozenset({name} | graph.find_upstream_modules(name) & graph.find_downstream_modules(name))
        for name in graph.modules
    }
    assert [sorted(circle) for circle in circles if len(circle) > 6] == []


@pytest.mark.parametrize("package", [actorgrid, actorgrid_games], ids=lambda p: p.__name__)
def test_no_folder_but_the_examples_has_more_than_sixteen_files(package):
    sizes = Counter(file.parent for file in Path(package.__file__).parent.rglob("*.py"))
    assert {f: n for f, n in sizes.items() if n > 16 and f.name != "examples"} == {}
