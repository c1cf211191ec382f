"""Cracked plates on the 4 m grid. Those on a tile's sides are shared with any neighbour."""

import random

import numpy as np

from kits.ashlands.colours import DRIFT, EMBERLIGHT, HEAT, ROCK
from kits.baking import Canvas, sheet
from kits.forms import rectangle
from kits.modular import HALF
from kits.painting import ramp, scatter, smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece

_SHARED = [(x, z) for x in (-HALF, 0, HALF) for z in (-HALF, 0, HALF) if x or z]


def _tile(seed: int, fire: float, ash: float) -> Piece:
    rng, canvas = random.Random(seed), Canvas((HALF, HALF), 56, ROCK)
    inside = smoothstep(HALF, 1.3, np.maximum(np.abs(canvas.x), np.abs(canvas.z)))
    own = [((u - 0.5) * MODULE, (v - 0.5) * MODULE) for u, v in scatter(3, 0.25, 0.33, rng)]
    x, z = (
        axis + 0.1 * canvas.noise(3, seed + salt) * inside
        for salt, axis in enumerate((canvas.x, canvas.z))
    )
    seeds = np.array([*_SHARED, *own])
    squares = np.array([(x - u) ** 2 + (z - v) ** 2 for u, v in seeds])
    nearest = squares.argmin(axis=0)
    apart = np.linalg.norm(seeds[:, None, None] - seeds[nearest], axis=-1)
    sides = (squares - squares.min(axis=0)) / (2 * np.maximum(apart, 1e-6))
    to_crack = np.where(apart > 0, sides, 9).min(axis=0)

    tones = np.array([*(1.1 for _ in _SHARED), *(rng.uniform(0.92, 1.3) for _ in own)])
    canvas.shade(tones[nearest])
    cover = 0.6 * tile_noise(canvas.size, 1.2, seed) + 0.1 * tile_noise(canvas.size, 7, seed)
    cover += (ash - fire) * inside
    canvas.wash(DRIFT, 0.2 + smoothstep(-0.3, 0.5, cover) * 0.2 + smoothstep(0.7, 0.9, cover) * 0.2)
    crazing = smoothstep(0.12, 0.03, np.abs(canvas.noise(1.5, seed + 8)))
    canvas.shade(1 - 0.2 * crazing * smoothstep(0, 1, canvas.noise(2, seed + 9)) * inside)

    heat = fire * inside * smoothstep(-1.0, 0.8, canvas.noise(4, seed + 3))
    canvas.illuminate(EMBERLIGHT, heat * smoothstep(0.6, 0, to_crack) * 0.2, 0.7)
    canvas.shade(0.72 + 0.28 * smoothstep(0.01, 0.07, to_crack))
    crack = smoothstep(0.026, 0.008, to_crack - heat * 0.022)
    canvas.colour += (ramp(0.18 + heat * 0.75, HEAT) - canvas.colour) * crack[..., None]
    canvas.glow = np.maximum(canvas.glow, crack * smoothstep(0, 0.5, heat) * 0.75)
    return Piece(canvas.on(sheet(rectangle(0, 0, MODULE, MODULE), 0)), [FLOOR])


def tile() -> Piece:
    return _tile(1, 0.2, 0.1)


def tile_b() -> Piece:
    return _tile(6, 0.45, 0.3)


def tile_ash() -> Piece:
    return _tile(3, 0, 0.6)


def tile_hot() -> Piece:
    return _tile(4, 1, 0.3)


PIECES = (tile, tile_b, tile_ash, tile_hot)
