"""Finds a deck's pictures: the user's files if there are any, or else ours."""

import re
import sys
from pathlib import Path
from typing import NamedTuple, Self

from PIL import Image

from ..graphics._files import density_of, folded, plain_name
from ..graphics._pictures import Picture, to_picture
from ._faces import CLASSIC_SIZE, back, face

BACK = -1
_ENDING = re.compile(r"\.(gif|png)$")


class Dimension(NamedTuple):
    """A size in pixels."""

    width: int
    height: int


class Art:
    """The picture for each card number, and for BACK, at any scale. Copies of a deck share it."""

    def __init__(
        self, suits: list[str], ranks: list[str], stems: list[str], cover: str, program: str | None
    ) -> None:
        self._recipe = (suits, ranks, stems, cover, program)
        files = _sprite_files(program)
        names = [f"{stem.lower()}{rank_id}" for stem in stems for rank_id in range(len(ranks))]
        cover = _ENDING.sub("", folded(cover.strip()))
        if found := next((files[name] for name in map(folded, names) if name in files), None):
            missing = [f"sprites/{n}.gif" for n in (*names, cover) if folded(n) not in files]
            if missing:
                raise FileNotFoundError(
                    f'This deck has pictures of its own, such as "{found}", but lacks '
                    f"{', '.join(missing[:4])}{' and more' if missing[4:] else ''}. Add them as "
                    "GIF or PNG, or take the others away to get the built-in cards."
                )
        cover_picture = to_picture(files[cover], None) if cover in files else back(CLASSIC_SIZE)
        self.size = Dimension(cover_picture.width, cover_picture.height)
        if found:
            faces = [to_picture(files[folded(name)], None) for name in names]
        else:
            faces = [face(self.size, s, r, i) for i, s in enumerate(suits) for r in ranks]
        self._pictures = {(n, 1.0): p for n, p in enumerate((cover_picture, *faces), BACK)}

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Art, self._recipe

    def picture(self, number: int, scale: float) -> Picture:
        """Rendered for that scale, and so sharper than a scaled actor would be."""
        if (number, scale) not in self._pictures:
            self._pictures[number, scale] = _scaled(self._pictures[number, 1], scale)
        return self._pictures[number, scale]

    def sides(self, number: int, scale: float) -> tuple[Picture, Picture]:
        """A card's face and its back."""
        return self.picture(number, scale), self.picture(BACK, scale)


def _scaled(picture: Picture, factor: float) -> Picture:
    width, height = max(int(picture.width * factor), 1), max(int(picture.height * factor), 1)

    def render(scale: float) -> Image.Image:
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        image = picture.render(min(factor * scale, picture.detail))
        return image.resize(size, Image.Resampling.LANCZOS)

    return Picture(width, height, render, max(picture.detail / factor, 1))


def _sprite_files(program: str | None) -> dict[str, Path]:
    """By bare name. One listing is far quicker than a search for each card that fails."""
    scripts = (program, getattr(sys.modules.get("__main__"), "__file__", None))
    files: dict[str, Path] = {}
    for home in (*(Path(script).resolve().parent for script in scripts if script), Path.cwd()):
        found = home.glob("[sS][pP][rR][iI][tT][eE][sS]/*")
        for file in sorted(found, key=lambda f: (density_of(f), f.suffix.lower()), reverse=True):
            name, is_image = _ENDING.subn("", plain_name(folded(file.name.strip())))
            if is_image:
                files.setdefault(name, file)
    return files
