"""Run and jump through a level that scrolls, on a tile map."""

from actorgrid import Actor, Camera, GameGrid, GGSound, KeyEvent, Location, run

LEVEL = """\
............................................................
..c....................c....................c...............
...........c......................c..................c......
............................................................
.............................*.*............................
............................=====...........................
...............*........*...................*...............
..............===......===..........*......===..............
..........*........................===..................F...
.........===.......==..............###..........*.....======
...................##......*.....==###..==.....===..==######
.....*.............##............#####..##..........########
=============...===##===..=====..#####..##====....==########
#############...########..#####..#####..######....##########
""".splitlines()
TILES = {"=": "grass", "#": "earth", "*": "star", "F": "flag", "c": "cloud"}
TILE, WIDTH = 32, 640
HEIGHT, LEVEL_WIDTH = len(LEVEL) * TILE, len(LEVEL[0]) * TILE
SPEED, JUMP, GRAVITY = 4, 12, 0.6  # In pixels and cycles.
HELP = "Left, Right: run.   Up or Space: jump.   Find the flag!"


def is_solid(x: int, y: int) -> bool:
    """Whether a pixel of the level is ground, or lies beyond one of its ends."""
    return not 0 <= x < LEVEL_WIDTH or (0 <= y < HEIGHT and LEVEL[y // TILE][x // TILE] in "=#")


class Robot(Actor):
    """The cells are single pixels, so it can stand anywhere."""

    game_grid: "Platformer"

    def __init__(self) -> None:
        super().__init__("sprites/robot.png", "sprites/robot_step.png")
        self.fall = 0.0

    def act(self) -> None:
        """Walk, jump and fall."""
        held = self.game_grid.is_key_pressed
        ahead = held(KeyEvent.VK_RIGHT) - held(KeyEvent.VK_LEFT)
        if ahead:
            self.set_horz_mirror(ahead < 0)
            self.go(ahead, 0, SPEED)
        standing = not self.fits(0, 1)
        self.fall += GRAVITY
        if standing and (held(KeyEvent.VK_UP) or held(KeyEvent.VK_SPACE)):
            self.fall = -JUMP
        if not self.go(0, 1 if self.fall > 0 else -1, round(abs(self.fall))):
            self.fall = 0
        self.show(ahead * self.get_x() // 20 % 2 if standing else 1)
        if self.get_y() > HEIGHT + TILE:
            self.game_grid.end("Down the hole!", GGSound.FADE)

    def go(self, dx: int, dy: int, pixels: int) -> bool:
        """Go pixel by pixel. Gives False if the ground gets in the way."""
        for _ in range(pixels):
            if not self.fits(dx, dy):
                return False
            self.set_location(Location(self.get_x() + dx, self.get_y() + dy))
        return True

    def fits(self, dx: int, dy: int) -> bool:
        """Whether all four corners of the robot would be in the air after a shift."""
        x, y = self.get_x() + dx, self.get_y() + dy
        return not any(is_solid(u, v) for u in (x - 10, x + 9) for v in (y - 14, y + 15))

    def collide(self, robot: Actor, tile: Location) -> None:
        """Called with the column and row of a star or the flag."""
        if LEVEL[tile.y][tile.x] == "F":
            self.game_grid.end("You made it!", GGSound.NOTIFY)
        else:
            self.game_grid.collect(tile)


class Platformer(GameGrid):
    """Change LEVEL to build a level of your own."""

    def __init__(self) -> None:
        hills = "sprites/examples/long_hills.jpg"
        super().__init__(LEVEL_WIDTH, HEIGHT, 1, bg_image_path=hills, navigation=False)
        self.camera = Camera(self, WIDTH, HEIGHT)
        self.set_title("Platformer")
        self.add_status_bar()
        self.add_key_listener(self)
        self.set_simulation_period(20)
        self.new_game()
        self.show()

    def new_game(self) -> None:
        """Build the level from its text."""
        self.remove_all_actors()
        self.tiles = self.create_tile_map(len(LEVEL[0]), len(LEVEL), TILE, TILE)
        self.robot, self.stars = Robot(), 0
        self.add_actor(self.robot, Location(80, 368))
        self.camera.follow(self.robot)
        for row, line in enumerate(LEVEL):
            for column, sign in enumerate(line):
                if sign in TILES:
                    self.tiles.set_image(f"sprites/{TILES[sign]}.png", column, row)
                if sign in "*F":
                    self.robot.add_collision_tile(Location(column, row))
        self.report(HELP)
        self.do_run()

    def collect(self, tile: Location) -> None:
        """Take a star off the map."""
        self.tiles.set_image(None, tile.x, tile.y)
        self.stars += 1
        self.play_sound(GGSound.PING)
        self.report(HELP)

    def end(self, message: str, sound: GGSound) -> None:
        """Stop until Enter is pressed."""
        self.do_pause()
        self.play_sound(sound)
        self.report(f"{message} Press Enter to play again.")

    def report(self, message: str) -> None:
        """Show the score and a message."""
        self.set_status_text(f"Stars: {self.stars} of {''.join(LEVEL).count('*')}.   {message}")

    def key_pressed(self, event: KeyEvent) -> None:
        """Start again."""
        if event.get_key_code() == KeyEvent.VK_ENTER:
            self.new_game()


if __name__ == "__main__":
    run(Platformer)
