"""Sea walls on the 4 m grid, and what lies round a floor of any shape."""

import random

from kits.drowned import causeway, ground
from kits.drowned.colours import GOLD, HOLLOW, LAMPLIGHT, MARBLE, PEARL, REEF, VERDIGRIS, WEED
from kits.drowned.growth import encrust
from kits.drowned.parts import lantern, masonry
from kits.forms import arch, cap, paver, placed, plaque, polar, rectangle
from kits.modular import as_post, as_wall, face_out, half_turned
from kits.painting import Painted, repeated
from kits.piece import MODULE, Light, Piece
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, rock

_FACE = 0.27


def _sea_wall(seed: int, courses: int) -> Model:
    model, rng, top = Model(), random.Random(seed), courses * 0.5 - 0.3
    model.add(box(MODULE - 0.02, top + 0.6, _FACE * 2, 0).on(0, -0.3, 0), REEF, shade=(0, 0.4))
    for turn in (0, 180):
        face = masonry(MODULE, (-0.3, top), courses, seed + turn)
        face.add(plaque(0, top + 0.12, MODULE, 0.22, 0.04), VERDIGRIS, shade=(0.5, 0.9))
        for x in (-1.5, -0.5, 0.5, 1.5):
            face.add(plaque(0, 0, 0.14, 0.14, 0.07).turn(z=45).at(x, top + 0.12, 0), GOLD)
        face_out(model, face, _FACE, turn)
    for index in range(3):
        outline = rectangle((index - 1) * MODULE / 3, 0, MODULE / 3, 0.8)
        coping = paver(outline, top + 0.23, top + rng.uniform(0.4, 0.46), 0.06)
        model.add(coping, MARBLE, shade=(0.1, rng.uniform(0.35, 0.6)))
        if index == seed % 4:
            model.add(cap(coping, top + 0.42, (0.25, 0.2), 0.03), WEED, shade=(0.2, 0.7))
    return model


def sea_wall() -> Piece:
    return as_wall(_sea_wall(1, 4))


def sea_wall_grown() -> Piece:
    model = _sea_wall(2, 4)
    encrust(model, 0, ((-1.0, 0, 0.36), 0.75), ((0.3, 0.7, 0.3), 0.7), ((1.1, 0, 0.36), 0.7))
    encrust(model, 3, ((-0.5, 2.1, 0), 0.6))
    return as_wall(model)


def sea_wall_lamp() -> Piece:
    model = _sea_wall(3, 4)
    model.add(extrude(arch(1.25, 1.45), 0.2, 0).at(0, 0.3, _FACE), GOLD, shade=(0.2, 0.9))
    model.add(extrude(arch(0.95, 1.28), 0.2, 0).at(0, 0.3, _FACE + 0.01), HOLLOW)
    model.add(box(1.3, 0.2, 0.3, 0).on(0, 0.2, 0.35), MARBLE, shade=(0.3, 0.7))
    model.include(lantern(PEARL), placed(0, 0.4, 0.38))
    return as_wall(model, Light((0, 1.4, 1.2), LAMPLIGHT, 5.5, 3.2))


def sea_wall_low() -> Piece:
    return as_wall(_sea_wall(7, 2))


def sea_wall_low_grown() -> Piece:
    model = _sea_wall(4, 2)
    encrust(model, 1, ((0.8, 0.4, 0.3), 0.7), ((-0.7, 0, -0.36), 0.7), ((-1.2, 0, 0.36), 0.6))
    return as_wall(model)


def post() -> Piece:
    model = Model()
    model.add(box(1.3, 0.9, 1.3, 0.08).on(0, -0.5, 0), MARBLE, shade=(0, 0.35))
    model.add(box(1.06, 1.75, 1.06).on(0, 0.38, 0), MARBLE, shade=(0.15, 0.65))
    model.add(plaque(0, 1.25, 0.45, 1.1, 0.03).at(0, 0, 0.53).around(4), VERDIGRIS)
    model.add(box(1.24, 0.2, 1.24).on(0, 2.1, 0), MARBLE, shade=(0.4, 0.65))
    model.add(
        lathe([(0.52, 2.3), (0.38, 2.52), (0, 2.7)], 8, caps=False), VERDIGRIS, shade=(0.4, 1)
    )
    return as_post(model)


def rim() -> Piece:
    return Piece(half_turned(causeway.kerb(1)))


def rim_grown() -> Piece:
    return Piece(half_turned(causeway.grown_kerb()))


def ocean() -> Piece:
    water = ground.sea().model
    assert isinstance(water, Painted)
    return Piece(repeated(water, 5))


def coral_sprigs() -> Piece:
    model = Model()
    encrust(model, 0, ((0, 0, 0), 0.6), ((0.45, 0, 0.3), 0.5), ((-0.35, 0, 0.35), 0.5))
    return Piece(model)


def rubble() -> Piece:
    model = Model()
    for index in range(5):
        (x, z), size = polar(0.34 * index**0.7, index * 137.5), 0.6 - index * 0.08
        chip = rock(size, size * 0.55, size * 0.8, index, 9).on(x, -0.04, z)
        model.add(chip, MARBLE, shade=(0, 0.55))
    encrust(model, 3, ((0.3, 0, 0.3), 0.45))
    return Piece(model)


PIECES = (
    *(sea_wall, sea_wall_grown, sea_wall_lamp, sea_wall_low, sea_wall_low_grown, post),
    *(rim, rim_grown, ocean, coral_sprigs, rubble),
)
