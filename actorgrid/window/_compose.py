"""Paints a frame with Pillow alone, as the window would."""

from __future__ import annotations

import itertools
import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from ..graphics._pose import Pose, glide_at, pose_of
from ..widgets._base import Theme
from ..world._stage import Stage

if TYPE_CHECKING:
    from ._frame import Frame


def compose(frame: Frame) -> Image.Image:
    """The grid and its bars as they are drawn now."""
    frame.update()
    image = Image.new("RGBA", (frame.width, frame.height), Theme.PANEL)
    for stage, x, y in frame.panes:
        image.alpha_composite(_compose_stage(stage), (x, y))
    return image.convert("RGB")


def save_screenshot(frame: Frame) -> None:
    """Write the first screenshot-N.png that the working folder does not have yet."""
    try:
        path = next(
            p for n in itertools.count(1) if not (p := Path(f"screenshot-{n}.png")).exists()
        )
        compose(frame).save(path)
        print(f"Saved {path.resolve()}")
    except OSError as error:
        print(f"Cannot save a screenshot: {error}. Start in another folder.", file=sys.stderr)


def _compose_stage(stage: Stage) -> Image.Image:
    now, image = stage.now(), stage.backdrop.image().copy()
    if stage.backdrop.see_through:
        image.putalpha(0)
    if stage.tiles:
        x, y, _ = glide_at(stage.tiles.origin, now)
        for state in stage.tiles.states.values():
            if pose := pose_of(state, now):
                _paint(image, pose._replace(x=pose.x + round(x), y=pose.y + round(y)))
    for state in stage.scene.states():
        if pose := pose_of(state, now):
            _paint(image, pose)
    return image


def _paint(image: Image.Image, pose: Pose) -> None:
    picture = pose.picture
    sprite, left, top = picture.image, int(pose.x) + picture.left, int(pose.y) + picture.top
    if pose[1:6] != (int(pose.x), int(pose.y), 0, 1, 1):
        extent = (max(-picture.left, picture.left + picture.width), picture.height + picture.top)
        reach = math.ceil(math.hypot(*extent) * abs(pose.scale_y)) + 2
        left, top = max(int(pose.x) - reach, 0), max(int(pose.y) - reach, 0)
        size = (min(2 * reach, image.width - left), min(2 * reach, image.height - top))
        if min(size) <= 0:
            return
        (u, v), (ux, vx), (uy, vy) = (
            pose.to_picture(left + i, top + j) for i, j in ((0, 0), (1, 0), (0, 1))
        )
        # A transparent rim, as in the atlas, gives soft edges.
        k = min(max(abs(pose.scale_y), 1), picture.detail)
        rimmed = ImageOps.expand(sprite if k == 1 else picture.render(k), 1, 0)
        u0, v0 = (u - picture.left) * k + 1, (v - picture.top) * k + 1
        matrix = ((ux - u) * k, (uy - u) * k, u0, (vx - v) * k, (vy - v) * k, v0)
        sprite = rimmed.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    if pose.opacity < 1:
        sprite = sprite.copy()
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * pose.opacity)))
    if -sprite.width < left < image.width and -sprite.height < top < image.height:
        image.alpha_composite(sprite, (left, top))
