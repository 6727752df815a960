"""Drag each thing to its pale twin, with a touch listener."""

import random

from actorgrid import Actor, Color, GameGrid, GGMouse, GGSound, Location, Point, delay, run

THINGS = ("apple", "ball", "crate", "fish", "frog", "star")
SCALE = 1.7


class Piece(Actor):
    """Something to drag. It belongs in the cell `home`."""

    def __init__(self, image: str, home: Location) -> None:
        super().__init__(image)
        self.home = home
        self.set_scale(SCALE)


class Dragging(GameGrid):
    """A touch listener tells which piece is picked up; the grid's listener follows the mouse."""

    def __init__(self) -> None:
        super().__init__(len(THINGS), 4, 104, grid_color=Color(228, 220, 204), navigation=False)
        self.set_title("Dragging")
        self.set_bg_color(Color(250, 246, 236))
        self.add_status_bar()
        self.add_mouse_listener(self.carry, GGMouse.l_drag)
        self.add_mouse_listener(self.drop, GGMouse.l_release)
        self.held: Piece | None = None
        self.grip = Point()  # Where the held piece was touched, seen from its centre.
        self.deal()
        self.show()

    def deal(self) -> None:
        """Line the pieces up at the bottom, and scatter their twins above."""
        self.remove_all_actors()
        cells = [Location(x, y) for x in range(len(THINGS)) for y in range(3)]
        for x, home in enumerate(random.sample(cells, len(THINGS))):
            image = f"sprites/{THINGS[x]}.png"
            twin, piece = Actor(image), Piece(image, home)
            twin.set_scale(SCALE)
            twin.set_opacity(0.22)
            self.add_actor(twin, home)
            self.add_actor(piece, Location(x, 3))
            piece.add_mouse_touch_listener(self.pick_up, GGMouse.l_press, on_top_only=True)
        self.set_paint_order(Piece)
        self.set_status_text("Drag each thing to its pale twin.")

    def pick_up(self, piece: Piece, mouse: GGMouse, spot: Point) -> None:
        """Called for a press on one of a piece's visible pixels."""
        self.held, self.grip = piece, spot
        piece.set_on_top()
        piece.set_scale(SCALE * 1.15, 100)

    def carry(self, mouse: GGMouse) -> None:
        """Keep the touched spot under the mouse."""
        if self.held:
            self.held.set_pixel_location((mouse.get_x() - self.grip.x, mouse.get_y() - self.grip.y))

    def drop(self, mouse: GGMouse) -> None:
        """Let the piece settle if it is at home, and send it back if not."""
        piece, self.held = self.held, None
        if piece is None:
            return
        piece.set_scale(SCALE, 100)
        if piece.get_location() != piece.home:
            piece.slide_to(piece.get_location_start(), wait=False)
            return
        piece.slide_to(piece.home, 120, wait=False)
        self.play_sound(GGSound.CLICK)
        if all(other.get_location() == other.home for other in self.get_actors(Piece)):
            self.play_sound(GGSound.NOTIFY)
            self.set_status_text("Well done! Here comes the next round.")
            delay(1500)
            self.deal()


if __name__ == "__main__":
    run(Dragging)
