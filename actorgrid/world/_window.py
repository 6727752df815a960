"""What a grid wants of its window. The host mirrors it."""

from ..advice._callbacks import Callback, Callbacks


class Window:
    """Title, bars, position, and who listens to them."""

    def __init__(self) -> None:
        self.title = "actorgrid"
        self.navigation = self.undecorated = False
        self.is_dialog = self.ever_shown = False
        self.is_message = False
        """Whether it only shows a message beside the game, without blocking it."""
        self.status_height = 0
        self.status_text = ""
        self.position: tuple[int, int] | None = None
        self.default_position: tuple[int, int] | None = None
        """The place that the host chose. While the window is there, the host may choose again."""
        self.size: tuple[int, int] | None = None
        """Known while a real window is open."""
        self.wants_move = self.wants_focus = self.wants_screen_toggled = False
        self.on_exit: Callback | None = None
        self.navigation_listener = Callbacks()
        self.reset_listeners: list[Callback] = []
        self.state_listener = Callbacks()

    @property
    def is_game(self) -> bool:
        """Whether it is a window of the game proper."""
        return not (self.is_dialog or self.is_message)
