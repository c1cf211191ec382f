"""Rounded shapes for the hero and the bosses, each drawn through a few control points."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from toolkit.geometry import Shape, Vec2, Vec3
from toolkit.shapes import lathe, loft, sphere, tube

# A point of cloth or plate, from how far across it lies (-1 to 1) and how far down (0 to 1).
Surface = Callable[[float, float], Vec3]


def along(rows: Sequence[Sequence[float]], share: float) -> list[float]:
    """The point that lies `share` of the way along a Catmull-Rom curve through `rows`."""
    keys = np.array(rows, dtype=np.float64)
    keys = np.vstack([2 * keys[0] - keys[1], keys, 2 * keys[-1] - keys[-2]])
    low = min(int(share * (len(rows) - 1)), len(rows) - 2)
    t, (a, b, c, d) = share * (len(rows) - 1) - low, keys[low : low + 4]
    point = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return [round(float(value), 6) for value in point]


def spread(start: float, end: float, steps: int) -> list[float]:
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def curve(rows: Sequence[Sequence[float]], steps: int) -> list[list[float]]:
    """`rows`, with each gap between them cut into `steps`."""
    return [along(rows, share) for share in spread(0, 1, steps * (len(rows) - 1))]


def spun(profile: Sequence[Vec2], sides: int = 14, steps: int = 2) -> Shape:
    """A `lathe` with a curved profile."""
    return lathe([(max(radius, 0), y) for radius, y in curve(profile, steps)], sides)


def limb(rows: Sequence[Sequence[float]], sides: int = 8, steps: int = 2) -> Shape:
    """A curved `tube` through (x, y, z, radius) rows."""
    rings = curve(rows, steps)
    return tube([(x, y, z) for x, y, z, _ in rings], [max(ring[3], 0) for ring in rings], sides)


def pebble(width: float, height: float, depth: float, boxy: float = 0, sides: int = 10) -> Shape:
    """An ellipsoid, which nears a rounded box as `boxy` nears 1."""
    ball = sphere(1, sides, sides // 2 + 1)
    power = 2 + 3 * boxy
    points = ball.points / np.linalg.norm(ball.points, power, axis=1, keepdims=True)
    return Shape(points, ball.faces).scale(width / 2, height / 2, depth / 2)


def trunk(slices: Sequence[Sequence[float]], sides: int = 16, steps: int = 2) -> Shape:
    """A body through (y, half width, front z, back z) slices, listed from the bottom."""
    angles = spread(0, math.tau, sides)[:-1]
    return loft(
        [
            [
                (x * math.sin(a), y, (front + back + (front - back) * math.cos(a)) / 2)
                for a in angles
            ]
            for y, x, front, back in curve(slices, steps)
        ]
    )


def band(radius: float, y: float, height: float, thickness: float, sides: int = 14) -> Shape:
    """A rounded belt, cuff or rim that lies on something of this radius."""
    section = ((-0.6, -0.5), (1, -0.3), (1, 0.3), (-0.6, 0.5))
    profile = [(radius + out * thickness, y + up * height) for out, up in section]
    return lathe(profile, sides, caps=False)


def piping(path: Iterable[Vec3], radius: float, sides: int = 5) -> Shape:
    return tube(list(path), radius, sides)


def patch(surface: Surface, columns: int, downs: Sequence[float]) -> Shape:
    """One side of a surface: the side from which `across` runs to the right."""
    points = [surface(across, down) for down in downs for across in spread(-1, 1, columns)]
    width = columns + 1
    # A surface that meets itself is stitched, or the join would show as a crease.
    is_closed = math.dist(points[0], points[columns]) + math.dist(points[-1], points[-width]) < 1e-6
    faces = []
    for row in range(0, len(points) - width, width):
        for column in range(columns):
            after = (column + 1) % (columns if is_closed else width)
            faces.append((row + column, row + width + column, row + width + after, row + after))
    return Shape.of(points, faces).where(lambda *_: True)


def gown(
    rows: Sequence[Sequence[float]],
    pleats: int,
    depth: float,
    tatter: float = 0,
    *,
    arc: float = 180,
) -> Surface:
    """Cloth that hangs through (y, half width, front z, back z) rows, listed from the top.

    It runs `arc` degrees each way from the back. Its pleats deepen, and end in points.
    """

    def surface(across: float, down: float) -> Vec3:
        y, width, front, back = along(rows, down)
        angle, fold = math.radians(arc * across), math.cos(math.pi * pleats * across)
        uneven = 1 + 0.35 * math.sin(3 * math.pi * across + 1)
        reach = 1 + depth * down * fold * uneven
        y -= tatter * down**3 * (2 * ((1 + fold) / 2) ** 2 - 0.75) * uneven
        z = (front + back - (front - back) * reach * math.cos(angle)) / 2
        return -width * reach * math.sin(angle), y, z

    return surface


def lining(outside: Shape, gap: float) -> Shape:
    """The inner side of cloth, since the engine does not draw the backs of faces."""
    inward = np.zeros_like(outside.points)
    for face in outside.faces:
        inward[list(face)] -= outside.normal(face)
    inward /= np.linalg.norm(inward, axis=1, keepdims=True) + 1e-9
    return Shape(outside.points + gap * inward, outside.faces).flipped()


def boot(width: float, height: float, length: float) -> Shape:
    """A flat sole on the ground, with the ankle over the origin and a round toe."""
    slices = (
        (0, 0.48, 0.68, -0.3),
        (0.22, 0.5, 0.7, -0.32),
        (0.6, 0.45, 0.55, -0.3),
        (0.85, 0.38, 0.27, -0.27),
        (1.2, 0.35, 0.22, -0.24),
    )
    return trunk(slices, 12, 1).scale(width, height, length)


def cloth(surface: Surface, columns: int, downs: Sequence[float], gap: float = 0.03) -> Shape:
    """Both sides of a surface."""
    outside = patch(surface, columns, downs)
    return outside + lining(outside, gap)


def pinned(shape: Shape, surface: Surface, across: float, down: float) -> Shape:
    """A badge that faces +Z, laid upright on a surface."""
    up = np.subtract(surface(across, max(down - 0.02, 0)), surface(across, min(down + 0.02, 1)))
    out = np.cross(np.subtract(surface(across + 0.01, down), surface(across - 0.01, down)), up)
    axes = np.array([np.cross(up, out), up, out])
    axes /= np.linalg.norm(axes, axis=1, keepdims=True)
    return Shape(shape.points @ axes + surface(across, down), shape.faces)


def strip(surface: Surface, start: float, end: float, lift: float = 0) -> Surface:
    """What lies between two values of `across`, `lift` farther from the figure's axis."""

    def part(across: float, down: float) -> Vec3:
        x, y, z = surface(start + (end - start) * (across + 1) / 2, down)
        reach = 1 + lift / math.hypot(x, z)
        return x * reach, y, z * reach

    return part
