"""The window: the board on the left, and one page of the side panel on the right."""

from actorgrid import Actor, GameGrid, GGMouse, Location

from .drawn_board import ART, MIDDLE, DrawnBoard, crossing_near
from .local import LocalPage
from .login import Login, LoginPage
from .online import OnlinePage
from .page import CENTER, Page


class Gomoku(GameGrid):
    """Its cells are single pixels, since stones lie on crossings and share it with the panel."""

    def __init__(self, login: Login | None = None) -> None:
        super().__init__(980, 640, 1, bg_image_path=f"{ART}/landscape.jpg", navigation=False)
        self.set_title("Gomoku")
        self.set_smooth(False)
        self.add_status_bar(30)
        self.add_actor(Actor(f"{ART}/panel.png"), Location(CENTER, MIDDLE))
        self.drawn_board = DrawnBoard(self)
        self.login = login or Login()
        self.page: Page = LocalPage(self.drawn_board, self.show_login)
        self.add_mouse_listener(self, GGMouse.l_press | GGMouse.move | GGMouse.leave)
        self.add_exit_listener(lambda: self.page.close())
        self.show()

    def show_local(self) -> None:
        """Turn to the game at one mouse."""
        self.page.close()
        self.page = LocalPage(self.drawn_board, self.show_login)

    def show_login(self, error: str = "") -> None:
        """Turn to the login panel."""
        self.page.close()
        self.page = LoginPage(self.drawn_board, self.login, error, self.connect, self.show_local)

    def connect(self, way: str) -> None:
        """Use the login to "join", or to host on the "network" or only "here"."""
        try:
            login = self.login
            connection = login.join() if way == "join" else login.host(network=way == "network")
        except (ValueError, OSError) as error:
            self.show_login(str(error))
        else:
            self.page.close()
            self.page = OnlinePage(self.drawn_board, connection, self.show_login)

    def mouse_event(self, mouse: GGMouse) -> None:
        """Move the preview. A press places a stone, or clears the view of a finished game."""
        inside = mouse.get_event() != GGMouse.leave
        cell = crossing_near(mouse.get_x(), mouse.get_y()) if inside else None
        drawn = self.drawn_board
        drawn.pointed = cell
        if mouse.get_event() == GGMouse.l_press and cell:
            if self.page.can_play(cell):
                self.page.play(cell)
            elif drawn.stones and abs(mouse.get_y() - drawn.banner.get_y()) < 60:
                drawn.banner.take_down()
        self.page.update_preview()
