"""Areas of ground, each a function from (x, z) to the distance outside it: negative within."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from kits.modular import BLOCKING
from kits.painting import Pixels
from kits.piece import Box
from toolkit.geometry import Vec2

Region = Callable[[Pixels, Pixels], Pixels]
Mask = NDArray[np.bool_]
# The first row and the one past the last, then the same of columns.
Span = tuple[int, int, int, int]

# The game's cell of walkable ground.
_CELL = 0.5
# A cell whose middle is on an outline has no floor.
_WITHIN = -0.01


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


def _cells(region: Region, half: Vec2) -> Pixels:
    xs, zs = (np.arange(-extent, extent, _CELL) + _CELL / 2 for extent in half)
    return region(*np.meshgrid(xs, zs))


def _spans(allowed: Mask) -> list[Span]:
    """Every rectangle of allowed cells that cannot grow, and is over a cell wide."""
    spans = set()
    for top in range(len(allowed)):
        common = allowed[top]
        for bottom in range(top, len(allowed)):
            common = common & allowed[bottom]
            ends = np.flatnonzero(np.diff(common, prepend=False, append=False))
            for left, right in ends.reshape(-1, 2).tolist():
                grows = [
                    row for row in (top - 1, bottom + 1)
                    if 0 <= row < len(allowed) and allowed[row, left:right].all()
                ]  # fmt: skip
                if not grows and bottom > top and right - left > 1:
                    spans.add((top, bottom + 1, left, right))
    return sorted(spans)


def _cover(needed: Mask, allowed: Mask, half: Vec2, y: float, height: float) -> list[Box]:
    """Boxes over the needed cells and only allowed ones. They overlap, which takes fewer."""
    boxes, bare, choices = [], np.zeros_like(allowed), _spans(allowed)
    # A strip one cell wide, where nobody fits, is in no span and gets no box.
    for top, bottom, left, right in choices:
        bare[top:bottom, left:right] = True
    bare &= needed
    while bare.any():
        top, bottom, left, right = max(choices, key=lambda s: bare[s[0] : s[1], s[2] : s[3]].sum())
        bare[top:bottom, left:right] = False
        x, z = (left + right) / 2 * _CELL - half[0], (top + bottom) / 2 * _CELL - half[1]
        boxes.append(Box((x, y, z), ((right - left) * _CELL, height, (bottom - top) * _CELL)))
    return boxes


def floor_boxes(region: Region, half: Vec2) -> list[Box]:
    """Floor colliders under a region and nowhere else."""
    inside = _cells(region, half) < _WITHIN
    return _cover(inside, inside, half, -0.25, 0.5)


def wall_boxes(clear: Region, half: Vec2, slack: float) -> list[Box]:
    """Colliders on the rest of a room. To be few, they may stop `slack` short of a slant."""
    outside = _cells(clear, half)
    return _cover(outside > slack, outside >= _WITHIN, half, BLOCKING / 2, BLOCKING)
