"""The relay's rules and limits, with its connections fed by hand."""

import logging

import pytest
from net.rig import Wire, head

from actorgrid.net import RelayLimits
from actorgrid.net._sockets import network_of
from actorgrid.net._switchboard import Peer, Switchboard
from actorgrid.runtime._waiting import delay


class Bench:
    def __init__(self, scheduler, relay_id=None, **limits):
        self.board = Switchboard(network_of(scheduler), RelayLimits(**limits), relay_id)

    def open(self, host="127.0.0.1"):
        return Wire(self.board.network, Peer(self.board), host)

    def room(self, *names, room="room"):
        wires = [self.open().feed(head(room, name)) for name in names]
        for wire in wires:
            assert wire.take().startswith(b"HTTP/1.1 200 OK")
        return wires


def refusal(wire):
    assert wire.closed
    return wire.take().splitlines()[0].decode()


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("a&b;c", "a_b_c"),
        ("In session:--- (1)", "In session_--- (1)"),
        ("\x02x\x1by\x00", "_x_y_"),
        ("  ", "anonymous"),
        (" Zoe\u0308 ", "Zoë"),
        ("小明", "小明"),
        ("50% = a b", "50% = a b"),
    ],
)
def test_names_are_made_harmless_and_then_unique(virtual, wish, name):
    bench = Bench(virtual)
    bench.room(name)
    assert (
        bench.open().feed(head(name=wish)).take().decode()
        == f"HTTP/1.1 200 OK\r\n\r\n\x02Personal node:--- {name}(1)\r\n"
        f"\x02In session:--- (1)&{name}\r\n"
    )


def test_rooms_are_apart(virtual):
    bench = Bench(virtual)
    a, b = bench.room("a", "b", room="一二三")
    (spy,) = bench.room("spy", room="四五六")
    spy.feed(b"hello\r\n\x1ba\x1bpsst\r\n\x05get_server_status\r\n")
    a.feed(b"move\r\n")
    assert (a.take(), b.take()) == (b"", b"a\x1bmove\r\n")
    assert spy.take() == b"\x02Server status:--- 1 in this room\r\n"


def test_order_is_kept_between_broadcast_and_addressed_lines(virtual):
    a, b, c = Bench(virtual).room("a", "b", "c")
    a.feed(b"1\n\x1bb\x1b2\n\x1bnobody\x1bx\n\x1bb\x1b\n\x1bb\n\x05what\n3\n4\n\x1bc\x1b5\n")
    assert b.take() == b"a\x1b1\r\na\x1b2\r\na\x1b3\r\na\x1b4\r\n"
    assert c.take() == b"a\x1b1\r\na\x1b3\r\na\x1b4\r\na\x1b5\r\n"


def test_the_receivers_tags_choose_the_detail(virtual):
    bench = Bench(virtual)
    mute = bench.open().feed(head(name="mute", tags=(0, 0, 0)))
    nosy = bench.open().feed(head(name="nosy", tags=(2, 2, 2)))
    bench.open("10.1.2.3").feed(head(name="zoe")).close()
    delay(1)
    assert mute.take() == b"HTTP/1.1 200 OK\r\n\r\n"
    assert nosy.take().splitlines()[2:] == [
        b"\x02Personal node:--- 0.0.0.0;nosy",
        b"\x02In session:--- (1)&0.0.0.0;mute",
        b"\x02New node:--- 0.0.0.0;zoe",
        b"\x02Disconnected:--- 0.0.0.0;zoe",
    ]


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", "400 this is an actorgrid relay"),
        (b"POST /relay.html?id=1 HTTP/1.1\r\n\r\n", "400 the head names no room"),
        (b"x" * 4096, "400 the head is longer than 4096 bytes"),
        (head(name="n" * 65), "400 the nickname is longer than 64 characters"),
        (head(room="r" * 257), "400 the room name is longer than 256 characters"),
    ],
)
def test_bad_heads_are_refused(virtual, data, answer):
    bench = Bench(virtual)
    assert answer in refusal(bench.open().feed(data))
    assert not bench.board.rooms


def test_the_longest_names_and_lines_pass(virtual):
    a, b = Bench(virtual).room("𠀀" * 64, "b", room="𠀀" * 256)
    a.feed(b"x" * 8192 + b"\r\n")
    assert b.take() == ("𠀀" * 64 + "\x1b" + "x" * 8192 + "\r\n").encode()


def test_a_trickling_head_runs_out_of_time_but_a_silent_node_stays(virtual):
    bench = Bench(virtual)
    slow, (silent,) = bench.open(), bench.room("java")
    for byte in head()[:11]:
        slow.feed(bytes([byte]))
        delay(1000)
    assert "408 the head took too long" in refusal(slow)
    delay(590_000)
    assert (silent.closed, silent.take()) == (False, b"\0\r\n" * 120)


def test_a_configured_id_is_required(virtual):
    bench = Bench(virtual, relay_id="school")
    assert "403 the relay id is wrong" in refusal(bench.open().feed(head(relay_id="other")))
    assert not bench.open().feed(head(relay_id="school")).closed


def test_rooms_and_the_relay_fill_up_and_empty_again(virtual):
    bench = Bench(virtual, nodes_per_room=2, connections=3, connections_per_address=1)
    a, b = bench.room("a", "b")
    assert "503 the room is full" in refusal(bench.open().feed(head()))
    delay(1)
    stranger = bench.open("10.0.0.1")
    assert "503 the relay is full" in refusal(bench.open())
    a.close()
    delay(1)
    assert "503 too many connections" in refusal(bench.open("10.0.0.1"))
    b.close()
    stranger.close()
    delay(1)
    assert not (bench.board.peers or bench.board.rooms or bench.board.per_address)


@pytest.mark.parametrize(
    ("chunk", "reason"),
    [
        (b"x" * 1000, b"a line is longer than 8192 bytes"),
        (b"x" * 8193 + b"\n", b"a line is longer than 8192 bytes"),
        (b"x\n" * 1000, b"too much too fast"),
        (b"\n" * 1000, b"too much too fast"),
        (b"x" * 8000 + b"\n", b"too much too fast"),
        (b"\x1bnobody\x1b" + b"x" * 8000 + b"\n", b"too much too fast"),
    ],
    ids=["endless", "long", "many", "empty", "bulky", "undeliverable"],
)
def test_a_flooder_is_dropped_alone_even_beside_a_slow_reader(virtual, chunk, reason):
    flooder, victim = Bench(virtual).room("flooder", "victim")
    victim.stalled = True
    flooder.feed(*[chunk] * 1000)
    assert flooder.closed
    assert reason in flooder.take()
    assert not victim.closed
    assert victim.take().endswith(b"\x02Disconnected:--- flooder\r\n")


def test_the_allowed_rate_can_be_kept_up(virtual):
    a, b = Bench(virtual, messages_per_second=100, burst_seconds=2).room("a", "b")
    for _ in range(60):
        a.feed(b"x\r\n" * 100)
        delay(1000)
    assert b.take().count(b"a\x1bx") == 6000
    assert a.feed(b"x\r\n" * 201).closed


def test_a_slow_reader_is_dropped_alone(virtual):
    a, slow, quick = Bench(virtual, queue_bytes=1000).room("a", "slow", "quick")
    slow.stalled = True
    a.feed(*[b"x" * 96 + b"\n"] * 20)
    delay(1)
    assert (slow.closed, len(slow.written)) == (True, 1100)
    assert quick.take() == (b"a\x1b" + b"x" * 96 + b"\r\n") * 20 + b"\x02Disconnected:--- slow\r\n"


def test_all_queues_together_are_bounded_and_the_longest_goes_first(virtual):
    bench = Bench(virtual, all_queues_bytes=1000)
    a, worst, next_worst, recovered = bench.room("a", "b", "c", "d")
    worst.stalled = next_worst.stalled = recovered.stalled = True
    a.feed(b"\x1bd\x1b" + b"x" * 800 + b"\n")
    recovered.take()
    a.feed(b"\x1bb\x1b" + b"x" * 600 + b"\n")
    assert not worst.closed
    a.feed(b"\x1bc\x1b" + b"x" * 500 + b"\n")
    assert [wire.closed for wire in (a, worst, next_worst, recovered)] == [0, 1, 0, 0]


def test_the_log_shows_no_room_name_nickname_or_message(virtual, caplog):
    caplog.set_level(logging.DEBUG)
    bench = Bench(virtual)
    a, _ = bench.room("secret", "b", room="secret")
    a.feed(b"secret\n", b"secret" * 2000)
    bench.open().feed(b"GET /secret HTTP/1.1\r\n\r\n")
    assert len(caplog.records) == 5
    assert "secret" not in caplog.text


def test_a_limit_must_be_positive():
    with pytest.raises(ValueError, match="nodes_per_room must be more than 0"):
        RelayLimits(nodes_per_room=0)
