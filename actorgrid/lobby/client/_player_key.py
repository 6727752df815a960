"""How a lobby knows a player again after their program has crashed."""

import hmac
import logging
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from ...runtime._scheduler import current

log = logging.getLogger("actorgrid.net")

_SECRET_BYTES = 32


def player_key(secret: bytes, server_id: str, name: str) -> str:
    """Good for one name on one server, so that no other server learns anything of use."""
    purpose = f"{server_id} {name.casefold()}".encode(errors="replace")
    return hmac.new(secret, purpose, "sha256").hexdigest()


def stored_secret() -> bytes:
    """What this user's programs know and nobody else does. It is made at first need."""
    secret = secrets.token_bytes(_SECRET_BYTES)
    try:
        path = current().host.home() / ".actorgrid" / "player.key"
        with suppress(FileNotFoundError):
            if path.stat().st_size == _SECRET_BYTES:
                return path.read_bytes()
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)  # Only its owner can read it.
        with os.fdopen(handle, "wb") as file:
            file.write(secret)
        Path(draft).replace(path)
    except (OSError, RuntimeError) as error:
        log.warning("After a restart you cannot take your seat back: %s", error)
    return secret
