"""Fight through three levels of a dungeon, each larger than the window."""

from typing import Any

from actorgrid import (  # isort: skip
    Actor, ArcadeLayer, Camera, Color, Font, GameGrid, GGSound, GridMap, KeyEvent, Location,
    Storage, TextActor, animate, cut_sheet, find_path, is_animated, run, set_pixel_art, show_screen,
)  # fmt: skip

FLOOR, MOSS, STAIRS, TOP, FRONT = cut_sheet("sprites/dungeon/tiles.png", 16, 16)
HERO, SLIME = (cut_sheet(f"sprites/dungeon/{name}.png", 16, 16) for name in ("hero", "slime"))
COIN, TORCH = (cut_sheet(f"sprites/dungeon/{name}.png", 16, 16) for name in ("coin", "torch"))
SLASH = cut_sheet("sprites/dungeon/slash.png", 48, 48)
LEFT, UP, RIGHT, DOWN = KeyEvent.VK_LEFT, KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN
STEPS = {LEFT: (-1, 0), UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1)}
STAND, WALK = (0, 0, 0, 0, 1, 1, 1, 1), (2, 3, 4, 5)
SHADE = Color(23, 18, 31)


class Wall(Actor):
    """Blocks the way."""


class Coin(Actor):
    """Turns until it is picked up."""


class Slime(Actor):
    """Hops after a hero who is near."""

    def act(self) -> None:
        """Take the first step of the way, in every third cycle."""
        if isinstance(level := self.game_grid, Level) and self.nb_cycles % 3 == 2:
            here, goal = self.get_location(), level.hero.get_location()
            path = here.get_distance_to(goal) < 7 and find_path(level, here, goal, avoid=Wall)
            if path and len(path) < 12 and not level.get_one_actor_at(path[0], Slime):
                self.set_location(path[0])
                level.meet()


class Sparks(ArcadeLayer):
    """Arcade's own particles."""

    emitters: tuple[Any, ...] = ()

    def burst(self, cell: Location, color: Color) -> None:
        """Throw sparks. Arcade needs a window, so this is called through `request_frame`."""
        from arcade import make_soft_square_texture, particles

        place, spark = self.to_arcade(cell), make_soft_square_texture(2, color, outer_alpha=255)
        self.emitters += (particles.make_burst_emitter(place, [spark], 30, 0.8, 0.3, 0.7),)

    def draw(self, seconds: float) -> bool:
        """Move and draw them, and ask for another frame while any is left."""
        for emitter in self.emitters:
            emitter.update(seconds)
            emitter.draw()
        self.emitters = tuple(emitter for emitter in self.emitters if not emitter.can_reap())
        return bool(self.emitters)


class Screen(GameGrid):
    """A map behind a camera."""

    def __init__(self, file: str) -> None:
        self.map, self.hero = GridMap(file), Actor(*HERO)
        super().__init__(self.map.columns, self.map.rows, 16, bg_color=SHADE, navigation=False)
        ground = {".": FLOOR, ",": MOSS, ">": STAIRS, "@": (FLOOR, lambda: self.hero)}
        walls = {"#": lambda: Wall(TOP), "=": lambda: Wall(FRONT), "!": lambda: Wall(*TORCH)}
        things = {"$": (FLOOR, lambda: Coin(*COIN)), "s": (FLOOR, lambda: Slime(*SLIME))}
        for actor in self.map.populate(self, walls | things | ground):
            if actor.get_nb_sprites() > 1:
                animate(actor, ms=84)
        animate(self.hero, STAND)
        self.camera = Camera(self, 720, 528)
        self.camera.set_zoom(3)
        self.camera.follow(self.hero)
        set_pixel_art(self)
        self.set_title("Dungeon")
        self.set_simulation_period(140)
        self.do_run()
        show_screen(self)

    def write(self, text: str, y: int, size: int, color: str, ground: Any = None) -> TextActor:
        """Pin a line to the middle of the window."""
        line = TextActor(text, color, ground, Font("Monospaced", Font.BOLD, size), align="center")
        self.camera.pin(line, (360, y))
        return line


class Title(Screen):
    """Comes before a game, and after it."""

    def __init__(self, heading: str = "DUNGEON", score: int = 0) -> None:
        super().__init__("sprites/dungeon/title.txt")
        best = Storage("dungeon").change("best", lambda best: max(best, score), 0)
        self.write(heading, 165, 72, "gold")
        self.write(f"Score {score}    " * bool(score) + f"Best {best}", 235, 20, "white")
        self.write("Arrows walk, Space strikes. Find the stairs!", 290, 20, "lightgray")
        self.write("Press Enter to start", 340, 26, "gold")
        self.add_key_listener(lambda key: key.get_key_code() == KeyEvent.VK_ENTER and Level(1))


class Level(Screen):
    """The keys move the hero, and the cycles move the slimes."""

    def __init__(self, number: int, score: int = 0, lives: int = 3) -> None:
        super().__init__(f"sprites/dungeon/level{number}.txt")
        self.number, self.score, self.lives = number, score, lives
        self.sparks, self.sword = Sparks(self), Actor()
        self.label = self.write("", 24, 24, "white", SHADE)
        self.set_key_repeat_period(140)
        self.add_key_repeat_listener(self.walk)
        self.add_key_listener(self.strike)
        self.meet()

    def act(self) -> None:
        """Move the hero's legs while an arrow is held."""
        animate(self.hero, WALK if any(map(self.is_key_pressed, STEPS)) else STAND)

    def walk(self, key: int) -> None:
        """Take a step, if no wall is in the way."""
        ahead = self.hero.get_location() + STEPS.get(key, (0, 0))
        if key in STEPS and not self.get_one_actor_at(ahead, Wall):
            if key in (LEFT, RIGHT):
                self.hero.set_horz_mirror(key == LEFT)
            self.hero.set_location(ahead)
            self.meet()

    def strike(self, event: KeyEvent) -> None:
        """Swing the sword once around, unless it is still swinging."""
        if event.get_key_code() == KeyEvent.VK_SPACE and not is_animated(self.sword):
            animate(self.sword, SLASH, ms=50, loop=False, then=self.sword.remove_self)
            self.add_actor(self.sword, self.hero.get_location())
            for slime in self.hero.get_neighbours(1, Slime):
                self.pop(slime, Color(123, 217, 87), GGSound.CLICK, points=25)
            self.meet()

    def pop(self, actor: Actor, color: Color, sound: GGSound, points: int = 0) -> None:
        """Turn an actor into sparks."""
        self.sparks.request_frame(self.sparks.burst, actor.get_location(), color)
        self.play_sound(sound)
        self.score += points
        actor.remove_self()

    def meet(self) -> None:
        """Deal with what is in the hero's cell."""
        here = self.hero.get_location()
        if coin := self.get_one_actor_at(here, Coin):
            self.pop(coin, Color(255, 217, 74), GGSound.PING, points=10)
        if slime := self.get_one_actor_at(here, Slime):
            self.pop(slime, Color(224, 69, 69), GGSound.FADE)
            self.lives -= 1
        self.label.set_text(f" Level {self.number}   Lives {self.lives}   Score {self.score} ")
        if self.lives and self.map.get_tile(here) == ">" and self.number < 3:
            Level(self.number + 1, self.score + 100, self.lives)
        elif not self.lives or self.map.get_tile(here) == ">":
            Title("YOU WIN" if self.lives else "GAME OVER", self.score + 100 * self.lives)


if __name__ == "__main__":
    run(Title)
