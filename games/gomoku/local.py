"""The game at one mouse: two players, or one against the computer."""

from collections.abc import Callable

from actorgrid import GGSound, delay, now, spawn
from actorgrid_games.search import LEVELS, think

from .drawn_board import DRAWN, LOST, WON, DrawnBoard
from .opponent import choose_move
from .page import COLORS, NamePlate, Page, button, heading
from .rules import Board, Cell


class LocalPage(Page):
    """Start, Undo and Resign, and the choices for the next game."""

    def __init__(self, drawn_board: DrawnBoard, go_online: Callable[[], None]) -> None:
        super().__init__(drawn_board, "Gomoku")
        self.board = Board()
        self.started = False
        self.resigned: int | None = None
        self.computer: int | None = None  # Its colour.
        self.level = ""
        self.changes = 0  # A search is wanted only until this rises.
        panel = self.panel
        self.plates = [NamePlate(panel, y) for y in (98, 144)]
        self.undo_button = button("Undo", self.undo)
        self.resign_button = button("Resign", self.resign)
        panel.add_row(button("Start", self.start, primary=True), y=204)
        panel.add_row(self.undo_button, self.resign_button)
        panel.add_row(heading("Opponent"), y=310)
        self.modes = panel.add_choice({0: "Two players", 1: "Computer"}, 0, self.choice_made)
        panel.add_row(heading("Your colour"), y=382)
        self.colors = panel.add_choice(dict(enumerate(COLORS)), 0, self.choice_made)
        panel.add_row(heading("Level"), y=454)
        levels = {level: level.capitalize() for level in LEVELS}
        self.levels = panel.add_choice(levels, "medium", self.choice_made)
        panel.add_row(button("Play over the network", go_online), y=590)
        drawn_board.follow(self.board)
        self.choice_made()

    def choice_made(self, value: object = None) -> None:
        """Choices never alter a game that has begun."""
        for radio in (*self.colors.values(), *self.levels.values()):
            radio.set_enabled(self.modes[1].is_selected())
        if self.started:
            self.grid.set_status_text("Press Start for a new game with these choices.")
        else:
            self.take_choices()
            self.refresh()

    def take_choices(self) -> None:
        """Read the radio buttons."""
        self.level = next(level for level, radio in self.levels.items() if radio.is_selected())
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
        self.grid.play_sound(GGSound.NOTIFY if self.board.is_over else GGSound.CLICK)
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
        self.grid.play_sound(GGSound.NOTIFY)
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
        playing, to_move = self.is_playing(), self.board.to_move
        for color, plate in enumerate(self.plates):
            name, remark = COLORS[color] if self.computer is None else "You", "to move"
            if color == self.computer:
                name, remark = f"Computer ({self.level})", "thinking…"
            lit = playing and color == to_move
            plate.show(color, name, remark if lit else "", lit)
        has_own_stone = len(self.board.moves) > (self.computer == 0)
        self.undo_button.set_enabled(has_own_stone or self.resigned is not None)
        self.resign_button.set_enabled(playing)
        self.update_preview()
        if not self.started:
            self.drawn_board.announce("Five in a row", "Choose your opponent, and press Start.")
            self.grid.set_status_text("Press Start to begin.")
        elif not playing:
            self.announce_result()
            self.grid.set_status_text("Start begins a new game, and Undo goes back into this one.")
        else:
            self.drawn_board.announce()
            who = f"{COLORS[to_move]} to move" if self.computer is None else "Your turn"
            thinking = to_move == self.computer
            self.grid.set_status_text(
                "The computer is thinking…" if thinking else f"{who}. Click a crossing."
            )

    def announce_result(self) -> None:
        """Say who has won, and how."""
        announce = self.drawn_board.announce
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
