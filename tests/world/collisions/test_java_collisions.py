"""With set_java_collisions, a grid finds the hits that JGameGrid finds."""

import pytest
from PIL import Image
from support import added, block, recorded, stage

from actorgrid import Actor, GameGrid
from actorgrid.testing import play


def java_grid(*options):
    grid = GameGrid(200, 200, 1, *options)
    grid.set_java_collisions(True)
    return grid


def wedge(width, height):
    image = Image.new("RGBA", (width, height))
    for y in range(min(width, height)):
        image.paste("red", (y, y, width, y + 1))
    return image


def made(grid, spec, place):
    width, height, rotatable, (kind, *args), mirror, direction, turn = spec
    actor = Actor(rotatable, wedge(width, height))
    if kind != "default":
        getattr(actor, f"set_collision_{kind}")(*args)
    actor.set_horz_mirror(mirror & 1)
    actor.set_vert_mirror(mirror & 2)
    added(grid, actor, *place, direction)
    if turn:
        actor.turn(turn)
    return actor


def edges_of(first, second, place, y):
    grid, hits, edges = java_grid(), [], []
    actor = made(grid, first, place)
    actor.collide = lambda *_: hits.append(actor.get_x())
    if second:
        actor.add_collision_actor(made(grid, second, place))
    else:
        tiles = grid.create_tile_map(4, 4, 12, 10)
        tiles.set_image(wedge(14, 9), 1, 2)
        tiles.set_position((-3, 5))
        actor.add_collision_tile((1, 2))
    for x in range(place[0] - 40, place[0] + 41):
        actor.set_location((x, y))
        grid.act_all()
    for x in range(place[0] - 40, place[0] + 42):
        if (x in hits) != (x - 1 in hits):
            edges.append(x)
    return edges


def test_every_pair_of_shapes_meets_at_javas_pixel():
    cases = recorded("java_hits")["cases"]
    assert sum(bool(case[-1]) for case in cases) > 100
    assert [case for case in cases if edges_of(*case[:-1]) != case[-1]] == []


def test_the_rule_can_be_switched_at_any_time():
    grid = GameGrid(200, 200)
    one, other = added(grid, Actor(block()), 50, 50), added(grid, Actor(block()), 69, 50)
    for enabled in (False, True, False):
        grid.set_java_collisions(enabled)
        assert one.get_colliding_actors() == ([] if enabled else [other])
    grid.set_java_collisions(True)
    other.set_x(68)
    assert grid.is_actor_colliding(one, other)


@pytest.mark.parametrize(("java", "from_file"), [(True, True), (True, False), (False, True)])
def test_actors_with_one_file_share_a_shape(tmp_path, java, from_file):
    block().save(tmp_path / "ball.png")
    image = tmp_path / "ball.png" if from_file else block()
    for _ in range(2):  # One run's shapes are not the next one's.
        with play(stage, 200, 200, 1) as session:
            grid = session.grid
            grid.set_java_collisions(java)
            one, other = added(grid, Actor(image), 20, 20), added(grid, Actor(image), 150, 20)
            assert one.get_colliding_actors() == []
            Actor(image).set_collision_circle((0, 0), 65)
            assert one.get_colliding_actors() == [other] * (java and from_file)


def test_a_shape_set_on_import_counts_in_the_run():
    Actor("sprites/ball.png").set_collision_circle((0, 0), 90)
    with play(java_grid) as session:
        balls = [added(session.grid, Actor("sprites/ball.png"), x, 9) for x in (0, 180)]
        assert session.grid.is_actor_colliding(*balls)


def test_a_handler_may_move_the_actor_onto_a_later_partner_but_not_an_earlier():
    grid, log = java_grid(), []
    actor = added(grid, Actor(block()), 20, 20)
    early, first, late = (added(grid, Actor(block()), x, 20) for x in (150, 20, 150))
    actor.add_collision_actors([early, first, late, late])
    actor.collide = lambda _, partner: log.append(partner) or actor.set_x(150)
    grid.act_all()
    assert log == [first, late, late]


def test_a_class_is_a_partner_too():
    grid, log = java_grid(), []
    actor, other = (added(grid, Actor(block()), 20, 20) for _ in range(2))
    actor.add_collision_actor(Actor)
    actor.collide = lambda _, partner: log.append(partner)
    grid.act_all()
    assert log == [other]


@pytest.mark.parametrize(("steps", "hit"), [(60, False), (4, True)])
def test_shapes_turn_in_the_constructors_steps(steps, hit):
    grid = java_grid(None, None, False, steps)
    stick = added(grid, Actor(True, block(100, 4)), 100, 100, 40)
    assert grid.is_actor_colliding(stick, added(grid, Actor(block(4, 4)), 145, 100)) == hit
