"""Everything that the framework knows about one actor, kept apart from the user's fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..advice._mistakes import forgotten_init
from ..graphics._pictures import Picture
from ..graphics._pose import Easing, Effects, Tween, at_rest, pose_of
from ..runtime._waiting import Signal, checked_ms
from ..values._location import step, to_direction
from .scene._motion import CLEAN, STEPPED

if TYPE_CHECKING:
    from ._actor import Actor
    from ._stage import Stage
    from .collisions._collider import Collider
    from .input._touch import Touch
    from .scene._scene import Group

_UNMIRRORED = (False, False)
_NOWHERE = at_rest(0, 0, 0)


class ActorState:
    """An actor's logical state, and the glide by which its picture follows."""

    __slots__ = (
        *("actor", "stage", "listed", "listed_at", "removed", "group", "rank", "start"),
        *("cell", "direction", "offset_x", "offset_y", "act_enabled", "slow_down", "countdown"),
        *("pictures", "sprite", "rotatable", "mirror", "effects", "touch", "collider"),
        *("smooth", "dirty", "jumps", "step_x", "step_y", "glide", "easing", "slide"),
        *("animated_until", "widget", "stride", "turned"),
    )
    group: Group
    start: tuple[tuple[int, int], float, int]
    """The cell, direction and sprite that a reset goes back to."""

    def __init__(self, actor: Actor, pictures: tuple[Picture, ...], rotatable: bool) -> None:
        self.actor = actor
        self.stage: Stage | None = None
        self.listed = self.removed = False
        self.listed_at = self.rank = 0
        self.cell = (0, 0)
        self.direction = 0.0
        self.turned = False
        """Whether the direction comes from `turn`, after which Java rounds it down."""
        self.stride: tuple[int, int] | None = None
        """The cells that a plain `move()` covers in x and y, kept while the direction is."""
        self.offset_x: float = 0
        self.offset_y: float = 0
        self.act_enabled = True
        self.slow_down = self.countdown = 1
        self.pictures = pictures
        self.sprite = 0
        self.rotatable = rotatable
        self.mirror = _UNMIRRORED
        self.effects: Effects | None = None
        self.touch: Touch | None = None
        self.collider: Collider | None = None
        self.widget: Any = None
        """What a widget keeps beside this."""
        self.smooth = True
        self.dirty = CLEAN
        self.jumps = True
        """Whether the next change shows at once, because the actor is new, reset or hidden."""
        self.step_x: float = 0
        self.step_y: float = 0
        """The cells covered by `move` since the last glide began."""
        self.glide = _NOWHERE
        self.easing: Easing | None = None
        self.slide: Slide | None = None
        self.animated_until = -1e30

    def placed(self) -> Stage:
        """The stage of an actor that has been added."""
        if self.stage is None:
            raise RuntimeError(
                f"This {type(self.actor).__name__} is not on a grid yet. Call add_actor first, "
                "or move this code to the actor's reset method, which add_actor calls."
            )
        return self.stage

    def changed(self) -> None:
        """Have the picture follow a change of looks."""
        if self.stage:
            self.stage.motion.note(self)
            if self.listed:
                self.stage.motion.restyled[self] = None

    def place(self, cell: tuple[int, int]) -> None:
        """Go to a cell."""
        stage = self.stage or self.placed()
        stage.scene.relocate(self, cell)
        stage.motion.note(self)

    def plain_stride(self) -> tuple[int, int]:
        """Work out `stride`."""
        self.stride = step(self.direction, self.placed().geometry.stride)
        return self.stride

    def next_cell(self) -> tuple[int, int]:
        """Where a plain move would end."""
        (x, y), (dx, dy) = self.cell, self.stride or self.plain_stride()
        return x + dx, y + dy

    def move(self, distance: int | None) -> None:
        """Take a step, which glides however long it is. Crowds spend their time here."""
        stage = self.stage or self.placed()
        if distance is None:
            dx, dy = self.stride or self.plain_stride()
        else:
            dx, dy = step(self.direction, distance)
        x, y = self.cell
        stage.scene.relocate(self, (x + dx, y + dy))
        self.step_x += dx
        self.step_y += dy
        if not self.dirty:
            stage.motion.note(self, STEPPED)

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

    def place_at_pixel(self, x: float, y: float) -> None:
        """Go to the nearest cell, with the offset that is left."""
        geometry = self.placed().geometry
        self.place(geometry.nearest_cell(x, y))
        centre_x, centre_y = geometry.centre(*self.cell)
        self.shift(x - centre_x, y - centre_y)

    def pixel(self) -> tuple[float, float]:
        """The cell's centre plus the offset."""
        x, y = self.placed().geometry.centre(*self.cell)
        return x + self.offset_x, y + self.offset_y

    def angle(self) -> float:
        """How far the sprite is turned."""
        return self.direction if self.rotatable else 0.0

    def is_touched(self, x: int, y: int, now: float) -> bool:
        """Whether a pixel belongs to the actor as it is drawn."""
        pose = pose_of(self, now)
        if pose is None:
            return False
        area = (self.touch and self.touch.area) or pose.picture.covers
        return area(*pose.to_picture(x + 0.5, y + 0.5))

    def picture(self, sprite: int) -> Picture:
        """A sprite's picture, or an error if there is none."""
        if not 0 <= sprite < len(self.pictures):
            name, count = type(self.actor).__name__, len(self.pictures)
            raise ValueError(f"This {name} has {count} sprites, so no sprite {sprite}.")
        return self.pictures[sprite]

    def show(self, sprite: int) -> None:
        """Select a sprite, or -1 for none."""
        if not self.removed and -1 <= sprite < max(len(self.pictures), 1):
            self.sprite = sprite
            self.changed()

    def dress(self, *pictures: Picture) -> None:
        """Take other pictures."""
        self.pictures = pictures
        self.changed()
        if self.stage and self.stage.collisions:
            self.stage.collisions.reshaped(self)

    def set_mirror(self, mirror: tuple[bool, bool]) -> None:
        """Mirror the sprite. After a move that shows on arrival, or a fish would swim backwards."""
        if mirror != self.mirror:
            moved = self.step_x or self.step_y
            if moved or self.effects:
                self.with_effects().hold_mirror(self.mirror if moved else None)
            self.mirror = mirror
            self.changed()

    def with_effects(self) -> Effects:
        """The effects, made at first need."""
        self.effects = self.effects or Effects()
        return self.effects

    def tween(self, tween: Tween, value: float, ms: float) -> Tween:
        """Lead one of the effects to a new value."""
        if not (checked_ms(ms) and self.stage and not self.removed):
            self.changed()
            return Tween(value, value)
        now = self.stage.now()
        self.stage.motion.animate(self, now + ms)
        return tween.towards(value, now, ms)

    def flip(self, sprite: int, ms: float) -> None:
        """Select a sprite, and show the change as a turning over."""
        before = self.sprite
        self.show(sprite)
        if before not in (self.sprite, -1) and self.pictures:
            effects = self.with_effects()
            effects.flipped_from, effects.flip = self.pictures[before], self.tween(Tween(), 1, ms)

    def slide_to(
        self, cell: tuple[int, int], direction: float, ms: float, easing: Easing
    ) -> Slide | None:
        """Go to a cell and direction, with the picture taking `ms` to follow."""

        def change() -> None:
            self.place(cell)
            self.shift(0, 0)
            self.face(direction)

        stage = self.placed()
        if self.removed:
            return None
        stage.motion.slide(self, change, checked_ms(ms), easing)
        self.slide = Slide(self, ms)
        return self.slide

    def end_slide(self, arrived: bool = False) -> None:
        """Release whoever waits for the slide."""
        if slide := self.slide:
            self.slide, slide.arrived = None, arrived
            slide.timer.cancel()
            slide.ended.notify()

    def restart(self) -> None:
        """Go back to the start state."""
        cell, direction, self.sprite = self.start
        self.end_slide()
        self.place(cell)
        self.face(direction)
        self.changed()
        self.offset_x = self.offset_y = 0
        self.mirror, self.jumps = _UNMIRRORED, True
        self.actor.nb_cycles = 0
        if self.collider:
            self.collider.restart()


class Slide:
    """A slide under way."""

    def __init__(self, state: ActorState, ms: float) -> None:
        self.arrived = False
        self.ended = Signal()
        self.timer = state.placed().scheduler.call_later(ms, lambda: state.end_slide(True))


def state_of(actor: Actor) -> ActorState:
    """The state of an actor, or an error that says why this is none."""
    state: ActorState | None = getattr(actor, "_Actor__state", None)
    if state is not None:
        return state
    if isinstance(actor, type):
        name = actor.__name__
        raise TypeError(f"An actor belongs here, not its class. Write {name}(), not {name}.")
    if hasattr(actor, "remove_self"):
        raise TypeError(forgotten_init(actor))
    fix = " Derive its class from Actor." * hasattr(actor, "act")
    fix += " A card shows when its hand is drawn: see set_view." * hasattr(actor, "get_suit")
    fix += " Pass its items one by one, or call the plural form." * isinstance(actor, list | tuple)
    raise TypeError(f"An actor belongs here, not {actor!r}.{fix}")
