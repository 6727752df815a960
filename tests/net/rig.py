"""What the network tests share."""

import subprocess
import sys
from contextlib import contextmanager

from actorgrid.net import Address, TcpNode
from actorgrid.net._wire import join_head
from actorgrid.runtime._waiting import delay, now

RELAY_COMMAND = [sys.executable, "-m", "actorgrid", "relay"]


def head(room="room", name="max", tags=(1, 1, 1), relay_id="any"):
    return join_head("127.0.0.1", relay_id, room, name, tags)


def until(condition, ms=20_000):
    """Let the program run until the condition holds."""
    deadline = now() + ms
    while not condition():
        assert now() < deadline, "waited in vain"
        delay(1)


class Player:
    """A node that has joined a room and notes all that it hears."""

    def __init__(self, address, name="max", room="room"):
        self.messages, self.states, self.company = [], [], []
        self.node = TcpNode(address)
        self.node.add_tcp_node_listener(self)
        self.node.connect(room, name)
        self.node.wait_until_connected()

    def message_received(self, sender, text):
        self.messages.append((sender, text))

    def node_state_changed(self, state):
        self.states.append(state.name)

    def node_joined(self, name):
        self.company.append(f"+{name}")

    def node_left(self, name):
        self.company.append(f"-{name}")


class Wire:
    """A transport that keeps what is written, for a protocol that is fed by hand."""

    def __init__(self, network, protocol, host="127.0.0.1"):
        self.network, self.protocol, self.host = network, protocol, host
        self.written = b""
        self.closed = self.stalled = False
        protocol.connection_made(self)

    def feed(self, *chunks):
        for chunk in chunks:
            if chunk and not self.closed:
                self.protocol.data_received(chunk)
        return self

    def take(self):
        written, self.written = self.written, b""
        return written

    def write(self, data):
        assert not self.closed
        self.written += data

    def close(self):
        if not self.closed:
            self.closed = True
            self.network.call_later(0, lambda: self.protocol.connection_lost(None))

    abort = write_eof = close

    def is_closing(self):
        return self.closed

    def get_write_buffer_size(self):
        return len(self.written) if self.stalled and not self.closed else 0

    def get_extra_info(self, name):
        return {"peername": (self.host, 50000)}.get(name)


def stop(ms, *sessions):
    """Let time pass without these programs, as with SIGSTOP. They wake in the given order."""
    hosts = [session._host for session in sessions]
    universe = hosts[0].universe
    universe.hosts = [host for host in universe.hosts if host not in hosts]
    universe.advance(ms)
    for host in hosts:
        universe.hosts.append(host)
        universe.advance(1)


@contextmanager
def relay_process(*args):
    """`actorgrid relay` on a free loopback port: the process and its address."""
    with subprocess.Popen(
        [*RELAY_COMMAND, "--port", "0", *args],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process, Address.parse(process.stdout.readline().split()[-1])
        finally:
            process.kill()
