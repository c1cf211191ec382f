"""Flat shapes that several figures wear, and a short way to put many parts on one bone."""

import math
from collections.abc import Callable

from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import extrude, lathe, loft

# A swelling bone at this size is too small to see.
HIDDEN = -0.98


def dress(
    model: Model,
    bone: str,
    *parts: tuple[Shape, Swatch],
    place: Callable[[Shape], Shape] = lambda shape: shape,
    smooth: bool = True,
) -> None:
    for shape, colour in parts:
        model.add(place(shape), colour, bone=bone, smooth=smooth, shade=(0.25, 1))


def polar(radius: float, degrees: float) -> Vec2:
    """A point on a dial that faces +Z, measured from the top toward +X."""
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def cog(radius: float, depth: float, teeth: int = 8) -> Shape:
    """A gear that faces +Z."""
    tooth = ((0.76, -0.3), (1, -0.17), (1, 0.17), (0.76, 0.3))
    outline = [
        polar(radius * reach, 360 * (index + step) / teeth)
        for index in range(teeth)
        for reach, step in tooth
    ]
    return extrude(outline, depth, 0)


def star(radius: float, depth: float, points: int = 4) -> Shape:
    """A faceted star that faces +Z."""
    rim: list[Vec3] = [
        (*polar(radius * (0.38 if index % 2 else 1), 180 * index / points), 0)
        for index in range(2 * points)
    ]
    return loft([[(0, 0, -depth)], rim, [(0, 0, depth)]])


def arc(inner: float, outer: float, start: float, end: float, depth: float, steps: int) -> Shape:
    """A curved bar of square section, between two of `polar`'s angles."""
    corners = ((inner, -1), (outer, -1), (outer, 1), (inner, 1))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    return loft([[(*polar(r, a), side * depth / 2) for r, side in corners] for a in angles])


def disc(radius: float, depth: float, sides: int = 8) -> Shape:
    """A low dome on the origin that faces +Z: a lens, a boss or a dial."""
    return lathe([(radius, 0), (0.8 * radius, depth)], sides).turn(x=90)


def crystal(height: float, girth: float = 0.2) -> Shape:
    """A pointed shard that grows up from the origin."""
    return lathe([(0.6 * girth, 0), (girth, 0.62), (0, 1)], 4).scale(height)
