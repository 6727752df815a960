"""Plays each game a little and saves its picture: `python -m actorgrid_sprites.make_pictures`.

Names after the command choose some of them. The docs and the menu show the pictures.
"""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.metadata import entry_points
from pathlib import Path

from PIL import Image

from actorgrid.cli._menu import Menu
from actorgrid.testing import Session, play

WIDTH = 480
FOLDER = Path(__file__).parent / "pictures"
DOCS = Path(__file__).parent.parent / "docs"

Scene = Callable[[Session], Image.Image | None]
"""Plays up to the moment of the picture. It may give a picture in place of the screenshot."""


def fish(session: Session) -> None:
    """A few fish, going both ways."""
    for x, y in ((510, 90), (450, 270), (30, 30), (570, 210), (150, 210)):
        session.click(x, y)
        session.advance(400)


def ant(session: Session) -> None:
    """The road has begun."""
    session.advance_until(lambda: session.grid.get_nb_cycles() >= 10_900, timeout=2_000_000)


def life(session: Session) -> None:
    """The first crowd has thinned out."""
    session.advance(2500)


def snake(session: Session) -> None:
    """A snake that has eaten well."""
    game = session.grid
    session.press_key("right")
    while game.score < 9 or game.head.get_location().get_distance_to(game.apple.get_location()) > 3:
        here, apple = game.head.get_location(), game.apple.get_location()
        ways = {"right": 0, "down": 90, "left": 180, "up": 270}
        cells = {key: here.get_neighbour_location(way) for key, way in ways.items()}
        taken = [piece.get_location() for piece in game.body]
        _, key = min(
            (abs(cell.x - apple.x) + abs(cell.y - apple.y), key)
            for key, cell in cells.items()
            if game.is_in_grid(cell) and cell not in taken
        )
        session.press_key(key)
        session.advance(150)
    game.do_pause()
    session.advance(300)


def crates(session: Session) -> None:
    """The second level, with one crate home."""
    session.grid.load(1)
    for key in ("left", "down", *["right"] * 5):
        session.press_key(key)
        session.advance(200)


def blocks(session: Session) -> Image.Image:
    """The lower part of the well, with a piece above a heap."""
    for shift in (-3, 0, 3, -2, 4, 1, -4):
        piece = session.grid.piece
        for _ in range(abs(shift)):
            session.press_key("left" if shift < 0 else "right")
        session.advance_until(lambda piece=piece: session.grid.piece is not piece)  # type: ignore[misc]
    session.advance_until(lambda: session.grid.y == 10)
    session.advance(399)
    return session.screenshot().crop((0, 240, 301, 541))


def dragging(session: Session) -> None:
    """Two pieces at home, and one on its way."""
    game = session.grid
    pieces = [actor for actor in game.get_actors() if hasattr(actor, "home")]
    for piece in pieces[:2]:
        session.drag(*piece.get_pixel_location(), *game.to_point(piece.home))
    x, y = game.to_point(pieces[3].home)
    session.press_mouse(*pieces[3].get_pixel_location())
    session.move_mouse(x + 34, y + 50)
    session.advance(300)


def frogger(session: Session) -> None:
    """The first hop onto the road."""
    session.advance(1200)
    session.press_key("up")
    session.advance(200)


def platformer(session: Session) -> None:
    """In mid-jump."""
    robot = session.grid.robot
    session.hold_key("right")
    for x in (225, 375):
        session.advance_until(lambda x=x: robot.get_x() >= x)  # type: ignore[misc]
        session.hold_key("up")
        session.advance(200)
        session.release_key("up")
    session.advance(120)


def tumble(session: Session) -> None:
    """The wrecking ball strikes."""
    for x, y in ((60, 40), (200, 120), (560, 30), (150, 60)):
        session.click(x, y)
        session.advance(300)
    session.press_key("right")
    session.advance(520)


def chat(session: Session) -> Image.Image:
    """The window of a second copy, during a talk with the first."""
    session.advance(100)
    with play(program("chat"), "--name", "Ben", "--window") as ben:
        ben.advance(100)
        for question, answer in (
            ("Hello, Ben! Is your snake game done?", "Nearly. It still bites its own tail."),
            ("I think it is meant to.", "Then it is done!"),
            ("And the dungeon?", "The slimes find their way now."),
            ("Can I try it?", "After the break."),
        ):
            session.answer(question)
            ben.advance(100)
            ben.type_text(f"{answer}\n")
        ben.type_text("Bring your gamepad")
        return ben.screenshot()


def tricks(session: Session) -> None:
    """The player's turn, with other cards on the table and a trick or two taken."""
    game = session.grid
    while True:
        session.advance_until(lambda: session.status_text.startswith("Your turn"))
        if len(game.trick) >= 2 and any(game.won):
            break
        game.left_clicked(game.allowed(0)[0])
        session.advance(100)
    session.advance(500)


def tic_tac_toe(session: Session) -> Image.Image:
    """Two players at a table."""
    session.click(760, 364)
    session.press_key("a", control=True)
    session.type_text("Ada")
    session.click_button("Host a lobby")
    session.advance(500)
    with play(program("tic-tac-toe"), "--name", "Ben", "--relay", "127.0.0.1") as ben:
        for labels in (("Sit as X", "Sit as O"), ("Ready", "Ready")):
            for player, label in zip((session, ben), labels, strict=True):
                player.advance(500)
                player.click_button(label)
        for turn, (x, y) in enumerate(((300, 320), (140, 160), (460, 160), (140, 480))):
            session.advance(500)
            (session, ben)[turn % 2].click(x, y)
        ben.click(760, 608)
        ben.type_text("Your move, Ada!\n")
        session.advance(500)
        return session.screenshot()


def board_game(session: Session, moves: str) -> None:
    """Two players have made these moves."""
    session.click_button("Two players")
    drawn = session.grid.drawn
    for move in drawn.NOTATION.read(moves).moves:
        session.click(*drawn.centre(move))
        session.advance(900)


def four_in_a_row(session: Session) -> None:
    """The middle of a game."""
    board_game(session, "44355342563")
    session.move_mouse(370, 250)
    session.advance(300)


def bauernkrieg(session: Session) -> None:
    """Four players, and a war."""
    session.click_button("4 players")
    session.press_key("enter")
    window = session.grid
    while not (window.page.table.seal.is_visible() and any(window.page.game.won)):
        session.press_key("enter")
        session.advance(100)
    session.advance(500)


def mau_mau(session: Session) -> None:
    """Four players, and a choice of cards. The server deals, so each picture is another."""
    game = session.grid
    session.click(760, 364)
    session.press_key("a", control=True)
    session.type_text("Ada\n")
    while not (len(game.choices) > 2 and len(game.pile) > 2):
        session.press_key("enter")
        session.advance(1000)
    session.advance(500)


def gomoku(session: Session) -> None:
    """The middle of a game."""
    board_game(session, "h8 i7 i8 g8 h7 h9 g6 j9 i9 j10 j8 k8 g7 f6 h6 h5 i6 j6 i10")


def reversi(session: Session) -> None:
    """The middle of a game."""
    board_game(session, "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1 b6 f3 f6 f7")


def save_drop(path: Path) -> None:
    """The README's animation: the end of a game of Four in a Row, and the clearing after it."""
    with play(program("four-in-a-row"), seed=1) as session:
        four_in_a_row(session)
        columns = {400: 5, 1400: 4, 2400: 1, 3400: 1}

        def script(time: float) -> None:
            if time + 200 in columns:
                session.move_mouse(90 + 70 * columns[int(time) + 200], 250)
            elif time in columns:
                session.click(90 + 70 * columns[int(time)], 250)
            elif time == 5600:
                session.press_key("enter")

        session.record(path, 6800, script)


def dungeon(session: Session) -> None:
    """A swing of the sword, while slimes come near."""
    session.press_key("enter")
    session.grid.hero.set_location((21, 11))
    session.advance(600)
    session.press_key("space")
    session.advance(170)


SCENES: dict[str, Scene] = {
    "four-in-a-row": four_in_a_row,
    "bauernkrieg": bauernkrieg,
    "mau-mau": mau_mau,
    "gomoku": gomoku,
    "reversi": reversi,
    "fish": fish,
    "ant": ant,
    "life": life,
    "snake": snake,
    "crates": crates,
    "blocks": blocks,
    "dragging": dragging,
    "frogger": frogger,
    "platformer": platformer,
    "dungeon": dungeon,
    "tumble": tumble,
    "chat": chat,
    "tricks": tricks,
    "tic-tac-toe": tic_tac_toe,
}


def program(name: str) -> Callable[..., object]:
    """What `actorgrid play NAME` runs."""
    return entry_points(group="actorgrid.games")[name].load()  # type: ignore[no-any-return]


def picture(name: str) -> Image.Image:
    """Play a scene, and reduce its picture in size and colours."""
    with redirect_stdout(io.StringIO()), play(program(name), seed=1) as session:
        image = (SCENES[name](session) or session.screenshot()).convert("RGB")
    image.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    return image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=30)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SCENES):
        sys.exit(f"There is no scene {min(unknown)!r}. There are: {', '.join(SCENES)}.")
    FOLDER.mkdir(exist_ok=True)
    for chosen in sys.argv[1:] or SCENES:
        picture(chosen).save(FOLDER / f"{chosen}.png", optimize=True)
    if not sys.argv[1:]:
        save_drop(DOCS / "four-in-a-row.gif")
        with play(Menu) as menu:
            menu.screenshot().save(DOCS / "menu.png", optimize=True)
