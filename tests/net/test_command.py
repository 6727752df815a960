"""`actorgrid relay` as a process."""

import signal
import socket
import subprocess
import sys

import pytest
from net.rig import RELAY_COMMAND, Player, head, relay_process, until

from actorgrid.net import Relay, RelayLimits


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_on_loopback_and_stops_cleanly(sockets, number):
    with relay_process() as (process, address):
        player = Player(address, room="secret")
        process.send_signal(number)
        output = process.stdout.read()
        assert process.wait() == 0
    until(lambda: player.states[-1] == "DISCONNECTED")
    assert player.node.get_error() == f"Lost the relay at 127.0.0.1:{address.port}: " + (
        "the relay was stopped."
    )
    assert f"RelayIP=127.0.0.1 and RelayPort={address.port}" in output
    assert "joins a room" in output
    assert output.endswith("The relay has stopped.\n")
    assert "secret" not in output
    assert "Traceback" not in output


def test_a_bad_port_gets_a_plain_message(sockets):
    taken = Relay(port=0).get_address().port
    for port, words in [(taken, "the port is in use"), ("eighty", "A port is a number")]:
        result = subprocess.run(
            [*RELAY_COMMAND, "--port", str(port)], capture_output=True, text=True, timeout=60
        )
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
        assert words in result.stderr


def test_a_real_socket_that_never_reads_is_dropped_alone(sockets):
    limits = RelayLimits(queue_bytes=1_000_000, bytes_per_second=1e9)
    address = Relay(port=0, limits=limits).get_address()
    sender = Player(address)
    with socket.create_connection(address) as deaf:
        deaf.sendall(head(name="deaf"))
        until(lambda: sender.company)

        def dropped():
            sender.node.send_message(("x" * 8000 + "\n") * 10)
            return "-deaf" in sender.company

        until(dropped)
    assert sender.states[-1] == "CONNECTED"
