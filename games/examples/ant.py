"""Langton's ant: two rules, and the navigation bar to watch them."""

from actorgrid import Actor, Color, GameGrid, Location, run

LIGHT, DARK, LINES = Color(250, 246, 236), Color(52, 78, 110), Color(232, 225, 210)
COLUMNS, ROWS = 72, 56


class Ant(Actor):
    """Turns right on a light cell and left on a dark one, and swaps the cell's colour."""

    def __init__(self) -> None:
        super().__init__("sprites/ant.png", rotatable=True)
        self.set_scale(0.8)

    def act(self) -> None:
        """Take one step. The background is the ant's only memory."""
        background, here = self.get_background(), self.get_location()
        on_light = background.get_color(here) == LIGHT
        background.fill_cell(here, DARK if on_light else LIGHT, boundary=False)
        self.turn(90 if on_light else -90)
        self.move(1)
        # Who leaves on one side comes back on the other.
        self.set_location(Location(self.get_x() % COLUMNS, self.get_y() % ROWS))


class LangtonsAnt(GameGrid):
    """After some 10,000 steps of chaos, the ant starts to build a straight road."""

    def __init__(self) -> None:
        super().__init__(COLUMNS, ROWS, 9, grid_color=LINES, navigation=True)
        self.set_title("Langton's Ant")
        self.add_status_bar()
        self.add_actor(Ant(), Location(COLUMNS // 2, ROWS // 2), Location.NORTH)
        self.set_simulation_period(100)
        self.reset()
        self.show()
        self.do_run()

    def reset(self) -> None:
        """Wipe the trail. The Reset button has put the ant back already."""
        self.set_bg_color(LIGHT)
        self.set_status_text("Press Step for one step, or Run for many.")

    def act(self) -> None:
        """The grid acts too, before its actors."""
        steps = self.get_nb_cycles()
        self.set_status_text(f"The slider sets the speed. Wait for step 10,000!   Step: {steps:,}")


if __name__ == "__main__":
    run(LangtonsAnt)
