"""Turf on a bank of boulders: the terrace and the ramp of the forest and the camp."""

import random

from kits.baking import sheet
from kits.forms import paver, polar, rectangle
from kits.modular import BLOCK, HALF, RISE, STEPS, face_out, sloped, under_slope
from kits.piece import MODULE, Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import rock

_PATCHES = 6


def _lawn(turf: Swatch, grass: Swatch, rng: random.Random) -> Model:
    """A tile of mottled turf, whose sides are all of one tone so that any two join."""
    steps = [MODULE * step / _PATCHES - HALF for step in range(_PATCHES + 1)]
    row = len(steps)
    corners = [a * row + b for a in range(_PATCHES) for b in range(_PATCHES)]
    faces = [(at, at + 1, at + row + 1, at + row) for at in corners]
    model = Model()
    model.add(
        Shape.of([(x, 0, z) for x in steps for z in steps], faces),
        turf,
        shade=lambda x, _, z: rng.uniform(0.1, 0.95) if max(abs(x), abs(z)) < 1.9 else 0.5,
    )
    # All flat: at over 1.6 m, the game would cut a hole in a terrace beside the hero.
    for index in range(9):
        radius, tone = rng.uniform(0.25, 0.6), rng.choice((0.1, 0.25, 0.75, 0.9))
        x, z = (rng.uniform(radius - HALF, HALF - radius) for _ in range(2))
        rim = [polar(radius * rng.uniform(0.6, 1), side * 36) for side in range(10)]
        patch = sheet([(x + u, z + v) for u, v in rim], 0.004 + index * 0.001)
        model.add(patch, turf, shade=(tone, tone))
    for _ in range(26):
        x, z, heading = rng.uniform(-1.8, 1.8), rng.uniform(-1.8, 1.8), rng.uniform(0, 360)
        blade = sheet([(0, 0), (0.035, 0.12), (-0.035, 0.2)], 0.02)
        tuft = join(blade.turn(y=heading + spread) for spread in (-45, 0, 45))
        model.add(tuft.at(x, 0, z), grass, shade=(0, rng.uniform(0.05, 0.55)))
    return model


def _side(stone: Swatch, turf: Swatch, rng: random.Random) -> Model:
    model = Model()
    earth = [(-HALF, 0, 0), (HALF, 0, 0), (HALF, RISE, 0), (-HALF, RISE, 0)]
    model.add(Shape.of(earth, [range(4)]), stone, shade=(0, 0))
    for y, count in ((0.32, 3), (0.95, 4)):
        for index in range(count):
            width = MODULE / count
            lump = rock(width * 1.1, 0.85, 0.5, rng.randrange(99), 12)
            lump = lump.where(lambda _, normal: normal[2] > -0.3)
            x = (index + 0.5) * width - HALF
            model.add(lump.at(x, y, 0), stone, shade=(0.05, rng.uniform(0.45, 0.8)))
    for index in range(5):
        sod = paver(rectangle(index * 0.8 - 1.6, 0, 1.0, rng.uniform(0.5, 0.7)), 0, 0.22, 0.14)
        model.add(sod.at(0, RISE - 0.23 - index * 0.002, 0), turf, shade=(0, 0.5))
    return model


def terrace(stone: Swatch, turf: Swatch, grass: Swatch) -> Piece:
    model, rng = Model(), random.Random(1)
    top = _lawn(turf, grass, rng)
    model.include(top, lambda shape: shape.at(0, RISE, 0))
    for turn in range(0, 360, 90):
        face_out(model, _side(stone, turf, rng), HALF - 0.1, turn)
    return Piece(model, BLOCK)


def ramp(stone: Swatch, turf: Swatch, grass: Swatch, tread: Swatch) -> Piece:
    """With slabs set in it, since a slope is hard to see from above."""
    model, rng = Model(), random.Random(2)
    top = _lawn(turf, grass, rng)
    for step in range(6):
        joints = (-1.5, rng.uniform(-0.8, -0.2), rng.uniform(0.3, 0.8), 1.5)
        for left, right in zip(joints, joints[1:], strict=False):
            outline = rectangle((left + right) / 2, step * 0.65 - 1.62, right - left - 0.08, 0.48)
            worn = [
                (x + rng.uniform(-0.06, 0.06), z + rng.uniform(-0.05, 0.05)) for x, z in outline
            ]
            top.add(paver(worn, 0, 0.04, 0.05), tread, shade=(0, rng.uniform(0.55, 0.95)))
    model.include(top, lambda shape: shape.warp(sloped))
    under_slope(model, _side(stone, turf, rng))
    return Piece(model, STEPS)
