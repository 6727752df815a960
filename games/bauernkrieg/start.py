"""Bauernkrieg: a card game of pure luck, for two to four."""

import argparse
from functools import partial

from actorgrid import Storage, TextEntry, Theme, Translation
from actorgrid_games.card_table import Felt
from actorgrid_games.shell.page import SMALL, Page, Window, bold, button

from .playing import PlayPage, how_to_play
from .rules import CARDS, RANKS
from .saves import STORAGE, Names, discard, saved
from .table import Table

_ = Translation(__file__)

SHARED = Storage("actorgrid")
LONGEST_NAME = 16


class StartPage(Page):
    """Enter goes on with the saved game, or else starts the kind of game that was played last."""

    def __init__(self, window: Window, felt: Felt) -> None:
        super().__init__(window)
        self.felt, self.saved, panel = felt, saved(), self.panel
        self.rebuild = partial(StartPage, window, felt)
        self.players, self.alone = 2, True
        friends: list[object] = []
        match STORAGE.get("choices"):
            case {"players": 2 | 3 | 4 as players, "alone": bool(alone), "friends": list(friends)}:
                self.players, self.alone = players, alone
        big, first = partial(button, height=40), None if self.saved else self.alone
        window.set_title(_("Bauernkrieg"))
        panel.add_row(panel.text(_("Bauernkrieg"), font=bold(32)), y=44)
        panel.add_row(panel.text(how_to_play(), Theme.MUTED, lines=3), y=102)
        if self.saved:
            panel.add_row(big(_("Continue"), self.go_on, primary=True), y=166)
            panel.add_row(panel.text(self.summary(), Theme.MUTED, SMALL), y=200)
        own = name_entry(SHARED.get("nickname", ""), _("Your nickname"))
        self.entries = [panel.add_row(own, y=250 if self.saved else 190)]
        counts = {n: _("{n} players").format(n=n) for n in (2, 3, 4)}
        panel.add_choice(counts, self.players, self.choose_players)
        for alone, label in ((True, _("Against the computer")), (False, _("With friends here"))):
            begin = big(label, partial(self.begin, alone), primary=first is alone)
            panel.add_row(begin, y=panel.get_bottom() + 30)
        for number, name in zip((2, 3, 4), [*friends, "", "", ""], strict=False):
            self.entries.append(panel.add_row(name_entry(name, _("Player {n}").format(n=number))))
        self.add_languages(self.change_language, y=610)
        self.choose_players(self.players)
        window.focus.set_default(self.go_on)
        window.set_status_text(_("Enter: start    Tab: choose"))

    def summary(self) -> str:
        """How the saved game stands."""
        assert self.saved
        game, names = self.saved
        score = " : ".join(map(str, game.won))
        return f"{_('{n} players').format(n=len(names))} · {score}"

    def choose_players(self, players: int) -> None:
        """Set the table for so many, unless a saved game lies on it."""
        self.players = players
        for seat, entry in enumerate(self.entries):
            self.panel.show_if(seat < players, entry)
        if self.saved:
            Table(self.felt, self.saved[1]).show(self.saved[0])
        else:
            table = Table(self.felt, self.names())
            table.show_deal(CARDS // players)
            table.show_ranks()

    def names(self) -> Names:
        """Who would play."""
        own, *friends = (entry.get_text().strip() for entry in self.entries[: self.players])
        return [own, *(None if self.alone else name for name in friends)]

    def remember(self) -> None:
        """Keep what has been chosen and typed."""
        own, *friends = (entry.get_text().strip() for entry in self.entries)
        SHARED["nickname"] = own
        STORAGE["choices"] = {
            "version": 1,
            "players": self.players,
            "alone": self.alone,
            "friends": friends,
        }

    def change_language(self) -> None:
        """Show this page again."""
        self.remember()
        self.rebuild()

    def go_on(self) -> None:
        """Continue or begin."""
        if self.saved:
            PlayPage(self.window, self.rebuild, self.felt, self.saved[1], self.saved[0])
        else:
            self.begin(self.alone)

    def begin(self, alone: bool) -> None:
        """Deal a new game, in the place of the saved one if the player agrees."""
        if self.saved:
            if not self.confirm(f"{_('Discard the unfinished game?')}\n{self.summary()}"):
                return
            discard(self.saved[0])
        self.alone = alone
        self.remember()
        PlayPage(self.window, self.rebuild, self.felt, self.names(), None)


def name_entry(name: object, placeholder: str) -> TextEntry:
    """A field for a name, as wide as the page."""
    return TextEntry(288, str(name), placeholder=placeholder, max_length=LONGEST_NAME)


def main(*args: str) -> None:
    """Start the game."""
    argparse.ArgumentParser("actorgrid play bauernkrieg", description=__doc__).parse_args(args)
    window = Window(_("Bauernkrieg"))
    StartPage(window, Felt(window, RANKS))
    window.show()
