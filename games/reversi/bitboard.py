"""Reversi on bitboards: a set of squares is an int, in which bit 8 * y + x stands for (x, y)."""

ALL = (1 << 64) - 1
INNER_COLUMNS = 0x7E7E_7E7E_7E7E_7E7E


def _rays(square: int, directions: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int], ...]:
    """For each direction with room for a flip: the neighbour, and all squares up to the edge."""
    y, x = divmod(square, 8)
    rays = []
    for dx, dy in directions:
        cells = [(x + i * dx, y + i * dy) for i in range(1, 8)]
        bits = [1 << (8 * v + u) for u, v in cells if 0 <= u < 8 and 0 <= v < 8]
        if len(bits) > 1:
            rays.append((bits[0], sum(bits)))
    return tuple(rays)


_TO_HIGHER_BITS = [_rays(square, ((1, 0), (-1, 1), (0, 1), (1, 1))) for square in range(64)]
_TO_LOWER_BITS = [_rays(square, ((-1, 0), (1, -1), (0, -1), (-1, -1))) for square in range(64)]


def playable(mine: int, theirs: int) -> int:
    """The squares on which the owner of `mine` can play."""
    inner = theirs & INNER_COLUMNS  # so that no run wraps round the edge
    ends = 0
    for step, between in ((1, inner), (7, inner), (8, theirs), (9, inner)):
        run = mine << step & between
        while run:
            run <<= step
            ends |= run
            run &= between
        run = mine >> step & between
        while run:
            run >>= step
            ends |= run
            run &= between
    return ends & (ALL ^ mine ^ theirs)


def flipped(mine: int, theirs: int, square: int) -> int:
    """The discs of `theirs` that turn when the owner of `mine` plays on an empty square."""
    turned = 0
    for neighbour, ray in _TO_HIGHER_BITS[square]:
        if neighbour & theirs:
            stops = ray ^ ray & theirs
            nearest = stops & -stops
            if nearest & mine:
                turned |= ray & nearest - 1
    for neighbour, ray in _TO_LOWER_BITS[square]:
        if neighbour & theirs:
            beyond = (ray ^ ray & theirs).bit_length()
            if beyond and mine >> beyond - 1 & 1:
                turned |= ray >> beyond << beyond
    return turned
