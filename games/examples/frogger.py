"""Frogger: dodge the cars and ride the logs, with collisions."""

import random

from actorgrid import Actor, GameGrid, GGSound, KeyEvent, Location, delay, run

WIDTH, HEIGHT, ROW = 520, 400, 40
MARGIN = 80  # Cars and logs go this far out of sight before they come round again.
RIVER = {60: 1, 100: -2, 140: 1}  # Each lane's y, and its pixels per cycle to the east.
ROAD = {220: -2, 260: 3, 300: -1, 340: 2}
ARROWS = {
    KeyEvent.VK_RIGHT: Location.EAST,
    KeyEvent.VK_DOWN: Location.SOUTH,
    KeyEvent.VK_LEFT: Location.WEST,
    KeyEvent.VK_UP: Location.NORTH,
}


class Drifter(Actor):
    """Goes along its lane for ever."""

    def __init__(self, image: str, speed: int) -> None:
        super().__init__(image)
        self.speed = speed
        self.set_horz_mirror(speed < 0)

    def act(self) -> None:
        """Move on, and wrap around."""
        self.set_x((self.get_x() + self.speed + MARGIN) % (WIDTH + 2 * MARGIN) - MARGIN)


class Car(Drifter):
    """To be avoided."""


class Log(Drifter):
    """To be ridden."""


class Frog(Actor):
    """Is told of cars through `collide`, and asks for logs itself."""

    game_grid: "Frogger"

    def __init__(self) -> None:
        super().__init__("sprites/frog.png", "sprites/frog_hop.png", rotatable=True)
        for sprite in (0, 1):
            self.set_collision_circle(sprite, (0, 0), 9)
        self.add_collision_actor(Car)
        self.hop = 0  # The pixels that are left of a hop.

    def act(self) -> None:
        """Go on with a hop. Once landed, see on what, and take the next key."""
        self.show(1 if self.hop else 0)
        if self.hop:
            self.move(8)
            self.hop -= 8
            return
        logs = self.get_colliding_actors(Log)
        if logs:
            self.set_x(self.get_x() + logs[0].speed)
        if self.get_y() < ROW:
            self.game_grid.end_try(crossed=True)
        elif self.get_y() in RIVER and not (logs and self.is_in_grid()):
            self.game_grid.end_try(crossed=False)
        elif (key := self.game_grid.get_key_code()) in ARROWS:
            self.set_direction(ARROWS[key])
            landing = self.get_location().get_adjacent_location(ARROWS[key], ROW)
            self.hop = ROW if self.game_grid.is_in_grid(landing) else 0

    def collide(self, frog: Actor, car: Actor) -> None:
        """Called when a car touches the frog."""
        self.game_grid.end_try(crossed=False)


class Frogger(GameGrid):
    """With cells of one pixel, a location is a pixel."""

    def __init__(self) -> None:
        super().__init__(
            WIDTH, HEIGHT, 1, bg_image_path="sprites/examples/crossing.jpg", navigation=False
        )
        self.set_title("Frogger")
        self.add_status_bar()
        for y, speed in RIVER.items():
            for x in (0, 227, 454):
                self.add_actor(Log("sprites/log.png", speed), Location(x + y, y))
        for y, speed in ROAD.items():
            for x in (0, 300):
                car = Car(f"sprites/car_{random.randrange(3)}.png", speed)
                self.add_actor(car, Location(x + 3 * y, y))
        self.lives, self.score = 3, 0
        self.next_try()
        self.show()
        self.do_run()

    def next_try(self) -> None:
        """Send in a new frog. Every crossing makes the game faster."""
        self.remove_actors(Frog)
        self.frog = Frog()
        self.add_actor(self.frog, Location(WIDTH // 2, HEIGHT - ROW // 2), Location.NORTH)
        self.get_key_code()  # Forget a key that was meant for the last frog.
        self.set_simulation_period(max(24 - 2 * self.score, 10))
        self.set_status_text(f"Lives: {self.lives}   Crossings: {self.score}   Arrow keys: hop.")

    def end_try(self, crossed: bool) -> None:
        """Count the try. The whole game stands still while this waits."""
        self.score += 1 if crossed else 0
        self.lives -= 0 if crossed else 1
        self.play_sound(GGSound.FROG if crossed else GGSound.FADE)
        self.frog.set_scale(2 if crossed else 0.3, 600)
        self.frog.set_opacity(0, 600)
        delay(600)
        if self.lives == 0:
            self.set_status_text(f"Game over. Crossings: {self.score}.   Space: play again.")
            while self.get_key_code_wait() != KeyEvent.VK_SPACE:
                pass
            self.lives, self.score = 3, 0
        self.next_try()


if __name__ == "__main__":
    run(Frogger)
