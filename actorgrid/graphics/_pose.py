"""How an actor is drawn at a given moment."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ._pictures import Picture

Glide: TypeAlias = tuple[float, float, float, float, float, float, float, float]
"""x and y before, x and y after, the angle before and after, the start, and the milliseconds."""
Easing: TypeAlias = Callable[[float], float]
Area: TypeAlias = Callable[[float, float], bool]
"""Tests a point seen from a sprite's centre."""


def _bounce(t: float) -> float:
    """A fall, then two ever smaller hops."""
    if t < 0.6:
        return (t / 0.6) ** 2
    start, end, height = (0.6, 0.87, 0.1) if t < 0.87 else (0.87, 1.0, 0.025)
    return 1 - height * 4 * (t - start) * (end - t) / (end - start) ** 2


_EASINGS: dict[str, Easing] = {
    "linear": lambda t: t,
    "ease_in": lambda t: t * t,
    "ease_out": lambda t: t * (2 - t),
    "ease_in_out": lambda t: t * t * (3 - 2 * t),
    "bounce": _bounce,
}


def to_easing(easing: str | Easing) -> Easing:
    """An easing function from its name or from itself."""
    if callable(easing):
        return easing
    if easing not in _EASINGS:
        raise ValueError(f"{easing!r} is no easing. Use a function, or one of {list(_EASINGS)}.")
    return _EASINGS[easing]


def at_rest(x: float, y: float, angle: float) -> Glide:
    """A glide that is long over."""
    return x, y, x, y, angle, angle, -1e30, 0


UNMIRRORED = (False, False)
_NOWHERE = at_rest(0, 0, 0)


@dataclass(slots=True, eq=False, repr=False)
class Look:
    """All that a renderer needs of an actor or a tile: its pictures, and its glide."""

    pictures: tuple[Picture, ...] = ()
    glide: Glide = _NOWHERE
    sprite: int = 0
    mirror: tuple[bool, bool] = UNMIRRORED
    effects: Effects | None = None
    easing: Easing | None = None
    animated_until: float = -1e30
    held: tuple[tuple[float, Picture | None], ...] = ()
    """Earlier pictures, or none, that are drawn in place of the sprite, each until a time."""

    def picture_shown(self) -> Picture | None:
        """The picture that the game has chosen."""
        return self.pictures[self.sprite] if self.sprite >= 0 and self.pictures else None

    def is_under_way(self, now: float) -> bool:
        """Whether the picture is gliding to another place. A slide is the game's own affair."""
        x0, y0, x1, y1, _, _, start, ms = self.glide
        return now < start + ms - 1e-3 and (x0 != x1 or y0 != y1) and not self.easing

    def with_effects(self) -> Effects:
        """The effects, made at first need."""
        self.effects = self.effects or Effects()
        return self.effects

    def covers(self, x: int, y: int, now: float, area: Area | None) -> bool:
        """Whether a pixel belongs to the picture as it is drawn, or else to an area on it."""
        pose = pose_of(self, now, held=False)
        return bool(pose and (area or pose.picture.covers)(*pose.to_picture(x + 0.5, y + 0.5)))


def _progress(now: float, start: float, ms: float) -> float:
    return 1.0 if now >= start + ms or not ms else max(0.0, (now - start) / ms)


def glide_at(look: Look, now: float) -> tuple[float, float, float]:
    """The drawn x, y and angle."""
    x0, y0, x1, y1, angle0, angle1, start, ms = look.glide
    t = _progress(now, start, ms)
    if t == 1:
        return x1, y1, angle1
    if look.easing:
        t = look.easing(t)
    return x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, angle0 + (angle1 - angle0) * t


class Tween(NamedTuple):
    """A number on its way from one value to another."""

    before: float = 1
    after: float = 1
    start: float = 0
    ms: float = 0

    def at(self, now: float) -> float:
        """The value at a time."""
        t = _EASINGS["ease_out"](_progress(now, self.start, self.ms))
        return self.before if now < self.start else self.before + (self.after - self.before) * t


class Effects:
    """What few actors have: a scale, an opacity, a flip, or a mirroring that is yet to show."""

    def __init__(self) -> None:
        self.scale = self.opacity = self.flip = Tween()
        self.flipped_from: Picture | None = None
        self.held_mirror: tuple[bool, bool] | None = None
        self._held_until: float | None = None

    def tweens(self) -> tuple[Tween, Tween, Tween]:
        """The scale, the opacity and the flip."""
        return self.scale, self.opacity, self.flip

    def postpone(self, earlier: tuple[Tween, ...], now: float, until: float) -> None:
        """Keep the earlier looks for a while, and only then let their successors begin."""

        def later(old: Tween, new: Tween) -> Tween:
            seen = old.at(max(now, old.start))
            return new if new is old else Tween(seen, new.after, until, new.ms)

        self.scale, self.opacity, self.flip = map(later, earlier, self.tweens())

    def begin_at(self, time: float, instead_of: float) -> None:
        """Let what was postponed begin sooner."""
        self.scale, self.opacity, self.flip = (
            tween._replace(start=time) if tween.start == instead_of else tween
            for tween in self.tweens()
        )

    def hold_mirror(self, mirror: tuple[bool, bool] | None) -> None:
        """Keep showing an old mirroring during the next glide, or else stop doing so."""
        self.held_mirror, self._held_until = mirror, None

    def hold_mirror_until(self, end: float) -> bool:
        """Tell a waiting `hold_mirror` when its glide ends; False if there is none."""
        waiting = self.held_mirror is not None and self._held_until is None
        if waiting:
            self._held_until = end
        return waiting

    def mirror_at(self, now: float) -> tuple[bool, bool] | None:
        """The old mirroring, while it is held."""
        held = self._held_until is not None and now < self._held_until
        return self.held_mirror if held else None


class Pose(NamedTuple):
    """A picture is scaled (mirrored, if negative), then turned, then put at x and y."""

    picture: Picture
    x: float
    y: float
    angle: float
    scale_x: float
    scale_y: float
    opacity: float

    def to_picture(self, x: float, y: float) -> tuple[float, float]:
        """Where a point on the grid lies in the picture, seen from the actor's position."""
        # Odd sizes turn about the middle of a pixel.
        pivot_x, pivot_y = self.picture.width % 2 / 2, self.picture.height % 2 / 2
        dx, dy = x - self.x - pivot_x, y - self.y - pivot_y
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (
            (dx * cos + dy * sin) / self.scale_x + pivot_x,
            (dy * cos - dx * sin) / self.scale_y + pivot_y,
        )


def pose_of(look: Look, now: float, *, held: bool = True) -> Pose | None:
    """How an actor is drawn, or None if there is nothing to see."""
    picture = look.pictures[look.sprite] if look.sprite >= 0 and look.pictures else None
    if look.held and held:
        for until, earlier in reversed(look.held):
            picture = earlier if now < until else picture
    if not picture:
        return None
    mirror = look.mirror
    x, y, angle = glide_at(look, now)
    scale_x = scale_y = opacity = 1.0
    if effects := look.effects:
        scale_y, opacity = effects.scale.at(now), effects.opacity.at(now)
        flip = _progress(now, effects.flip.start, effects.flip.ms)
        scale_x = scale_y * max(abs(math.cos(flip * math.pi)), 0.01)
        if flip < 0.5 and effects.flipped_from:
            picture = effects.flipped_from
        picture = picture.enlarged(max(scale_y, effects.scale.after))
        mirror = effects.mirror_at(now) or mirror
        if scale_y <= 0:
            return None
    # Mirroring after a turn is the same as mirroring before the opposite turn.
    if mirror[0]:
        scale_x, angle = -scale_x, -angle
    if mirror[1]:
        scale_y, angle = -scale_y, -angle
    return Pose(picture, x, y, angle, scale_x, scale_y, opacity)
