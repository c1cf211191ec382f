"""Modular paving that stands a little out of the sea, whose level is then 0.2 m lower."""

import random

import numpy as np

from kits.baking import Canvas, sheet, toned
from kits.drowned.colours import COURT, FOAM, MARBLE, REEF, TESSERAE, WEED
from kits.drowned.ground import caustics
from kits.drowned.growth import encrust
from kits.forms import cap, paver, polar, rectangle
from kits.painting import Painted, grid, noise, ramp, smoothstep, tile_noise
from kits.paving import course, slabs
from kits.piece import FLOOR, MODULE, Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, rock

_WATERLINE = -0.22


def _tile(seed: int, sand: float, inlay: bool = False) -> Piece:
    rng, canvas = random.Random(seed), Canvas((2, 2), 40, "#2c4048")
    stones = [rectangle(0, 0, 3.96, 3.96)] if inlay else list(slabs(rng))
    canvas.fill((outline, toned(COURT, rng.uniform(0.88, 1.14))) for outline in stones)
    if inlay:
        for inner, outer, count in ((1.45, 1.8, 26), (0.4, 0.7, 10)):
            ring = enumerate(course(inner, outer, count, rng))
            canvas.fill((it, toned(TESSERAE[at % 2], rng.uniform(0.95, 1.2))) for at, it in ring)
        rays = [
            [polar(0.75, a - 18), polar(1.4, a), polar(0.75, a + 18)] for a in range(0, 360, 45)
        ]
        canvas.fill((ray, toned("#787060", 1)) for ray in rays)
    inside = smoothstep(2, 1.1, np.maximum(np.abs(canvas.x), np.abs(canvas.z)))
    wear = tile_noise(canvas.size, 1.6, seed) + 0.3 * canvas.noise(0.6, seed)
    canvas.wash("#3c6450", 0.4 * smoothstep(0.2, 1.2, wear) * inside)
    canvas.wash("#847c6c", sand * smoothstep(0.1, 1.3, -wear * inside))
    web = caustics()[seed * 90 :, seed * 70 :][: canvas.size, : canvas.size] * inside
    canvas.wash("#8cd0c8", 0.16 * web)
    canvas.glow = 0.1 * web
    paving = join(paver(outline, -0.05, 0, 0.045) for outline in stones)
    return Piece(canvas.on(paving + sheet(rectangle(0, 0, MODULE, MODULE), -0.04)), [FLOOR])


def tile_a() -> Piece:
    return _tile(1, 0.1)


def tile_b() -> Piece:
    return _tile(2, 0.35)


def tile_c() -> Piece:
    """Inlaid with a compass rose."""
    return _tile(3, 0.2, inlay=True)


def kerb(seed: int) -> Model:
    model, rng = Model(), random.Random(seed)
    joints = (-2, rng.uniform(-1.1, -0.5), rng.uniform(0.3, 1.0), 2)
    for index, (left, right) in enumerate(zip(joints, joints[1:], strict=False)):
        top = 0.12 + index * 0.03 + rng.uniform(0, 0.02)
        coping = box(right - left - 0.04, 0.6, 0.56, 0.06).turn(y=rng.uniform(-2.5, 2.5))
        coping = coping.at((left + right) / 2, top - 0.3, 0.26)
        model.add(coping, MARBLE, shade=(-0.2, rng.uniform(0.35, 0.55)))
    for index in range(3):
        size = rng.uniform(0.6, 1.1)
        stone = rock(size * 1.3, size * 0.6, size * 0.8, seed * 5 + index, 10)
        stone = stone.at(index * 1.3 - 1.3 + rng.uniform(-0.3, 0.3), _WATERLINE, 0.75)
        model.add(stone, REEF, shade=(-0.3, 0.9))
        if index == seed % 3:
            model.add(cap(stone, _WATERLINE + size * 0.2, (0.2, 0.1)), WEED, shade=(0.1, 0.5))
    for reach, tone in ((1.2, 0.9), (1.6, 0.35)):
        line = [(at / 2 - 2, reach + (at % 8 and rng.uniform(-0.13, 0.13))) for at in range(9)]
        points = [(x, _WATERLINE, z + out) for x, z in line for out in (0, 0.1)]
        faces = [
            (at, at + 1, at + 3, at + 2) for at in range(0, 16, 2) if rng.random() < tone + 0.2
        ]
        model.add(Shape.of(points, faces), FOAM, shade=(tone, tone))
    return model


def edge() -> Piece:
    """A kerb along X. Its origin is on a tile's side, and the water is toward +Z."""
    return Piece(kerb(1))


def grown_kerb() -> Model:
    model = kerb(2)
    encrust(model, 1, ((-0.9, -0.15, 0.8), 0.85), ((0.9, -0.1, 0.85), 0.8), ((1.4, -0.2, 1.0), 0.7))
    return model


def edge_grown() -> Piece:
    return Piece(grown_kerb())


def corner() -> Piece:
    """A mooring post. Its origin is on a tile's corner, and the water is toward +X and +Z."""
    model = Model()
    model.add(box(0.9, 0.8, 0.9, 0.08).at(0.36, -0.1, 0.36), MARBLE, shade=(-0.2, 0.55))
    model.add(cylinder(0.24, 0.34, 8, top=0.2).on(0.36, 0.28, 0.36), MARBLE, shade=(0.3, 0.7))
    model.add(cone(0.32, 0.2, 8).on(0.36, 0.6, 0.36), MARBLE, shade=(0.6, 0.9))
    model.add(rock(1.1, 0.5, 0.9, 3, 10).at(0.85, _WATERLINE, 0.8), REEF, shade=(-0.3, 0.9))
    return Piece(model)


def flood() -> Piece:
    """A wave that has run over 8 m of floor, with its foam toward +Z."""
    size, span = 256, 12.0
    x, z = ((axis - 0.5) * span for axis in grid(size))
    behind = 4.2 - z - 0.05 * x * x + 0.3 * noise(size, 5, 3)
    inside = 5.4 - (x**6 + z**6) ** (1 / 6) + 0.15 * noise(size, 5, 4)
    water = {0: "#b4d8d0", 0.2: "#94c0bc", 0.3: "#3c8484", 1.2: "#2c787c", 1.3: "#267076"}
    colour = ramp(behind, {**water, 2.6: "#1e6c72", 2.8: "#1a626c", 6: "#165664"})
    # Its sides and tail take the colour of the open sea, and are lost in it.
    colour += (np.array([16, 70, 86]) - colour) * smoothstep(1.2, 0.1, inside)[..., None]
    surf = smoothstep(0.1, 0.04, np.abs(behind - 0.85)) * smoothstep(-0.4, 0.2, noise(size, 7, 5))
    light = caustics()[:size, :size] + 1.6 * surf
    colour = np.rint((colour + light[..., None] * np.array([20, 38, 34])) / 3) * 3
    picture = np.dstack([colour, smoothstep(-0.03, 0.03, np.minimum(behind, inside)) * 255])
    film = sheet(rectangle(0, 0, span, span), 0.015)
    return Piece(Painted(film, span, picture, np.full((size, size), 0.3)))


PIECES = (tile_a, tile_b, tile_c, edge, edge_grown, corner, flood)
