"""Reads the many forms of GameGrid's constructor."""

from pathlib import PurePath
from typing import Any

from ..values._awt import Color

SIZES = ("nb_horz_cells", "nb_vert_cells", "cell_size")


def grid_options(args: tuple[Any, ...], keywords: dict[str, Any]) -> dict[str, Any]:
    """All of a grid's settings, from any of Java's constructors and from keywords."""
    if len(args) == 1 and isinstance(args[0], bool):
        args = (10, 10, 60, Color.red, args[0])
    given = dict(zip(SIZES, args, strict=False))
    rest = list(args[3:])
    if rest and _is_color_or_none(rest[0]):
        given["grid_color"] = rest.pop(0)
    if rest and not isinstance(rest[0], int):
        given["bg_image_path"] = rest.pop(0)
    # An int is Java's number of rotation steps, which only Java's collisions need.
    flags = [option for option in rest if type(option) is not int]
    given.update(zip(("navigation", "undecorated"), flags, strict=False))
    sized = any(name in given or name in keywords for name in SIZES)
    sizes = (None, None, 1) if sized else (10, 10, 20)
    defaults: dict[str, Any] = dict(zip(SIZES, sizes, strict=True))
    defaults.update(grid_color=None, bg_image_path=None, undecorated=False, bg_color=Color.black)
    defaults["navigation"] = "cell_size" in given or "cell_size" in keywords
    wrong = [name for name in keywords if name in given or name not in defaults]
    if wrong or len(flags) > 2 or not all(isinstance(flag, bool) for flag in flags):
        raise TypeError(
            f"GameGrid cannot use {wrong or list(args[3:])}. It takes, once each and in order: "
            f"{', '.join(SIZES)}, grid_color, bg_image_path, navigation, undecorated; "
            "and by name bg_color."
        )
    steps = next((option for option in rest if type(option) is int and option > 0), 60)
    return defaults | given | keywords | {"rotation_steps": steps}


def _is_color_or_none(value: object) -> bool:
    if isinstance(value, str):
        return not PurePath(value.strip()).suffix[1:].isalpha()
    return value is None or isinstance(value, tuple | list)
