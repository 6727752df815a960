import random

import pytest
from support import Doer, added, block

from actorgrid import Actor, Color, GameGrid, Location, Point
from actorgrid.world.collisions import _collider


class Hitter(Actor):
    def __init__(self, *images, rotatable=False):
        super().__init__(*(images or [block()]), rotatable=rotatable)
        self.hits = []

    def collide(self, actor, other):
        assert actor is self
        self.hits.append(other)


@pytest.fixture
def grid():
    return GameGrid(400, 400, 1)


def test_registration_is_one_way_and_in_its_own_order(grid):
    a, b, c, _ = (added(grid, Hitter(), 100, 100) for _ in range(4))
    a.add_collision_actor(c)
    a.add_collision_actors([b, c])
    grid.act_all()
    assert (a.hits, b.hits) == (a.get_collision_actors(), []) == ([c, b], [])


@pytest.mark.parametrize(
    "change",
    [
        lambda a, b: b.hide(),
        lambda a, b: a.hide(),
        lambda a, b: b.remove_self(),
        lambda a, b: b.set_x(120),
        lambda a, b: a.set_actor_collision_enabled(False),
    ],
)
def test_what_ends_a_collision(grid, change):
    a, b = added(grid, Hitter(), 100, 100), added(grid, Hitter(), 119, 100)
    a.add_collision_actor(b)
    b.set_location_offset(Point(200, 0))
    grid.act_all()
    change(a, b)
    grid.act_all()
    assert a.hits == [b]


def test_a_class_as_partner_includes_later_arrivals(grid):
    hitter = added(grid, Hitter(), 100, 100)
    hitter.add_collision_actor(Doer)
    grid.act_all()
    late, plain = added(grid, Doer(id), 105, 100), added(grid, Actor(block()), 95, 100)
    grid.act_all()
    assert hitter.hits == hitter.get_colliding_actors(Doer) == [late]
    assert hitter.get_colliding_actors() == [late, plain]


def test_a_shape_belongs_to_one_sprite_of_one_actor(grid):
    a, b = (added(grid, Hitter(block(), block()), 100, 100) for _ in range(2))
    probe = added(grid, Actor(block(2, 2)), 108, 108)
    assert probe.get_colliding_actors() == [a, b]
    a.set_collision_circle(Point(0, 0), 9)
    assert probe.get_colliding_actors() == [b]
    a.show(1)
    assert probe.get_colliding_actors() == [a, b]
    a.set_collision_circle(1, Point(200, 0), 9)
    probe.set_location((300, 100))
    assert probe.get_colliding_actors() == [a]


@pytest.mark.parametrize(
    "shape",
    [
        lambda a: a.set_collision_spot(Point(0, 0)),
        lambda a: a.set_collision_circle(Point(0, 0), 3),
        lambda a: a.set_collision_line(Point(0, -3), Point(0, 3)),
        lambda a: a.set_collision_rectangle(Point(0, 0), 4, 4),
        lambda a: a.set_collision_image(),
    ],
)
@pytest.mark.parametrize(
    ("direction", "mirror", "solid"),
    [(0, False, (10, -10)), (90, False, (10, 10)), (90, True, (-10, 10))],
)
def test_the_pixel_shape_turns_and_mirrors(grid, shape, direction, mirror, solid):
    image = block(40, 40, (0, 0, 0, 0))
    image.paste("red", (20, 0, 40, 20))
    quarter = added(grid, Actor(True, image), 100, 100, direction)
    quarter.set_collision_image(0)
    quarter.set_horz_mirror(mirror)
    shape(probe := added(grid, Actor(block(6, 6))))
    hits = []
    for x, y in ((10, 10), (10, -10), (-10, 10), (-10, -10)):
        probe.set_location((100 + x, 100 + y))
        hits += [(x, y)] * grid.is_actor_colliding(probe, quarter)
    assert hits == [solid]


def test_only_near_pairs_are_tested_and_none_is_missed(grid, monkeypatch):
    dice, tested, meet = random.Random(1), [], _collider.meet
    monkeypatch.setattr(_collider, "meet", lambda a, b: tested.append(1) or meet(a, b))
    actors = [added(grid, Hitter(block(9, 5), rotatable=True)) for _ in range(120)]
    for actor in actors:
        actor.add_collision_actors(actors)
    for _ in range(2):
        for actor in actors:
            actor.set_location((dice.randrange(-50, 150), dice.randrange(-50, 150)))
            actor.turn(dice.random() * 360)
            actor.hits.clear()
        tested.clear()
        grid.act_all()
        assert 20 < len(tested) < 200
        for a in actors:
            assert a.hits == [b for b in actors if b is not a and grid.is_actor_colliding(a, b)]


def test_tiles_collide_where_they_are_scrolled_to(grid):
    tiles = grid.create_tile_map(5, 5, 30, 20)
    for column in range(3):
        tiles.set_image(block(30, 20), column, 1)
    actor = added(grid, Hitter(), 60, 30)
    actor.add_collision_tile(Location(2, 1))
    actor.add_collision_tiles([Location(x, y) for x in range(5) for y in range(5)])
    grid.act_all()
    assert actor.hits == [Location(2, 1), Location(1, 1)]
    assert actor.get_collision_tiles()[:2] == [Location(2, 1), Location(0, 0)]
    heard = []
    actor.add_tile_collision_listener(lambda _, tile: heard.append(tile) or 3)
    grid.get_tile_map().set_position(Point(45, 0))
    for _ in range(4):
        grid.act_all()
    assert heard == [Location(0, 1)] * 2


def test_tiles_lie_under_actors_and_scroll_smoothly(session):
    grid = session.grid
    tiles = grid.create_tile_map(5, 5, 30, 20)
    tiles.set_image(block(30, 20, "blue"), 1, 2)
    session.advance(0)
    assert session.screenshot().getbbox() == (30, 40, 60, 60)
    grid.add_act_listener(lambda: tiles.set_position((tiles.get_position().x - 20, 0)))
    grid.do_run()
    session.advance(50)
    assert session.screenshot().getbbox() == (20, 40, 50, 60)
    added(grid, Actor(block()), 0, 1)
    assert session.screenshot().getpixel((25, 55)) == Color.red
    with pytest.raises(IndexError, match="5 x 5"):
        tiles.set_image(block(), 5, 0)


def test_collision_tiles_need_a_tile_map():
    grid = GameGrid(10, 10, 40)
    added(grid, Hitter()).add_collision_tile((0, 0))
    with pytest.raises(
        RuntimeError, match=r"Hitter .* line \d+ .*test_collisions.*create_tile_map"
    ):
        grid.act_all()
