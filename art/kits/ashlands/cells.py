"""Rock that has cracked into cells, each the ground nearest to one seed."""

import random
from collections.abc import Sequence

import numpy as np

from kits.forms import rectangle
from kits.regions import edges
from toolkit.geometry import Vec2


def _clipped(outline: list[Vec2], point: Vec2, normal: Vec2) -> list[Vec2]:
    """What lies behind a line."""
    kept: list[Vec2] = []
    for a, b in edges(outline):
        da, db = ((x - point[0]) * normal[0] + (z - point[1]) * normal[1] for x, z in (a, b))
        if da <= 0:
            kept.append(a)
        if da * db < 0:
            share = da / (da - db)
            kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
    return kept


def cell(seed: Vec2, seeds: Sequence[Vec2], half: Vec2, gap: float = 0) -> list[Vec2]:
    """One seed's outline within a rectangle, drawn back by `gap` from its neighbours."""
    outline = rectangle(0, 0, half[0] * 2, half[1] * 2)
    offsets = np.subtract(seeds, seed)
    distances = np.hypot(*offsets.T)
    for index in np.argsort(distances)[1:15]:
        dx, dz = offsets[index] / distances[index]
        reach = distances[index] / 2 - gap
        outline = _clipped(outline, (seed[0] + dx * reach, seed[1] + dz * reach), (dx, dz))
    # A very short side would turn over when it is chamfered.
    return [a for a, b in edges(outline) if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 0.05]


def honeycomb(half: Vec2, spacing: float, rng: random.Random) -> list[Vec2]:
    """Seeds for rough hexagons."""
    columns, rows = round(half[0] * 2 / spacing), round(half[1] * 2 / spacing / 0.87)
    return [
        (
            ((column + 0.25 + row % 2 / 2 + rng.uniform(-0.2, 0.2)) / columns * 2 - 1) * half[0],
            ((row + 0.5 + rng.uniform(-0.2, 0.2)) / rows * 2 - 1) * half[1],
        )
        for row in range(rows)
        for column in range(columns)
    ]
