"""`run` in real processes, with no display."""

import os
import signal
import subprocess
import sys

import pytest

ENV = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {"PYTHONUTF8": "1"}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def start(tmp_path):
    def start(code):
        (tmp_path / "mine.py").write_text(f"import sys\nfrom actorgrid import *\n{code}")
        return subprocess.Popen(
            [sys.executable, "-u", tmp_path / "mine.py"], env=ENV, encoding="utf-8", **PIPES
        )

    return start


def outcome(process, typed=""):
    output, errors = process.communicate(typed, timeout=60)
    return process.returncode, output, errors


def test_a_console_program_reads_while_fibers_run_and_never_loads_arcade(start):
    code = """
def main():
    spawn(print, "meanwhile")
    print(list(iter(read_line, None)), "arcade" in sys.modules)
run(main)
print("returned")"""
    assert outcome(start(code), "\ufeffä\r\n你\n") == (
        0,
        "meanwhile\n['ä', '你'] False\nreturned\n",
        "",
    )


def test_exit_from_any_fiber_even_while_another_reads(start):
    process = start("run(lambda: (spawn(lambda: (delay(20), sys.exit(7))), read_line()))")
    assert process.wait(60) == 7
    assert outcome(process)[2] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
@pytest.mark.parametrize("body", ["delay(10**6)", "while True: pass"])
def test_ctrl_c_ends_quietly(start, body):
    process = start(f"def main():\n    print('up')\n    {body}\nrun(main)")
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert outcome(process) == (130, "", "")


def test_an_error_shows_the_users_lines_only(start):
    code = """
class Fish(Actor):
    def act(self):
        self.set_x(1 / 2)
def main():
    grid = GameGrid()
    grid.add_actor(Fish(), Location())
    grid.do_run()
run(main)"""
    status, _, errors = outcome(start(code))
    assert status == 1 and errors.count("File ") == 1
    assert 'mine.py", line 6, in act' in errors and "Divide with //" in errors


def test_collisions_and_physics_leave_no_noise_at_the_end(start):
    code = """
from actorgrid.physics import Physics
grid = GameGrid()
physics = Physics(grid)
for x in range(3):
    grid.add_actor(actor := Actor("sprites/crate.png"), (x, 0))
    physics.add(actor)
    print(len(actor.get_colliding_actors()) > 0)
run(lambda: (grid.do_run(), delay(50), sys.exit()))"""
    assert outcome(start(code)) == (0, "False\nTrue\nTrue\n", "")


def test_scripts_that_would_show_nothing_are_told_why(start):
    assert "run(GameGrid)" in outcome(start("GameGrid().show()"))[2]
    code = """
class Mine(GameGrid):
    def __init__(self):
        super().__init__(8, 8, 60)
        self.set_status_text("hi")
run(Mine)"""
    doubts = outcome(start(code))[2]
    assert all(fix in doubts for fix in ("self.show()", "add_status_bar", 'set_status_text("hi")'))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_gets_a_plain_message(start):
    status, _, errors = outcome(start("run(lambda: GameGrid().show())"))
    assert status == 1 and "OpenGL 3.3" in errors and "Traceback" not in errors


def test_a_breakpoint_after_a_delay(start):
    code = """
def main():
    x = 6
    delay(5)
    breakpoint()
    delay(5)
    print('on')
run(main)"""
    status, output, _ = outcome(start(code), "p x * 7\nnext\ncontinue\n")
    assert status == 0 and "42" in output and output.endswith("on\n")
