"""What a connected player sees: the list of tables, or their own table with its log."""

from collections.abc import Callable
from functools import partial

from ..widgets._base import Theme
from ..widgets._dialogs import ask_yes_no
from ..widgets._entry import TextEntry
from ..widgets._log import MessageLog
from ..world._actor import Actor
from ..world._sound import GGSound, SoundPlayer
from ..world._state import state_of
from . import _pictures as pictures
from ._client import LobbyClient
from ._messages import CHAT_LENGTH, PAGE, LobbyGame, LobbyTable
from ._panel import MIDDLE, WIDTH, Panel, Plate
from ._pictures import PANEL_WIDTH, words


class ListPage:
    """Twelve tables at a time, over the whole window."""

    def __init__(
        self, panel: Panel, game: LobbyGame, client: LobbyClient, leave: Callable[[], None]
    ) -> None:
        self._game, self._client = game, client
        self._shown: dict[int, object] = {}
        panel.clear(whole_window=True)
        panel.stage.window.title = f"{game.name}: lobby"
        panel.write(f"{game.name} lobby", WIDTH // 2, 34, 26)
        panel.offer("Back", leave, 60, 34, 80)
        self._notice = panel.add(Plate(), WIDTH // 2, 74)
        self._pager = panel.add(Plate(), WIDTH // 2, 614)
        if client.pages > 1:
            panel.offer("Previous", partial(self._turn, -1), 330, 614, 96)
            panel.offer("Next", partial(self._turn, 1), 590, 614, 96)
        self._cards = []
        for slot in range(PAGE):
            x, y = 124 + 224 * (slot % 4), 176 + 166 * (slot // 4)
            card, buttons = panel.add(Plate(), x, y), []
            for side, row in enumerate(pictures.CARD_ROWS):
                label, sit = f"Sit as {game.sides[side]}", partial(self._sit, slot, side)
                buttons.append(panel.offer(label, sit, x + 17, y + row, 148, height=30))
            self._cards.append((card, buttons))

    def refresh(self) -> None:
        """Show what the client knows now."""
        client = self._client
        color = Theme.WARNING if client.problem else Theme.MUTED
        self._notice.draw(words(client.problem or "Choose a seat.", 880, 1, color))
        page = f"Page {client.page + 1} of {client.pages}" if client.pages > 1 else ""
        self._pager.draw(words(page, 150, 1, Theme.MUTED))
        for slot, (card, buttons) in enumerate(self._cards):
            table = client.tables.get(client.page * PAGE + slot)
            if self._shown.get(slot) != (table, client.state):
                self._shown[slot] = (table, client.state)
                card.draw(pictures.card(self._game, table or LobbyTable(0)))
                _show_if(card, table)
                for side, button in enumerate(buttons):
                    button.set_enabled(client.state == "online")
                    _show_if(button, table and table.seats[side] == "free")

    def _turn(self, step: int) -> None:
        self._client.watch(self._client.page + step)
        self.refresh()

    def _sit(self, slot: int, side: int) -> None:
        self._client.sit_down(self._client.page * PAGE + slot, side)


class TablePage:
    """The seats, the buttons and the chat, beside the game."""

    def __init__(
        self, panel: Panel, game: LobbyGame, client: LobbyClient, leave: Callable[[], None]
    ) -> None:
        assert client.table
        self._game, self._client = game, client
        self._shown: object = None
        self._phase = ""
        panel.clear()
        panel.stage.window.title = f"{game.name}: table {client.table.number + 1}"
        panel.write(f"Table {client.table.number + 1}", MIDDLE, 28, 20)
        self._seats = panel.add(Plate(), MIDDLE, 96)
        self._notice = panel.add(Plate(), MIDDLE, 170)
        self._ready = panel.offer("Ready", client.ready, 686, 218, 140, primary=True)
        self._resign = panel.offer("Resign", self._ask_to_resign, 686, 218, 140)
        panel.offer("Leave", leave, 834, 218, 140)
        label, dismiss = "Send the computer away", partial(client.seat_computer, None)
        self._dismiss = panel.offer(label, dismiss, MIDDLE, 258, PANEL_WIDTH, height=30)
        levels, caption = game.levels if game.computer else (), panel.add(Plate(), 652, 258)
        caption.draw(words("Computer:" if levels else "", 76, 1, Theme.MUTED))
        self._invitation: list[Actor] = [caption]
        for i, level in enumerate(levels):
            step, invite = 212 // len(levels), partial(client.seat_computer, level)
            x = 696 + step * i + step // 2
            self._invitation.append(panel.offer(level, invite, x, 258, step - 4, height=30))
        self._log = panel.add(MessageLog(PANEL_WIDTH, 298), MIDDLE, 433)
        self._entry = TextEntry(PANEL_WIDTH, placeholder="Say something", max_length=CHAT_LENGTH)
        panel.add(self._entry, MIDDLE, 608).add_entry_listener(self._chat)

    def log(self, speaker: str | None, text: str) -> None:
        """Add a player's line, or the server's."""
        line = text if speaker is None else f"{speaker}: {text}"
        self._log.add_message(line, Theme.MUTED if speaker is None else Theme.TEXT)

    def refresh(self, table: LobbyTable, to_move: int | None) -> None:
        """Show how the table stands."""
        client = self._client
        online, playing = client.state == "online", table.phase == "playing"
        own, other = table.seats[client.side], table.seats[1 - client.side]
        if self._shown != (table, to_move):
            self._shown = (table, to_move)
            self._seats.draw(pictures.seats(self._game, table, client.side, to_move))
        if table.phase not in (self._phase, "waiting", "playing"):
            SoundPlayer(GGSound.NOTIFY).play()
        self._phase = table.phase
        text = _headline(self._game, client, table) if online else client.problem
        self._notice.draw(words(text, PANEL_WIDTH, 2, Theme.TEXT if online else Theme.WARNING, 17))
        self._ready.set_text("Ready" if table.phase == "waiting" or other == "free" else "Rematch")
        self._ready.set_enabled(online and own != "ready")
        self._resign.set_enabled(online)
        _show_if(self._ready, not playing)
        _show_if(self._resign, playing)
        _show_if(self._dismiss, online and other == "computer" and not playing)
        for actor in self._invitation:
            _show_if(actor, online and other == "free")

    def _ask_to_resign(self) -> None:
        if ask_yes_no("Resign this game?"):
            self._client.resign()

    def _chat(self, text: str) -> None:
        if self._client.state == "online":
            self._client.chat(text)
            self._entry.set_text("")


def _show_if(actor: Actor, wanted: object) -> None:
    state_of(actor).show(0 if wanted else -1)


def _headline(game: LobbyGame, client: LobbyClient, table: LobbyTable) -> str:
    side, other = client.side, game.sides[1 - client.side]
    if table.phase == "playing":
        passed = getattr(client.board, "passed", None) is not None
        if client.board.to_move == side:
            return f"{other} passes.\nIt is your turn again." if passed else "Your turn"
        if table.seats[1 - side] == "away":
            return f"{other} has a minute to come back."
        return f"You have no move and pass.\n{other} moves again." if passed else f"{other} to move"
    if table.seats[side] == "ready" or table.phase == "waiting":
        if table.seats[1 - side] == "free":
            return "Waiting for an opponent"
        return f"Waiting for {other}" if table.seats[side] == "ready" else "Press Ready to begin."
    if table.winner is None:
        return "It is a draw."
    if table.winner == side:
        why = {"resigned": f"{other} resigned. ", "forfeit": f"{other} is gone. "}
        return f"{why.get(table.phase, '')}You win!"
    return f"{'You resigned. ' if table.phase == 'resigned' else ''}{other} wins."
