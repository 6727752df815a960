"""What a PyInstaller build takes along. .ci/install makes a real one."""

from actorgrid.cli.freezing._assets import assets_of


def test_a_build_takes_what_the_code_names_and_nothing_else(tmp_path):
    taken = ["Hero_0@2x.png", "levels/1.txt", "parts/boom.wav", "sprites/card.png", "words.txt"]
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
        "parts/boom.wav",
        "sprites",
        "words.txt",
    ]
