"""A row of things to press."""

from __future__ import annotations

import math
from collections.abc import Callable

from ..advice._callbacks import Callbacks, callbacks
from ..advice._mistakes import JavaSpellingCheck, refuse_copy
from ..graphics._canvas import Canvas
from ..graphics._files import PathLike
from ..graphics._font_files import located
from ..graphics._fonts import text_width
from ..graphics._pictures import Picture, block, painted
from ..runtime._scheduler import current
from ..values._awt import ColorLike, Font, FontLike, to_color, to_font
from ..values._events import BUTTON_EVENTS, GGMouse, KeyEvent
from ..values._location import LocationLike, to_place
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._stage import stage_of
from ..world._state import state_of
from ..world.input._touch import rectangle_area
from ._base import Theme, Widget, ringed

_EVENTS = {GGMouse.enter: "entered", GGMouse.leave: "exited"} | {
    event: f"{side}_{action}" for event, (side, action) in BUTTON_EVENTS.items()
}


class ToolBarListener(JavaSpellingCheck):
    """For `ToolBar.add_tool_bar_listener`."""

    def left_pressed(self, item: ToolBarItem) -> None:
        """The left button went down on an item."""

    def left_released(self, item: ToolBarItem) -> None:
        """The left button came up again."""

    def left_clicked(self, item: ToolBarItem) -> None:
        """A click."""

    def left_double_clicked(self, item: ToolBarItem) -> None:
        """A double click."""

    def right_pressed(self, item: ToolBarItem) -> None:
        """The right button went down on an item."""

    def right_released(self, item: ToolBarItem) -> None:
        """The right button came up again."""

    def right_clicked(self, item: ToolBarItem) -> None:
        """A click with the right button."""

    def right_double_clicked(self, item: ToolBarItem) -> None:
        """A double click with the right button."""

    def entered(self, item: ToolBarItem) -> None:
        """The mouse came onto an item."""

    def exited(self, item: ToolBarItem) -> None:
        """The mouse left an item."""


class ToolBarAdapter(ToolBarListener):
    """Java's name for a tool bar listener that overrides only some methods."""


class ToolBarItem(Actor):
    """An item with images. It takes what an Actor takes, and answers what a stack answers."""

    __selected = False

    def get_item_id(self) -> int:
        """Which picture is shown."""
        return max(state_of(self).sprite, 0)

    def show_next(self) -> None:
        """Show the next picture, and after the last the first."""
        Actor.show_next_sprite(self)

    def set_selected(self, selected: bool) -> None:
        """Select the item, or not. Only a stack shows that."""
        self.__selected = selected

    def is_selected(self) -> bool:
        """Whether the item is selected."""
        return self.__selected


class ToolBarText(ToolBarItem):
    """An item with a label."""

    def __init__(
        self,
        text: str,
        height: int,
        *,
        text_color: ColorLike = Theme.TEXT,
        bg_color: ColorLike = Theme.SURFACE,
        font: FontLike | None = None,
    ) -> None:
        face = to_font(font or ("SansSerif", Font.PLAIN, max(height * 0.55, 6)))
        face = located(face, type(self))
        width = math.ceil(text_width(text, face) + (10 if font else height * 0.7))
        ink, ground = to_color(text_color), to_color(bg_color)

        def paint(canvas: Canvas) -> None:
            canvas.image.paste(ground, (0, 0, *canvas.image.size))
            canvas.label(text, width / 2, height / 2, ink, face, 0.5)

        super().__init__(painted(width, height, paint))


class ToolBarSeparator(ToolBarItem):
    """A block of colour between items."""

    def __init__(self, width: int, height: int, color: ColorLike = Theme.BORDER) -> None:
        super().__init__(block(width, height, to_color(color)))


class _Stacks(list["ToolBarStack"]):
    """The stacks of one run, oldest first."""


class ToolBarStack(ToolBarItem):
    """Shows one of n pictures at a time. It needs 2n images, the second half for "selected"."""

    def __init__(self, path: PathLike, nb_items: int) -> None:
        super().__init__(path, 2 * nb_items)
        self.__count = nb_items
        current().local(_Stacks).append(self)

    def get_item_id(self) -> int:
        """Which of the n pictures is shown."""
        return max(state_of(self).sprite, 0) % self.__count

    def show_next(self) -> None:
        """Show the next picture, and after the last the first."""
        self.__show(ToolBarStack.get_item_id(self) + 1, ToolBarStack.is_selected(self))

    def set_selected(self, selected: bool) -> None:
        """Show the selected look, or the plain one."""
        self.__show(ToolBarStack.get_item_id(self), selected)

    def is_selected(self) -> bool:
        """Whether the selected look is shown."""
        return state_of(self).sprite >= self.__count

    @staticmethod
    def get_selected_stacks() -> list[ToolBarStack]:
        """The selected stacks, in the order in which they were made."""
        return [stack for stack in current().local(_Stacks) if ToolBarStack.is_selected(stack)]

    @staticmethod
    def get_selected_item_ids() -> list[int]:
        """For each stack, oldest first: its item id, or -1 if unselected."""
        stacks = current().local(_Stacks)
        return [ToolBarStack.get_item_id(s) if ToolBarStack.is_selected(s) else -1 for s in stacks]

    def __show(self, item: int, selected: bool) -> None:
        state_of(self).show(item % self.__count + (self.__count if selected else 0))


class _Tool(Widget):
    """An item in a tool bar. To its listener, Enter and Space are a click."""

    def __init__(self, item: ToolBarItem, listener: Callable[[], Callbacks]) -> None:
        super().__init__(item, lambda event, _: self._tell(event), sum(_EVENTS))
        self.listener = listener
        self.plain: dict[Picture, Picture] = {}
        """The item's own pictures by those with a ring. The game may replace them at any time."""

    def is_usable(self) -> bool:
        is_tool = self.listener() and not isinstance(self.state.actor, ToolBarSeparator)
        return bool(is_tool) and super().is_usable()

    def refresh(self) -> None:
        own = [self.plain.get(picture, picture) for picture in self.state.pictures]
        shown = [ringed(picture, 0) for picture in own] if self.focused else own
        self.plain = dict(zip(shown, own, strict=True))
        self.state.dress(*shown)

    def press(self, event: KeyEvent) -> None:
        for step in (GGMouse.l_press, GGMouse.l_release, GGMouse.l_click) * self.is_usable():
            self._tell(step)

    def _tell(self, event: int) -> None:
        self.listener().tell(_EVENTS[event], self.state.actor)


class ToolBar:
    """Lines items up from left to right, and reports presses on them."""

    __getstate__ = refuse_copy

    def __init__(self, game_grid: GameGrid) -> None:
        self.__stage = stage_of(game_grid)
        self.__items: list[ToolBarItem] = []
        self.__listener = Callbacks()
        self.__corner: tuple[int, int] | None = None

    def add_item(self, *items: ToolBarItem) -> None:
        """Append items."""
        for item in items:
            state = _Tool(item, lambda: self.__listener).state
            width, height = state.pictures[0].width, state.pictures[0].height
            state.with_touch().area = rectangle_area((width % 2 / 2, height % 2 / 2), width, height)
            self.__items.append(item)
        self.__lay_out()

    def get_items(self) -> list[ToolBarItem]:
        """The items, from left to right."""
        return list(self.__items)

    def show(self, location: LocationLike) -> None:
        """Put the bar on the grid, with its top left corner at a location."""
        self.__corner = to_place(location)
        self.__lay_out()

    def set_location(self, location: LocationLike) -> None:
        """Move the bar."""
        ToolBar.show(self, location)

    def add_tool_bar_listener(self, listener: object) -> None:
        """Take a ToolBarListener."""
        self.__listener = callbacks(listener, ToolBarListener)

    def __lay_out(self) -> None:
        if self.__corner is None:
            return
        x, y = self.__stage.geometry.centre(*self.__corner)
        for state in map(state_of, self.__items):
            if not state.listed:
                self.__stage.add(state, self.__corner, 0)
            picture = state.pictures[0]
            state.place_at_pixel(x - picture.left, y - picture.top)
            x += picture.width
