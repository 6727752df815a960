"""Fight through three levels of a dungeon, each larger than the window."""

from typing import Any

import actorgrid as ag
from actorgrid import Actor, KeyEvent, Location, animate, cut_sheet

FLOOR, MOSS, STAIRS, WALL_TOP, WALL_FRONT = cut_sheet("sprites/dungeon/tiles.png", 16, 16)
LEFT, UP, RIGHT, DOWN = KeyEvent.VK_LEFT, KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN
STEPS = {LEFT: (-1, 0), UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1)}
STAND, WALK = (0, 0, 0, 0, 1, 1, 1, 1), (2, 3, 4, 5)
SHADE = ag.Color(23, 18, 31)


class Wall(Actor):
    """Blocks the way."""


class Torch(Wall):
    """A wall that flickers."""

    def reset(self) -> None:
        """Light it."""
        animate(self, cut_sheet("sprites/dungeon/torch.png", 16, 16), ms=160)


class Coin(Actor):
    """Turns until it is picked up."""

    def reset(self) -> None:
        """Start turning."""
        animate(self, cut_sheet("sprites/dungeon/coin.png", 16, 16))


class Slime(Actor):
    """Hops after a hero who is near."""

    def reset(self) -> None:
        """Hop once for each step."""
        animate(self, cut_sheet("sprites/dungeon/slime.png", 16, 16), ms=84)
        self.set_slow_down(3)

    def act(self) -> None:
        """Take the first step of the way."""
        if isinstance(level := self.game_grid, Level):
            here, goal = self.get_location(), level.hero.get_location()
            path = here.get_distance_to(goal) < 7 and ag.find_path(level, here, goal, avoid=Wall)
            if path and len(path) < 12 and not level.get_one_actor_at(path[0], Slime):
                self.set_location(path[0])
                level.meet()


class Sparks(ag.ArcadeLayer):
    """Arcade's own particles."""

    emitters: tuple[Any, ...] = ()

    def burst(self, cell: Location, color: tuple[int, int, int, int]) -> None:
        """Throw sparks. Arcade needs a window, so this is called through `request_frame`."""
        from arcade import make_soft_square_texture, particles

        spark = make_soft_square_texture(2, color, outer_alpha=255)
        burst = particles.make_burst_emitter(self.to_arcade(cell), [spark], 30, 0.8, 0.3, 0.7)
        self.emitters += (burst,)

    def draw(self, seconds: float) -> bool:
        """Move and draw them, and ask for another frame while any is left."""
        for emitter in self.emitters:
            emitter.update(seconds)
            emitter.draw()
        self.emitters = tuple(emitter for emitter in self.emitters if not emitter.can_reap())
        return bool(self.emitters)


class Screen(ag.GameGrid):
    """A map behind a camera."""

    def __init__(self, file: str) -> None:
        self.map = ag.GridMap(file)
        self.hero = Actor(*cut_sheet("sprites/dungeon/hero.png", 16, 16))
        super().__init__(self.map.columns, self.map.rows, 16, bg_color=SHADE, navigation=False)
        self.set_title("Dungeon")
        walls = {"#": lambda: Wall(WALL_TOP), "=": lambda: Wall(WALL_FRONT), "!": Torch}
        things = {"$": (FLOOR, Coin), "s": (FLOOR, Slime), "@": (FLOOR, lambda: self.hero)}
        self.map.populate(self, {".": FLOOR, ",": MOSS, ">": STAIRS} | walls | things)
        self.camera = ag.Camera(self, 720, 528)
        self.camera.set_zoom(3)
        self.camera.follow(self.hero)
        ag.set_pixel_art(self)
        animate(self.hero, STAND)
        self.set_simulation_period(140)
        self.do_run()
        ag.show_screen(self)

    def write(self, text: str, y: int, size: int, color: str, ground: Any = None) -> ag.TextActor:
        """Pin a line to the middle of the window."""
        font = ag.Font("Monospaced", ag.Font.BOLD, size)
        self.camera.pin(line := ag.TextActor(text, color, ground, font, align="center"), (360, y))
        return line


class Title(Screen):
    """Comes before a game, and after it."""

    def __init__(self, heading: str = "DUNGEON", score: int = 0) -> None:
        super().__init__("sprites/dungeon/title.txt")
        scores = ag.Storage("dungeon")
        scores.change("best", lambda best: max(best, score), 0)
        self.write(heading, 165, 72, "gold")
        self.write(f"Score {score}    " * bool(score) + f"Best {scores['best']}", 235, 20, "white")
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
        self.hearts = Actor(*cut_sheet("sprites/dungeon/hearts.png", 32, 16))
        self.hearts.set_scale(3)
        self.camera.pin(self.hearts, (54, 24))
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
        if key in STEPS and self.is_running() and not self.get_one_actor_at(ahead, Wall):
            if key in (LEFT, RIGHT):
                self.hero.set_horz_mirror(key == LEFT)
            self.hero.set_location(ahead)
            self.meet()

    def strike(self, event: KeyEvent) -> None:
        """Swing the sword once around, unless it is still swinging."""
        if event.get_key_code() == KeyEvent.VK_SPACE and not ag.is_animated(self.sword):
            slash = cut_sheet("sprites/dungeon/slash.png", 48, 48)
            animate(self.sword, slash, ms=50, loop=False, then=self.sword.remove_self)
            self.add_actor(self.sword, self.hero.get_location())
            for slime in self.hero.get_neighbours(1, Slime):
                self.pop(slime, (123, 217, 87, 255), ag.GGSound.CLICK)
                self.score += 25
            self.meet()

    def pop(self, actor: Actor, color: tuple[int, int, int, int], sound: ag.GGSound) -> None:
        """Turn an actor into sparks."""
        self.sparks.request_frame(self.sparks.burst, actor.get_location(), color)
        self.play_sound(sound)
        actor.remove_self()

    def meet(self) -> None:
        """Deal with what is in the hero's cell."""
        if not self.is_running():
            return
        here = self.hero.get_location()
        if coin := self.get_one_actor_at(here, Coin):
            self.pop(coin, (255, 217, 74, 255), ag.GGSound.PING)
            self.score += 10
        if slime := self.get_one_actor_at(here, Slime):
            self.pop(slime, (224, 69, 69, 255), ag.GGSound.FADE)
            self.lives -= 1
        self.hearts.show(self.lives)
        self.label.set_text(f" Level {self.number}   Score {self.score} ")
        if not self.lives or self.map.get_tile(here) == ">":
            self.do_pause()
            self.hero.set_opacity(0, 600)
            ag.delay(700)
            if self.lives and self.number < 3:
                Level(self.number + 1, self.score + 100, self.lives)
            else:
                Title("YOU WIN" if self.lives else "GAME OVER", self.score + 100 * self.lives)


if __name__ == "__main__":
    ag.run(Title)
