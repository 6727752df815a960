"""The board on the screen: discs, the legal moves and the count."""

from collections.abc import Sequence

from actorgrid import GameGrid, GGSound, TextActor, Theme, Translation, delay, now, spawn
from actorgrid_games.shell.drawn_board import Cover, DrawnBoard, Ground, Piece
from actorgrid_games.shell.notation import Notation
from actorgrid_games.shell.page import bold

from .rules import SIZE, Board, Cell

_ = Translation(__file__)

ART = "sprites/reversi"
LEFT, TOP, CELL = 44, 92, 64
SQUARES = [(x, y) for y in range(SIZE) for x in range(SIZE)]
RIPPLE_MS, FLIP_MS = 70, 300
PLATES = ((110, 34), (490, 34))


class Count(TextActor):
    """A side's name, or its discs."""


class ReversiBoard(DrawnBoard):
    """Columns are letters, and rows count from the top."""

    NOTATION = Notation(Board, {(x, y): f"{'abcdefgh'[x]}{y + 1}" for x, y in SQUARES})
    PIECES, SPACING, TAG_Y = f"{ART}/disc.png", CELL, 34

    def __init__(self, grid: GameGrid) -> None:
        super().__init__(grid)
        self.put(Ground(f"{ART}/table.jpg"), (300, 320))
        self.dots = {c: self.put(Ground(f"{ART}/hint.png", 2), self.centre(c)) for c in SQUARES}
        self.discs = {c: self.put(Piece(self.PIECES, 2), self.centre(c)) for c in SQUARES}
        self.preview = self.put(Cover(self.PIECES, 2), (0, 0))
        self.preview.set_opacity(0.5)
        self.last = self.put(Cover(f"{ART}/last_move.png"), (0, 0))
        self.names = [Count(name, Theme.MUTED, None, Theme.FONT) for name in self.sides()]
        self.counts = [Count("", Theme.TEXT, None, bold(26), align="right") for plate in PLATES]
        for side, (x, y) in enumerate(PLATES):
            disc = self.put(Piece(self.PIECES, 2), (x - 67, y))
            disc.show(side)
            disc.set_scale(0.6)
            self.put(self.names[side], (x - 42, y))
            self.put(self.counts[side], (x + 70, y))
        for disc in self.discs.values():
            disc.hide()
        self.draw_pieces(False)
        self.draw_marks()

    def sides(self) -> tuple[str, str]:
        """Black begins."""
        return _("Black"), _("White")

    def ending(self) -> str:
        """The count."""
        more, fewer = sorted(map(self.board.count, (0, 1)), reverse=True)
        return _("{more} discs to {fewer}.").format(more=more, fewer=fewer)

    def remark(self) -> str:
        """Who has had to pass."""
        if (side := self.shown.passed) is None:
            return ""
        return _("{side} must pass").format(side=self.sides()[side])

    def centre(self, move: Cell) -> tuple[int, int]:
        """The middle of a square."""
        return LEFT + CELL * move[0] + CELL // 2, TOP + CELL * move[1] + CELL // 2

    def move_at(self, x: int, y: int) -> Cell | None:
        """The square."""
        cell = (x - LEFT) // CELL, (y - TOP) // CELL
        return cell if cell in SQUARES else None

    def banner_y(self) -> int:
        """The middle of the board."""
        return TOP + 4 * CELL

    def draw_choice(self, moves: Sequence[Cell], pointed: Cell | None) -> None:
        """Put dots on the legal squares, and preview the next disc."""
        side = self.shown.to_move
        for cell, dot in self.dots.items():
            if cell not in moves:
                dot.hide()
            elif dot.get_id_visible() != side:
                dot.show(side)
                dot.set_opacity(0)
                dot.set_opacity(1, FLIP_MS)
        self.place(self.preview, pointed, side)
        for label, name in zip(self.names, self.sides(), strict=True):
            if label.get_text() != name:  # The player has chosen another language.
                label.set_text(name)

    def draw_pieces(self, is_step: bool) -> None:
        """Set a new disc down, and turn the others in a ripple from it."""
        board, longest = self.shown, 0
        last = board.moves[-1] if board.moves else None
        for (x, y), disc in self.discs.items():
            if (
                last
                and is_step
                and disc.is_visible()
                and board.owner(x, y) != disc.get_id_visible()
            ):
                ms = RIPPLE_MS * max(abs(x - last[0]), abs(y - last[1]))
                spawn(self.settle, (x, y), ms)
                longest = max(longest, ms)
            else:
                self.settle((x, y))
        if last and is_step:
            self.discs[last].set_scale(1.3)
            self.discs[last].set_scale(1, 140)
            self.grid.play_sound(GGSound.CLICK if board.passed is None else GGSound.PING)
            self.settled_at = now() + longest + FLIP_MS
        self.place(self.last, last)
        for side, count in enumerate(self.counts):
            count.set_text(board.count(side))

    def settle(self, cell: Cell, after_ms: float = 0) -> None:
        """Make a disc show its owner by then, whatever has happened in between."""
        if after_ms:
            delay(after_ms)
        if (owner := self.shown.owner(*cell)) is None:
            self.discs[cell].hide()
        else:
            self.discs[cell].flip_to(owner, FLIP_MS)
