"""What every board on the screen does: take a move by mouse or keys, and look back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from actorgrid import (
    Actor,
    GameGrid,
    GGMouse,
    GGSound,
    KeyEvent,
    Panel,
    TextActor,
    Theme,
    Translation,
    delay,
    now,
    spawn,
)

from .banner import DRAWN, LOST, WON, Banner, Words
from .notation import Notation
from .page import GAME_WIDTH, HEIGHT, bold

_ = Translation(__file__)

ARROWS = {
    KeyEvent.VK_LEFT: (-1, 0),
    KeyEvent.VK_RIGHT: (1, 0),
    KeyEvent.VK_UP: (0, -1),
    KeyEvent.VK_DOWN: (0, 1),
}
FAR = 1000
STEPS = {
    KeyEvent.VK_PAGE_UP: -1,
    KeyEvent.VK_PAGE_DOWN: 1,
    KeyEvent.VK_HOME: -FAR,
    KeyEvent.VK_END: FAR,
}


class Ground(Actor):
    """Lies under the pieces."""


class Piece(Actor):
    """A stone, disc or token."""


class Cover(Actor):
    """Lies over the pieces."""


class Mark(Actor):
    """Lies over all of them."""


class Tag(TextActor):
    """A few words at the top."""


class DrawnBoard(ABC):
    """Fills the left of a grid. It shows a game that goes on elsewhere, and decides nothing."""

    NOTATION: Notation
    PIECES: str
    """The picture of the pieces, with a sprite for each side."""
    SPACING: int
    """From one place of the cursor to the next."""
    TAG_Y = 12

    def __init__(self, grid: GameGrid) -> None:
        self.grid = grid
        self.board = self.shown = self.NOTATION.rules()
        """The game as it stands, and the position that the player looks at."""
        self.offered: Sequence[Any] = ()
        self.on_move: Callable[[Any], object] = lambda move: None
        self.on_look: Callable[[], object] = lambda: None
        self.pointed = self.move_at(GAME_WIDTH // 2, HEIGHT // 2)
        self.pointer = ""
        """What points there: "mouse", "keys" or nothing."""
        self.hinted: Any = None
        self.words: Words | None = None
        self.settled_at = 0.0
        """When the pieces will have come to rest."""
        grid.set_smooth(False)
        for layer in (Ground, Piece, Cover):  # A class is painted above those that came before.
            self.put(layer(), (0, 0)).remove_self()
        self.cursor = self.put(Mark("sprites/shell/cursor.png"), (0, 0))
        self.hint = self.put(Mark("sprites/shell/hint.png"), (0, 0))
        for mark in (self.cursor, self.hint):
            mark.set_scale(self.SPACING / 48)
        self.tag = Tag("", Theme.TEXT, Theme.ACCENT, bold(14), align="center")
        self.put(self.tag, (GAME_WIDTH // 2, self.TAG_Y))
        self.banner = Banner(grid)
        wheel = GGMouse.wheel_up | GGMouse.wheel_down
        grid.add_mouse_listener(self, GGMouse.l_press | GGMouse.move | GGMouse.leave | wheel)

    # What each game adds

    @abstractmethod
    def sides(self) -> tuple[str, str]:
        """The names of the sides. The first begins."""

    @abstractmethod
    def ending(self) -> str:
        """How `board` has ended, in a sentence."""

    @abstractmethod
    def centre(self, move: Any) -> tuple[int, int]:
        """The pixel at which the cursor stands for a move."""

    @abstractmethod
    def move_at(self, x: int, y: int) -> Any:
        """The move that a pixel stands for, legal or not; None off the board."""

    @abstractmethod
    def draw_pieces(self, is_step: bool) -> None:
        """Bring the pieces into line with `shown`. `is_step`: it has one move more than before."""

    @abstractmethod
    def draw_choice(self, moves: Sequence[Any], pointed: Any) -> None:
        """Show what the player may play, and the piece that a click or Enter would place."""

    def banner_y(self) -> int:
        """Where the banner hides least."""
        return HEIGHT // 2

    def remark(self) -> str:
        """What must be said of `shown`, such as a pass."""
        return ""

    # For the pages

    def show(self, board: Any) -> None:
        """Follow the game. A change brings a player who is looking back to the present."""
        if board.moves != self.board.moves:
            self.board, self.hinted = board.copy(), None
            self.look_at(FAR)

    def offer(self, moves: Sequence[Any]) -> None:
        """Let the player choose among these moves, and tell `on_move`."""
        self.offered = moves
        self.draw_marks()

    def show_hint(self, move: Any) -> None:
        """Mark a move, and put the cursor on it."""
        self.hinted = self.pointed = move
        self.pointer = "keys"
        self.look_at(FAR)

    def announce(self, words: Words | None) -> None:
        """Put the banner up once the pieces rest. Words that were clicked away stay away."""
        if words != self.words:
            self.words = words
            self.banner.show(words if self.banner.words else None, self.banner_y())
            spawn(self._raise_banner, words)

    def result(self, winner: int | None, own_side: int | None, how: str = "") -> Words:
        """A result in words, for the player of `own_side` or for both. `how` it came about."""
        how = how or self.ending()
        if winner is None:
            return Words(_("Draw"), how, DRAWN)
        if own_side is None:
            return Words(_("{side} wins").format(side=self.sides()[winner]), how, WON)
        return (
            Words(_("You win"), how, WON) if winner == own_side else Words(_("You lose"), how, LOST)
        )

    def reset(self) -> None:
        """Take no more moves, and say nothing, until the next page asks for it."""
        self.on_move, self.on_look, self.hinted = lambda move: None, lambda: None, None
        self.pointer = ""
        self.offer(())
        self.announce(None)
        self.look_at(FAR)

    # Looking back

    def is_looking_back(self) -> bool:
        """Whether an earlier position is shown."""
        return len(self.shown.moves) < len(self.board.moves)

    def step(self, moves: int) -> None:
        """Look that many moves later, or earlier."""
        self.look_at(len(self.shown.moves) + moves)

    def look_at(self, number: int) -> None:
        """Show the position after so many moves. The game stays as it is."""
        moves, before = self.board.moves[: max(number, 0)], self.shown.moves
        if moves != before:
            is_present = len(moves) == len(self.board.moves)
            self.shown = self.board if is_present else self.NOTATION.after(moves)
            self.draw_pieces(bool(moves) and moves[:-1] == before)
            self.banner.show(None if self.is_looking_back() else self.banner.words, self.banner_y())
            spawn(self._raise_banner, self.words, False)
        self.draw_marks()
        self.on_look()

    # Input

    def choose(self, move: Any) -> None:
        """The player has clicked or pressed Enter."""
        if self.is_looking_back():
            self.look_at(FAR)
        elif move in self.offered:
            self.on_move(move)
        elif self.words and self.words.color != Theme.TEXT and now() >= self.settled_at:
            self.banner.show(None if self.banner.words else self.words, self.banner_y())

    def point(self, move: Any, pointer: str) -> None:
        """Move the cursor. With None it stays, unseen."""
        before = self.pointed, self.pointer
        self.pointed, self.pointer = (self.pointed, "") if move is None else (move, pointer)
        if before != (self.pointed, self.pointer):
            self.draw_marks()

    def mouse_event(self, mouse: GGMouse) -> None:
        """Point, play, or step through the game with the wheel."""
        event = mouse.get_event()
        move = None if event == GGMouse.leave else self.move_at(mouse.get_x(), mouse.get_y())
        self.point(move, "mouse")
        if move is not None and event == GGMouse.l_press:
            self.choose(move)
        elif move is not None and event in (GGMouse.wheel_up, GGMouse.wheel_down):
            self.step(-1 if event == GGMouse.wheel_up else 1)

    def key_pressed(self, event: KeyEvent) -> bool:
        """Point, play or step. False for a key that means nothing here."""
        key = event.get_key_code()
        is_over = self.words is not None and not self.offered
        is_ours = not is_over or self.is_looking_back()  # Or Enter is the page's.
        if key in STEPS:
            self.step(STEPS[key])
        elif key in ARROWS and (is_over or self.is_looking_back()):
            self.step(ARROWS[key][0] + FAR * ARROWS[key][1])
        elif key in ARROWS:
            (x, y), (dx, dy) = self.centre(self.pointed), ARROWS[key]
            move = self.move_at(x + dx * self.SPACING, y + dy * self.SPACING)
            self.point(self.pointed if move is None else move, "keys")
        elif key == KeyEvent.VK_SPACE or (key == KeyEvent.VK_ENTER and is_ours):
            self.point(self.pointed, "keys")
            self.choose(self.pointed)
        elif event.get_key_char() in self.NOTATION.moves and not is_over:
            self.point(self.NOTATION.moves[event.get_key_char()], "keys")
            self.choose(self.pointed)
        else:
            return False
        return True

    # Drawing

    def put(self, actor: Actor, pixel: tuple[int, int]) -> Actor:
        """Add an actor to the grid."""
        self.grid.add_actor(actor, pixel)
        return actor

    def place(self, actor: Actor, move: Any, sprite: int = 0) -> None:
        """Show an actor where a move is, or with None hide it."""
        if move is None:
            actor.hide()
        else:
            actor.set_location(self.centre(move))
            actor.show(sprite)

    def draw_marks(self) -> None:
        """Bring the cursor, the hint and the tag up to date."""
        back = self.is_looking_back()
        moves = () if back else self.offered
        self.draw_choice(moves, self.pointed if self.pointer and self.pointed in moves else None)
        has_cursor = self.pointer == "keys" and not back and (moves or not self.words)
        self.place(self.cursor, self.pointed if has_cursor else None)
        self.place(self.hint, self.hinted if self.hinted in moves else None)
        text = self.remark()
        if back:
            text = _("Move {number} of {total}")
            text = text.format(number=len(self.shown.moves), total=len(self.board.moves))
        self.tag.set_text(f"  {text}  " if text else "")
        Panel.show_if(text, self.tag)

    def _raise_banner(self, words: Words | None, is_news: bool = True) -> None:
        delay(max(self.settled_at - now(), 0))
        if words and words == self.words and not self.is_looking_back():
            self.banner.show(words, self.banner_y())
            if is_news and words.color != Theme.TEXT:
                self.grid.play_sound(GGSound.NOTIFY)
