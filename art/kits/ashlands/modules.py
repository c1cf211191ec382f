"""Walls and high ground on the 4 m grid, of the same columns as a hollow's crags."""

import random
from dataclasses import replace

from kits.ashlands.cells import cell, honeycomb
from kits.ashlands.colours import BASALT, BONE, EMBER, EMBER_GLOW, FIRE, OBSIDIAN, PLATE, SPARKS
from kits.ashlands.crags import column
from kits.baking import sheet
from kits.forms import paver, placed, polar, rectangle
from kits.modular import BLOCK, HALF, RISE, STEPS, as_post, as_wall, face_out, sloped, under_slope
from kits.paving import lay
from kits.piece import MODULE, Haze, Light, Piece
from toolkit.geometry import Shape
from toolkit.model import Model
from toolkit.shapes import lathe, rock, tube


def _ridge(seed: int, height: float, hearth: float = 0) -> Model:
    """Two rows of columns, the lower in front. Within `hearth` of the middle they glow."""
    model, rng = Model(), random.Random(seed)
    seeds = [
        ((index + 0.25 + row / 2 + rng.uniform(-0.15, 0.15)) * 0.8 - HALF, row * 0.5 - 0.25)
        for row in range(2)
        for index in range(5)
    ]
    for x, z in seeds:
        # Its outer corners are cut, or the row would be as flat as masonry.
        outline = [
            (u, v * (0.72 if abs(v) > 0.45 else 1)) for u, v in cell((x, z), seeds, (HALF, 0.5))
        ]
        outline.append((x + rng.uniform(-0.1, 0.1), z * 2))
        hot, top = abs(x) < hearth, height * (1 - (z > 0) * 0.3 + rng.uniform(-0.16, 0.14))
        column(model, outline, 0.45 if hot and z > 0 else top, BASALT, rng, hot=hot)
    return model


def _shards(model: Model, x: float, y: float, size: float) -> None:
    for index in range(4):
        shard = lathe([(0.26, 0), (0.22, 0.7), (0, 1.3 - index * 0.2)], 4, caps=False).scale(size)
        leaning = shard.turn(z=(0, 22, -26, 40)[index]).at(x, y, index % 2 * 0.15 - 0.1)
        model.add(leaning, OBSIDIAN, shade=(0.1, 0.9))


def wall_a() -> Piece:
    return as_wall(_ridge(1, 1.9))


def wall_b() -> Piece:
    model = _ridge(2, 1.7)
    _shards(model, 0.5, 1.2, 1.0)
    return as_wall(model)


def wall_fire() -> Piece:
    model = _ridge(3, 2.0, 0.65)
    for x, height in ((-0.2, 0.7), (0.15, 0.95), (0.45, 0.55)):
        tongue = lathe([(0.12, 0), (0.18, 0.18), (0, height)], 4, caps=False)
        model.add(tongue.at(x, 0.42, 0.27), FIRE)
    piece = as_wall(model, Light((0.1, 1.4, 1.0), EMBER_GLOW, 4.4, 9.0))
    return replace(piece, hazes=[Haze("Flame", (0.1, 0.6, 0.27), 0.8, SPARKS)])


def wall_low() -> Piece:
    return as_wall(_ridge(4, 1.05))


def wall_low_b() -> Piece:
    model = _ridge(5, 0.95)
    _shards(model, -0.6, 0.55, 0.55)
    return as_wall(model)


def post() -> Piece:
    model, rng = Model(), random.Random(2)
    for index, height in enumerate((2.2, 1.55, 1.85, 1.3)):
        x, z = polar(0.4, index * 90 + 45)
        rim = [polar(rng.uniform(0.42, 0.48), side * 60 + index * 17) for side in range(6)]
        column(model, [(x + u, z + v) for u, v in rim], height, BASALT, rng)
    return as_post(model)


def _plates(rng: random.Random) -> Model:
    model, half = Model(), (HALF, HALF)
    model.add(sheet(rectangle(0, 0, MODULE, MODULE), -0.045), BASALT, shade=(0, 0))
    model.add(sheet(rectangle(0.5, 0.3, 1.6, 2.0), -0.035), EMBER, shade=(0, 0))
    seeds = honeycomb(half, 1.4, rng)
    for seed in seeds:
        lay(model, cell(seed, seeds, half, 0.005), PLATE, rng.uniform(0.35, 0.8), rng)
    return model


def _cliff(rng: random.Random) -> Model:
    model = Model()
    back = [(-HALF, 0, 0), (HALF, 0, 0), (HALF, RISE - 0.04, 0), (-HALF, RISE - 0.04, 0)]
    model.add(Shape.of(back, [range(4)]), BASALT, shade=(0, 0.5))
    for index in range(6):
        x, out = (index + 0.5) * MODULE / 6 - HALF, rng.uniform(0.14, 0.28)
        outline = [(x - 0.34, -0.05), (x - 0.18, out), (x + 0.2, out), (x + 0.34, -0.05)]
        top = RISE - rng.choice((0.03, 0.08, 0.3, 0.6))
        model.add(paver(outline, 0, top, 0.03), BASALT, shade=(0.15, rng.uniform(0.7, 1)))
    return model


def terrace() -> Piece:
    model, rng = Model(), random.Random(3)
    model.include(_plates(rng), placed(0, RISE, 0))
    for turn in range(0, 360, 90):
        face_out(model, _cliff(rng), HALF - 0.02, turn)
    return Piece(model, BLOCK)


def ramp() -> Piece:
    """Ledges, since a smooth slope is hard to see from above."""
    model, rng = Model(), random.Random(4)
    for step in range(8):
        joints = (-2, rng.uniform(-1.2, -0.5), rng.uniform(0.3, 1.1), 2)
        for left, right in zip(joints, joints[1:], strict=False):
            z, top = step / 2 - 2, RISE * (step + rng.uniform(0.7, 0.9)) / 8
            nose = rng.uniform(left + 0.2, right - 0.2), z - 0.16 * (step > 0)
            outline = [*rectangle((left + right) / 2, z + 0.27, right - left, 0.46), nose]
            tone = rng.uniform(0.5, 0.95)
            model.add(paver(outline, top - 0.35, top, 0.03), PLATE, shade=(-0.6, tone))
    model.add(sheet(rectangle(0, 0, 3.9, MODULE), -0.15).warp(sloped), BASALT, shade=(0, 0))
    under_slope(model, _cliff(rng))
    return Piece(model, STEPS)


def scree() -> Piece:
    model = Model()
    for index in range(7):
        (x, z), size = polar(0.3 * index**0.7, index * 137.5), 0.55 - index * 0.055
        chip = rock(size, size * 0.6, size * 0.8, index, 9).turn(y=index * 50).on(x, -0.04, z)
        model.add(chip, EMBER if index == 5 else BASALT, shade=(0.3, 1))
    return Piece(model)


def shards() -> Piece:
    model = Model()
    _shards(model, 0, -0.05, 0.5)
    return Piece(model)


def burnt_bones() -> Piece:
    model = Model()
    model.add(tube([(0, 0.06, -0.7), (0.05, 0.08, 0), (-0.1, 0.05, 0.8)], 0.06, 4), BONE)
    for index in range(4):
        arc = [(0, 0.08, 0), (0.35, 0.12, 0), (0.48, 0.35, 0.05), (0.35, 0.55, 0.1)]
        rib = tube(arc, [0.05, 0.05, 0.04, 0], 4).scale(1 - index * 0.12).paired()
        model.add(rib.at(0, 0, index * 0.28 - 0.45), BONE, shade=(0.1, 0.8))
    return Piece(model)


PIECES = (
    *(wall_a, wall_b, wall_fire, wall_low, wall_low_b, post),
    *(terrace, ramp, scree, shards, burnt_bones),
)
