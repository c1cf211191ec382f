"""Moss on the 4 m grid, painted like a clearing's."""

import random

import numpy as np

from kits.baking import Canvas, sheet, toned
from kits.forest.turf import MOSS_TONES
from kits.forms import polar, rectangle
from kits.modular import HALF
from kits.painting import ramp, scatter, smoothstep, tile_noise
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import Vec2


def _leaf(at: Vec2, length: float, width: float, heading: float) -> list[Vec2]:
    corners = [(0, 0), (length / 2, -width), (length, 0), (length / 2, width)]
    return [(at[0] + x, at[1] + z) for x, z in (polar(r, heading + off) for r, off in corners)]


def _spots(count: int, margin: float, rng: random.Random) -> list[Vec2]:
    points = scatter(count, margin / MODULE, 0.05, rng)
    return [(u * MODULE - HALF, v * MODULE - HALF) for u, v in points]


def _tile(seed: int, *, sun: float = 0, earth: float = 0, petals: str = "") -> Piece:
    rng, canvas = random.Random(seed), Canvas((HALF, HALF), 48, "#000000")
    inside = smoothstep(HALF, 0.9, (canvas.x**4 + canvas.z**4) ** 0.25)
    grain = tile_noise(canvas.size, 11, seed)
    patches = 0.7 * tile_noise(canvas.size, 1.3, seed) + 0.3 * tile_noise(canvas.size, 4.5, seed)
    canvas.colour = ramp(patches + 0.2 * grain + 0.2, MOSS_TONES)
    worn = inside * (0.75 + 0.3 * canvas.noise(2.2, seed + 1)) + 0.05 * grain
    canvas.wash("#5c6a3a", smoothstep(0.3, 0.7, worn) * 0.6 * earth)
    canvas.wash("#625846", smoothstep(0.8, 0.95, worn) * 0.8 * earth)
    dapples = smoothstep(0.1, 0.5, canvas.noise(1.1, seed + 2) * 0.6 + inside * 1.3 - 1.3) * sun
    canvas.colour *= 1 + dapples[..., None] * inside[..., None] * np.array([0.36, 0.27, 0.06])
    marks = [
        (_leaf(at, rng.uniform(0.12, 0.2), 12, heading + spread), toned("#5c8248", tone))
        for at in _spots(26, 0.2, rng)
        for heading, tone in [(rng.uniform(0, 360), rng.choice((0.62, 0.95, 1.1)))]
        for spread in (-45, 0, 45)
    ]
    for at in _spots(7, 0.25, rng):
        colour = toned("#7c9c4c", rng.uniform(0.8, 1.1))
        marks.append((_leaf(at, rng.uniform(0.16, 0.25), 30, rng.uniform(0, 360)), colour))
    for x, z in _spots(9, 1.1, rng) if petals else ():
        marks += [(_leaf((x, z), 0.09, 40, x * 99 + to), toned(petals, 1)) for to in (0, 120, 240)]
    # Drawing blurs the picture, so only the marks are taken from it.
    under = canvas.colour.copy()
    canvas.fill(marks)
    drawn = np.abs(canvas.colour - under).max(axis=2, keepdims=True) > 5
    canvas.colour = np.where(drawn, canvas.colour, under)
    return Piece(canvas.on(sheet(rectangle(0, 0, MODULE, MODULE), 0)), [FLOOR])


def tile() -> Piece:
    return _tile(1)


def tile_dappled() -> Piece:
    return _tile(2, sun=1)


def tile_flowers() -> Piece:
    return _tile(3, sun=0.4, petals="#b8b898")


def tile_worn() -> Piece:
    return _tile(4, earth=1)


PIECES = (tile, tile_dappled, tile_flowers, tile_worn)
