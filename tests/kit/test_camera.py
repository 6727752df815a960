"""A camera changes what is seen, and nothing that a game computes."""

import tracemalloc
from itertools import permutations

import pytest
from PIL import Image, ImageChops
from support import Doer, added, block

from actorgrid import (
    Actor,
    ArcadeLayer,
    Camera,
    Color,
    Focus,
    GameGrid,
    GGButton,
    GGMouse,
    GridMap,
    Location,
    Panel,
    Point,
    Theme,
    cut_sheet,
    delay,
    set_pixel_art,
    show_screen,
)
from actorgrid.testing import play
from actorgrid.world._stage import stage_of

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


class World(GameGrid):
    def __init__(self, side=1000):
        super().__init__(side, side, 32, navigation=False)
        self.camera = Camera(self, 400, 300)
        self.hero = added(self, Doer(lambda hero: hero.move(1)), side // 2, side // 2)
        self.camera.follow(self.hero)
        self.set_simulation_period(100)
        self.heard = []
        self.show()

    def listen(self, mask):
        self.add_mouse_listener(lambda m: self.heard.append((m.get_x(), m.get_y())), mask)


@pytest.fixture
def session():
    with play(World) as session:
        yield session


@pytest.mark.parametrize(
    ("side", "cell", "before", "after"), [(99, 32, 5, 1), (1000, 32, 1, 1), (2000, 1, 5, 5)]
)
def test_a_plain_move_goes_one_cell_in_a_large_world(side, cell, before, after):
    walker = added(grid := GameGrid(side, side, cell), Actor())
    walker.move()
    Camera(grid, 400, 300)
    walker.move()
    grid.set_nb_vert_cells(side + 1)
    walker.move()
    assert walker.get_x() == before + 2 * after


def box_of(session, color=RED):
    image = session.screenshot()
    unlike = ImageChops.difference(image, Image.new("RGB", image.size, color))
    return unlike.point(lambda v: 255 * (v > 0)).convert("L").point(lambda v: v == 0).getbbox()


@pytest.mark.parametrize("zoom", [1, 2, 0.5, 1.37])
def test_a_followed_actor_stands_still_while_the_grid_glides_by_without_seams(session, zoom):
    grid = session.grid
    grid.set_bg_color("green")
    grid.remove_actor(grid.hero)
    for x in range(486, 518):
        for y in range(489, 512):
            added(grid, Actor(block(32, 32, "blue")), x, y)
    added(grid, grid.hero, 500, 500)
    grid.set_paint_order(Doer)
    grid.camera.set_zoom(zoom)
    at_rest = box_of(session)
    assert at_rest[2] - at_rest[0] == pytest.approx(20 * zoom, abs=1)
    grid.do_run()
    for _ in range(5):
        session.advance(37)
        assert box_of(session) == pytest.approx(at_rest, abs=zoom % 0.5 and 1)
        assert {color for _, color in session.screenshot().getcolors()} == {RED, BLUE}


@pytest.mark.parametrize("hidden", [False, True])
def test_the_grid_scrolls_evenly(session, hidden):
    if hidden:
        session.grid.hero.hide()
    added(session.grid, Actor(block(color="blue")), 504, 502)
    session.advance(0)
    session.grid.do_run()
    lefts = [(session.advance(25), box_of(session, BLUE)[0])[1] for _ in range(6)]
    assert lefts == [310, 302, 294, 286, 278, 270]


@pytest.mark.parametrize(
    ("cell", "box"), [((0, 0), (6, 6, 26, 26)), ((999, 999), (374, 274, 394, 294))]
)
def test_it_stops_at_the_edges(session, cell, box):
    session.grid.hero.set_location(cell)
    assert box_of(session) == box


def test_a_small_grid_lies_in_the_middle_and_clicks_beside_it_reach_only_widgets():
    with play(World, 4) as session:
        grid, pressed = session.grid, []
        grid.listen(GGMouse.l_press)
        Panel(grid, 300, 250, 90).add_row(Panel.button("Go", lambda: pressed.append(1)))
        assert box_of(session, BLACK) == (136, 86, 265, 215)
        assert session.screenshot().getpixel((5, 5)) == Theme.PANEL[:3]
        session.click_button("Go")
        assert grid.get_mouse_location() is None
        session.click(Location(3, 3))
        assert (pressed, grid.heard) == ([1], [(112, 112)])


def test_look_at_takes_cells_and_points_and_ends_the_following(session):
    camera = session.grid.camera
    camera.look_at(Location(502, 500))
    session.grid.hero.set_location((501, 500))
    session.advance(200)
    assert box_of(session) == (158, 140, 178, 160)
    camera.look_at(Point(-50, 1000))
    camera.set_zoom(2)
    assert (camera.get_center(), camera.get_zoom()) == (Point(100, 1000), 2)
    assert camera.to_window((110, 1000)) == Point(220, 150)
    assert camera.to_grid((220, 150)) == Point(110, 1000)


def test_look_at_glides_from_an_act(session):
    grid = session.grid
    grid.hero.set_act_enabled(False)
    grid.add_act_listener(
        lambda: grid.camera.look_at(Location(500 + 2 * grid.get_nb_cycles(), 500))
    )
    session.advance(0)
    grid.do_run()
    assert [(session.advance(50), box_of(session)[0])[1] for _ in range(4)] == [158, 126, 94, 62]


def test_a_removed_actor_leaves_the_camera_where_it_was_and_is_followed_when_it_is_back(session):
    grid = session.grid
    added(grid, Actor(block(color="blue")), 501, 500)
    before = box_of(session, BLUE)
    grid.hero.remove_self()
    assert box_of(session, BLUE) == before
    added(other := GameGrid(5, 5, 32), grid.hero)
    assert box_of(session, BLUE) == before
    other.remove_all_actors()
    added(grid, grid.hero, 20, 20)
    assert box_of(session) == (190, 140, 210, 160)


def test_the_camera_stays_with_the_picture_of_one_who_steps_on_a_portal(session):
    def walk(hero):
        hero.move(1)
        if hero.get_x() == 501:
            hero.set_location((30, 30))

    session.grid.hero.action = walk
    added(session.grid, Actor(block(30, 30, "blue")), 501, 500)
    session.grid.set_paint_order(Doer)
    session.advance(0)
    session.grid.do_run()
    session.advance(50)
    assert box_of(session) == (190, 140, 210, 160) and box_of(session, BLUE)[2] == 231
    session.advance(60)
    assert box_of(session) == (190, 140, 210, 160) and not box_of(session, BLUE)


def test_a_pinned_actor_stays_on_top_and_out_of_the_game_even_after_a_reset(session):
    grid, score = session.grid, Actor(block(color="blue"))
    grid.camera.pin(score, Point(25, 21))
    grid.camera.set_zoom(3)
    grid.hero.set_location((0, 0))
    grid.set_paint_order(Doer)
    assert box_of(session, BLUE) == (15, 11, 35, 31)
    assert grid.get_actors_at((0, 0)) == [grid.hero] and grid.hero.get_colliding_actors() == []
    grid.do_reset()
    assert (box_of(session, BLUE), box_of(session)) == ((15, 11, 35, 31), (170, 120, 230, 180))
    grid.camera.unpin(score)
    assert grid.get_actors_at((498, 499)) == [score]
    assert box_of(session, BLUE) == pytest.approx((0, 0, 55, 51), abs=2)


@pytest.mark.parametrize("zoom", [1, 3, 0.3])
def test_mouse_and_touch_count_in_the_grids_pixels(session, zoom):
    grid, spots, pin = session.grid, [], Actor(block(color="blue"))
    grid.camera.set_zoom(zoom)
    grid.camera.pin(pin, (30, 30))
    grid.listen(GGMouse.l_click)
    for actor in (grid.hero, pin):
        actor.add_mouse_touch_listener(lambda a, _, s: spots.append((a, s)), GGMouse.l_press, True)
    session.click(16019, 16011)
    session.click(pin)
    assert grid.heard[0] == (16019, 16011)
    assert [actor for actor, _ in spots] == [grid.hero, pin] and spots[0][1] == Point(3, -5)
    assert max(map(abs, spots[1][1])) < 3
    session.click(100, 100)
    assert len(grid.heard) == 2
    with pytest.raises(LookupError, match="camera does not show"):
        session.click(Location(3, 3))


def test_a_touch_area_may_reach_far_beyond_its_picture(session):
    touched, far = [], added(session.grid, Actor(block()), 520, 500)
    far.set_mouse_touch_circle((0, 0), 700)
    far.add_mouse_touch_listener(lambda actor, *_: touched.append(actor), GGMouse.l_press, True)
    session.click(Location(502, 502))
    assert touched == [far]


def test_a_camera_that_stops_following_stays_even_before_the_first_frame():
    grid = World()
    grid.camera.follow(None)
    grid.hero.set_location((3, 3))
    assert grid.camera.get_center() == grid.to_point((500, 500))


def test_enter_clicks_a_focused_widget_wherever_the_camera_is(session):
    clicked, panel = [], Panel(session.grid, 10, 10, 100)
    Focus(session.grid).set(panel.add_row(Panel.button("Go", lambda: clicked.append(1))))
    session.press_key("enter")
    assert clicked == [1]


def test_a_still_pointer_hears_of_the_grid_that_moves_under_it(session):
    grid, events = session.grid, []
    grid.listen(GGMouse.move)
    coin = added(grid, Actor(block()), 501, 502)
    coin.add_mouse_touch_listener(
        lambda _, mouse, spot: events.append(mouse.get_event()), GGMouse.enter | GGMouse.leave
    )
    session.move_mouse(*grid.to_point((500, 502)))
    grid.do_run()
    session.advance(250)
    grid.do_pause()
    session.advance(200)
    assert grid.get_mouse_location() == Location(503, 502)
    assert grid.heard[-1] == tuple(grid.to_point((503, 502)))
    assert events == [GGMouse.enter, GGMouse.leave]


def test_widgets_stay_in_place_whether_they_came_before_the_camera_or_after():
    def main():
        grid = GameGrid(1000, 1000, 32)
        Panel(grid, 10, 10, 100).add_row(Panel.text("Gold", "white"))
        added(grid, GGButton("Early"), 2, 2).add_button_listener(clicked.append)
        grid.camera = Camera(grid, 400, 300)
        Panel(grid, 250, 200, 100).add_row(Panel.button("Late", lambda: clicked.append(2)))
        grid.show()

    clicked = []
    with play(main) as session:
        before = session.screenshot()
        session.grid.camera.look_at((700, 700))
        session.grid.camera.set_zoom(5)
        assert session.screenshot() == before and session.grid.is_empty((2, 2))
        for label in ("Early", "Late", "Run"):
            session.click_button(label)
        assert len(clicked) == 2 and session.grid.is_running()


def test_the_inspector_drags_under_a_zoom(session):
    session.grid.camera.look_at((500, 500))
    session.grid.camera.set_zoom(2)
    session.press_key("F7")
    assert session.screenshot().size == (400, 300)
    session.drag(16016, 16016, 16080, 16050)
    assert session.grid.hero.get_location() == Location(502, 501)


def test_screens_with_and_without_a_camera_take_turns(session):
    world, title = session.grid, GameGrid(400, 200)
    show_screen(title)
    assert session.screenshot().size == (401, 201)
    show_screen(world)
    assert box_of(session) == (190, 140, 210, 160)


def test_only_what_is_near_the_window_is_drawn_however_large_or_fast_it_is(session):
    grid = session.grid
    for x in range(1000):
        added(grid, Actor(block()), x, 502)
    giant, grower = (
        added(grid, Actor(block(2000, 8, "blue")), 530, 498),
        Actor(block(color="green")),
    )
    added(grid, grower, 515, 497)
    session.advance(0)
    assert box_of(session, BLUE) == (160, 82, 400, 90)
    assert len(session._frame().game.choice(0)[1]()) < 40
    grower.set_scale(30, 100)
    giant.slide_to((900, 498), 10_000, "linear", wait=False)
    session.advance(100)
    assert box_of(session, BLUE)[0] == 278 and box_of(session, (0, 128, 0))[0] == 380


def test_a_tile_map_scrolls_with_the_camera(session):
    tiles = session.grid.create_tile_map(2000, 2000, 16, 16)
    tiles.set_image(block(16, 16, "blue"), 1004, 1000)
    tiles.set_position((-4, 0))
    session.advance(200)
    assert box_of(session, BLUE) == (244, 134, 260, 150)


def scribble(grid):
    grid.set_grid_color(Color.gray)
    bg = grid.get_bg()
    bg.set_paint_color("yellow")
    bg.fill_circle((250, 250), 40)
    bg.draw_text("Across a border", (180, 100))
    bg.draw_image(block(40, 40, (0, 255, 0, 128)), 240, 20)
    bg.save()
    bg.fill_cell((1, 1), "white")
    bg.restore()
    bg.set_line_width(5)
    bg.fill_rectangle((600, 0), (1100, 600))
    bg.draw_line(0, 0, 1200, 900)
    for n in range(1100):
        bg.fill_cell((2, n % 5), (n % 256, 0, 90))
    bg.set_xor_mode("black")
    bg.fill_rectangle((200, 150), (300, 270))


@pytest.mark.parametrize("zoom", [1, 0.4])
def test_a_large_background_is_drawn_on_like_a_small_one(zoom):
    images = []
    for side in (50, 1000):
        with play(World, side) as session:
            session.grid.set_bg_image_path(block(300, 70, "blue"))
            scribble(session.grid)
            session.grid.hero.hide()
            session.grid.camera.look_at((0, 0))
            session.grid.camera.set_zoom(zoom)
            images.append(session.screenshot())
            assert session.grid.get_bg().get_color(Location(2, 4)) == Color(75, 0, 90)
    assert sum(ImageChops.difference(*images).convert("L").histogram()[70:]) < 20


def test_repainting_a_large_grid_again_and_again_keeps_only_what_shows():
    grid = GameGrid(100, 100, 32)
    for _ in range(3):
        grid.get_bg().fill_circle((1000, 1000), 20)
        grid.get_bg().fill_rectangle((0, 0), (3200, 3200))
    assert len(stage_of(grid).backdrop.patches()._marks[3, 3]) == 1


def test_memory_follows_the_drawings_and_not_the_area(session):
    bg = session.grid.get_bg()
    tracemalloc.start()
    bg.set_paint_color("blue")
    bg.fill_rectangle((0, 16_000), (32_000, 32_000))
    bg.draw_line(0, 0, 32_000, 16_000)
    assert tracemalloc.get_traced_memory()[0] < 8e6
    tracemalloc.stop()
    assert box_of(session, BLUE) == (0, 134, 400, 300)
    assert bg.get_color(Location(999, 999)) == Color.blue
    patches = stage_of(session.grid).backdrop.patches()
    assert len(patches._painted) + len(patches._baked) < 20
    with pytest.raises(ValueError, match="8192"):
        bg.get_background_image()


@pytest.mark.parametrize(("zoom", "scale", "angle"), [(2.5, 1, 0), (1, 5, 0), (2, 2, 30)])
def test_pixel_art_gets_no_new_colours(session, zoom, scale, angle):
    art = block(4, 4)
    art.paste("blue", (0, 0, 2, 2))
    added(session.grid, Actor(True, art), 501, 500, angle).set_scale(scale)
    session.grid.camera.set_zoom(zoom)
    assert len(session.screenshot().getcolors()) > 3
    set_pixel_art(session.grid)
    assert {color for _, color in session.screenshot().getcolors()} == {RED, BLUE, BLACK}


def test_an_arcade_layer_is_skipped(session):
    class Broken(ArcadeLayer):
        setup = draw = pytest.fail

    before, layer = session.screenshot(), Broken(session.grid, above=False)
    layer.request_frame(pytest.fail, "There is no GL here.")
    assert session.screenshot() == before
    assert layer.to_arcade(session.grid.hero) == layer.to_arcade((500, 500)) == (16016, 15984)
    assert layer.to_arcade(Point(3, 0)) == (3, 32_000)
    layer.remove()
    assert not stage_of(session.grid).easels


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda grid: Camera(grid, 0, 600), "size of the window"),
        (lambda grid: Camera(grid, 32_000, 600), "size of the window"),
        (lambda grid: Camera(800, 600, grid), "GameGrid object"),
        (lambda grid: grid.camera.set_zoom(0), "A zoom"),
        (lambda grid: grid.camera.set_zoom(float("nan")), "A zoom"),
        (lambda grid: grid.camera.follow(Doer), "not its class"),
        (lambda grid: grid.camera.follow(GGButton("Go")), "stays in the window"),
        (lambda grid: grid.camera.pin(added(GameGrid(), Actor()), (0, 0)), "another grid"),
        (lambda grid: ArcadeLayer(grid).request_frame(3), "A function"),
        (lambda grid: ArcadeLayer(grid).request_frame(grid.listen), "missing .* 'mask'"),
        (type("Sparks", (ArcadeLayer,), {"draw": lambda self: None}), r"\(self, seconds\)"),
        (type("Sparks", (ArcadeLayer,), {"setup": lambda self, grid: None}), r"\(self\)"),
        (lambda grid: grid.camera.pin((10, 10), Actor()), "actor comes first"),
        (lambda grid: grid.camera.look_at(grid.hero), r"actor.get_location\(\)"),
        (lambda grid: grid.camera.look_at(grid.hero.get_location), r"Put \(\)"),
    ],
)
def test_mistakes_are_named(session, call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call(session.grid)


def test_pixels_for_cells_and_cells_for_pixels_are_doubted():
    camera = Camera(grid := GameGrid(40, 25, 32), 720, 520)
    for call in (camera.look_at, ArcadeLayer(grid).to_arcade):
        with pytest.warns(UserWarning, match=r"Point\(370, 20\)"):
            call((370, 20))
    for cell in ((39, 24), (45, -3), (9999, 9999), Location(370, 20)):
        camera.look_at(cell)
    with pytest.warns(UserWarning, match="grid, 640, 480"):
        Camera(grid, 20, 15)
    Camera(GameGrid(500, 500), 40, 40)


@pytest.mark.parametrize("right", [False, True])
@pytest.mark.parametrize("enabled", [False, True])
def test_a_widget_in_the_window_keeps_a_press_from_the_world(session, right, enabled):
    grid, clicks, every = session.grid, [], (1 << 10) - 1
    grid.listen(every)
    grid.hero.add_mouse_touch_listener(lambda *_: grid.heard.append("touch"), every)
    button = Panel(grid, 0, 0, 100).put(Panel.button("Go", lambda: clicks.append(1)), 200, 150)
    button.set_enabled(enabled)
    x, y = session.point_at(button)
    session.click_button("Go")
    session.double_click(x, y, right=right)
    session.drag(x, y, x + 90, y + 90, right=right)
    assert grid.heard == [] and len(clicks) == enabled * (1 if right else 3)
    session.drag(x + 90, y + 90, x, y, right=right)
    assert grid.heard[0] == (x + 90, y + 90) and grid.heard[-1] == (x, y)
    button.hide()
    session.click(x, y, right=right)
    assert "touch" in grid.heard


def test_without_a_camera_a_button_keeps_only_its_click():
    with play(GameGrid, 200, 100) as session:
        heard, mask = [], GGMouse.l_press | GGMouse.l_click
        session.grid.add_mouse_listener(lambda mouse: heard.append(mouse.get_event()), mask)
        Panel(session.grid, 0, 0, 100).add_row(Panel.button("Go", list))
        session.click_button("Go")
        assert heard == [GGMouse.l_press]


def test_the_wheel_works_beside_a_small_grid():
    with play(World, 3) as session:
        session.grid.listen(GGMouse.wheel_up)
        session.scroll(-100, -50, 1)
        assert session.grid.heard == [(-100, -50)]


def test_a_widget_in_a_cell_beyond_the_window_is_doubted_and_cannot_be_clicked(session):
    grid = session.grid
    added(grid, GGButton("Half seen"), 12, 9)
    grid.camera.pin(GGButton("Parked"), (600, 100))
    session.advance(0)
    with pytest.warns(UserWarning, match="outside the window"):
        added(grid, GGButton("Buy"), 30, 20)
        session.advance(0)
    with pytest.raises(LookupError, match="'Buy' lies outside"):
        session.click_button("Buy")


def test_a_widget_that_is_unpinned_at_once_is_not_doubted(session):
    session.grid.camera.unpin(button := added(session.grid, GGButton("Buy"), 30, 20))
    session.advance(0)
    assert session.grid.get_actors_at(button.get_location()) == [button]


@pytest.mark.parametrize(
    "order", [*permutations(["camera", "populate", "show", "run"])], ids=" ".join
)
def test_the_order_of_setting_up_does_not_matter(order):
    def main():
        level, cameras = GridMap.from_text("#" * 40 + "\n" + "." * 20 + "@" + "\n." * 30), []
        grid = GameGrid(level.columns, level.rows, 32, navigation=False)
        steps = {"camera": lambda: cameras.append(Camera(grid, 400, 300)), "show": grid.show}
        steps["populate"] = lambda: level.populate(grid, {"#": Color.blue, "@": Hero})
        for step in order:
            steps.get(step, grid.do_run)()
            delay(50)
        cameras[0].follow(grid.get_one_actor(Hero))

    class Hero(Actor):
        def __init__(self):
            super().__init__(*cut_sheet(block(40, 20), 20, 20))

    with play(main) as session:
        session.advance(500)
        assert box_of(session) == (190, 38, 210, 58) and box_of(session, BLUE) == (0, 0, 400, 32)
