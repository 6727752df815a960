import ctypes
import plistlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from support import stage

from actorgrid import Font, Translation, get_language, run, set_language
from actorgrid.graphics import _fonts
from actorgrid.runtime import _languages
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


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("", "en"),
        ("LANG=de_CH.UTF-8", "de"),
        ("LANG=C", "en"),
        ("LANG=des_BR", "en"),
        ("LANG=de_DE LC_MESSAGES=zh_CN", "zh"),
        ("LANG=de_DE LC_MESSAGES=zh_CN LC_ALL=fr_FR", "en"),
        ("LC_ALL=en_US LANGUAGE=fr:zh_CN:de", "zh"),
        ("LC_ALL= LANGUAGE= LANG=de", "de"),
        ("LANG=de_DE ACTORGRID_LANGUAGE=en", "en"),
        ("LANG=de_DE ACTORGRID_LANGUAGE=klingon", "de"),
    ],
)
def test_on_linux_the_environment_decides_but_not_in_a_test(monkeypatch, variables, language):
    monkeypatch.setattr(_languages, "sys", SimpleNamespace(platform="linux"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "ACTORGRID_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert get_language() == language
    with play(stage):
        assert get_language() == "en"


def test_on_macos_the_list_in_the_settings_decides(monkeypatch, tmp_path):
    monkeypatch.setattr(_languages, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delenv("ACTORGRID_LANGUAGE")
    monkeypatch.setenv("LC_ALL", "de_DE")
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    settings = {"AppleLanguages": ["fr-CH", "zh-Hans-CN", "en"]}
    file.write_bytes(plistlib.dumps(settings, fmt=plistlib.FMT_BINARY))
    assert get_language() == "zh"
    file.write_bytes(b"<plist")
    assert _languages.system_languages()


@pytest.mark.parametrize(("number", "code"), [(0x807, "de"), (0x804, "zh"), (0x1000, "en")])
def test_on_windows_the_display_language_decides(monkeypatch, number, code):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(_languages, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.delenv("ACTORGRID_LANGUAGE")
    assert get_language() == code


def test_the_real_system_can_be_asked():
    assert {type(code) for code in _languages.system_languages()} == {str}


def test_without_a_font_chinese_gives_way_to_english(monkeypatch, capsys):
    monkeypatch.setenv("ACTORGRID_LANGUAGE", "zh")
    monkeypatch.setattr(_fonts, "file_with", lambda char, main: None)
    run(lambda: print(get_language()))
    printed = capsys.readouterr()
    assert printed.out == "en\n" and "Noto Sans CJK" in printed.err


def test_english_loads_nothing_for_translations():
    code = (
        "import sys, actorgrid; actorgrid.Translation('game.py')('Text');"
        "print({'polib', 'gettext', 'sqlite3'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.fixture
def translation(monkeypatch, tmp_path):
    def translation(content, language="de"):
        monkeypatch.setenv("ACTORGRID_LANGUAGE", language)
        (tmp_path / "locale").mkdir()
        (tmp_path / f"locale/{language}.po").write_bytes(content)
        return Translation(tmp_path / "game.py")

    return translation


def test_a_catalog_needs_no_header(translation):
    text = 'msgid "{n} card"\r\nmsgid_plural "{n} cards"\r\nmsgstr[0] "{n:d} 张牌"  \r\n\r\n'
    _ = translation(text.encode("utf-8-sig"), "zh")
    assert _.plural("{n} card", "{n} cards", 5) == "{n:d} 张牌"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('msgid "Back"\nmsgstr "Zurück"'.encode("cp1252"), "UTF-8"),
        (b'msgid "Back"\nmsgstr "Ein "Schritt""', "line 2"),
        (b'msgid "Back"\n\nZurueck', "line 3"),
        (b'\nmsgid "{name} wins"\nmsgstr "{Name} gewinnt"', "{Name} gewinnt.*braces"),
        (b'msgid "{name} wins"\nmsgstr "{name gewinnt"', "braces"),
    ],
)
def test_a_bad_catalog_is_named_with_its_fault(translation, content, words):
    with pytest.raises(ValueError, match=f"de.po.*{words}"):
        translation(content)("Back")


@pytest.mark.parametrize("width", range(64, 200, 9))
def test_chinese_wraps_with_its_punctuation_in_place(width):
    text = "轮到你了，Anna！请点击（或按“回车”键）落子。对手说：《五子棋》很好玩……真的？"
    lines = _fonts.wrap(text, font := Font(), width)
    assert "".join(lines) == text and max(_fonts.text_width(s, font) for s in lines) <= width
    assert not [s for s in lines if s[0] in "，！）”。：》…？" or s[-1] in "（“《"]


def test_asking_for_the_language_in_a_test_makes_no_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("ACTORGRID_LANGUAGE")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with play(stage):
        assert (get_language(), list(tmp_path.iterdir())) == ("en", [])
