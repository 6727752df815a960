"""Which language the player reads, and a game's texts in it."""

import gettext
import io
import os
from functools import cache
from pathlib import Path

from ..runtime._scheduler import current
from ._storage import Storage

LANGUAGES = ("en", "de", "zh")
VARIABLE = "ACTORGRID_LANGUAGE"
SETTINGS = Storage("actorgrid")


class _Choice:
    """A run's language."""

    def __init__(self) -> None:
        host = current().host
        wishes = (lambda: host.setting(VARIABLE), lambda: SETTINGS.get("language"), host.language)
        codes = (str(wish()).strip().lower()[:2] for wish in wishes)
        self.code = next((code for code in codes if code in LANGUAGES), "en")


def get_language() -> str:
    """The player's language: "en", "de" or "zh"."""
    return current().local(_Choice).code


def set_language(code: str) -> None:
    """Use a language from now on, in later runs too. Texts that are shown already stay."""
    if code not in LANGUAGES:
        raise ValueError(f"There is no language {code!r}. There are {', '.join(LANGUAGES)}.")
    current().local(_Choice).code = SETTINGS["language"] = code


class Translation:
    """`_ = Translation(__file__)` makes `_("text")` give a text in the player's language.

    It reads gettext's `locale/de.po` and `locale/zh.po` beside the file, or in a package around it.
    """

    def __init__(self, file: str | os.PathLike[str]) -> None:
        self.__folder = Path(file).absolute().parent

    def __call__(self, text: str) -> str:
        """The translation, or the text itself if there is none."""
        return _catalog(self.__folder, get_language()).gettext(text) if text else text

    def plural(self, one: str, many: str, count: int) -> str:
        """The translation of the form that suits a count."""
        return _catalog(self.__folder, get_language()).ngettext(one, many, count)


@cache
def _catalog(folder: Path, language: str) -> gettext.NullTranslations:
    catalog = gettext.NullTranslations()
    if (file := folder / "locale" / f"{language}.po").is_file():
        import polib  # English needs none of it.

        compiled = polib.pofile(file.read_text(encoding="utf-8-sig")).to_binary()
        catalog = gettext.GNUTranslations(io.BytesIO(compiled))
    if folder != folder.parent and (folder.parent / "__init__.py").is_file():
        catalog.add_fallback(_catalog(folder.parent, language))
    return catalog
