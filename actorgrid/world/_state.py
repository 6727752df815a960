"""Everything that the framework knows about one actor, kept apart from the user's fields."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn

from ..advice._callbacks import Callback
from ..advice._mistakes import no_actor
from ..graphics._pictures import Picture
from ..graphics._pose import UNMIRRORED, Easing, Tween
from ..values._events import checked_mask
from ..values._location import step, to_direction
from ..values._numbers import duration
from ._copies import state_for
from .input._touch import Touch
from .scene._scene import STEPPED, Placement, Slide

if TYPE_CHECKING:
    from ._actor import Actor
    from ._stage import Stage
    from .collisions._collider import Collider


@dataclass(slots=True, eq=False, repr=False)
class ActorState(Placement):
    """An actor's ties to its grid, and the commands that change its place and its look."""

    actor: Actor = field(kw_only=True)
    stage: Stage | None = None
    removed: bool = False
    start: tuple[tuple[int, int], float, int] = field(init=False)
    """The cell, direction and sprite that a reset goes back to."""
    start_look: tuple[float, float] | None = None
    """The scale and opacity that it goes back to, if any were set."""
    on_start: Callable[[], None] | None = None
    """Called when the actor is added or reset, before its own `reset`."""
    touch: Touch | None = None
    collider: Collider | None = None
    widget: object = None
    """What a button, entry or card keeps beside this. Its owner knows it by its class."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return state_for(copy.deepcopy(self.actor, memo), self)

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"This {type(self.actor).__name__} cannot be pickled, because it has pictures and "
            "listeners. Save its data, such as get_location(), and make a new actor from that."
        )

    def placed(self) -> Stage:
        """The stage of an actor that has been added."""
        if self.stage is None:
            raise RuntimeError(
                f"This {type(self.actor).__name__} is not on a grid yet. Call add_actor first, "
                "or move this code to the actor's reset method, which add_actor calls."
            )
        return self.stage

    def changed(self) -> None:
        """Have the picture follow a change of looks. Called first, it may keep the old."""
        if self.stage:
            self.stage.motion.restyle(self)

    def place(self, cell: tuple[int, int]) -> None:
        """Go to a cell."""
        stage = self.stage or self.placed()
        stage.scene.relocate(self, cell)
        stage.motion.note(self)

    def plain_stride(self) -> tuple[int, int]:
        """Work out `stride`."""
        self.stride = step(self.direction, self.placed().geometry.stride)
        return self.stride

    def move(self, distance: int | None) -> None:
        """Take a step, which glides however long it is. Crowds spend their time here."""
        stage = self.stage or self.placed()
        if distance is None:
            dx, dy = self.stride or self.plain_stride()
        else:
            dx, dy = step(self.direction, distance)
        x, y = self.cell
        if self.listed and self.group.index is None and stage.scene.moved is None:
            self.cell = x + dx, y + dy  # Nobody keeps track of cells, which saves the call.
        else:
            stage.scene.relocate(self, (x + dx, y + dy))
        self.step_x += dx
        self.step_y += dy
        motion = stage.motion
        self.pace = motion.mover.slow_down
        if not self.dirty:  # As in `Motion.note`, but without the call.
            if not motion.changed:
                motion.await_switch()
            motion.changed.append(self)
            self.dirty = STEPPED

    def face(self, degrees: float, turned: bool = False) -> None:
        """Take a direction."""
        self.direction, self.stride, self.turned = to_direction(degrees), None, turned
        if self.rotatable and self.stage:
            self.stage.motion.note(self)

    def shift(self, x: float, y: float) -> None:
        """Take an offset from the cell's centre."""
        self.offset_x, self.offset_y = x, y
        if self.stage:
            self.stage.motion.note(self)

    def place_at_pixel(self, x: float, y: float, *, as_step: bool = False) -> None:
        """Go to the nearest cell, with the offset that is left. A step may leave the grid."""
        geometry = self.placed().geometry
        if as_step:
            old_x, old_y = self.pixel()
            self.step_x += (x - old_x) / geometry.cell_size
            self.step_y += (y - old_y) / geometry.cell_size
        self.place(geometry.cell_at(x, y) if as_step else geometry.nearest_cell(x, y))
        centre_x, centre_y = geometry.centre(*self.cell)
        self.shift(x - centre_x, y - centre_y)

    def start_at_pixel(self, x: float, y: float) -> None:
        """Jump to a pixel, whose cell a reset will go back to."""
        self.jumps = True
        self.place_at_pixel(x, y)
        self.start = (self.cell, *self.start[1:])

    def pixel(self) -> tuple[float, float]:
        """The cell's centre plus the offset."""
        x, y = (self.stage or self.placed()).geometry.centre(*self.cell)
        return x + self.offset_x, y + self.offset_y

    def with_touch(self) -> Touch:
        """The touch, made at first need."""
        self.touch = self.touch or Touch(self.actor, self)
        return self.touch

    def listen(self, listener: Callback, mask: int, on_top_only: bool = False) -> None:
        """Take a touch listener in place of the one before."""
        touch = self.with_touch()
        touch.listener, touch.mask, touch.on_top_only = listener, checked_mask(mask), on_top_only
        if self.stage and not self.removed:
            self.stage.mouse.attach(touch)

    def picture(self, sprite: int) -> Picture:
        """A sprite's picture, or an error if there is none."""
        if not 0 <= sprite < len(self.pictures):
            name, count = type(self.actor).__name__, len(self.pictures)
            raise ValueError(f"This {name} has {count} sprites, so no sprite {sprite}.")
        return self.pictures[sprite]

    def show(self, sprite: int) -> None:
        """Select a sprite, or -1 for none."""
        if not self.removed and -1 <= sprite < max(len(self.pictures), 1):
            self.changed()
            self.sprite = sprite

    def dress(self, *pictures: Picture) -> None:
        """Take other pictures."""
        self.changed()
        self.pictures = pictures
        if self.stage and self.stage.spatial_hash:
            self.stage.spatial_hash.reshaped(self)

    def set_mirror(self, mirror: tuple[bool, bool]) -> None:
        """Mirror the sprite. After a move that shows on arrival, or a fish would swim backwards."""
        if mirror != self.mirror:
            moved = self.step_x or self.step_y
            if moved or self.effects:
                self.with_effects().hold_mirror(self.mirror if moved else None)
            self.mirror = mirror
            self.changed()

    def tween(self, tween: Tween, value: float, ms: float) -> Tween:
        """Lead one of the effects to a new value."""
        ms = duration(ms)
        if self.stage:
            self.stage.motion.retween(self)
        if not (ms and self.stage and not self.removed):
            return Tween(value, value)
        now = self.stage.now()
        self.stage.motion.animate(self, now + ms)
        return Tween(tween.at(now), value, now, ms)

    def flip(self, sprite: int, ms: float) -> None:
        """Select a sprite, and show the change as a turning over."""
        before, ms = self.sprite, duration(ms)
        self.show(sprite)
        if before not in (self.sprite, -1) and self.pictures:
            effects = self.with_effects()
            effects.flipped_from, effects.flip = self.pictures[before], self.tween(Tween(), 1, ms)

    def turn_over(self, sprite: int, ms: float) -> None:
        """Flip a card to one of its two sprites. A flip under way turns back."""
        if sprite == self.sprite or self.removed:
            return
        if self.jumps or self.sprite < 0:  # Nobody sees it, and a flip would give the face away.
            self.show(sprite)
            return
        effects, now = self.with_effects(), self.placed().now()
        left = max(effects.flip.start + effects.flip.ms - now, 0) if effects.flip.ms else 0
        self.flip(sprite, ms)
        effects.flip = effects.flip._replace(start=now - left)

    def grow(self, sides: tuple[Picture, Picture], factor: float, ms: float) -> None:
        """Give a card two sprites that are `factor` times as large, and take `ms` to get there."""
        effects = self.with_effects()
        seen = effects.scale.at(self.placed().now()) / factor
        self.dress(*sides)
        effects.flipped_from = sides[1 - max(self.sprite, 0)]
        effects.scale = self.tween(Tween(seen, seen), 1, ms)

    def slide_to(
        self, cell: tuple[int, int], direction: float, ms: float, easing: Easing
    ) -> Slide | None:
        """Go to a cell and direction, with the picture taking `ms` to follow."""
        motion = self.placed().motion
        if self.removed:
            return None
        ms, before = duration(ms), motion.settle(self)
        self.place(cell)
        self.shift(0, 0)
        self.face(direction)
        return motion.slide(self, before, ms, easing)

    def scale_and_opacity(self) -> tuple[float, float] | None:
        """Those that the actor has or is on its way to, if any were set."""
        return (self.effects.scale.after, self.effects.opacity.after) if self.effects else None

    def rest_at(self, look: tuple[float, float] | None) -> None:
        """Take a scale and an opacity at once, and end all other effects."""
        self.effects = None
        if look:
            effects = self.with_effects()
            effects.scale, effects.opacity = (Tween(value, value) for value in look)

    def mark_start(self) -> None:
        """Make the present place and look those that a reset goes back to."""
        self.start_look = self.scale_and_opacity() if self.effects else None
        self.start = (self.cell, self.direction, self.sprite)

    def restart(self, go_back: Callable[[tuple[int, int], float, int], None] | None) -> None:
        """Take the start state: by a function, if one is given, or else directly."""
        self.end_slide()
        self.rest_at(self.start_look)
        if self.collider:
            self.collider.restart()
        (go_back or self._go_back)(*self.start)
        self.changed()
        self.jumps = True
        self.actor.nb_cycles = 0
        if self.on_start:
            self.on_start()

    def _go_back(self, cell: tuple[int, int], direction: float, sprite: int) -> None:
        self.sprite, self.mirror = sprite, UNMIRRORED
        self.place(cell)
        self.face(direction)
        if not self.in_window:
            self.offset_x = self.offset_y = 0


def state_of(actor: Actor) -> ActorState:
    """The state of an actor, or an error that says why this is none."""
    state: ActorState | None = getattr(actor, "_Actor__state", None)
    if state is None:
        raise TypeError(no_actor(actor))
    return state
