"""Four in a Row at one mouse, for two players or against the computer."""

import random

from actorgrid import Actor, Color, GameGrid, GGMouse, GGSound, Location, delay, spawn
from actorgrid.physics import Physics
from actorgrid_games.search import think

from .opponent import choose_move
from .pieces import Background, Player, Token
from .rules import Board

SIZE = 7


class Ring(Actor):
    """Marks a token of the winning line."""

    def __init__(self) -> None:
        super().__init__("sprites/four_in_a_row/ring.png")

    def reset(self) -> None:
        """Close in on the token."""
        self.set_scale(1.6)
        self.set_scale(1, 350)
        self.set_opacity(0)
        self.set_opacity(1, 350)


class Tumbler(Actor):
    """A token of the last game, on its way out of the board."""

    def __init__(self, token: Token) -> None:
        super().__init__("sprites/token.png", 2)
        self.show(token.get_id_visible())
        self.set_collision_circle(token.get_id_visible(), (0, 0), 31)

    def act(self) -> None:
        """Vanish below the window."""
        if self.get_y() > SIZE:
            self.remove_self()


class FourInARow(GameGrid):
    """The board, with a row above it for the next token. With a level, the computer plays too."""

    def __init__(self, level: str | None = None) -> None:
        super().__init__(SIZE, SIZE, 70, navigation=False)
        self.set_title("Four in a Row")
        self.set_bg_color(Color(233, 240, 250))
        self.set_simulation_period(20)
        self.add_status_bar(30)
        self.add_actor(Background(), Location(3, 3))
        self.add_mouse_listener(self, GGMouse.l_click | GGMouse.l_d_click | GGMouse.move)
        self.physics = Physics(self, gravity=(0, 2200))
        self.board = Board()
        self.token: Token | None = None  # The hovering one.
        self.column = 3  # Under the mouse.
        self.start(level)
        self.show()
        self.do_run()

    def start(self, level: str | None, computer: Player = Player.YELLOW) -> None:
        """Begin a new game."""
        self.clear()
        self.level = level
        self.computer = computer if level else None
        self.next_turn()

    def clear(self) -> None:
        """Open the bottom of the board, and let the tokens tumble out."""
        for token in self.get_actors(Token):
            if token is not self.token:
                tumbler = Tumbler(token)
                self.add_actor(tumbler, token.get_location())
                self.physics.add(tumbler, bounce=0.7)
                self.physics.push(tumbler, (random.uniform(-160, 160), random.uniform(-260, 60)))
        self.remove_actors(Token)
        self.remove_actors(Ring)
        self.set_paint_order(Background)
        self.board, self.token, self.is_over = Board(), None, False

    def next_turn(self) -> None:
        """Hang a token for the player to move above the board."""
        player = Player(self.board.to_move)
        self.token = Token(self, player)
        self.add_actor(self.token, Location(self.column, 0), Location.SOUTH)
        self.token.set_scale(0)
        self.token.set_scale(1, 150)
        self.set_paint_order(Ring, Background)
        if player == self.computer:
            self.set_status_text(f"The computer ({self.level}) is thinking…")
            spawn(self.computer_moves, self.token)
        else:
            who = "Your turn" if self.computer else f"{player.name.title()} to move"
            self.set_status_text(f"{who}. Click a column to drop the token.")

    def mouse_event(self, mouse: GGMouse) -> None:
        """Let the token follow the mouse, and drop it on a click."""
        self.column = self.to_location(mouse.get_x(), mouse.get_y()).x
        clicked = mouse.get_event() != GGMouse.move
        if self.is_over and mouse.get_event() == GGMouse.l_click:
            # Against the computer, the first move alternates.
            self.start(self.level, Player.RED if self.computer == Player.YELLOW else Player.YELLOW)
        elif self.token is None or self.token.player == self.computer:
            return
        elif clicked and self.column in self.board.legal_moves():
            self.drop(self.token, self.column)
        elif clicked:
            self.set_status_text(
                f"This column is full. {self.token.player.name.title()}, choose another."
            )
        elif self.token.get_x() != self.column:
            self.token.slide_to(Location(self.column, 0), 90, "ease_out", wait=False)

    def computer_moves(self, token: Token) -> None:
        """Think, carry the token to the chosen column, and drop it."""
        delay(200)
        column = think(choose_move, self.board, self.level or "easy", lambda: self.token is token)
        if column is not None and token.slide_to(Location(column, 0)):
            self.drop(token, column)

    def drop(self, token: Token, column: int) -> None:
        """Make a move."""
        self.board.play(column)
        self.token = None
        token.set_x(column)
        token.set_act_enabled(True)

    def token_arrived(self, location: Location, player: Player) -> None:
        """Go on with the other player, or end the game."""
        self.play_sound(GGSound.CLICK)
        if not self.board.is_over:
            self.next_turn()
            return
        self.is_over = True
        for x, y in self.board.winning_cells:
            self.add_actor(Ring(), Location(x, y + 1))
        self.set_paint_order(Ring, Background)
        self.play_sound(GGSound.NOTIFY)
        self.set_status_text(f"{self.result(player)} Click to play again.")

    def result(self, last_player: Player) -> str:
        """How the game has ended, in words."""
        if self.board.winner is None:
            return "It's a draw!"
        if self.computer is None:
            return f"{last_player.name.title()} wins!"
        return "The computer wins!" if last_player == self.computer else "You win!"
