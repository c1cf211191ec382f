"""Flagstones laid in rings and squares, with their tops at ground level."""

import math
import random
from collections.abc import Iterator, Sequence

from kits.forms import paver, polar, rectangle
from toolkit.geometry import Vec2
from toolkit.model import Model
from toolkit.palette import Swatch


def lay(
    model: Model, outline: Sequence[Vec2], colour: Swatch, tone: float, rng: random.Random
) -> None:
    """One stone, whose tone drifts across it like wear and darkens toward its joints."""
    stone = paver(outline, -0.05, 0, 0.045)
    cx, _, cz = stone.points.mean(axis=0)
    dx, dz = polar(0.13, rng.uniform(0, 360))
    model.add(
        stone,
        colour,
        shade=lambda x, y, z: tone + (x - cx) * dx + (z - cz) * dz + y * 3,
    )


def course(
    inner: float, outer: float, count: int, rng: random.Random, uneven: float = 0
) -> Iterator[list[Vec2]]:
    """The outlines of one ring of stones. `uneven` moves each joint by that share of a stone."""
    step = 360 / count
    start = rng.uniform(0, step) if uneven else 0
    cuts = [start + step * (index + rng.uniform(-uneven, uneven)) for index in range(count)]
    near, far = inner + 0.015, outer - 0.015
    near_joint, far_joint = math.degrees(0.015 / near), math.degrees(0.015 / far)
    for left, right in zip(cuts, [*cuts[1:], cuts[0] + 360], strict=True):
        yield [
            polar(near, left + near_joint),
            polar(far, left + far_joint),
            polar(far, (left + right) / 2),
            polar(far, right - far_joint),
            polar(near, right - near_joint),
        ]


def slabs(rng: random.Random) -> Iterator[list[Vec2]]:
    """Outlines that fill a tile: a metre grid, with some squares joined in twos and fours."""
    free = {(column, row) for column in range(4) for row in range(4)}
    for column, row in sorted(free):
        for wide, deep in (*rng.sample([(2, 1), (1, 2), (2, 2), (1, 1)], 2), (1, 1)):
            cells = {(column + u, row + v) for u in range(wide) for v in range(deep)}
            if cells <= free:
                free -= cells
                yield rectangle(column + wide / 2 - 2, row + deep / 2 - 2, wide - 0.04, deep - 0.04)
