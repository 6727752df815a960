"""The page of a game at one computer: two players, or one against the computer."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from actorgrid import KeyEvent, Translation, delay, get_clipboard, now, show_message, spawn
from actorgrid_games.search import think

from .drawn_board import DrawnBoard
from .local_game import LocalGame
from .notation import Notation
from .page import Window, button
from .saves import Saves
from .table import TablePage, key_help

_ = Translation(__file__)

PAUSE_MS = 250  # After the pieces have come to rest, however quick the search is.


def level_names() -> dict[str, str]:
    """The levels as the player reads them."""
    return {"easy": _("easy"), "medium": _("medium"), "hard": _("hard")}


def computer_name(level: str) -> str:
    """The computer as a player."""
    return _("Computer ({level})").format(level=level_names()[level])


def pasted_board(notation: Notation) -> Any:
    """The game on the clipboard. If there is none, the player is told why and this is None."""
    try:
        board = notation.read(get_clipboard())
        problem = "" if board.moves else _("There are no moves on the clipboard.")
    except ValueError as error:
        problem = str(error)
    if problem:
        show_message(f"{problem}\n{_('Nothing has changed.')}")
    return None if problem else board


class LocalPage(TablePage):
    """Each change is saved at once, so leaving loses nothing."""

    def __init__(
        self,
        window: Window,
        drawn: DrawnBoard,
        back: Callable[[], object],
        saves: Saves,
        choose_move: Callable[..., Any],
        game: LocalGame,
    ) -> None:
        super().__init__(window, drawn, back, rows=11)
        self.saves, self.choose_move, self.game = saves, choose_move, game
        self.wins = [0, 0]
        """Of the two sides, while two people play."""
        self.changes = 0
        """A search is wanted only until this rises."""
        self.has_counted = False
        self.score = saves.score(game.level) if game.level else Counter()
        self.undo_button = button(_("Undo"), self.undo)
        self.redo_button = button(_("Redo"), self.redo)
        self.hint_button = button(_("Hint"), self.hint)
        self.resign_button = button(_("Resign"), self.resign)
        self.panel.add_row(self.undo_button, self.redo_button, self.hint_button, y=533)
        self.panel.add_row(self.resign_button, button(_("Paste a game"), self.paste), y=574)
        self.panel.add_row(button(_("New game"), self.new_game), y=615)
        drawn.on_move = self.play
        self.changed()

    # What the player does

    def play(self, move: Any) -> None:
        """Make a legal move for the side whose turn it is."""
        self.game.play(move)
        self.changed()

    def undo(self) -> None:
        """Take back a move or a resignation."""
        if self.game.can_undo():
            self.game.undo()
            self.changed()

    def redo(self) -> None:
        """Play again what was taken back."""
        if self.game.undone and not self.game.is_over:
            self.game.redo()
            self.changed()

    def hint(self) -> None:
        """Let the hardest level look for a move."""
        if self.hint_button.is_enabled():
            self.hint_button.set_enabled(False)
            self.tell(_("Looking for a good move…"))
            spawn(self.find_hint, self.changes)

    def resign(self) -> None:
        """Give up, after asking."""
        if self.confirm(_("Resign this game?")) and not self.game.is_over:
            self.game.resign()
            self.changed()

    def new_game(self) -> None:
        """Begin again. Against the computer, the colours change."""
        self.replace(LocalGame(self.drawn.NOTATION.rules(), self.game.level, self.game.own_side))

    def go_on(self) -> None:
        """After the end, Enter begins the next game, but not before the result has been shown."""
        if self.game.is_over and now() >= self.drawn.settled_at:
            self.new_game()

    def paste(self) -> None:
        """Go on from the game on the clipboard. Against the computer, it is the person's turn."""
        if (board := pasted_board(self.drawn.NOTATION)) and self.is_open:
            computer = 1 - board.to_move if self.game.level else None
            self.replace(LocalGame(board, self.game.level, computer, counts=False))

    def replace(self, game: LocalGame) -> None:
        """Put another game in the place of this one, but ask if that loses anything."""
        if not self.game.is_at_stake() or self.confirm(_("Discard the unfinished game?")):
            self.saves.discard(self.game.key)
            self.game = game
            self.changed()

    def key_pressed(self, event: KeyEvent) -> None:
        """Add the letters to the keys of every table."""
        keys = {"U": self.undo, "R": self.redo, "H": self.hint, "N": self.new_game}
        if event.is_control_down():
            undo = self.redo if event.is_shift_down() else self.undo
            keys = {"Z": undo, "Y": self.redo, "V": self.paste}
        keys.get(chr(event.get_key_code()), lambda: TablePage.key_pressed(self, event))()

    def close(self) -> None:
        """Stop the computer too."""
        self.changes += 1
        super().close()

    # What follows

    def changed(self) -> None:
        """Save and show the game, and let the computer think if it is to move."""
        game = self.game
        self.changes += 1
        self.has_counted = game.is_over and game.counts
        if self.has_counted:
            self.count()
        self.saves.keep(game)  # Before the piece sets off, so a slow disk cannot make it jerk.
        self.refresh()
        if game.is_computers_turn():
            spawn(self.computer_moves, self.changes)

    def count(self) -> None:
        """Add a finished game to the score."""
        game = self.game
        game.counts = False
        if game.level and game.winner == game.own_side:
            self.score = self.saves.count(game.level, "won", *["helped"] * game.helped)
        elif game.level:
            self.score = self.saves.count(game.level, "drawn" if game.winner is None else "lost")
        elif game.winner is not None:
            self.wins[game.winner] += 1

    def search(self, level: str, changes: int) -> Any:
        """A move, found while frames go on. None if the game changes meanwhile."""
        if changes != self.changes:
            return None
        board = self.game.board.copy()
        return think(self.choose_move, board, level, lambda: changes == self.changes)

    def computer_moves(self, changes: int) -> None:
        """Search and play, unless something else happens first."""
        earliest = max(self.drawn.settled_at, now()) + PAUSE_MS
        move = self.search(str(self.game.level), changes)
        delay(max(earliest - now(), 0))
        if changes == self.changes:
            self.play(move)

    def find_hint(self, changes: int) -> None:
        """Search and mark, unless something else happens first."""
        if (move := self.search("hard", changes)) is not None:
            self.game.helped = True
            self.saves.keep(self.game)
            self.drawn.show_hint(move)
            self.tell(_("Hint: {move}").format(move=self.drawn.NOTATION.names[move]))

    def refresh(self) -> None:
        """Make the board and the page say how things stand."""
        game, drawn = self.game, self.drawn
        sides, to_move = drawn.sides(), None if game.is_over else game.board.to_move
        waits_for_person = not game.is_over and not game.is_computers_turn()
        names, wins = list(sides), self.wins
        if game.level:
            score, order = self.score, 1 if game.computer else -1
            names = [_("You"), computer_name(game.level)][::order]
            wins = [score["won"], score["lost"]][::order]
        for side, plate in enumerate(self.plates):
            plate.show(side, names[side], wins[side], side == to_move)
        caption = _("Against the computer") if game.level else _("Two players")
        self.caption.set_text(caption if game.counts or self.has_counted else _("Not counted"))
        self.undo_button.set_enabled(game.can_undo())
        self.redo_button.set_enabled(bool(game.undone) and not game.is_over)
        self.hint_button.set_enabled(waits_for_person)
        self.resign_button.set_enabled(game.is_at_stake())
        drawn.show(game.board)
        if to_move is None:
            how = ""
            if game.resigned is not None:
                how = _("{name} has resigned.").format(name=sides[game.resigned])
            words = drawn.result(game.winner, game.own_side, how)
            self.say(words.title, words, _("Enter: new game    Arrows: look back    Esc: back"))
        elif game.is_computers_turn():
            self.tell(_("The computer is thinking…"))
        else:
            self.tell(
                _("Your turn") if game.level else _("{side} to move").format(side=sides[to_move])
            )
        drawn.offer(game.board.legal_moves() if waits_for_person else ())

    def tell(self, headline: str) -> None:
        """Say how a running game stands."""
        self.say(headline, None, f"{_('U: undo    R: redo    H: hint')}    {key_help()}")
