import pytest
from support import added, block

from actorgrid import Actor, Color, Font, GameGrid, Location, Point


@pytest.fixture
def bg(session):
    return session.grid.get_bg()


@pytest.mark.parametrize(
    ("draw", "box"),
    [
        (lambda bg: bg.draw_line(10, 20, 50, 20), (10, 20, 51, 21)),
        (lambda bg: bg.draw_line(Point(7, 90), Point(7, 3)), (7, 3, 8, 91)),
        (lambda bg: bg.draw_point((5, 6)), (5, 6, 6, 7)),
        (lambda bg: bg.draw_rectangle(Point(30, 40), Point(10, 20)), (10, 20, 31, 41)),
        (lambda bg: bg.fill_rectangle(Point(30, 40), Point(10, 20)), (10, 20, 31, 41)),
        (lambda bg: bg.fill_circle(Point(100, 100), 20), (80, 80, 121, 121)),
        (lambda bg: bg.draw_circle(Point(100, 100), 20), (80, 80, 121, 121)),
        (lambda bg: bg.fill_arc(Point(100, 100), 20, 0, 180), (80, 80, 121, 101)),
        (lambda bg: bg.draw_arc(Point(100, 100), 20, 180, 90), (80, 100, 101, 121)),
        (lambda bg: bg.fill_general_path([(5, 5), (25, 5), (25, 9), (5, 9)]), (5, 5, 26, 10)),
        (lambda bg: bg.fill_cell(Location(1, 2), "red"), (40, 80, 81, 121)),
        (lambda bg: bg.fill_cell(Location(1, 2), "red", False), (41, 81, 80, 120)),
        (lambda bg: bg.draw_image(block()), (0, 0, 20, 20)),
        (lambda bg: bg.draw_image(block(), -5, 390), (0, 390, 15, 401)),
        (lambda bg: bg.draw_line(-500, 9, 5000, 9), (0, 9, 401, 10)),
        (lambda bg: bg.fill_cell(Location(-3, 0), "red"), None),
    ],
)
def test_what_a_drawing_covers(session, bg, draw, box):
    draw(bg)
    assert session.screenshot().point(lambda v: 255 * (v > 90)).getbbox() == box


def test_the_pen(session, bg):
    assert (bg.get_paint_color(), bg.get_line_width()) == (Color.white, 1)
    bg.set_paint_color("Light Grey")
    bg.set_line_width(5)
    bg.draw_rectangle((20, 20), (60, 60))
    assert session.screenshot().getbbox() == (18, 18, 63, 63)
    assert [bg.get_color(Point(*p)) for p in ((18, 18), (40, 40))] == [
        Color.light_gray,
        Color.black,
    ]
    session.grid.set_grid_color(None)
    assert (bg.get_paint_color(), session.screenshot().getbbox()) == (Color.white, None)


def test_edges_are_anti_aliased(session, bg):
    bg.fill_circle((100, 100), 30)
    assert len(session.screenshot().getcolors()) > 10


def test_text_stands_on_its_baseline(session, bg):
    bg.set_font(Font("SansSerif", Font.BOLD, 48))
    assert bg.get_font().size == 48
    bg.draw_text("HE", Point(10, 55))
    left, top, _, bottom = session.screenshot().getbbox()
    assert (left, bottom) == (13, 55) and 21 <= top <= 22


def test_clear_repaints_colour_image_and_lines(session, bg):
    grid = session.grid
    grid.set_bg_image_path(block(30, 30, "blue"))
    grid.set_bg_image_pos(Point(45, 45))
    grid.set_grid_color(Color.red)
    grid.set_bg_color(1, 2, 3)
    bg.fill_cell(Location(0, 0), Color.green)
    added(grid, Actor(block()))
    assert bg.get_color(Location(0, 0)) == Color.green
    bg.clear()
    places = (Location(0, 0), Location(1, 1), Point(40, 7), Point(400, 400), Location(-1, 0))
    assert [bg.get_color(p) for p in places] == [
        (1, 2, 3),
        Color.blue,
        Color.red,
        Color.red,
        Color.black,
    ]
    bg.clear(Color.white)
    assert grid.get_bg_color() == bg.get_color(Location(0, 0)) == Color.white


def test_save_and_restore(bg):
    bg.fill_cell((0, 0), "red")
    bg.restore()
    bg.save()
    for _ in range(2):
        bg.fill_cell((0, 0), Color(0, 0, 255, 128))
        assert bg.get_color(Location(0, 0)) == (127, 0, 128)
        bg.restore()
        assert bg.get_color(Location(0, 0)) == Color.red


@pytest.mark.parametrize(
    ("draw", "box", "filled"),
    [
        (lambda p: p.line(0, 10, 5, 10), (200, 200, 301, 201), True),
        (lambda p: p.draw(5, 5), (200, 300, 301, 301), True),
        (lambda p: p.point(-10, 20), (0, 0, 1, 1), True),
        (lambda p: p.circle(1, True), (180, 280, 221, 321), True),
        (lambda p: p.circle(1, False), (180, 280, 221, 321), False),
        (lambda p: p.rectangle(2, 4, True), (180, 260, 221, 341), True),
        (lambda p: p.rectangle(0, 0, 5, 5, False), (200, 300, 301, 401), False),
        (lambda p: p.triangle(-1, 4, 1, 4, 0, 6, True), (180, 280, 221, 321), True),
    ],
)
def test_the_panel_has_y_upward(session, draw, box, filled):
    panel = session.grid.get_panel()
    panel.window(-10, 10, 0, 20)
    panel.color(Color.red)
    panel.move(0, 5)
    draw(panel)
    picture = session.screenshot()
    assert picture.point(lambda v: 255 * (v > 40)).getbbox() == box
    assert (
        picture.getpixel(((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)) == Color.red
    ) == filled


@pytest.mark.parametrize("tiled", [False, True])
def test_what_fills_the_cells_covers_the_closing_pixels_too(session, tiled):
    if tiled:
        tiles = session.grid.create_tile_map(2, 2, 200, 200)
        for column, row in ((0, 0), (0, 1), (1, 0), (1, 1)):
            tiles.set_image(block(200, 200), column, row)
    else:
        session.grid.set_bg_image_path(block(400, 400))
    assert session.screenshot().getcolors() == [(401 * 401, (255, 0, 0))]


def test_the_background_colour_can_be_a_keyword():
    assert GameGrid(3, 3, 20, bg_color="blue").get_bg().get_color(Location(1, 1)) == Color.blue
