"""Steer the fish to the stars with the arrow keys."""

from actorgrid import Actor, GameGrid, KeyEvent, Location, run

DIRECTIONS = {
    KeyEvent.VK_RIGHT: Location.EAST,
    KeyEvent.VK_DOWN: Location.SOUTH,
    KeyEvent.VK_LEFT: Location.WEST,
    KeyEvent.VK_UP: Location.NORTH,
}


class Star(Actor):
    """Waits to be caught."""

    def __init__(self) -> None:
        super().__init__("sprites/star.png")


class Fish(Actor):
    """Swims straight on until a key turns it."""

    def __init__(self) -> None:
        super().__init__("sprites/fish.png", rotatable=True)
        self.stars = 0

    def act(self) -> None:
        """Take one step. The grid calls this in every cycle."""
        self.stars += self.game_grid.remove_actors_at(self.get_location(), Star)
        key = self.game_grid.get_key_code()
        if key in DIRECTIONS:
            self.set_direction(DIRECTIONS[key])
            self.set_vert_mirror(key == KeyEvent.VK_LEFT)  # Or it would swim upside down.
        if self.is_move_valid():
            self.move()


class Pond(GameGrid):
    """Ten by eight cells of 60 pixels."""

    def __init__(self) -> None:
        super().__init__(10, 8, 60, grid_color=(44, 108, 160), navigation=False)
        self.set_title("Pond")
        self.set_bg_color((32, 92, 144))
        self.add_status_bar(30)
        self.add_actor(Star(), Location(5, 3))
        self.fish = Fish()
        self.add_actor(self.fish, Location(0, 3))
        self.show()
        self.do_run()

    def act(self) -> None:
        """Keep a star in the pond, and the score up to date."""
        free_cell = self.get_random_empty_location()
        if self.get_number_of_actors(Star) == 0 and free_cell:
            self.add_actor(Star(), free_cell)
        self.set_status_text(f"Stars: {self.fish.stars}. Steer with the arrow keys.")


if __name__ == "__main__":
    run(Pond)
