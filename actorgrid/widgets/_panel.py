"""A page of widgets, laid out in rows."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..advice._mistakes import refuse_copy
from ..graphics._font_files import located
from ..graphics._fonts import LINE_HEIGHT, text_width, wrap
from ..values._awt import ColorLike, Font, FontLike, to_font
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import state_of
from ..world._text_actor import ALIGNMENTS, TextActor
from ._base import Theme
from ._buttons import BOLD, GGButton, set_width
from ._choices import GGRadioButton, GGRadioButtonGroup
from ._control import GGButtonBase
from ._entry import TextEntry
from ._log import MessageLog

A = TypeVar("A", bound=Actor)
T = TypeVar("T")
GAP, _MOST_ROOM = 8, 2000


class _Text(TextActor):
    """Wraps to the room that its row gives it."""

    def __init__(self, text: str, color: ColorLike, font: Font, align: str, lines: int) -> None:
        super().__init__("", color, None, font, align=align)
        self.font, self.lines, self.room, self.share = font, lines, _MOST_ROOM, ALIGNMENTS[align]
        self.height = lines * math.ceil(font.size * LINE_HEIGHT)
        self.set_text(text)

    def set_text(self, text: object) -> None:
        self.words = str(text)
        super().set_text("\n".join(wrap(self.words, self.font, self.room, self.lines)))

    def fit(self, room: int) -> int:
        """Take a room, and give the actor's position from its left edge."""
        self.room = room
        self.set_text(self.words)
        return int(room * self.share)


class _Button(GGButton):
    """A class of its own, so that lifting it leaves the game's buttons where they are."""


class _Stretchy(_Button):
    """As narrow as its label, until a row shares out its room."""


def _need(label: str) -> int:
    return math.ceil(text_width(label, BOLD)) + GAP


class Panel:
    """Rows of texts and widgets on a grid, from the pixel (`left`, `top`) down, `width` wide.

    What it adds is painted above the grid's other classes of actors, with the widgets on top.
    """

    __getstate__ = refuse_copy

    def __init__(self, grid: GameGrid, left: int, top: int, width: int) -> None:
        self.__stage, self.__left, self.__top, self.__width = stage_of(grid), left, top, width
        self.__next = top
        self.__actors: list[Actor] = []

    @staticmethod
    def text(
        text: str = "",
        color: ColorLike = Theme.TEXT,
        font: FontLike = Theme.FONT,
        *,
        align: str = "center",
        lines: int = 1,
    ) -> TextActor:
        """A text for a row. It wraps to so many lines, and ends in an ellipsis if it needs more."""
        return _Text(text, color, located(to_font(font), None), align, max(lines, 1))

    @staticmethod
    def button(label: str, action: Callable[[], object], **look: Any) -> GGButton:
        """A button for a row, which calls `action()`. `look` is GGButton's keyword arguments."""
        if not callable(action):
            raise TypeError(f"A button's action is a function, not {action!r}. Leave out the ().")
        kind = _Button if look.get("width") else _Stretchy
        look["width"] = look.get("width") or _need(label)
        button = kind(label, **look)
        button.add_button_listener(lambda _: action())
        return button

    def add_row(self, first: A, *others: Actor, y: int | None = None) -> A:
        """Add actors side by side, below the last row or with their middle at `y`. Give the first.

        Radio buttons and buttons without a width share the spare room; without those, texts do.
        """
        actors: list[Actor] = [first, *others]
        widths = [state_of(actor).pictures[0].width for actor in actors]
        height = max(a.height if isinstance(a, _Text) else Actor.get_height(a, 0) for a in actors)
        spare = self.__width - sum(widths) - GAP * len(others)
        for i, actor in enumerate(actors):  # A translation may need more than the given width.
            if type(actor) is _Button and (lack := _need(actor.get_text()) - widths[i]) > 0:
                more = max(min(lack + GAP, spare), 0)
                widths[i], spare = widths[i] + more, spare - more
        sharing = [i for i, a in enumerate(actors) if isinstance(a, GGRadioButton | _Stretchy)]
        if not sharing or spare < 0:
            sharing += [i for i, actor in enumerate(actors) if isinstance(actor, _Text)]
        needs = [widths[i] for i in sharing]
        room = max(sum(needs) + spare, len(needs))
        for i in sharing:  # Equal columns if all fit in them, or else each by its need.
            even = max(needs) * len(needs) <= room
            widths[i] = room // len(needs) if even else max(room * widths[i] // sum(needs), 1)
        x, y = self.__left, self.__next + height // 2 if y is None else y
        self.__next = y - height // 2 + height + GAP
        for actor, width in zip(actors, widths, strict=True):
            if isinstance(actor, _Button):
                set_width(actor, width)
            inset = -state_of(actor).pictures[0].left
            Panel.put(self, actor, x + (actor.fit(width) if isinstance(actor, _Text) else inset), y)
            x += width + GAP
        return first

    def add_choice(
        self,
        labels: Mapping[T, str],
        chosen: T,
        on_choice: Callable[[T], object],
        *,
        y: int | None = None,
    ) -> dict[T, GGRadioButton]:
        """Add a row of radio buttons, one for each value. A click calls `on_choice(value)`."""
        if not isinstance(labels, Mapping) or chosen not in labels:
            raise ValueError(f"Give a dict of values and their labels that has {chosen!r}.")
        buttons = {value: GGRadioButton(text, value == chosen) for value, text in labels.items()}
        values = {button: value for value, button in buttons.items()}
        GGRadioButtonGroup(*values).add_radio_button_listener(lambda b, _: on_choice(values[b]))
        Panel.add_row(self, *values, y=y)
        return buttons

    def put(self, actor: A, x: int, y: int) -> A:
        """Add an actor at a pixel of the grid, outside the rows."""
        grid, cell = self.__stage.grid, self.__stage.geometry.nearest_cell(x, y)
        state_of(actor).pinned = True
        GameGrid.add_actor(grid, actor, cell)
        if cell != (x, y):
            Actor.set_pixel_location(actor, (x, y))
        self.__actors.append(actor)
        classes = dict.fromkeys(map(type, reversed(self.__actors)))
        widgets = (GGButtonBase, TextEntry, MessageLog)
        GameGrid.set_paint_order(grid, *sorted(classes, key=lambda c: not issubclass(c, widgets)))
        return actor

    def get_bottom(self) -> int:
        """The y at which the next row would begin."""
        return self.__next

    def clear(self) -> None:
        """Remove all that was added, and begin at the top again."""
        self.__next = self.__top
        while self.__actors:
            self.__stage.remove(state_of(self.__actors.pop()))

    @staticmethod
    def show_if(wanted: object, *actors: Actor) -> None:
        """Show or hide actors, such as two rows that take turns at one `y`."""
        for actor in actors:
            state_of(actor).show(0 if wanted else -1)
