"""What a connected player sees: the list of tables, or their own table with its log."""

from collections.abc import Callable
from functools import partial

from ..graphics._pictures import block
from ..runtime._waiting import delay, spawn
from ..widgets._base import Theme, as_widget
from ..widgets._buttons import GGButton
from ..widgets._dialogs import ask_yes_no
from ..widgets._entry import TextEntry
from ..widgets._log import MessageLog
from ..widgets._panel import Panel
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._sound import GGSound, SoundPlayer
from ..world._state import state_of
from . import _pictures as pictures
from ._client import LobbyClient
from ._messages import CHAT_LENGTH, PAGE, LobbyTable
from ._pictures import CARD_HEIGHT, CARD_WIDTH, PANEL_WIDTH, WATCH_WIDTH, Plate, bold
from ._rules import LobbyGame, computer_levels, fewest, has_secrets
from ._words import _, level_name, minutes, shown_name, side_name

SIDE_WIDTH = PANEL_WIDTH + 32
_CLOCKS = (60, 180, 300, 600, 1800)
_LEAST_LOG = 60


class _Wall(Actor):
    """Lies over the game's actors, and under the widgets."""


def bare_panel(grid: GameGrid, size: tuple[int, int], *, whole_window: bool = False) -> Panel:
    """A panel on a wall, beside the game or over it."""
    width, height = size
    left = 0 if whole_window else width - SIDE_WIDTH
    panel = Panel(grid, left + 16, 16, width - left - 32)
    wall = _Wall(block(width - left + 2, height + 2, Theme.PANEL))
    as_widget(wall, lambda event, spot: None, 0)  # It is deaf, but shields the buttons beneath.
    panel.put(wall, (left + width) // 2 + (not whole_window), height // 2)
    return panel


class ListPage:
    """Twelve tables at a time, over the whole window."""

    def __init__(
        self,
        panel: Panel,
        size: tuple[int, int],
        game: LobbyGame,
        client: LobbyClient,
        leave: Callable[[], None],
    ) -> None:
        self._game, self._client, self._panel = game, client, panel
        self._shown: dict[int, object] = {}
        text, button, middle = panel.text, panel.button, size[0] // 2
        title = _("{game} lobby").format(game=game.translate(game.name))
        panel.add_row(text(title, font=bold(26)), y=34)
        panel.put(button(_("Back"), leave, width=80), 60, 34)
        self._hint = panel.add_row(text("", Theme.MUTED), y=74)
        self._problem = panel.add_row(text("", Theme.WARNING), y=74)
        self._pager = panel.add_row(text("", Theme.MUTED), y=614)
        if client.pages > 1:
            panel.put(button(_("Previous"), partial(self._turn, -1), width=96), middle - 130, 614)
            panel.put(button(_("Next"), partial(self._turn, 1), width=96), middle + 130, 614)
        self._cards = [
            self._add_card(slot, middle - 336 + 224 * (slot % 4), 176 + 166 * (slot // 4))
            for slot in range(PAGE)
        ]

    def _add_card(self, slot: int, x: int, y: int) -> tuple[Plate, GGButton, list[GGButton]]:
        panel, left, top = self._panel, x - CARD_WIDTH // 2, y - CARD_HEIGHT // 2
        card, buttons = panel.put(Plate(), x, y), []
        watch = panel.button(
            _("Watch"), partial(self._go, slot, None), width=WATCH_WIDTH, height=26
        )
        panel.put(watch, left + CARD_WIDTH - 8 - WATCH_WIDTH // 2, top + 22)
        for side, box in enumerate(pictures.card_boxes(len(self._game.sides))):
            margin = max((box.height - 30) // 2, 1)
            width, height = box.width - box.inset - margin + 1, box.height - 2 * margin
            button = panel.button("", partial(self._go, slot, side), width=width, height=height)
            place = left + box.left + box.inset - 1 + width // 2, top + box.middle
            buttons.append(panel.put(button, *place))
        return card, watch, buttons

    def refresh(self) -> None:
        """Show what the client knows now."""
        client, held = self._client, self._client.get_held_seats()
        self._hint.set_text(_("Which of the held seats is yours?" if held else "Choose a seat."))
        Panel.show_if(not client.problem, self._hint)
        self._problem.set_text(client.problem)
        pager = _("Page {page} of {pages}").format(page=client.page + 1, pages=client.pages)
        self._pager.set_text(pager * (client.pages > 1))
        for slot in range(PAGE):
            table = client.tables.get(client.page * PAGE + slot)
            ours = [side for number, side in held if table and number == table.number]
            if self._shown.get(slot) != (table, client.state, ours):
                self._shown[slot] = (table, client.state, ours)
                self._show_card(slot, table, ours)

    def _show_card(self, slot: int, table: LobbyTable | None, ours: list[int]) -> None:
        card, watch, buttons = self._cards[slot]
        Panel.show_if(False, card, watch, *buttons)
        if not table:
            return
        is_used = set(table.seats) != {"free"}
        can_watch = is_used and not ours and LobbyClient._has_new_server(self._client)
        card.draw(pictures.card(self._game, table, ours, can_watch))
        Panel.show_if(True, card)
        Panel.show_if(can_watch, watch)
        for side, button in enumerate(buttons):
            label = _("Return as {side}" if side in ours else "Sit as {side}")
            if len(buttons) > 4:  # There is room for one word.
                label = _("Return") if side in ours else "{side}"
            button.set_text(label.format(side=side_name(self._game, side)))
            is_free = table.seats[side] == "free" and table.phase != "playing"
            Panel.show_if(side in ours or is_free, button)
        for button in (watch, *buttons):
            button.set_enabled(self._client.state == "online")

    def _turn(self, step: int) -> None:
        self._client.watch(self._client.page + step)
        self.refresh()

    def _go(self, slot: int, side: int | None) -> None:
        if side is None:
            self._client.spectate(self._client.page * PAGE + slot)
        else:
            self._client.sit_down(self._client.page * PAGE + slot, side)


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
        self._headline.set_text(_headline(self._game, client, table) if online else "")
        self._problem.set_text("" if online else client.problem)
        seconds, can_set = LobbyClient._get_clock_setting(client), client.side is not None
        label = _("Clock: {time}").format(time=minutes(seconds)) if seconds else _("No clock")
        self._clock.set_text(label)
        can_set = can_set and LobbyClient._has_new_server(client)
        Panel.show_if(can_set and online and not playing, self._clock)
        if client.side is None:
            return
        own, is_enough = table.seats[client.side], _seated(table) >= fewest(self._game)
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


def _seated(table: LobbyTable) -> int:
    return sum(state != "free" for state in table.seats)


def _headline(game: LobbyGame, client: LobbyClient, table: LobbyTable) -> str:
    own = client.side
    is_pair = len(game.sides) == 2 and not has_secrets(game)

    def who(side: int) -> str:
        """At a board, the sides are seen. Elsewhere the players are."""
        return shown_name(game, table.names[side]) * (not is_pair) or side_name(game, side)

    if table.phase == "playing":
        if (side := client.get_to_move()) is None:
            return ""
        passed = is_pair and own is not None and getattr(client.board, "passed", None) is not None
        if side == own and table.seats[side] != "computer":
            text = _("{who} passes.\nIt is your turn again." if passed else "Your turn")
            return text.format(who=who(1 - side) if passed else "")
        if table.seats[side] == "away":
            return _("{who} has a minute to come back.").format(who=who(side))
        text = _("You have no move and pass.\n{who} moves again." if passed else "{who} to move")
        return text.format(who=who(side))
    if table.phase != "waiting" and (own is None or table.seats[own] != "ready"):
        return _result(table, own, who, client.get_number_of_players() == 2)
    late = [side for side, state in enumerate(table.seats) if state in ("taken", "away")]
    if _seated(table) < fewest(game):
        is_duel = fewest(game) == 2 and own is not None
        return _("Waiting for an opponent" if is_duel else "Waiting for more players")
    if own in late:
        return _("Press Ready to begin.")
    return _("Waiting for {who}").format(who=", ".join(map(who, late)))


def _result(table: LobbyTable, own: int | None, who: Callable[[int], str], is_duel: bool) -> str:
    if table.phase == "failed":
        return _("The game could not go on.")
    if table.winner is None:
        return _("It is a draw." if table.phase == "over" else "The game was given up.")
    why, loser = "", 1 - table.winner
    if is_duel and loser == own:
        whys = {"resigned": _("You resigned."), "timeout": _("Your time is up.")}
        why = whys.get(table.phase, "")
    elif is_duel:
        whys = {
            "resigned": _("{who} resigned."),
            "forfeit": _("{who} is gone."),
            "timeout": _("{who} is out of time."),
        }
        why = whys.get(table.phase, "").format(who=who(loser))
    wins = _("You win!" if table.winner == own else "{who} wins.").format(who=who(table.winner))
    return f"{why}\n{wins}".strip() if len(why + wins) > 28 else f"{why} {wins}".strip()
