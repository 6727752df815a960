"""Blocks: turn the falling pieces so that they fill whole rows."""

import random

from actorgrid import Actor, Color, GameGrid, GGSound, KeyEvent, Location, run

COLUMNS, ROWS = 10, 18
Shape = list[tuple[int, int]]
"""Where the four blocks lie, seen from the one that the piece turns about."""
SHAPES: list[Shape] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 0)],
    [(0, 0), (1, 0), (1, 1), (0, 1)],
]
SQUARE = SHAPES[-1]
PUSHES = {KeyEvent.VK_LEFT: (-1, 0), KeyEvent.VK_RIGHT: (1, 0), KeyEvent.VK_DOWN: (0, 1)}


class Blocks(GameGrid):
    """A piece is four plain actors that are placed together."""

    def __init__(self) -> None:
        super().__init__(COLUMNS, ROWS, 30, Color(40, 46, 66), navigation=False)
        self.set_title("Blocks")
        self.set_bg_color(Color(24, 28, 42))
        self.add_status_bar()
        self.add_key_listener(self)
        self.new_game()
        self.show()

    def new_game(self) -> None:
        """Empty the well."""
        self.remove_all_actors()
        self.score = 0
        self.do_run()
        self.next_piece()

    def next_piece(self) -> None:
        """Send in a piece, or end the game if there is no room. Each row makes it faster."""
        kind = random.randrange(len(SHAPES))
        self.x, self.y, self.shape = 4, 0, SHAPES[kind]
        self.piece = [Actor(f"sprites/examples/block_{kind}.png") for _ in self.shape]
        cells = [Location(self.x + dx, self.y + dy) for dx, dy in self.shape]
        if not all(map(self.is_empty, cells)):
            self.do_pause()
            self.play_sound(GGSound.FADE)
            for block in self.get_actors(Actor):
                block.set_opacity(0.4)
            self.set_status_text(f"Rows: {self.score}.   Space: play again.")
            return
        for block, cell in zip(self.piece, cells, strict=True):
            self.add_actor(block, cell)
        self.set_simulation_period(max(400 - 15 * self.score, 100))
        self.set_status_text(f"Rows: {self.score}.   Arrow keys: steer.")

    def place(self, x: int, y: int, shape: Shape) -> bool:
        """Put the piece there in that shape, if it fits. It may stick out at the top."""
        cells = [Location(x + dx, y + dy) for dx, dy in shape]
        for cell in cells:
            taken = self.get_one_actor_at(cell) not in (None, *self.piece)
            if taken or not 0 <= cell.x < COLUMNS or cell.y >= ROWS:
                return False
        self.x, self.y, self.shape = x, y, shape
        for block, cell in zip(self.piece, cells, strict=True):
            block.set_location(cell)
        return True

    def act(self) -> None:
        """Let the piece fall. Once it lies, clear the full rows."""
        if self.place(self.x, self.y + 1, self.shape):
            return
        for y in range(ROWS):
            if not any(self.is_empty(Location(x, y)) for x in range(COLUMNS)):
                self.clear_row(y)
        self.next_piece()

    def clear_row(self, y: int) -> None:
        """Take a row out, and lower all above it."""
        self.score += 1
        self.play_sound(GGSound.PING)
        for block in self.get_actors(Actor):
            if block.get_y() == y:
                block.remove_self()
            elif block.get_y() < y:
                block.set_y(block.get_y() + 1)

    def key_pressed(self, event: KeyEvent) -> None:
        """Push or turn the piece, or start again."""
        key = event.get_key_code()
        if not self.is_running():
            if key == KeyEvent.VK_SPACE:
                self.new_game()
        elif key in PUSHES:
            dx, dy = PUSHES[key]
            self.place(self.x + dx, self.y + dy, self.shape)
        elif key == KeyEvent.VK_UP and self.shape != SQUARE:
            self.place(self.x, self.y, [(-dy, dx) for dx, dy in self.shape])


if __name__ == "__main__":
    run(Blocks)
