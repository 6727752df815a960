"""The sentence that says how a table stands."""

from collections.abc import Callable

from .._messages import LobbyTable
from .._rules import LobbyGame, fewest, has_secrets
from .._words import _, shown_name, side_name
from ..client._client import LobbyClient


def seated(table: LobbyTable) -> int:
    """How many seats are not free."""
    return sum(state != "free" for state in table.seats)


def headline(game: LobbyGame, client: LobbyClient, table: LobbyTable) -> str:
    """Whose turn it is, who has won, or what the table waits for."""
    own = client.side
    is_pair = len(game.sides) == 2 and not has_secrets(game)

    def who(side: int) -> str:
        """At a board, the sides are seen. Elsewhere the players are."""
        return shown_name(game, table.names[side]) * (not is_pair) or side_name(game, side)

    if table.phase == "playing":
        if (side := client.get_to_move()) is None:
            return ""
        passed = is_pair and own is not None and getattr(client.board, "passed", None) is not None
        if side == own and table.seats[side] != "computer":
            text = _("{who} passes.\nIt is your turn again." if passed else "Your turn")
            return text.format(who=who(1 - side) if passed else "")
        if table.seats[side] == "away":
            return _("{who} has a minute to come back.").format(who=who(side))
        text = _("You have no move and pass.\n{who} moves again." if passed else "{who} to move")
        return text.format(who=who(side))
    if table.phase != "waiting" and (own is None or table.seats[own] != "ready"):
        return _result(table, own, who, client.get_number_of_players() == 2)
    late = [side for side, state in enumerate(table.seats) if state in ("taken", "away")]
    if seated(table) < fewest(game):
        is_duel = fewest(game) == 2 and own is not None
        return _("Waiting for an opponent" if is_duel else "Waiting for more players")
    if own in late:
        return _("Press Ready to begin.")
    return _("Waiting for {who}").format(who=", ".join(map(who, late)))


def _result(table: LobbyTable, own: int | None, who: Callable[[int], str], is_duel: bool) -> str:
    if table.phase == "failed":
        return _("The game could not go on.")
    if table.winner is None:
        return _("It is a draw." if table.phase == "over" else "The game was given up.")
    why, loser = "", 1 - table.winner
    if is_duel and loser == own:
        whys = {"resigned": _("You resigned."), "timeout": _("Your time is up.")}
        why = whys.get(table.phase, "")
    elif is_duel:
        whys = {
            "resigned": _("{who} resigned."),
            "forfeit": _("{who} is gone."),
            "timeout": _("{who} is out of time."),
        }
        why = whys.get(table.phase, "").format(who=who(loser))
    wins = _("You win!" if table.winner == own else "{who} wins.").format(who=who(table.winner))
    return f"{why}\n{wins}".strip() if len(why + wins) > 28 else f"{why} {wins}".strip()
