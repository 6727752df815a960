"""What the art scripts share. Sizes are grid pixels; files hold three times as many each way."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from actorgrid import Color
from actorgrid.graphics._canvas import XY, Canvas

DENSITY = 3


def sheet(width: int, height: int) -> Canvas:
    """An empty, transparent canvas."""
    return Canvas(Image.new("RGBA", (width * DENSITY, height * DENSITY)), DENSITY)


def layer(canvas: Canvas, paint: Callable[[Canvas], object], blur: float = 0) -> Image.Image:
    """What `paint` draws on an empty canvas of the same size, blurred if asked."""
    other = Canvas(Image.new("RGBA", canvas.image.size), canvas.scale)
    paint(other)
    blurred = other.image.convert("RGBa").filter(ImageFilter.GaussianBlur(blur * canvas.scale))
    return blurred.convert("RGBA")


def shade(canvas: Canvas, outline: Sequence[XY], top: Color, bottom: Color) -> None:
    """Fill a shape with colours that run from its top to its bottom."""
    ys = [round(y * canvas.scale) for _, y in outline]
    ramp = Image.new("L", canvas.image.size, 255)
    ramp.paste(0, (0, 0, ramp.width, max(min(ys), 0)))
    ramp.paste(Image.linear_gradient("L").resize((ramp.width, max(ys) - min(ys))), (0, min(ys)))
    fill = Image.composite(*(Image.new("RGBA", ramp.size, c) for c in (bottom, top)), ramp)  # type: ignore[call-arg]
    mask = layer(canvas, lambda other: other.fill(outline, Color.white)).getchannel("A")
    fill.putalpha(ImageChops.multiply(fill.getchannel("A"), mask))
    canvas.image.alpha_composite(fill)


def cut(canvas: Canvas, paint: Callable[[Canvas], object]) -> None:
    """Make transparent what `paint` covers."""
    holes = layer(canvas, paint).getchannel("A")
    canvas.image.putalpha(ImageChops.subtract(canvas.image.getchannel("A"), holes))


def save(canvas: Canvas, name: str) -> None:
    """Write sprites/NAME@3x.png, which games load as "sprites/NAME.png"."""
    path = Path(__file__).parent / f"{name}@{DENSITY}x.png"
    path.parent.mkdir(exist_ok=True)
    canvas.image.save(path, optimize=True)
    if min(canvas.image.size) > 300 * DENSITY:  # A plain version makes the game start sooner.
        plain = canvas.image.reduce(DENSITY)
        plain.save(path.with_name(f"{Path(name).name}.png"), optimize=True)
