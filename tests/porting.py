"""Ports Java, and plays the result."""

import contextlib
import runpy
import subprocess
import sys
from unittest import mock

from ruff import find_ruff_bin

import actorgrid
from actorgrid.port._command import main
from actorgrid.testing import play


def port(*args):
    """The exit status of `actorgrid port`."""
    limit = sys.getrecursionlimit()
    try:
        return main([str(arg) for arg in args])
    finally:
        sys.setrecursionlimit(limit)


def ruff(folder, *command):
    options = ["--isolated", "--no-cache", "--target-version=py311"]
    return subprocess.run([find_ruff_bin(), *command, *options], cwd=folder).returncode


@contextlib.contextmanager
def started(entry):
    """A session of a port's entry file. Its modules are forgotten afterwards."""
    with (
        mock.patch.object(actorgrid, "run") as run,
        mock.patch.multiple(sys, path=[str(entry.parent), *sys.path], argv=[str(entry)]),
    ):
        try:
            runpy.run_path(str(entry), run_name="__main__")
            with play(*run.call_args.args) as session:
                yield session
        finally:
            for file in entry.parent.glob("*.py"):
                sys.modules.pop(file.stem, None)
