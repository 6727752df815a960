"""The class that every figure in a game derives from."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, overload

from PIL import Image

from ..advice._callbacks import callback
from ..advice._mistakes import JavaSpellingCheck, checked_class
from ..graphics._decoding import check_size
from ..graphics._files import PathLike
from ..graphics._pictures import ImageLike, to_pictures
from ..graphics._pose import Easing, to_easing
from ..runtime._waiting import delay
from ..values._awt import Point, PointLike, to_xy
from ..values._location import Location, LocationLike, coordinate, to_cell, to_place, whole
from ..values._numbers import number
from ..values._vector import GGVector
from ._copies import fields_of, shallow_twin, state_for
from ._listeners import GGActorCollisionListener, GGMouseTouchListener, GGTileCollisionListener
from ._state import ActorState, state_of
from .background._background import GGBackground
from .collisions import _shapes
from .collisions._collider import change_pictures, collider_of, touching
from .input._touch import circle_area, rectangle_area
from .scene._turns import EmptyAct, catch_up, change_class, set_pace

if TYPE_CHECKING:
    from ._grid import GameGrid


class Actor(JavaSpellingCheck):
    """A figure on a grid. Derive from it, and say in `act` what it does in each cycle.

    It takes file names or Pillow images, one for each sprite, or nothing to be invisible.
    `Actor("token.png", 2)` stands for token_0.png and token_1.png. A rotatable actor's
    picture faces east and turns with its direction.
    """

    game_grid: GameGrid
    """The grid, which is None until the actor is added."""

    @overload
    def __init__(self, *images: ImageLike, rotatable: bool = ...) -> None: ...
    @overload
    def __init__(self, path: PathLike, /, nb_sprites: int, *, rotatable: bool = ...) -> None: ...
    @overload
    def __init__(self, rotatable: bool, /, *images: ImageLike) -> None: ...
    @overload
    def __init__(self, rotatable: bool, path: PathLike, /, nb_sprites: int) -> None: ...
    def __init__(self, *args: Any, rotatable: bool = False, nb_sprites: int = 1) -> None:
        if args and isinstance(args[0], bool):
            rotatable, args = args[0], args[1:]
        pictures = to_pictures(args, nb_sprites, type(self))
        self.__state = ActorState(pictures, rotatable=rotatable, actor=self)
        self.game_grid = None  # type: ignore[assignment]
        self.nb_cycles = 0

    def __repr__(self) -> str:
        state = getattr(self, "_Actor__state", None)
        return f"<{type(self).__name__}{f' at {state.cell}' if state and state.listed else ''}>"

    __getstate__ = fields_of

    def __copy__(self) -> Self:
        twin: Self = shallow_twin(self)
        twin.__state = state_for(twin, self.__state)
        return twin

    @property
    def nb_cycles(self) -> int:
        """How often the actor has acted."""
        catch_up(state := self.__state)
        return state.acts

    @nb_cycles.setter
    def nb_cycles(self, count: int) -> None:
        if state := getattr(self, "_Actor__state", None):
            catch_up(state)
            state.acts = count

    # Hooks

    def act(self) -> None:
        """Called once in each cycle."""

    if not TYPE_CHECKING:
        act = EmptyAct(act)
        __class__ = property(type, change_class)

    def reset(self) -> None:
        """Called when the actor is added, and when the grid is reset."""

    def collide(self, actor: Any, other: Any) -> int | None:
        """Called with itself and a partner or tile that it hit. May return acts to skip."""

    # Place and direction

    def get_location(self) -> Location:
        """A copy of the actor's cell; changing it does not move the actor."""
        state = self.__state
        if state.stage is None:
            state.placed()
        location = object.__new__(Location)  # The cell needs none of the constructor's checks.
        location.x, location.y = state.cell
        return location

    def get_x(self) -> int:
        """The actor's column."""
        return self.__cell()[0]

    def get_y(self) -> int:
        """The actor's row."""
        return self.__cell()[1]

    def set_location(self, location: LocationLike) -> None:
        """Go to a cell."""
        self.__state.place(to_place(location))

    def set_x(self, x: int) -> None:
        """Go to a column."""
        self.__state.place((coordinate(x), self.__cell()[1]))

    def set_y(self, y: int) -> None:
        """Go to a row."""
        self.__state.place((self.__cell()[0], coordinate(y)))

    def set_location_offset(self, offset: PointLike) -> None:
        """Shift picture and touch area by some pixels. Cell and collision shape stay."""
        self.__state.shift(*to_xy(offset))

    def get_location_offset(self) -> Point:
        """The shift from the cell's centre, in pixels."""
        return Point(self.__state.offset_x, self.__state.offset_y)

    def set_pixel_location(self, point: PointLike) -> None:
        """Go to a pixel: to the nearest cell, with the rest as the offset."""
        self.__state.place_at_pixel(*to_xy(point))

    def get_pixel_location(self) -> Point:
        """The cell's centre plus the offset."""
        return Point(*self.__state.pixel())

    def get_location_start(self) -> Location:
        """The cell in which the actor was added."""
        self.__state.placed()
        return Location(*self.__state.start[0])

    def get_direction_start(self) -> float:
        """The direction with which the actor was added."""
        self.__state.placed()
        return self.__state.start[1]

    def set_direction(self, direction: float) -> None:
        """Face a direction, in degrees clockwise from east."""
        self.__state.face(direction)

    def get_direction(self) -> float:
        """The direction, from 0 up to 360 degrees."""
        return self.__state.direction

    def get_int_direction(self) -> int:
        """The direction, rounded to whole degrees."""
        return int(self.__state.direction + 0.5) % 360

    def turn(self, angle: float) -> None:
        """Turn clockwise by some degrees."""
        try:
            self.__state.face(self.__state.direction + angle, True)
        except OverflowError:
            number(angle, "An angle")

    def move(self, distance: int | None = None) -> None:
        """Go ahead. Without a distance: one cell, or five on over 2500 cells with no camera."""
        self.__state.move(distance)

    def get_next_move_location(self) -> Location:
        """Where `move()` would lead."""
        (x, y), (dx, dy) = self.__state.cell, self.__state.stride or self.__state.plain_stride()
        return Location(x + dx, y + dy)

    def is_move_valid(self) -> bool:
        """Whether `move()` would stay on the grid."""
        state = self.__state
        (x, y), (dx, dy) = state.cell, state.stride or state.plain_stride()
        geometry = state.stage.geometry  # type: ignore[union-attr]
        return 0 <= x + dx < geometry.columns and 0 <= y + dy < geometry.rows

    def is_in_grid(self) -> bool:
        """Whether the actor's cell is on the grid."""
        return self.__state.placed().geometry.contains(*self.__state.cell)

    def is_near_border(self) -> bool:
        """Whether the actor is in an outermost row or column."""
        return self.__state.placed().geometry.is_border(*self.__state.cell)

    def get_neighbours(self, distance: float, cls: type | None = None) -> list[Any]:
        """The actors in the cells of `Location.get_neighbour_locations(distance)`."""
        scene = self.__state.placed().scene
        cells = Location(*self.__state.cell).get_neighbour_locations(distance)
        return [state.actor for cell in cells for state in scene.at((cell.x, cell.y), cls)]

    # Life in the grid

    def remove_self(self) -> None:
        """Leave the grid."""
        if self.__state.stage:
            self.__state.stage.remove(self.__state)

    def is_removed(self) -> bool:
        """Whether the actor has been removed and not added again."""
        return self.__state.removed

    def set_act_enabled(self, enabled: bool) -> None:
        """Let the actor act, or skip it."""
        set_pace(self.__state, enabled=bool(enabled))

    def is_act_enabled(self) -> bool:
        """Whether the actor acts."""
        return self.__state.act_enabled

    def set_slow_down(self, factor: int) -> None:
        """Act only in every `factor`-th cycle from now."""
        set_pace(self.__state, slow_down=max(whole(factor, "A slow-down"), 1))

    def get_slow_down(self) -> int:
        """In every how-manyth cycle the actor acts."""
        return self.__state.slow_down

    def get_nb_cycles(self) -> int:
        """How often the actor has acted."""
        return self.nb_cycles

    def set_on_top(self) -> None:
        """Be painted above, and act before, the others of the same class."""
        if self.__state.stage:
            self.__state.stage.scene.restack(self.__state, on_top=True)

    def set_on_bottom(self) -> None:
        """Be painted below, and act after, the others of the same class."""
        if self.__state.stage:
            self.__state.stage.scene.restack(self.__state, on_top=False)

    def get_background(self) -> GGBackground:
        """The grid's background."""
        return self.__state.placed().backdrop.api

    delay = staticmethod(delay)

    # Looks

    def show(self, sprite_id: int = 0) -> None:
        """Show a sprite. An id that the actor does not have is ignored."""
        if whole(sprite_id, "A sprite id") >= 0:
            self.__state.show(sprite_id)

    def hide(self) -> None:
        """Be invisible. The actor still acts, but is not touched and does not collide."""
        self.__state.show(-1)

    def show_next_sprite(self) -> None:
        """Show the next sprite, and after the last the first."""
        self.__state.show((self.__state.sprite + 1) % max(len(self.__state.pictures), 1))

    def show_previous_sprite(self) -> None:
        """Show the previous sprite, and before the first the last."""
        self.__state.show((max(self.__state.sprite, 0) - 1) % max(len(self.__state.pictures), 1))

    def get_id_visible(self) -> int:
        """The sprite that is shown, or -1."""
        return self.__state.sprite

    def is_visible(self) -> bool:
        """Whether a sprite is shown."""
        return self.__state.sprite >= 0

    def set_horz_mirror(self, enabled: bool) -> None:
        """Swap left and right."""
        self.__state.set_mirror((bool(enabled), self.__state.mirror[1]))

    def is_horz_mirror(self) -> bool:
        """Whether left and right are swapped."""
        return self.__state.mirror[0]

    def set_vert_mirror(self, enabled: bool) -> None:
        """Swap top and bottom."""
        self.__state.set_mirror((self.__state.mirror[0], bool(enabled)))

    def is_vert_mirror(self) -> bool:
        """Whether top and bottom are swapped."""
        return self.__state.mirror[1]

    def get_width(self, sprite_id: int = 0) -> int:
        """A sprite's width in pixels."""
        return self.__state.pictures[sprite_id].width if self.__state.pictures else 0

    def get_height(self, sprite_id: int = 0) -> int:
        """A sprite's height in pixels."""
        return self.__state.pictures[sprite_id].height if self.__state.pictures else 0

    def get_nb_sprites(self) -> int:
        """How many sprites the actor has."""
        return len(self.__state.pictures)

    def get_image(self, sprite_id: int = 0) -> Image.Image:
        """A sprite as a new Pillow image."""
        return self.__state.picture(sprite_id).render(1).copy()

    def set_image(self, *images: ImageLike) -> None:
        """Take other sprites, given as to the constructor. The id stays if there is such a one."""
        change_pictures(self.__state, to_pictures(images, 1, type(self)))

    def get_scaled_image(self, factor: float, angle: float = 0) -> Image.Image:
        """Sprite 0 as a new Pillow image, scaled and then turned clockwise."""
        picture, factor = self.__state.picture(0), number(factor, "A scale factor")
        check_size(
            "a scaled image", math.ceil(picture.width * factor), math.ceil(picture.height * factor)
        )
        return picture.render(factor).rotate(
            -number(angle, "An angle"), Image.Resampling.BICUBIC, expand=True
        )

    # Animation. The logical state changes at once, and the picture follows.

    def set_smooth(self, enabled: bool) -> None:
        """Let steps glide, which is the default, or jump."""
        self.__state.smooth = enabled

    def slide_to(
        self,
        location: LocationLike,
        ms: float = 300,
        easing: str | Easing = "ease_in_out",
        *,
        wait: bool = True,
    ) -> bool:
        """Go to a cell's centre, and let the picture take `ms` to follow, even while paused.

        `easing` is "linear", "ease_in", "ease_out", "ease_in_out", "bounce", or a function
        from 0..1 to 0..1. Gives False if a removal or another move cut the wait short.
        """
        state = self.__state
        slide = state.slide_to(to_place(location), state.direction, ms, to_easing(easing))
        if slide and wait:
            slide.ended.wait()
        return bool(slide and (slide.arrived or not wait))

    def flip_to(self, sprite_id: int, ms: float = 250) -> None:
        """Show another sprite by turning over like a card. Does not wait."""
        self.__state.flip(whole(sprite_id, "A sprite id"), ms)

    def set_scale(self, factor: float, ms: float = 0) -> None:
        """Draw larger or smaller, getting there in `ms`. The collision shape stays."""
        effects, factor = self.__state.with_effects(), number(factor, "A scale factor")
        effects.scale = self.__state.tween(effects.scale, max(factor, 0), ms)

    def get_scale(self) -> float:
        """The factor by which the picture is enlarged."""
        return self.__state.with_effects().scale.after

    def set_opacity(self, opacity: float, ms: float = 0) -> None:
        """Fade to anything from 0 (not seen) to 1 (solid), getting there in `ms`."""
        effects, opacity = self.__state.with_effects(), number(opacity, "An opacity")
        effects.opacity = self.__state.tween(effects.opacity, min(max(opacity, 0), 1), ms)

    def get_opacity(self) -> float:
        """From 0 (not seen) to 1 (solid)."""
        return self.__state.with_effects().opacity.after

    # Touch

    def add_mouse_touch_listener(
        self, listener: object, mask: int, on_top_only: bool = False
    ) -> None:
        """Have `listener(actor, mouse, spot)` told of the mouse on this actor. One per actor."""
        self.__state.listen(callback(listener, GGMouseTouchListener), mask, on_top_only)

    def set_mouse_touch_rectangle(self, center: PointLike, width: float, height: float) -> None:
        """Be touched in a rectangle, given from the sprite's centre, not by visible pixels."""
        self.__state.with_touch().area = rectangle_area(center, width, height)

    def set_mouse_touch_circle(self, center: PointLike, radius: float) -> None:
        """Be touched in a circle."""
        self.__state.with_touch().area = circle_area(center, radius)

    def set_mouse_touch_enabled(self, enabled: bool) -> None:
        """Tell the touch listener of the mouse, or stop doing so."""
        self.__state.with_touch().listening = enabled

    # Collisions. Shapes are given in pixels from the sprite's centre; a sprite id may come first.

    def add_collision_actor(self, partner: Actor | type) -> None:
        """Test against an actor after each act; or against a class, later arrivals included."""
        if isinstance(partner, type):
            collider_of(self.__state).add_class(partner)
        else:
            collider_of(self.__state).partners.add(state_of(partner), self.__state)

    def add_collision_actors(self, partners: Iterable[Actor | type] | type) -> None:
        """The same for several."""
        for partner in [partners] if isinstance(partners, type) else partners:
            Actor.add_collision_actor(self, partner)

    def add_collision_tile(self, location: LocationLike) -> None:
        """Test against a tile of the tile map after each act."""
        collider_of(self.__state).add_tile(to_cell(location))

    def add_collision_tiles(self, locations: Iterable[LocationLike]) -> None:
        """The same for several."""
        for location in locations:
            Actor.add_collision_tile(self, location)

    def get_collision_actors(self) -> list[Any]:
        """The registered partners, actors and classes, in their order."""
        partners = collider_of(self.__state).partners.order
        return [p if isinstance(p, type) else p.actor for p in partners]

    def get_collision_tiles(self) -> list[Location]:
        """The registered tiles, in their order."""
        return [Location(*tile) for tile in collider_of(self.__state).tiles.order]

    def add_actor_collision_listener(self, listener: object) -> None:
        """Have `listener(actor, partner)` called in place of this actor's `collide`."""
        collider_of(self.__state).partners.listener = callback(listener, GGActorCollisionListener)

    def add_tile_collision_listener(self, listener: object) -> None:
        """Have `listener(actor, location)` called in place of this actor's `collide`."""
        collider_of(self.__state).tiles.listener = callback(listener, GGTileCollisionListener)

    def set_actor_collision_enabled(self, enabled: bool) -> None:
        """Test against the partners, or stop doing so."""
        collider_of(self.__state).partners.enabled = enabled

    def is_actor_collision_enabled(self) -> bool:
        """Whether the partners are tested."""
        return not self.__state.collider or self.__state.collider.partners.enabled

    def get_colliding_actors(self, cls: type | None = None) -> list[Any]:
        """The actors, or those of a class, that overlap this one now. Needs no registration."""
        return [s.actor for s in touching(self.__state, checked_class(cls or Actor))]

    @overload
    def set_collision_rectangle(
        self, center: PointLike, width: float, height: float, /
    ) -> None: ...
    @overload
    def set_collision_rectangle(
        self, sprite_id: int, center: PointLike, width: float, height: float, /
    ) -> None: ...
    def set_collision_rectangle(self, *args: Any) -> None:
        """Collide as a rectangle: center, width, height. Without an id, sprite 0 alone does."""
        self.__set_shape(_shapes.rectangle, args, "a center point", "a width", "a height")

    @overload
    def set_collision_circle(self, center: PointLike, radius: float, /) -> None: ...
    @overload
    def set_collision_circle(self, sprite_id: int, center: PointLike, radius: float, /) -> None: ...
    def set_collision_circle(self, *args: Any) -> None:
        """Collide as a circle: center, radius."""
        self.__set_shape(_shapes.circle, args, "a center point", "a radius")

    @overload
    def set_collision_line(self, start: PointLike, end: PointLike, /) -> None: ...
    @overload
    def set_collision_line(self, sprite_id: int, start: PointLike, end: PointLike, /) -> None: ...
    def set_collision_line(self, *args: Any) -> None:
        """Collide as a line: start, end."""
        self.__set_shape(_shapes.line, args, "a start point", "an end point")

    @overload
    def set_collision_spot(self, spot: PointLike, /) -> None: ...
    @overload
    def set_collision_spot(self, sprite_id: int, spot: PointLike, /) -> None: ...
    def set_collision_spot(self, *args: Any) -> None:
        """Collide as a single point."""
        self.__set_shape(_shapes.circle, args, "a point")

    def set_collision_image(self, sprite_id: int = 0) -> None:
        """Collide with the sprite's visible pixels."""
        collider_of(self.__state).set_shape(sprite_id, None)

    @staticmethod
    def get_rotated_position(position: GGVector, center: PointLike, angle: float) -> GGVector:
        """A position turned clockwise about a centre."""
        x, y = to_xy(center)
        arm = position.sub(GGVector(x, y))  # By length and angle, to round as Java does.
        length, radians = arm.magnitude(), math.atan2(arm.y, arm.x) + math.radians(angle)
        return GGVector(length * math.cos(radians) + x, length * math.sin(radians) + y)

    def __set_shape(self, make: Any, args: tuple[Any, ...], *parts: str) -> None:
        sprite, *rest = args if args and isinstance(args[0], int) else (0, *args)
        if len(rest) != len(parts):
            raise TypeError(
                f"This shape takes {', '.join(parts)}, and before them maybe a sprite id."
            )
        collider_of(self.__state).set_shape(sprite, make(*rest))

    def __cell(self) -> tuple[int, int]:
        state = self.__state
        if state.stage is None:
            state.placed()
        return state.cell
