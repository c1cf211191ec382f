"""The colours and pieces that weapons share."""

from collections.abc import Sequence

from toolkit.geometry import Shape, Vec2
from toolkit.model import Model
from toolkit.palette import swatch
from toolkit.shapes import cylinder, extrude, lathe, loft, sphere

EDGE = swatch("#ffffff", "#c9d6e8")
STEEL = swatch("#cbd5e4", "#8391ab")
IRON = swatch("#6c748a", "#3d4254")
BRASS = swatch("#ffdc78", "#d18f2c")
WOOD = swatch("#cf9456", "#8a5532")
LEATHER = swatch("#8e4a36", "#552b26")
TEAL = swatch("#35d2e6", "#1583b5")
RED = swatch("#ee5f3e", "#a3322a")
GEM = swatch("#b8fbff", "#35d2e6", glow=0.8)


def plate(outline: Sequence[Vec2], thickness: float, bevel: float | None = None) -> Shape:
    """A (z, y) outline given a thickness along X."""
    return extrude(outline, thickness, bevel).turn(y=-90)


def blade(sections: Sequence[Vec2], tip: float, thickness: float) -> Shape:
    """A two-edged blade of diamond section, from (half width, y) pairs."""
    half = thickness / 2
    rings = [[(0, y, wide), (half, y, 0), (0, y, -wide), (-half, y, 0)] for wide, y in sections]
    return loft([*rings, [(0, tip, 0)]])


def leaf(length: float, width: float, depth: float) -> Shape:
    """A faceted blade, feather or flame that grows up from the origin, broad along X."""
    y, x, z = 0.4 * length, width / 2, depth / 2
    return loft([[(0, 0, 0)], [(0, y, z), (x, y, 0), (0, y, -z), (-x, y, 0)], [(0, length, 0)]])


def add_grip(model: Model, below: float, above: float, pommel: float) -> None:
    """A wrapped grip about the origin, ending in a pommel of the given radius."""
    model.add(lathe([(0.04, -below), (0.044, 0), (0.04, above)], 6), LEATHER, smooth=True)
    model.add(sphere(pommel, 6, 4).at(0, -below - pommel * 0.6, 0), BRASS)


def add_haft(model: Model, below: float, above: float) -> None:
    """A wooden shaft with a wrapped grip and a capped butt."""
    model.add(lathe([(0.038, -below), (0.044, above)], 6), WOOD, smooth=True)
    model.add(cylinder(0.05, 0.34, 6), LEATHER, smooth=True)
    model.add(cylinder(0.062, 0.08, 6).at(0, -below, 0), BRASS)
