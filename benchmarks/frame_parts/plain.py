"""The workloads in straightforward Arcade: `python -m frame_parts.plain NAME [COUNT]`."""

import math
import random
import sys

import arcade
from arcade import paths

from . import art, probe

BUG, MOVER, LEAF = (arcade.Texture(image) for image in (art.BUG, art.MOVER, art.LEAF))


class Walker(arcade.Sprite):
    """Goes ahead by `stride` cells of `cell` pixels, and turns at the edge."""

    def __init__(self, texture, x, y, stride, cell, size):
        super().__init__(texture, center_x=x, center_y=y)
        self.direction = random.random() * 360
        self.stride, self.cell, self.area = stride, cell, size

    def update(self, delta_time=0):
        """Take a step."""
        angle = math.radians(self.direction)
        x = self.center_x + self.cell * round(self.stride * math.cos(angle))
        y = self.center_y + self.cell * round(self.stride * math.sin(angle))
        if 0 <= x < self.area[0] and 0 <= y < self.area[1]:
            self.position = x, y
        else:
            self.direction += 135


class Window(arcade.Window):
    """Draws its lists, and takes one step of a generator for each frame."""

    def __init__(self, workload, *args):
        size = (600, 600) if workload in (forage, life) else (800, 600)
        super().__init__(*size, antialiasing=False, update_rate=1 / 1000, draw_rate=1 / 1000)
        # Sixty updates a second, as on our side. The high draw rate keeps any from going undrawn.
        self.set_update_rate(1 / 60)
        self.lists = []
        self.steps = workload(self, *args)

    def on_update(self, delta_time):
        """Run the workload up to its next frame."""
        next(self.steps)

    def on_draw(self):
        """Draw everything."""
        self.clear()
        for sprites in self.lists:
            sprites.draw()


def bugs(window, count, **options):
    """Fill the window with a swarm."""
    window.lists.append(sprites := arcade.SpriteList(**options))
    for _ in range(count):
        sprites.append(Walker(BUG, random.randrange(800), random.randrange(600), 5, 1, (800, 600)))
    return sprites


def repeat(cycle):
    """Report the cost of a cycle and a frame."""
    for _ in range(probe.WARM_UP + probe.SAMPLES):
        cycle()
        yield
    probe.finish(probe.typical_cost())


def swarm(window, count):
    """Everything moves."""
    yield from repeat(bugs(window, count).update)


def glide(window, count):
    """Nothing moves."""
    bugs(window, count)
    yield from repeat(lambda: None)


def forage(window, count):
    """Each mover looks for a leaf in its cell."""
    leaves, movers = arcade.SpriteList(True, spatial_hash_cell_size=12), arcade.SpriteList()
    window.lists += [leaves, movers]
    for x, y in ((6 + 12 * (n % 50), 6 + 12 * (n // 50)) for n in range(count)):
        leaves.append(arcade.Sprite(LEAF, center_x=x, center_y=y))
        movers.append(Walker(MOVER, x, y, 1, 12, (600, 600)))

    def cycle():
        for mover in movers:
            mover.update()
            # Several times as quick as get_sprites_at_point, which tests polygons.
            near = leaves.spatial_hash.get_sprites_near_point(mover.position)
            mover.found = next((leaf for leaf in near if leaf.position == mover.position), None)

    yield from repeat(cycle)


def collide(window, count):
    """Each bug finds those that it touches."""
    sprites = bugs(window, count, use_spatial_hash=True, spatial_hash_cell_size=32)

    def cycle():
        for bug in sprites:
            bug.update()
            bug.hits = len(arcade.check_for_collision_with_list(bug, sprites))

    yield from repeat(cycle)


def add(window, count):
    """From nothing to the first frame of a swarm."""
    yield
    began = probe.clock()
    bugs(window, count)
    yield
    probe.finish(probe.ends[-1] - began)


def remove(window, count):
    """A random half goes."""
    doomed = random.sample(list(bugs(window, count)), count // 2)
    yield
    began = probe.clock()
    for bug in doomed:
        bug.remove_from_sprite_lists()
    yield
    probe.finish(probe.ends[-1] - began)


def life(window, side):
    """Every cell gets a new colour."""
    window.lists.append(cells := arcade.SpriteList())
    for n in range(side * side):
        cells.append(arcade.SpriteSolidColor(6, 6, 3 + 6 * (n % side), 3 + 6 * (n // side)))
    colors = [arcade.color.WHITE, arcade.color.BLACK]

    def cycle():
        colors.reverse()
        for n, cell in enumerate(cells):
            cell.color = colors[n % 2]

    yield from repeat(cycle)


def scroll(window, count):
    """A sprite in each cell, and a camera on one that crosses them by 8 px a cycle."""
    (columns, rows), tile = art.field(count), arcade.Texture(art.TILE)
    tiles, heroes, camera = arcade.SpriteList(), arcade.SpriteList(), arcade.Camera2D()
    window.lists += [tiles, heroes]
    for n in range(columns * rows):
        tiles.append(arcade.Sprite(tile, 1, 16 + 32 * (n % columns), 16 + 32 * (n // columns)))
    heroes.append(hero := arcade.Sprite(BUG, 1, 400, 400))

    def cycle():
        hero.center_x += 8
        camera.position = hero.position
        camera.use()

    yield from repeat(cycle)


class Corridors(paths._AStarGraph):
    """Arcade's own graph also queues every wall, which takes hours in a large maze."""

    def get_vertex_neighbours(self, pos):
        """Only the free cells."""
        return [cell for cell in super().get_vertex_neighbours(pos) if cell not in self.barriers]


def path(window, side):
    """Arcade's A*, without its limits of 500 cells searched and 10,000 steps."""
    search, (blocked, goal) = paths._AStarSearch, art.maze(side)
    lifted = tuple(math.inf if n in (500, 10_000) else n for n in search.__code__.co_consts)
    search.__code__ = search.__code__.replace(co_consts=lifted)
    graph = Corridors(blocked, 0, side - 1, 0, side - 1, False)
    began = probe.clock()
    assert search((0, 0), goal, graph)
    probe.finish(probe.clock() - began)
    yield


def start(window, _):
    """An empty window."""
    probe.finish_at_first_frame()
    yield


if __name__ == "__main__":
    Window(globals()[sys.argv[1]], int(sys.argv[2]))
    arcade.run()
