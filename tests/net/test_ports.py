"""Where the systems' sockets differ. These tests matter most on Windows."""

import errno
import socket
import struct
import sys

import pytest
from net.rig import Player, until

from actorgrid.net import Relay
from actorgrid.net._network import explain


def test_the_relay_survives_1000_clients_that_reset_while_connecting(sockets):
    at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    address = Relay(port=0).get_address()
    early = Player(address, "early")
    for _ in range(1000):
        with socket.create_connection(address, timeout=60) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    Player(address, "late").node.send_message("still there")
    until(lambda: ("late", "still there") in early.messages)


def test_a_failed_accept_closes_no_port_and_logs_no_traceback(sockets, monkeypatch, caplog):
    """Whether a reset comes in time to fail an accept is chance, so here three do fail."""
    failures = [ConnectionAbortedError(errno.ECONNABORTED, "reset")] * 3
    # The last step of an accept on Windows, and the only one elsewhere.
    step = "getpeername" if sys.platform == "win32" else "accept"
    real = getattr(socket.socket, step)

    def failing(self):
        if failures and self.getsockname() == address:
            raise failures.pop()
        return real(self)

    address = Relay(port=0).get_address()
    monkeypatch.setattr(socket.socket, step, failing)
    for _ in range(3):
        socket.create_connection(address).close()
    until(lambda: not failures)
    assert Player(address).states[-1] == "CONNECTED"
    assert "Traceback" not in caplog.text


def test_no_relay_opens_beside_a_program_that_has_its_port_at_every_address(sockets):
    with socket.socket() as other:
        other.bind((Relay.NETWORK, 0))  # It does not listen.
        with pytest.raises(OSError, match="the port is in use"):
            Relay(port=other.getsockname()[1])


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (64, "the connection was broken off"),
        (121, "it does not answer"),
        (1231, "network is unreachable"),
        (10051, "network is unreachable"),
        (1232, "no route to host"),
        (10065, "no route to host"),
        (10055, "out of buffers"),
    ],
)
def test_the_errors_of_windows_are_put_plainly(number, words):
    error = OSError(errno.EINVAL, "Out of buffers.")
    error.winerror = number
    assert explain(error) == words
