"""Addresses and settings as people write them. Nothing here connects."""

import socket
from pathlib import Path
from unittest import mock

import pytest

from actorgrid.net import Address, TcpNode
from actorgrid.net._settings import configured_relay
from actorgrid.net._sockets import network_of


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", "192.168.1.20:8500"),
        (" 192.168.001.020 : 80\r\n", "192.168.1.20:80"),
        ("１９２。１６８。１。２０：８０", "192.168.1.20:80"),
        ("192.168.1.20 80", "192.168.1.20:80"),
        ("HTTP://Relay.Example:80/", "relay.example:80"),
        ('"lab_pc-3:"', "lab_pc-3:8500"),
        ("schüler.example", "schüler.example:8500"),
        (":80", "127.0.0.1:80"),
        ("80", "127.0.0.1:80"),
        ("::1", "[::1]:8500"),
        ("[fe80::1]:80", "[fe80::1]:80"),
    ],
)
def test_typed_addresses(typed, address):
    assert str(Address.parse(typed, 8500)) == address


@pytest.mark.parametrize(
    "typed", ["", ":", "192.168.1", "192.168.1.256", "192,168,1,2", "my pc", "a..b", "a:1:2", "a/b"]
)
def test_not_an_address(typed):
    with pytest.raises(ValueError, match="is not an address"):
        Address.parse(typed)


@pytest.mark.parametrize("typed", ["a:0", "a:65536", "a:-1", "a:http"])
def test_not_a_port(typed):
    with pytest.raises(ValueError, match="from 1 to 65535"):
        Address.parse(typed)


CLEAN = "RelayIP=relay.example\nRelayPort=8000\nRelayID=école\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("latin-1"),
        CLEAN.replace("\n", " \r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.replace("Relay", "  relay").replace("=", " : ").encode(),
        CLEAN.replace("=", "\t").replace("é", "\\u00e9").encode(),
        CLEAN.replace("relay.", "relay.\\\n   ").replace("8000", '8000 # "80" failed').encode(),
        b"# RelayIP=old\n! C:\\\nRelayIP=first\n" + CLEAN.encode() + b"#RelayPort=1",
        "RelayIP=http\\://relay.example\\:8000\nRelayID=école".encode(),
    ],
)
def test_properties_as_they_are_saved(content):
    Path("tcpjlib.properties").write_bytes(content)
    assert configured_relay() == (("relay.example", 8000), "école")


def test_which_setting_wins(sockets, monkeypatch):
    assert TcpNode().get_address() == ("127.0.0.1", 8480)
    (Path.home() / "TcpJLib.properties.txt").write_text("RelayIP=home.example")
    assert TcpNode().get_address() == ("home.example", 80)
    Path("tcpjlib.properties").write_text("RelayPort=81")
    assert TcpNode().get_address() == ("127.0.0.1", 81)
    monkeypatch.setenv("ACTORGRID_RELAY", "env.example")
    assert TcpNode().get_address() == ("env.example", 8480)
    assert TcpNode("given.example", 82).get_address() == ("given.example", 82)
    assert TcpNode("given.example:83", 82).get_address() == ("given.example", 83)


def test_settings_do_not_reach_into_virtual_tests(virtual, monkeypatch):
    monkeypatch.setenv("ACTORGRID_RELAY", "env.example")
    assert TcpNode().get_address() == ("127.0.0.1", 8480)


def test_a_bad_setting_names_its_place(monkeypatch):
    Path("tcpjlib.properties").write_text("RelayIP=a\nRelayPort=eighty")
    with pytest.raises(ValueError, match=r"tcpjlib\.properties: A port is .* not 'eighty'"):
        configured_relay()
    Path("tcpjlib.properties").write_text("#" * 70_000)
    with pytest.raises(ValueError, match="larger than 65536 bytes"):
        configured_relay()
    monkeypatch.setenv("ACTORGRID_RELAY", "my pc")
    with pytest.raises(ValueError, match="ACTORGRID_RELAY: 'my pc' is not an address"):
        configured_relay()


def test_the_own_address_is_found_without_sending(sockets):
    with mock.patch("socket.socket") as make:
        probe = make.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.168.1.20", 50000)
        assert network_of(sockets).own_host() == "192.168.1.20"
        make.assert_called_once_with(type=socket.SOCK_DGRAM)
        assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
        probe.connect.side_effect = OSError("no route")
        assert network_of(sockets).own_host() is None
