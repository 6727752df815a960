"""A text whose look can change."""

from typing import Any

from ..advice._mistakes import refuse_copy
from ..values._awt import ColorLike, FontLike
from ..values._location import LocationLike, to_place
from ._grid import GameGrid
from ._stage import stage_of
from ._state import state_of
from ._text_actor import TextActor


class FieldText(TextActor):
    """A class of its own, so that it has its own place in the paint order."""


class GGTextField:
    """A black text that starts at a location, once it is shown. Its colours and font can change."""

    __getstate__ = refuse_copy

    def __init__(self, game_grid: GameGrid, text: object, location: LocationLike) -> None:
        self.__stage, self.__cell = stage_of(game_grid), to_place(location)
        self.__style: dict[str, Any] = {"text": text}
        self.__actor = FieldText(text)

    def show(self) -> None:
        """Show the text. A second call lifts all fields above the other actors."""
        state, stage = state_of(self.__actor), self.__stage
        if state.listed:
            stage.scene.lift(stage.scene.paint_order, [FieldText])
            state.show(0)
        else:
            stage.add(state, self.__cell, 0)

    def hide(self) -> None:
        """Take the text away until the next `show`."""
        self.__actor.hide()

    def is_visible(self) -> bool:
        """Whether the text is shown."""
        return state_of(self.__actor).listed and self.__actor.is_visible()

    def set_text(self, text: object) -> None:
        """Take another text."""
        self.__change(text=text)

    def set_text_color(self, color: ColorLike) -> None:
        """Take another colour."""
        self.__change(text_color=color)

    def set_bg_color(self, color: ColorLike | None) -> None:
        """Take a ground; None is transparent."""
        self.__change(bg_color=color)

    def set_font(self, font: FontLike) -> None:
        """Take another font. It is sans-serif 12 at first."""
        self.__change(font=font)

    def set_location(self, location: LocationLike) -> None:
        """Start at another location."""
        self.__cell = to_place(location)
        self.__change()

    def get_text_actor(self) -> TextActor:
        """The actor that shows the text. Each change makes a new one, with the same offset."""
        return self.__actor

    def __change(self, **changes: Any) -> None:
        old, new = self.__actor, FieldText(**self.__style | changes)
        new.set_location_offset(old.get_location_offset())
        if GGTextField.is_visible(self):
            self.__stage.add(state_of(new), self.__cell, 0)
        old.remove_self()
        self.__actor = new
        self.__style |= changes
