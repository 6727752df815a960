"""A board game's window, and the ways between its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from actorgrid import Storage, Translation

from .drawn_board import DrawnBoard
from .local import LocalPage
from .local_game import LocalGame
from .login import Login, LoginPage
from .page import Window
from .saves import Saves
from .start import StartPage

_ = Translation(__file__)

SHARED = Storage("actorgrid")


class BoardGame(Window, ABC):
    """A subclass brings its board, its opponent, a few words, and its network game."""

    LONGEST_NAME = 16

    def __init__(
        self,
        name: str,
        drawn_board: Callable[[Window], DrawnBoard],
        choose_move: Callable[..., Any],
    ) -> None:
        super().__init__(self.title())
        self.drawn, self.choose_move = drawn_board(self), choose_move
        self.saves = Saves(name, self.drawn.NOTATION)
        self.login = Login(self.recall_name(), str(SHARED.get("address", "")))
        self.show_start()
        self.show()

    @abstractmethod
    def title(self) -> str:
        """The game's name."""

    @abstractmethod
    def goal(self) -> str:
        """How to win, in a sentence."""

    @abstractmethod
    def go_online(self, login: Login) -> None:
        """Turn to the network game. ValueError or OSError with a message for the player."""

    def name_prompt(self) -> str:
        """What `Login.name` is."""
        return _("Your nickname")

    def recall_name(self) -> str:
        """The last `Login.name`."""
        return str(SHARED.get("nickname", ""))

    def remember_name(self, name: str) -> None:
        """Keep a `Login.name` that has worked."""
        SHARED["nickname"] = name

    def show_start(self) -> None:
        """Turn to the start page."""
        self.set_title(self.title())
        ways: dict[str, Any] = {"go_online": self.show_login, "rebuild": self.show_start}
        StartPage(self, self.drawn, self.saves, self.goal(), play=self.play, **ways)

    def play(self, game: LocalGame) -> None:
        """Turn to a game at this computer."""
        LocalPage(self, self.drawn, self.show_start, self.saves, self.choose_move, game)

    def show_login(self, problem: str = "") -> None:
        """Turn to the way onto the network, and say what went wrong there, if anything did."""
        prompt, longest = self.name_prompt(), self.LONGEST_NAME
        LoginPage(self, self.show_start, self.login, self.connect, prompt, longest, problem)
        self.drawn.show(self.drawn.NOTATION.rules())

    def connect(self) -> None:
        """Host or join, as `login` says."""
        login = self.login
        try:
            self.go_online(login)
        except (ValueError, OSError) as error:
            self.show_login(str(error))
            return
        SHARED["address"] = login.address.strip()
        if login.name.strip():
            self.remember_name(login.name.strip())
