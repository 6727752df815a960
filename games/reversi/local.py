"""Reversi at one mouse, for two players or against the computer."""

from functools import partial

from actorgrid import Font, GGSound, MessageLog, Theme, delay, now, spawn
from actorgrid.net import LobbyScreen
from actorgrid_games.search import think

from .drawn_board import SIDES, DrawnBoard
from .opponent import choose_move
from .rules import Board, Cell

PAUSE_MS = 700  # The computer lets the discs finish turning.


class LocalGame:
    """Takes over the screen's panel. With a level, the computer plays too."""

    def __init__(self, screen: LobbyScreen, drawn_board: DrawnBoard, level: str | None) -> None:
        self.screen, self.drawn_board, self.level = screen, drawn_board, level
        self.computer: int | None = None
        self.turn = 0  # Grows with every change, which ends a search that is out of date.
        screen.clear_panel()
        screen.set_status_text("Dots mark the legal moves.   U: undo   Esc: menu")
        title = f"Against the computer ({level})" if level else "Two players"
        panel = screen.get_side_panel()
        button = partial(panel.button, height=40)
        panel.add_row(panel.text(title, Theme.MUTED), y=34)
        self.headline = panel.text(font=Font("SansSerif", Font.BOLD, 19), lines=2)
        self.undo_button = button("Undo", self.undo)
        self.resign_button = button("Resign", self.resign)
        panel.add_row(self.headline, y=92)
        panel.add_row(self.undo_button, self.resign_button, y=162)
        self.log = panel.add_row(MessageLog(288, 378), y=385)
        panel.add_row(button("New game", self.start), button("Menu", screen.show_start), y=606)
        self.start()

    def start(self) -> None:
        """Begin a game. Against the computer, the colours alternate."""
        if self.level:
            self.computer = 0 if self.computer == 1 else 1
        self.board = Board()
        self.resigned: int | None = None
        self.lines: list[str] = []
        self.show_afresh()

    def stop(self) -> None:
        """End the computer's thinking."""
        self.turn += 1

    def play(self, move: Cell) -> None:
        """Make a legal move for the side whose turn it is."""
        side, flips = self.board.to_move, self.board.flips(move)
        self.board.play(move)
        self.drawn_board.show_move(self.board, move, side, flips)
        line = f"{len(self.lines) + 1}.  {SIDES[side]} {'abcdefgh'[move[0]]}{move[1] + 1}"
        if self.board.passed is not None:
            line += f", {SIDES[self.board.passed]} passes"
            self.screen.play_sound(GGSound.PING)
        elif self.board.is_over:
            self.screen.play_sound(GGSound.NOTIFY)
        self.lines.append(line)
        self.log.add_message(line)
        self.next_turn()

    def can_undo(self) -> bool:
        """Whether a person has done anything. The computer's opening move does not count."""
        return self.resigned is not None or len(self.lines) > (self.computer == 0)

    def undo(self) -> None:
        """Take back a resignation, or a person's last move and the computer's replies."""
        if not self.can_undo():
            return
        while self.resigned is None:
            self.board.undo()
            self.lines.pop()
            if self.board.to_move != self.computer:
                break
        self.resigned = None
        self.show_afresh()

    def resign(self) -> None:
        """Give up for the person whose turn it is."""
        self.resigned = self.board.to_move if self.computer is None else 1 - self.computer
        self.screen.play_sound(GGSound.NOTIFY)
        self.next_turn()

    def show_afresh(self) -> None:
        """Show the board and the list of moves as they are now."""
        self.drawn_board.show_position(self.board)
        self.log.clear()
        for line in self.lines:
            self.log.add_message(line)
        self.next_turn()

    def next_turn(self) -> None:
        """Say how the game stands, and let a person or the computer move."""
        self.turn += 1
        running = self.resigned is None and not self.board.is_over
        computing = running and self.board.to_move == self.computer
        self.headline.set_text(self.whose_turn() if running else self.result())
        self.undo_button.set_enabled(self.can_undo())
        self.resign_button.set_enabled(running)
        moves = self.board.legal_moves() if running and not computing else []
        self.drawn_board.show_turn(self.board.to_move if running else None, moves)
        if computing:
            spawn(self.computer_moves, self.turn)

    def computer_moves(self, turn: int) -> None:
        """Think while frames go on, and move unless the game has changed meanwhile."""
        if turn != self.turn:
            return
        start = now()
        move = think(choose_move, self.board.copy(), str(self.level), lambda: turn == self.turn)
        delay(max(start + PAUSE_MS - now(), 0))
        if move and turn == self.turn:
            self.play(move)

    def whose_turn(self) -> str:
        """Who is to move, and who has had to pass."""
        side = self.board.to_move
        text = f"{SIDES[side]} to move"
        if self.level:
            text = (
                "The computer is thinking…"
                if side == self.computer
                else f"Your turn ({SIDES[side]})"
            )
        if self.board.passed is None:
            return text
        return f"{SIDES[self.board.passed]} has no move and passes\n{text}"

    def result(self) -> str:
        """How the game has ended."""
        winner = self.board.winner if self.resigned is None else 1 - self.resigned
        more, fewer = sorted(map(self.board.count, (0, 1)), reverse=True)
        how = f"{more} to {fewer}" if self.resigned is None else f"{SIDES[self.resigned]} resigned"
        if winner is None:
            return f"It is a draw\n{how}"
        if self.level:
            return f"{'The computer wins' if winner == self.computer else 'You win!'}\n{how}"
        return f"{SIDES[winner]} wins\n{how}"
