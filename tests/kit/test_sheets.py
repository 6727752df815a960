import pytest
from PIL import Image
from support import added, block

from actorgrid import Actor, GGMouse, cut_gif, cut_sheet


def numbered_sheet(margin=0, spacing=0):
    step = 4 + spacing
    sheet = Image.new("RGBA", (2 * margin + 3 * step - spacing, 2 * margin + 2 * step - spacing))
    for n in range(6):
        sheet.paste(block(4, 4, (n, 0, 0)), (margin + n % 3 * step, margin + n // 3 * step))
    return sheet


@pytest.mark.parametrize(("margin", "spacing"), [(0, 0), (1, 2), (3, 0)])
def test_frames_come_row_by_row(margin, spacing, tmp_path):
    numbered_sheet(margin, spacing).save(tmp_path / "Sheet.png")
    frames = cut_sheet(tmp_path / "sheet.png", 4, 4, margin=margin, spacing=spacing)
    assert frames == [block(4, 4, (n, 0, 0)) for n in range(6)]
    assert Actor(*frames).get_nb_sprites() == 6


def test_sizes_that_do_not_fit():
    assert len(cut_sheet(numbered_sheet().crop((0, 0, 15, 9)), 4, 4)) == 6
    with pytest.warns(UserWarning, match="12 x 8 px does not divide into frames of 5 x 4"):
        assert len(cut_sheet(numbered_sheet(), 5, 4)) == 4
    with pytest.raises(ValueError, match="has 0 frames of 4 x 9"):
        cut_sheet(numbered_sheet(), 4, 9)
    with pytest.raises(ValueError, match="1 or more"):
        cut_sheet(numbered_sheet(), 0, 4)
    with pytest.raises(TypeError, match="whole number"):
        cut_sheet(numbered_sheet(), 12 / 3, 4)


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_an_animated_file_has_whole_frames_with_their_times(name, tmp_path):
    frames = [Image.new("RGBA", (6, 2)) for _ in range(3)]
    for n, frame in enumerate(frames):
        frame.paste("red", (2 * n, 0, 2 * n + 2, 2))
    options = {"duration": [50, 0, 300], "disposal": 2 if name == "a.gif" else 1}
    frames[0].save(tmp_path / name, save_all=True, append_images=frames[1:], **options)
    found = cut_gif(tmp_path / name)
    assert [frame.getbbox() for frame in found] == [frame.getbbox() for frame in frames]
    assert [frame.info["duration"] for frame in found] == [50, 100, 300]
    assert Actor(tmp_path / name).get_nb_sprites() == 1


def test_a_still_or_a_broken_gif(tmp_path):
    block().save(file := tmp_path / "a.gif")
    assert cut_gif(file)[0].tobytes() == block().tobytes()
    file.write_bytes(file.read_bytes()[:-12])
    with pytest.raises(ValueError, match="Cannot read the image"):
        cut_gif(file)


def test_picture_touch_and_collisions_follow_a_new_image(session):
    actor, other = added(session.grid, Actor(block()), 1, 1), added(session.grid, Actor(block()), 4)
    touches = []
    actor.add_mouse_touch_listener(lambda *args: touches.append(1), GGMouse.l_press)
    session.click(120, 60)
    assert (actor.get_colliding_actors(), touches) == ([], [])
    actor.set_image(block(260, 80, "blue"))
    session.click(120, 60)
    assert (actor.get_colliding_actors(), touches) == ([other], [1])
    assert session.screenshot().getpixel((120, 60))[:3] == (0, 0, 255)


def test_a_shape_of_pixels_follows_and_one_that_was_set_stays(session):
    actor, other = added(session.grid, Actor(block())), added(session.grid, Actor(block()), 1)
    actor.set_collision_image()
    actor.set_image(block(90, 20))
    assert actor.get_colliding_actors() == [other]
    actor.set_image(block(90, 20, (0, 0, 0, 0)))
    assert actor.get_colliding_actors() == []
    actor.set_collision_circle((0, 0), 35)
    actor.set_image(block(2, 2))
    assert actor.get_colliding_actors() == [other]


def test_the_sprite_id_stays_if_it_can(session):
    actor = Actor(block(), block(), block())
    actor.show(2)
    added(session.grid, actor).show(1)
    actor.set_image("sprites/token.png", 2)
    assert actor.get_id_visible() == 1
    actor.set_image("sprites/fish.png")
    session.grid.do_reset()
    assert actor.get_id_visible() == 0 and session.screenshot().getbbox()
    actor.hide()
    actor.set_image([block(), block()])
    assert not actor.is_visible()
