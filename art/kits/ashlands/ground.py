"""A hollow's ground: plates of rock, over a sheet of fire that shows between them."""

import random

import numpy as np

from kits.ashlands.cells import cell
from kits.ashlands.colours import DRIFT, EMBERLIGHT, HEAT, ROCK, SPARKS
from kits.ashlands.hollow import Hollow
from kits.baking import Canvas, sheet, toned
from kits.forms import paver, rectangle
from kits.painting import Pixels, ramp, smoothstep
from kits.piece import Haze, Piece
from kits.regions import floor_boxes, union
from toolkit.geometry import Vec2, join

LAVA_LEVEL = -0.4
CRACK_DEPTH = -0.045


def _waves(room: Hollow, x: Pixels, z: Pixels, metres: float) -> Pixels:
    """Smooth noise of unit deviation that can be read at any place."""
    rng = random.Random(f"{room.name} {metres}")
    waves = [
        (rng.gauss(0, 4 / metres), rng.gauss(0, 4 / metres), rng.uniform(0, 7)) for _ in range(8)
    ]
    return np.asarray(np.sum([np.sin(x * u + z * v + phase) for u, v, phase in waves], axis=0) / 2)


def _heat(room: Hollow, x: Pixels, z: Pixels) -> Pixels:
    """From 0 to 1. It wanders in streaks, so that most of the floor stays calm."""
    streaks = 0.3 + smoothstep(0.75, 0.1, np.abs(_waves(room, x, z, 13))) * 0.48
    veins = smoothstep(1.4, -0.3, union(room.veins)(x, z)) * 0.88
    shore = smoothstep(2.6, 0, room.molten(x, z)) * 0.9
    return np.asarray(
        np.max([streaks * smoothstep(0, 1.5, union(room.drifts)(x, z)), veins, shore], axis=0)
    )


def _chipped(plate: list[Vec2], seed: Vec2, most: float, rng: random.Random) -> list[Vec2]:
    """Each corner drawn in by its own amount, so that cracks taper."""
    shares = [most * rng.random() ** 2 for _ in plate]
    return [
        (x + (seed[0] - x) * it, z + (seed[1] - z) * it)
        for (x, z), it in zip(plate, shares, strict=True)
    ]


def _plates(room: Hollow, rng: random.Random) -> list[list[Vec2]]:
    seeds = list(room.seeds)
    heats = _heat(room, *np.array(seeds).T)
    return [
        _chipped(cell(seed, seeds, room.half, 0.01 + 0.02 * heat**2), seed, 0.16 * heat**2, rng)
        for seed, heat in zip(seeds, heats, strict=True)
        if room.seeds[seed] == "floor"
    ]


def floor(room: Hollow) -> Piece:
    rng, canvas = random.Random(room.name), Canvas(room.half, 18, ROCK)
    x, z, plates = canvas.x, canvas.z, _plates(room, rng)
    canvas.fill((plate, toned(ROCK, rng.uniform(0.8, 1.15))) for plate in plates)
    heat, from_edge = _heat(room, x, z), -room.walkable(x, z)
    gusts = np.sin((x + z * 0.6) * 2.6 + canvas.noise(6, 2) * 1.6)
    wind = canvas.noise(8, 1) * 0.4 + gusts * 0.16 + canvas.noise(0.5, 5) * 0.03
    cover = 0.8 + wind - heat * 1.5 + smoothstep(1.5, -1, union(room.drifts)(x, z))
    canvas.wash(DRIFT, smoothstep(0.1, 0.5, cover) * 0.35 + smoothstep(0.62, 0.72, cover) * 0.45)
    ripples = np.sin((x + z * 0.6) * 9 + canvas.noise(3, 3) * 2.5)
    canvas.shade(1 + 0.06 * ripples * smoothstep(0.62, 0.9, cover))
    crazing = smoothstep(0.16, 0.04, np.abs(canvas.noise(1.5, 8))) * smoothstep(0.5, 0, cover)
    canvas.shade(1 - 0.3 * crazing * smoothstep(-0.5, 1, canvas.noise(2, 9)))
    canvas.illuminate(
        EMBERLIGHT, np.maximum(heat**2 * 0.2, smoothstep(1.6, -0.6, room.molten(x, z)) * 0.6), 0.7
    )
    canvas.shade(0.72 + 0.28 * smoothstep(-0.6, 1.2, from_edge))
    shape = join(paver(plate, CRACK_DEPTH, rng.uniform(-0.012, 0.005), 0.04) for plate in plates)
    return Piece(canvas.on(shape, indexed=True), floor_boxes(room.walkable, room.half))


def fire(room: Hollow) -> Piece:
    canvas, seeds = Canvas(room.half, 16, ROCK), list(room.seeds)
    depth = -room.molten(canvas.x, canvas.z)
    # Brightest at the shore, which marks where the floor ends, and skinned over farther out.
    offshore = room.walkable(canvas.x, canvas.z) + 0.25 * canvas.noise(2.5, 4)
    wrinkles = smoothstep(0.3, 0.05, np.abs(canvas.noise(2.6, 6)))
    skin = smoothstep(1.0, 1.2, offshore) * (1 - wrinkles)
    eddies = 0.1 * np.sin(7 * canvas.noise(2.0, 8))
    swirl = (0.84 - 0.26 * smoothstep(0.25, 0.9, offshore) + eddies) * (1 - 0.62 * skin)
    cracks = _heat(room, canvas.x, canvas.z) * smoothstep(
        1.4, 0.6, room.walkable(canvas.x, canvas.z)
    )
    cracks *= 0.95 + 0.16 * canvas.noise(1.2, 7)
    heat = cracks + (swirl - cracks) * smoothstep(-1, -0.4, depth)
    canvas.colour, canvas.glow = ramp(heat, HEAT), smoothstep(0.15, 0.6, heat) * 0.75
    beds = join(
        sheet(cell(seed, seeds, room.half), CRACK_DEPTH)
        for seed in seeds
        if room.seeds[seed] == "floor"
    )
    lake = sheet(rectangle(0, 0, room.half[0] * 2, room.half[1] * 2), LAVA_LEVEL)
    hot = sorted(seeds, key=lambda seed: -float(heat[canvas.pixel(seed)]))
    hazes = [Haze("Embers", (x, 0, z), 4.0, SPARKS) for x, z in hot[:40:10]]
    return Piece(canvas.on(beds + lake), hazes=hazes)
