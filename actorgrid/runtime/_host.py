"""What a program needs of its surroundings."""

import os
import random
import threading
import time
from pathlib import Path
from typing import Any, NoReturn

from ._audio import Voice, mixer
from ._languages import system_languages


class Host:
    """The host outside `run`: real time and sound, but no window. The other hosts extend it."""

    can_ask = False
    """Whether anyone could answer a dialog."""
    chance: random.Random = random.SystemRandom()
    """For what no player may foresee, such as a deal."""

    def __init__(self) -> None:
        self.shown: list[Any] = []
        """The stages that want a window, oldest first."""
        self._clipboard = ""
        self._woken = threading.Event()

    def __getstate__(self) -> NoReturn:
        raise TypeError(
            "A sound player, a network node and the like cannot be copied or pickled, because "
            "they are part of the running program. Leave them out, and make new ones."
        )

    def setting(self, variable: str) -> str:
        """The value of an environment variable, or nothing."""
        return os.environ.get(variable, "")

    def home(self) -> Path:
        """The folder under which the user's own files are kept."""
        return Path.home()

    def has_stored(self) -> bool:
        """Whether any program of ours has kept a file for this user."""
        try:
            return (self.home() / ".actorgrid").exists()
        except (OSError, RuntimeError):  # The user may have no home.
            return False

    def languages(self) -> list[str]:
        """The system's languages, such as "de_CH", the most wanted first."""
        return system_languages()

    def can_write(self, text: str) -> bool:
        """Whether the computer has a font for each of these characters."""
        return True

    def now(self) -> float:
        """The time in milliseconds, from any origin."""
        return time.perf_counter() * 1000

    def sleep(self, ms: float) -> None:
        """Let up to `ms` pass while no fiber has anything to do."""
        # In short naps, because Windows notices Ctrl-C only between them.
        self._woken.wait(min(ms, 250) / 1000)
        self._woken.clear()

    def wake(self) -> None:
        """End `sleep` early. Any thread may call this."""
        self._woken.set()

    def show(self, stage: Any) -> None:
        """Give a stage a window."""
        if stage not in self.shown:
            self.shown.append(stage)

    def hide(self, stage: Any) -> None:
        """Take a stage's window away."""
        if stage in self.shown:
            self.shown.remove(stage)

    def locate(self, stage: Any) -> None:
        """Choose the place of a stage's window, if there is a screen."""

    def read_line(self, prompt: str) -> str | None:
        """Wait for a line from the console; None at its end."""
        try:
            return input(prompt)
        except EOFError:
            return None

    def play(self, voice: Voice) -> None:
        """Let a voice be heard, if the machine has sound."""
        mixer().add(voice)

    def get_clipboard(self) -> str:
        """The text on the clipboard."""
        return self._clipboard

    def set_clipboard(self, text: str) -> None:
        """Put text on the clipboard."""
        self._clipboard = text
