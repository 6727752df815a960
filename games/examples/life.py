"""Conway's Life, painted on the background with no actors at all."""

from collections import Counter
from random import random

from actorgrid import Color, GameGrid, GGMouse, KeyEvent, run

DEAD, NEWBORN, OLD = Color(19, 23, 32), Color(170, 245, 190), Color(46, 170, 150)
COLUMNS, ROWS = 64, 44
AROUND = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]


class Life(GameGrid):
    """A cell with three living neighbours is born. One with two or three lives on."""

    def __init__(self) -> None:
        super().__init__(COLUMNS, ROWS, 10, grid_color=Color(30, 36, 49), navigation=True)
        self.set_title("Life")
        self.add_status_bar()
        self.set_status_text("Left button: draw.   Right button: erase.   C: pause and clear.")
        self.add_mouse_listener(self.draw, GGMouse.l_press | GGMouse.l_drag)
        self.add_mouse_listener(self.erase, GGMouse.r_press | GGMouse.r_drag)
        self.add_key_listener(self)
        self.set_simulation_period(100)
        self.living: set[tuple[int, int]] = set()
        self.pen = (0, 0)
        self.reset()
        self.show()
        self.do_run()

    def reset(self) -> None:
        """Scatter new life."""
        self.populate({(x, y) for x in range(COLUMNS) for y in range(ROWS) if random() < 0.3})

    def act(self) -> None:
        """Work out the next generation. Opposite edges of the grid are neighbours."""
        neighbours = Counter(
            ((x + dx) % COLUMNS, (y + dy) % ROWS) for x, y in self.living for dx, dy in AROUND
        )
        self.populate(
            {cell for cell, n in neighbours.items() if n == 3 or (n == 2 and cell in self.living)}
        )

    def populate(self, cells: set[tuple[int, int]]) -> None:
        """Let exactly these cells live, and paint them."""
        self.set_bg_color(DEAD)
        for cell in cells:
            self.get_bg().fill_cell(cell, OLD if cell in self.living else NEWBORN, boundary=False)
        self.living = cells

    def draw(self, mouse: GGMouse) -> None:
        """Bring the cells under the mouse to life."""
        self.populate(self.living | self.stroke(mouse))

    def erase(self, mouse: GGMouse) -> None:
        """Empty the cells under the mouse."""
        self.populate(self.living - self.stroke(mouse))

    def stroke(self, mouse: GGMouse) -> set[tuple[int, int]]:
        """The cells from the last event's to this one's, since a quick mouse skips some."""
        x, y = self.to_location_in_grid(mouse.get_x(), mouse.get_y())
        pressed = mouse.get_event() in (GGMouse.l_press, GGMouse.r_press)
        dx, dy = (0, 0) if pressed else (self.pen[0] - x, self.pen[1] - y)
        self.pen, steps = (x, y), max(abs(dx), abs(dy), 1)
        return {(x + round(dx * i / steps), y + round(dy * i / steps)) for i in range(steps)}

    def key_pressed(self, event: KeyEvent) -> None:
        """Make room for a pattern of your own."""
        if event.get_key_code() == KeyEvent.VK_C:
            self.do_pause()
            self.populate(set())


if __name__ == "__main__":
    run(Life)
