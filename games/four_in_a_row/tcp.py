"""TcpFourInARow.java, line by line. It trusts its partner, as the Java does."""

import sys

from actorgrid import Color, Font, GameGrid, GGMouse, Location, Point, ask_text
from actorgrid.net import TcpNode, TcpNodeState, TcpTools

from .pieces import Background, Player, Token

SIZE = 7
NICKNAME = "four"
MOVE_INFO = "Drag the token to a column, then click to drop it."


class Command:
    """The first letter of each message."""

    start = "s"
    ready = "r"
    drag = "d"
    move = "m"
    over = "o"


class TcpFourInARow(GameGrid):
    """Four in a Row for two players who enter the same room name."""

    def __init__(self, tcp_node: TcpNode | None = None) -> None:
        super().__init__(SIZE, SIZE, 10 * SIZE, None, None, False)
        self.tcp_node = tcp_node or TcpNode()
        self.session_id = "&4()xr"
        self.game_state = [[" "] * SIZE for _ in range(SIZE)]
        self.player = Player.YELLOW
        self.token: Token | None = None
        self.is_my_move = False
        self.is_first = False
        self.is_over = False
        self.is_winner = False

        self.set_title("Tcp Four In A Row")
        self.set_bg_color(Color.white)
        self.set_simulation_period(25)
        self.add_actor(Background(), Location(3, 3))
        self.add_status_bar(30)
        self.set_paint_order(Background, Token)
        self.add_mouse_listener(self, GGMouse.l_click | GGMouse.move)
        self.mouse_enabled = False
        self.tcp_node.add_tcp_node_listener(self)
        self.show()
        self.connect()
        self.do_run()

    def init(self) -> None:
        """Start a game, the first or a rematch."""
        self.is_first = self.is_my_move
        self.remove_actors(Token)
        self.get_bg().clear()
        for i in range(SIZE):
            for k in range(SIZE):
                self.game_state[i][k] = " "
        self.set_title("Your color: " + ("Red" if self.player == Player.RED else "Yellow"))
        self.set_status_text(
            "Game started." + ("   It is you to play." if self.is_my_move else "   Wait to play.")
        )
        self.create_new_token()
        self.is_over = False

    def mouse_event(self, mouse: GGMouse) -> bool:
        """Drag or drop the token, or ask for a rematch."""
        if not self.mouse_enabled:
            return True
        mouse_loc = self.to_location(mouse.get_x(), mouse.get_y())
        if mouse.get_event() == GGMouse.l_click:
            if self.is_over:
                self.tcp_node.send_message(Command.over)
                return True
            if self.get_one_actor_at(Location(mouse_loc.x, 1), Token) is None:
                if self.token is None:  # It is falling already.
                    return True
                self.token.set_x(mouse_loc.x)
                self.mouse_enabled = False
                self.token.set_act_enabled(True)
                self.token = None
                self.set_status_text("Wait to play.")
                self.tcp_node.send_message(f"{Command.move}{mouse_loc.x}")
            else:
                self.set_status_text("This column is full.")
            return True

        if mouse.get_event() == GGMouse.move and not self.is_over:  # noqa: SIM102
            if self.token is not None and self.token.get_x() != mouse_loc.x:
                self.token.set_x(mouse_loc.x)
                self.tcp_node.send_message(f"{Command.drag}{mouse_loc.x}")
        return True

    def connect(self) -> None:
        """Ask for the room and join it."""
        room = self.request_entry("Enter unique game room name (more than 2 characters):")
        self.session_id = self.session_id + room
        self.tcp_node.connect(self.session_id, NICKNAME)

    def message_received(self, sender: str, text: str) -> None:
        """Do what the partner has done."""
        match text[0]:
            case Command.start:
                self.player = Player.YELLOW  # The one who waited.
                self.init()
            case Command.move:
                column = int(text[1])
                assert self.token is not None
                self.token.set_x(column)
                self.token.set_act_enabled(True)
                self.token = None
                self.set_status_text("Wait to play.")
            case Command.drag:
                column = int(text[1])
                if self.token is not None:
                    self.token.set_x(column)
            case Command.ready:
                self.mouse_enabled = True
            case Command.over:
                self.is_my_move = not self.is_winner
                self.init()
                if self.is_winner:
                    self.tcp_node.send_message(Command.over)  # Confirms the rematch.

    def node_state_changed(self, state: TcpNodeState) -> None:
        """Nothing to do."""

    def status_received(self, text: str) -> None:
        """Take the role that our place in the room gives us."""
        if "In session:--- (0)" in text:
            self.set_status_text("Connected. Waiting for a partner...")
        elif "In session:--- (1)" in text:  # The second player is red and starts.
            self.set_status_text(MOVE_INFO)
            self.is_my_move = True
            self.mouse_enabled = True
            self.player = Player.RED
            self.init()
            self.tcp_node.send_message(Command.start)
        elif "In session:--- " in text:
            self.set_status_text("Game in progress. Terminating now...")
            TcpTools.delay(4000)
            sys.exit(0)
        elif text in ("Disconnected:--- four", "Disconnected:--- four(1)"):
            self.set_status_text("Partner disconnected. Waiting for a partner...")
            self.set_title("Tcp Four In A Row")
            self.mouse_enabled = False
            self.remove_actors(Token)
            self.get_bg().clear()
            self.is_my_move = False

    def request_entry(self, prompt: str) -> str:
        """Ask until the answer has three characters. Cancel ends the program."""
        entry: str | None = ""
        while entry is not None and len(entry) < 3:
            entry = ask_text(prompt)
        if entry is None:
            sys.exit(0)
        return entry.strip()

    def token_arrived(self, loc: Location, token_player: Player) -> None:
        """A token has come to rest: end the game or prepare the next move."""
        self.game_state[loc.x][loc.y] = "r" if token_player == Player.RED else "y"
        self.is_my_move = not self.is_my_move
        winner = self.check_four()
        if winner is not None:
            self.game_over(winner)
        elif self.is_board_full():
            self.game_over(None)
        else:
            if self.is_my_move:
                self.set_status_text(MOVE_INFO)
            else:
                self.tcp_node.send_message(Command.ready)
            self.create_new_token()

    def check_four(self) -> Player | None:
        """The winner, found by writing all lines of the board into one string."""
        state = self.game_state
        pattern = ""
        for i in range(SIZE):  # Columns
            pattern += "".join(state[i][k] for k in range(SIZE)) + ","
        for k in range(SIZE):  # Rows
            pattern += "".join(state[i][k] for i in range(SIZE)) + ","

        def diagonal(start: Location, up: bool) -> str:
            return "".join(state[loc.x][loc.y] for loc in self.get_diagonal_locations(start, up))

        for k in range(1, 4):
            pattern += diagonal(Location(0, k), True) + ","
        for i in range(1, 4):
            pattern += diagonal(Location(i, 1), True) + ","
        for k in range(4, 7):
            pattern += diagonal(Location(0, k), False) + ","
        for i in range(1, 4):
            pattern += diagonal(Location(i, 6), False) + ","

        if "rrrr" in pattern:
            return Player.RED
        if "yyyy" in pattern:
            return Player.YELLOW
        return None

    def game_over(self, winner: Player | None) -> None:
        """Show the result. After a draw, the second player may ask for the rematch."""
        tie = False
        if winner is None:
            tie = True
            winner = self.player if self.is_first else self.get_partner(self.player)
        if winner == self.player:
            if tie:
                self.set_status_text("It's a draw! Wait for partner to challenge you.")
            else:
                self.set_status_text("You won! Wait for partner to challenge you.")
            self.is_winner = True
        else:
            if tie:
                self.set_status_text("It's a draw! Click on the board to play again.")
            else:
                self.set_status_text("You lost! Click on the board to play again.")
            self.mouse_enabled = True
            self.is_winner = False
        self.get_bg().set_font(Font("SansSerif", Font.BOLD, 48))
        self.get_bg().set_paint_color(Color.red)
        self.get_bg().draw_text("Game Over", Point(10, 55))
        self.is_over = True

    def create_new_token(self) -> None:
        """Put the next token above the board."""
        if self.is_my_move:
            self.token = Token(self, self.player)
        else:
            self.token = Token(self, self.get_partner(self.player))
        self.add_actor(self.token, Location(6, 0), Location.SOUTH)
        self.set_paint_order(Background, Token)

    def is_board_full(self) -> bool:
        """Whether there are 42 tokens beside the background."""
        return len(self.get_actors()) == 43

    def get_partner(self, player: Player) -> Player:
        """The other colour."""
        return Player.YELLOW if player == Player.RED else Player.RED
