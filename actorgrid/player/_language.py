"""Which language the player reads, and a game's texts in it."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..runtime._scheduler import current
from ._storage import Storage

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = ("en", "de", "zh")
VARIABLE = "ACTORGRID_LANGUAGE"
SETTINGS = Storage("actorgrid")
_NO_FONT = "No font here has Chinese, so the texts are English. Install one, such as Noto Sans CJK."


class _Choice:
    """A run's language."""

    def __init__(self) -> None:
        codes = (re.split("[^a-z]", wish.strip().lower())[0] for wish in _wishes())
        self.take(next((code for code in codes if code in LANGUAGES), "en"))

    def take(self, code: str) -> None:
        """English is better than a row of boxes."""
        self.code = code if can_show(code) else "en"
        if self.code != code and sys.stderr:
            print(_NO_FONT, file=sys.stderr)


def _wishes() -> Iterator[str]:
    host = current().host
    yield host.setting(VARIABLE)
    if host.has_stored():  # Or else SQLite need not be loaded.
        yield str(SETTINGS.get("language"))
    yield from host.languages()


def can_show(code: str) -> bool:
    """Whether this computer has a font for a language."""
    return code != "zh" or current().host.can_write("简体汉语")


def get_language() -> str:
    """The player's language: "en", "de" or "zh"."""
    return current().local(_Choice).code


def set_language(code: str) -> None:
    """Use a language from now on, in later runs too. Texts that are shown already stay."""
    if code not in LANGUAGES:
        raise ValueError(f"There is no language {code!r}. There are {', '.join(LANGUAGES)}.")
    SETTINGS["language"] = code
    current().local(_Choice).take(code)


class Translation:
    """`_ = Translation(__file__)` makes `_("text")` give a text in the player's language.

    It reads gettext's `locale/de.po` and `locale/zh.po` beside the file, or in a package around it.
    """

    def __init__(self, file: str | os.PathLike[str]) -> None:
        self.__folder = Path(file).absolute().parent

    def __call__(self, text: str) -> str:
        """The translation, or the text itself if there is none."""
        catalog = _catalog(self.__folder, get_language())
        return catalog.gettext(text) if catalog and text else text

    def plural(self, one: str, many: str, count: int) -> str:
        """The translation of the form that suits a count."""
        if catalog := _catalog(self.__folder, get_language()):
            return catalog.ngettext(one, many, count)
        return one if count == 1 else many


@cache
def _catalog(folder: Path, language: str) -> NullTranslations | None:
    in_package = folder != folder.parent and (folder.parent / "__init__.py").is_file()
    outer = _catalog(folder.parent, language) if in_package else None
    if not (file := folder / "locale" / f"{language}.po").is_file():
        return outer
    from ._catalogs import read_catalog  # English needs none of it.

    catalog = read_catalog(file)
    if outer:
        catalog.add_fallback(outer)
    return catalog
