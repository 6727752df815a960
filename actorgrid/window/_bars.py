"""The navigation and status bars: grids of their own, so that they never wait for the game."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace

from ..graphics._canvas import Canvas, arc
from ..graphics._fonts import fitted, text_width, wrap
from ..graphics._pictures import Picture, painted
from ..player._language import Translation
from ..values._events import GGMouse, KeyEvent
from ..widgets._base import Theme, Widget, ringed
from ..widgets._buttons import GGButton
from ..world._actor import Actor
from ..world._grid import GameGrid
from ..world._sound import Speaker
from ..world._stage import Stage, stage_of
from ..world._state import state_of
from ..world.input._focus import ACTIVATING, ARROWS, stops_in

_ = Translation(__file__)
NAVIGATION_SIZE = (380, 48)
"""The least width, and the height."""
_SLOWEST_MS = 2000
_SLIDER_LEFT, _KNOB, _NOTCHES = 236, 8, 20


class _Spot(Widget):
    """Lets the keyboard reach a part of a bar's picture."""

    def __init__(
        self, width: int, height: int, keys: Collection[int], on_key: Callable[[int], object]
    ) -> None:
        super().__init__(Actor(), lambda event, spot: None, GGMouse.idle)
        self.keys, self.on_key = keys, on_key
        self.blank: Picture = painted(width, height, lambda canvas: None)
        self.refresh()

    def wants(self, event: KeyEvent) -> bool:
        return event.get_key_code() in self.keys

    def press(self, event: KeyEvent) -> None:
        self.on_key(event.get_key_code())

    def refresh(self) -> None:
        self.state.dress(ringed(self.blank) if self.focused else self.blank)


class Bar(GameGrid):
    """A strip below a game, with one picture that `follow` keeps up to date."""

    def __init__(self, game: Stage, width: int, height: int) -> None:
        super().__init__(width - 1, max(height - 1, 1))
        self.game, self.width, self.height = game, width, height
        self.set_bg_color(Theme.PANEL)
        self.face = Actor()
        self.add_actor(self.face, (width // 2, height // 2))
        self.shown: object = None
        self.recent: dict[object, Picture] = {}
        """A game's texts take turns, and a long one takes a third of a frame to draw."""

    def follow(self) -> None:
        """Show the game's present state."""

    def join_tab(self, order: int, is_there: Callable[[], object]) -> None:
        """Have Tab reach the widgets after the game's, in place of an earlier bar's."""
        tabs, scene = self.game.keyboard.round, stage_of(self).scene
        if order in tabs.bars and tabs.focus in tabs.bars[order]():
            tabs.give(None)
        tabs.bars[order] = lambda: stops_in(scene) if is_there() else []

    def repaint(self, subject: object, paint: Callable[[Canvas], None]) -> None:
        """Paint anew if what is shown has changed."""
        if subject != self.shown:
            self.shown = subject
            picture = self.recent.pop(subject, None) or painted(self.width, self.height, paint)
            self.recent = dict([*self.recent.items(), (subject, picture)][-4:])
            state_of(self.face).dress(picture)


class StatusBar(Bar):
    """The status text and, once there has been a sound, a loudspeaker that mutes."""

    def __init__(self, game: Stage, width: int, height: int, margin: int = 0) -> None:
        super().__init__(game, width + 2 * margin, height)
        self.margin = margin
        """The pixels by which it reaches beyond the game on each side, in a wide window."""
        self.speaker = game.scheduler.local(Speaker)
        self.add_mouse_listener(self, GGMouse.l_press)
        spot = _Spot(30, min(height, 26), ACTIVATING, lambda code: self.speaker.toggle())
        self.add_actor(spot.state.actor, (self.width - 21, height // 2))
        self.join_tab(1, lambda: self.speaker.used and game.window.status_height)

    def mouse_event(self, mouse: GGMouse) -> None:
        """A press on the loudspeaker."""
        if self.speaker.used and mouse.get_x() > self.width - 36:
            self.speaker.toggle()

    def follow(self) -> None:
        """Show the present text."""
        text, speaker = self.game.window.status_text[:1000], self.speaker
        used, muted = speaker.used, speaker.muted
        room, middle = self.width - (48 if used else 20), self.height / 2

        def paint(canvas: Canvas) -> None:
            font = replace(Theme.FONT, size=min(14, max(self.height - 4, 6)))
            rows, width = max((self.height - 4) // 17, 1), text_width(text, font)
            font = fitted(text, font, room) if rows == 1 else font
            lines, left = wrap(text, font, room, rows), 10 + max(min(self.margin, room - width), 0)
            for row, line in enumerate(lines):
                y = middle + (row - (len(lines) - 1) / 2) * 17
                canvas.label(line, left, y, Theme.TEXT, font)
            if self.game.window.navigation:
                canvas.box((0, 0, self.width, 1), Theme.SURFACE)
            if used:
                _loudspeaker(canvas, self.width - 22, middle, muted)

        self.repaint((text, used, muted), paint)


def _loudspeaker(canvas: Canvas, x: float, y: float, muted: bool) -> None:
    outline = [(-7, -2.5), (-4, -2.5), (0, -6), (0, 6), (-4, 2.5), (-7, 2.5)]
    canvas.fill([(x + u, y + v) for u, v in outline], Theme.MUTED)
    cross = [[(x + 4, y - 2.5 * k), (x + 9, y + 2.5 * k)] for k in (1, -1)]
    for line in cross if muted else [arc(x, y, radius, -40, 80) for radius in (4, 8)]:
        canvas.stroke(line, Theme.MUTED, 1.4)


class NavigationBar(Bar):
    """Step, Run or Pause, Reset, and a slider for the speed."""

    def __init__(self, game: Stage, width: int) -> None:
        super().__init__(game, width, NAVIGATION_SIZE[1])
        self.track = min(width - _SLIDER_LEFT - 76, 180)
        self.sliding = False
        self.step_button, self.run_button, self.reset_button = buttons = [
            GGButton(label, width=66, height=30, primary=index == 1)
            for index, label in enumerate((_("Step"), _("Run"), _("Reset")))
        ]
        for index, button in enumerate(buttons):
            button.add_button_listener(self.clicked)
            self.add_actor(button, (43 + 72 * index, self.height // 2))
        self.add_mouse_listener(self, GGMouse.l_press | GGMouse.l_drag)
        slider = _Spot(self.track + 24, 30, (*ARROWS, *ACTIVATING), self.nudge)
        self.add_actor(slider.state.actor, (_SLIDER_LEFT + self.track // 2, self.height // 2))
        self.join_tab(0, lambda: game.window.navigation)

    def clicked(self, button: GGButton) -> None:
        """Do what a button says."""
        cycle = self.game.cycle
        event, action = {
            self.step_button: ("stepped", cycle.step),
            self.run_button: ("paused", cycle.pause) if cycle.running else ("started", cycle.run),
            self.reset_button: ("resetted", self.reset_game),
        }[button]
        self.unless_cancelled(event, action)

    def unless_cancelled(self, event: str, action: Callable[..., object], *args: int) -> None:
        """Ask the game's listener, then act. In a fiber of its own, since either may wait."""
        listener = self.game.window.navigation_listener
        self.game.scheduler.spawn(lambda: listener.tell(event, *args) or action(*args))

    def reset_game(self) -> None:
        """Unless a reset listener objects, reset and end an act that is waiting."""
        self.game.cycle.pause()
        if not any(resetted() for resetted in list(self.game.window.reset_listeners)):
            self.game.cycle.abandon()
            self.game.reset()

    def mouse_event(self, mouse: GGMouse) -> None:
        """The slider: slow on the left, fast on the right, on a logarithmic scale."""
        x = mouse.get_x() - _SLIDER_LEFT
        if mouse.get_event() == GGMouse.l_press:
            self.sliding = -_KNOB <= x <= self.track + _KNOB
        if self.sliding:
            period = round(_SLOWEST_MS ** (1 - min(max(x / self.track, 0), 1)))
            self.unless_cancelled("period_changed", self.game.cycle.set_period, period)

    def nudge(self, key: int) -> None:
        """The slider by keyboard: right and up are faster."""
        if key in ARROWS:
            old, factor = max(round(self.game.cycle.period), 1), _SLOWEST_MS ** (1 / _NOTCHES)
            faster = key in (KeyEvent.VK_RIGHT, KeyEvent.VK_UP)
            period = min(
                max(int(old / factor) if faster else math.ceil(old * factor), 1), _SLOWEST_MS
            )
            self.unless_cancelled("period_changed", self.game.cycle.set_period, period)

    def follow(self) -> None:
        """Show whether the game runs, and how fast."""
        period, middle = self.game.cycle.period, self.height / 2
        label = _("Pause") if self.game.cycle.running else _("Run")
        if self.run_button.get_text() != label:
            self.run_button.set_text(label)

        def paint(canvas: Canvas) -> None:
            filled = self.track * (1 - math.log(min(max(period, 1), _SLOWEST_MS), _SLOWEST_MS))
            canvas.box((_SLIDER_LEFT, middle - 2, self.track, 4), Theme.SURFACE, 2)
            canvas.box((_SLIDER_LEFT, middle - 2, max(filled, 4), 4), Theme.ACCENT, 2)
            canvas.fill(arc(_SLIDER_LEFT + filled, middle, _KNOB - 1), Theme.TEXT)
            font = replace(Theme.FONT, size=13)
            canvas.label(
                f"{period:.0f} ms", _SLIDER_LEFT + self.track + 15, middle, Theme.MUTED, font
            )

        self.repaint(period, paint)
