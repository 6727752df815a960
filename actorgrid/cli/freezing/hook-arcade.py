# $PyInstaller-Hook-Priority: 2
"""Arcade's own hook, mended: it makes a folder of the file VERSION, which prints an error."""

from pathlib import Path
from runpy import run_path

from PyInstaller.utils.hooks import get_package_paths

_own = run_path(str(Path(get_package_paths("arcade")[1], "__pyinstaller", "hook-arcade.py")))

hiddenimports = _own["hiddenimports"]
datas = [(file, folder.removesuffix("/VERSION")) for file, folder in _own["datas"]]
binaries = _own["binaries"]
