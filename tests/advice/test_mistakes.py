from pathlib import Path

import pytest
from support import added, stage

from actorgrid import (
    Actor,
    Color,
    GameGrid,
    GGButton,
    GGKeyListener,
    GGMouse,
    GGMouseListener,
    Location,
    TextEntry,
    ask_int,
    ask_text,
    delay,
    run,
    spawn,
)
from actorgrid.net import LobbyScreen
from actorgrid.testing import play


@pytest.mark.parametrize(
    ("base", "java", "python"),
    [
        (GameGrid, "mouseEvent", "mouse_event"),
        (Actor, "keyPressed", "key_pressed"),
        (Actor, "Act", "act"),
        (Actor, "Reset", "reset"),
        (LobbyScreen, "showMove", "show_move"),
        (GGKeyListener, "keyReleased", "key_released"),
        (GameGrid, "buttonClicked", "button_clicked"),
    ],
)
def test_an_override_in_javas_spelling_is_refused(base, java, python):
    with pytest.raises(TypeError, match=f"Mine.{java} .* {python}"):
        type("Mine", (base,), {java: lambda self: None, "__module__": "game"})
    assert type("Mine", (base,), {"tokenArrived": lambda self: None, "__module__": "game"})


class Forgetful(Actor):
    def __init__(self):
        pass


class ForgetfulGrid(GameGrid):
    def __init__(self):
        self.set_title("x")


class Hasty(Actor):
    def __init__(self):
        super().__init__()
        self.game_grid.get_actors()


class Deaf(GGMouseListener):
    def clicked(self):
        pass


class Sloppy(GGKeyListener):
    def key_presed(self, event):
        pass


def hide_reset_behind_a_field():
    grid = stage()
    grid.reset = True
    grid.do_reset()


class Javanese:
    def mouseEvent(self, mouse):
        pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: stage().getOneActorAt(Location()), "Write get_one_actor_at"),
        (lambda: GGMouse.lClick, "Write l_click"),
        (lambda: Location().equals(Location()), "self == obj"),
        (lambda: added(stage(), Forgetful()), r"super\(\).__init__"),
        (lambda: Forgetful().show(), r"super\(\).__init__"),
        (ForgetfulGrid, r"super\(\).__init__"),
        (Hasty, "None until the actor is added"),
        (lambda: Actor.move(), "Make an object first"),
        (lambda: added(stage(), Actor()).set_x(4 / 2), "//"),
        (lambda: stage().add_mouse_listener(Deaf(), 1), "method mouse_event"),
        (lambda: stage().add_mouse_listener(Deaf, 1), r"Write Deaf\(\)"),
        (lambda: stage().add_mouse_listener(Javanese(), 1), "Call it mouse_event"),
        (lambda: stage().add_mouse_listener(print, "click"), "GGMouse.l_click"),
        (lambda: stage().add_key_listener(stage()), "a method key_pressed"),
        (lambda: stage().add_mouse_listener(lambda: 0, 1), r"parameters \(mouse\)"),
        (lambda: stage().add_mouse_listener(Deaf().clicked, 1), r"parameters \(self, mouse\)"),
        (lambda: stage().add_mouse_listener(None, 1), r"leave out the \(\)"),
        (lambda: stage().add_key_listener(Sloppy()), "key_presed would never run"),
        (lambda: type("Mine", (Actor,), {"act": lambda: 0}), r"def act\(self\)"),
        (lambda: super("fish.png"), r"super\(\).__init__"),
        (lambda: Actor().set_location(2, 3), r"takes \(location\)"),
        (lambda: Actor().set_collision_circle(10), "a center point, a radius"),
        (lambda: Actor().add_collision_actor([]), "plural"),
        (lambda: Actor().x, r"get_x\(\)"),
        (lambda: stage().addActorNoRefresh, r"self\.add_actor\(actor, location, direction\)"),
        (lambda: stage().bg_color, r"get_bg_color\(\), or self\.set_bg_color\(value\)"),
        (lambda: stage().YELLOW, r"write Color\.yellow"),
        (lambda: stage().get_bg().setXORMode, "Write set_xor_mode"),
        (lambda: stage().get_panel().fill_polygon, "fill_general_path"),
        (lambda: stage().fly, "cheat sheet"),
        (lambda: GGButton("Hit").set_refresh_enabled, "not needed"),
        (lambda: Actor().displace, "left out. Keep the exact position"),
        (lambda: exec("from actorgrid import GGProgressBar"), "fill_rectangle"),
        (lambda: exec("GGKeyAdapter"), r"write actorgrid\.GGKeyListener"),
        (lambda: exec("import actorgrid; actorgrid.GGInputInt"), "ask_int"),
        (lambda: "a".equals, "a == b"),
        (lambda: Color.brown, '"brown"'),
        (lambda: TextEntry("Name"), "width"),
        (lambda: stage().play_sound("ping"), "GGSound.PING"),
        (lambda: Actor().get_one_actor_at, r"self\.game_grid\.get_one_actor_at"),
        (lambda: stage().move, r"your_actor\.move"),
        (lambda: stage().add_mouse_listener(print), "GGMouse.l_press"),
        (hide_reset_behind_a_field, "Rename the field"),
        (lambda: GGButton("Hit", print), "True or False"),
        (lambda: GGButton("Hit", 100, 40), r"width=\.\.\., height=\.\.\., primary=\.\.\.\)\.$"),
        (lambda: ask_int("Bet", 1, 100), r"minimum=\.\.\."),
        (lambda: ask_int("Bet", minimum=9, maximum=1), "Swap"),
        (lambda: spawn(None), r"spawn\(work, 1, 2\)"),
        (lambda: run(stage), "running already"),
    ],
)
def test_a_mistake_is_explained(mistake, message):
    with pytest.raises(Exception, match=message), play(mistake):
        pass


def test_mistakes_outside_run():
    with pytest.raises(TypeError, match=r"GameGrid, not GameGrid\(\)"):
        run(GameGrid())
    with pytest.raises(RuntimeError, match=r"run\(main\)"):
        ask_text("?")


@pytest.mark.parametrize("name", ["_init_", "__init_", "_init__", "__int__", "__innit__"])
def test_a_misspelt_constructor_is_refused(name):
    with pytest.raises(TypeError, match=f"Fish.{name} would never run. Call it __init__"):
        exec(f"class Fish(Actor):\n def {name}(self): super().__init__()", {"Actor": Actor})


def test_a_real_conversion_to_int_is_no_mistake():
    assert int(type("Die", (Actor,), {"__int__": lambda self: 6})()) == 6


class Unheard(GameGrid):
    def __init__(self):
        super().__init__(10, 10, 40)
        self.show()

    def key_pressed(self, event):
        pass


def blank_status_and_then_a_text():
    grid = stage()
    grid.set_status_text("")
    delay(0)
    grid.set_status_text("hi")


class UnheardActor(Actor):
    def mouse_event(self, mouse):
        pass


@pytest.mark.parametrize(
    ("program", "message"),
    [
        (lambda: stage().set_status_text("hi"), "add_status_bar"),
        (blank_status_and_then_a_text, "add_status_bar"),
        (lambda: GameGrid(10, 5).show(), "cell size"),
        (lambda: stage().set_simulation_period(0.2), "A second is 1000"),
        (lambda: added(stage(), Actor(), 200, 120), "to_location takes pixels"),
        (Unheard, r"Unheard.key_pressed .* self.add_key_listener"),
        (lambda: added(stage(), UnheardActor()), "self.game_grid.add_mouse_listener"),
    ],
)
def test_what_is_seldom_meant_gets_one_warning_at_the_users_line(program, message):
    with pytest.warns(UserWarning, match=message) as warnings, play(program) as session:
        for _ in range(2):
            session.press_key("a")
            session.click(5, 2)
            session.advance(1)
    assert [Path(warning.filename).parent.name for warning in warnings] in (["advice"], ["tests"])


def test_what_the_next_line_sets_right_gets_no_warning(recwarn):
    def main():
        grid = Unheard()
        grid.set_status_text("hi")
        grid.add_status_bar()
        grid.add_key_listener(grid)
        grid.remove_key_listener(grid)
        added(grid, Actor(), 12, 3)

    with play(main) as session:
        session.press_key("a")
    assert list(recwarn) == []
