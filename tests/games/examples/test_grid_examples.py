"""The examples that go cell by cell."""

from actorgrid import Location
from actorgrid.testing import play
from actorgrid_games.examples import ant, blocks, crates, life
from actorgrid_games.examples.dragging import Dragging, Piece
from actorgrid_games.examples.fish import Aquarium, Fish
from actorgrid_games.examples.snake import Snake


def test_the_fish_turns_at_each_wall_and_looks_where_it_swims():
    game, path = Aquarium(), []
    fish = game.get_one_actor(Fish)
    for _ in range(19):
        game.act_all()
        path.append((fish.get_x(), fish.is_horz_mirror()))
    east, west = [(x, False) for x in range(2, 10)], [(x, True) for x in range(8, -1, -1)]
    assert path == [*east, *west, (1, False), (2, False)]


def test_a_click_adds_a_fish():
    with play(Aquarium) as session:
        session.click(330, 270)
        assert session.grid.get_number_of_actors_at(Location(5, 4), Fish) == 1


def dark_cells(game):
    cells = (Location(x, y) for x in range(ant.COLUMNS) for y in range(ant.ROWS))
    return {cell for cell in cells if game.get_bg().get_color(cell) == ant.DARK}


def test_the_ant_builds_its_road_of_period_104():
    game = ant.LangtonsAnt()
    walker, places = game.get_one_actor(), []
    for step in range(10_300):
        game.act_all()
        if step > 10_000 and step % 104 == 30:
            places.append((*walker.get_location(), len(dark_cells(game))))
    x, y, dark = places[0]
    assert places == [(x - 2 * n, y + 2 * n, dark + 12 * n) for n in range(3)]


def test_the_ant_obeys_the_navigation_bar():
    with play(ant.LangtonsAnt) as session:
        session.advance(2000)
        session.click_button("Reset")
        session.advance(1000)
        assert dark_cells(session.grid) == set()
        for _ in range(4):
            session.click_button("Step")
        assert dark_cells(session.grid) == {Location(x, y) for x in (36, 37) for y in (28, 29)}


def test_a_drawn_glider_crosses_the_edge_of_life():
    glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]
    with play(life.Life) as session:
        game = session.grid
        session.press_key("c")
        for x, y in [*glider, (0, 9)]:
            session.click(*game.to_point((61 + x, 5 + y)))
        session.click(*game.to_point((61, 14)), right=True)
        assert game.living == {(61 + x, 5 + y) for x, y in glider}
        for _ in range(12):
            session.click_button("Step")
        assert game.living == {(x, 8 + y) for x, y in glider}
        assert game.get_bg().get_color(Location(1, 8)) in (life.OLD, life.NEWBORN)
        assert game.get_bg().get_color(Location(62, 5)) == life.DEAD
        session.click_button("Reset")
        assert len(game.living) > 500


def test_the_snake_waits_eats_crashes_and_starts_again():
    with play(Snake) as session:
        game = session.grid
        session.advance(1000)
        assert game.head.get_location() == Location(5, 7)
        session.press_key("right")
        session.advance_until(lambda: game.score)
        assert [piece.get_x() for piece in game.body] == [12, 11, 10, 9]
        assert game.get_number_of_actors_at(game.apple.get_location()) == 1
        session.advance(2000)
        assert game.head.get_location() == Location(18, 7)
        assert session.status_text.startswith("Ouch!")
        session.press_key("space")
        assert (game.score, len(game.body), game.get_number_of_actors()) == (0, 3, 5)


def test_the_snake_takes_two_quick_turns_but_never_reverses():
    with play(Snake) as session:
        game = session.grid
        session.press_key("left")
        assert game.head.get_location() == Location(6, 7)
        session.press_key("up")
        session.press_key("left")
        session.advance(300)
        assert game.head.get_location() == Location(5, 6)
        session.press_key("down")  # Into the cell that the tail is just leaving.
        session.advance(150)
        assert (game.head.get_location(), game.is_over) == (Location(5, 7), False)


def test_a_longer_snake_bites_itself():
    with play(Snake) as session:
        session.press_key("right")
        session.advance_until(lambda: session.grid.score)
        for key in ("up", "left", "down"):
            session.press_key(key)
            session.advance(150)
        assert session.grid.is_over


def test_a_piece_follows_a_quick_mouse_and_returns_from_a_wrong_cell():
    with play(Dragging) as session:
        piece, other = session.grid.get_actors(Piece)[:2]
        x, y = start = piece.get_pixel_location()
        u, v = session.grid.to_point(other.home)
        session.press_mouse(x + 5, y + 3)
        session.move_mouse(u + 15, v + 3)
        assert tuple(session.drawn_position(piece)) == (u + 10, v)
        session.release_mouse(u + 15, v + 3)
        session.advance(500)
        assert session.drawn_position(piece) == start


def test_pieces_settle_at_home_and_a_new_round_follows():
    with play(Dragging) as session:
        game = session.grid
        pieces = game.get_actors(Piece)
        for piece in pieces:
            x, y = game.to_point(piece.home)
            session.drag(*piece.get_pixel_location(), x + 20, y - 20)
            session.advance(200)
            assert tuple(session.drawn_position(piece)) == (x, y)
        assert session.status_text.startswith("Well done")
        session.advance(2000)
        assert [piece.get_y() for piece in game.get_actors(Piece)] == [3] * 6


def test_a_snake_that_fills_the_lawn_wins():
    with play(Snake) as session:
        game = session.grid
        game.set_nb_vert_cells(1)
        game.set_nb_horz_cells(5)
        for x, actor in enumerate([*reversed(game.body), game.head, game.apple]):
            actor.set_location(Location(x, 0))
        session.press_key("right")
        assert session.status_text.startswith("The lawn is full. You win!")


def test_a_quick_drag_in_life_leaves_no_gap():
    with play(life.Life) as session:
        session.press_key("c")
        session.press_mouse(15, 15)
        session.release_mouse(105, 105)
        session.click(205, 15)
        assert session.grid.living == {(i, i) for i in range(1, 11)} | {(20, 1)}


def test_every_level_of_crates_can_be_solved():
    keys = {"l": "left", "r": "right", "u": "up", "d": "down"}
    ways = ("rrrlldrr", "ldrrrrrllllluurrrrurdllldldrrr", "drrrrdrurulullldldrrrlllluurrrrrurd")
    with play(crates.Crates) as session:
        for level, way in enumerate(ways):
            session.press_key("space")
            assert session.status_text.startswith(f"Level {level + 1} of 3")
            for step in way:
                assert not session.grid.is_solved()
                session.press_key(keys[step])
            assert session.status_text == "Press Space for another level."
        session.press_key("space")
        assert session.grid.level == 0


def test_a_crate_stops_at_the_wall_and_r_starts_again():
    with play(crates.Crates) as session:
        for _ in range(9):
            session.press_key("right")
        assert session.grid.robot.get_x() == 7
        assert session.grid.get_one_actor_at(Location(8, 3), crates.Crate).get_id_visible() == 0
        session.press_key("r")
        assert session.grid.robot.get_x() == 3


def test_blocks_clears_full_rows(monkeypatch):
    monkeypatch.setattr(blocks, "SHAPES", [blocks.SQUARE])
    with play(blocks.Blocks) as session:
        game = session.grid
        for shift in (-6, -2, 0, 2, 6):
            piece = game.piece
            for key in ["up", *["left" if shift < 0 else "right"] * abs(shift)]:
                session.press_key(key)
            session.advance_until(lambda piece=piece: game.piece is not piece)
        assert game.score == 2 and game.get_actors() == game.piece


def test_a_piece_turns_and_a_full_well_ends_the_game(monkeypatch):
    monkeypatch.setattr(blocks, "SHAPES", blocks.SHAPES[:1])
    with play(blocks.Blocks) as session:
        game = session.grid
        session.press_key("up")
        assert {block.get_x() for block in game.piece} == {4}
        session.advance_until(lambda: not game.is_running())
        assert "Space" in session.status_text
        session.press_key("space")
        assert game.is_running() and game.get_number_of_actors() == 4
