"""The languages that the user has chosen in the system. Python's `locale` does not know them."""

import os
import sys
from pathlib import Path


def system_languages() -> list[str]:
    """Codes such as "de_CH" or "zh-Hans", the most wanted first."""
    ask = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, list)
    return ask() or _from_environment()


def _on_windows() -> list[str]:
    """The language of the menus, which need not be that of the region."""
    import ctypes
    import locale

    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    # The low ten bits are the language, and region 1 is one that Python's table has.
    return [locale.windows_locale.get(number & 0x3FF | 0x400, "en")]


def _on_macos() -> list[str]:
    """A program that the Finder starts has no LANG."""
    import plistlib

    for root in ("~", ""):
        file = Path(f"{root}/Library/Preferences/.GlobalPreferences.plist")
        try:
            return list(map(str, plistlib.loads(file.expanduser().read_bytes())["AppleLanguages"]))
        except Exception:  # Missing, unreadable or damaged: no reason for a game not to start.
            continue
    return []


def _from_environment() -> list[str]:
    """In gettext's order."""
    values = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, values), "")]
