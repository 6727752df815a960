"""Addresses as people type them."""

from __future__ import annotations

import ipaddress
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from ._texts import _

DEFAULT_PORT = 8480
DEFAULT_ID = "actorgrid"
LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")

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
            raise ValueError(
                _("An address has at most {most} characters.").format(most=_LONGEST_ADDRESS)
            )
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
                _(
                    "{text} is not an address. Write a computer's name or number, "
                    "and the port after a colon, such as 192.168.1.20:{port}."
                ).format(text=repr(text.strip()), port=default_port or DEFAULT_PORT)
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
        problem = _("A port is a number from {lowest} to 65535, not {text}.")
        raise ValueError(problem.format(lowest=lowest, text=repr(text[:20])))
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
