"""Paints a frame with Pillow alone, as the window would."""

import itertools
import math
import sys
from pathlib import Path

from PIL import Image, ImageOps

from ..graphics._pose import Look, Pose, pose_of
from ..widgets._base import Theme
from ..world.background._background import Backdrop
from ..world.scene._view import Easel, Transform
from ._layers import Layer

_Stretched = dict[tuple[object, ...], Image.Image]


def compose(layers: list[Layer], size: tuple[int, int]) -> Image.Image:
    """A frame's layers as they are drawn now."""
    image = Image.new("RGBA", size, Theme.PANEL)
    for layer in layers:
        if isinstance(layer.content, Easel):
            continue
        now = layer.stage.now()
        left, top, right, bottom = (math.floor(n + 0.5) for n in layer.covered(now))
        corner, (x, y, zoom) = (layer.left + left, layer.top + top), layer.transform(now)
        box = image.crop((*corner, layer.left + right, layer.top + bottom))
        transform, crisp = Transform(x - left, y - top, zoom), layer.stage.view.crisp
        if isinstance(layer.content, Backdrop):
            part, shrink = layer.backdrop_part(now, 1)
            place = _snapped(transform.snapped(), *part)
            _stretch(box, layer.content.part_at(now, part, shrink), place, crisp, {})
        else:
            stretched: _Stretched = {}
            for look in layer.choice(now)[1]():
                if pose := pose_of(look, now):
                    inner = transform if _moves(look, now) else transform.snapped()
                    if pose.angle % 90 == 0 and (layer.scrolls or crisp):
                        _paint_upright(box, pose, inner, crisp, stretched)
                    else:
                        _paint(box, _seen(pose, inner), crisp)
        image.paste(box, corner)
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


def _moves(look: Look, now: float) -> bool:
    return now < sum(look.glide[6:]) and look.glide[:2] != look.glide[2:4]


def _seen(pose: Pose, transform: Transform) -> Pose:
    """A pose in the window's pixels."""
    pivot_x, pivot_y, zoom = (
        pose.picture.width % 2 / 2,
        pose.picture.height % 2 / 2,
        transform.scale,
    )
    x, y = transform.outward(pose.x + pivot_x, pose.y + pivot_y)
    scale_x, scale_y = pose.scale_x * zoom, pose.scale_y * zoom
    return pose._replace(x=x - pivot_x, y=y - pivot_y, scale_x=scale_x, scale_y=scale_y)


def _snapped(transform: Transform, x0: float, y0: float, x1: float, y1: float) -> tuple[int, ...]:
    """The whole pixels between two corners. Neighbours agree on the edge that they share."""
    corners = (*transform.outward(x0, y0), *transform.outward(x1, y1))
    x0, y0, x1, y1 = (math.floor(n + 0.49) for n in corners)
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _paint_upright(
    image: Image.Image, pose: Pose, transform: Transform, crisp: bool, stretched: _Stretched
) -> None:
    """Paint a sprite that is turned by quarters at most, edge to edge with its neighbours."""
    picture, quarters, corners = pose.picture, int(pose.angle // 90) % 4, list[float]()
    pivot_x, pivot_y = picture.width % 2 / 2, picture.height % 2 / 2
    for far in (0, 1):
        x = (picture.left + far * picture.width - pivot_x) * pose.scale_x
        y = (picture.top + far * picture.height - pivot_y) * pose.scale_y
        turned = complex(x, y) * 1j**quarters
        corners += pose.x + pivot_x + turned.real, pose.y + pivot_y + turned.imag
    place = _snapped(transform, *corners)
    if min(place[2:]) <= 0 or place[0] >= image.width or place[1] >= image.height:
        return
    k = min(abs(pose.scale_y) * transform.scale, picture.detail, 4)
    key = (picture, k, quarters, pose.scale_x < 0, pose.scale_y < 0, pose.opacity)
    if key not in stretched:
        sprite = picture.drawn if k <= 1 else picture.render(k)
        sprite = ImageOps.mirror(sprite) if pose.scale_x < 0 else sprite
        sprite = ImageOps.flip(sprite) if pose.scale_y < 0 else sprite
        stretched[key] = _faded(sprite.rotate(-90 * quarters, expand=True), pose.opacity)
    _stretch(image, stretched[key], place, crisp, stretched)


def _stretch(
    image: Image.Image,
    sprite: Image.Image,
    place: tuple[int, ...],
    crisp: bool,
    stretched: _Stretched,
) -> None:
    """Paint a sprite so that it fills a box. Only the part that is seen is worked out."""
    x0, y0, x1, y1 = place
    left, top, right, bottom = max(x0, 0), max(y0, 0), min(x1, image.width), min(y1, image.height)
    if left >= right or top >= bottom:
        return
    width, height = sprite.size
    part = (
        *((left - x0) * width / (x1 - x0), (top - y0) * height / (y1 - y0)),
        *((right - x0) * width / (x1 - x0), (bottom - y0) * height / (y1 - y0)),
    )
    if (key := (id(sprite), part, right - left, bottom - top)) not in stretched:
        is_hard = (x1 - x0, y1 - y0) == sprite.size or (crisp and y1 - y0 >= height)
        sampling = Image.Resampling.NEAREST if is_hard else Image.Resampling.BILINEAR
        stretched[key] = sprite.resize(key[2:], sampling, part)
    image.alpha_composite(stretched[key], (left, top))


def _faded(sprite: Image.Image, opacity: float) -> Image.Image:
    if opacity < 1:
        sprite = sprite.copy()
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return sprite


def _paint(image: Image.Image, pose: Pose, crisp: bool) -> None:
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
        is_hard = crisp and abs(pose.scale_y) >= k
        sampling = Image.Resampling.NEAREST if is_hard else Image.Resampling.BILINEAR
        sprite = rimmed.transform(size, Image.Transform.AFFINE, matrix, sampling)
    sprite = _faded(sprite, pose.opacity)
    if -sprite.width < left < image.width and -sprite.height < top < image.height:
        image.alpha_composite(sprite, (left, top))
