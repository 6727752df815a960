"""Shows an actor's sprites one after the other, by the time that its grid has run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..advice._callbacks import check_call
from ..advice._doubts import doubt_call
from ..graphics._files import PathLike
from ..graphics._pictures import ImageLike, Picture, to_pictures
from ..runtime._scheduler import Action, Timer
from ..values._numbers import number
from ..world._actor import Actor
from ..world._stage import Stage
from ..world._state import ActorState, state_of
from ._sheets import cut_gif, has_frames

_USUAL_MS = 100


def animate(
    actor: Actor,
    frames: Iterable[int] | Iterable[ImageLike] | PathLike | None = None,
    ms: float | None = None,
    *,
    loop: bool = True,
    then: Callable[[], object] | None = None,
) -> None:
    """Show frames in turn, each for `ms`, while the grid runs. Asking for the same again goes on.

    The frames are sprite ids, images, or a GIF's name; without any, the actor's sprites or GIF.
    With `loop=False` they play once, the last one stays, and `then()` is called.
    """
    state = state_of(actor)
    if ms is not None:
        number(ms, "A frame's time in milliseconds", 1)
    if then is not None and (loop or not callable(then)):
        raise TypeError(
            "then goes with loop=False, and takes a function without calling it: "
            "animate(self, loop=False, then=self.remove_self)."
        )
    if isinstance(frames, int | float):
        raise TypeError(f"The frames come first. For a time, write animate(actor, ms={frames}).")
    listed = frames if frames is None or isinstance(frames, str | os.PathLike) else list(frames)
    player = state.on_start if isinstance(state.on_start, _Player) else _Player(state)
    if (film := player.playing()) and film.request == (listed, ms, loop):
        player.film = film._replace(then=then)
    else:
        if then:
            check_call(then)
        else:
            doubt_call("then")
        player.play(_film(state, listed, ms, loop, then))


def stop_animation(actor: Actor) -> None:
    """End an actor's animation at the sprite that it shows."""
    if isinstance(player := state_of(actor).on_start, _Player):
        player.play(None)


def is_animated(actor: Actor) -> bool:
    """Whether an actor has an animation that has not ended. A pause does not end it."""
    return isinstance(player := state_of(actor).on_start, _Player) and bool(player.playing())


class _Film(NamedTuple):
    request: object
    """What `animate` was asked for."""
    pictures: tuple[Picture, ...]
    sprites: list[int]
    times: list[float]
    loop: bool
    then: Action | None


def _film(
    state: ActorState, frames: Any, ms: float | None, loop: bool, then: Action | None
) -> _Film:
    request, pictures = (frames, ms, loop), state.pictures
    if frames is None:
        file = pictures[0].file if len(pictures) == 1 else None
        frames = cut_gif(file) if file and has_frames(file) else list(range(len(pictures)))
    elif not isinstance(frames, list):
        name, frames = os.fspath(frames), cut_gif(frames)
        if len(frames) == 1 and not name.strip().lower().endswith(".gif"):
            raise ValueError(
                f'"{name}" is one still picture. If it is a sheet, pass cut_sheet("{name}", 32, '
                f'32) with the size of a frame. To show it whole, pass ["{name}"].'
            )
    if not frames:
        raise ValueError(
            f"There are no frames to animate this {type(state.actor).__name__} with. "
            'Pass some, such as cut_sheet("hero.png", 32, 32).'
        )
    if all(isinstance(frame, int) for frame in frames):
        sprites = frames
        for sprite in sprites:
            state.picture(sprite)
    else:
        pictures, sprites = to_pictures([frames], 1, type(state.actor)), list(range(len(frames)))
    times = [ms or getattr(frame, "info", {}).get("duration") or _USUAL_MS for frame in frames]
    return _Film(request, pictures, sprites, times, loop, then)


class _Player:
    """One actor's place in its film. While the grid runs, a timer waits for the next frame."""

    def __init__(self, state: ActorState) -> None:
        self.state, state.on_start = state, self
        self.film: _Film | None = None
        self._added_with: _Film | None = None
        self._index = 0
        self._left: float = 0
        """The milliseconds that the frame had left when the timer was set, or has if none is."""
        self._timer: tuple[Timer, float] | None = None

    def __call__(self) -> None:
        """The actor is added, or reset."""
        film = self.playing()
        if not self.state.listed:
            self._added_with = film
        self.play(self._added_with or (film if film and film.loop else None))

    def playing(self) -> _Film | None:
        """The film, unless the actor has been given other images since."""
        return self.film if self.film and self.film.pictures is self.state.pictures else None

    def play(self, film: _Film | None) -> None:
        """Start a film at its first frame."""
        state, stage = self.state, self.state.stage
        self.rest()
        self.film, self._index, self._left = film, 0, film.times[0] if film else 0
        if film:
            if film.pictures is not state.pictures:
                Actor.set_image(state.actor, *film.pictures)
                self.film = film._replace(pictures=state.pictures)
            if state.sprite >= 0:
                state.show(film.sprites[0])
            if stage and not state.removed:
                _players_of(stage)[state] = self
                self.follow()

    def follow(self) -> None:
        """Go on while the grid runs, and else rest."""
        stage = self.state.placed()
        if not (stage.cycle.running and self.playing()):
            self.rest()
        elif not self._timer:
            self._wait(stage.now())

    def rest(self) -> None:
        """Keep what is left of the frame's time for later."""
        if self._timer:
            (timer, since), self._timer = self._timer, None
            timer.cancel()
            self._left -= self.state.placed().now() - since

    def advance(self, ms: float) -> Action | None:
        """Let time pass. At the film's end, give what is to be called."""
        film, state = self.playing(), self.state
        if not film:
            return None
        self._left -= ms
        while self._left <= 1e-6 and (film.loop or self._index + 1 < len(film.sprites)):
            self._index = (self._index + 1) % len(film.sprites)
            self._left += film.times[self._index]
        if 0 <= state.sprite != film.sprites[self._index]:
            # Not by `show`, whose change would wait for the end of a step beside another actor.
            state.sprite, stage = film.sprites[self._index], state.placed()
            stage.motion.animate(state, stage.now())
        if self._left > 1e-6:
            return None
        self.film = None
        return film.then

    def _wait(self, now: float) -> None:
        self._timer = self.state.placed().scheduler.call_at(now + self._left, self._tick), now

    def _tick(self) -> None:
        assert self._timer
        stage, since, self._timer = self.state.placed(), self._timer[1], None
        now = stage.now()
        if then := self.advance(now - since):
            stage.scheduler.spawn(then)
        elif self.playing():
            self._wait(now)


def _players_of(stage: Stage) -> dict[ActorState, _Player]:
    """A grid's players, which follow its pauses, steps and removals."""
    if _Player not in stage.extensions:
        players: dict[ActorState, _Player] = {}

        def follow() -> None:
            for player in players.values():
                player.follow()

        def step() -> None:
            for player in () if stage.cycle.running else list(players.values()):
                if player.state.listed and (then := player.advance(stage.cycle.period)):
                    then()

        def forget(state: ActorState) -> None:
            if player := players.pop(state, None):
                player.rest()

        stage.extensions[_Player] = players
        stage.cycle.on_run_or_pause.append(follow)
        stage.cycle.before_actors.append(step)
        stage.after_removal.append(forget)
    return stage.extensions[_Player]  # type: ignore[no-any-return]
