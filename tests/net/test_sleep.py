"""A process that was stopped does not take its own sleep for the other side's fault."""

from contextlib import ExitStack
from functools import partial

import pytest
from net.rig import Player, Wire, head, stop

from actorgrid.net import Relay, RelayLimits, TcpNode, _switchboard
from actorgrid.net._sockets import network_of
from actorgrid.net._switchboard import Peer, Switchboard
from actorgrid.runtime._waiting import delay
from actorgrid.testing import play


@pytest.fixture
def start():
    """Start a program: its session, and what it has made."""
    with ExitStack() as stack:

        def start(make, ms=10):
            made = []
            session = stack.enter_context(play(lambda: made.append(make())))
            session.advance(ms)
            return session, made[0]

        yield start


@pytest.mark.parametrize("awake_ms", [0, 4999])
@pytest.mark.parametrize("asleep_ms", [22_000, 3_600_000])
def test_a_node_that_wakes_before_its_relay_keeps_the_link(start, awake_ms, asleep_ms):
    (relay, _), (node, player) = start(Relay), start(partial(Player, None))
    node.advance(awake_ms)
    stop(asleep_ms, node, relay)
    node.advance(30_000)
    assert player.states == ["CONNECTING", "CONNECTED"]


def test_a_node_keeps_the_relay_in_its_own_process(start):
    session, player = start(lambda: Player(Relay().get_address()))
    stop(40_000, session)
    session.advance(30_000)
    assert player.states == ["CONNECTING", "CONNECTED"]


def test_a_link_that_died_during_the_sleep_is_still_noticed(start):
    _, (node, player) = start(Relay), start(partial(Player, None))
    node.cut_links(silently=True)
    stop(40_000, node)
    node.advance(20_100)
    assert player.node.get_error().endswith("it does not answer.")


def test_a_sleep_while_joining_ends_neither_sides_patience(start):
    (relay, _), (session, node) = start(Relay), start(TcpNode)
    session.set_latency(100)
    node.connect("room", "max")
    session.advance(150)
    session.set_latency(0)
    stop(40_000, session, relay)
    session.advance(100)
    assert node.get_personal_name() == "max"


def test_a_head_that_came_during_the_relays_sleep_is_in_time(virtual):
    board = Switchboard(network_of(virtual), RelayLimits(), None)
    wire = Wire(board.network, Peer(board))
    virtual.host.time += 40_000
    delay(1)
    assert wire.feed(head()).take().startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("timers_first", [False, True])
def test_what_piled_up_during_the_relays_sleep_is_no_flood(virtual, timers_first):
    board = Switchboard(network_of(virtual), RelayLimits(messages_per_second=10), None)
    wire = Wire(board.network, Peer(board)).feed(head())
    virtual.host.time += 40_000
    if timers_first:
        delay(1)
    wire.feed(b"x\n" * 400)
    for _ in range(20):
        delay(1000)
        wire.feed(b"x\n" * 10)
    assert not wire.closed
    assert wire.feed(b"x\n" * 101).closed


def test_the_system_gives_up_only_on_other_computers(virtual, monkeypatch):
    monkeypatch.setattr(_switchboard, "give_up_when_dead", (watched := []).append)
    board = Switchboard(network_of(virtual), RelayLimits(), None)
    _, far = (Wire(board.network, Peer(board), host) for host in ("127.0.0.1", "10.0.0.1"))
    assert watched == [far]
