"""The start page of a board game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from actorgrid import KeyEvent, Theme, Translation
from actorgrid_games.search import LEVELS

from .drawn_board import DrawnBoard
from .local import computer_name, level_names, pasted_board
from .local_game import LocalGame, new_key
from .page import SMALL, Page, Window, bold, button, heading
from .saves import Broken, Saves

_ = Translation(__file__)


class StartPage(Page):
    """Enter goes on with the saved game, or else starts the kind of game that was played last."""

    def __init__(
        self,
        window: Window,
        drawn: DrawnBoard,
        saves: Saves,
        goal: str,
        *,
        play: Callable[[LocalGame], object],
        go_online: Callable[[], object],
        rebuild: Callable[[], object],
    ) -> None:
        super().__init__(window)
        self.drawn, self.saves, self.play, self.rebuild = drawn, saves, play, rebuild
        self.level = saves.choice("level", "medium", LEVELS)
        self.side = saves.choice("side", 0, (0, 1))
        self.alone = saves.choice("alone", True)
        found, panel = saves.latest(), self.panel
        self.saved = found if isinstance(found, LocalGame) else None
        big = partial(button, height=40)
        panel.add_row(panel.text(window.get_title(), font=bold(32)), y=44)
        panel.add_row(panel.text(goal, Theme.MUTED, lines=3), y=102)
        if isinstance(found, LocalGame):
            panel.add_row(big(_("Continue"), self.go_on, primary=True), y=166)
            panel.add_row(panel.text(summary(found), Theme.MUTED, SMALL), y=200)
        elif found:
            panel.add_row(big(_("Show the saved game"), partial(self.explain, found)), y=166)
            panel.add_row(panel.text(_("It cannot be played on."), Theme.WARNING, SMALL), y=200)
        first = None if self.saved else self.alone
        alone = big(_("Against the computer"), partial(self.begin, True), primary=first is True)
        panel.add_row(alone, y=246 if found else 186)
        panel.add_row(heading(_("Level")))
        panel.add_choice(level_names(), self.level, self.choose_level, y=panel.get_bottom() + 8)
        panel.add_row(heading(_("Your colour")))
        panel.add_choice(
            dict(enumerate(drawn.sides())), self.side, self.choose_side, y=panel.get_bottom() + 8
        )
        self.score = panel.add_row(panel.text("", Theme.MUTED, SMALL, lines=2))
        pair = big(_("Two players"), partial(self.begin, False), primary=first is False)
        panel.add_row(pair, y=panel.get_bottom() + 26)
        panel.add_row(big(_("Play over the network"), go_online))
        self.add_languages(rebuild, y=610)
        self.show_score()
        window.focus.set_default(self.go_on)
        drawn.reset()
        drawn.show(self.saved.board if self.saved else drawn.NOTATION.rules())
        window.set_status_text(_("Enter: start    Tab: choose    Ctrl-V: paste a game"))

    def choose_level(self, level: str) -> None:
        """Remember how strong the computer is to be."""
        self.level = level
        self.saves.choose(level=level)
        self.show_score()

    def choose_side(self, side: int) -> None:
        """Remember which side the person takes against the computer."""
        self.side = side
        self.saves.choose(side=side)

    def show_score(self) -> None:
        """Tell the score against the chosen level."""
        score = self.saves.score(self.level)
        text = _("Won {won}, drawn {drawn}, lost {lost}").format_map(score)
        if score["helped"]:
            text += "\n" + _("Won with a hint or undo: {helped}").format_map(score)
        self.score.set_text(text)

    def key_pressed(self, event: KeyEvent) -> None:
        """Ctrl-V pastes a game for two players."""
        if not (event.is_control_down() and event.get_key_code() == KeyEvent.VK_V):
            super().key_pressed(event)
        elif board := pasted_board(self.drawn.NOTATION):
            self.start(LocalGame(board, counts=False))

    def go_on(self) -> None:
        """Continue or begin."""
        if not self.saved:
            self.begin(self.alone)
        # Another copy of the program may have played on since, and may still write to the old key.
        elif isinstance(saved := self.saves.latest(), LocalGame):
            self.play(replace(saved, key=new_key()))
            self.saves.discard(saved.key)
        else:
            self.rebuild()

    def begin(self, alone: bool) -> None:
        """Start a new game, against the computer or for two."""
        self.saves.choose(alone=alone)
        board = self.drawn.NOTATION.rules()
        self.start(LocalGame(board, self.level, 1 - self.side) if alone else LocalGame(board))

    def start(self, game: LocalGame) -> None:
        """Play a game in the place of the saved one, if the player agrees."""
        if self.saved:
            if not self.confirm(f"{_('Discard the unfinished game?')}\n{summary(self.saved)}"):
                return
            self.saves.discard(self.saved.key)
        self.play(game)

    def explain(self, broken: Broken) -> None:
        """Show what is left of a saved game, and offer to forget it."""
        if self.confirm(
            f"{broken.moves[:700]}\n{broken.problem}\n{_('Discard the unfinished game?')}"
        ):
            self.saves.discard(broken.key)
            self.rebuild()


def summary(game: LocalGame) -> str:
    """Who plays, and how far they are."""
    count = len(game.board.moves)
    moves = _.plural("{count} move", "{count} moves", count).format(count=count)
    return f"{computer_name(game.level) if game.level else _('Two players')} · {moves}"
