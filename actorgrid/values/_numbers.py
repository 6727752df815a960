"""Refuses a number at the user's line, before it can fail in a frame or in the physics."""

from numbers import Real

HUGE = 1e12
"""Beyond any pixel, cell or time of a game, and yet safe to multiply on a graphics card."""


def number(value: float, what: str, least: float = -HUGE, most: float = HUGE) -> float:
    """`value` itself, if it is a finite number in a range."""
    if type(value) is not float and type(value) is not int and not isinstance(value, Real):
        raise TypeError(f"{what} is a number, not {value!r}.")
    if not least <= value <= most:
        if value < least > -HUGE:
            wanted = f"{least} or more"
        elif value > most < HUGE:
            wanted = f"{most} or less"
        else:
            wanted = f"finite, and within {HUGE:.0e} of 0"
        raise ValueError(f"{what} must be {wanted}, not {value}.")
    return value


def duration(ms: float) -> float:
    """`ms` itself, if it is a time span that ends."""
    return number(ms, "A time in milliseconds", 0)
