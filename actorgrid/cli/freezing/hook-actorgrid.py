"""Adds the framework's files and the game's own to a build."""

from pathlib import Path
from typing import Any

from PyInstaller.utils.hooks import copy_metadata, logger

from actorgrid.cli.freezing._assets import assets_of
from actorgrid.cli.freezing._packages import data_of, folder_of

# Hints and the search for files tell the game's code from ours by its path.
module_collection_mode = "py"
datas = [*data_of("actorgrid"), *data_of("actorgrid_sprites"), *copy_metadata("actorgrid")]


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
        and not file.is_relative_to(folder_of("actorgrid"))
    ]
    for asset in assets_of([script, *own], home):
        logger.info("actorgrid: taking along %s", asset)
        place = asset if asset.is_dir() else asset.parent
        api.add_datas([(str(asset), str(place.relative_to(home)))])
