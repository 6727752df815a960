"""Adds the framework's files and the game's own to a build."""

from pathlib import Path
from typing import Any

from PyInstaller.utils.hooks import collect_data_files, copy_metadata, logger

import actorgrid
from actorgrid.cli.freezing._assets import assets_of
from actorgrid.graphics._files import OUR_SPRITES

_PACKAGE = Path(actorgrid.__file__).parent

# Hints and the search for files tell the game's code from ours by its path.
module_collection_mode = "py"
datas = [
    *collect_data_files("actorgrid", excludes=["port", "cli"]),
    *copy_metadata("actorgrid"),
    *(
        (str(file), str("actorgrid_sprites" / file.parent.relative_to(OUR_SPRITES)))
        for file in OUR_SPRITES.rglob("*")
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ),
]


def hook(api: Any) -> None:
    """PyInstaller calls this once it knows the program's modules."""
    script = Path(api.analysis.inputs[-1]).resolve()
    home = script.parent
    files = (str(getattr(node, "filename", "")) for node in api.module_graph.iter_graph())
    modules = (Path(file).resolve() for file in files if file.endswith(".py"))
    own = [
        file
        for file in modules
        if file.is_relative_to(home)
        and "site-packages" not in file.parts
        and not file.is_relative_to(_PACKAGE)
    ]
    for asset in assets_of([script, *own], home):
        logger.info("actorgrid: taking along %s", asset)
        place = asset if asset.is_dir() else asset.parent
        api.add_datas([(str(asset), str(place.relative_to(home)))])
