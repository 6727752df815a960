"""The command line of `actorgrid port`, and its report."""

import argparse
import codecs
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..java import grouped
from ._porter import Result, port
from .code._module import Problem
from .reading._source import MAX_DEPTH, PortError

_CHECK_SECONDS = 60


def main(args: list[str]) -> int:
    """Gives 0 if all is well, 1 if a place needs attention, and 2 if a program failed."""
    parser = argparse.ArgumentParser(
        "actorgrid port", description="Turn JGameGrid programs into Python."
    )
    parser.add_argument(
        "path",
        metavar="PATH",
        type=_existing,
        help="a .java file with main, or a folder of programs",
    )
    parser.add_argument(
        "--out",
        metavar="FOLDER",
        type=_path,
        help="where to write; by default NAME_python in the current folder",
    )
    parser.add_argument(
        "--sprites",
        metavar="FOLDER",
        type=_existing,
        action="append",
        default=[],
        help="where else images and sounds are, such as ~/gamegrid",
    )
    parser.add_argument(
        "--check", action="store_true", help="play each port under random input, without a window"
    )
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=_encoding,
        help="that of the sources, if not UTF-8 or Windows-1252",
    )
    options = parser.parse_args(args)
    out = options.out or Path(f"{options.path.stem}_python").resolve()
    sys.setrecursionlimit(20 * MAX_DEPTH)
    try:
        results = port(options.path, out, options.sprites, options.encoding, _progress)
    except (PortError, OSError) as error:
        _progress("")
        print(f"actorgrid port: {error}", file=sys.stderr)
        return 2
    if options.check:
        _check([result for result in results if result.entry])
    _progress("")
    return _report(results, options.path, "ran" if options.check else "ported")


def _path(text: str) -> Path:
    text = text.strip().strip('"')
    return Path(text if Path(text).exists() else text.replace("\\", "/")).expanduser().resolve()


def _existing(text: str) -> Path:
    if not (path := _path(text)).exists():
        raise argparse.ArgumentTypeError(f"there is no {path}")
    return path


def _encoding(name: str) -> str:
    try:
        b"a".decode(name.strip(), "ignore")
    except LookupError:
        raise argparse.ArgumentTypeError(
            f"{name!r} is no encoding. Try one such as gbk or cp1251"
        ) from None
    return codecs.lookup(name.strip()).name


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text[:70]:<70}\r", end="", file=sys.stderr, flush=True)
    elif text and " 1 of 1:" not in text:
        print(text, file=sys.stderr)


def _check(results: list[Result]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for number, (result, error) in enumerate(
            zip(results, pool.map(_try_out, results), strict=True), 1
        ):
            _progress(f"Checked {number} of {len(results)}: {result.main.name}")
            if "NotImplementedError" not in error or not result.problems:
                result.error = error


def _try_out(result: Result) -> str:
    """Plays a copy, since a program may write files beside itself."""
    assert result.entry
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "port").resolve()
        shutil.copytree(
            result.entry.parent,
            copy,
            ignore=lambda at, names: (
                names
                if at != str(result.entry.parent) and any(n.endswith(".py") for n in names)
                else []
            ),
        )
        command = [
            sys.executable,
            "-X",
            "utf8",
            "-m",
            f"{__package__}._trial",
            str(copy / result.entry.name),
        ]
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                input="",
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_CHECK_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"No end within {_CHECK_SECONDS} s. It computes for long, or never waits."
    last = done.stderr.strip().rpartition("\n")[2]
    return done.stdout.strip() or (last or f"It ended with status {done.returncode}.") * bool(
        done.returncode
    )


def _gathered(problems: list[Problem]) -> Iterator[str]:
    """One line for all places in a file that have the same reason."""
    for first, *rest in grouped(problems, lambda problem: (problem.path, problem.why)).values():
        more = ", ".join(str(problem.line) for problem in rest)
        yield f"{first} Also in line {more}." if more else str(first)


def _report(results: list[Result], top: Path, success: str) -> int:
    counts: Counter[str] = Counter()
    for result in results:
        status = "failed" if result.error else "needs attention" if result.problems else success
        counts[status] += 1
        name = result.main.relative_to(top) if top.is_dir() else result.main.name
        entry = result.entry and (
            result.entry.relative_to(Path.cwd())
            if result.entry.is_relative_to(Path.cwd())
            else result.entry
        )
        print(f"{status:<16} {name}" + f" -> {entry}" * bool(entry))
        for line in (
            *[result.error] * bool(result.error),
            *_gathered(result.problems),
            *result.notes,
        ):
            print(f"{'':<16}   {line}")
    if len(results) > 1:
        print(
            f"\n{len(results)} programs: "
            + ", ".join(f"{n} {status}" for status, n in counts.most_common())
        )
    return 2 if counts["failed"] else 1 if counts["needs attention"] else 0
