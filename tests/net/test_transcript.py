"""The traffic of real Java clients, replayed over sockets against each of our ends."""

import re
import select
import socket
from contextlib import ExitStack, suppress

import pytest
from net.rig import until
from support import recorded

from actorgrid.net import Relay, TcpAgent, TcpBridge, TcpNode, TcpNodeState
from actorgrid.runtime._waiting import delay, spawn

SCENARIOS = recorded("relay-transcript")["scenarios"]
each_scenario = pytest.mark.parametrize("steps", SCENARIOS.values(), ids=SCENARIOS)


def readable(connection):
    return bool(select.select([connection], [], [], 0)[0])


def receive(connection, size):
    """At least `size` bytes without keep-alives, or all up to the end of the stream."""
    data = b""
    while len(data) < size:
        until(lambda: readable(connection))
        if not (chunk := connection.recv(65536)):
            break
        data = (data + chunk).replace(b"\0\r\n", b"")
    return data.decode("latin-1")


def assert_silent(connections):
    delay(5)
    for connection in filter(readable, connections):
        assert connection.recv(65536) == b"\0\r\n"


@each_scenario
def test_against_the_relay(sockets, steps):
    with Relay(port=0) as relay, ExitStack() as stack:
        links = {}
        for step in (step for step in steps if not step.get("unprompted")):
            for name, text in step["to_relay"].items():
                if name not in links:
                    links[name] = stack.enter_context(socket.create_connection(relay.get_address()))
                links[name].sendall(text.encode("latin-1"))
            for name in step["client_closes"]:
                links.pop(name).close()
            for name, text in step["from_relay"].items():
                if name in step["relay_closes"]:
                    answer = receive(links.pop(name), 1000)
                    assert re.sub(r"\n\d+\r", "\n1700000000000\r", answer) == text
                else:
                    assert receive(links[name], len(text)) == text, step["call"]
            assert_silent(links.values())


class Recorder:
    """Notes callbacks under their Java names."""

    JAVA_NAMES = (
        "messageReceived statusReceived nodeStateChanged dataReceived pipeRequest "
        "notifyRelayConnection notifyAgentConnection notifyBridgeConnection"
    )

    def __init__(self):
        self.events = []
        for name in self.JAVA_NAMES.split():
            setattr(self, snake_case(name), lambda *args, name=name: self.note(name, *args))

    def note(self, *event):
        self.events.append([x.name if isinstance(x, TcpNodeState) else x for x in event])


def snake_case(name):
    return re.sub("[A-Z]", lambda match: "_" + match[0].lower(), name)


def make_call(clients, name, recorder, port, method, *args):
    role, _, method = method.rpartition(".")
    relay = ("127.0.0.1", port, "test-relay")
    if method == "connectToRelay":
        clients[name] = {"agent": TcpAgent, "bridge": TcpBridge}[role](*relay, *args[:2])
        getattr(clients[name], f"add_tcp_{role}_listener")(recorder)
        recorder.note("returned", clients[name].connect_to_relay(*args[2:]))
    elif method == "sendSynchRequest":
        assert clients[name].get_clock_time() == 0
        assert 0 <= clients[name].send_synch_request() <= 2000
        assert 0 <= clients[name].get_clock_time() - 1700000000000 <= 2000
        recorder.events += [["returned", 0], ["getClockTime", 1700000000003]]
    else:
        if name not in clients:
            clients[name] = TcpNode(*relay)
            clients[name].add_tcp_node_listener(recorder)
        getattr(clients[name], snake_case(method))(*args)


# Where we differ on purpose: we send UTF-8, and every line of an addressed text is addressed.
OUR_BYTES = {
    "Gr?ezi ?\r\n": "Grüezi €\r\n".encode().decode("latin-1"),
    "\x1bfour(1)\x1bline one\nline two\r\n": "\x1bfour(1)\x1bline one\r\n\x1bfour(1)\x1bline two\r\n",  # noqa: E501
}


@each_scenario
def test_against_our_clients(sockets, steps):
    clients, links = {}, {}
    recorders = {name: Recorder() for name in "ABCS"}
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        port = listener.getsockname()[1]
        for step in steps:
            if step["call"]:
                client = step["client"]
                spawn(make_call, clients, client, recorders[client], port, *step["call"])
            for name, text in step["to_relay"].items():
                if name not in links:
                    until(lambda: readable(listener))
                    links[name] = stack.enter_context(listener.accept()[0])
                ours = OUR_BYTES.get(text, text)
                assert receive(links[name], len(ours)) == ours
            for name in step["client_closes"]:
                assert receive(links[name], 1) == ""
                links.pop(name).close()
            for name, text in step["from_relay"].items():
                links[name].sendall(text.encode("latin-1"))
            for name in step["relay_closes"]:
                links.pop(name).close()
            assert_silent(links.values())
            for name, recorder in recorders.items():
                expected = step["callbacks"].get(name, [])
                with suppress(AssertionError):
                    until(lambda: len(recorder.events) >= len(expected))  # noqa: B023
                assert recorder.events == expected, step["call"]
                recorder.events.clear()
