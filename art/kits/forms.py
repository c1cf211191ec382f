"""Building shapes that several kits use."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from toolkit.geometry import Shape, Vec2, Vec3, join
from toolkit.modifiers import hull
from toolkit.shapes import box, extrude, lathe, loft, tube


def polar(radius: float, degrees: float) -> Vec2:
    """An (x, z) position, measured from +Z toward +X as `Shape.turn` does."""
    return radius * math.sin(math.radians(degrees)), radius * math.cos(math.radians(degrees))


def placed(
    x: float, y: float, z: float, *, turn: float = 0, lean: float = 0, size: float = 1
) -> Callable[[Shape], Shape]:
    """For `Model.include`: resize, lean toward +Z, turn about Y, then move."""
    return lambda shape: shape.scale(size).turn(x=lean, y=turn).at(x, y, z)


def rectangle(x: float, z: float, width: float, depth: float) -> list[Vec2]:
    signs = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    return [(x + across * width / 2, z + along * depth / 2) for across, along in signs]


def paver(outline: Sequence[Vec2], bottom: float, top: float, chamfer: float) -> Shape:
    """A convex (x, z) outline raised with sloping sides and no underside, which is never seen."""
    corners = np.array(outline)
    offsets = corners - corners.mean(axis=0)
    order = np.argsort(np.arctan2(offsets[:, 0], offsets[:, 1]))
    corners, offsets = corners[order], offsets[order]
    inset = corners - chamfer * offsets / np.abs(offsets).max(axis=0)
    rings = [[(x, bottom, z) for x, z in corners], [(x, top, z) for x, z in inset]]
    sides = loft(rings, caps=False)
    return Shape(sides.points, (*sides.faces, tuple(range(len(corners), 2 * len(corners)))))


def plaque(x: float, y: float, width: float, height: float, relief: float = 0.05) -> Shape:
    """A cheap bevelled brick or panel standing out of the plane Z = 0, toward +Z."""
    return paver(rectangle(x, -y, width, height), 0, relief, relief * 0.7).turn(x=90)


def stud(radius: float = 0.05) -> Shape:
    """A rivet head on the ground."""
    return lathe([(radius, 0), (0, radius * 0.65)], 5, caps=False)


def front_stud(x: float, y: float, z: float, radius: float = 0.05) -> Shape:
    """A rivet head facing +Z."""
    return stud(radius).turn(x=90).at(x, y, z)


def beam(start: Vec3, end: Vec3, width: float, depth: float, bevel: float | None = None) -> Shape:
    """A box that runs between two points."""
    dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))
    length = math.dist(start, end)
    lean, heading = math.degrees(math.acos(dy / length)), math.degrees(math.atan2(dx, dz))
    upright = box(width, length, depth, bevel).on(0, 0, 0)
    return upright.turn(x=lean, y=heading).at(*start)


def hoop(inner: float, outer: float, height: float, sides: int = 12, bevel: float = 0) -> Shape:
    """A level ring of square section, centred on the origin."""
    half = height / 2
    rim = [(outer, -half), (outer, half)]
    if bevel:
        rim = [
            (outer - bevel, -half),
            (outer, bevel - half),
            (outer, half - bevel),
            (outer - bevel, half),
        ]
    return lathe([(inner, -half), *rim, (inner, half), (inner, -half)], sides, caps=False)


def band(radius: float, y: float, height: float, sides: int = 12) -> Shape:
    """A raised strap round a cylinder of the given radius."""
    half, out = height / 2, radius + 0.03
    profile = [
        (radius - 0.03, y - half),
        (out, y - half),
        (out, y + half),
        (radius - 0.03, y + half),
    ]
    return lathe(profile, sides, caps=False)


def disc(radius: float, y: float, sides: int = 12) -> Shape:
    """A level disc facing up."""
    return lathe([(radius, y), (0, y)], sides, caps=False)


def arch(width: float, height: float, steps: int = 6) -> list[Vec2]:
    """The (x, y) outline of a round-headed opening standing on y = 0."""
    radius = width / 2
    head = [polar(radius, 90 - 180 * step / steps) for step in range(steps + 1)]
    return [(radius, 0), *((x, height - radius + y) for x, y in head), (-radius, 0)]


def strokes(paths: Sequence[Sequence[Vec2]], width: float) -> Shape:
    """Raised lines through (x, y) points in the plane Z = 0, for runes and emblems."""
    return join(tube([(x, y, 0) for x, y in path], width / 2, 4) for path in paths)


def wheel(radius: float, width: float, spokes: int = 6, sides: int = 12) -> Shape:
    """A spoked wheel with its axle along Y."""
    rim = radius * 0.18
    spoke = box(rim * 0.7, width * 0.6, (radius - rim / 2) * 2, 0)
    bars = join(
        spoke.turn(y=360 * step / spokes).at(0, step * 0.002, 0) for step in range(spokes // 2)
    )
    return hoop(radius - rim, radius, width, sides) + bars


def cog(radius: float, width: float, teeth: int) -> Shape:
    """A solid toothed wheel with its axle along Z."""
    root = radius * (1 - 2.2 / teeth)
    corners = ((root, -0.3), (radius, -0.15), (radius, 0.15), (root, 0.3))
    outline = [polar(r, (tooth + at) * 360 / teeth) for tooth in range(teeth) for r, at in corners]
    return extrude(outline, width, 0)


def cap(shape: Shape, height: float, tilt: Vec2 = (0, 0), thickness: float = 0.04) -> Shape:
    """A coat of moss or turf on the part of a convex shape above a tilted plane."""
    points = shape.points
    centre = points.mean(axis=0)
    above = points[:, 1] - height + (points - centre)[:, [0, 2]] @ np.array(tilt)
    covered = list(points[above > 0])
    for face in shape.faces:
        for a, b in zip(face, face[1:] + face[:1], strict=True):
            if above[a] > 0 >= above[b]:
                covered.append(
                    points[a] + (points[b] - points[a]) * above[a] / (above[a] - above[b])
                )
    offsets = np.array(covered) - centre
    swollen = covered + thickness * offsets / np.linalg.norm(offsets, axis=1, keepdims=True)
    return hull((x, y, z) for x, y, z in swollen)
