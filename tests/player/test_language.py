import pytest
from support import stage

from actorgrid import Translation, get_language, set_language
from actorgrid.testing import play

GERMAN = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=n != 1;\\n"

msgid "Back"
msgstr "Zurück"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} Karte"
msgstr[1] "{n} Karten"
"""


def test_a_choice_is_remembered_and_the_variable_overrides_it(monkeypatch, tmp_path):
    monkeypatch.delenv("ACTORGRID_LANGUAGE")
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/de.po").write_text(GERMAN, encoding="utf-8-sig")
    _ = Translation(tmp_path / "game.py")
    with play(stage, home=tmp_path):
        assert _("Back") == "Back"
        set_language("de")
    with play(stage, home=tmp_path):
        assert (_("Back"), _("New"), _("")) == ("Zurück", "New", "")
        assert _.plural("{n} card", "{n} cards", 2) == "{n} Karten"
    monkeypatch.setenv("ACTORGRID_LANGUAGE", " ZH_cn ")
    with play(stage, home=tmp_path):
        assert get_language() == "zh"


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, de, zh"):
        set_language("tlh")
