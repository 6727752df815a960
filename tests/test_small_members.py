"""Getters and switches that no test of a larger behaviour runs."""

from importlib.metadata import version

import pytest
from support import added, block

from actorgrid import (
    Actor,
    Color,
    Font,
    GGCheckButton,
    GGToggleButton,
    TextActor,
    delay,
    run,
    show_message,
)
from actorgrid.net import Relay, TcpAgent, TcpNode
from actorgrid.testing import play
from actorgrid_games.examples import tic_tac_toe


def test_a_colours_parts():
    color = Color(1, 2, 3, 4)
    assert (color.get_red(), color.get_green(), color.get_blue(), color.get_alpha()) == (1, 2, 3, 4)


def test_labels_and_texts():
    assert (GGCheckButton("Sound").get_text(), GGToggleButton("On").get_text()) == ("Sound", "On")
    text = TextActor("Hello")
    assert text.get_width() == 2 * text.get_text_width()


def test_a_grid_gives_back_what_it_was_told(session):
    grid, font = session.grid, Font("Serif", Font.BOLD, 21)
    grid.add_status_bar(20)
    grid.set_status_text("Ready")
    grid.get_bg().set_font(font)
    assert (grid.get_status_text(), grid.get_bg().get_font()) == ("Ready", font)
    assert grid.is_mouse_enabled()
    grid.set_mouse_enabled(False)
    assert not grid.is_mouse_enabled()


def test_a_removed_act_listener_is_not_called(session):
    session.grid.add_act_listener(listener := lambda: pytest.fail("it was called"))
    assert session.grid.remove_act_listener(listener)
    assert not session.grid.remove_act_listener(listener)
    session.grid.do_run()
    session.advance(300)


def test_an_actors_scale_neighbours_and_jumps(session):
    actor, other = (added(session.grid, Actor(block())) for _ in range(2))
    assert actor.get_colliding_actors() == [other]
    actor.set_scale(2)
    assert actor.get_scale() == 2
    actor.set_smooth(False)
    actor.act = actor.move
    session.grid.do_run()
    session.advance_until(lambda: actor.get_x() == 2)
    assert session.drawn_position(actor) == actor.get_pixel_location()


def test_a_message_waits_for_its_answer():
    seen = []
    with play(lambda: seen.append(show_message("Done"))) as session:
        assert (session.dialog_text, seen) == ("Done", [])
        session.answer()
        assert seen == [None]


def test_run_returns_when_nothing_is_left_to_do():
    seen = []
    run(seen.append, 7)
    assert seen == [7]


def test_what_is_added_to_a_lobbys_panel_goes_with_it():
    with play(tic_tac_toe.main) as session:
        actor = session.grid.add_to_panel(Actor(block()), 760, 200)
        assert actor.get_location() == (760, 200)
        session.grid.clear_panel()
        assert actor not in session.grid.get_actors()


def test_an_agent_answers_for_its_node():
    statuses, finished = [], []

    def main():
        with Relay(port=9000):
            agent = TcpAgent("127.0.0.1", 9000, None, "room", "bridge")
            assert not agent.is_connected()
            agent.connect_to_relay(" anna ")
            assert agent.is_connected()
            assert (agent.get_agent_name(), agent.get_personal_name()) == (" anna ", "anna")
            assert (agent.get_relay(), agent.get_port()) == ("127.0.0.1", 9000)
            assert agent.get_clock_time() == 0 <= agent.send_synch_request()
            assert agent.get_clock_time() > 0
            listener = type("Listener", (), {"status_received": statuses.append})()
            agent.get_tcp_node().add_tcp_node_listener(listener)
            agent.send_relay_request(TcpNode.GET_SERVER_STATUS)
            delay(100)
            finished.append(agent.get_version())

    with play(main) as session:
        session.advance(1000)
    assert statuses[-1].endswith("1 in this room") and finished == [version("actorgrid")]
