"""The workloads on actorgrid's public API: `python -m frame_parts.ours NAME [COUNT]`."""

import math
import random
import runpy
import statistics
import sys
import tracemalloc

from actorgrid import Actor, Camera, Color, GameGrid, Location, Monitor, Point, find_path, run

from . import art, probe


class Bug(Actor):
    """Goes ahead, and turns at the edge."""

    def __init__(self, image=art.BUG):
        super().__init__(image)
        self.hits = 0

    def act(self):
        """Take a step."""
        if self.is_move_valid():
            self.move()
        else:
            self.turn(135)

    def collide(self, actor, other):
        """Count."""
        self.hits += 1


class Leaf(Actor):
    """Lies still."""


class Mover(Bug):
    """Looks for a leaf in its cell."""

    def act(self):
        """Take a step, and look."""
        super().act()
        self.found = self.game_grid.get_one_actor_at(self.get_location(), Leaf)


def next_frame():
    """Wait until what has changed is on the screen."""
    probe.after_frame[:] = [lambda: Monitor.wake_up(probe)]
    Monitor.put_sleep(probe)


def shown(columns, rows, size):
    """An empty grid in its window."""
    grid = GameGrid(columns, rows, size, navigation=False)
    grid.set_simulation_period(16)
    grid.show()
    next_frame()
    return grid


def bugs(grid, count):
    """Fill a grid with a swarm."""
    for _ in range(count):
        grid.add_actor(Bug(), grid.get_random_location(), grid.get_random_direction())
    return grid.get_actors(Bug)


def swarm(count, area=1):
    """Everything moves."""
    grid = shown(round(800 * math.sqrt(area)), round(600 * math.sqrt(area)), 1)
    bugs(grid, count)
    return grid


def forage(count):
    """As many leaves as movers as cells."""
    side = round(math.sqrt(count))
    grid = shown(side, side, 12)
    for n in range(side * side):
        cell = Location(n % side, n // side)
        grid.add_actor(Leaf(art.LEAF), cell)
        grid.add_actor(Mover(art.MOVER), cell, grid.get_random_direction())
    return grid


def collide(count, by_class=False):
    """Circles, at the density of 1,000 in the window."""
    grid = swarm(count, count / 1000)
    everyone = grid.get_actors(Bug)
    for bug in everyone:
        bug.set_collision_circle(Point(0, 0), 8)
        bug.add_collision_actors(Bug if by_class else everyone)
    return grid


def collide_by_class(count):
    """The same, with the class as the partner."""
    return collide(count, by_class=True)


def life(side):
    """Every cell gets a new colour."""
    grid, colors = shown(side, side, 6), [Color.white, Color.black]
    bg = grid.get_bg()

    def cycle():
        colors.reverse()
        for y in range(side):
            for x in range(side):
                bg.fill_cell(Location(x, y), colors[x % 2])

    grid.add_act_listener(cycle)
    return grid


def empty(side):
    """A hundred actors on 1000 x 1000 pixels, in this many cells each way."""
    bugs(grid := shown(side, side, 1000 // side), 100)
    return grid


def scroll(count):
    """An actor in each cell, and a camera on one that crosses them by 8 px a cycle."""
    columns, rows = art.field(count)
    grid = GameGrid(columns, rows, 32, navigation=False)
    for n in range(columns * rows):
        grid.add_actor(Leaf(art.TILE), Location(n % columns, n // columns))
    grid.add_actor(hero := Actor(art.BUG), Location(0, 0))
    grid.add_act_listener(lambda: hero.set_pixel_location((400 + 8 * grid.get_nb_cycles(), 400)))
    Camera(grid, 800, 600).follow(hero)
    grid.set_simulation_period(16)
    grid.show()
    return grid


def area(side):
    """A hundred actors and a drawing, on a ruled grid of this many cells of 32 px each way."""
    grid = GameGrid(side, side, 32, Color.gray, False)
    grid.get_bg().fill_circle((200, 200), 100)
    Camera(grid, 800, 600).follow(bugs(grid, 100)[0])
    grid.show()
    for _ in range(probe.SAMPLES):
        grid.do_step()
        next_frame()
    probe.finish(probe.resident_mb())


def timed(work):
    """The median milliseconds of some runs."""
    times = []
    for _ in range(5):
        began = probe.clock()
        work()
        times.append(probe.clock() - began)
    probe.finish(statistics.median(times))


def walls(count, kind=Leaf):
    """A cycle of actors that have no act."""
    grid = GameGrid(*art.field(count), 32)
    for _ in range(count):
        grid.add_actor(kind(art.TILE), grid.get_random_location())
    grid.act_all()
    timed(grid.act_all)


def acting_walls(count):
    """The same with an act that does nothing."""
    walls(count, type("Wall", (Actor,), {"act": lambda self: None}))


def path(side):
    """From corner to corner of a maze of actors."""
    grid, (blocked, goal) = GameGrid(side, side, 2), art.maze(side)
    for cell in blocked:
        grid.add_actor(Leaf(), cell)
    timed(lambda: find_path(grid, (0, 0), goal, avoid=Leaf)[-1])


def glide(count):
    """The frames within one long period."""
    grid = swarm(count)
    next_frame()
    grid.set_simulation_period(60_000)
    grid.do_run()
    for _ in range(probe.WARM_UP + probe.SAMPLES):
        next_frame()
    probe.finish(probe.typical_cost())


def add(count):
    """From nothing to the first frame of a swarm."""
    grid, began = shown(800, 600, 1), probe.clock()
    bugs(grid, count)
    next_frame()
    probe.finish(probe.ends[-1] - began)


def remove(count):
    """A random half goes."""
    doomed = random.sample(swarm(count).get_actors(), count // 2)
    next_frame()
    began = probe.clock()
    for bug in doomed:
        bug.remove_self()
    next_frame()
    probe.finish(probe.ends[-1] - began)


def main(name, count, measure="time"):
    """Report the cost of a cycle and a frame, or the memory that Python holds for them."""
    if measure == "memory":
        warm = collide(20)  # Loads everything that is loaded once.
        warm.do_step()
        warm.hide()
        tracemalloc.start()
    grid = globals()[name](int(count))
    for _ in range(3 if measure == "memory" else probe.WARM_UP + probe.SAMPLES):
        grid.do_step()
        next_frame()
    megabytes = tracemalloc.get_traced_memory()[0] / 2**20
    probe.finish(megabytes if measure == "memory" else probe.typical_cost())


if __name__ == "__main__":
    if sys.argv[1] == "start":
        probe.finish_at_first_frame()
        sys.argv[1:] = ["play", "four-in-a-row"]
        runpy.run_module("actorgrid", run_name="__main__")
    run(main, *sys.argv[1:])
