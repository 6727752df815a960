"""Real windows under Xvfb."""

import signal

import pytest
from PIL import Image, ImageChops
from windows import eventually, similar

HEAD = """
import sys
from PIL import Image
from actorgrid import *
from actorgrid.window.desktop._window import GridWindow

def block(color, size=20):
    return Image.new("RGBA", (size, size), color)

def counting(window, now, draw=GridWindow.draw_frame):
    counting.frames += 1
    draw(window, now)

counting.frames, GridWindow.draw_frame = 0, counting
"""

SCENE = """
def main():
    grid = GameGrid(8, 6, 50, Color.gray)
    grid.set_bg_color((20, 60, 90))
    grid.add_status_bar(30)
    grid.set_status_text("Grüße 你好")
    grid.get_bg().fill_circle((60, 240), 40)
    grid.create_tile_map(4, 4, 20, 20).set_image(block("orange"), 1, 1)
    grid.get_tile_map().set_position((300, 220))
    flag = Image.new("RGBA", (41, 21), "red")
    flag.paste("yellow", (25, 0, 41, 9))
    for x, direction in enumerate((0, 30, 90, 180, 225)):
        for y in (0, 1):
            grid.add_actor(actor := Actor(True, flag), (x, y), direction)
            actor.set_horz_mirror(y == 1)
    grid.add_actor(ghost := Actor("sprites/token_0.png"), (6, 1))
    ghost.set_opacity(0.5)
    ghost.set_scale(0.75)
    grid.add_actor(Actor("sprites/token_1.png"), (7, 5))
    grid.add_actor(TextActor("Text", "white", "blue", ("Serif", 3, 24)), (3, 3))
    grid.add_actor(GGButton("Button"), (6, 3))
    grid.show()

if __name__ == "__main__":
    from actorgrid.testing import play
    with play(main) as session:
        session.screenshot().save("composed.png")
    run(main)
"""


def test_gl_shows_what_a_tests_screenshot_shows(display, tmp_path):
    window = display.window(display.script(HEAD + SCENE))
    with Image.open(tmp_path / "composed.png") as composed:
        assert window.screenshot().size == composed.size
        difference = ImageChops.difference(window.screenshot(), composed)
    assert sum(difference.convert("L").histogram()[40:]) < 10


CLICKS = """
class Game(GameGrid):
    def __init__(self):
        super().__init__(%s, navigation=False)
        self.set_bg_color("white")
        self.add_mouse_listener(self, GGMouse.l_click | GGMouse.r_click | GGMouse.l_d_click)
        self.add_key_listener(self)
        self.show()

    def mouse_event(self, mouse):
        cell = self.to_location(mouse.get_x(), mouse.get_y())
        self.add_actor(Actor(block("red", self.get_cell_size())), cell)
        print(mouse.get_event(), cell)

    def key_pressed(self, event):
        print(event.get_key_code(), repr(event.get_key_char()), counting.frames)

run(Game)
"""


def test_clicks_find_their_cell_at_any_size(display):
    game = display.script(HEAD + CLICKS % "10, 5, 40")
    window = display.window(game)
    for x, y in ((400, 10), (0, 0), (399, 199)):
        window.click(x, y)
    window.place(0, 0)
    window.resize(1002, 402)  # Twice the size, with 100 px to spare on each side.
    eventually(lambda: window.pixel(890, 390) == (255, 0, 0))
    window.click(99, 100)
    window.click(179, 80, button=3)
    window.click(180, 79, times=2)
    eventually(lambda: "8 " in game.output())
    assert game.output().splitlines() == [
        "4 (0, 0)",
        "4 (9, 4)",
        "128 (0, 1)",
        "4 (1, 0)",
        "8 (1, 0)",
    ]
    eventually(lambda: window.pixel(180, 79) == (255, 0, 0))
    assert [window.pixel(x, 300) == (255, 255, 255) for x in (99, 100, 901, 902)] == [
        False,
        True,
        True,
        False,
    ]


def test_a_large_grid_fits_the_screen_keys_arrive_and_an_idle_scene_draws_nothing(display):
    game = display.script(HEAD + CLICKS % "100, 50, 40")
    window = display.window(game)
    _, _, width, height = window.geometry()
    assert width < 1280 and width / height == pytest.approx(2, abs=0.01)
    window.key("Left", "a", "Return", "F1", "7")
    display.xdotool("sleep", 0.5, "key", "space")
    eventually(lambda: "32 " in game.output())
    keys, frames = zip(*(line.rsplit(" ", 1) for line in game.output().splitlines()), strict=True)
    assert keys == ("37 '\\uffff'", "65 'a'", "10 '\\n'", "112 '\\uffff'", "55 '7'", "32 ' '")
    assert frames[-1] == frames[-2]


def test_a_key_comes_up_even_if_shift_has_changed_its_meaning(display):
    game = display.script(HEAD + CLICKS % "10, 5, 40")
    display.window(game).key("a")
    press = ("keydown", "Shift_L", "keydown", 10, "keyup", "Shift_L", "keyup", 10)
    display.xdotool(*press, "sleep", 0.7, *press, "key", "space")
    eventually(lambda: "32 " in game.output())
    assert game.output().count("!") == 2


def test_thin_lines_survive_a_much_smaller_window(display):
    window = display.window(display.script(HEAD + CLICKS % "100, 50, 40, 'black'"))
    picture = window.screenshot()
    row = "".join("#" if picture.getpixel((x, 6))[0] < 240 else " " for x in range(picture.width))
    assert len(row.split()) == 101


WAITING = """
class Game(GameGrid):
    def __init__(self):
        super().__init__(10, 2, 40)
        self.add_mouse_listener(lambda mouse: (print("handler"), delay(10**6)), GGMouse.l_click)
        self.add_actor(walker := Actor(block("red")), (0, 0))
        self.show()
        self.do_run()
        while True:
            walker.move()
            delay(200)
            walker.turn(180)
            self.set_title("running" if self.is_running() else "paused")

    def act(self):
        delay(10**6)

run(Game)
"""


def test_frames_and_the_bar_go_on_while_constructor_handler_and_act_all_wait(display):
    game = display.script(HEAD + WAITING)
    window = display.window(game)
    window.click(300, 60)
    eventually(lambda: "handler" in game.output())
    places = set()
    eventually(
        lambda: places.add(window.screenshot().crop((0, 0, 99, 40)).getbbox()) or len(places) >= 12
    )
    window.click(115, 105)
    eventually(lambda: window.title() == "paused")
    game.send_signal(signal.SIGINT)
    assert (game.wait(30), game.output()) == (130, "handler\n")


DIALOG = """
def main():
    name = ask_text("Name?", title="Question")
    for x, color in ((0, "red"), (500, "blue")):
        grid = GameGrid(200, 200)
        grid.set_title(color)
        grid.set_bg_color(color)
        grid.set_position(x, 100)
        grid.add_mouse_listener(lambda mouse: %s, GGMouse.l_click)
        grid.show()
    print(name)

run(main)
"""


@pytest.mark.parametrize(
    ("ending", "status", "words"), [("sys.exit(5)", 5, ""), ("1 / 0", 1, "ZeroDivisionError")]
)
def test_a_dialog_then_two_grids_then_the_end(display, ending, status, words):
    game = display.script(HEAD + DIALOG % ending)
    dialog = display.window(game, "Question")
    dialog.type("ab")
    dialog.key("ctrl+a", "ctrl+c", "End", "ctrl+v", "Left", "BackSpace")
    dialog.type("ü好")
    dialog.key("Return")
    red, blue = display.window(game, "red"), display.window(game, "blue")
    assert (red.pixel(9, 9), blue.pixel(9, 9), blue.geometry()[:2]) == (
        (255, 0, 0),
        (0, 0, 255),
        (500, 100),
    )
    red.click(9, 9)
    assert game.wait(30) == status
    assert game.output().startswith("abü好b\n") and words in game.output()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_click_or_a_key_in_the_game_brings_its_dialog_back(display, by_key):
    code = """
grid = GameGrid(500, 400)
grid.set_bg_color("red")
run(lambda: (grid.show(), show_message("Boom", title="Dialog")))"""
    game = display.script(HEAD + code)
    grid, dialog = display.window(game, "actorgrid"), display.window(game, "Dialog")
    display.xdotool("windowraise", grid.id)
    eventually(lambda: dialog.pixel(5, 5) == (255, 0, 0))
    grid.key("Escape") if by_key else grid.click(5, 5)
    eventually(lambda: dialog.pixel(5, 5) == (30, 35, 47))


def test_a_clipboard_whose_bytes_are_no_text_counts_as_empty(display):
    code = """
GridWindow.get_clipboard_text = lambda window: bytes([255, 254]).decode()  # As pyglet does.
grid = GameGrid(200, 200)
grid.set_bg_color("red")
grid.add_key_listener(lambda event: print([get_clipboard()]))
run(grid.show)"""
    game = display.script(HEAD + code)
    display.window(game).key("v")
    assert eventually(game.output).startswith("['']")


STATES = """
class Game(GameGrid, GGWindowStateListener):
    def __init__(self):
        super().__init__(200, 200)
        self.set_bg_color("red")
        self.add_window_state_listener(self)
        self.add_exit_listener(self)
        self.show()
        self.activate()

    def window_activated(self):
        print("activated")

    def window_moved(self, x, y):
        print("moved", x, y, self.get_position())

    def window_iconified(self):
        print("iconified")

    def window_deiconified(self):
        print("back")

    def notify_exit(self):
        print("closing")

run(Game)
print("returned")
"""


def test_the_windows_state_is_reported_and_closing_it_ends_the_run(display):
    game = display.script(HEAD + STATES)
    window = display.window(game)
    eventually(lambda: "activated" in game.output())
    window.place(30, 40)
    eventually(lambda: "moved 30 40 Point(x=30, y=40)" in game.output())
    display.xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
    eventually(lambda: "iconified\nback" in game.output() and window.pixel(9, 9) == (255, 0, 0))
    window.close()
    assert game.wait(30) == 0 and game.output().endswith("closing\nreturned\n")


CHURN = """
def main():
    grid = GameGrid(300, 300)
    grid.add_actor(Actor(block("blue")), (280, 280))
    grid.show()
    for round in range(40):
        actors = [Actor(block((255, round, n, 255), 120)) for n in range(10)]
        actors += [Actor(block("white", 4)) for _ in range(20 * round)]
        for actor in actors:
            grid.add_actor(actor, (100, 100))
        drawn = counting.frames
        while counting.frames == drawn:
            delay(1)
        for actor in actors[: -1 if round == 39 else None]:
            actor.remove_self()
    grid.add_actor(Actor(block("lime", 1500)), (-700, 0))
    print("done")

run(main)
"""


def test_pictures_outlive_rebuilds_of_the_atlas(display):
    game = display.script(HEAD + CHURN)
    window = display.window(game)
    eventually(lambda: game.output() and window.pixel(10, 10) == (0, 255, 0))
    assert game.output() == "done\n"
    assert [window.pixel(n, n) for n in (70, 100, 280)] == [(0, 0, 0), (255, 255, 255), (0, 0, 255)]


FROZEN = """
def main():
    grid = GameGrid(99, 99)
    grid.set_bg_color("red")
    grid.show()
    while not counting.frames:
        delay(10)
    while grid: pass

run(main)
"""


def test_a_loop_that_never_waits_is_named_and_can_be_interrupted(display):
    game = display.script(HEAD + FROZEN)
    assert similar(display.window(game).pixel(5, 5), (255, 0, 0))
    eventually(lambda: "while grid: pass" in game.output())
    game.send_signal(signal.SIGINT)
    assert game.wait(30) == 130 and "Traceback" not in game.output()


def test_a_long_status_text_uses_the_width_of_a_wide_window(display):
    source = """
def main():
    grid = GameGrid(200, 200)
    grid.add_status_bar(30)
    grid.set_status_text("word " * 20)
    grid.show()
run(main)
"""
    window = display.window(display.script(HEAD + source))
    window.place(0, 0)
    window.resize(800, 231)

    def written_width():
        bar = window.screenshot().crop((0, 201, 800, 231)).convert("L")
        left, _, right, _ = bar.point(lambda v: 255 * (v > 99)).getbbox() or (0, 0, 0, 0)
        return right - left

    assert eventually(lambda: 650 < written_width() < 780)


def test_a_window_follows_its_grids_size_until_the_player_chooses_one(display):
    source = """
def main():
    grid = GameGrid(4, 4, 50, bg_color="red", navigation=False)
    grid.add_key_listener(lambda _: grid.set_nb_horz_cells(grid.nb_horz_cells + 2))
    grid.show()
run(main)
"""
    window = display.window(display.script(HEAD + source))
    window.place(0, 0)
    window.key("a")
    eventually(lambda: window.geometry()[2:] == (301, 201))
    window.resize(900, 402)
    eventually(lambda: similar(window.pixel(200, 390), (255, 0, 0)))
    window.key("a")
    eventually(lambda: similar(window.pixel(80, 390), (255, 0, 0)))
    assert window.geometry()[2:] == (900, 402)


@pytest.mark.parametrize("side", [415, 437, 250])
def test_tiles_join_without_a_seam_at_any_window_size(display, side):
    source = """
def main():
    grid = GameGrid(320, 320, bg_color="white")
    tiles = grid.create_tile_map(10, 10, 32, 32)
    for n in range(100):
        tiles.set_image("sprites/earth.png", n % 10, n // 10)
    grid.show()
run(main)
"""
    # Opened at that size, its first frame has the pictures rendered for it.
    sized = f"GridWindow._fitted_size = lambda self: ({side}, {side})\n"
    window = display.window(display.script(HEAD + sized + source))
    eventually(lambda: window.screenshot().convert("L").getextrema()[0] > 40)
    assert window.screenshot().getchannel("B").getextrema()[1] < 120


def test_actors_that_fill_their_cells_join_without_a_seam(display):
    source = """
GridWindow._fitted_size = lambda self: (415, 415)
def main():
    grid = GameGrid(10, 10, 32, bg_color="white", navigation=False)
    for n in range(100):
        grid.add_actor(Actor("sprites/earth.png"), divmod(n, 10))
    grid.show()
run(main)
"""
    window = display.window(display.script(HEAD + source))
    eventually(lambda: window.screenshot().convert("L").getextrema()[0] > 40)
    assert window.screenshot().crop((0, 0, 413, 413)).getchannel("B").getextrema()[1] < 120


def test_a_grid_that_opens_between_two_panes_has_its_own_size(display):
    source = """
def main():
    ModelessOptionPane(600, 40, "Connecting")
    grid = GameGrid(400, 300, bg_color="red")
    grid.set_title("Game")
    grid.set_position(20, 40)
    grid.show()
    ModelessOptionPane(600, 300, "Rules")
run(main)
"""
    window = display.window(display.script(HEAD + source), "Game")
    eventually(lambda: all(similar(window.pixel(*p), (255, 0, 0)) for p in ((5, 5), (395, 295))))


EATEN = """
class Eater(Actor):
    def act(self):
        self.move()
        self.game_grid.get_actors()[0].remove_self()
        self.game_grid.add_actor(Actor(block("blue")), (2, 0))
        print("eaten")

def main():
    grid = GameGrid(3, 1, 100, navigation=False)
    grid.set_bg_color("white")
    grid.add_actor(Actor(block("red", 80)), (1, 0))
    grid.add_actor(Eater(block("green")), (0, 0))
    grid.add_key_listener(lambda _: grid.do_pause())
    grid.set_simulation_period(600_000)
    grid.show()
    delay(1)
    grid.do_run()

run(main)
"""


def test_gl_shows_a_meetings_changes_when_the_pictures_meet(display):
    game = display.script(HEAD + EATEN)
    window = display.window(game)
    eventually(lambda: "eaten" in game.output())
    red, white, blue = (255, 0, 0), (255, 255, 255), (0, 0, 255)
    assert [window.pixel(150, 20), window.pixel(250, 50)] == [red, white]
    window.key("p")
    eventually(lambda: [window.pixel(150, 20), window.pixel(250, 50)] == [white, blue])
