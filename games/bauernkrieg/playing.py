"""A game from the deal to the winner."""

import random
from collections.abc import Callable

from actorgrid import GGMouse, GGSound, KeyEvent, Monitor, Theme, Translation, delay, spawn
from actorgrid_games.card_table import WIDTH, Felt
from actorgrid_games.shell.page import Page, Window, bold, button

from .rules import CARDS, Game
from .saves import Names, discard, save
from .table import Table

_ = Translation(__file__)


class Left(Exception):
    """The player has left the page while its game was waiting."""


def how_to_play() -> str:
    """The rules."""
    return _("Turn up a card each: the highest takes them all. Take the most cards to win.")


class PlayPage(Page):
    """Leaving loses nothing, since the game is saved after every card."""

    def __init__(
        self,
        window: Window,
        back: Callable[[], object],
        felt: Felt,
        names: Names,
        game: Game | None,
    ) -> None:
        super().__init__(window, back)
        self.names, self.table, panel = names, Table(felt, names), self.panel
        self.game = game or Game(len(names), random.sample(range(CARDS), CARDS))
        panel.add_row(button(_("Back"), self.leave, width=100, height=30), y=29)
        self.headline = panel.add_row(panel.text(font=bold(20), lines=3), y=110)
        self.standings = [
            (panel.text(align="left"), panel.text(font=bold(17), align="right")) for _name in names
        ]
        for row, (name, won) in enumerate(self.standings):
            panel.add_row(name, y=190 + 32 * row)
            panel.add_row(won, y=190 + 32 * row)
        self.again = button(_("Play again"), self.play_again, height=40, primary=True)
        panel.add_row(self.again, y=350).hide()
        war = _("Equal cards on top mean war: all add one card face down, and turn up another.")
        for text, y in ((how_to_play(), 490), (war, 575)):
            panel.add_row(panel.text(text, Theme.MUTED, lines=4), y=y)
        window.add_mouse_listener(self, GGMouse.l_press)
        window.set_status_text(_("Click or Enter: play a card    Esc: back"))
        spawn(self.run, game is None)

    def run(self, is_new: bool) -> None:
        """Play to the end, or until the page is left."""
        game = self.game
        try:
            self.wait(0)
            self.show(_("Dealing…"), cards=not is_new)
            self.table.seal.write(_("War!") if len(game.bids[0]) > 1 else "")
            for each in range(len(game.stacks[0]) + 1) if is_new else ():
                self.table.show_deal(each)
                self.wait(45 if each else 300)
            while game.is_full() or game.stacks[game.to_move]:
                if not game.is_full():
                    self.take_turn()
                elif not self.settle():
                    break
            self.finish()
        except Left:
            pass

    def take_turn(self) -> None:
        """Wait for a person or for the computer, and turn up their card."""
        player = self.game.to_move
        name = self.table.names[player]
        is_you = None in self.names and player == 0
        self.show(_("Your turn") if is_you else _("{name} to move").format(name=name), [player])
        self.pause(450 if self.names[player] is None else None)
        self.game.turn()
        save(self.game, self.names)
        self.table.show(self.game, [player])
        self.window.play_sound(GGSound.CLICK)
        self.wait(250)  # So that a double click plays one card.

    def settle(self) -> bool:
        """Show who takes the round, or that there is war. False if no cards are left for it."""
        game, table, best = self.game, self.table, self.game.highest()
        self.wait(150)
        if len(best) > 1:
            self.show(_("Equal cards: war!"), best)
            table.seal.write(_("War!"))
            table.seal.set_scale(2.2)
            table.seal.set_scale(1, 250)
            self.window.play_sound(GGSound.EXPLODE)
        else:
            text = _("{name} takes {count} cards.")
            if None in self.names and best == [0]:
                text = _("You take {count} cards.")
            self.show(text.format(name=table.names[best[0]], count=sum(map(len, game.bids))), best)
            table.seal.write("")
        table.enlarge(best, 1.15)
        self.pause(700 if len(game.bids[0]) == 1 == len(best) else 1400)
        table.enlarge(best, 1)
        game.settle()
        table.show(game, best)
        self.wait(250)
        return not game.is_full()

    def finish(self) -> None:
        """Name the winner, and offer another game."""
        game, winners = self.game, self.game.winners()
        discard(game)
        if len(winners) > 1:
            result = _("Draw")
        elif None in self.names and winners == [0]:
            result = _("You win")
        else:
            result = _("{name} wins").format(name=self.table.names[winners[0]])
        left = CARDS - sum(game.won)
        rest = _("{count} cards stay in the middle.").format(count=left)
        self.show(f"{result}\n{rest}" if left else result, winners)
        self.table.seal.write("")
        self.table.banner.write(result, " : ".join(map(str, sorted(game.won, reverse=True))))
        self.window.play_sound(GGSound.NOTIFY)
        self.wait(1000)  # Who has been pressing Enter all along should still see the result.
        self.again.show()
        self.window.set_status_text(_("Enter: play again    Esc: back"))

    def show(self, headline: str, lit: list[int] | None = None, *, cards: bool = True) -> None:
        """Say what is going on, and who leads."""
        self.headline.set_text(headline)
        if cards:
            self.table.show(self.game, lit or ())
        ranking = sorted(zip(self.table.names, self.game.won, strict=True), key=lambda p: -p[1])
        for (name_text, won_text), (name, won) in zip(self.standings, ranking, strict=True):
            name_text.set_text(name)
            won_text.set_text(won)

    def wait(self, ms: float) -> None:
        """Let some time pass."""
        delay(ms)
        if not self.is_open:
            raise Left

    def pause(self, ms: float | None) -> None:
        """Wait for a click or for Enter, but no longer than `ms`."""
        Monitor.put_sleep(self, ms)
        self.wait(0)

    def go_on(self) -> None:
        """Enter plays, or hurries the computer, and at the end deals again."""
        Monitor.wake_up(self)
        if self.again.is_visible():
            self.play_again()

    def key_pressed(self, event: KeyEvent) -> None:
        """Space plays too."""
        if event.get_key_code() == KeyEvent.VK_SPACE:
            Monitor.wake_up(self)
        super().key_pressed(event)

    def mouse_event(self, mouse: GGMouse) -> None:
        """So does a click anywhere on the felt."""
        if mouse.get_x() < WIDTH:
            Monitor.wake_up(self)

    def play_again(self) -> None:
        """Deal to the same players."""
        assert self.back
        PlayPage(self.window, self.back, self.table.felt, self.names, None)

    def close(self) -> None:
        """End the waiting."""
        super().close()
        self.window.remove_mouse_listener(self)
        Monitor.wake_up(self)
