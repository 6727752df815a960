import pymunk
import pytest
from support import added, block

from actorgrid import Actor, GameGrid, Point
from actorgrid.physics import Physics


class Ball(Actor):
    def __init__(self):
        super().__init__(block(), rotatable=True)
        self.set_collision_circle(Point(0, 0), 10)
        self.hits = []

    def collide(self, actor, other):
        self.hits.append(other)


@pytest.fixture
def grid():
    grid = GameGrid(10, 10, 40)
    grid.set_simulation_period(20)
    return grid


def heights(grid, actor, cycles):
    return [grid.act_all() or actor.get_pixel_location().y for _ in range(cycles)]


def test_gravity_pulls_down_the_screen(grid):
    Physics(grid, gravity=(0, 400)).add(ball := added(grid, Ball()))
    assert heights(grid, ball, 50)[-1] == pytest.approx(20 + 400 / 2, abs=1)
    assert grid.get_one_actor_at((0, 5)) is ball


@pytest.mark.parametrize(("bounce", "rebound"), [(0, 0), (0.5, 0.25), (0.9, 0.81)])
def test_bounce(grid, bounce, rebound):
    physics = Physics(grid)
    physics.add_walls()
    physics.add(ball := added(grid, Ball(), 5, 0), bounce=bounce)
    assert (391 - min(heights(grid, ball, 130)[48:])) / 371 == pytest.approx(rebound, abs=0.03)


@pytest.mark.parametrize(("friction", "slides"), [(0, True), (1, False)])
def test_a_box_on_a_static_floor(grid, friction, slides):
    physics = Physics(grid)
    physics.add(floor := added(grid, Actor(block(800, 60)), 5, 5), static=True)
    physics.add(box := added(grid, Actor(block()), 1, 4), mass=2, friction=friction)
    physics.push(box, (200, 0))
    assert heights(grid, box, 50)[-1] == pytest.approx(180, abs=1)
    assert physics.get_body(box).velocity.x == pytest.approx(100 * slides, abs=1)
    assert floor.get_pixel_location() == Point(220, 220)


def test_a_pixel_shape_rests_on_its_visible_part(grid):
    image = block(40, 40, (0, 0, 0, 0))
    image.paste("red", (0, 0, 40, 10))
    box, physics = added(grid, Actor(image), 5, 8), Physics(grid)
    box.set_collision_image()
    physics.add_walls(top=False)
    physics.add(box)
    assert heights(grid, box, 150)[-1] == pytest.approx(411, abs=1)


def test_contacts_go_to_both_and_removal_takes_the_body(grid):
    physics = Physics(grid, (0, 0))
    a, b = added(grid, Ball(), 0, 0), added(grid, Ball(), 3, 0)
    physics.space.add(pymunk.SlideJoint(physics.add(a), physics.add(b), (0, 0), (0, 0), 0, 900))
    physics.push(a, (300, 0))
    heights(grid, a, 30)
    assert (a.hits, b.hits) == ([b], [a])
    b.remove_self()
    grid.act_all()
    assert (len(physics.space.bodies), physics.space.constraints) == (1, [])
    with pytest.raises(ValueError, match=r"physics\.add"):
        physics.get_body(b)


def test_an_actor_whose_body_is_removed_stays_where_it_is(grid):
    (physics := Physics(grid)).add(ball := added(grid, Ball()))
    fallen = heights(grid, ball, 10)[-1]
    physics.remove(ball)
    assert fallen > 20 and heights(grid, ball, 10) == [fallen] * 10
    assert not physics.space.bodies


def test_game_code_can_move_a_body(grid):
    Physics(grid, (0, 0)).add(ball := added(grid, Ball()))
    ball.set_location((3, 3))
    assert heights(grid, ball, 2) == [140, 140]


def test_pause_step_and_reset_repeat_exactly(session):
    grid = session.grid
    physics = Physics(grid)
    physics.add_walls()
    balls = [added(grid, Ball(), 5, row) for row in range(4)]
    for ball in balls:
        physics.add(ball, bounce=0.8)
    runs = []
    for _ in range(3):
        physics.push(balls[0], (9, 0))
        grid.do_run()
        session.advance(2950)
        grid.do_pause()
        session.advance(1000)
        grid.do_step()
        runs.append([(*ball.get_pixel_location(), ball.get_direction()) for ball in balls])
        grid.do_reset()
        assert balls[0].get_pixel_location() == Point(220, 20)
    assert runs[0] == runs[1] == runs[2] and runs[0][0][1] > 100


@pytest.mark.parametrize("speed", [700, 3000, 9000, 20_000])
@pytest.mark.parametrize("shape", ["circle", "rectangle", "spot"])
def test_a_fast_body_does_not_pass_through_a_thin_wall(grid, speed, shape):
    physics = Physics(grid, (0, 0))
    physics.add(added(grid, Actor(block(1, 4000)), 5, 5), static=True)
    bullet = added(grid, Actor(block(4, 4)), 0, 5)
    if shape != "rectangle":
        bullet.set_collision_circle((0, 0), 2 if shape == "circle" else 0)
    physics.add(bullet)
    physics.push(bullet, (speed, 0))
    heights(grid, bullet, 20)
    assert bullet.get_pixel_location().x < 220


def test_nor_does_a_small_one_that_is_struck(grid):
    physics = Physics(grid, (0, 0))
    physics.add(added(grid, Actor(block(1, 4000)), 5, 5), static=True)
    physics.add(pea := added(grid, Actor(block(3, 3)), 4, 5), mass=0.01, bounce=1)
    physics.add(bat := added(grid, Actor(block(80, 80)), 2, 5), bounce=1)
    grid.set_simulation_period(100)
    physics.push(bat, (700, 0))
    grid.act_all()
    assert pea.get_pixel_location().x < 220


def test_a_velocity_that_is_no_number_is_named(grid):
    Physics(grid).add(added(grid, Ball())).velocity = (float("nan"), 0)
    with pytest.raises(ValueError, match=r"Ball.* velocity"):
        grid.act_all()


@pytest.mark.parametrize("height", [0, 10])
def test_a_rectangle_without_an_area_falls(grid, height):
    (dot := added(grid, Ball())).set_collision_rectangle((0, 0), 0, height)
    Physics(grid).add(dot)
    assert heights(grid, dot, 5)[-1] > 20
