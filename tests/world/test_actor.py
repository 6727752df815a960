import pytest
from support import added, block
from windows import skip_for_lack_of

from actorgrid import Actor, Color, Font, GameGrid, GGVector, Location, Point, TextActor
from actorgrid.graphics._font_files import _system_fonts


def test_an_actor_that_was_never_added():
    actor = Actor()
    assert actor.game_grid is None
    for use in (actor.get_location, actor.get_x, actor.move, lambda: actor.set_x(1)):
        with pytest.raises(RuntimeError, match="add_actor"):
            use()


def test_adding_calls_reset_before_listing():
    seen = []

    class Early(Actor):
        def reset(self):
            self.set_on_top()
            seen.append((self.get_location(), self.game_grid.get_actors()))
            self.move()

    grid, actor = GameGrid(), Early()
    actor.set_direction(90)
    grid.add_actor(actor, Location(1, 1))
    assert seen == [(Location(1, 1), [])]
    assert grid.get_one_actor_at(Location(2, 1)) is actor
    with pytest.raises(ValueError, match="already"):
        grid.add_actor(actor, Location(0, 0))


def test_locations_are_copied_both_ways():
    grid, location = GameGrid(), Location(1, 1)
    grid.add_actor(actor := Actor(), location)
    location.x = actor.get_location().y = 5
    assert actor.get_location() == Location(1, 1)


def test_place_and_direction():
    actor = added(GameGrid(10, 10, 20), Actor(), 4, 5, Location.NORTH)
    actor.set_x(0)
    actor.set_y(9)
    assert actor.is_near_border() and actor.is_in_grid()
    actor.set_direction(-0.4)
    assert (actor.get_direction(), actor.get_int_direction()) == (359.6, 0)
    actor.move(-3)
    assert actor.get_location() == Location(-3, 9) and not actor.is_in_grid()
    actor.set_pixel_location(Point(47, 300))
    assert (actor.get_location(), actor.get_location_offset()) == (Location(2, 9), Point(-3, 110))
    actor.move()
    assert actor.get_pixel_location() == Point(67, 300)
    assert (actor.get_location_start(), actor.get_direction_start()) == (Location(4, 5), 270)


def test_reset_restores_the_start_but_not_the_pace():
    grid, actor = GameGrid(), Actor(block(), block())
    actor.show(1)
    added(grid, actor, 1, 2, 90)
    actor.move()
    actor.turn(10)
    actor.hide()
    actor.set_location_offset(Point(3, 3))
    actor.set_horz_mirror(True)
    actor.set_actor_collision_enabled(False)
    actor.set_slow_down(3)
    actor.set_act_enabled(False)
    assert actor.is_horz_mirror() and not actor.is_actor_collision_enabled()
    grid.do_reset()
    assert (actor.get_location(), actor.get_direction(), actor.get_id_visible()) == (
        Location(1, 2),
        90,
        1,
    )
    assert actor.get_location_offset() == Point(0, 0) and not actor.is_horz_mirror()
    assert actor.is_actor_collision_enabled()
    assert actor.get_slow_down() == 3 and not actor.is_act_enabled()


def test_sprites():
    actor = added(grid := GameGrid(), Actor(block(10, 11), block(12, 13)))
    assert (actor.get_width(1), actor.get_height(1)) == (12, 13)
    ids = []
    for change in (
        actor.show_next_sprite,
        lambda: actor.show(7),
        actor.show_next_sprite,
        actor.hide,
        actor.show,
    ):
        change()
        ids.append(actor.get_id_visible())
    assert ids == [1, 1, 0, -1, 0]
    actor.show_previous_sprite()
    assert actor.get_id_visible() == 1
    actor.remove_self()
    actor.show(1)
    assert actor.is_removed() and not actor.is_visible() and actor.game_grid is grid
    assert added(grid, actor).get_id_visible() == 0 and not actor.is_removed()


def test_neighbours_come_in_javas_order():
    grid = GameGrid()
    centre = added(grid, Actor(), 5, 5)
    north, east, south, corner = (
        added(grid, Actor(), *c) for c in [(5, 4), (6, 5), (5, 6), (6, 6)]
    )
    assert centre.get_neighbours(0.5) == [south, east, north]
    assert centre.get_neighbours(1) == [south, east, north, corner]
    assert centre.get_background() is grid.get_bg()


def arrow():
    """Red, with a blue front at the east and a green top left corner."""
    image = block(30, 10)
    image.paste("blue", (20, 0, 30, 10))
    image.paste("lime", (0, 0, 10, 5))
    return image


@pytest.mark.parametrize(
    ("rotatable", "mirror", "front", "corner"),
    [
        (False, None, (10, 0), (-10, -3)),
        (True, None, (0, 10), (2, -10)),
        (False, "horz", (-10, 0), (10, -3)),
        (True, "horz", (0, 10), (-3, -10)),
        (True, "vert", (0, -10), (2, 10)),
    ],
)
def test_mirroring_comes_after_turning(session, rotatable, mirror, front, corner):
    actor = added(session.grid, Actor(rotatable, arrow()), 2, 2, Location.SOUTH)
    actor.set_horz_mirror(mirror == "horz")
    actor.set_vert_mirror(mirror == "vert")
    picture = session.screenshot()
    assert [picture.getpixel((100 + x, 100 + y)) for x, y in (front, corner)] == [
        Color.blue,
        Color.green,
    ]


def test_scaled_images_and_rotated_positions():
    image = Actor(arrow()).get_scaled_image(2, 90)
    assert image.size == (20, 60) and image.getpixel((10, 55)) == Color.blue
    assert tuple(Actor.get_rotated_position(GGVector(5, 1), Point(1, 1), 90)) == pytest.approx(
        (1, 5)
    )


def test_text_starts_at_its_location(session):
    label = added(
        session.grid,
        TextActor("Hello", Color.black, Color.white, Font("Arial", Font.BOLD, 20)),
        2,
        2,
    )
    assert session.screenshot().getbbox() == (100, 88, 100 + label.get_text_width(), 112)
    assert label.get_text_width() == 49 and label.get_width(0) == 98
    assert label.get_text_height() == 24
    label.set_text("Hello\nagain")
    assert label.get_text() == "Hello\nagain" and session.screenshot().getbbox()[1::2] == (76, 124)


def test_text_can_be_centred_and_turned(session):
    added(session.grid, TextActor("Hello", "black", "white", align="center"), 2, 2)
    assert session.screenshot().getbbox()[::2] == (86, 114)
    session.grid.remove_all_actors()
    added(session.grid, TextActor(True, "Hello", "black", "white", Font()), 2, 2, 90)
    assert session.screenshot().getbbox() == pytest.approx((93, 100, 108, 128), abs=1)


def test_german_and_chinese_have_glyphs():
    def look(char):
        return TextActor(char, font=("Dialog", 0, 24)).get_scaled_image(1).tobytes()

    missing = look("\uffff")
    assert len({missing, *map(look, "äöüßao")}) == 7
    if not any(
        "wqy" in name or "cjk" in name or "msyh" in name or "hiragino" in name
        for name in _system_fonts()
    ):
        skip_for_lack_of("no Chinese font is installed")
    assert len({missing, *map(look, "五子棋")}) == 4


@pytest.mark.parametrize("kind", [Location, Point])
def test_a_pair_of_coordinates_stands_for_its_tuple(kind):
    pair = kind(2, 3)
    assert pair == (2, 3) and (2, 3) in [pair] and pair != (3, 2) and pair != (2, 3, 0)
    assert {(2, 3): "goal"}[pair] == "goal" and (pair[0], pair[-1]) == (2, 3)
    assert Location(2, 3) != Point(2, 3)
