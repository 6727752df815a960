"""AWT's way of listening to keys."""

from .. import KeyEvent


def key_text(code: int) -> str:
    """The English name of a key, such as "Page Up"."""
    names = (name[3:] for name, own in vars(KeyEvent).items() if name[:3] == "VK_" and own == code)
    return next(names, "Unknown").replace("_", " ").title()


class KeyRelay:
    """Passes keys to an object's `key_pressed`, `key_typed` and `key_released`, if it has them."""

    def __init__(self, listener: object) -> None:
        self._listener = listener

    def key_pressed(self, event: KeyEvent) -> None:
        """A key has gone down."""
        self._tell("key_pressed", event)
        if event.get_key_char() not in ("", chr(65535)):
            self._tell("key_typed", event)

    def key_released(self, event: KeyEvent) -> None:
        """A key has come up."""
        self._tell("key_released", event)

    def _tell(self, hook: str, event: KeyEvent) -> None:
        if method := getattr(self._listener, hook, None):
            method(event)
