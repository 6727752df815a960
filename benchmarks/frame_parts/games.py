"""Pacing, idling and leaks in the real games: `python -m frame_parts.games NAME`."""

import gc
import itertools
import random
import statistics
import subprocess
import sys
import time

import arcade
import greenlet

from actorgrid import Actor, GameGrid, GGMouse, Location, Storage, TextActor, delay, now, run, spawn
from actorgrid_games.bauernkrieg.game import BauernKrieg
from actorgrid_games.examples.dungeon import STEPS, Level
from actorgrid_games.four_in_a_row.start import FourInARow
from actorgrid_games.gomoku.start import Gomoku
from actorgrid_games.reversi.start import Reversi
from actorgrid_games.shell.local_game import LocalGame

from . import art, probe
from .ours import next_frame

SECONDS = 10


def paced(game, turn):
    """Report the frames while `turn` is repeated. A gliding dot keeps a frame always due."""

    def keep_gliding():
        for x in itertools.cycle((1, 0)):
            dot.slide_to(Location(x, 0), 500)

    game.add_actor(dot := Actor(art.MOVER), Location(0, 0))
    spawn(keep_gliding)
    next_frame()
    delay(500)
    first, end = len(probe.ends), now() + SECONDS * 1000
    while now() < end:
        turn()
    gaps = [b - a for a, b in itertools.pairwise(probe.ends[first:])]
    probe.finish([1000 / statistics.mean(gaps), statistics.quantiles(gaps, n=100)[98]])


def begin(game, level=None):
    """Start a board game, in which the computer plays second if there is a level."""
    game.saves.storage = Storage("actorgrid-benchmark")  # Not among the user's own games.
    game.saves.storage.clear()
    game.play(LocalGame(game.drawn.NOTATION.rules(), level, 1 if level else None))
    return game


def played(game, level, pause, fits=lambda move: True):
    """Report the frames while random moves are made, each when the pieces have come to rest."""

    def turn():
        if game.page.game.is_over:
            begin(game, level)
        elif game.drawn.offered and now() >= game.drawn.settled_at:
            game.page.play(random.choice([*filter(fits, game.drawn.offered)] or game.drawn.offered))
        delay(pause)

    paced(begin(game, level), turn)


def four_in_a_row(level=None):
    """Falling tokens; with a level, the computer thinks in between."""
    played(FourInARow(), level, 50)


def cards():
    """Six cards turn over and slide to a stock."""
    game = BauernKrieg()

    def turn():
        for hand, bid in zip(game.hands[:2], game.bids.values(), strict=True):
            for _ in range(3):
                card = (hand if len(hand) else game.stocks[0]).get_last()
                card.get_hand().remove(card, False)
                card.set_verso(False)
                bid.insert(card, True)
        delay(50)
        game.transfer_to_stock(0)

    paced(game, turn)


def reversi(level=None):
    """Ripples; with a level, the computer thinks in between."""
    played(Reversi(), level, 400)


def gomoku(level):
    """The computer thinks."""
    played(Gomoku(), level, 50, lambda cell: min(cell) >= 5 and max(cell) <= 9)


def dungeon():
    """The hero roams, slimes chase him, and there are always sparks."""
    game = Level(1)

    def turn():
        key = random.choice(list(STEPS))
        game.sparks.request_frame(game.sparks.burst, game.hero.get_location(), (255, 217, 74, 255))
        for _ in range(3):
            game.lives = 3
            game.walk(key)
            delay(140)

    paced(game, turn)


def period():
    """By what share the cycles of 25 ms are off, over ten seconds."""
    game, times = begin(FourInARow()), []
    next_frame()
    game.set_simulation_period(25)
    game.add_act_listener(lambda: times.append(probe.clock()))
    game.do_run()
    for column in itertools.islice(itertools.cycle(range(7)), SECONDS):
        game.page.play(column)
        delay(1200)
    probe.finish(abs((times[-1] - times[0]) / (len(times) - 1) / 25 - 1))


def idle(name):
    """The share of a core that a game takes while it waits for a click."""
    {"four": lambda: begin(FourInARow()), "cards": BauernKrieg, "reversi": Reversi}[name]()
    delay(3000)
    began = time.process_time()
    delay(5000)
    probe.finish((time.process_time() - began) / 5)


def latency():
    """Of twenty real clicks, the most frames that came between a click and its handler's change."""
    grid, late = GameGrid(400, 400), []
    grid.add_actor(dot := Actor(art.BUG), Location(0, 0))
    grid.show()
    next_frame()
    window, arrived = arcade.get_window(), []
    window.push_handlers(on_mouse_press=lambda *_: arrived.append((len(probe.ends), probe.clock())))

    def pressed(mouse):
        dot.set_x(mouse.get_x())
        frames, at = arrived[-1]
        skipped = len(probe.ends) - frames
        next_frame()
        late.append((skipped, probe.ends[frames + skipped] - at))

    grid.add_mouse_listener(pressed, GGMouse.l_press)
    for n in range(20):
        x, y = window.get_location()
        subprocess.Popen(["xdotool", "mousemove", str(x + 10 + 15 * n), str(y + 50), "click", "1"])
        while len(late) <= n:
            delay(50)
    probe.finish([max(frames for frames, _ in late), statistics.median(ms for _, ms in late)])


def leaks(rounds, one_round):
    """Report how memory, textures and fibers grow after the first fifth of the rounds."""

    def census():
        delay(2500)
        gc.collect()
        fibers = sum(issubclass(type(thing), greenlet.greenlet) for thing in gc.get_objects())
        made, freed = arcade.get_window().ctx.stats.texture
        return probe.resident_mb(), made - freed, fibers

    for n in range(rounds):
        if n == rounds // 5:
            before = census()
        one_round(n)
        next_frame()
    probe.finish([b - a for a, b in zip(before, census(), strict=True)])


def churn():
    """50,000 each of actors, TextActors and generated images."""
    grid = GameGrid(400, 400)
    grid.show()

    def one_round(n):
        grid.remove_all_actors()
        for k in range(100):
            image = art.disc(16, (n % 256, n // 256, k))
            for actor in (Actor(art.BUG), TextActor(f"{n}.{k}"), Actor(image)):
                grid.add_actor(actor, grid.get_random_location())

    leaks(500, one_round)


def rematches():
    """1,000 games of Four in a Row, each played to its end and then restarted."""
    page = begin(FourInARow()).page

    def one_round(_):
        for column in (0, 1, 0, 1, 0, 1, 0):
            page.play(column)
        page.new_game()

    leaks(1000, one_round)


if __name__ == "__main__":
    run(globals()[sys.argv[1]], *sys.argv[2:])
