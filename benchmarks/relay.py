"""The relay under a school's load many times over, and at its peak beside a bare forwarder.

    python benchmarks/relay.py [--rooms 1000] [--seconds 20]

Each server is a process of its own on loopback; the nodes are raw sockets in this one, so that
their cost stays small. Needs Linux or macOS. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import os
import resource
import selectors
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from actorgrid.net import Address
from actorgrid.net._wire import join_head

RELAY = ["-m", "actorgrid", "relay", "--port", "0"]
BARE = [__file__, "--bare"]
MESSAGES_PER_SECOND = 5
PEAK_ROUNDS = 5


class BareForwarder(asyncio.BufferedProtocol):
    """Pairs connections as they come and copies their bytes, with no lines, names or limits."""

    single: "BareForwarder | None" = None
    # As in the relay, so that the allocator's mood favours neither.
    buffer = memoryview(bytearray(65536))

    def connection_made(self, transport):
        """Find a partner."""
        self.transport, self.partner = transport, BareForwarder.single
        BareForwarder.single = None if self.partner else self
        if self.partner:
            self.partner.partner = self
        transport.write(b"ready\r\n")

    def get_buffer(self, sizehint):
        """Where to read into."""
        return self.buffer

    def buffer_updated(self, nbytes):
        """Copy."""
        self.partner.transport.write(self.buffer[:nbytes].tobytes())


async def serve_bare() -> None:
    """Run the baseline until it is killed."""
    server = await asyncio.get_running_loop().create_server(BareForwarder, "127.0.0.1", 0)
    print(Address(*server.sockets[0].getsockname()), flush=True)
    await server.serve_forever()


@dataclass
class Server:
    """A running server with its nodes: neighbours in the list share a room."""

    nodes: list[socket.socket]
    selector: selectors.BaseSelector
    megabytes: float = 0

    def arrivals(self, timeout: float) -> Iterator[tuple[int, bytes]]:
        """The number of each node that has something to read, and the bytes."""
        for key, _ in self.selector.select(timeout):
            data = self.nodes[key.data].recv(65536)
            if not data:
                sys.exit("The server dropped a node.")
            yield key.data, data

    def drain(self) -> None:
        """Throw away what is still under way."""
        while list(self.arrivals(0.1)):
            pass


@contextmanager
def running(command: list[str], rooms: int) -> Iterator[Server]:
    """Start a server and fill its rooms. Its peak memory is known afterwards."""
    process = subprocess.Popen(
        [sys.executable, *command], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    server = Server([], selectors.DefaultSelector())
    try:
        address = Address.parse(process.stdout.readline().split()[-1])
        with ExitStack() as stack:
            for number in range(2 * rooms):
                node = stack.enter_context(socket.create_connection(address))
                node.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                if command is RELAY:
                    node.sendall(join_head(address.host, "id", f"{number // 2}", "n", (1, 1, 1)))
                node.recv(4096)
                server.nodes.append(node)
                server.selector.register(node, selectors.EVENT_READ, number)
            server.drain()
            yield server
    finally:
        process.terminate()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
        server.megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)


def steady_load(server: Server, seconds: float) -> tuple[int, int, list[float]]:
    """How many were sent, how many came out of order, and the latency of each that came, in ms."""
    count = len(server.nodes)
    gap, total = 1 / (count * MESSAGES_PER_SECOND), int(count * MESSAGES_PER_SECOND * seconds)
    rests, expected = [b""] * count, [number ^ 1 for number in range(count)]
    sent, disordered, latencies = 0, 0, []
    start = time.perf_counter()
    while len(latencies) < total and (elapsed := time.perf_counter() - start) < seconds + 5:
        while sent < total and sent * gap <= elapsed:
            server.nodes[sent % count].sendall(b"%d\r\n" % sent)
            sent += 1
        for number, data in server.arrivals(0.001):
            *lines, rests[number] = (rests[number] + data).split(b"\r\n")
            for serial in (int(line[line.index(b"\x1b") + 1 :]) for line in lines if line != b"\0"):
                disordered += serial != expected[number]
                expected[number] = serial + count
                # From when it was due, so that a stalled sender cannot hide a delay.
                latencies.append((time.perf_counter() - start - serial * gap) * 1000)
    return total, disordered, latencies


def peak_rate(server: Server, seconds: float) -> float:
    """Messages a second when the two nodes of every room answer each other at once."""
    for node in server.nodes[::2]:
        node.sendall(b"move 3\r\n")
    messages, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        for number, data in server.arrivals(0.1):
            if b"3" in data:
                server.nodes[number].sendall(b"move 3\r\n")
                messages += 1
    server.drain()
    return messages / elapsed


def main() -> int:
    """Measure, print, and judge."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--bare", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.bare:
        asyncio.run(serve_bare())
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * options.rooms + 100), hard))

    with running(RELAY, options.rooms) as relay, running(BARE, options.rooms) as bare:
        sent, disordered, latencies = steady_load(relay, options.seconds)
        rounds = [
            [peak_rate(server, options.seconds / 10) for server in (relay, bare)]
            for _ in range(PEAK_ROUNDS)
        ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    lost, p99 = sent - len(latencies), statistics.quantiles(latencies, n=100)[98]
    print(f"{2 * options.rooms} nodes in {options.rooms} rooms sent {sent} messages")
    results = {
        f"lost {lost}, out of order {disordered} (target 0)": not (lost or disordered),
        f"p99 latency {p99:.1f} ms (target under 50)": p99 < 50,
        f"relay's peak memory {relay.megabytes:.0f} MB (target under 150)": relay.megabytes < 150,
        f"peak {ours:.0f} messages/s, bare forwarder {theirs:.0f}: "
        f"ratio {ours / theirs:.2f} (target 0.7 or more)": ours / theirs >= 0.7,
    }
    for text, met in results.items():
        print("ok    " if met else "MISSED", text)
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
