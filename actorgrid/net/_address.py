"""Where the relay is: addresses as people type them, and the settings that name one."""

from __future__ import annotations

import ipaddress
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

DEFAULT_PORT = 8480
DEFAULT_ID = "actorgrid"
LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")

_JAVA_PORT = 80
_FILE_NAMES = ("tcpjlib.properties", "tcpjlib.properties.txt")  # Notepad adds the ending.
_FILE_BYTES = 65536
_LONGEST_ADDRESS = 300


class Address(NamedTuple):
    """A host and a port. As a string it is what one tells a partner."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str, default_port: int = DEFAULT_PORT) -> Address:
        """Read `host`, `host:port`, `[::1]:port` or `:port`. Raises ValueError with the fix."""
        if len(text) > _LONGEST_ADDRESS:
            raise ValueError(f"An address has at most {_LONGEST_ADDRESS} characters.")
        # Chinese input methods give full-width digits, colons and full stops.
        plain = unicodedata.normalize("NFKC", text).replace("。", ".").lower()
        plain = plain.strip().strip("\ufeff\u200b\"'").strip()
        plain = re.sub(r"^\w+:[/\\]{2}", "", plain).rstrip("/\\")
        if match := re.fullmatch(r"\[(.+)\](?:\s*:(.*))?", plain):
            host, port = match[1], match[2]
        elif plain.count(":") == 1:
            host, port = plain.split(":")
        elif match := re.fullmatch(r"(?:(\S+)\s+)?([0-9]+)", plain):
            host, port = match[1] or "", match[2]
        else:
            host, port = plain, None
        clean_host = _clean_host(host.strip() or (LOOPBACK if port else ""))
        if clean_host is None:
            raise ValueError(
                f"{text.strip()!r} is not an address. Write a computer's name or number, "
                f"and the port after a colon, such as 192.168.1.20:{default_port or DEFAULT_PORT}."
            )
        return cls(clean_host, checked_port(port) if port else default_port)

    def is_loopback(self) -> bool:
        """Whether this is the address by which a computer reaches itself."""
        with suppress(ValueError):
            return ipaddress.ip_address(self.host).is_loopback
        return self.host == "localhost"


def checked_port(port: int | str, lowest: int = 1) -> int:
    """The port as a number, if it is one."""
    text = str(port).strip()
    if not (text.isdecimal() and len(text) < 10 and lowest <= int(text) <= 65535):
        raise ValueError(f"A port is a number from {lowest} to 65535, not {text[:20]!r}.")
    return int(text)


def _clean_host(host: str) -> str | None:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9. ]+", host):
            # Without their leading zeros, which the system would read as octal.
            parts = host.removesuffix(".").split(".")
            return str(ipaddress.IPv4Address(".".join(str(int(part)) for part in parts)))
        if ":" in host:
            return host if host.isprintable() and ipaddress.IPv6Address(host) else None
        if re.fullmatch(rb"[\w-]+(\.[\w-]+)*\.?", host.encode("idna")):
            return host
    return None


def configured_relay() -> tuple[Address, str]:
    """The relay and its id: from ACTORGRID_RELAY, else tcpjlib.properties, else this computer."""
    source: object = "ACTORGRID_RELAY"
    try:
        if text := os.environ.get("ACTORGRID_RELAY", "").strip():
            return Address.parse(text), DEFAULT_ID
        source = path = _find_properties()
        settings = _read_properties(path) if path else {}
        host, port = settings.get("relayip"), settings.get("relayport")
        # A file that Java clients share must lead to the port that they assume.
        number = checked_port(port) if port else _JAVA_PORT if host else DEFAULT_PORT
        return Address.parse(host or LOOPBACK, number), settings.get("relayid") or DEFAULT_ID
    except (ValueError, OSError) as error:
        raise ValueError(f"Please correct {source}: {error}") from None


def _find_properties() -> Path | None:
    for folder in (Path.cwd, Path.home):
        with suppress(OSError, RuntimeError):
            for path in sorted(folder().iterdir(), key=lambda path: path.name.lower()):
                if path.name.lower() in _FILE_NAMES and path.is_file():
                    return path
    return None


def _read_properties(path: Path) -> dict[str, str]:
    """Java's properties format, forgiving what editors do to it. Keys are in lower case."""
    if path.stat().st_size > _FILE_BYTES:
        raise ValueError(f"It is larger than {_FILE_BYTES} bytes.")
    data = path.read_bytes()
    if b"\0" in data:
        text = data.decode("utf-16-be" if data.startswith((b"\xfe\xff", b"\0")) else "utf-16-le")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("latin-1")
    lines = (line.strip() for line in re.split(r"[\r\n]", text.lstrip("\ufeff")))
    text = "\n".join(line for line in lines if line and line[0] not in "#!")
    text = re.sub(r"(?s)\\(u[0-9a-fA-F]{4}|.|$)", _unescape, text)
    pairs = re.findall(r"(?m)^(\w+)[^\S\n]*[=:：＝]?(.*)", text)
    settings = {key.lower(): value.strip().strip("\"'") for key, value in pairs}
    for key in settings.keys() & {"relayip", "relayport"}:
        settings[key] = settings[key].partition("#")[0].strip()
    return settings


def _unescape(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if len(match[1]) > 1 else match[1].strip("\n")
