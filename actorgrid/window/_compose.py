"""Paints a frame with Pillow alone, as the window would."""

import itertools
import math
import sys
from pathlib import Path

from PIL import Image, ImageOps

from ..graphics._pose import Pose, pose_of
from ..widgets._base import Theme
from ..world.background._background import Backdrop
from ._layers import Layer


def compose(layers: list[Layer], size: tuple[int, int]) -> Image.Image:
    """A frame's layers as they are drawn now."""
    image = Image.new("RGBA", size, Theme.PANEL)
    for layer in layers:
        (stage, content, left, top), now = layer, layer.stage.now()
        box = image.crop((left, top, left + stage.geometry.width, top + stage.geometry.height))
        if isinstance(content, Backdrop):
            box.alpha_composite(content.image_at(now))
        else:
            x, y, _ = layer.transform(now)
            for look in content.looks():
                if pose := pose_of(look, now):
                    _paint(box, pose._replace(x=pose.x + round(x), y=pose.y + round(y)))
        image.paste(box, (left, top))
    return image.convert("RGB")


def save_screenshot(image: Image.Image) -> None:
    """Write the first screenshot-N.png that the working folder does not have yet."""
    try:
        path = next(
            p for n in itertools.count(1) if not (p := Path(f"screenshot-{n}.png")).exists()
        )
        image.save(path)
        print(f"Saved {path.resolve()}")
    except OSError as error:
        print(f"Cannot save a screenshot: {error}. Start in another folder.", file=sys.stderr)


def _paint(image: Image.Image, pose: Pose) -> None:
    picture = pose.picture
    sprite, left, top = picture.drawn, int(pose.x) + picture.left, int(pose.y) + picture.top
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
        k = picture.zoom if picture.zoom < 1 else min(max(abs(pose.scale_y), 1), picture.detail)
        rimmed = ImageOps.expand(sprite if k <= 1 else picture.render(k), 1, 0)
        u0, v0 = (u - picture.left) * k + 1, (v - picture.top) * k + 1
        matrix = ((ux - u) * k, (uy - u) * k, u0, (vx - v) * k, (vy - v) * k, v0)
        sprite = rimmed.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    if pose.opacity < 1:
        sprite = sprite.copy()
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * pose.opacity)))
    if -sprite.width < left < image.width and -sprite.height < top < image.height:
        image.alpha_composite(sprite, (left, top))
