"""The ways into a game: joining, hosting, or against the computer."""

from collections.abc import Callable
from functools import partial

from ...widgets._base import Theme
from ...widgets._buttons import GGButton
from ...widgets._choices import GGCheckButton
from ...widgets._entry import TextEntry
from ...widgets._panel import Panel
from .._messages import NAME_LENGTH
from .._rules import LobbyGame, counts, has_secrets
from .._words import _, level_name
from ..server._alone import saved_players
from ._choices import Choices
from ._pictures import PANEL_WIDTH, bold


class StartPage:
    """Fills in `choices`, and then calls `enter(hosting)` or `play_alone()`."""

    def __init__(
        self,
        panel: Panel,
        game: LobbyGame,
        choices: Choices,
        enter: Callable[[bool], None],
        play_alone: Callable[[], None],
    ) -> None:
        self._choices, is_cut_off = choices, choices.is_cut_off
        self.default: GGButton | None = None
        """What Enter presses."""
        name = TextEntry(
            PANEL_WIDTH, choices.name, placeholder=_("Your name"), max_length=NAME_LENGTH
        )
        address = TextEntry(200, choices.address, placeholder=_("The host's address"))
        is_open = GGCheckButton(_("Let other computers in"), choices.is_open)

        def go(action: Callable[..., None], *args: bool) -> None:
            choices.name, choices.address = name.get_text(), address.get_text()
            action(*args)

        is_open.add_check_button_listener(lambda button, on: setattr(choices, "is_open", on))
        address.add_entry_listener(lambda text: go(enter, False))
        panel.add_row(panel.text(game.translate(game.name), font=bold(34)), y=48)
        if has_secrets(game) and game.levels:
            self._offer_computer(panel, game, partial(go, play_alone))
        panel.add_row(panel.text(_("Play over the network as"), Theme.MUTED), y=326)
        panel.add_row(name, y=364)
        panel.add_row(address, panel.button(_("Join"), partial(go, enter, False)), y=410)
        host = panel.button(_("Host a lobby"), partial(go, enter, True), primary=is_cut_off)
        panel.add_row(host, y=464)
        panel.add_row(is_open, y=502)
        problem = panel.text("", Theme.WARNING, ("SansSerif", 0, 14), lines=6)
        self.problem = panel.add_row(problem, y=576)
        if is_cut_off:
            self.default = host
            problem.set_text(_("Your lobby was cut off. Host it again to go on with its games."))

    def _offer_computer(self, panel: Panel, game: LobbyGame, begin: Callable[[], None]) -> None:
        def choose(players: int) -> None:
            choices.players = min(max(players, numbers[0]), numbers[-1])
            count.set_text(choices.players)
            button.set_text(_("Continue" if choices.players == saved else "Against the computer"))

        def step(by: int) -> None:
            choose(choices.players + by)

        choices, numbers, saved = self._choices, counts(game), saved_players(game)
        count = panel.text(str(choices.players))
        button = panel.button("", begin, height=40, primary=not choices.is_cut_off)
        self.default = panel.add_row(button, y=130)
        choose(saved or choices.players)
        if len(numbers) > 1:
            panel.add_row(panel.text(_("Players"), Theme.MUTED), y=180)
        if len(numbers) > 5:  # So many radio buttons do not fit a row.
            fewer, more = (partial(step, by) for by in (-1, 1))
            panel.add_row(panel.button("−", fewer), count, panel.button("+", more))
        elif len(numbers) > 1:
            panel.add_choice({n: str(n) for n in numbers}, choices.players, choose)
        if len(game.levels) > 1:
            levels = {level: level_name(game, level) for level in game.levels}
            panel.add_choice(levels, choices.level, partial(setattr, choices, "level"))
