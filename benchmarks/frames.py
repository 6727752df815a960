"""Speed and smoothness beside plain Arcade, in real windows under Xvfb.

python benchmarks/frames.py [speed] [growth] [worlds] [pacing] [idle] [leaks]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

SPEED = (
    ("swarm of 10,000: a cycle and a frame", "swarm", 10_000, 1.0),
    ("swarm of 1,000", "swarm", 1000, 1.0),
    ("a gliding frame of 10,000, against one at rest", "glide", 10_000, 1.15),
    ("forage", "forage", 2500, 0.9),
    ("collide", "collide", 1000, 0.25),
    ("adding 10,000", "add", 10_000, 1.5),
    ("removing 5,000", "remove", 10_000, 0.25),
    ("Life", "life", 100, 1.0),
    ("scrolling through 100,000", "scroll", 100_000, 0.5),
    ("a path across a maze of 300 x 300", "path", 300, 1.0),
    ("start to the first frame", "start", 0, 1.3),
)
GROWTH = (
    ("swarm", "swarm", 1000, 10_000, 12),
    ("forage", "forage", 250, 2500, 12),
    ("collide by class", "collide_by_class", 1000, 10_000, 12),
    ("10 x 10 to 1000 x 1000 cells", "empty", 10, 1000, 1.25),
)
PACING = (
    ("falling tokens", "four_in_a_row"),
    ("six sliding cards", "cards"),
    ("the dungeon scrolls and throws sparks", "dungeon"),
    ("Reversi ripples", "reversi"),
    ("hard thinks in Four in a Row", "four_in_a_row", "hard"),
    ("hard thinks in Gomoku", "gomoku", "hard"),
    ("hard thinks in Reversi", "reversi", "hard"),
)
ROUNDS = 7


def measure(module, *args):
    """What one program reports or, if nothing, the milliseconds that it took."""
    command = [sys.executable, "-m", f"frame_parts.{module}", *map(str, args)]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        elapsed = (time.perf_counter() - began) * 1000
    if not line:
        sys.exit(f"{' '.join(command)} has failed.")
    return elapsed if (result := json.loads(line)) is None else result


def compare(first, second, rounds=ROUNDS):
    """The medians of two programs, and of the ratios of the second to the first.

    They take turns, and each ratio is from one round, since a machine's speed drifts.
    """
    results = [(a := measure(*first), b := measure(*second), b / a) for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


def row(label, figures, met):
    """Print one result."""
    print(f"{label:<48} {figures:<58} {'ok' if met else 'MISSED'}", flush=True)


def speed():
    """Each workload on both sides."""
    for label, name, count, target in SPEED:
        plain, ours, ratio = compare(("plain", name, count), ("ours", name, count))
        figures = f"{ours:6.1f} ms, Arcade {plain:6.1f} ms: {ratio:.2f} (at most {target})"
        row(label, figures, ratio <= target)


def growth():
    """Ten times the actors, and ten thousand times the cells."""
    for label, name, few, many, target in GROWTH:
        for what, unit, rounds in (("time", "ms", ROUNDS), ("memory", "MB", 1)):
            a, b, ratio = compare(("ours", name, few, what), ("ours", name, many, what), rounds)
            figures = f"{a:6.2f} to {b:6.2f} {unit}: {ratio:.1f} times (at most {target})"
            row(f"{label}: {what}", figures, ratio <= target)


def worlds():
    """What is not seen, does not act, or is not drawn on."""
    few, many, ratio = compare(("ours", "scroll", 1000), ("ours", "scroll", 100_000))
    figures = f"{few:6.2f} to {many:6.2f} ms: {ratio:.2f} times (at most 1.5)"
    row("scrolling through 1,000 to 100,000", figures, ratio <= 1.5)
    acting, idle, _ = compare(("ours", "acting_walls", 100_000), ("ours", "walls", 100_000), 3)
    figures = f"{idle:6.3f} ms (under 2), with an empty act {acting:.1f} ms"
    row("a cycle of 100,000 walls", figures, idle < 2)
    small, large, ratio = compare(("ours", "area", 100), ("ours", "area", 8000), 1)
    figures = f"{small:6.0f} to {large:6.0f} MB resident: {ratio:.2f} times (at most 1.25)"
    row("100 x 100 to 8000 x 8000 cells of 32 px", figures, ratio <= 1.25)


def pacing():
    """Frame intervals in the real games, and the simulation period."""
    for label, *args in PACING:
        rate, p99 = measure("games", *args)
        row(label, f"{rate:.1f} fps, p99 {p99:.1f} ms (60; under 25)", rate >= 59.5 and p99 < 25)
    error = measure("games", "period")
    row("simulation period", f"off by {error:.2%} (at most 2%)", error <= 0.02)


def idle():
    """Waiting for a click, and answering it."""
    for name in ("four", "cards", "reversi"):
        share = measure("games", "idle", name)
        row(f"idle: {name}", f"{share:.1%} of a core (under 3%)", share < 0.03)
    frames, ms = measure("games", "latency")
    row("a click", f"misses {frames} frames, and shows after {ms:.1f} ms", frames == 0)


def leaks():
    """What is left after much coming and going."""
    for label, name in (
        ("50,000 actors, texts and images", "churn"),
        ("1,000 rematches", "rematches"),
    ):
        megabytes, textures, fibers = measure("games", name)
        figures = f"{megabytes:+.1f} MB, {textures:+} textures, {fibers:+} fibers (5, 0, 0)"
        row(label, figures, megabytes <= 5 and textures <= 0 and fibers <= 0)


def main():
    """Run the chosen parts on an X server of our own."""
    parts = {part.__name__: part for part in (speed, growth, worlds, pacing, idle, leaks)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    chosen = parser.parse_args().parts or parts
    if not set(chosen) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "3000x2200x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            # Arcade's bytecode was compiled when it was installed, and so would ours be.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            for name in chosen:
                parts[name]()
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
