"""Low-poly primitives. Those given by size are centred on the origin, with their axis along Y.

`bevel` is the chamfer's width: None picks one to suit the size, and 0 leaves edges sharp.
"""

import math
import random
from collections.abc import Sequence

import numpy as np

from toolkit.geometry import Face, Shape, Vec2, Vec3
from toolkit.modifiers import bevelled, hull, outward


def _bevel(shape: Shape, width: float | None, smallest: float, angle: float = 50) -> Shape:
    return bevelled(shape, min(0.05, smallest * 0.16) if width is None else width, angle=angle)


def loft(rings: Sequence[Sequence[Vec3]], *, caps: bool = True) -> Shape:
    """A skin over rings of equal length; a ring of one point is a tip.

    Without caps, rings that rise and run from +Z toward +X face outward.
    """
    points: list[Vec3] = []
    faces: list[Face] = []
    sides = max(len(ring) for ring in rings)
    rows = []
    for ring in rings:
        rows.append([len(points) + side % len(ring) for side in range(sides)])
        points.extend(ring)
    for low, high in zip(rows, rows[1:], strict=False):
        for side in range(sides):
            after = (side + 1) % sides
            faces.append(tuple(dict.fromkeys((low[side], low[after], high[after], high[side]))))
    if not caps:
        return Shape.of(points, faces)
    faces.extend(tuple(row) for row in (rows[0][::-1], rows[-1]) if len(set(row)) > 2)
    return outward(Shape.of(points, faces))


def circle(radius: float, y: float, sides: int) -> list[Vec3]:
    """A level ring for `loft`, with a flat side toward +Z."""
    if radius == 0:
        return [(0, y, 0)]
    angles = [math.tau * (side + 0.5) / sides for side in range(sides)]
    return [(radius * math.sin(angle), y, radius * math.cos(angle)) for angle in angles]


def lathe(profile: Sequence[Vec2], sides: int = 10, *, caps: bool = True) -> Shape:
    """Spin (radius, y) pairs, listed from the bottom, about Y."""
    return loft([circle(radius, y, sides) for radius, y in profile], caps=caps)


def tapered_box(bottom: Vec2, top: Vec2, height: float, bevel: float | None = None) -> Shape:
    """A box whose `bottom` and `top` each have their own (width, depth)."""
    corners = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    rings = [
        [(x * width / 2, y, z * depth / 2) for x, z in corners]
        for (width, depth), y in ((bottom, -height / 2), (top, height / 2))
    ]
    return _bevel(loft(rings), bevel, min(*bottom, *top, height), angle=30)


def box(width: float, height: float, depth: float, bevel: float | None = None) -> Shape:
    return tapered_box((width, depth), (width, depth), height, bevel)


def cylinder(
    radius: float,
    height: float,
    sides: int = 10,
    *,
    top: float | None = None,
    bevel: float | None = None,
) -> Shape:
    """A cylinder with chamfered rims, tapering to the radius `top` if one is given."""
    upper = radius if top is None else top
    edge = min(0.05, min(radius, upper, height) * 0.2) if bevel is None else bevel
    half = height / 2
    if edge <= 0:
        return lathe([(radius, -half), (upper, half)], sides)
    return lathe(
        [(radius - edge, -half), (radius, edge - half), (upper, half - edge), (upper - edge, half)],
        sides,
    )


def cone(radius: float, height: float, sides: int = 8) -> Shape:
    return lathe([(radius, -height / 2), (0, height / 2)], sides)


def sphere(radius: float, sides: int = 10, rings: int = 6) -> Shape:
    angles = [math.pi * ring / rings for ring in range(1, rings)]
    middle = [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]
    return lathe([(0, -radius), *middle, (0, radius)], sides)


def torus(radius: float, thickness: float, sides: int = 12, section: int = 5) -> Shape:
    """A level ring; `thickness` is the radius of its section."""
    angles = [math.tau * (step % section) / section for step in range(section + 1)]
    profile = [(radius + thickness * math.cos(a), thickness * math.sin(a)) for a in angles]
    return lathe(profile, sides, caps=False)


def extrude(outline: Sequence[Vec2], depth: float, bevel: float | None = None) -> Shape:
    """An (x, y) outline, which may be concave, given a depth centred on Z = 0."""
    rings = [[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)]
    return _bevel(loft(rings), bevel, depth)


def tube(path: Sequence[Vec3], radius: float | Sequence[float], sides: int = 6) -> Shape:
    """A limb, horn or pipe along a path, with one radius or one for each point (0 is a tip)."""
    radii = list(radius) if isinstance(radius, Sequence) else [radius] * len(path)
    centres = np.array(path, dtype=np.float64)
    steps = np.diff(centres, axis=0)
    steps /= np.linalg.norm(steps, axis=1, keepdims=True)
    across = np.identity(3)[np.abs(steps[0]).argmin()]
    rings = []
    for index, (centre, size) in enumerate(zip(centres, radii, strict=True)):
        along = steps[max(index - 1, 0)] + steps[min(index, len(steps) - 1)]
        along /= np.linalg.norm(along)
        across = across - along * (across @ along)
        across /= np.linalg.norm(across)
        frame = np.array([across, along, np.cross(across, along)])
        rings.append([(x, y, z) for x, y, z in centre + np.array(circle(size, 0, sides)) @ frame])
    return loft(rings)


def rock(width: float, height: float, depth: float, seed: int = 0, facets: int = 16) -> Shape:
    """A convex boulder that fills the given size."""
    rng = random.Random(seed)
    points: list[Vec3] = []
    for index in range(facets):
        y = 1 - 2 * (index + 0.5) / facets
        angle = index * math.pi * (3 - math.sqrt(5)) + rng.uniform(-0.35, 0.35)
        reach = math.sqrt(1 - y * y) * rng.uniform(0.85, 1.1)
        points.append((reach * math.cos(angle), max(-0.72, min(0.8, y)), reach * math.sin(angle)))
    shape = hull(points)
    low, high = shape.points.min(axis=0), shape.points.max(axis=0)
    fitted = (shape.points - (low + high) / 2) / (high - low) * np.array([width, height, depth])
    return Shape(fitted, shape.faces)
