"""Senders who each keep to the limits, but not together: they pay, and the receiver does not."""

import errno

import pytest
from net.rig import Player, Wire, head, until

from actorgrid.net import Relay, RelayLimits, _backlog
from actorgrid.net._backlog import Backlog
from actorgrid.net._sockets import network_of
from actorgrid.net._switchboard import Peer, Switchboard
from actorgrid.runtime._waiting import delay

LONG = b"x" * 8000 + b"\n"


@pytest.fixture
def small_backlog(monkeypatch):
    monkeypatch.setattr(_backlog, "_MOST_WEIGHT", 100_000)


def room(scheduler, names, **limits):
    board = Switchboard(network_of(scheduler), RelayLimits(**limits), None)
    return [Wire(board.network, Peer(board)).feed(head(name=name)) for name in names]


@pytest.mark.parametrize("text", ["x", "x" * 8000])
def test_a_busy_node_loses_only_the_flooders_messages(virtual, small_backlog, caplog, text):
    class Busy(Player):
        def message_received(self, sender, text):
            self.messages.append((sender, text))
            delay(1000 * (text == "0"))

    Relay()
    busy, friend = Busy(None, "busy"), Player(None, "friend")
    flooders = [Player(None) for _ in range(6)]
    for number in range(10):
        friend.node.send_message("busy", str(number))
        for flooder in flooders:
            flooder.node.send_message("busy", f"{text}\n" * (1 if len(text) > 1 else 50))
        delay(1)
    delay(2000)
    assert [text for sender, text in busy.messages if sender == "friend"] == list("0123456789")
    assert sum(len(text) + 200 for _, text in busy.messages) < 101_000
    assert (busy.states[-1], len(busy.company), len(caplog.messages)) == ("CONNECTED", 7, 1)


def test_comings_and_goings_without_end_leave_the_true_company(small_backlog):
    backlog, start = Backlog(), ["\x02Disconnected:--- m", "\x02New node:--- ann", "ann\x1bmove"]
    backlog.add(start)
    for _ in range(1000):
        backlog.add(["\x02New node:--- m", "m\x1bx", "\x02Disconnected:--- m"])
    lines = backlog.pop_all()
    assert lines[:3] == start and len(lines) < 500
    assert lines.count("\x02New node:--- m") == lines[3:].count("\x02Disconnected:--- m")
    backlog.add(["\x02Server status:--- 1"] * 1000)
    assert len(backlog.lines) < 500


def test_a_node_that_answers_everybody_is_slowed_and_not_dropped(virtual):
    class Echo(Player):
        def message_received(self, sender, text):
            self.node.send_message(sender, text * 8000)

    Relay()
    echo, askers = Echo(None, "echo"), [Player(None) for _ in range(6)]
    for asker in askers:
        asker.node.send_message("echo", "x\n" * 200)
    delay(15_000)
    assert (echo.states[-1], [len(asker.messages) for asker in askers]) == ("CONNECTED", [200] * 6)


@pytest.mark.parametrize("lines", [[600], [300, 300], [50] * 40], ids=["burst", "halves", "steady"])
@pytest.mark.parametrize("flooders", [2, 6])
def test_the_relay_keeps_a_reader_whom_several_flood(virtual, flooders, lines):
    victim, friend, *others = room(virtual, ["victim", "friend", *["m"] * flooders])
    victim.stalled = True
    for count in lines:
        for other in others:
            other.feed((b"\x1bvictim\x1b" + LONG) * count)
            friend.feed(b"move\n")
        delay(1000)
    assert not victim.closed
    assert victim.written.count(b"friend\x1bmove") == flooders * len(lines)


def test_a_flood_from_ever_new_connections_is_bounded_too(virtual):
    (victim,) = room(virtual, ["victim"], queue_bytes=100_000)
    victim.stalled, board = True, victim.protocol.board
    for _ in range(100):
        Wire(board.network, Peer(board)).feed(head(), b"x" * 2000 + b"\n").close()
        delay(1)
    assert not victim.closed


def test_a_flood_of_a_full_room_does_not_overflow_all_queues_together(virtual):
    wires = room(virtual, ["m"] * 30, queue_bytes=800_000, all_queues_bytes=6_400_000)
    for wire in wires:
        wire.stalled = True
    for wire in wires[:20]:
        wire.feed(*[LONG] * 15)
    assert not any(wire.closed for wire in wires)


def test_when_all_queues_are_full_one_who_reads_outlasts_one_who_does_not(virtual):
    sender, reader, deaf = room(virtual, ["a", "reader", "deaf"], all_queues_bytes=1200)
    reader.stalled = deaf.stalled = True
    reader.take(), deaf.take()
    sender.feed(b"\x1breader\x1b" + b"x" * 900 + b"\n")
    reader.written = reader.written[100:]
    sender.feed(b"\x1bdeaf\x1b" + b"x" * 500 + b"\n")
    assert (reader.closed, deaf.closed) == (False, True)


def test_a_lack_of_file_handles_is_logged_once_a_minute(sockets, caplog, monkeypatch):
    network, clock = network_of(sockets), [0]
    address = Relay(port=0).get_address()
    monkeypatch.setattr(network, "time", lambda: clock[0])

    def fail(error, times):
        for _ in range(times):
            network.loop.call_exception_handler({"message": "accept failed", "exception": error})

    for clock[0] in (0, 59, 61):
        fail(OSError(errno.EMFILE, "any"), 1000)
    fail(KeyError("a fault of ours"), 1)
    assert caplog.messages == [
        *["New connections have to wait: too many open files."] * 2,
        "accept failed",
    ]
    assert [bool(record.exc_info) for record in caplog.records] == [False, False, True]
    player = Player(address)
    until(lambda: player.states[-1] == "CONNECTED")
