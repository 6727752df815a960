from itertools import pairwise

import pytest
from support import added, block
from texts import text_faults

from actorgrid import Actor, GGButton, Panel, TextEntry


@pytest.fixture
def panel(session):
    return Panel(session.grid, 50, 20, 300)


def edges(actor):
    x, width = actor.get_pixel_location().x, actor.get_width(0)
    return x - width // 2, x - width // 2 + width


def test_rows_follow_each_other_and_a_y_moves_them_on(panel):
    rows = [panel.add_row(Actor(block(20, 30)), y=y) for y in (None, None, 200, None)]
    assert [row.get_pixel_location() for row in rows] == [(60, y) for y in (35, 73, 200, 238)]
    assert panel.get_bottom() == 261


def test_buttons_share_equally_what_the_others_leave(panel):
    row = [TextEntry(100), panel.button("A", print), panel.button("Longer", print)]
    assert panel.add_row(*row) is row[0]
    assert list(map(edges, row)) == [(50, 150), (158, 250), (258, 350)]


def test_a_long_label_gets_the_room_that_it_needs(panel):
    labels = ("Ja", "Gegen den Computer spielen", "Nein")
    row = [panel.button(label, print) for label in labels]
    panel.add_row(*row)
    assert row[1].get_width(0) >= GGButton(labels[1]).get_width(0) - 24
    assert all(edges(a)[1] + 8 == edges(b)[0] for a, b in pairwise(row))
    assert 347 <= edges(row[-1])[1] <= 350


def test_a_text_pushes_a_button_with_a_width_to_the_right(panel):
    button = panel.button("OK", print, width=80)
    panel.add_row(panel.text("word " * 99), button)
    assert edges(button) == (270, 350)


@pytest.mark.parametrize("words", ["many words " * 900, "很长的句子" * 900])
def test_a_text_wraps_to_its_room_and_lines(panel, words):
    text = panel.add_row(panel.text("short", lines=3))
    assert panel.get_bottom() == 20 + 3 * 18 + 8
    text.set_text(words)
    assert 250 < text.get_text_width() <= 300
    assert text.get_text().count("\n") == 2 and text.get_text().endswith("…")


def test_a_choice_reports_values_even_under_equal_labels(session, panel):
    heard = []
    buttons = panel.add_choice({1: "Same", None: "Same"}, 1, heard.append)
    assert [button.is_selected() for button in buttons.values()] == [True, False]
    session.click(buttons[None])
    assert heard == [None]


def test_widgets_lie_on_top_and_clear_leaves_the_games_actors(session, panel):
    own, clicks = added(session.grid, Actor(block())), []
    button = panel.add_row(panel.button("Go", lambda: clicks.append(1)))
    panel.put(type("Cover", (Actor,), {})(block(300, 60)), 200, 40)
    assert session.screenshot().getpixel((70, 37))[:3] != (255, 0, 0)
    session.click(70, 37)
    panel.show_if(False, button)
    session.click(70, 37)
    assert clicks == [1]
    panel.clear()
    assert (session.grid.get_actors(), panel.get_bottom()) == ([own], 20)


def test_mistakes_are_named(panel):
    with pytest.raises(TypeError, match="Leave out the"):
        panel.button("Go", None)
    with pytest.raises(ValueError, match="dict of values"):
        panel.add_choice({"easy": "Easy"}, "Easy", print)
    with pytest.raises(ValueError, match="align"):
        panel.text("x", align="middle")


def test_a_button_outgrows_its_width_as_far_as_its_row_has_room(session, panel):
    labels = ("Nein", "Noch einmal spielen")
    short, long = row = [panel.button(label, print, width=80) for label in labels]
    panel.add_row(*row)
    assert short.get_width(0) == 80 < long.get_width(0) and text_faults(session) == []
    row = [panel.button("Rückgängig machen", print, width=140) for _ in range(2)]
    panel.add_row(*row)
    assert edges(row[-1])[1] <= 350 and text_faults(session) == []
