import pytest
from support import added, stage

from actorgrid import (
    Actor,
    Color,
    GameGrid,
    GGKeyListener,
    GGMouse,
    GGMouseListener,
    Location,
    TextEntry,
    ask_text,
    run,
    spawn,
)
from actorgrid.testing import play


@pytest.mark.parametrize(
    ("base", "java", "python"),
    [
        (GameGrid, "mouseEvent", "mouse_event"),
        (Actor, "keyPressed", "key_pressed"),
        (Actor, "Act", "act"),
        (Actor, "getX", "get_x"),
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


class Javanese:
    def mouseEvent(self, mouse):
        pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: stage().getOneActorAt(Location()), "Write get_one_actor_at"),
        (lambda: GGMouse.lClick, "Write l_click"),
        (lambda: Location().equals(Location()), "a == b"),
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
        (lambda: stage().addActorNoRefresh, "porting page"),
        (lambda: Color.brown, '"brown"'),
        (lambda: TextEntry("Name"), "width"),
        (lambda: stage().play_sound("ping"), "GGSound.PING"),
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
