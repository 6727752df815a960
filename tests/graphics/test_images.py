import importlib
import struct
import unicodedata
import wave
import zlib

import pytest
from PIL import Image
from support import added, block

from actorgrid import Actor
from actorgrid.world._state import state_of


@pytest.fixture
def folder(tmp_path, monkeypatch):
    home = tmp_path / "Übung 五"
    (home / "Sprites").mkdir(parents=True)
    monkeypatch.chdir(home)
    return home / "Sprites"


@pytest.mark.parametrize(
    "name",
    [
        "Sprites/Käfer.PNG",
        "sprites/käfer.png",
        "sprites\\KÄFER.png",
        " ./sprites/käfer.png ",
        "sprites/../sprites/käfer.png",
        unicodedata.normalize("NFD", "sprites/käfer.png"),
    ],
)
def test_names_as_people_type_them(folder, name):
    block(7, 9).save(folder / "Käfer.PNG")
    assert Actor(name).get_height(0) == Actor(folder / "käfer.png").get_height(0) == 9


@pytest.mark.parametrize("ending", ["png", "gif", "jpg"])
def test_formats_and_numbered_sprites(folder, ending):
    for number in range(2):
        block(5, 5 + number).convert("RGB").save(folder / f"a.b_{number}.{ending}")
    assert Actor(f"./sprites/a.b.{ending}", 2).get_height(1) == 6
    assert Actor(True, f"sprites/a.b_1.{ending}", 1).get_height(0) == 6
    assert Actor(f"sprites/a.b_1.{ending}", f"sprites/a.b_0.{ending}").get_height(1) == 5


def test_beside_the_class_comes_before_the_working_folder_and_ours(folder, tmp_path, monkeypatch):
    assert Actor("sprites/token_0.png").get_width(0) == 64
    (tmp_path / "sprites").mkdir()
    (tmp_path / "own_module.py").write_text("from actorgrid import Actor\nclass Own(Actor): pass")
    block(3, 3).save(tmp_path / "sprites/token_1.png")
    block(4, 4).save(folder / "token_1.png")
    monkeypatch.syspath_prepend(tmp_path)
    from own_module import Own

    assert [cls("sprites/token_1.png").get_width(0) for cls in (Own, Actor)] == [3, 4]


def test_a_missing_image_names_the_places_and_the_nearest(folder):
    block().save(folder / "nemo.gif")
    with pytest.raises(FileNotFoundError) as caught:
        Actor("sprites/nemmo.gif")
    assert str(folder.parent / "sprites" / "nemmo.gif") in str(caught.value)
    assert 'Did you mean "sprites/nemo.gif"?' in str(caught.value)


def test_only_files_that_exist_are_suggested(folder):
    (folder.parent / "game").mkdir()
    (folder.parent / "games.py").touch()
    with pytest.raises(FileNotFoundError, match="Put it in one of these places"):
        Actor("games/whale.gif")


def png_header(width, height):
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n\0\0\0\x0d"
        + chunk
        + struct.pack(">I", zlib.crc32(chunk))
        + b"\0\0\0\0IDAT"
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "Cannot read"),
        (b"not an image", "Cannot read"),
        (png_header(50, 50), "Cannot read"),
        (png_header(9000, 10), "8192"),
        (png_header(60_000, 60_000), "8192"),
    ],
)
def test_corrupt_and_huge_files_are_refused_by_name(folder, content, message):
    (folder / "bad.png").write_bytes(content)
    with pytest.raises(ValueError, match=message) as caught:
        Actor("sprites/bad.png")
    assert "bad.png" in str(caught.value)


def test_a_photo_stands_upright_and_deep_grey_stays_grey(folder):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (8, 4)).save(folder / "photo.jpg", exif=exif)
    Image.new("I;16", (2, 2), 0x8080).save(folder / "deep.png")
    assert Actor("sprites/photo.jpg").get_height(0) == 8
    assert Actor("sprites/deep.png").get_scaled_image(1).getpixel((0, 0)) == (128, 128, 128, 255)


def test_a_pillow_image_is_taken_as_it_is_at_that_moment():
    image = block(color="red")
    first = Actor(image)
    image.paste("blue", (0, 0, 20, 20))
    colors = [actor.get_scaled_image(1).getpixel((0, 0)) for actor in (first, Actor(image))]
    assert colors == [(255, 0, 0, 255), (0, 0, 255, 255)]


@pytest.mark.parametrize("package", ["", "deep/inside/", "loose/inside/"])
def test_a_file_is_found_beside_the_code_that_names_it(folder, tmp_path, monkeypatch, package):
    top, name = tmp_path / "anna", f"named{len(package)}"
    for made in (top / "sprites", top / package):
        made.mkdir(parents=True, exist_ok=True)
    for marker in ("deep/__init__.py", "deep/inside/__init__.py") * package.startswith("deep"):
        (top / marker).touch()
    for file in ("apple.png", "go_0.png", "go_1.png"):
        block(7, 7).save(top / "sprites" / file)
    with wave.open(str(top / "own.wav"), "w") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
    (top / package / f"{name}.py").write_text(
        "from actorgrid import *\n"
        "def sizes(Base):\n"
        "    grid = GameGrid(30, 30, 1, 'sprites/apple.png')\n"
        "    SoundPlayer('own.wav'), grid.play_sound('own.wav')\n"
        "    apple = 'sprites/apple.png'\n"
        "    actors = Actor(apple), GGButton('sprites/go.png'), Base(apple)\n"
        "    return [a.get_width() for a in actors], grid.get_bg().get_color(Point(6, 6))\n"
    )
    monkeypatch.syspath_prepend(top)

    class Base(Actor):
        def __init__(self, path):
            super().__init__(path)

    module = importlib.import_module(package.replace("/", ".") + name)
    assert Actor("sprites/apple.png").get_width() != 7
    assert module.sizes(Base) == ([7, 7, 7], (255, 0, 0))


def test_an_image_that_has_changed_on_disk_is_loaded_anew(folder):
    widths = []
    for size in (20, 40):
        block(size, size).save(folder / "hero.png")
        widths.append(Actor("sprites/hero.png").get_width())
    (folder / "hero.png").unlink()
    assert [*widths, Actor("sprites/hero.png").get_width()] == [20, 40, 40]


def png(depth, color_type, row, transparent):
    """Two pixels, of which the first has the transparent colour."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 2, 1, depth, color_type, 0, 0, 0),
        *[b"PLTE" + bytes([9, 9, 9, 255, 255, 255])] * (color_type == 3),
        *[b"tRNS" + transparent] * bool(transparent),
        b"IDAT" + zlib.compress(b"\0" + row),
        b"IEND",
    ]
    parts = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


@pytest.mark.parametrize(
    ("depth", "color_type", "row", "transparent"),
    [
        (1, 0, "40", "0000"),
        (2, 0, "70", "0001"),
        (4, 0, "5f", "0005"),
        (8, 0, "50ff", "0050"),
        (16, 0, "8001ffff", "8001"),
        (8, 2, "010203ffffff", "000100020003"),
        (16, 2, "100020003000ffffffffffff", "100020003000"),
        (1, 3, "40", "00"),
        (8, 3, "0001", "00ff"),
        (8, 4, "5000ffff", ""),
        (16, 4, "50000000ffffffff", ""),
        (16, 6, "1000200030000000" + "ff" * 8, ""),
    ],
)
def test_every_kind_of_png_keeps_its_transparency(folder, depth, color_type, row, transparent):
    (file := folder / "a.png").write_bytes(
        png(depth, color_type, *map(bytes.fromhex, (row, transparent)))
    )
    with Image.open(file) as opened:
        for source in (file, opened):
            clear, solid = Actor(source).get_image().getdata()
            assert (clear[3], solid) == (0, (255, 255, 255, 255))


@pytest.mark.parametrize("mode", Image.MODES)
def test_a_pillow_image_of_any_mode_looks_as_its_file_would(mode):
    if mode.startswith("I"):
        image = (
            Image.new("I;16", (2, 2), 0x8080)
            if mode == "I;16N"
            else Image.new(mode, (2, 2), 0x8080)
        )
    else:
        image = Image.new("LA" if mode == "La" else "RGBA", (2, 2), "gray")
        image = (
            image.convert(mode) if mode in ("La", "RGBa") else image.convert("RGB").convert(mode)
        )
    wanted = image.getpixel((0, 0)) if mode == "1" else 128
    *colour, alpha = Actor(image).get_image().getpixel((0, 0))
    assert colour == pytest.approx([wanted] * 3, abs=26 if "P" in mode else 2) and alpha == 255


def test_a_photo_is_held_only_as_large_as_it_is_drawn(folder, session):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (1600, 1200), "white").save(folder / "photo.jpg", exif=exif)
    photo = added(session.grid, Actor("sprites/photo.jpg"), 5, 5)
    photo.set_scale(0.05)
    assert session.screenshot().getbbox() == pytest.approx((190, 180, 250, 260), abs=1)
    assert session.point_at(photo) == (220, 220)
    picture = state_of(photo).pictures[0]
    assert picture.enlarged(0.05).drawn.size == (75, 100)
    assert "image" not in vars(picture) | vars(picture.enlarged(0.05))
    with Image.open(folder / "photo.jpg") as opened:
        assert photo.get_image().size == Actor(opened).get_image().size == (1200, 1600)
        assert opened.tile  # Its pixels have not been read.
        assert Actor(opened.crop()).get_width() == 1600


def test_a_sheet_is_no_set_of_numbered_files(folder):
    block(80, 20).save(folder / "sheet.png")
    with pytest.raises(FileNotFoundError, match=r"There is sheet\.png.*cut"):
        Actor("sprites/sheet.png", 4)
