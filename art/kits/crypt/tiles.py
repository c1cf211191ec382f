"""Flags on the 4 m grid, laid and worn like those of a chamber."""

import random
from collections.abc import Sequence

import numpy as np

from kits.baking import Canvas, sheet, toned
from kits.crypt.colours import BRAID, DARK_FLAG, JOINT, MOULD, PALE_FLAG
from kits.crypt.floors import BED, Stone, flags
from kits.forms import paver, rectangle
from kits.modular import HALF
from kits.painting import smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import join


def _tile(seed: int, mould: float, ledger: Sequence[Stone] = ()) -> Piece:
    canvas, free = Canvas((HALF, HALF), 32, JOINT), np.ones((8, 8), dtype=bool)
    if ledger:
        free[2:6, 3:5] = False
    stones = [*flags(free, (HALF, HALF), random.Random(seed)), *ledger]
    canvas.fill((stone.outline, stone.colour) for stone in stones)
    damp = tile_noise(canvas.size, 1.2, seed) + 0.45 * tile_noise(canvas.size, 5, seed)
    canvas.wash(MOULD, smoothstep(0.5, 1.1, damp) * mould)
    canvas.shade(1 + 0.035 * canvas.noise(3, seed) + 0.025 * canvas.noise(0.8, seed + 1))
    paving = join(paver(stone.outline, BED, stone.top, 0.05) for stone in stones)
    return Piece(canvas.on(paving + sheet(rectangle(0, 0, MODULE, MODULE), BED)), [FLOOR])


def tile() -> Piece:
    return _tile(1, 0.15)


def tile_b() -> Piece:
    return _tile(5, 0.45)


def tile_c() -> Piece:
    return _tile(8, 0.25)


def tile_grave() -> Piece:
    ledger = [
        Stone(rectangle(0, 0, 0.96, 1.96), 0.005, toned(PALE_FLAG, 0.9)),
        Stone(rectangle(0, 0, 0.74, 1.74), 0.012, toned(DARK_FLAG, 1.1)),
        Stone(rectangle(0, 0, 0.13, 1.2), 0.018, toned(BRAID, 0.9)),
        Stone(rectangle(0, 0.25, 0.52, 0.13), 0.022, toned(BRAID, 0.9)),
    ]
    return _tile(4, 0.3, ledger)


PIECES = (tile, tile_b, tile_c, tile_grave)
