"""JOptionPane's dialogs with a button for each option."""

from collections.abc import Sequence

from .. import ask_text, ask_yes_no, show_message
from ..widgets._dialogs import Dialog
from ._text import text


def ask_option(
    message: object, title: str | None, options: Sequence[object] | None, buttons: int = -1
) -> int:
    """The index of the chosen option, or -1. Without options, `buttons` is Java's option type."""
    if options:
        dialog = Dialog(message, title, [text(option) for option in options])
        dialog.ask()
        return dialog.chosen
    if buttons < 0:
        show_message(message, title=title)
        return 0
    return 0 if ask_yes_no(message, title=title) else max(buttons, 1)


def ask_choice(
    prompt: object, title: str | None, options: Sequence[object] | None, default: object
) -> object:
    """The chosen option, or without options a text. None if the player declines."""
    if not options:
        return ask_text(prompt, "" if default is None else text(default), title=title)
    return [*options, None][ask_option(prompt, title, options)]
