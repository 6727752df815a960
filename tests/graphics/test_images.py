import importlib
import struct
import unicodedata
import wave
import zlib

import pytest
from PIL import Image
from support import block

from actorgrid import Actor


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
