"""The board on the screen: stones on the crossings of fifteen lines each way."""

from collections.abc import Sequence

from actorgrid import Actor, GameGrid, GGSound, Translation, delay, now, spawn
from actorgrid_games.shell.drawn_board import Cover, DrawnBoard, Ground, Piece
from actorgrid_games.shell.notation import Notation

from .rules import CELLS, SIZE, Board, Cell

_ = Translation(__file__)

ART = "sprites/gomoku"
LEFT, TOP = 44, 52
SET_MS = 140


class GomokuBoard(DrawnBoard):
    """Columns are letters, and rows count from the bottom."""

    NOTATION = Notation(Board, {(x, y): f"{'abcdefghijklmno'[x]}{SIZE - y}" for x, y in CELLS})
    PIECES, SPACING = f"{ART}/stone.png", 37

    def __init__(self, grid: GameGrid) -> None:
        super().__init__(grid)
        self.put(Ground(f"{ART}/landscape.jpg"), (300, 320))
        self.put(Ground(f"{ART}/board.png"), (300, 320))
        self.stones: dict[Cell, Actor] = {}
        self.rings: list[Actor] = []
        self.preview = self.put(Cover(self.PIECES, 2), (0, 0))
        self.preview.set_opacity(0.55)
        self.dot = self.put(Cover(f"{ART}/dot.png"), (0, 0))
        self.dot.hide()
        self.draw_marks()

    def sides(self) -> tuple[str, str]:
        """Black begins."""
        return _("Black"), _("White")

    def ending(self) -> str:
        """Five in a row, or a full board."""
        if self.board.winner is None:
            return _("The board is full.")
        return _("{side} has five in a row.").format(side=self.sides()[self.board.winner])

    def centre(self, move: Cell) -> tuple[int, int]:
        """Where two lines cross."""
        return LEFT + self.SPACING * move[0], TOP + self.SPACING * move[1]

    def move_at(self, x: int, y: int) -> Cell | None:
        """The nearest crossing."""
        column, row = (round(pixels / self.SPACING) for pixels in (x - LEFT, y - TOP))
        return (column, row) if 0 <= column < SIZE and 0 <= row < SIZE else None

    def banner_y(self) -> int:
        """Away from the winning line or the last stone."""
        rows = [y for x, y in self.board.winning_cells or self.board.moves[-1:]]
        return 311 if not rows else 116 if min(rows) + max(rows) >= SIZE else 506

    def draw_choice(self, moves: Sequence[Cell], pointed: Cell | None) -> None:
        """Preview the next stone."""
        self.place(self.preview, pointed, self.shown.to_move)

    def draw_pieces(self, is_step: bool) -> None:
        """Set new stones down from above, lift the others, and mark the last and the winning."""
        board = self.shown
        for cell, stone in list(self.stones.items()):
            if board.owner(*cell) != stone.get_id_visible():
                spawn(self.lift, self.stones.pop(cell))
        for number, cell in enumerate(board.moves):
            if cell not in self.stones:
                self.stones[cell] = self.bring_in(Piece(self.PIECES, 2), cell, 1.45, SET_MS)
                self.stones[cell].show(number % 2)
        self.place(self.dot, board.moves[-1] if board.moves else None)
        while self.rings:
            self.rings.pop().remove_self()
        for number, cell in enumerate(board.winning_cells):
            self.rings.append(self.bring_in(Cover(f"{ART}/ring.png"), cell, 1.8, 250 + 70 * number))
        if is_step:
            self.grid.play_sound(GGSound.CLICK)
            self.settled_at = now() + SET_MS

    def bring_in(self, actor: Actor, cell: Cell, scale: float, ms: int) -> Actor:
        """Let an actor close in on a crossing."""
        self.put(actor, self.centre(cell))
        actor.set_scale(scale)
        actor.set_scale(1, ms)
        actor.set_opacity(0.3)
        actor.set_opacity(1, ms)
        return actor

    def lift(self, stone: Actor) -> None:
        """Take a stone up again, and away."""
        stone.set_scale(1.3, SET_MS)
        stone.set_opacity(0, SET_MS)
        delay(SET_MS)
        stone.remove_self()
