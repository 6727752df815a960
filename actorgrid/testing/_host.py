"""The virtual host, and the clock that all open sessions share."""

from __future__ import annotations

import math
import random
from collections import deque
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ..advice._hints import explain
from ..player._language import VARIABLE
from ..runtime._audio import Voice
from ..runtime._host import Host
from ..runtime._scheduler import Scheduler
from ..runtime._waiting import Signal
from ..window._frame import Frame
from ..world._stage import Stage
from ._network import Ports, VirtualNetwork


class Universe:
    """The sessions that are open together: one clock, one network."""

    def __init__(self) -> None:
        self.time = 0.0
        self.hosts: list[VirtualHost] = []
        self.ports: Ports = {}
        self.random_before = random.getstate()
        self._dealing_to: VirtualHost | None = None

    @cached_property
    def home(self) -> TemporaryDirectory[str]:
        """Stands in for the user's home. It is made at first need."""
        return TemporaryDirectory(prefix="actorgrid-")

    def close(self) -> None:
        """Leave the computer as it was."""
        random.setstate(self.random_before)
        if "home" in vars(self):
            self.home.cleanup()

    def advance(self, ms: float) -> None:
        """Run everything that is due, in order, for some time."""
        end = self.time + ms
        while True:
            due = min((host.next_due() for host in self.hosts), default=math.inf)
            if due > end:
                break
            self.time = max(self.time, due)
            for host in list(self.hosts):
                if host.next_due() <= self.time:
                    self.deal_to(host)
                    host.take_turn()
        self.time = end

    def deal_to(self, host: VirtualHost) -> None:
        """Give the `random` module a session's own state, so that no other can disturb it."""
        if host is not self._dealing_to:
            if self._dealing_to:
                self._dealing_to.random_state = random.getstate()
            random.setstate(host.random_state)
            self._dealing_to = host


class VirtualHost(Host):
    """Has frames in place of windows, and a list in place of a loudspeaker."""

    can_ask = True  # The test answers.

    def __init__(self, universe: Universe, seed: int, home: Path | None) -> None:
        super().__init__()
        self._home, self._settings = home, {VARIABLE: super().setting(VARIABLE)}
        self.universe = universe
        self.scheduler = Scheduler(self)
        self.network = VirtualNetwork(self.scheduler, universe.ports)
        self.random_state = random.Random(seed).getstate()
        self.chance = random.Random(f"chance {seed}")
        self.frames: dict[Stage, Frame] = {}
        self.latest: Stage | None = None
        """The grid that was shown last, dialogs aside."""
        self.sounds: list[str] = []
        self.lines: deque[str | None] = deque()
        self.line_typed = Signal()
        self.exit_code: int | None = None

    def setting(self, variable: str) -> str:
        """Only the language, since the environment must not change a test."""
        return self._settings.get(variable, "")

    def languages(self) -> list[str]:
        """The same on every computer."""
        return ["en"]

    def home(self) -> Path:
        """The test's folder, or an empty one that the sessions that are open together share."""
        return self._home or Path(self.universe.home.name)

    def has_stored(self) -> bool:
        """Asking makes no folder."""
        return bool(self._home or "home" in vars(self.universe)) and super().has_stored()

    def now(self) -> float:
        """The virtual time."""
        return self.universe.time

    def sleep(self, ms: float) -> None:
        """A test that waits lets virtual time pass."""
        self.universe.advance(min(ms, 10))

    def show(self, stage: Stage) -> None:
        """Note a shown grid."""
        super().show(stage)
        if stage.window.is_game:
            self.latest = stage

    def read_line(self, prompt: str) -> str | None:
        """Wait for the test to type a line."""
        self.scheduler.holds += 1
        try:
            while not self.lines:
                self.line_typed.wait()
        finally:
            self.scheduler.holds -= 1
        return self.lines.popleft()

    def play(self, voice: Voice) -> None:
        """Note a sound that can be heard."""
        if voice.volume:
            self.sounds.append(voice.sound.file.stem)

    def frame(self, stage: Stage) -> Frame:
        """A stage's frame, up to date."""
        if stage not in self.frames:
            self.frames[stage] = Frame(stage)
        self.frames[stage].update()
        return self.frames[stage]

    def next_due(self) -> float:
        """When there is something to do, be it only to end."""
        return -math.inf if self.scheduler.stopped else self.scheduler.next_due()

    def take_turn(self) -> None:
        """Run what is due, and end if the program has."""
        self.scheduler.run_due()
        for stage, frame in list(self.frames.items()):
            if stage not in self.shown:
                self.frames.pop(stage).close()
            elif len(self.shown) > 1:
                frame.update()
        if self.scheduler.stopped:
            self.end()

    def end(self) -> None:
        """Unwind the program. An error in it is raised here, in the test."""
        if self not in self.universe.hosts:
            return
        self.universe.hosts.remove(self)
        self.scheduler.close()
        error = self.scheduler.error
        if error and not isinstance(error, SystemExit):
            self.exit_code = 1
            explain(error)
            raise error
        code = error.code if isinstance(error, SystemExit) else None
        self.exit_code = code if isinstance(code, int) else int(code is not None)
