"""What a grid wants of its window. The host mirrors it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice._callbacks import Callback, Callbacks
from ..runtime._scheduler import Action

if TYPE_CHECKING:
    from ._stage import Stage


class Window:
    """Title, bars, position, and who listens to them."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.title = "actorgrid"
        self.navigation = self.undecorated = False
        self.is_dialog = self.ever_shown = False
        self.is_message = False
        """Whether it only shows a message beside the game, without blocking it."""
        self.status_height = 0
        self.status_text = ""
        self.position: tuple[int, int] | None = None
        self.wants_move = self.wants_focus = False
        self.on_exit: Callback | None = None
        self.navigation_listener = Callbacks()
        self.reset_listeners: list[Callback] = []
        self.state_listener = Callbacks()
        self.on_change: Action | None = None

    @property
    def is_game(self) -> bool:
        """Whether it is a window of the game proper."""
        return not (self.is_dialog or self.is_message)

    def changed(self) -> None:
        """Have the bars and the title follow."""
        if self.on_change:
            self.on_change()

    def report(self, event: str, *args: int) -> None:
        """Pass a change of the window's state on to its listener."""
        self.stage.react(self.state_listener.tell, event, *args)

    def request_close(self) -> None:
        """The player has pressed the close button."""
        if self.on_exit:
            self.stage.scheduler.spawn(self._ask_to_close)
        else:
            self._close()

    def _ask_to_close(self) -> None:
        if self.on_exit and self.on_exit() is not False:
            self._close()

    def _close(self) -> None:
        scheduler = self.stage.scheduler
        scheduler.host.hide(self.stage)
        if not self.is_dialog:
            self.stage.cycle.pause()
            if not any(stage.window.is_game for stage in scheduler.host.shown):
                scheduler.stop()
