"""Turns screenshots into a small animated GIF."""

import os

from PIL import Image

FRAME_MS = 40


def save_gif(frames: list[Image.Image], path: str | os.PathLike[str]) -> None:
    """Write frames that are FRAME_MS apart as an endless loop."""
    # With one palette and no dithering, a frame needs to store only what has moved.
    samples, (width, height) = frames[:: len(frames) // 6 + 1], frames[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.quantize(255, kmeans=1)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
    first.save(path, "GIF", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
