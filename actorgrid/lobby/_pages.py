"""What a connected player sees: the list of tables, or their own table with its log."""

from collections.abc import Callable
from functools import partial

from ..graphics._pictures import block
from ..widgets._base import Theme, as_widget
from ..widgets._dialogs import ask_yes_no
from ..widgets._entry import TextEntry
from ..widgets._log import MessageLog
from ..widgets._panel import Panel
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._sound import GGSound, SoundPlayer
from . import _pictures as pictures
from ._client import LobbyClient
from ._messages import CHAT_LENGTH, PAGE, LobbyGame, LobbyTable
from ._pictures import PANEL_WIDTH, Plate, bold

WIDTH, HEIGHT, GAME_WIDTH, MIDDLE = 920, 640, 600, 760


class _Wall(Actor):
    """Lies over the game's actors, and under the widgets."""


def bare_panel(grid: GameGrid, *, whole_window: bool = False) -> Panel:
    """A panel on a wall, beside the game or over it."""
    left = 0 if whole_window else GAME_WIDTH
    panel = Panel(grid, left + 16, 16, WIDTH - left - 32)
    wall = _Wall(block(WIDTH - left + 2, HEIGHT + 2, Theme.PANEL))
    as_widget(wall, lambda event, spot: None, 0)  # It is deaf, but shields the buttons beneath.
    panel.put(wall, (left + WIDTH) // 2 + (not whole_window), HEIGHT // 2)
    return panel


class ListPage:
    """Twelve tables at a time, over the whole window."""

    def __init__(
        self, panel: Panel, game: LobbyGame, client: LobbyClient, leave: Callable[[], None]
    ) -> None:
        self._game, self._client = game, client
        self._shown: dict[int, object] = {}
        text, button = panel.text, panel.button
        panel.add_row(text(f"{game.name} lobby", font=bold(26)), y=34)
        panel.put(button("Back", leave, width=80), 60, 34)
        self._hint = panel.add_row(text("", Theme.MUTED), y=74)
        self._problem = panel.add_row(text("", Theme.WARNING), y=74)
        self._pager = panel.add_row(text("", Theme.MUTED), y=614)
        if client.pages > 1:
            panel.put(button("Previous", partial(self._turn, -1), width=96), 330, 614)
            panel.put(button("Next", partial(self._turn, 1), width=96), 590, 614)
        self._cards = []
        for slot in range(PAGE):
            x, y = 124 + 224 * (slot % 4), 176 + 166 * (slot // 4)
            card, buttons = panel.put(Plate(), x, y), []
            for side, row in enumerate(pictures.CARD_ROWS):
                label, sit = f"Sit as {game.sides[side]}", partial(self._sit, slot, side)
                buttons.append(panel.put(button(label, sit, width=148, height=30), x + 17, y + row))
            self._cards.append((card, buttons))

    def refresh(self) -> None:
        """Show what the client knows now."""
        client, held = self._client, self._client.get_held_seats()
        self._hint.set_text("Which of the held seats is yours?" if held else "Choose a seat.")
        Panel.show_if(not client.problem, self._hint)
        self._problem.set_text(client.problem)
        self._pager.set_text(f"Page {client.page + 1} of {client.pages}" * (client.pages > 1))
        for slot, (card, buttons) in enumerate(self._cards):
            table = client.tables.get(client.page * PAGE + slot)
            ours = [side for number, side in held if table and number == table.number]
            if self._shown.get(slot) != (table, client.state, ours):
                self._shown[slot] = (table, client.state, ours)
                card.draw(pictures.card(self._game, table or LobbyTable(0), ours))
                Panel.show_if(table, card)
                for side, button in enumerate(buttons):
                    verb = "Return" if side in ours else "Sit"
                    button.set_text(f"{verb} as {self._game.sides[side]}")
                    button.set_enabled(client.state == "online")
                    Panel.show_if(side in ours or (table and table.seats[side] == "free"), button)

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
        text, button = panel.text, panel.button
        panel.add_row(text(f"Table {client.table.number + 1}", font=bold(20)))
        self._seats = panel.put(Plate(), MIDDLE, 96)
        self._headline = panel.add_row(text(font=bold(17), lines=2), y=170)
        self._problem = panel.add_row(text("", Theme.WARNING, bold(17), lines=2), y=170)
        ready = button("Ready", client.ready, primary=True)
        self._ready = panel.add_row(ready, button("Leave", leave), y=218)
        self._resign = panel.add_row(button("Resign", self._ask_to_resign, width=140), y=218)
        dismiss = partial(client.seat_computer, None)
        self._dismiss = panel.add_row(button("Send the computer away", dismiss, height=30), y=258)
        levels = game.levels if game.computer else ()
        self._invitation: list[Actor] = [
            text("Computer:" if levels else "", Theme.MUTED),
            *(button(level, partial(client.seat_computer, level), height=30) for level in levels),
        ]
        panel.add_row(*self._invitation, y=258)
        self._log = panel.add_row(MessageLog(PANEL_WIDTH, 298), y=433)
        self._entry = TextEntry(PANEL_WIDTH, placeholder="Say something", max_length=CHAT_LENGTH)
        panel.add_row(self._entry).add_entry_listener(self._chat)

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
        self._headline.set_text(_headline(self._game, client, table) if online else "")
        self._problem.set_text("" if online else client.problem)
        self._ready.set_text("Ready" if table.phase == "waiting" or other == "free" else "Rematch")
        self._ready.set_enabled(online and own != "ready")
        self._resign.set_enabled(online)
        Panel.show_if(not playing, self._ready)
        Panel.show_if(playing, self._resign)
        Panel.show_if(online and other == "computer" and not playing, self._dismiss)
        Panel.show_if(online and other == "free", *self._invitation)

    def _ask_to_resign(self) -> None:
        if ask_yes_no("Resign this game?"):
            self._client.resign()

    def _chat(self, text: str) -> None:
        if self._client.state == "online":
            self._client.chat(text)
            self._entry.set_text("")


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
