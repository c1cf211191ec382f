"""Areas of ground, each a function from (x, z) to the distance outside it: negative within."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from kits.painting import Pixels
from kits.piece import Box
from toolkit.geometry import Vec2

Region = Callable[[Pixels, Pixels], Pixels]

# The game's cell of walkable ground.
_CELL = 0.5


def edges(outline: Sequence[Vec2]) -> Iterator[tuple[Vec2, Vec2]]:
    return zip(outline, [*outline[1:], outline[0]], strict=True)


def _from_segment(start: Vec2, end: Vec2, x: Pixels, z: Pixels) -> Pixels:
    dx, dz = end[0] - start[0], end[1] - start[1]
    along = np.clip(((x - start[0]) * dx + (z - start[1]) * dz) / (dx * dx + dz * dz), 0, 1)
    return np.asarray(np.hypot(x - start[0] - along * dx, z - start[1] - along * dz))


def polygon(outline: Sequence[Vec2]) -> Region:
    def distance(x: Pixels, z: Pixels) -> Pixels:
        nearest, inside = np.full(x.shape, np.inf), np.zeros(x.shape, dtype=bool)
        for (ax, az), (bx, bz) in edges(outline):
            nearest = np.minimum(nearest, _from_segment((ax, az), (bx, bz), x, z))
            if az != bz:
                inside ^= ((az > z) != (bz > z)) & (x < ax + (z - az) * (bx - ax) / (bz - az))
        return np.where(inside, -nearest, nearest)

    return distance


def oval(centre: Vec2, across: float, along: float | None = None) -> Region:
    """Given by its radii in X and Z. The distance is exact only for a circle."""
    deep = along or across
    return lambda x, z: (
        (np.hypot((x - centre[0]) / across, (z - centre[1]) / deep) - 1) * min(across, deep)
    )


def trail(width: float, *points: Vec2) -> Region:
    legs = list(zip(points, points[1:], strict=False))
    return lambda x, z: np.min([_from_segment(a, b, x, z) for a, b in legs], axis=0) - width / 2


def union(regions: Sequence[Region]) -> Region:
    return lambda x, z: np.min([np.full(x.shape, 99.0), *(it(x, z) for it in regions)], axis=0)


def without(region: Region, hole: Region) -> Region:
    return lambda x, z: np.maximum(region(x, z), -hole(x, z))


def distance_at(region: Region, point: Vec2) -> float:
    return float(region(np.array([point[0]]), np.array([point[1]]))[0])


def floor_boxes(region: Region, half: Vec2) -> list[Box]:
    """Floor colliders under a region and nowhere else. They overlap, which takes fewer."""
    xs, zs = (np.arange(-extent, extent, _CELL) for extent in half)
    inside = region(*np.meshgrid(xs + _CELL / 2, zs + _CELL / 2)) < -0.01
    spans = set()
    for top in range(len(zs)):
        common = inside[top]
        for bottom in range(top, len(zs)):
            common = common & inside[bottom]
            ends = np.flatnonzero(np.diff(common, prepend=False, append=False))
            for left, right in ends.reshape(-1, 2).tolist():
                grows = [
                    row for row in (top - 1, bottom + 1)
                    if 0 <= row < len(zs) and inside[row, left:right].all()
                ]  # fmt: skip
                if not grows and bottom > top and right - left > 1:
                    spans.add((top, bottom + 1, left, right))
    boxes, bare, choices = [], np.zeros_like(inside), sorted(spans)
    # A strip one cell wide, where nobody fits, is in no span and gets no floor.
    for top, bottom, left, right in choices:
        bare[top:bottom, left:right] = True
    while bare.any():
        top, bottom, left, right = max(choices, key=lambda s: bare[s[0] : s[1], s[2] : s[3]].sum())
        bare[top:bottom, left:right] = False
        width, depth = (right - left) * _CELL, (bottom - top) * _CELL
        boxes.append(Box((xs[left] + width / 2, -0.25, zs[top] + depth / 2), (width, 0.5, depth)))
    return boxes
