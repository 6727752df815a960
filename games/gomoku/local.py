"""The game at one mouse: two players, or one against the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from actorgrid import GGRadioButton, GGRadioButtonGroup, GGSound, delay, now, spawn
from actorgrid_games.search import think

from .opponent import choose_move
from .panel import COLORS, LEFT, NamePlate, Page
from .rules import Board, Cell
from .table import DRAWN, LOST, WON

if TYPE_CHECKING:
    from .game import Gomoku


class LocalPage(Page):
    """Start, Undo and Resign, and the choices for the next game."""

    def __init__(self, game: Gomoku) -> None:
        super().__init__(game, "Gomoku")
        self.board = Board()
        self.started = False
        self.resigned: int | None = None
        self.computer: int | None = None  # Its colour.
        self.level = ""
        self.changes = 0  # A search is wanted only until this rises.
        self.plates = [NamePlate(self, y) for y in (98, 144)]
        self.button("Start", self.start, 204, primary=True)
        self.undo_button = self.button("Undo", self.undo, 248, 0, of=2)
        self.resign_button = self.button("Resign", self.resign, 248, 1, of=2)
        self.modes = self.choice("Opponent", 310, {"Two players": 0, "Computer": 147}, 0)
        self.colors = self.choice("Your colour", 382, {"Black": 0, "White": 147}, 0)
        self.levels = self.choice("Level", 454, {"Easy": 0, "Medium": 92, "Hard": 206}, 1)
        self.button("Play over the network", game.show_login, 590)
        game.table.follow(self.board)
        self.choice_made()

    def choice(self, title: str, y: int, places: dict[str, int], first: int) -> list[GGRadioButton]:
        """Add a row of radio buttons."""
        self.heading(title, y)
        buttons = [
            self.put(GGRadioButton(text), LEFT + 9 + x, y + 28) for text, x in places.items()
        ]
        buttons[first].set_selected(True)
        GGRadioButtonGroup(*buttons).add_radio_button_listener(lambda *_: self.choice_made())
        return buttons

    def choice_made(self) -> None:
        """Choices never alter a game that has begun."""
        for button in self.colors + self.levels:
            button.set_enabled(self.modes[1].is_selected())
        if self.started:
            self.game.set_status_text("Press Start for a new game with these choices.")
        else:
            self.take_choices()
            self.refresh()

    def take_choices(self) -> None:
        """Read the radio buttons."""
        self.level = next(b.get_text().lower() for b in self.levels if b.is_selected())
        self.computer = int(self.colors[0].is_selected()) if self.modes[1].is_selected() else None

    def is_playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.started and self.resigned is None and not self.board.is_over

    def can_play(self, cell: Cell) -> bool:
        """An empty crossing, on a person's turn."""
        is_turn = self.is_playing() and self.board.to_move != self.computer
        return is_turn and self.board.owner(*cell) is None

    def start(self) -> None:
        """Begin a new game."""
        self.take_choices()
        self.started, self.resigned = True, None
        self.board.clear()
        self.go_on()

    def play(self, cell: Cell) -> None:
        """Place a stone for the player to move."""
        self.board.play(cell)
        self.game.play_sound(GGSound.NOTIFY if self.board.is_over else GGSound.CLICK)
        self.go_on()

    def undo(self) -> None:
        """Take back a resignation, or else a person's last stone and the computer's answer."""
        if self.resigned is None:
            self.board.undo()
            if self.board.to_move == self.computer:
                self.board.undo()
        self.resigned = None
        self.go_on()

    def resign(self) -> None:
        """Give up: the player to move, or against the computer the person."""
        self.resigned = self.board.to_move if self.computer is None else 1 - self.computer
        self.game.play_sound(GGSound.NOTIFY)
        self.go_on()

    def close(self) -> None:
        """Stop the computer too."""
        self.changes += 1
        super().close()

    def go_on(self) -> None:
        """Show the new position, and let the computer think if it is to move."""
        self.changes += 1
        self.refresh()
        if self.is_playing() and self.board.to_move == self.computer:
            spawn(self.computer_moves, self.changes)

    def computer_moves(self, changes: int) -> None:
        """Search and play, unless something else happens first."""
        earliest = now() + 350  # The last stone lands first, however quick the search is.
        if self.changes != changes:
            return
        cell = think(choose_move, self.board.copy(), self.level, lambda: self.changes == changes)
        delay(max(earliest - now(), 0))
        if cell and self.changes == changes:
            self.play(cell)

    def refresh(self) -> None:
        """Make the panel, the banner and the status bar say how things stand."""
        playing, to_move, game = self.is_playing(), self.board.to_move, self.game
        for color, plate in enumerate(self.plates):
            name, remark = COLORS[color] if self.computer is None else "You", "to move"
            if color == self.computer:
                name, remark = f"Computer ({self.level})", "thinking…"
            lit = playing and color == to_move
            plate.show(color, name, remark if lit else "", lit)
        has_own_stone = len(self.board.moves) > (self.computer == 0)
        self.undo_button.set_enabled(has_own_stone or self.resigned is not None)
        self.resign_button.set_enabled(playing)
        game.update_preview()
        if not self.started:
            game.table.announce("Five in a row", "Choose your opponent, and press Start.")
            game.set_status_text("Press Start to begin.")
        elif not playing:
            self.announce_result()
            game.set_status_text("Start begins a new game, and Undo goes back into this one.")
        else:
            game.table.announce()
            who = f"{COLORS[to_move]} to move" if self.computer is None else "Your turn"
            thinking = to_move == self.computer
            game.set_status_text(
                "The computer is thinking…" if thinking else f"{who}. Click a crossing."
            )

    def announce_result(self) -> None:
        """Say who has won, and how."""
        announce = self.game.table.announce
        winner = self.board.winner if self.resigned is None else 1 - self.resigned
        if winner is None:
            announce("Draw", "The board is full.", DRAWN)
            return
        how = f"{COLORS[winner]} has five in a row."
        if self.resigned is not None:
            how = f"{COLORS[self.resigned]} has resigned."
        if winner == self.computer:
            announce("You lose", how, LOST)
        else:
            announce(f"{COLORS[winner]} wins" if self.computer is None else "You win", how, WON)
