"""A port sounds as its Java program does."""

import math
import shutil
from pathlib import Path

import pytest
from porting import port, started

from actorgrid import GGSound, SoundPlayer, java

GAME = """import ch.aplu.jgamegrid.*; import ch.aplu.util.*;
public class Game extends GameGrid {
  static SoundPlayerExt jet = new SoundPlayerExt("tone.mp3");
  SoundPlayer music = playLoopExt(this, "tone.mp3");
  Game() {
    playSoundExt("tone.mp3");
    jet.setVolume(0);
    jet.playLoop();
    music.setVolume(music.getVolume() - 140);
    music.mute(true);
    System.out.println(music.getVolume());
    music.mute(false);
    show();
  }
  public static void main(String[] args) { new Game(); }
}"""


def ported(source, folder):
    shutil.copy(Path(__file__).parent.parent / "runtime/sounds/tone.mp3", folder)
    (folder / "Game.java").write_text(source, encoding="utf-8")
    assert port(folder / "Game.java", "--out", folder / "out") == 0
    return started(folder / "out/game.py")


def test_a_port_plays_mp3_at_javas_volume(tmp_path, capsys):
    with ported(GAME, tmp_path) as session:
        assert session.sounds == ["tone", "tone"]
        assert session.grid.music.get_volume() == pytest.approx(250, abs=1)
    assert capsys.readouterr().out.splitlines()[-1] == "860"


CLIP = """import javax.sound.sampled.*;
public class Game {
  public static void main(String[] args) throws Exception {
    Clip clip = AudioSystem.getClip();
    clip.open(AudioSystem.getAudioInputStream(new java.io.File("tone.mp3")));
    clip.loop(Clip.LOOP_CONTINUOUSLY);
    clip.start();
    clip.stop();
    System.out.println(clip.isRunning());
    clip.start();
    new ch.aplu.jgamegrid.GameGrid().show();
  }
}"""


def test_a_clip_starts_only_if_it_is_not_playing(tmp_path, capsys):
    with ported(CLIP, tmp_path) as session:
        assert session.sounds == ["tone", "tone"]
    assert capsys.readouterr().out.splitlines()[-1] == "false"


@pytest.mark.parametrize("volume", [1, 500, 820, 930, 1000, 1200])
def test_volumes_are_as_many_decibels_apart_as_in_java(session, volume):
    player, lowest, highest = SoundPlayer(GGSound.PING), -80, 6.0206
    java.set_volume(player, volume)
    in_java = min(lowest + volume / 1000 * (highest - lowest), highest)
    assert 20 * math.log10(player.get_volume() / 1000) == pytest.approx(in_java - highest, abs=0.01)
    assert java.get_volume(player) == min(volume, 1000)
