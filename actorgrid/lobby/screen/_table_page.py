"""A player's own table, with its log."""

from collections.abc import Callable
from functools import partial

from ...runtime._waiting import delay, spawn
from ...widgets._base import Theme
from ...widgets._buttons import GGButton
from ...widgets._dialogs import ask_yes_no
from ...widgets._entry import TextEntry
from ...widgets._log import MessageLog
from ...widgets._panel import Panel
from ...world._actor import Actor
from ...world._sound import GGSound, SoundPlayer
from ...world._state import state_of
from .._messages import CHAT_LENGTH, LobbyTable
from .._rules import LobbyGame, computer_levels, fewest, has_secrets
from .._words import _, level_name, minutes
from ..client._client import LobbyClient
from . import _pictures as pictures
from ._headline import headline, seated
from ._pictures import PANEL_WIDTH, Plate, bold
from ._wall import SIDE_WIDTH

_CLOCKS = (60, 180, 300, 600, 1800)
_LEAST_LOG = 60


class TablePage:
    """The seats, the buttons and the chat, beside the game."""

    def __init__(
        self,
        panel: Panel,
        size: tuple[int, int],
        game: LobbyGame,
        client: LobbyClient,
        leave: Callable[[], None],
        extend: Callable[[Panel], object] | None,
        is_alone: bool,
    ) -> None:
        assert client.table
        self._game, self._client = game, client
        self._shown: object = None
        self._phase, self._is_ticking = "", False
        text, button, middle = panel.text, panel.button, size[0] - SIDE_WIDTH // 2
        title = game.translate(game.name) if is_alone else pictures.table_name(client.table.number)
        self._clock = button("", self._next_clock, width=124, height=28)
        panel.add_row(text(title, font=bold(20), align="left"), self._clock, y=28)
        height = pictures.height_of(pictures.panel_boxes(len(game.sides)))
        self._seats, y = panel.put(Plate(), middle, 52 + height // 2), 52 + height
        self._headline = panel.add_row(text(font=bold(17), lines=2), y=y + 30)
        self._problem = panel.add_row(text("", Theme.WARNING, bold(17), lines=2), y=y + 30)
        self.ready, y = button(_("Ready"), client.ready, primary=True, width=140), y + 78
        self._resign = button(_("Resign"), self._ask_to_resign, width=140)
        if client.side is None:
            panel.add_row(button(_("Leave"), leave), y=y)
        else:
            panel.add_row(self.ready, button(_("Leave"), leave, width=140), y=y)
            panel.add_row(self._resign, y=y)
            self._add_computer_rows(panel, y + 40)
        if extend:
            extend(panel)
        bottom = size[1] - (16 if is_alone else 58)
        height = max(bottom - panel.get_bottom() - 3, _LEAST_LOG)
        self._log = panel.add_row(MessageLog(PANEL_WIDTH, height), y=bottom - height // 2)
        self._entry = TextEntry(PANEL_WIDTH, placeholder=_("Say something"), max_length=CHAT_LENGTH)
        if not is_alone:
            panel.add_row(self._entry).add_entry_listener(self._chat)

    def _add_computer_rows(self, panel: Panel, y: int) -> None:
        game, levels = self._game, computer_levels(self._game)
        is_pair = len(game.sides) == 2

        def button(label: str, level: str | None) -> GGButton:
            return panel.button(label, partial(self._client.seat_computer, level), height=30)

        self._invitation: list[Actor]
        if len(levels) == 1 and (has_secrets(game) or not is_pair):
            self._invitation = [button(_("Add a computer"), levels[0])]
        else:
            self._invitation = [panel.text(_("Computer:") if levels else "", Theme.MUTED)]
            self._invitation += [button(level_name(game, level), level) for level in levels]
        self._dismiss = button(_("Send the computer away" if is_pair else "Remove one"), None)
        if len(self._invitation) == 1 and not is_pair:
            panel.add_row(*self._invitation, self._dismiss, y=y)
        else:
            panel.add_row(*self._invitation, y=y)
            panel.add_row(self._dismiss, y=y if is_pair else y + 36)

    def log(self, speaker: str | None, text: str) -> None:
        """Add a player's line, or the server's."""
        line = text if speaker is None else f"{speaker}: {text}"
        self._log.add_message(line, Theme.MUTED if speaker is None else Theme.TEXT)

    def refresh(self, table: LobbyTable) -> None:
        """Show how the table stands."""
        client = self._client
        online, playing = client.state == "online", table.phase == "playing"
        self._draw_seats(table)
        if playing and online and client.get_clocks() and not self._is_ticking:
            self._is_ticking = True
            spawn(self._tick)
        if table.phase not in (self._phase, "waiting", "playing"):
            SoundPlayer(GGSound.NOTIFY).play()
        self._phase = table.phase
        self._headline.set_text(headline(self._game, client, table) if online else "")
        self._problem.set_text("" if online else client.problem)
        seconds, can_set = LobbyClient._get_clock_setting(client), client.side is not None
        label = _("Clock: {time}").format(time=minutes(seconds)) if seconds else _("No clock")
        self._clock.set_text(label)
        can_set = can_set and LobbyClient._has_new_server(client)
        Panel.show_if(can_set and online and not playing, self._clock)
        if client.side is None:
            return
        own, is_enough = table.seats[client.side], seated(table) >= fewest(self._game)
        self.ready.set_text(_("Rematch" if table.phase != "waiting" and is_enough else "Ready"))
        self.ready.set_enabled(online and own != "ready")
        self._resign.set_enabled(online and own != "computer")
        Panel.show_if(not playing, self.ready)
        Panel.show_if(playing, self._resign)
        for state, row in (("computer", [self._dismiss]), ("free", self._invitation)):
            is_of_use = state in table.seats
            # Among two, these take turns in one place.
            Panel.show_if(online and not playing and (is_of_use or len(table.seats) > 2), *row)
            for button in row:
                if isinstance(button, GGButton):
                    button.set_enabled(is_of_use)

    def _draw_seats(self, table: LobbyTable) -> None:
        client = self._client
        to_move, clocks = client.get_to_move(), [minutes(left) for left in client.get_clocks()]
        if self._shown != (table, to_move, clocks):
            self._shown = (table, to_move, clocks)
            self._seats.draw(pictures.seats(self._game, table, client.side, to_move, clocks))

    def _tick(self) -> None:
        client = self._client
        while client.table and client.get_to_move() is not None:
            if state_of(self._seats).removed:
                break
            self._draw_seats(client.table)
            delay(100)
        self._is_ticking = False

    def _next_clock(self) -> None:
        choices = sorted({*_CLOCKS, self._game.clock_seconds or _CLOCKS[0]})
        seconds = LobbyClient._get_clock_setting(self._client) or 0
        self._client.set_clock(next((choice for choice in choices if choice > seconds), None))

    def _ask_to_resign(self) -> None:
        if ask_yes_no(_("Resign this game?")):
            self._client.resign()

    def _chat(self, text: str) -> None:
        if self._client.state == "online":
            self._client.chat(text)
            self._entry.set_text("")
