"""The board on the screen. It observes a Board, and knows nothing of who plays."""

from actorgrid import Actor, Color, Font, GameGrid, Location, TextActor, Theme, delay, spawn

from .rules import SIZE, Board, Cell

ART = "sprites/gomoku"
MARGIN = 40
SPACING = 40
MIDDLE = MARGIN + SPACING * (SIZE // 2)

WON, LOST, DRAWN = Color(126, 226, 150), Color(255, 132, 120), Color(255, 214, 102)


def pixel_of(cell: Cell) -> Location:
    """Where two lines cross."""
    return Location(MARGIN + SPACING * cell[0], MARGIN + SPACING * cell[1])


def crossing_near(x: int, y: int) -> Cell | None:
    """The nearest crossing, or None for a pixel off the board."""
    column, row = ((pixel - MARGIN + SPACING // 2) // SPACING for pixel in (x, y))
    return (column, row) if 0 <= column < SIZE and 0 <= row < SIZE else None


class Stone(Actor):
    """Black or white. It is set down from above."""

    def __init__(self, color: int) -> None:
        super().__init__(f"{ART}/stone.png", 2)
        self.show(color)

    def reset(self) -> None:
        """Come down."""
        self.set_scale(1.45)
        self.set_scale(1, 140)
        self.set_opacity(0.45)
        self.set_opacity(1, 140)

    def lift(self) -> None:
        """Go up again, and away."""
        self.set_scale(1.3, 160)
        self.set_opacity(0, 160)
        delay(160)
        self.remove_self()


class Preview(Actor):
    """The stone that a click would place."""

    def __init__(self) -> None:
        super().__init__(f"{ART}/stone.png", 2)
        self.set_opacity(0.55)
        self.hide()


class Dot(Actor):
    """Marks the last stone."""

    def __init__(self) -> None:
        super().__init__(f"{ART}/dot.png")


class Ring(Actor):
    """Marks a stone of the winning line."""

    def __init__(self, ms: int) -> None:
        super().__init__(f"{ART}/ring.png")
        self.ms = ms

    def reset(self) -> None:
        """Close in on the stone."""
        self.set_scale(1.8)
        self.set_scale(1, self.ms)
        self.set_opacity(0)
        self.set_opacity(1, self.ms)


class Label(TextActor):
    """A line on the banner."""

    def __init__(self, text: str, color: Color, font: Font) -> None:
        super().__init__(text, color, None, font, align="center", max_width=480)


class Banner(Actor):
    """Large words over the board, with a line of detail."""

    def __init__(self) -> None:
        super().__init__(f"{ART}/banner.png")
        self.words = ("", "")
        self.labels: list[Label] = []
        self.hide()

    def put_up(self, title: str, detail: str, color: Color, y: int) -> None:
        """Show these words. Those that are up already, or were clicked away, stay as they are."""
        if (title, detail) == self.words:
            return
        was_up = self.is_visible()
        self.take_down()
        self.words = (title, detail)
        if not title:
            return
        self.labels = [
            Label(title, color, Font("Serif", Font.BOLD, 46)),
            Label(detail, Theme.TEXT, Font("SansSerif", Font.PLAIN, 16)),
        ]
        self.set_y(y)
        self.show()
        for label, offset in zip(self.labels, (-15, 31), strict=True):
            self.game_grid.add_actor(label, Location(MIDDLE, y + offset))
        for part in self.labels if was_up else (self, *self.labels):
            part.set_opacity(0)
            part.set_opacity(1, 250)

    def take_down(self) -> None:
        """Clear the view of the board."""
        self.hide()
        while self.labels:
            self.labels.pop().remove_self()


class DrawnBoard:
    """The board, its stones and marks, and the banner."""

    def __init__(self, grid: GameGrid) -> None:
        self.grid = grid
        self.stones: dict[Cell, Stone] = {}
        self.preview, self.banner = Preview(), Banner()
        for actor in (Actor(f"{ART}/board.png"), self.preview, self.banner):
            grid.add_actor(actor, Location(MIDDLE, MIDDLE))
        self.pointed: Cell | None = None
        self.board = Board()
        self.board.add_observer(self.board_changed)

    def follow(self, board: Board) -> None:
        """Show this board from now on."""
        if board is not self.board:
            self.board.remove_observer(self.board_changed)
            self.board = board
            board.add_observer(self.board_changed)
            self.board_changed()

    def board_changed(self) -> None:
        """Bring the stones and marks into line with the board."""
        grid, moves = self.grid, self.board.moves
        for cell, stone in list(self.stones.items()):
            if self.board.owner(*cell) != stone.get_id_visible():
                spawn(self.stones.pop(cell).lift)
        for number, cell in enumerate(moves):
            if cell not in self.stones:
                self.stones[cell] = Stone(number % 2)
                grid.add_actor(self.stones[cell], pixel_of(cell))
        grid.remove_actors(Dot)
        grid.remove_actors(Ring)
        if moves:
            grid.add_actor(Dot(), pixel_of(moves[-1]))
        for number, cell in enumerate(self.board.winning_cells):
            grid.add_actor(Ring(250 + 70 * number), pixel_of(cell))
        grid.set_paint_order(Label, Banner, Dot, Ring, Preview)

    def show_preview(self, cell: Cell | None) -> None:
        """Show where the next stone would go, or with None do not."""
        if cell is None:
            self.preview.hide()
        else:
            self.preview.set_location(pixel_of(cell))
            self.preview.show(self.board.to_move)

    def announce(self, title: str = "", detail: str = "", color: Color = Theme.TEXT) -> None:
        """Put the banner up, away from the winning line or the last stone. No title, no banner."""
        rows = [y for _, y in self.board.winning_cells or self.board.moves[-1:]]
        y = MIDDLE if not rows else 112 if min(rows) + max(rows) >= SIZE else 2 * MIDDLE - 112
        self.banner.put_up(title, detail, color, y)
