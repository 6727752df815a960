"""A physics toy: balls, crates, a paddle and a wrecking ball."""

import random

import pymunk

from actorgrid import Actor, GameGrid, GGMouse, GGSound, KeyEvent, Location, run
from actorgrid.physics import Physics

WIDTH, HEIGHT = 640, 448
HOOK, ROD = Location(330, 20), 356  # Where the wrecking ball hangs, and on how long a rod.
AXLE = Location(110, 250)
MOST_TOYS = 70


class Toy(Actor):
    """A ball or a crate. Being rotatable, it turns with its body."""

    def __init__(self, name: str) -> None:
        super().__init__(f"sprites/{name}.png", rotatable=True)


class Weight(Actor):
    """The wrecking ball. A joint is invisible, so a rod without a body goes along."""

    def __init__(self) -> None:
        super().__init__("sprites/examples/weight.png")
        self.set_collision_circle((0, 0), 30)
        self.rod = Actor("sprites/examples/rod.png", rotatable=True)

    def act(self) -> None:
        """Lay the rod between the hook and here."""
        x, y = self.get_pixel_location()
        self.rod.set_pixel_location(((HOOK.x + x) / 2, (HOOK.y + y) / 2))
        self.rod.set_direction(HOOK.get_direction_to(self.get_location()))

    def collide(self, weight: Actor, other: Actor) -> None:
        """Physics reports its contacts here too."""
        self.game_grid.play_sound(GGSound.CLICK)


class Tumble(GameGrid):
    """Physics moves the actors, so none of them calls `move`."""

    def __init__(self) -> None:
        super().__init__(
            WIDTH, HEIGHT, 1, bg_image_path="sprites/examples/hills.jpg", navigation=False
        )
        self.set_title("Tumble")
        self.add_status_bar()
        self.set_status_text(
            "Click: ball.   Right click: crate.   Left, Right: swing.   R: rebuild."
        )
        self.add_mouse_listener(self, GGMouse.l_press | GGMouse.r_press)
        self.add_key_listener(self)
        self.set_simulation_period(16)
        self.physics = Physics(self, gravity=(0, 900))
        self.physics.add_walls(top=False)
        self.build()
        self.show()
        self.do_run()

    def build(self) -> None:
        """Set up the machines and a pyramid. Bodies and joints go with their actors."""
        self.remove_all_actors()
        space = self.physics.space

        paddle = Actor("sprites/examples/paddle.png", rotatable=True)
        self.add_actor(paddle, AXLE)
        body = self.physics.add(paddle, mass=2)
        space.add(pymunk.PivotJoint(space.static_body, body, (AXLE.x, AXLE.y)))

        self.weight = Weight()
        self.add_actor(self.weight, Location(HOOK.x, HOOK.y + ROD))
        self.add_actor(self.weight.rod, Location(HOOK.x, HOOK.y + ROD // 2), Location.SOUTH)
        body = self.physics.add(self.weight, mass=20)
        space.add(pymunk.PinJoint(space.static_body, body, (HOOK.x, HOOK.y)))

        for row in range(4):
            for column in range(4 - row):
                self.add_crate(Location(430 + 22 * row + 44 * column, HEIGHT - 20 - 40 * row))

    def add_crate(self, location: Location) -> None:
        """Add a body with the shape that every actor has at first: its sprite's rectangle."""
        crate = Toy("crate")
        self.add_actor(crate, location)
        self.physics.add(crate, bounce=0.1)

    def add_ball(self, location: Location) -> None:
        """Add a round body, with a nudge so that balls do not balance on each other."""
        ball = Toy("ball")
        ball.set_collision_circle((0, 0), 18)
        self.add_actor(ball, location)
        self.physics.add(ball, bounce=0.8)
        self.physics.push(ball, (random.uniform(-30, 30), 0))

    def mouse_event(self, mouse: GGMouse) -> None:
        """Drop a toy. If there are too many, the oldest goes."""
        add = self.add_ball if mouse.get_event() == GGMouse.l_press else self.add_crate
        add(Location(mouse.get_x(), mouse.get_y()))
        if self.get_number_of_actors(Toy) > MOST_TOYS:
            self.get_actors(Toy)[0].remove_self()

    def key_pressed(self, event: KeyEvent) -> None:
        """Kick the wrecking ball, or start again."""
        key = event.get_key_code()
        if key in (KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT):
            speed = 450 if key == KeyEvent.VK_RIGHT else -450
            self.physics.get_body(self.weight).velocity = (speed, 0)
        elif key == KeyEvent.VK_R:
            self.build()


if __name__ == "__main__":
    run(Tumble)
