"""A fish that swims and turns: the smallest game."""

from actorgrid import Actor, GameGrid, GGMouse, Location, run


class Fish(Actor):
    """Swims from wall to wall."""

    def __init__(self) -> None:
        super().__init__("sprites/fish.png")

    def act(self) -> None:
        """The grid calls this once in every cycle."""
        if not self.is_move_valid():
            self.turn(180)
            self.set_horz_mirror(not self.is_horz_mirror())
        self.move()


class Aquarium(GameGrid):
    """10 by 6 cells of 60 pixels."""

    def __init__(self) -> None:
        super().__init__(10, 6, 60, bg_image_path="sprites/examples/sea.jpg", navigation=False)
        self.set_title("Aquarium")
        self.add_status_bar()
        self.set_status_text("Click to add a fish.")
        self.add_actor(Fish(), Location(1, 2))
        self.add_mouse_listener(self, GGMouse.l_press)
        self.set_simulation_period(400)
        self.show()
        self.do_run()

    def mouse_event(self, mouse: GGMouse) -> None:
        """Put a fish into the cell under the mouse."""
        self.add_actor(Fish(), self.to_location(mouse.get_x(), mouse.get_y()))


if __name__ == "__main__":
    run(Aquarium)
