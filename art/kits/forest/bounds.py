"""A clearing's colliders: floor wherever it is dry and open, and walls under its thickets."""

from collections.abc import Iterable, Iterator

import numpy as np

from kits.forest.clearing import Clearing
from kits.modular import BLOCKING
from kits.painting import Pixels
from kits.piece import Box
from kits.regions import Mask

_STEP = 0.5
_FRINGE = 1.5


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


def _under(clearing: Clearing, boxes: Iterable[Box]) -> Mask:
    x, z = np.meshgrid(*(np.arange(_STEP / 2 - half, half, _STEP) for half in clearing.half))
    cells = [
        (abs(x - box.at[0]) < box.size[0] / 2) & (abs(z - box.at[2]) < box.size[2] / 2)
        for box in boxes
    ]
    return np.asarray(np.any(cells, axis=0))


def floors(clearing: Clearing) -> list[Box]:
    """They end a little way into the thickets, which stay shut even if the verge is moved."""
    dry = _sampled(clearing, np.maximum(clearing.to_water, -clearing.to_bridge))
    land = _under(clearing, _cover(clearing, dry > 0.35, dry > 0, -0.25, 0.5))
    walked = land & ~_under(clearing, walls(clearing))
    fringe = land & (_sampled(clearing, clearing.in_thicket) < _FRINGE)
    return [*_cover(clearing, walked, walked | fringe, -0.25, 0.5)]


def walls(clearing: Clearing) -> list[Box]:
    thicket = _sampled(clearing, clearing.in_thicket)
    return [*_cover(clearing, thicket > 0.5, thicket > 0, BLOCKING / 2, BLOCKING)]
