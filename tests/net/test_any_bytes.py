"""Arbitrary bytes in arbitrary chunks, at both ends."""

import itertools
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from net.rig import Wire, head

from actorgrid.net import Address, RelayLimits, TcpAgent, TcpBridge, TcpNode
from actorgrid.net._sockets import network_of
from actorgrid.net._switchboard import Peer, Switchboard
from actorgrid.runtime._waiting import delay, spawn

seeded = settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)
PIECES = [
    *(bytes([byte]) for byte in b"\x00\x02\x05\x1b\x1f\r\n&;=1-"),
    *(b"\r\n", b"\r\n\r\n", b"\x1bann\x1b", b"get_personal_node", b"\r\nserver\x1bx&1&"),
    *(b"\n\x02In session:--- (1)&", b"\n\x02Disconnected:--- ", b"\n\x02Personal node:--- "),
    "五子棋".encode(),
]
noise = st.lists(st.sampled_from(PIECES) | st.binary(max_size=8), max_size=40).map(b"".join)
cuts = st.lists(st.integers(1, 30), min_size=1)
heads = noise | noise.map(lambda name: head(name="@").replace(b"@", name)) | st.just(head())
answers = noise | st.just(b"HTTP/1.1 200 OK\r\n\r\n") | st.just(b"HTTP/1.1 200 OK\nA: b\n\n")


def chunks(data, sizes):
    for size in itertools.cycle(sizes):
        if not data:
            return
        yield data[:size]
        data = data[size:]


def relay_output(scheduler, pieces):
    board = Switchboard(network_of(scheduler), RelayLimits(), None)
    ann, outsider, sender = (Wire(board.network, Peer(board)) for _ in range(3))
    ann.feed(head(name="ann")).take()
    outsider.feed(head(room="other", name="ann")).take()
    sender.feed(*pieces)
    assert (outsider.take(), ann.closed) == (b"", False)
    output = ann.take(), re.sub(rb"\n\d+\r", b"", sender.take())
    board.close()
    delay(1)
    assert not (board.peers or board.rooms)
    return output


@seeded
@given(heads, noise, cuts)
def test_the_relay_forwards_only_whole_lines_under_the_true_name(virtual, start, rest, sizes):
    heard, echo = relay_output(virtual, [start + rest])
    assert relay_output(virtual, chunks(start + rest, sizes)) == (heard, echo)
    if heard:
        first, *lines, last = heard.split(b"\r\n")
        name = re.fullmatch(rb"\x02New node:--- ([^\x00-\x1f&;]+)", first)[1]
        assert name != b"ann"
        assert b":---" not in name
        assert last == b""
        for line in lines:
            assert re.fullmatch(re.escape(name) + rb"\x1b[^\r\n]+", line)


class Notes(list):
    def note(self, *args):
        self.append(args)

    message_received = status_received = node_state_changed = node_joined = node_left = note
    data_received = pipe_request = notify_agent_connection = notify_bridge_connection = note


def client_events(scheduler, role, pieces):
    network, notes, wires = network_of(scheduler), Notes(), []
    network.connect = lambda _, link: network.call_later(
        0, lambda: wires.append(Wire(network, link))
    )
    if role is TcpNode:
        client = TcpNode()
        client.add_tcp_node_listener(notes)
        client.connect("room", "max")
    elif role is TcpAgent:
        client = TcpAgent("room", "server")
        client.add_tcp_agent_listener(notes)
        spawn(client.connect_to_relay, "max")
    else:
        client = TcpBridge("room", "server")
        client.add_tcp_bridge_listener(notes)
        spawn(client.connect_to_relay)
    delay(1)
    wires[0].feed(*pieces).close()
    delay(1)
    assert scheduler.holds == 0
    return notes


@seeded
@given(st.sampled_from([TcpNode, TcpAgent, TcpBridge]), answers, noise, cuts)
def test_clients_hear_the_same_however_it_is_chunked(virtual, role, start, rest, sizes):
    whole = client_events(virtual, role, [start + rest])
    assert client_events(virtual, role, chunks(start + rest, sizes)) == whole


@seeded
@given(st.text() | st.text("abc019.:[]/ %-_。：", max_size=20))
def test_any_typed_address_is_refused_or_can_be_read_back(text):
    try:
        address = Address.parse(text)
    except ValueError as error:
        assert re.search("is not an address|A port is a number", str(error))
    else:
        assert Address.parse(str(address)) == address
        assert re.fullmatch(rb"[!-~]+", address.host.encode("idna"))
