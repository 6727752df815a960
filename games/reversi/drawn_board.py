"""The board on screen: discs, hints and the count. It draws, and decides nothing."""

from collections.abc import Callable, Iterable, Sequence

from actorgrid import Actor, Font, GameGrid, GGMouse, GGSound, TextActor, Theme, delay, spawn

from .rules import SIZE, Board, Cell

SIDES = ("Black", "White")
LEFT, TOP, CELL = 44, 92, 64
SQUARES = [(x, y) for y in range(SIZE) for x in range(SIZE)]
RIPPLE_MS, FLIP_MS = 70, 300
PLATES = ((110, 34), (490, 34))


def centre(cell: Cell) -> tuple[int, int]:
    """The pixel in the middle of a square."""
    return LEFT + CELL * cell[0] + CELL // 2, TOP + CELL * cell[1] + CELL // 2


class Disc(Actor):
    """Black on one side, white on the other."""

    def __init__(self) -> None:
        super().__init__("sprites/reversi/disc.png", 2)


class Mark(Actor):
    """Lies on top of the discs."""


class DrawnBoard:
    """Fills the left of a grid, and calls `on_move` when a hinted square is clicked."""

    def __init__(self, grid: GameGrid, on_move: Callable[[Cell], object]) -> None:
        self.grid, self.on_move = grid, on_move
        self.owners: dict[Cell, int] = {}  # Ahead of the discs while they turn.
        self.moves: list[Cell] = []
        self.pointed: Cell | None = None
        self.player = 0
        self.winner: int | None = None
        grid.set_smooth(False)
        grid.add_actor(Actor("sprites/reversi/table.jpg"), (300, 320))
        self.glows = [Actor("sprites/reversi/turn.png") for _ in PLATES]
        for glow, place in zip(self.glows, PLATES, strict=True):
            grid.add_actor(glow, place)
            glow.set_opacity(0)
        self.hints = {cell: Actor("sprites/reversi/hint.png", 2) for cell in SQUARES}
        self.discs = {cell: Disc() for cell in SQUARES}
        for cell in SQUARES:
            grid.add_actor(self.hints[cell], centre(cell))
            grid.add_actor(self.discs[cell], centre(cell))
            self.discs[cell].hide()
        self.ghost, self.last = Disc(), Mark("sprites/reversi/last_move.png")
        grid.add_actor(self.ghost, (0, 0))
        grid.add_actor(self.last, (0, 0))
        self.ghost.set_opacity(0.5)
        self.counts = [self.add_plate(side, *place) for side, place in enumerate(PLATES)]
        self.caption = TextActor(
            "", Theme.TEXT, None, Font("SansSerif", Font.BOLD, 17), align="center"
        )
        grid.add_actor(self.caption, (300, 34))
        grid.add_mouse_listener(self, GGMouse.l_press | GGMouse.move | GGMouse.leave)

    def add_plate(self, side: int, x: int, y: int) -> TextActor:
        """Label a side's plate, and give the text for its count."""
        disc = Disc()
        self.grid.add_actor(disc, (x - 67, y))
        disc.show(side)
        disc.set_scale(0.6)
        self.grid.add_actor(TextActor(SIDES[side], Theme.MUTED, None, Theme.FONT), (x - 42, y))
        count = TextActor("", Theme.TEXT, None, Font("SansSerif", Font.BOLD, 26), align="right")
        self.grid.add_actor(count, (x + 70, y))
        return count

    def show_position(self, board: Board) -> None:
        """Show a whole board. Discs that are there already turn over if they must."""
        self.owners = {c: side for c in SQUARES if (side := board.owner(*c)) is not None}
        for cell in SQUARES:
            self.settle(cell)
        self.show_state(board)

    def show_move(
        self, board: Board, move: Cell, side: int, flips: Iterable[Sequence[int]]
    ) -> None:
        """Set a disc down, and turn the others in a ripple from it."""
        turned = [(x, y) for x, y in flips]
        self.owners |= dict.fromkeys([move, *turned], side)
        self.settle(move)
        self.discs[move].set_scale(1.3)
        self.discs[move].set_scale(1, 140)
        self.grid.play_sound(GGSound.CLICK)
        for x, y in turned:
            spawn(self.settle, (x, y), RIPPLE_MS * max(abs(x - move[0]), abs(y - move[1])))
        self.show_state(board)

    def settle(self, cell: Cell, after_ms: float = 0) -> None:
        """Make a disc show its owner by then, whatever has happened in between."""
        if after_ms:
            delay(after_ms)
        if cell in self.owners:
            self.discs[cell].flip_to(self.owners[cell], FLIP_MS)
        else:
            self.discs[cell].hide()

    def show_state(self, board: Board) -> None:
        """Bring the count, the marks and the result up to date."""
        self.player, self.winner = board.to_move, board.winner
        for side, count in enumerate(self.counts):
            count.set_text(list(self.owners.values()).count(side))
        result = "A draw" if board.winner is None else f"{SIDES[board.winner]} wins"
        self.caption.set_text(result if board.is_over else "")
        self.last.hide()
        if board.moves:
            self.last.set_location(centre(board.moves[-1]))
            self.last.show()

    def show_turn(self, to_move: int | None, moves: list[Cell]) -> None:
        """Light the count of the side to move or the winner, and hint the squares to click."""
        for side, glow in enumerate(self.glows):
            if glow.get_opacity() != (lit := side in (to_move, self.winner)):
                glow.set_opacity(lit, 250)
        self.moves = moves
        for cell, hint in self.hints.items():
            if cell not in moves:
                hint.hide()
            elif hint.get_id_visible() != self.player:
                hint.show(self.player)
                hint.set_opacity(0)
                hint.set_opacity(1, FLIP_MS)
        self.show_ghost()

    def show_ghost(self) -> None:
        """Preview the disc under the mouse."""
        self.ghost.hide()
        if self.pointed and self.pointed in self.moves:
            self.ghost.set_location(centre(self.pointed))
            self.ghost.show(self.player)

    def mouse_event(self, mouse: GGMouse) -> None:
        """Follow the mouse, and pass a legal move on."""
        cell = (mouse.get_x() - LEFT) // CELL, (mouse.get_y() - TOP) // CELL
        self.pointed = None if mouse.get_event() == GGMouse.leave else cell
        self.show_ghost()
        if mouse.get_event() == GGMouse.l_press and cell in self.moves:
            self.on_move(cell)
