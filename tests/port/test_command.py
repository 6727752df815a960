"""`actorgrid port` finds what a program needs, and says what it could not do."""

import subprocess
import sys

import pytest
from PIL import Image
from porting import port, ruff, started

from actorgrid.port import _command

HELLO = """// Grüße
public class Hello {
  /** Says "€" \\ once. */
  public static void main(String[] args) {
    System.out.println("Grüße €"); // beside
    /* above */
    int[] rows = {
      1, // one
      2
    };
    if (rows[0] > /* inside */ 0) // after the head
      System.out.println(Helper.twice(rows[1]));
  }
}
class Helper { static int twice(int n) { return 2 * n; } }
"""


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.lower().endswith((".png", ".gif")):
            Image.new("RGB", (7, 7)).save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / next(iter(files))


def program(body, name="Main"):
    head = f"import ch.aplu.jgamegrid.*;\npublic class {name} {{\n"
    return f"{head}public static void main(String[] args) throws Exception {{\n{body}\n}}}}"


def listing(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_comments_and_javadoc_are_kept_and_the_port_runs_from_any_folder(tmp_path):
    assert port(write(tmp_path, {"Hello.java": HELLO}), "--out", tmp_path / "out") == 0
    text = (tmp_path / "out/hello.py").read_text(encoding="utf-8")
    kept = ["# Grüße", '"""Says "€" \\\\ once."""', ")  # beside", "# above", "1,  # one"]
    assert [part for part in (*kept, "# inside", "# after the head") if part not in text] == []
    assert "import java" not in text
    command = [sys.executable, "-X", "utf8", tmp_path / "out/hello.py"]
    assert subprocess.check_output(command, encoding="utf-8").split() == ["Grüße", "€", "4"]


@pytest.mark.parametrize(
    ("data", "options"),
    [
        (HELLO.encode("utf-8-sig"), []),
        (HELLO.encode("cp1252"), []),
        (HELLO.encode("utf-16"), []),
        (HELLO.replace("\n", "\r\n").encode(), []),
        (HELLO.replace("\n", " \r").replace("  ", "\t").encode(), []),
        (HELLO.replace("public ", "public\xa0").encode(), []),
        (HELLO.encode("gb18030"), ["--encoding", " GB18030"]),
    ],
    ids=["BOM", "Windows", "UTF-16", "CRLF", "CR and tabs", "web", "named"],
)
def test_sources_port_alike_however_they_were_saved(tmp_path, data, options):
    port(write(tmp_path, {"a/Hello.java": HELLO}), "--out", tmp_path / "a")
    assert port(write(tmp_path, {"b/Hello.JAVA": data}), "--out", tmp_path / "b", *options) == 0
    assert (tmp_path / "a/hello.py").read_bytes() == (tmp_path / "b/hello.py").read_bytes()


def test_a_gradle_project_brings_what_it_names_and_no_relay_address(tmp_path, capsys):
    body = """java.util.Properties p = new java.util.Properties();
      p.load(Main.class.getResourceAsStream("/settings/a.properties"));
      new Actor("sprites\\\\Hero.png", 2); new Actor("sprites/tile" + 1 + ".gif");
      new Actor("sprites/far.png"); new Actor(p.getProperty("sky"));
      System.out.println(new game.util.Token().size);
      if (args.length > 0) new Actor("sprites/Lost.png");"""
    files = {"src/main/java/game/Main.java": f"package game;\n{program(body)}"}
    files["src/main/java/game/util/Token.java"] = (
        "package game.util; public class Token { public int size = 3; }"
    )
    files["src/main/java/game/Unused.java"] = "package game; class Unused { broken"
    names = ["sprites/hero_0.png", "sprites/hero_1.png", "sprites/tile1.gif", "sky.png"]
    files |= {f"src/main/resources/{name}": "" for name in (*names, "sprites/unused.png")}
    files["src/main/resources/settings/a.properties"] = "sky = sky.png"
    files["src/main/resources/tcpjlib.properties"] = "RelayIP=relay.example\nRelayPort=80"
    write(tmp_path, {"gamegrid/sprites/far.png": ""})
    out = tmp_path / "out"
    assert (
        port(write(tmp_path / "app", files), "--out", out, "--sprites", tmp_path / "gamegrid") == 0
    )
    assert "sprites/Lost.png was not found" in capsys.readouterr().out
    others = ["main.py", "token_.py", "settings/a.properties", "sprites/far.png"]
    assert listing(out) == sorted([*names, *others])
    with started(out / "main.py"):
        assert capsys.readouterr().out == "3\n"


def test_a_folder_that_the_program_lists_is_brought_along(tmp_path):
    body = 'new java.io.File("levels").list();'
    write(tmp_path, {"Main.java": program(body), "levels/one.txt": "#", "notes/two.txt": "#"})
    assert port(tmp_path / "Main.java", "--out", tmp_path / "out") == 0
    assert [file.name for file in (tmp_path / "out").rglob("*.txt")] == ["one.txt"]


def test_nothing_is_overwritten(tmp_path, capsys):
    source, out = (
        write(tmp_path, {"Hello.java": HELLO, "More.java": program("", "More")}),
        tmp_path / "out",
    )
    assert port(source, "--out", out) == port(source, "--out", out) == 0
    (out / "hello.py").write_text("mine")
    assert port(tmp_path, "--out", out) == 2
    assert "hello.py would be overwritten" in capsys.readouterr().err
    assert (listing(out), (out / "hello.py").read_text()) == (["hello.py"], "mine")


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ('javax.swing.JButton button = new javax.swing.JButton("x");', "Swing"),
        ("Main.class.getDeclaredMethods();", "reflection"),
        ("new GameGrid().getTouchedActors(null);", "add_mouse_touch_listener"),
        ("new Robot().forward();", "put its source beside"),
        ("new Object() {}.fly();", "fly has no counterpart"),
    ],
)
def test_what_cannot_be_ported_is_named_kept_and_raises(tmp_path, capsys, body, advice):
    source = write(tmp_path, {"Main.java": program(f'System.out.println("before");\n{body}')})
    assert port(source, "--out", tmp_path / "out") == 1
    report = capsys.readouterr().out
    assert "needs attention" in report and "Main.java:5: " in report and advice in report
    assert f"# {body}" in (tmp_path / "out/main.py").read_text(encoding="utf-8")
    assert ruff(tmp_path / "out", "check") == 0
    with (
        pytest.raises(NotImplementedError, match=r"Main\.java:5"),
        started(tmp_path / "out/main.py"),
    ):
        pass
    assert capsys.readouterr().out.endswith("before\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (program("int a = 1\nint b;"), 'Main.java:4: syntax error: ";" is missing'),
        (program("\nint a = = 1;"), "Main.java:5: syntax error"),
        (program(f"int a = {'(' * 5000}1{')' * 5000};"), "nested over 1000 deep"),
        (program("while (true) {" * 30 + "}" * 30), "too many statically nested blocks"),
        (program("//" + "x" * 1_000_000), "over 1,000,000 bytes"),
        ("class Main {}", "has no main method"),
    ],
    ids=["missing", "wrong", "deep", "loops", "large", "no main"],
)
def test_a_file_that_cannot_be_used_is_refused(tmp_path, capsys, text, message):
    assert port(write(tmp_path, {"Main.java": text}), "--out", tmp_path / "out") == 2
    assert message in "".join(capsys.readouterr())
    assert not (tmp_path / "out").exists()


def test_long_chains_are_no_deep_nesting(tmp_path, capsys):
    chain = " else ".join(
        f"if (args.length == {299 - n}) System.out.print({n});" for n in range(300)
    )
    text = " + ".join(["args.length"] * 2 + ['"x"'] * 500)
    assert (
        port(
            write(tmp_path, {"Main.java": program(f"{chain} System.out.print({text});")}),
            "--out",
            tmp_path,
        )
        == 0
    )
    with started(tmp_path / "main.py"):
        assert capsys.readouterr().out.endswith("2990" + "x" * 500)


def test_check_plays_each_program_of_a_folder(tmp_path, capsys, monkeypatch):
    game = "GameGrid g = new GameGrid(5, 5, 20); g.show(); g.addMouseListener(m -> %s, GGMouse.lPress);"
    files = {
        "a/Good.java": program(
            game % "true" + 'new java.io.FileWriter("log.txt").close();', "Good"
        ),
        "a/Swing.java": program("new javax.swing.JFrame();", "Swing"),
        "b/src/Crash.java": program(game % "args[3] == null", "Crash"),
        "b/src/Broken.java": program("int;", "Broken"),
    }
    write(tmp_path / "java", files)
    monkeypatch.chdir(tmp_path)
    assert port("java", "--check") == 2
    lines = [
        " ".join(line.replace("\\", "/").split()) for line in capsys.readouterr().out.splitlines()
    ]
    assert lines[0] == "ran a/Good.java -> java_python/a/good.py"
    assert lines[1].startswith("needs attention a/Swing.java") and "Swing.java:4" in lines[2]
    assert lines[3] == "failed b/src/Broken.java"
    assert lines[5].startswith("failed b/src/Crash.java") and "IndexError" in lines[6]
    assert lines[-1] == "4 programs: 2 failed, 1 ran, 1 needs attention"
    assert listing(tmp_path / "java_python") == ["a/good.py", "a/swing.py", "b/crash.py"]


def test_check_ends_a_program_that_never_waits(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(_command, "_CHECK_SECONDS", 1)
    source = write(tmp_path, {"Main.java": program("for (int i = 0; ; i++) i %= 2;")})
    assert port(source, "--out", tmp_path / "out", "--check") == 2
    assert "No end within 1 s" in capsys.readouterr().out


def test_only_the_command_imports_the_parser():
    code = "import sys, actorgrid.java, actorgrid.cards; print('tree_sitter' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
