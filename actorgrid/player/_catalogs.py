"""Reads a file of translations."""

import gettext
import io
import re
from pathlib import Path

import polib

_PLURALS = {"zh": "nplurals=1; plural=0;"}
_PLACEHOLDER = re.compile(r"\{[^{}:!]*(?=[:!][^{}]*\}|\})|[{}]")


def read_catalog(file: Path) -> gettext.GNUTranslations:
    """The translations in a .po file, which needs no header."""
    try:
        entries = polib.pofile(file.read_text(encoding="utf-8-sig"), encoding="utf-8")
    except UnicodeDecodeError:
        raise ValueError(f"{file} is not saved as UTF-8. Save it again with that.") from None
    except OSError as error:
        raise ValueError(
            f'{file} cannot be read: {error}. An entry is a line msgid "Text" and a line '
            'msgstr "Translation", and a quotation mark inside them is written \\".'
        ) from None
    for entry in entries.translated_entries():
        known = set(_PLACEHOLDER.findall(f"{entry.msgid} {entry.msgid_plural}"))
        for text in (entry.msgstr, *entry.msgstr_plural.values()):
            if known and set(_PLACEHOLDER.findall(text)) - known:
                raise ValueError(
                    f"In {file}, {text!r} does not go with {entry.msgid!r}. "
                    "Leave what is in braces as it is."
                )
    entries.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": _PLURALS.get(file.stem, "nplurals=2; plural=n != 1;"),
    }
    return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
