"""From Java's folders to Python's."""

import filecmp
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from pathlib import Path

from ._assets import find_assets
from ._tidy import tidy
from .code._module import Problem
from .layout._files import translate
from .reading._program import Program, source_root
from .reading._source import PortError, Source

MAX_FILES = 5000
_SOURCE_FOLDERS = ("src", "main", "java")


@dataclass
class Result:
    """What has become of one program."""

    main: Path
    entry: Path | None = None
    error: str = ""
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def port(
    path: Path, out: Path, sprites: list[Path], encoding: str | None, report: Callable[[str], None]
) -> list[Result]:
    """Port a main file, or all in a folder. No file that is there already is changed."""
    read = cache(partial(Source, encoding=encoding))
    results: list[Result] = []
    groups: defaultdict[Path, list[Source]] = defaultdict(list)
    for source in map(read, _java_files(path)):
        if source.main or (
            source.error and (path.is_file() or b"main" in source.data or not source.data)
        ):
            groups[source_root(source)].append(source)
    if not groups:
        raise PortError(
            f"{path} has no main method. Name the file that starts the program, or its folder."
        )
    files: dict[Path, Path] = {}
    with tempfile.TemporaryDirectory() as temporary:
        for number, (root, mains) in enumerate(groups.items()):
            report(f"Porting {number + 1} of {len(groups)}: {mains[0].path.name}")
            staged, folder = (
                Path(temporary, str(number)),
                out if len(groups) == 1 else out / _place(root, path),
            )
            staged.mkdir()
            results += _port_group(Program(root, read), mains, sprites, staged, folder, files)
        tidy(Path(temporary))
        _copy(files)
    return results


def _java_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
        return
    found = (
        p
        for p in path.rglob("*.[jJ][aA][vV][aA]")
        if p.is_file() and not any(part[0] == "." for part in p.relative_to(path).parts)
    )
    files = list(islice(found, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise PortError(f"{path} has over {MAX_FILES} Java files. Port its folders one by one.")
    yield from sorted(files)


def _place(root: Path, top: Path) -> Path:
    """A port's folder is that of its Java, without the levels that build tools ask for."""
    parts = list(root.relative_to(top).parts) if root.is_relative_to(top) else []
    while parts and parts[-1] in _SOURCE_FOLDERS:
        parts.pop()
    return Path(*parts)


def _port_group(
    program: Program,
    mains: list[Source],
    sprites: list[Path],
    staged: Path,
    folder: Path,
    files: dict[Path, Path],
) -> list[Result]:
    """The programs below one root, which share the files that they have in common."""
    needs = {main: program.load(main) for main in mains}
    results = {
        main: Result(main.path, error=next((s.error for s in needs[main] if s.error), ""))
        for main in mains
    }
    while sound := [main for main in mains if not results[main].error]:
        sources = list(dict.fromkeys(source for main in sound for source in needs[main]))
        try:
            modules = translate(program, sources, sound)
            break
        except PortError as error:
            blamed = [
                main
                for main in sound
                if any(str(error).startswith(str(s.path)) for s in needs[main])
            ]
            for main in blamed or sound:
                results[main].error = str(error)
            program = Program(program.root, program.read)
    else:
        return list(results.values())
    for module, text in modules.items():
        files[folder / f"{module.name}.py"] = staged / f"{module.name}.py"
        (staged / f"{module.name}.py").write_text(text, encoding="utf-8", errors="backslashreplace")
    for main in sound:
        own = [module for module in modules if module.source in needs[main]]
        assets, missing = find_assets(program, needs[main], sprites)
        files |= {folder / name: path for name, path in assets.items()}
        result = results[main]
        result.entry = next(folder / f"{module.name}.py" for module in own if module.source is main)
        result.problems = sorted(problem for module in own for problem in module.problems)
        result.notes = [
            f"{name} was not found, nor with _0 in its name. Name its folder with --sprites."
            for name in missing
        ]
    return list(results.values())


def _copy(files: dict[Path, Path]) -> None:
    taken = [
        target
        for target, origin in files.items()
        if os.path.lexists(target)
        and not (target.is_file() and filecmp.cmp(target, origin, shallow=False))
    ]
    if taken:
        more = f" and {len(taken) - 1} more" * (len(taken) > 1)
        raise PortError(
            f"{taken[0]}{more} would be overwritten, so nothing was written. "
            "Name another folder with --out."
        )
    for target, origin in files.items():
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin, target)
