import wave

import pytest
from support import stage

from actorgrid import GGSound, SoundPlayer, is_muted, remember_mute, set_muted
from actorgrid.runtime._scheduler import current
from actorgrid.testing import play
from actorgrid.world._sound import Speaker


def test_every_named_sound_plays(session):
    names = [
        GGSound.DUMMY,
        GGSound.FROG,
        GGSound.FADE,
        GGSound.EXPLODE,
        GGSound.PING,
        GGSound.BIRD,
        GGSound.BOING,
    ]
    for sound in dict.fromkeys([*names, *GGSound]):
        session.grid.play_sound(session.grid, sound)
    assert sorted(session.sounds) == sorted(sound.name.lower() for sound in GGSound)


def test_players_loop_change_volume_and_stop(session, monkeypatch):
    voices = []
    monkeypatch.setattr(current().host, "play", voices.append)

    def heard():
        return [(voice.volume, voice.loop) for voice in voices if not voice.ended]

    player = SoundPlayer(GGSound.PING)
    player.set_volume(500)
    player.play()
    assert heard() == [(0.5, False)]
    player.play_loop()
    assert heard() == [(0.5, True)]
    player.set_volume(2000)
    assert heard() == [(1, True)]
    session.press_key("F9")
    assert heard() == [(0, True)]
    player.stop()
    assert heard() == []
    session.grid.play_loop(GGSound.PING)
    assert heard() == [(0, True)]


def test_the_status_bar_gets_a_loudspeaker_that_mutes(session):
    session.grid.add_status_bar(30)
    silent = session.screenshot()
    session.grid.play_sound(GGSound.PING)
    assert session.screenshot() != silent
    session.click(385, 415)
    session.grid.play_sound(GGSound.FROG)
    assert session.sounds == ["ping"]


def test_the_environment_can_mute_a_game_but_not_a_test(monkeypatch):
    monkeypatch.setenv("ACTORGRID_MUTE", "1")
    assert Speaker().muted
    with play(stage) as session:
        session.grid.play_sound(GGSound.PING)
        assert session.sounds == ["ping"]


def test_missing_and_unsupported_differ(session, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "song.mp3").write_bytes(b"ID3" + bytes(99))
    with wave.open("Own.wav", "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(80))
    session.grid.play_sound("own.wav")
    assert session.sounds == ["Own"]
    with pytest.raises(FileNotFoundError, match="Cannot find the sound"):
        session.grid.play_sound("song.wav")
    with pytest.raises(ValueError, match=r"song\.mp3.*unsupported"):
        session.grid.play_sound("song.mp3")


def test_mute_is_remembered_only_by_games_that_ask_for_that(tmp_path):
    def visit(remembers, action):
        with play(stage, home=tmp_path) as session:
            if remembers:
                remember_mute()
            before = is_muted()
            action(session)
            SoundPlayer(GGSound.PING).play()
            assert session.sounds == ([] if is_muted() else ["ping"])
            return before, is_muted()

    assert visit(True, lambda session: session.press_key("f9")) == (False, True)
    assert visit(False, lambda session: set_muted(False)) == (False, False)
    assert visit(True, lambda session: set_muted(False)) == (True, False)
    assert visit(False, lambda session: set_muted(True)) == (False, True)
    assert visit(True, lambda session: None) == (False, False)
