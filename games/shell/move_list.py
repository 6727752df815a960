"""The moves so far, to click or step through."""

from functools import partial
from typing import Any

from actorgrid import (
    Actor,
    GGMouse,
    KeyEvent,
    Panel,
    Point,
    TextActor,
    Theme,
    Translation,
    set_clipboard,
)

from .drawn_board import FAR, DrawnBoard
from .page import GAME_WIDTH, WIDTH, Inlay, block, bold

_ = Translation(__file__)

ROW = 24
LEFT = GAME_WIDTH + 16
COLUMNS = (LEFT + 52, LEFT + 168)


class Entry(TextActor):
    """A number or a move. As a plain TextActor, it would lift the game's own texts too."""


class MoveList:
    """A column for each side, and below it buttons to step and to copy. It is added to a panel."""

    def __init__(self, panel: Panel, drawn: DrawnBoard, rows: int) -> None:
        self.drawn, self.first = drawn, 0
        self.slots: list[int | None] = []
        """Row by row, each move's number from 1, or None for a pass."""
        self.moves: list[Any] = []
        self.top = panel.get_bottom() + 3
        ground = panel.add_row(block(WIDTH, ROW * rows + 6, Theme.FIELD))
        wheel = GGMouse.wheel_up | GGMouse.wheel_down
        ground.add_mouse_touch_listener(self.touched, GGMouse.l_press | wheel)
        self.mark = panel.put(Inlay("sprites/shell/shown_move.png"), 0, 0)
        self.rows = []
        for y in range(self.top + ROW // 2, self.top + ROW * rows, ROW):
            number = Entry("", Theme.MUTED, None, Theme.FONT, align="right")
            names = [panel.put(Entry("", Theme.TEXT, None, bold(15)), x + 12, y) for x in COLUMNS]
            self.rows.append([panel.put(number, LEFT + 38, y), *names])
        steps = {"|<": -FAR, "<": -1, ">": 1, ">|": FAR}
        self.steppers = [
            panel.button(label, partial(drawn.step, step), width=42, height=28)
            for label, step in steps.items()
        ]
        self.copier = panel.button(_("Copy"), self.copy, height=28)
        panel.add_row(*self.steppers, self.copier)
        drawn.on_look = self.follow
        self.follow()

    def copy(self) -> None:
        """Put the game on the clipboard."""
        if text := self.drawn.NOTATION.write(self.moves):
            set_clipboard(text)
            self.drawn.grid.set_status_text(_("The moves are on the clipboard."))

    def key_pressed(self, event: KeyEvent) -> bool:
        """Copy, or let the board have the key. False if it means nothing to either."""
        if event.is_control_down() and event.get_key_code() == KeyEvent.VK_C:
            self.copy()
            return True
        return self.drawn.key_pressed(event)

    def touched(self, ground: Actor, mouse: GGMouse, spot: Point) -> None:
        """Scroll, or look at the move that is clicked."""
        if mouse.get_event() != GGMouse.l_press:
            self.scroll(self.first + (-2 if mouse.get_event() == GGMouse.wheel_up else 2))
            return
        row = min(max((mouse.get_y() - self.top) // ROW, 0), len(self.rows) - 1)
        slot = 2 * (self.first + row) + (mouse.get_x() >= COLUMNS[1])
        if slot < len(self.slots) and (number := self.slots[slot]):
            self.drawn.look_at(number)

    def follow(self) -> None:
        """Show the board's moves, with the one that the player looks at in view."""
        drawn = self.drawn
        if self.moves != drawn.board.moves:
            self.moves, self.slots, board = drawn.board.moves, [], drawn.NOTATION.rules()
            for number, move in enumerate(self.moves, 1):
                self.slots += [number] if board.to_move == len(self.slots) % 2 else [None, number]
                board.play(move)
        shown = len(drawn.shown.moves)
        for stepper, is_back in zip(self.steppers, (True, True, False, False), strict=True):
            stepper.set_enabled(shown > 0 if is_back else shown < len(self.moves))
        self.copier.set_enabled(bool(self.moves))
        row = self.slots.index(shown) // 2 if shown else 0
        self.scroll(min(max(self.first, row - len(self.rows) + 1), row))

    def scroll(self, first: int) -> None:
        """Begin the list with that row, if there are enough."""
        self.first = max(min(first, (len(self.slots) + 1) // 2 - len(self.rows)), 0)
        self.mark.hide()
        for row, (counter, *entries) in enumerate(self.rows, self.first):
            numbers = self.slots[2 * row : 2 * row + 2]
            names = [self.drawn.NOTATION.names[self.moves[n - 1]] if n else "–" for n in numbers]
            texts = [f"{row + 1}." if numbers else "", *names, "", ""]
            for entry, text in zip((counter, *entries), texts, strict=False):
                if entry.get_text() != text:
                    entry.set_text(text)
            if (shown := len(self.drawn.shown.moves)) in numbers:
                self.mark.set_location((COLUMNS[numbers.index(shown)] + 56, counter.get_y()))
                self.mark.show()
