import os
import runpy
import shutil
import subprocess
import sys

import pytest
from texts import catalogs as catalogs_of
from texts import forms_of, texts_in
from windows import eventually

from actorgrid import Translation
from actorgrid.cli import _catalog, _menu
from actorgrid.cli._command import main
from actorgrid.graphics import _files
from actorgrid.testing import play

NAMES = [entry.name for entry in _catalog.entries()]


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    def command(*args):
        monkeypatch.setattr(sys, "argv", ["actorgrid", *args])
        try:
            status = main()
        except SystemExit as error:
            status = error.code
        return status, "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return command


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["--help"], 0, "relay"),
        (["--version"], 0, "actorgrid 1."),
        (["list"], 0, "four-in-a-row   Four in a Row"),
        (["play", "gomuku"], 2, "Did you mean gomoku?"),
        (["play", "four"], 2, "Did you mean four-in-a-row?"),
        (["play", "%s{0}"], 2, "There are: bauernkrieg"),
        (["play", " Four_In_A_Row", "--help"], 0, "--room"),
        (["play", "four-in-a-row", "--relay", "a:b"], 2, "port"),
        (["play", "snake", "--fast"], 2, "no options"),
        (["serve", "gomoku"], 2, "reversi"),
        (["paly"], 2, "actorgrid play"),
        (["reversi"], 2, "actorgrid play reversi"),
    ],
)
def test_answers(command, args, status, words):
    result = command(*args)
    assert result[0] == status and words in result[1]


def test_list_needs_no_display_and_loads_no_game():
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    args = [sys.executable, "-X", "importtime", "-m", "actorgrid", "list"]
    result = subprocess.run(args, env=env, capture_output=True, text=True, check=True)
    assert [line.split()[0] for line in result.stdout.splitlines()] == NAMES
    assert "cannot be loaded" not in result.stdout
    assert " arcade" not in result.stderr and "pymunk" not in result.stderr


def test_a_new_game_passes_its_own_tests(command, tmp_path):
    assert command("new", "Mein Spiel")[0] == 0
    assert len(list(tmp_path.glob("Mein Spiel/sprites/*.png"))) == 2
    args = [sys.executable, "-m", "pytest", "-q", "Mein Spiel"]
    assert "2 passed" in subprocess.check_output(args, text=True)


def test_new_never_overwrites(command, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/test_game.py").write_text("precious")
    assert command("new", "mine")[0] == command("new", "mine/test_game.py")[0] == 2
    assert [file.read_text() for file in (tmp_path / "mine").iterdir()] == ["precious"]


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_starts_by_itself_and_needs_none_of_our_games(command, tmp_path, monkeypatch, name):
    assert command("new", "copy", "--from", name)[0] == 0
    assert not [f for f in tmp_path.glob("copy/**/*.py") if b"actorgrid_games" in f.read_bytes()]
    started = []
    monkeypatch.setattr("actorgrid.run", started.append)
    monkeypatch.setattr(sys, "argv", ["game.py"])
    monkeypatch.syspath_prepend(tmp_path / "copy")
    # Of our own pictures it may use only the ready-made ones, which are in no subfolder.
    (tmp_path / "ready").mkdir()
    for file in _files.OUR_SPRITES.glob("*.png"):
        shutil.copy(file, tmp_path / "ready")
    monkeypatch.setattr(_files, "OUR_SPRITES", tmp_path / "ready")
    monkeypatch.chdir(tmp_path / "copy")
    runpy.run_path("game.py", run_name="__main__")
    with play(*started) as session:
        session.advance(500)
        assert session.exit_code is None
    for module_name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[module_name]


@pytest.mark.parametrize("name", [e.name for e in _catalog.entries() if not _catalog.is_example(e)])
def test_a_copy_keeps_its_translations(command, tmp_path, monkeypatch, name):
    assert command("new", "copy", "--from", name)[0] == 0
    texts = [(f, forms[0]) for f in tmp_path.glob("copy/**/*.py") for forms in texts_in(f)]
    catalogs = catalogs_of("zh").values()
    monkeypatch.setenv("ACTORGRID_LANGUAGE", "zh")
    with play(lambda: None):
        for file, text in texts:
            ours = [form for c in catalogs if text in c for form in forms_of(c[text])]
            assert Translation(file)(text) in ours, file


@pytest.mark.parametrize(
    "name", ["four-in-a-row", "bauernkrieg", "mau-mau", "gomoku", "reversi", "frogger"]
)
def test_a_copy_runs_its_own_code_from_any_folder(command, display, tmp_path, name):
    assert command("new", "far/away", "--from", name)[0] == 0
    sources = list(tmp_path.glob("far/away/**/*.py"))
    for source in sources:
        source.write_bytes(source.read_bytes() + b"print(__file__)")
    game = display.start(tmp_path / "far/away/game.py")
    display.window(game).close()
    assert game.wait(30) == 0
    assert len(game.output().splitlines()) > len(sources) / 2
    assert set(game.output().splitlines()) <= set(map(str, sources))


def test_every_entry_has_a_picture_and_bare_actorgrid_opens_the_menu(display):
    assert [entry.name for entry in _catalog.entries() if not _menu._preview(entry)] == []
    window = display.window(menu := display.actorgrid(), "actorgrid")
    window.key("Escape")
    assert eventually(lambda: menu.poll() == 0)
