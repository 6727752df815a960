"""What a PyInstaller build takes along. .ci/install makes a real one."""

from actorgrid.cli.freezing._assets import assets_of


def test_a_build_takes_what_the_code_names_and_nothing_else(tmp_path):
    taken = ["Hero_0@2x.png", "levels/1.txt", "parts/boom.wav", "sprites/card.png", "words.txt"]
    taken += ["locale/de.po"]
    left = [".git/config", "diary.txt", "photos/me.png", "parts/unused.wav", "other.py"]
    for name in taken + left:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    script, module = tmp_path / "game.py", tmp_path / "parts/bomb.py"
    script.write_text('"hero.png", f"./levels/{n}.txt", "photos", ".git/x", "../", "/", "other.py"')
    module.write_text('"boom.wav", "words.txt"')
    found = assets_of([script, module], tmp_path)
    assert [path.relative_to(tmp_path).as_posix() for path in found] == [
        "Hero_0@2x.png",
        "levels",
        "locale",
        "parts/boom.wav",
        "sprites",
        "words.txt",
    ]


def test_numbered_levels_and_all_that_a_tiled_map_needs_come_along(tmp_path):
    files = {
        "game.py": 'f"level{n}.txt", f"{score}", "maps/cave.tmx"',
        "maps/cave.tmx": '<tileset source="../sets/A&amp;B.tsj"/><image source="../../me.png"/>',
        "sets/a&b.tsj": '{"tilewidth": 8, "image": "..\\/art\\/h\\u00f6hle.png"}',
    }
    others = ("level1.txt", "level12.txt", "level notes.txt", "7", "art/höhle.png", "../me.png")
    home = tmp_path.resolve() / "game"
    for name, text in (files | dict.fromkeys((*others, "art/private.png"), "")).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    assert [path.relative_to(home).as_posix() for path in assets_of([home / "game.py"], home)] == [
        *("art/höhle.png", "level1.txt", "level12.txt", "maps", "sets/a&b.tsj")
    ]
