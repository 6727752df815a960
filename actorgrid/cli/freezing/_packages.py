"""Shows PyInstaller our packages. It cannot follow an editable install, which the README makes."""

import atexit
import shutil
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any


def folder_of(package: str) -> Path:
    """Where a package's files are."""
    return Path(import_module(package).__path__[0])


def data_of(package: str) -> list[tuple[str, str]]:
    """Each of a package's files that is not code, with its folder in the build."""
    folder = folder_of(package)
    files = (f for f in folder.rglob("*") if f.is_file() and f.suffix not in (".py", ".pyc"))
    return [(str(file), str(package / file.parent.relative_to(folder))) for file in files]


def pre_find_module_path(api: Any) -> None:
    """In a clone, `games` and `sprites` lack their packages' names, so they are copied."""
    folder = folder_of(api.module_name)
    if folder.name != api.module_name:
        scratch = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        folder = shutil.copytree(folder, Path(scratch, api.module_name))
    api.search_dirs = [str(folder.parent)]
