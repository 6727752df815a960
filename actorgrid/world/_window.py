"""What a grid wants of its window. The host mirrors it."""

from ..advice._callbacks import Callback, Callbacks

DEFAULT_TITLE = "actorgrid"


class Window:
    """Title, bars, position, and who listens to them."""

    def __init__(self) -> None:
        self.title = DEFAULT_TITLE
        self.slot = object()
        """Stands for the real window, which grids may hand on to each other."""
        self.is_screen = self.rests = False
        """Whether it takes turns with other grids, and whether it was running when it made way."""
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

    def take_over(self, other: "Window") -> None:
        """Get another grid's real window, where that is."""
        self.slot, other.slot = other.slot, object()
        self.position, self.default_position = other.position, other.default_position
        self.size, other.size = other.size, None

    @property
    def is_game(self) -> bool:
        """Whether it is a window of the game proper."""
        return not (self.is_dialog or self.is_message)
