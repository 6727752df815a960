import pytest
from support import added, block, stage

from actorgrid import (
    Actor,
    Color,
    GGButton,
    GGButtonListener,
    GGButtonOverListener,
    GGCheckButton,
    GGMouse,
    GGRadioButton,
    GGRadioButtonGroup,
    GGToggleButton,
    Location,
    Point,
    TextActor,
    ToolBar,
    ToolBarAdapter,
    ToolBarItem,
    ToolBarSeparator,
    ToolBarStack,
    ToolBarText,
    delay,
)
from actorgrid.testing import play

LOOKS = [Color.red, Color.green, Color.blue, Color.yellow]


@pytest.fixture
def art(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, color in enumerate(LOOKS):
        block(color=color).save(f"art_{number}.png")
    return "art.png"


class Log(GGButtonListener, GGButtonOverListener):
    def __init__(self, button):
        self.events = []
        button.add_button_listener(self)
        button.add_button_over_listener(self)

    def button_pressed(self, button):
        self.events.append("pressed")

    def button_released(self, button):
        self.events.append("released")

    def button_clicked(self, button):
        self.events.append("clicked")

    def button_entered(self, button):
        self.events.append("entered")

    def button_exited(self, button):
        self.events.append("exited")


def test_a_click_needs_its_release_on_the_button(session):
    log = Log(added(session.grid, GGButton("Go"), 2, 2))
    session.click(100, 100)
    session.drag(100, 100, 300, 100)
    assert log.events == [
        "entered",
        "pressed",
        "released",
        "clicked",
        "pressed",
        "exited",
        "released",
    ]


def test_every_rapid_click_counts_and_none_falls_through(session):
    clicks, beneath = [], []
    session.grid.add_mouse_listener(beneath.append, GGMouse.l_click)
    button = added(session.grid, GGButton("Go"), 2, 2)
    button.add_button_listener(clicks.append)
    for _ in range(3):
        session.press_mouse(100, 100)
        session.release_mouse(100, 100)
    assert clicks == [button] * 3 and beneath == []


def test_disabled_hotspot_and_added_again(session):
    clicks, button = [], added(session.grid, GGButton("Go"), 2, 2)
    button.add_button_listener(clicks.append)
    button.set_enabled(False)
    session.click_button("Go")
    button.set_enabled(True)
    button.set_hotspot_area(Point(0, 0), 10, 10)
    session.click(120, 100)
    assert clicks == []
    button.remove_self()
    button.set_text("Again")
    added(session.grid, button, 5, 5)
    session.click_button("Again")
    assert clicks == [button]


def test_image_buttons_are_inert_until_listened_to(session, art):
    button = added(session.grid, GGButton(art, True))

    def looks():
        for act, place in (
            (session.move_mouse, 99),
            (session.move_mouse, 20),
            (session.press_mouse, 20),
        ):
            act(place, place)
            yield LOOKS.index(session.screenshot().getpixel((20, 20)))
        session.release_mouse(20, 20)

    assert list(looks()) == [0, 0, 0]
    button.add_button_listener(id)
    assert list(looks()) == [0, 2, 1]


def test_toggle_and_check_switch_on_the_press_and_setters_are_silent(session, art):
    class Listener(list):
        def button_toggled(self, button, on):
            self.append(on)

        button_checked = button_toggled

    log = Listener()
    toggle = added(session.grid, GGToggleButton(art, True))
    check = added(session.grid, GGCheckButton("Sound", True), 2, 2)
    toggle.add_toggle_button_listener(log)
    check.add_check_button_listener(log)
    session.press_mouse(20, 20)
    assert toggle.is_toggled() and session.screenshot().getpixel((20, 20)) == LOOKS[3]
    session.release_mouse(20, 20)
    session.click(140, 100)  # On the label.
    assert log == [True, False] and not check.is_checked()
    toggle.set_toggled(False)
    check.set_checked(True)
    assert len(log) == 2 and check.is_checked() and not toggle.is_toggled()


def test_one_radio_button_of_a_group_is_selected(session):
    class Listener(list):
        def button_selected(self, button, selected):
            self.append((button.get_text(), selected))

    a, b = (
        added(session.grid, GGRadioButton("a", True), 1, 1),
        added(session.grid, GGRadioButton("b"), 1, 2),
    )
    group = GGRadioButtonGroup(a, b)
    group.add_radio_button_listener(log := Listener())
    for label in "abb":
        session.click_button(label)
    assert log == [("b", True)] and not a.is_selected()
    a.set_selected(True)
    assert group.get_selected_button() is a and not b.is_selected() and len(log) == 1


def test_a_tool_bar_lines_up_and_reports(art):
    class Listener(ToolBarAdapter):
        def left_pressed(self, item):
            log.append(item)

        def left_released(self, item):
            log.append("up")

        def right_double_clicked(self, item):
            log.append("twice")

    with play(stage, 300, 100, 1) as session:
        log, bar, stack = [], ToolBar(session.grid), ToolBarStack(art, 2)
        text, item = ToolBarText("Hi", 20), ToolBarItem(art, 3)
        bar.add_item(item, ToolBarSeparator(5, 20, Color.white), stack, text)
        bar.add_tool_bar_listener(Listener())
        bar.show(Location(0, 0))
        bar.set_location(Location(10, 30))
        assert session.screenshot().getbbox() == (10, 30, 55 + text.get_width(), 50)
        for x in (29, 35, 55):
            session.click(x, 30)
        session.double_click(55, 30, right=True)
        assert log == [item, "up", stack, "up", text, "up", "twice"]
        stack.show_next()
        assert ToolBarStack.get_selected_item_ids() == [-1]
        stack.set_selected(True)
        assert (stack.get_item_id(), stack.is_selected(), ToolBarStack.get_selected_item_ids()) == (
            1,
            True,
            [1],
        )
        stack.show_next()
        assert session.screenshot().getpixel((40, 40)) == LOOKS[2]


def test_only_what_feels_the_mouse_shields_a_button(session):
    lower, upper = (Log(added(session.grid, GGButton(label), 5, 5)) for label in "ab")
    added(session.grid, TextActor("a label on top", "white", "blue", align="center"), 5, 5)
    session.click(220, 220)
    assert lower.events == [] and upper.events.count("clicked") == 1
    cover = added(session.grid, Actor(block()), 5, 5)
    cover.add_mouse_touch_listener(lambda *_: None, GGMouse.l_press)
    session.click(220, 220)
    assert upper.events.count("clicked") == 1


@pytest.mark.parametrize("how", ["greyed", "hidden", "absent", "usable"])
def test_a_queued_press_counts_only_if_the_button_was_usable_then(session, how):
    hit, deal = GGButton("Hit"), added(session.grid, GGButton("Deal"), 2, 2)
    log = Log(hit)
    if how != "absent":
        added(session.grid, hit, 5, 5).set_enabled(how != "greyed")
    if how == "hidden":
        hit.hide()

    def dealing(_):
        delay(500)
        hit.remove_self()
        added(session.grid, hit, 5, 5).set_enabled(True)

    deal.add_button_listener(dealing)
    session.click(deal)
    session.click(Location(5, 5))
    session.advance(1000)
    assert log.events.count("clicked") == (how == "usable")
    session.click(hit)
    assert log.events.count("clicked") == (how == "usable") + 1
