"""What a client tells its program."""

from typing import Any

from ...advice._mistakes import JavaSpellingCheck


class LobbyListener(JavaSpellingCheck):
    """A client's callbacks. Any object that has some of these methods will do."""

    def lobby_changed(self) -> None:
        """Any of the client's attributes may have changed. This follows each of the others too."""

    def seated(self) -> None:
        """We have sat down or come back. The position and the table's log follow."""

    def position_changed(self) -> None:
        """The board or view is another one: after sitting down or coming back, or a new game's."""

    def move_made(self, move: Any, side: int, changes: Any) -> None:
        """The server has accepted a move, and the board or view has it.

        In a game with secrets, `changes` is our side's account, and another's `move` is None.
        """

    def text_received(self, speaker: str | None, text: str) -> None:
        """A line for the table's log: chat, or with no speaker the server's own."""
