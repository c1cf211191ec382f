"""A clearing's colliders: floor wherever it is dry, and walls under its thickets."""

from collections.abc import Iterator

import numpy as np

from kits.forest.clearing import Clearing
from kits.modular import BLOCKING
from kits.painting import Pixels
from kits.piece import Box
from kits.regions import Mask

_STEP = 0.5


def _sampled(clearing: Clearing, values: Pixels) -> Pixels:
    xs, zs = (np.arange(_STEP / 2 - half, half, _STEP) for half in clearing.half)
    return np.array([[clearing.read(values, x, z) for x in xs] for z in zs])


def _grown(allowed: Mask, row: int, column: int) -> tuple[slice, slice]:
    """The largest rectangle of allowed cells that starts on this row and holds this cell."""
    best, area, run = (slice(0), slice(0)), 0, allowed[row].copy()
    for last in range(row, len(allowed)):
        run &= allowed[last]
        if not run[column]:
            break
        gaps = np.flatnonzero(~run)
        left = int(gaps[gaps < column].max(initial=-1)) + 1
        right = int(gaps[gaps > column].min(initial=len(run)))
        if (size := (right - left) * (last + 1 - row)) > area:
            best, area = (slice(row, last + 1), slice(left, right)), size
    return best


def _cover(
    clearing: Clearing, needed: Mask, allowed: Mask, y: float, height: float
) -> Iterator[Box]:
    """Few boxes, which may overlap, over every needed cell and only allowed ones."""
    needed = needed.copy()
    while needed.any():
        rows, columns = _grown(allowed, *np.argwhere(needed)[0])
        needed[rows, columns] = False
        x = (columns.start + columns.stop) / 2 * _STEP - clearing.half[0]
        z = (rows.start + rows.stop) / 2 * _STEP - clearing.half[1]
        width, depth = (columns.stop - columns.start) * _STEP, (rows.stop - rows.start) * _STEP
        yield Box((x, y, z), (width, height, depth))


def floors(clearing: Clearing) -> list[Box]:
    dry = _sampled(clearing, np.maximum(clearing.to_water, -clearing.to_bridge))
    return [*_cover(clearing, dry > 0.35, dry > 0, -0.25, 0.5)]


def walls(clearing: Clearing) -> list[Box]:
    thicket = _sampled(clearing, clearing.in_thicket)
    return [*_cover(clearing, thicket > 0.5, thicket > 0, BLOCKING / 2, BLOCKING)]
