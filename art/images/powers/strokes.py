"""Smooth shapes that glyphs are drawn with."""

import numpy as np

from images.shapes import Shape, arc, band, curve, disc, mirrored, move, turn


def dot(x: float, y: float, radius: float, squash: float = 1) -> Shape:
    return disc(x, y, radius, squash, 40)


def sweep(x: float, y: float, radius: float, start: float, end: float, *widths: float) -> Shape:
    """A stroke along a circle."""
    return band(arc(x, y, radius, start, end, steps=32), *widths)


def hoop(x: float, y: float, radius: float, width: float, squash: float = 1) -> Shape:
    """A ring that leaves what lies inside it alone."""
    outer, inner = (
        arc(x, y, radius + it, 0, 360, (radius * squash + it) / (radius + it), 48)
        for it in (width / 2, -width / 2)
    )
    return np.vstack([outer, inner[::-1]])


def flow(path: str, *widths: float) -> Shape:
    """A stroke along a rounded path."""
    return band(curve(path, 3), *widths)


def blob(outline: str) -> Shape:
    """A rounded outline. Its ends stay sharp, and so does a point given twice."""
    return curve(outline, 3)


def head(x: float, y: float, size: float, degrees: float) -> Shape:
    """An arrowhead with its base at (x, y). It points up at zero degrees."""
    return move(turn(mirrored("0,-1.2 1,0.25 0,0") * size, degrees), x, y)


def rays(
    x: float, y: float, inner: float, outer: float, width: float, *degrees: float
) -> list[Shape]:
    spike = np.array([[-width / 2, -inner], [0, -outer], [width / 2, -inner]])
    return [move(turn(spike, each), x, y) for each in degrees]


def spiral(inner: float, outer: float, degrees: float, squash: float = 1) -> Shape:
    """An open path that winds outward from the top."""
    return np.asarray(arc(0, 0, 1, 0, degrees, squash, 64) * np.linspace(inner, outer, 65)[:, None])


def ripple(y: float, width: float, half: float = 48, crests: float = 2.5) -> Shape:
    """A line of water."""
    along = np.linspace(-1, 1, 49)
    return band(np.column_stack([along * half, y + 4 * np.cos(along * np.pi * crests)]), width)
