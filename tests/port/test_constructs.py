"""Small Java programs, one for each kind of construct, print the same under a JDK and ported."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from porting import port, ruff, started

from actorgrid.port.reading._naming import module_name

JAVA = Path(__file__).with_name("java")
MAINS = [
    p.relative_to(JAVA) for p in sorted(JAVA.rglob("*.java")) if b"void main" in p.read_bytes()
]
RUNNER = """
public class Runner {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      System.setOut(new java.io.PrintStream(name + ".out", "UTF-8"));
      Class.forName(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
  }
}"""


def dotted(main):
    return ".".join(main.with_suffix("").parts)


@pytest.fixture(scope="module")
def printed_by_java(tmp_path_factory):
    if not shutil.which("javac") and not os.environ.get("ACTORGRID_NO_MISSING_TOOLS"):
        pytest.skip("needs a JDK, 17 or later")
    folder = shutil.copytree(JAVA, tmp_path_factory.mktemp("jdk") / "java")
    (folder / "Runner.java").write_text(RUNNER, encoding="utf-8")
    subprocess.run(["javac", "-nowarn", "-encoding", "utf-8", *folder.rglob("*.java")], check=True)
    command = ["java", "-Duser.language=en", "-cp", ".", "Runner", *map(dotted, MAINS)]
    subprocess.run(command, cwd=folder, check=True, timeout=60)
    return {main: (folder / f"{dotted(main)}.out").read_text(encoding="utf-8") for main in MAINS}


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    out = tmp_path_factory.mktemp("ports")
    assert port(JAVA, "--out", out) == 0
    return out


@pytest.mark.parametrize("main", MAINS, ids=dotted)
def test_a_port_prints_what_java_prints(main, ports, printed_by_java, capsys):
    with started(ports / f"{module_name(main.stem, ())}.py") as session:
        session.advance_until(lambda: session.exit_code is not None, timeout=1000)
    assert capsys.readouterr().out.splitlines() == printed_by_java[main].splitlines() != []


def test_the_ports_are_formatted_and_clean_under_ruffs_defaults(ports):
    assert ruff(ports, "check") == ruff(ports, "format", "--check") == 0
