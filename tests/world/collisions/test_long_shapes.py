import random

import pytest
from support import added, block

from actorgrid import Actor, GameGrid
from actorgrid.world._stage import stage_of
from actorgrid.world.collisions._shapes import cells_under, line, meet, rectangle


def test_a_long_shape_hits_what_it_should_and_fills_no_squares():
    grid = GameGrid(600, 400)
    beam, other = added(grid, Actor(), 0, 50), added(grid, Actor(), 9000, -9000)
    beam.set_collision_line((0, 0), (20_000, 0))
    other.set_collision_line((0, 0), (0, 20_000))
    hit, missed = added(grid, Actor(block()), 15_000, 55), added(grid, Actor(block()), 300, 90)
    assert beam.get_colliding_actors() == [other, hit]
    assert (hit.get_colliding_actors(), missed.get_colliding_actors()) == ([beam], [])
    assert len(stage_of(grid).spatial_hash._buckets) < 10
    beam.set_y(90)
    assert (hit.get_colliding_actors(), missed.get_colliding_actors()) == ([], [beam])
    beam.remove_self()
    assert missed.get_colliding_actors() == []


@pytest.mark.parametrize("seed", range(8))
def test_only_a_band_of_tiles_is_tried_and_it_has_all_hits(seed):
    rng = random.Random(seed)
    shape = line((-400, 0), (400, 0)) if seed % 2 else rectangle((0, 0), 800, 9)
    shape = shape.placed(150, 150, rng.uniform(0, 360))
    cells = [(x, y) for x in range(20) for y in range(20)]
    hits = {(x, y) for x, y in cells if meet(shape, rectangle((x * 15 + 7, y * 15 + 7), 14, 14))}
    tried = set(cells_under(shape, (15, 15), (20, 20)))
    assert hits and hits <= tried and len(tried) < 100
