"""Snake: steer with the arrow keys, eat, and grow."""

from actorgrid import Actor, Color, GameGrid, GGSound, KeyEvent, Location, run

LAWN = Color(178, 220, 120), Color(168, 212, 110)
ARROWS = {
    KeyEvent.VK_RIGHT: Location.EAST,
    KeyEvent.VK_DOWN: Location.SOUTH,
    KeyEvent.VK_LEFT: Location.WEST,
    KeyEvent.VK_UP: Location.NORTH,
}


class Head(Actor):
    """Has a class of its own, so that it can be painted above the body."""

    def __init__(self) -> None:
        super().__init__("sprites/examples/snake_head.png", rotatable=True)


class Snake(GameGrid):
    """The grid moves all the actors here, because they must go in order."""

    def __init__(self) -> None:
        super().__init__(19, 15, 30, navigation=False)
        self.set_title("Snake")
        for x in range(self.nb_horz_cells):
            for y in range(self.nb_vert_cells):
                self.get_bg().fill_cell(Location(x, y), LAWN[(x + y) % 2])
        self.add_status_bar()
        self.add_key_listener(self)
        self.set_simulation_period(150)
        self.new_game()
        self.show()

    def new_game(self) -> None:
        """Lay out a short snake and an apple."""
        self.remove_all_actors()
        self.head, self.apple = Head(), Actor("sprites/apple.png")
        self.body: list[Actor] = []
        self.turns: list[float] = []  # Two quick key presses make two turns, a cycle apart.
        self.score, self.is_over = 0, False
        self.add_actor(self.apple, Location(13, 7))
        self.add_actor(self.head, Location(5, 7))
        for x in (4, 3, 2):
            self.grow(Location(x, 7))
        self.set_paint_order(Head)
        self.set_status_text("Press an arrow key to start.")

    def grow(self, location: Location) -> None:
        """Add a piece to the tail."""
        self.body.append(Actor("sprites/examples/snake_body.png"))
        self.add_actor(self.body[-1], location)
        self.body[-1].set_on_bottom()

    def key_pressed(self, event: KeyEvent) -> None:
        """Note a turn to the left or right, or start again."""
        key = event.get_key_code()
        if self.is_over and key == KeyEvent.VK_SPACE:
            self.new_game()
        elif not self.is_over and key in ARROWS:
            heading = self.turns[-1] if self.turns else self.head.get_direction()
            if (ARROWS[key] - heading) % 180 and len(self.turns) < 2:
                self.turns.append(ARROWS[key])
            self.do_run()

    def act(self) -> None:
        """Move the head, and each piece to where the one before it was."""
        self.set_status_text(f"Apples: {self.score}.   Steer with the arrow keys.")
        if self.turns:
            self.head.set_direction(self.turns.pop(0))
        trail = [piece.get_location() for piece in (self.head, *self.body)]
        vacated, ahead = trail.pop(), self.head.get_next_move_location()
        if not self.is_in_grid(ahead) or ahead in trail:
            self.end("Ouch!", GGSound.FADE)
            return
        self.head.move()
        for piece, location in zip(self.body, trail, strict=True):
            piece.set_location(location)
        if ahead == self.apple.get_location():
            self.grow(vacated)
            self.eat()

    def eat(self) -> None:
        """Count the apple, and let another one pop up."""
        self.score += 1
        self.play_sound(GGSound.PING)
        self.apple.remove_self()
        if free := self.get_random_empty_location():
            self.add_actor(self.apple, free)
            self.apple.set_scale(0)
            self.apple.set_scale(1, 200)
        else:
            self.end("The lawn is full. You win!", GGSound.NOTIFY)

    def end(self, message: str, sound: GGSound) -> None:
        """Stop, and let the body pale."""
        self.is_over = True
        self.do_pause()
        self.play_sound(sound)
        for piece in self.body:
            piece.set_opacity(0.5, 400)
        self.set_status_text(f"{message} Apples: {self.score}.   Press Space to play again.")


if __name__ == "__main__":
    run(Snake)
