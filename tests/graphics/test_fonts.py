import shutil

import pytest
from windows import skip_for_lack_of

from actorgrid import Font, GGBitmap, TextActor
from actorgrid.graphics import _font_files
from actorgrid.graphics._font_files import file_of
from actorgrid.graphics._scripts import as_drawn


def look(text, name="SansSerif"):
    return TextActor(text, font=Font(name, Font.PLAIN, 24)).get_image()


def written(name):
    bitmap = GGBitmap(99, 30)
    bitmap.set_font(Font(name, Font.PLAIN, 24))
    bitmap.draw_text("Score", (0, 24))
    assert bitmap.get_font().name == str(name)
    return bitmap.get_buffered_image()


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    (tmp_path / "fonts").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path / "fonts"


@pytest.fixture
def dejavu():
    if "dejavuserif" not in _font_files._system_fonts():
        skip_for_lack_of("DejaVu is not installed")


def test_a_font_file_is_found_like_an_image(fonts):
    shutil.copy(file_of("Monospaced", 0), fonts / "Own.ttf")
    for name in ("fonts/Own.ttf", "FONTS\\own.TTF", "fonts/own", fonts / "Own.ttf"):
        assert look("Score", name) == look("Score", "Monospaced") != look("Score")
        assert written(name) == written("Monospaced")


@pytest.mark.parametrize("name", ["DejaVuSerif.ttf", "DejaVu Serif", "dejavuserif"])
def test_an_installed_font_is_found_by_any_name(dejavu, name):
    assert look("Score", name) == look("Score", "DejaVuSerif") != look("Score")


@pytest.mark.parametrize("name", ["Comic Snas", "fonts/gone.ttf"])
def test_an_unknown_font_warns_at_the_users_line(fonts, name):
    with pytest.warns(UserWarning, match=f'no font "{name}"') as warnings:
        assert look("Score", name) == look("Score")
    assert [warning.filename for warning in warnings] == [__file__]


def test_a_broken_font_is_named(fonts):
    (fonts / "bad.ttf").write_text("no font")
    with pytest.raises(ValueError, match=r"bad\.ttf"):
        look("Score", "fonts/bad.ttf")


@pytest.mark.parametrize(
    "char", "\u200b\u200d\u200e\u200f\u202e\u2060\u2066\ufeff\xad\ufe0f\x9b\U000e0041"
)
def test_an_invisible_character_stays_invisible(char):
    assert look(f"a{char}b") == look("ab")


@pytest.mark.parametrize("char", "\xa0\u2003\u202f\u205f\u3000")
def test_every_space_is_blank(char):
    assert look(char).width > 1 and look(char).getbbox() is None


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("AB CD", "DC BA"),
        ("AB 12.5 CD!", "!DC 12.5 BA"),
        ("anna: AB CD, ok", "anna: DC BA, ok"),
        ("AB one two (CD) 50%", "50% (DC) one two BA"),
        ("go (AB) 7", "go (BA) 7"),
    ],
)
def test_hebrew_runs_from_the_right(typed, drawn):
    hebrew = str.maketrans("ABCD", "אבגד")
    assert as_drawn(typed.translate(hebrew)) == (drawn.translate(hebrew), True)


def test_arabic_letters_join():
    assert as_drawn("سلام بيت")[0] == "\ufe96\ufef4\ufe91 \u0645\ufefc\ufeb3"


def test_the_first_arabic_word_is_drawn_on_the_right(dejavu):
    image = look("لا مستشفيات").getchannel("A")
    columns = "".join(" #"[bit] for bit in image.getprojection()[0]).strip()
    assert columns.index(max(columns.split("#"), key=len)) > len(columns) * 0.7


def test_no_font_is_tried_for_a_character_outside_its_ranges(monkeypatch):
    tried = []
    monkeypatch.setattr(_font_files, "_draws", lambda *args: tried.append(args))
    assert look("".join(map(chr, range(0x10F000, 0x10F028)))).getbbox() and not tried
