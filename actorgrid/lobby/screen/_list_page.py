"""The list of tables."""

from collections.abc import Callable
from functools import partial

from ...widgets._base import Theme
from ...widgets._buttons import GGButton
from ...widgets._panel import Panel
from .._messages import PAGE, LobbyTable
from .._rules import LobbyGame
from .._words import _, side_name
from ..client._client import LobbyClient
from . import _pictures as pictures
from ._pictures import CARD_HEIGHT, CARD_WIDTH, WATCH_WIDTH, Plate, bold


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
