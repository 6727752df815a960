"""The window: the table on the left, and one page of the side panel on the right."""

from actorgrid import Actor, GameGrid, GGMouse, Location

from .local import LocalPage
from .login import Login, LoginPage
from .online import OnlinePage
from .panel import ART, CENTER, Page
from .rules import Cell
from .table import MIDDLE, Table, crossing_near


class Gomoku(GameGrid):
    """Its cells are single pixels, since stones lie on crossings and share it with the panel."""

    def __init__(self, login: Login | None = None) -> None:
        super().__init__(980, 640, 1, bg_image_path=f"{ART}/landscape.jpg", navigation=False)
        self.set_title("Gomoku")
        self.set_smooth(False)
        self.add_status_bar(30)
        self.add_actor(Actor(f"{ART}/panel.png"), Location(CENTER, MIDDLE))
        self.table = Table(self)
        self.login = login or Login()
        self.pointed: Cell | None = None
        self.page: Page = LocalPage(self)
        self.add_mouse_listener(self, GGMouse.l_press | GGMouse.move | GGMouse.leave)
        self.add_exit_listener(lambda: self.page.close())
        self.show()

    def show_local(self) -> None:
        """Turn to the game at one mouse."""
        self.page.close()
        self.page = LocalPage(self)

    def show_login(self, error: str = "") -> None:
        """Turn to the login panel."""
        self.page.close()
        self.page = LoginPage(self, error)

    def connect(self, way: str) -> None:
        """Use the login to "join", or to host on the "network" or only "here"."""
        try:
            login = self.login
            connection = login.join() if way == "join" else login.host(network=way == "network")
        except (ValueError, OSError) as error:
            self.show_login(str(error))
        else:
            self.page.close()
            self.page = OnlinePage(self, connection)

    def mouse_event(self, mouse: GGMouse) -> None:
        """Move the preview. A press places a stone, or clears the view of a finished game."""
        inside = mouse.get_event() != GGMouse.leave
        self.pointed = crossing_near(mouse.get_x(), mouse.get_y()) if inside else None
        if mouse.get_event() == GGMouse.l_press and self.pointed:
            if self.page.can_play(self.pointed):
                self.page.play(self.pointed)
            elif self.table.stones and abs(mouse.get_y() - self.table.banner.get_y()) < 60:
                self.table.banner.take_down()
        self.update_preview()

    def update_preview(self) -> None:
        """Show the preview only where a click would place a stone."""
        cell = self.pointed
        self.table.show_preview(cell if cell and self.page.can_play(cell) else None)
