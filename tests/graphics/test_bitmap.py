"""Bitmaps, XOR mode, text fields, and the figures to calculate with."""

import math

import pytest
from support import added, block

from actorgrid import (
    Actor,
    Color,
    Font,
    GameGrid,
    GGBitmap,
    GGCircle,
    GGRectangle,
    GGTextField,
    GGVector,
    Point,
)


def test_a_bitmap_becomes_a_sprite():
    bitmap = GGBitmap(30, 20)
    bitmap.set_paint_color("red")
    bitmap.fill_rectangle((-5, 2), (9, 4))
    bitmap.draw_image(block(2, 2, "blue"), 20, 10)
    actor = Actor(bitmap.get_buffered_image())
    assert [bitmap.get_color(p) for p in ((9, 4), (21, 11), (30, 0))] == [
        Color.red,
        Color.blue,
        Color.black,
    ]
    bitmap.clear()
    assert bitmap.get_buffered_image().getbbox() is None
    assert (actor.get_image().getbbox(), actor.get_nb_sprites()) == ((0, 2, 22, 12), 1)
    with pytest.raises(ValueError, match="no sprite 1"):
        actor.get_image(1)
    with pytest.raises(ValueError, match="a bitmap of 0 x 5"):
        GGBitmap(0, 5)


@pytest.mark.parametrize(
    ("factor", "angle", "size", "drawn"),
    [(0.55, 0, (16, 22), (16, 22)), (1, 90, (50, 50), (40, 30)), (2, 90, (100, 100), (80, 60))],
)
def test_a_scaled_image_has_javas_size(factor, angle, size, drawn):
    image = GGBitmap.get_scaled_image(block(30, 40), factor, angle)
    assert (image.size, image.crop(image.getbbox()).size) == (size, drawn)


def test_a_loaded_image_is_the_callers_own():
    GGBitmap.get_image("sprites/apple.png").paste(0, (0, 0, 999, 999))
    assert GGBitmap.get_image("sprites/apple.png").getbbox()


@pytest.mark.parametrize(
    "draw",
    [
        lambda bg: bg.draw_line(3, 3, 50, 41),
        lambda bg: bg.draw_rectangle((3, 3), (50, 41)),
        lambda bg: bg.fill_rectangle((3, 3), (500, 41)),
        lambda bg: bg.fill_circle((3, 3), 20),
        lambda bg: bg.fill_cell((0, 0), "red"),
        lambda bg: bg.draw_image(block(), -2, -2),
    ],
)
def test_in_xor_mode_drawing_twice_erases(draw):
    bg = GameGrid(3, 3, 20, "gray", bg_color="blue").get_bg()
    bg.set_paint_color("red")
    bg.set_xor_mode("blue")
    bg.clear()
    before = bg.get_background_image()
    draw(bg)
    assert (bg.get_color(Point(3, 3)), bg.get_color(Point(60, 60))) == (Color.red, Color.gray)
    draw(bg)
    assert bg.get_background_image().tobytes() == before.tobytes()
    bg.set_paint_mode()
    draw(bg)
    draw(bg)
    assert bg.get_color(Point(3, 3))[0] > 200


def test_grid_lines_can_be_drawn_once():
    bg = GameGrid(3, 3, 20).get_bg()
    bg.draw_grid_lines("red")
    assert [bg.get_color(Point(x, 5)) for x in (59, 60)] == [bg.get_bg_color(), Color.red]


def test_a_panel_converts_both_ways():
    panel = GameGrid(200, 100).get_panel(-10, 10, 0, 5)
    assert (panel.to_pixel_x(0.19), panel.to_pixel_y(1)) == (101, 80)
    assert (panel.to_user_x(50), panel.to_user_y(20)) == (-5, 4)
    assert panel.get_window() == (-10, 10, 0, 5)
    panel.circle(-5, 4, 1, True)
    panel.polygon([(0, 0), GGVector(10, 0), (10, 2)], True)
    found = [panel.get_color(Point(*p)) for p in ((58, 20), (62, 20), (190, 90), (110, 70))]
    assert found == [Color.white, Color.black] * 2


def test_a_text_field_changes_in_place(session):
    grid = session.grid
    field = GGTextField(grid, "one", (1, 1))
    field.set_text_color("white")
    assert not field.is_visible() and grid.get_actors() == []
    field.show()
    field.get_text_actor().set_location_offset((5, 0))
    field.set_font(Font("SansSerif", Font.BOLD, 30))
    field.set_bg_color("red")
    field.set_text("two")
    field.set_location((2, 3))
    (actor,) = grid.get_actors()
    assert (actor.get_text(), session.screenshot().getbbox()[0]) == ("two", 105)
    assert actor.get_text_height() > 30
    field.hide()
    field.set_text("three")
    assert session.screenshot().getbbox() is None
    field.show()
    cover = added(grid, Actor(block()), 2, 3)
    field.show()
    assert grid.get_actors() == [cover, field.get_text_actor()] and field.is_visible()


def test_vectors():
    vector = GGVector(3, -4)
    assert (vector.magnitude2(), vector.dot(GGVector(2, 1)), str(vector)) == (25, 2, "(3.0, -4.0)")
    assert vector.distance_to(vector.invert()) == 10
    assert GGVector(0, -1).get_direction() == pytest.approx(1.5 * math.pi)
    vector.normalize()
    vector.rotate(math.pi / 2)
    assert tuple(vector) == pytest.approx((0.8, 0.6))
    assert math.isnan(GGVector().get_normalized().x)


def test_circles_and_rectangles():
    center = GGVector(10, 0)
    circle, box = GGCircle(center, 5), GGRectangle(center, 0, 8, 2)
    center.x = 99
    assert [tuple(v) for v in box.get_vertexes()] == [(6, -1), (14, -1), (14, 1), (6, 1)]
    box.rotate(math.pi / 2)
    box.translate(GGVector(1, 0))
    found = (*box.get_center(), box.get_width(), box.get_height(), box.get_direction())
    assert found == pytest.approx((1, 10, 8, 2, math.pi / 2))
    assert not circle.is_intersecting(box) and circle.is_intersecting(GGVector(15, 0))
    circle.translate(GGVector(-5, 10))
    assert box.is_intersecting(circle) and box.is_intersecting(GGRectangle(box.get_vertexes()))
    with pytest.raises(TypeError, match="four corners"):
        GGRectangle([center])


@pytest.mark.parametrize("source", [Point(3, 4), (3, 4)])
def test_a_point_can_be_copied(source):
    copy = Point(source)
    copy.x += 1
    assert (copy, source) == ((4, 4), (3, 4))
