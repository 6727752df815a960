"""Small windows that ask one thing and wait for the answer."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ..graphics._fonts import text_width, wrap
from ..player._language import Translation
from ..runtime._scheduler import current
from ..runtime._waiting import Signal
from ..values._events import KeyEvent
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ._base import Theme
from ._entry import TextEntry
from ._focus import Focus
from ._panel import Panel

_ = Translation(__file__)
_MARGIN, _BUTTON_WIDTH = 22, 92
_MAX_LINES, _MAX_LENGTH = 25, 3000


class Dialog(GameGrid):
    """A prompt, maybe an entry, and buttons of which the first accepts."""

    def __init__(
        self,
        prompt: object,
        title: str | None,
        labels: Sequence[str],
        default: str | None = None,
        objection: Callable[[str], str] = lambda text: "",
    ) -> None:
        self.prompt, self.objection = str(prompt), objection
        shown = self.prompt[:_MAX_LENGTH] + "…" * (len(self.prompt) > _MAX_LENGTH)
        lines = wrap(shown, Theme.FONT, 460, _MAX_LINES)
        inner = max(316, *(math.ceil(text_width(line, Theme.FONT)) for line in lines))
        super().__init__(inner + 2 * _MARGIN, 1000)  # Cut to size below.
        self.accepted = False
        self.chosen = -1
        self.answered = Signal()
        self.set_title(title or next((s.window.title for s in current().host.shown), "actorgrid"))
        panel = Panel(self, _MARGIN, _MARGIN, inner)
        panel.add_row(panel.text(shown, align="left", lines=len(lines)))
        self.entry = TextEntry(inner, default or "")
        self.complaint = panel.text("", Theme.WARNING, ("SansSerif", 0, 13), align="left")
        if default is not None:
            panel.add_row(self.entry).focus()
        panel.add_row(self.complaint)
        widest = max(text_width(label, Theme.FONT) for label in labels)
        in_row = len(labels) <= 2 and widest <= _BUTTON_WIDTH - 8
        width = _BUTTON_WIDTH if in_row else inner
        buttons = [
            panel.button(label, partial(self.choose, i), width=width, primary=i == 0)
            for i, label in enumerate(labels)
        ]
        for row in [[panel.text(), *buttons]] if in_row else [[button] for button in buttons]:
            panel.add_row(*row)
        self.set_nb_vert_cells(panel.get_bottom() + 12)
        self.set_bg_color(Theme.PANEL)
        self.add_key_listener(self)
        self.buttons = buttons
        self.focus = Focus(self)
        self.focus.set_default(buttons[0])
        self.add_exit_listener(partial(self.finish, False))
        stage_of(self).window.is_dialog = True

    def key_pressed(self, event: KeyEvent) -> None:
        """Escape declines, and the arrows choose a button."""
        code = event.get_key_code()
        if code == KeyEvent.VK_ESCAPE:
            self.finish(False)
        elif code in (KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT):
            self.focus.set(self.buttons[0 if code == KeyEvent.VK_LEFT else -1])

    def choose(self, index: int) -> None:
        """Answer with a button."""
        self.chosen = index
        self.finish(index == 0)

    def finish(self, accepted: bool) -> None:
        """End the dialog, unless what was entered will not do."""
        self.complaint.set_text(self.objection(self.entry.get_text()) if accepted else "")
        if not self.complaint.get_text():
            self.accepted = accepted
            self.hide()
            self.answered.notify()

    def ask(self) -> bool:
        """Show the dialog, and wait for whether it is accepted."""
        if not current().host.can_ask:
            raise RuntimeError("A dialog needs a running program. Start it with run(main).")
        self.show()
        try:
            self.answered.wait()
        finally:
            self.hide()
            stage_of(self).keyboard.let_go()
        return self.accepted


def show_message(message: object, *, title: str | None = None) -> None:
    """Show a message, and wait until it is dismissed."""
    Dialog(message, title, [_("OK")]).ask()


def ask_yes_no(question: object, *, title: str | None = None) -> bool:
    """Ask, and wait for the answer. Closing the dialog means no."""
    return Dialog(question, title, [_("Yes"), _("No")]).ask()


def ask_text(prompt: object, default: str = "", *, title: str | None = None) -> str | None:
    """Wait for a line of text; None if the player cancels."""
    dialog = Dialog(prompt, title, [_("OK"), _("Cancel")], default or "")
    return dialog.entry.get_text() if dialog.ask() else None


def ask_int(
    prompt: object,
    default: int | None = None,
    *,
    minimum: float = -math.inf,
    maximum: float = math.inf,
    title: str | None = None,
) -> int | None:
    """Wait for a whole number within the limits; None if the player cancels."""
    if minimum > maximum:
        raise ValueError(f"No number is from {minimum} to {maximum}. Swap minimum and maximum.")

    def objection(text: str) -> str:
        if (number := _to_int(text)) is None:
            return _("Please enter a whole number, such as 12.")
        if number < minimum:
            return _("Please enter {minimum} or more.").format(minimum=minimum)
        if number > maximum:
            return _("Please enter {maximum} or less.").format(maximum=maximum)
        return ""

    dialog = Dialog(
        prompt, title, [_("OK"), _("Cancel")], "" if default is None else str(default), objection
    )
    return _to_int(dialog.entry.get_text()) if dialog.ask() else None


def _to_int(text: str) -> int | None:
    try:
        return int(text.replace("\N{MINUS SIGN}", "-").replace("\N{FULLWIDTH HYPHEN-MINUS}", "-"))
    except ValueError:
        return None
