"""Cameras, pixel art and Arcade layers in real windows."""

from PIL import Image, ImageChops
from windows import eventually, similar

HEAD = """
import sys
from PIL import Image
from actorgrid import *
from actorgrid.window.desktop._window import GridWindow

def block(color, size=32):
    return Image.new("RGBA", (size, size), color)

def flag():
    image = Image.new("RGBA", (12, 8), "red")
    image.paste("yellow", (6, 0, 12, 4))
    return image

def film(frames):
    import arcade
    flip = GridWindow.flip
    GridWindow.flip = lambda w: (frames.append(arcade.get_image().convert("RGB")), flip(w))
"""

SCENES = """
def scene(zoom, crisp, side):
    grid = GameGrid(side, side, 32, Color.gray, False)
    camera, c = Camera(grid, 400, 300), side // 2
    grid.set_bg_color((20, 60, 90))
    grid.add_status_bar(30)
    grid.get_bg().fill_circle((32 * c - 50, 32 * c + 30), 25)
    grid.create_tile_map(side, side, 32, 32).set_image(block("orange"), c + 1, c + 1)
    for x, direction in enumerate((0, 90, 180)):
        grid.add_actor(actor := Actor(True, flag()), (c - 1 + x, c - 1), direction)
        actor.set_horz_mirror(x == 1)
        actor.set_scale(1 + x)
    grid.add_actor(hero := Actor(block("green", 20)), (c, c))
    camera.pin(TextActor("Score", "white", "blue"), (10, 20))
    Panel(grid, 280, 10, 110).add_row(Panel.button("Menu", print))
    camera.follow(hero)
    camera.set_zoom(zoom)
    set_pixel_art(grid, crisp)
    show_screen(grid)

CASES = [(1, False, 1000), (2, True, 1000), (1.5, False, 40), (0.5, False, 1000), (1, False, 5)]

def main():
    film(frames := [])
    for n, case in enumerate(CASES):
        scene(*case)
        seen = len(frames)
        while len(frames) == seen:
            delay(50)
        delay(400)
        frames[-1].save(f"gl{n}.png")
    sys.exit()

from actorgrid.testing import play
for n, case in enumerate(CASES):
    with play(scene, *case) as session:
        session.screenshot().save(f"pillow{n}.png")
run(main)
"""


def test_gl_shows_what_a_tests_screenshot_shows_under_a_camera(display, tmp_path):
    game = display.script(HEAD + SCENES)
    assert game.wait(120) == 0, game.output()
    for n in range(5):
        with Image.open(tmp_path / f"gl{n}.png") as a, Image.open(tmp_path / f"pillow{n}.png") as b:
            assert a.size == b.size == (400, 330)
            assert sum(ImageChops.difference(a, b).convert("L").histogram()[40:]) < 30, n


WALK = """
class Hero(Actor):
    def act(self):
        self.move(1)

def main():
    grid = GameGrid(1000, 1000, 32, navigation=False)
    grid.set_bg_color("white")
    camera, tiles = Camera(grid, 301, 200), grid.create_tile_map(2000, 2000, 16, 16)
    tile, wall = block("blue", 16), block("blue")
    for x in range(880, 960):
        for y in range(890, 930):
            if y % 4:
                grid.add_actor(Actor(wall), (x, y))
            else:
                for n in range(4):
                    tiles.set_image(tile, 2 * x + n % 2, 2 * y + n // 2)
    grid.add_actor(hero := Hero(block("red", 20)), (900, 900), 30)
    camera.follow(hero)
    grid.set_simulation_period(150)
    grid.show()
    film(frames := [])
    for zoom, crisp in ((1, False), (1.37, False), (0.7, False), (2.5, True)):
        camera.set_zoom(zoom)
        set_pixel_art(grid, crisp)
        delay(300)
        grid.do_run()
        delay(30)
        frames.clear()
        while len(frames) < 8 and hero.get_x() < 915:
            delay(20)
        seen = list(frames)
        grid.do_reset()
        seams = max(frame.getchannel("G").getextrema()[1] for frame in seen)
        boxes = {frame.getchannel("R").point(lambda v: v > 128).getbbox() for frame in seen}
        print(len(seen) > 1, seams, len(boxes))
    sys.exit()

run(main)
"""


def test_a_followed_actor_stands_still_and_tiles_leave_no_seams(display):
    game = display.script(HEAD + WALK)
    assert game.wait(120) == 0, game.output()
    assert game.output().splitlines() == ["True 0 1"] * 4


LAYERS = """
import arcade

class Flag(ArcadeLayer):
    def __init__(self, grid, cell, above):
        super().__init__(grid, above=above)
        self.cell, self.left = cell, 3

    def setup(self):
        self.sprites = arcade.SpriteList()
        self.place(self.cell)
        self.text = arcade.Text("Hello", *self.to_arcade(Location(498, 502)))

    def place(self, cell):
        self.sprites.append(arcade.Sprite(arcade.Texture(flag()), 3, *self.to_arcade(cell)))

    def draw(self, seconds):
        self.sprites.draw(pixelated=True)
        self.text.draw()
        self.left -= 1
        return self.left > 0

def main():
    grid = GameGrid(1000, 1000, 32, navigation=False)
    camera = Camera(grid, 400, 300)
    camera.look_at(Location(500, 500))
    camera.set_zoom(2)
    for x in (499, 501):
        grid.add_actor(Actor(block("blue", 8)), (x, 500))
    low, high = Flag(grid, Location(499, 500), False), Flag(grid, Location(501, 500), True)
    cell = lambda mouse: grid.to_location(mouse.get_x(), mouse.get_y())
    grid.add_mouse_listener(lambda m: high.request_frame(high.place, cell(m)), GGMouse.l_press)
    grid.add_mouse_listener(lambda m: high.remove(), GGMouse.r_press)
    grid.show()
    while high.left > 0:
        delay(50)
    before = high.left
    delay(500)
    print("frames at rest:", before - high.left)

run(main)
"""


def test_arcade_layers_draw_upright_under_the_camera_and_rest(display):
    game = display.script(HEAD + LAYERS)
    window = display.window(game)
    assert eventually(game.output).split(":")[0] == "frames at rest"
    assert int(game.output().split(":")[1]) <= 2
    window.place(0, 0)
    window.resize(900, 600)  # Twice the size, with 50 px to spare on each side.
    eventually(lambda: similar(window.pixel(450 + 128 + 50, 270), (255, 255, 0)))
    assert similar(window.pixel(450 + 128 - 8, 308), (255, 0, 0))
    assert similar(window.pixel(450 - 128, 300), (0, 0, 255))
    window.click(450, 300 - 128)
    eventually(lambda: similar(window.pixel(450 + 50, 270 - 128), (255, 255, 0)))
    window.click(450, 300, button=3)
    eventually(lambda: similar(window.pixel(450 + 128, 300), (0, 0, 255)))


def test_a_grid_that_no_window_holds_shows_its_corner_and_asks_for_a_camera(display):
    game = display.script(HEAD + "run(lambda: GameGrid(800, 600, 32, Color.red, False).show())")
    assert display.window(game).geometry()[2:] == (800, 600)
    assert "Camera(grid, 800, 600)" in game.output()
