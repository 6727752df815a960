"""Crates: push every crate onto a mark, with no cycles at all."""

from actorgrid import Actor, Color, Font, GameGrid, GGSound, KeyEvent, Location, TextActor, run

FLOOR = Color(226, 216, 194), Color(218, 207, 183)
MORTAR, GREEN = Color(58, 66, 86), Color(72, 168, 96)
FONT = Font("SansSerif", Font.BOLD, 24)
ARROWS = {
    KeyEvent.VK_RIGHT: Location.EAST,
    KeyEvent.VK_DOWN: Location.SOUTH,
    KeyEvent.VK_LEFT: Location.WEST,
    KeyEvent.VK_UP: Location.NORTH,
}
# A wall is #, the robot @, a crate $ and a mark a dot. `load` adds a wall all round.
LEVELS = (
    ("#########", "#       #", "# @ $ . #", "#   $ . #", "#########"),
    ("#   #   #", "# $     #", "# @$# . #", "# $   ..#", "#   #   #"),
    ("#   ##  #", "# $     #", "#@ $#. .#", "# $   . #", "##  #   #"),
)


class Wall(Actor):
    """Stops robot and crates."""


class Mark(Actor):
    """Where a crate belongs."""


class Crate(Actor):
    """Its second sprite shows that it is on a mark."""

    def __init__(self) -> None:
        super().__init__("sprites/crate.png", "sprites/examples/crate_home.png")

    def push(self, direction: float) -> None:
        """Go to the next cell, unless something is in the way."""
        grid, ahead = self.game_grid, self.get_location().get_neighbour_location(direction)
        if not (grid.get_one_actor_at(ahead, Wall) or grid.get_one_actor_at(ahead, Crate)):
            self.set_location(ahead)
            self.show(1 if grid.get_one_actor_at(ahead, Mark) else 0)


class Robot(Actor):
    """Pushes, but cannot pull."""

    def walk(self, direction: float) -> None:
        """Take a step if there is room, or if pushing makes some."""
        if direction in (Location.EAST, Location.WEST):
            self.set_horz_mirror(direction == Location.WEST)
        grid, ahead = self.game_grid, self.get_location().get_neighbour_location(direction)
        if crate := grid.get_one_actor_at(ahead, Crate):
            crate.push(direction)
        if not (grid.get_one_actor_at(ahead, Wall) or grid.get_one_actor_at(ahead, Crate)):
            self.set_location(ahead)


class Crates(GameGrid):
    """The grid is never run: everything happens in the key listener."""

    def __init__(self) -> None:
        super().__init__(11, 7, 44, bg_color=MORTAR, navigation=False)
        self.set_title("Crates")
        for x in range(1, self.nb_horz_cells - 1):
            for y in range(1, self.nb_vert_cells - 1):
                self.get_bg().fill_cell(Location(x, y), FLOOR[(x + y) % 2])
        self.add_status_bar()
        self.add_key_listener(self)
        self.load(0)
        self.show()

    def load(self, level: int) -> None:
        """Lay out a level."""
        self.remove_all_actors()
        self.level, self.robot = level, Robot("sprites/robot.png")
        for y, row in enumerate(("#" * 9, *LEVELS[level], "#" * 9)):
            for x, sign in enumerate(f"#{row}#"):
                if sign == "#":
                    self.add_actor(Wall("sprites/examples/wall.png"), Location(x, y))
                elif sign == ".":
                    self.add_actor(Mark("sprites/examples/mark.png"), Location(x, y))
                elif sign != " ":
                    self.add_actor(Crate() if sign == "$" else self.robot, Location(x, y))
        self.set_paint_order(Robot, Crate)
        self.set_status_text(f"Level {level + 1} of {len(LEVELS)}.   Arrow keys: push.   R: retry.")

    def is_solved(self) -> bool:
        """Whether every crate is on a mark."""
        return all(crate.get_id_visible() == 1 for crate in self.get_actors(Crate))

    def key_pressed(self, event: KeyEvent) -> None:
        """Walk, start the level again, or go on to the next."""
        key = event.get_key_code()
        if key == KeyEvent.VK_R:
            self.load(self.level)
        elif self.is_solved():
            if key == KeyEvent.VK_SPACE:
                self.load((self.level + 1) % len(LEVELS))
        elif key in ARROWS:
            self.robot.walk(ARROWS[key])
            if self.is_solved():
                self.play_sound(GGSound.NOTIFY)
                banner = TextActor(" Well done! ", "white", GREEN, FONT, align="center")
                self.add_actor(banner, Location(5, 0))
                self.set_status_text("Press Space for another level.")


if __name__ == "__main__":
    run(Crates)
