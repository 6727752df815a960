"""Finds the relay that the environment or Java's tcpjlib.properties names."""

import os
import re
from contextlib import suppress
from pathlib import Path

from ._address import DEFAULT_ID, DEFAULT_PORT, LOOPBACK, Address, checked_port

_JAVA_PORT = 80
_FILE_NAMES = ("tcpjlib.properties", "tcpjlib.properties.txt")  # Notepad adds the ending.
_FILE_BYTES = 65536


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
