"""Nodes, agents and embedded relays. Most tests run on sockets and on the virtual network."""

import errno
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from net.rig import Player, until

from actorgrid.net import (
    Address,
    Relay,
    RelayLimits,
    TcpAgent,
    TcpBridge,
    TcpNode,
    TcpNodeState,
    TcpTools,
    _link,
    _sockets,
)
from actorgrid.runtime._waiting import delay, now


@pytest.fixture
def relay(either_network):
    return Relay(port=0)


@pytest.fixture
def address(relay):
    return relay.get_address()


def test_names_and_company(address):
    first, second = Player(address, "小明", "五子棋"), Player(address, " 小明\n", "\ufeff五子棋 ")
    apart = Player(address, "小明", "黑白棋")
    assert [p.node.get_personal_name() for p in (first, second, apart)] == [
        "小明",
        "小明(1)",
        "小明",
    ]
    assert second.node.get_other_names() == ["小明"]
    first.node.send_message("小明(1)", "你好\n\x1b世界\u2028!")
    until(lambda: len(second.messages) == 2)
    assert second.messages == [("小明", "你好"), ("小明", "\x1b世界\u2028!")]
    second.node.disconnect()
    until(lambda: len(first.company) == 2)
    assert (first.company, second.company) == (["+小明(1)", "-小明(1)"], ["+小明"])
    assert (first.node.get_other_names(), second.node.get_error()) == ([], None)


def test_composed_and_decomposed_letters_name_one_room(address):
    Player(address, "a", "Zürich")
    assert Player(address, "b", "Zu\u0308rich").node.get_other_names() == ["a"]


def test_callbacks_may_wait_and_keep_their_order(address):
    class Slow(Player):
        def message_received(self, sender, text):
            delay(5 - int(text))
            self.messages.append(text)

    slow, sender = Slow(address), Player(address)
    for number in range(5):
        sender.node.send_message(str(number))
    until(lambda: len(slow.messages) == 5)
    assert slow.messages == list("01234")


def test_all_that_was_sent_before_disconnect_and_close_is_delivered(relay, address):
    host, guest = Player(address, "host"), Player(address, "guest")
    texts = [f"{number:0200}" for number in range(5000)]
    for text in texts:
        guest.node.send_message("unread, which makes a plain close reset the connection")
        host.node.send_message(text)
    host.node.disconnect()
    relay.close()
    until(lambda: guest.states[-1] == "DISCONNECTED")
    assert [text for _, text in guest.messages] == texts
    assert host.messages == []


def test_a_stopped_relay_is_reported_and_can_be_taken_over_at_once(either_network, relay, address):
    player = Player(address)
    relay.close()
    successor = Relay(*address)
    until(lambda: player.states[-1] == "DISCONNECTED")
    assert player.node.get_error() == f"Lost the relay at {address}: the relay was stopped."
    player.node.connect("room", "max")
    assert player.node.wait_until_connected()
    assert player.node.get_error() is None
    player.node.disconnect()
    successor.close()
    until(lambda: either_network.holds == 0)


def test_an_absent_relay_is_logged_unless_the_program_asks(relay, address, caplog):
    class Asking(Player):
        def node_state_changed(self, state):
            self.states.append(self.node.get_error())

    relay.close()
    error = f"Cannot join the relay at {address}: no relay is running there."
    assert Asking(address).states[-1] == error
    assert caplog.messages == []
    assert Player(address).states == ["CONNECTING", "DISCONNECTED"]
    assert caplog.messages == [error]


def test_the_relay_says_why_it_refuses_or_drops(either_network):
    limits = RelayLimits(nodes_per_room=1, messages_per_second=1)
    address = Relay(port=0, limits=limits).get_address()
    player = Player(address)
    assert Player(address).node.get_error().endswith(f"{address}: the room is full.")
    player.node.send_message("x\n" * 20)
    until(lambda: player.states[-1] == "DISCONNECTED")
    assert player.node.get_error().endswith("this node sent too much too fast.")


def test_a_port_in_use(address):
    with pytest.raises(
        OSError, match=f"^Cannot start a relay at {address}: the port is in"
    ) as info:
        Relay(*address)
    assert info.value.errno == errno.EADDRINUSE


def test_the_clock(relay, address):
    node = TcpNode(address)
    assert node.send_synch_request() >= 0
    assert node.get_clock_time() > 0
    relay.close()
    assert node.send_synch_request() == -1


def test_a_server_that_never_answers(sockets, monkeypatch):
    monkeypatch.setattr(_link, "_ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        player = Player(Address(*mute.getsockname()))
    assert player.node.get_error().endswith("it does not answer.")


@pytest.mark.skipif(sys.platform != "linux", reason="reads a Linux socket option")
def test_the_system_is_told_when_to_give_up(sockets):
    with socket.socket() as connection:
        _sockets.give_up_when_dead(type("T", (), {"get_extra_info": lambda *_: connection})())
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 20_000


def test_a_script_without_run_delivers_its_last_words(sockets):
    address = Relay(port=0).get_address()
    listener = Player(address)
    script = f"""
from actorgrid.net import TcpNode
node = TcpNode("{address}")
node.connect("room", "script")
node.wait_until_connected()
for number in range(2000):
    node.send_int_message(number)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")
    until(lambda: "-script" in listener.company)
    assert listener.messages == [("script", f"{number}&") for number in range(2000)]


def test_hosting_for_the_network_names_an_address_that_works(virtual):
    private, public = Relay(), Relay(Relay.NETWORK, 8500)
    assert str(private.get_partner_address()) == "127.0.0.1:8480"
    assert str(public.get_address()) == "127.0.0.1:8500"
    assert str(public.get_partner_address()) == "192.0.2.10:8500"
    assert Player(public.get_partner_address()).states[-1] == "CONNECTED"
    assert Player("192.0.2.10:8480").states[-1] == "DISCONNECTED"


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda node: node.send_message("ok\n\x1bann\x1bx"), ValueError, "ESC or ENQ"),
        (lambda node: node.send_message("\x05get_server_status"), ValueError, "ESC or ENQ"),
        (lambda node: node.send_message("ok\n" + "棋" * 2731), ValueError, "8192 bytes"),
        (lambda node: node.send_message(5), TypeError, "takes text"),
        (lambda node: node.send_int_message(1, 2**31), ValueError, "Java's int"),
        (lambda node: node.send_int_message(1.5), TypeError, "whole numbers"),
        (lambda node: node.connect(" ", "max"), ValueError, "room name is empty"),
        (lambda node: node.connect(None, "max"), TypeError, "must be text"),
        (lambda node: node.connect("room", "n" * 65), ValueError, "at most 64"),
        (lambda node: node.add_tcp_node_listener(print), TypeError, "message_received"),
        (lambda node: node.add_tcp_node_listener(Player), TypeError, "is an object"),
        (
            lambda node: node.add_tcp_node_listener(type("J", (), {"statusReceived": print})()),
            TypeError,
            "statusReceived would never run. Call it status_received",
        ),
    ],
)
def test_misuse_is_explained_and_changes_nothing(virtual, call, error, words):
    Relay()
    ann, bob = Player(None, "ann"), Player(None, "bob")
    with pytest.raises(error, match=words):
        call(bob.node)
    delay(10)
    assert (ann.messages, bob.node.get_node_state()) == ([], TcpNodeState.CONNECTED)


class Inbox(list):
    def data_received(self, *args):
        self.append(args)

    pipe_request = data_received


def test_agents_believe_only_the_bridge_and_both_skip_malformed_data(virtual):
    Relay()
    bridge, agent, heard = TcpBridge("room", "server"), TcpAgent("room", "server"), Inbox()
    bridge.add_tcp_bridge_listener(heard)
    agent.add_tcp_agent_listener(heard)
    assert agent.connect_to_relay("ann") == ["ann"]
    assert not agent.is_bridge_connected()
    assert bridge.connect_to_relay() == ["server", "ann"]
    impostor = Player(None, "server").node
    impostor.send_message("ann", "server&1&")
    for text in ["hello", "a&x&", "a&1&&", "a&1.5&", "a&" + "9" * 5000]:
        impostor.send_message("server", text)
        bridge.get_tcp_node().send_message("ann", text)
    agent.send("", [1, 2], True)
    delay(10)
    start = now()
    bridge.send_command_to_group("x", ["nobody", "ann"], 100, 7, 8)
    assert now() - start == pytest.approx(100)
    delay(10)
    assert heard == [("ann", "", [1, 2, 1]), ("x", [7, 8])]
    assert agent.is_bridge_connected()


def test_a_second_bridge_is_no_agent(virtual):
    class Doorman(list):
        def notify_agent_connection(self, name, connected):
            self.append(name)

    Relay()
    bridge, second, seen = TcpBridge("room", "server"), TcpBridge("room", "server"), Doorman()
    bridge.add_tcp_bridge_listener(seen)
    bridge.connect_to_relay()
    assert second.connect_to_relay()[0] == "server(1)"
    second.disconnect()
    TcpAgent("room", "server").connect_to_relay("ann")
    delay(10)
    assert seen == ["ann"]


def test_an_agent_can_reconnect_from_its_own_callback(virtual):
    class Persistent:
        def notify_relay_connection(self, connected):
            if not connected:
                results.append(agent.connect_to_relay("ann"))

    agent, results = TcpAgent("room", "server"), []
    assert agent.connect_to_relay("ann", 1000) == []
    relay = Relay()
    agent.add_tcp_agent_listener(Persistent())
    agent.connect_to_relay("ann")
    relay.close()
    Relay()
    delay(100)
    assert results == [["ann"]]


def test_tools():
    assert TcpTools.split("a.|b.|.|", ".|") == ["a", "b", ""]
    assert TcpTools.split_to_int_ary("1&-2&", "&") == [1, -2]
    assert TcpTools.split_to_double_ary("1.5;2", ";") == [1.5, 2]
    assert TcpTools.string_to_int_ary("a棋😀") == [97, 0x68CB, 0xD83D, 0xDE00]
    assert TcpTools.int_ary_to_string([97, 0x68CB, 0xD83D, 0xDE00]) == "a棋😀"
    assert TcpTools.strip_nickname("a(b)(12)") == "a(b)"
    assert TcpTools.split("&", "&") == TcpTools.split("a", "") == []
    assert [TcpTools.strip_nickname(name, True) for name in ("a(0)", "a(2)")] == ["a", "a(2)"]


@pytest.mark.parametrize(
    ("value", "halves"), [(1, [1, 0]), (2**32, [0, 1]), (2**33 - 1, [-1, 1]), (-5, [-5, -1])]
)
def test_a_long_travels_low_half_first(value, halves):
    assert TcpTools.to_int_ary(value) == halves
    assert TcpTools.to_long(halves) == TcpTools.to_long(*halves) == value


@pytest.mark.parametrize(
    ("limits", "text"),
    [((1,), "BCDE"), ((9,), ""), ((1, 3), "BC"), ((1, 5), "BCD"), ((-2, 2), "AB"), ((1, -1), "")],
)
def test_a_part_of_the_codes_as_text(limits, text):
    assert TcpTools.int_ary_to_string([65, 66, 67, 68, 69], *limits) == text


@pytest.mark.parametrize("setting", ["variable", "file"])
def test_javas_forms_without_an_address_reach_the_relay_in_the_settings(
    sockets, monkeypatch, setting
):
    port, room = Relay(port=0).get_address().port, "Skat: 9%=*/&() \xe4"
    if setting == "variable":
        monkeypatch.setenv("ACTORGRID_RELAY", f"127.0.0.1:{port}")
    else:
        Path("tcpjlib.properties").write_text(f"RelayIP=127.0.0.1\nRelayPort={port}\n")

    class Server(TcpBridge):
        def __init__(self):
            super().__init__(room, "Dealer")
            self.add_tcp_bridge_listener(self)

        def pipe_request(self, source, destination, data):
            self.send_command_to_group("", [source], 1, 7, TcpTools.string_to_int_ary(source))

    agent, heard = TcpAgent(room, "Dealer"), Inbox()
    agent.add_tcp_agent_listener(heard)
    assert Server().connect_to_relay(6000) == ["Dealer"]
    assert agent.connect_to_relay("ann", 6000) == ["ann"] and agent.is_bridge_connected()
    agent.send_command("", 1)
    until(lambda: heard)
    assert TcpTools.int_ary_to_string(heard[0][1], 1) == "ann"
    for tags in [(), (1, 1, 1), (2, 2, 2)]:
        node = TcpNode()
        node.connect(room, "max", *tags)
        assert node.wait_until_connected(6000) and node.get_other_names()[:2] == ["Dealer", "ann"]
