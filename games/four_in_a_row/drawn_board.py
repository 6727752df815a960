"""The board on the screen: tokens that fall behind a holed plate."""

import math
from collections.abc import Callable, Sequence

from PIL import Image

from actorgrid import Actor, GameGrid, GGSound, Translation, delay, now, spawn
from actorgrid_games.shell.drawn_board import Cover, DrawnBoard, Ground, Mark, Piece
from actorgrid_games.shell.notation import Notation

from .rules import COLUMNS, ROWS, Board, Cell

_ = Translation(__file__)

ART = "sprites/four_in_a_row"
LEFT, TOP, CELL, HOVER = 90, 192, 70, 100
FALL_MS = 30  # Times the root of the pixels, as gravity has it.
LANDING = 0.8  # The rest of a fall's time is a small bounce.


def hole(cell: Cell) -> tuple[int, int]:
    """The pixel in the middle of a hole."""
    return LEFT + CELL * cell[0], TOP + CELL * cell[1]


def falling(time: float) -> float:
    """The share of the way down after a share of the time."""
    if time < LANDING:
        return (time / LANDING) ** 2
    return 1 - 3 * (time - LANDING) * (1 - time)


class FourBoard(DrawnBoard):
    """A click during a fall waits for the player's turn, if that has not come yet."""

    NOTATION = Notation(Board, {column: str(column + 1) for column in range(COLUMNS)})
    PIECES, SPACING = f"{ART}/piece.png", CELL

    def __init__(self, grid: GameGrid) -> None:
        super().__init__(grid)
        self.put(Ground(Image.new("RGBA", (600, 642), (233, 240, 250))), (300, 320))
        self.put(Cover(f"{ART}/stand.png"), (300, 320))
        self.tokens: dict[Cell, Actor] = {}
        self.marks: list[Actor] = []
        self.hovering = self.put(Piece(self.PIECES, 2), self.centre(3))
        self.waiting = self.put(Piece(self.PIECES, 2), self.centre(3))
        self.waiting.set_scale(0.5)
        self.queue: list[int] = []
        self.first_color = 0
        self.partners_column: int | None = None
        self.is_held_up = False
        """Whether it is the player's turn, but the token still falls on the partner's screen."""
        self.on_point: Callable[[int], object] = lambda column: None
        self.draw_marks()

    def sides(self) -> tuple[str, str]:
        """Red begins, unless a network game says otherwise."""
        return (_("Yellow"), _("Red")) if self.first_color else (_("Red"), _("Yellow"))

    def ending(self) -> str:
        """Four in a row, or a full board."""
        if self.board.winner is None:
            return _("The board is full.")
        return _("{side} has four in a row.").format(side=self.sides()[self.board.winner])

    def centre(self, move: int) -> tuple[int, int]:
        """Above the column."""
        return LEFT + CELL * move, HOVER

    def move_at(self, x: int, y: int) -> int | None:
        """The column."""
        column = (x - LEFT + CELL // 2) // CELL
        return column if 0 <= column < COLUMNS else None

    def banner_y(self) -> int:
        """Above the plate."""
        return 78

    def choose(self, move: int) -> None:
        """Play now, or as soon as possible."""
        is_early = not self.offered and (now() < self.settled_at or self.is_held_up)
        if (is_early or self.queue) and not (self.words or self.is_looking_back()):
            self.queue.append(move)
            self.draw_marks()
            return
        if self.offered and move not in self.offered and not self.is_looking_back():
            self.grid.set_status_text(_("This column is full."))
        super().choose(move)

    def offer(self, moves: Sequence[int]) -> None:
        """Let a move that waits have its turn."""
        if self.words:
            self.queue.clear()
        super().offer(moves)
        spawn(self.play_queued)

    def play_queued(self) -> None:
        """Play the first waiting move that is possible now."""
        while self.queue and self.offered:
            super().choose(self.queue.pop(0))
            self.draw_marks()

    def point(self, move: int | None, pointer: str) -> None:
        """Tell `on_point` of each new column."""
        if move not in (None, self.pointed) and self.offered:
            self.on_point(move)
        super().point(move, pointer)

    def reset(self) -> None:
        """Forget the waiting moves and the partner too."""
        self.queue.clear()
        self.on_point, self.partners_column, self.is_held_up = lambda column: None, None, False
        self.set_first_color(0)
        super().reset()

    def set_first_color(self, color: int) -> None:
        """Let red (0) or yellow (1) begin, on an empty board."""
        if color != self.first_color:
            self.show(Board())
            self.first_color = color

    def draw_marks(self) -> None:
        """The hint is where the token would land."""
        super().draw_marks()
        if self.hint.is_visible():
            self.hint.set_location(hole((self.hinted, self.board.landing_row(self.hinted))))

    def show_partner(self, column: int | None) -> None:
        """Hang the partner's token over a column, or with None over none."""
        self.partners_column = column
        self.draw_marks()

    def draw_choice(self, moves: Sequence[int], pointed: int | None) -> None:
        """Hang the next token above the board: ours, or more faintly the partner's."""
        column = self.pointed if moves else None if self.is_looking_back() else self.partners_column
        color = self.shown.to_move ^ self.first_color
        if column is None or self.hovering.get_id_visible() != color:
            self.place(self.hovering, column, color)
            self.hovering.set_scale(0)
            self.hovering.set_scale(1, 200)
        elif self.hovering.get_x() != self.centre(column)[0]:
            self.hovering.slide_to(self.centre(column), 90, "ease_out", wait=False)
        self.hovering.set_opacity(1 if moves else 0.55)
        own_color = color if self.is_held_up else 1 - color
        self.place(self.waiting, self.queue[0] if self.queue else None, own_color)

    def draw_pieces(self, is_step: bool) -> None:
        """Drop a new token. When the board is emptied, the old ones fall out below."""
        board = self.shown
        if not is_step:
            self.queue.clear()
            self.settled_at = 0
        for cell, token in list(self.tokens.items()):
            if board.owner(*cell) != token.get_id_visible() ^ self.first_color:
                spawn(self.take_away, self.tokens.pop(cell), not self.board.moves)
        for cell in ((x, y) for x in range(COLUMNS) for y in range(ROWS)):
            if cell not in self.tokens and (side := board.owner(*cell)) is not None:
                start = self.centre(cell[0]) if is_step else hole(cell)
                token = self.tokens[cell] = self.put(Piece(self.PIECES, 2), start)
                token.show(side ^ self.first_color)
                if is_step:
                    ms = FALL_MS * math.sqrt(hole(cell)[1] - HOVER)
                    token.slide_to(hole(cell), ms, falling, wait=False)
                    self.settled_at = max(self.settled_at, now() + ms)
                    spawn(self.land, LANDING * ms)
        while self.marks:
            self.marks.pop().remove_self()
        spawn(self.mark_when_settled, board)

    def land(self, ms: float) -> None:
        """Let a token be heard."""
        delay(ms)
        self.grid.play_sound(GGSound.CLICK)

    def take_away(self, token: Actor, through_the_bottom: bool) -> None:
        """Let a token fall out or fade."""
        if through_the_bottom:
            token.slide_to((token.get_x(), token.get_y() + 520), 450 + token.get_x() / 3, "ease_in")
        else:
            token.set_opacity(0, 120)
            delay(120)
        token.remove_self()

    def mark_when_settled(self, board: Board) -> None:
        """Ring the winning line, or else the last token."""
        delay(max(self.settled_at - now(), 0))
        if board is not self.shown or self.marks or not board.moves:
            return
        column = board.moves[-1]
        for cell in board.winning_cells or [(column, ROWS - board.moves.count(column))]:
            picture = f"{ART}/ring.png" if board.winning_cells else f"{ART}/last_move.png"
            self.marks.append(mark := self.put(Mark(picture), hole(cell)))
            mark.set_scale(1.5 if board.winning_cells else 1)
            mark.set_scale(1, 350)
