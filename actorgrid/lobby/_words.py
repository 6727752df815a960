"""The server's sentences, which each client puts into its own language."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from ..player._language import Translation
from ._rules import LobbyGame

_ = Translation(__file__)

_COMPUTER = re.compile(r"Computer (?:(?P<number>[1-8]) )?\((?P<level>.+)\)")

Sentence = tuple[str, dict[str, Any]]
"""An English text, and what goes into its gaps. A `side` is a number."""


def N_(text: str, **gaps: object) -> Sentence:
    """A sentence that is not translated yet, under gettext's name for that."""
    return text, gaps


def computer_name(level: str, number: int | None) -> str:
    """What the computer is called on the wire. Where there can be several, they have numbers."""
    return f"Computer {number} ({level})" if number else f"Computer ({level})"


def is_computer(name: str) -> bool:
    """Whether that is a name of the computer, and not of a player for whom it stands in."""
    return bool(_COMPUTER.fullmatch(name))


def shown_name(game: LobbyGame, name: str) -> str:
    """A player's name as it is, and the computer's translated."""
    if not (match := _COMPUTER.fullmatch(name)) or match["level"] not in game.levels:
        return name
    text = _("Computer {number} ({level})" if len(game.levels) > 1 else "Computer {number}")
    text = text if match["number"] else _("Computer ({level})")
    return text.format(number=match["number"], level=level_name(game, match["level"]))


def level_name(game: LobbyGame, level: str) -> str:
    """A level in the player's language."""
    return _("normal") if game.translate(level) == "normal" else game.translate(level)


def side_name(game: LobbyGame, side: int) -> str:
    """A side in the player's language."""
    name = game.translate(game.sides[side])
    return {"First": _("First"), "Second": _("Second")}.get(name, name)


def minutes(seconds: float) -> str:
    """A time as a clock shows it."""
    whole = -int(-seconds // 1)
    return f"{whole // 60}:{whole % 60:02}"


def in_english(game: LobbyGame, sentences: list[Sentence]) -> str:
    """For the clients of version 1.0.0."""
    return " ".join(_filled(text, gaps, game.sides.__getitem__, str) for text, gaps in sentences)


def translated(game: LobbyGame, sentences: list[Any]) -> str:
    """What the server has said, in the player's language."""
    texts = []
    for entry in sentences:
        match entry:
            case [str(text), dict(gaps)] if gaps.get("side", 0) in range(len(game.sides)):
                side, name = (lambda s: side_name(game, int(s))), (lambda n: shown_name(game, n))
                texts.append(_filled(_(text), gaps, side, name))
    return " ".join(texts)


def _filled(
    text: str, gaps: Mapping[str, Any], side: Callable[[int], str], name: Callable[[str], str]
) -> str:
    """Not with `format`, whose gaps could reach into objects: the text comes from outside."""

    def fill(gap: re.Match[str]) -> str:
        value = gaps.get(gap[1], 0)
        return side(value) if gap[1] == "side" else name(str(value))

    return re.sub(r"\{(\w+)\}", fill, text)
