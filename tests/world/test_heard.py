"""What really comes out: programs play into a PulseAudio of our own, whose sink is recorded."""

import os
import shutil
import subprocess
import sys
import tempfile
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from board_games import TWO_PLAYERS
from windows import eventually, similar, skip_for_lack_of

RATE = 44100
RED, YELLOW = (215, 48, 48), (240, 188, 30)


@pytest.fixture
def recording(monkeypatch):
    """A function that gives the samples so far."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        skip_for_lack_of("recording needs pulseaudio and parec")
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        socket, raw = Path(folder, "socket"), Path(folder, "raw")
        monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        for bus in ("SESSION", "SYSTEM"):
            monkeypatch.setenv(f"DBUS_{bus}_BUS_ADDRESS", "disabled:")
        server = "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no"
        door = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
        sink = f"module-null-sink sink_name=sink rate={RATE} norewinds=1"
        recorder = f"parec -d sink.monitor --rate={RATE} --channels=1 --latency-msec=50"
        processes = [subprocess.Popen([*server.split(), "-L", sink, "-L", door])]
        try:
            eventually(socket.exists)
            with raw.open("wb") as file:
                processes.append(subprocess.Popen(recorder.split(), stdout=file))
            eventually(lambda: raw.stat().st_size)
            yield lambda: array("h", (data := raw.read_bytes())[: len(data) // 2 * 2])
        finally:
            for process in reversed(processes):
                process.kill()
                process.wait()


def clicks(samples):
    """How many there are. Only a click's first moment is so loud, and no other sound is."""
    peaks = [n for n, value in enumerate(samples) if abs(value) > 6500]
    return sum(b - a > RATE // 8 for a, b in pairwise([-RATE, *peaks]))


def outcome(code, **env):
    command = [sys.executable, "-c", f"from actorgrid import *\n{code}"]
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | env
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stdout + result.stderr


@pytest.mark.parametrize(
    "code",
    ["run(SoundPlayer(GGSound.CLICK).blocking_play)", "SoundPlayer(GGSound.CLICK).blocking_play()"],
)
def test_a_click_is_heard_with_no_display_even_as_a_programs_last_deed(recording, code):
    assert outcome(code) == (0, "")
    eventually(lambda: clicks(recording()) == 1)


def test_no_device_is_no_error(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    code = "run(lambda: (SoundPlayer(GGSound.DUMMY).play_loop(), delay(300)))"
    nothing = {"PULSE_SERVER": f"unix:{tmp_path}/none", "ALSA_CONFIG_PATH": f"{tmp_path}/alsa.conf"}
    assert outcome(code, **nothing) == (0, "")


def test_a_game_of_four_in_a_row_has_every_click(recording, display):
    game = display.actorgrid("play", "four-in-a-row")
    window = display.window(game)
    window.click(*TWO_PLAYERS)
    for move, column in enumerate([3, 4, 3, 4, 3, 4, 3]):
        x, color = 90 + 70 * column, (RED, YELLOW)[move % 2]
        window.move(x, 250)
        eventually(lambda x=x, color=color: similar(window.pixel(x + 24, 100), color))
        window.click(x, 250)
        eventually(lambda move=move: clicks(recording()) > move)
    window.close()
    assert (game.wait(30), game.output(), clicks(recording())) == (0, "", 7)
