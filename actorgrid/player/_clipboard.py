"""The system's clipboard."""

from ..runtime._scheduler import current


def get_clipboard() -> str:
    """The text on the clipboard, or "". Under `testing.play` it is the session's own."""
    return current().host.get_clipboard()


def set_clipboard(text: str) -> None:
    """Put a text on the clipboard. Other programs see it only if the game has a window."""
    if not isinstance(text, str):
        raise TypeError(f"The clipboard takes a text, not {text!r}. Write str(...) around it.")
    current().host.set_clipboard(text)
