"""The sprites of both sides."""

from PIL import Image, ImageDraw


def disc(size, color):
    """A filled circle."""
    image = Image.new("RGBA", (size, size))
    ImageDraw.Draw(image).ellipse((0, 0, size - 1, size - 1), color)
    return image


BUG, MOVER, LEAF = disc(16, "orange"), disc(12, "red"), disc(12, "green")
