"""A ship 12 m in the beam, in modules. It lies along X, with the sea 2 m below its deck."""

import random
from collections.abc import Sequence

import numpy as np

from kits.baking import Canvas, sheet, toned
from kits.drowned.colours import (
    FOAM,
    GLEAM,
    GOLD,
    HOLLOW,
    IRON,
    MARBLE,
    PLANK,
    SEA_LIGHT,
    STRAKE,
    TIMBER,
    VERDIGRIS,
)
from kits.drowned.growth import encrust
from kits.drowned.parts import lantern
from kits.drowned.terraces import PLATFORM, RISE, STEPS
from kits.forms import arch, beam, paver, placed, plaque, polar, rectangle
from kits.modular import OUTSIDE
from kits.painting import smoothstep
from kits.piece import FLOOR, MODULE, Box, Light, Piece
from toolkit.geometry import Vec2, Vec3, join
from toolkit.model import Model
from toolkit.shapes import box, cone, cylinder, extrude, sphere, tube

_WATERLINE = -2.02
# Each strake's height, and how far it stands out from the deck's side.
_SECTION = ((0.5, 0.16), (0.05, 0.22), (-0.45, 0.42), (-0.95, 0.6), (-1.45, 0.66), (-1.95, 0.6))
# Half the beam, by metres toward the stem.
_BOW = ((0.0, 6.0), (3.0, 5.7), (6.0, 4.7), (9.0, 2.9), (12.0, 0.0))


def _deck(seed: int, slime: float) -> Piece:
    rng, canvas = random.Random(seed), Canvas((2, 2), 40, "#242c2c")
    boards = []
    for row in range(8):
        joint, z = rng.uniform(0.2, 1.3) * (-1) ** row, row / 2 - 1.75
        for left, right in ((-2, joint - 0.015), (joint + 0.015, 2)):
            boards.append(rectangle((left + right) / 2, z, right - left, 0.47))
            canvas.fill([(boards[-1], toned("#6c6050", rng.uniform(0.88, 1.1)))])
        nails = [(joint + u, z + v) for u in (-0.12, 0.12) for v in (-0.11, 0.11)]
        canvas.fill((rectangle(u, v, 0.04, 0.04), (48, 46, 44)) for u, v in nails)
    canvas.shade(1 + 0.035 * np.repeat(canvas.noise(0.3, seed)[:, :20], 8, axis=1))
    inside = smoothstep(2, 1.1, np.maximum(np.abs(canvas.x), np.abs(canvas.z)))
    wear = (canvas.noise(2.4, seed) + 0.3 * canvas.noise(0.6, seed)) * inside
    canvas.wash("#3c6450", slime * smoothstep(0.1, 1.1, wear))
    canvas.wash("#38484c", 0.35 * smoothstep(0.4, 0.7, -wear))
    planking = join(paver(outline, -0.05, 0, 0.02) for outline in boards)
    return Piece(canvas.on(planking + sheet(rectangle(0, 0, MODULE, MODULE), -0.04)), [FLOOR])


def deck_a() -> Piece:
    """Its planks run along X, so lay it unturned or half turned."""
    return _deck(1, 0.2)


def deck_b() -> Piece:
    return _deck(2, 0.4)


def _plank(model: Model, outline: Sequence[Vec2], top: float, rng: random.Random) -> None:
    tone = rng.uniform(0.58, 0.76)
    model.add(paver(outline, top - 0.05, top, 0.02), PLANK, shade=(tone - 0.25, tone))


def quarterdeck() -> Piece:
    """A terrace of timber, panelled all round."""
    model, face, rng = Model(), Model(), random.Random(2)
    model.add(box(MODULE, RISE - 0.04, MODULE, 0).on(0, 0, 0), STRAKE, shade=(0, 0.5))
    for row in range(8):
        _plank(model, rectangle(0, row / 2 - 1.75, MODULE, 0.47), RISE, rng)
    for x in (-1.3, 0, 1.3):
        face.add(plaque(x, 0.7, 1.05, 0.95), VERDIGRIS, shade=(0.2, 0.8))
        face.add(plaque(x, 0.8, 0.4, 0.4, 0.09), GLEAM, shade=(0, 0.3))
    face.add(plaque(0, 1.36, MODULE, 0.18, 0.1), GOLD, shade=(0.2, 0.7))
    for side in range(4):
        x, z = polar(2, side * 90)
        model.include(face, placed(x, 0, z, turn=side * 90))
    return Piece(model, [PLATFORM])


def companionway() -> Piece:
    """Timber stairs that rise toward +Z."""
    model = Model()
    for step in range(8):
        tread = box(MODULE, 0.3, 0.52, 0.04).at(0, RISE * (step + 0.8) / 8 - 0.15, step / 2 - 1.75)
        model.add(tread, PLANK, shade=(0, 0.62 + step % 2 * 0.14))
    cheek = extrude([(-2, 0), (2, 0), (2, RISE + 0.1), (-2, 0.25)], 0.2)
    model.add(cheek.turn(y=-90).at(1.95, 0, 0).paired(), STRAKE, shade=(0.2, 0.9))
    return Piece(model, STEPS)


def _side(model: Model, start: Vec3, end: Vec3, out: Vec2, rng: random.Random) -> None:
    """Strakes, a rail and foam, from one point on the deck's side to another."""

    def line(y: float, reach: float) -> tuple[Vec3, Vec3]:
        first, last = ((x + out[0] * reach, y, z + out[1] * reach) for x, _, z in (start, end))
        return first, last

    for index, (y, reach) in enumerate(_SECTION):
        tone = 0.9 - index * 0.13 + rng.uniform(-0.06, 0.06)
        strake = beam(*line(y, reach), 0.34, 0.5, 0.04)
        model.add(strake, VERDIGRIS if index == 1 else STRAKE, shade=(tone - 0.2, tone))
    model.add(beam(*line(0.8, 0.16), 0.46, 0.14, 0.03), TIMBER, shade=(0.4, 0.75))
    model.add(beam(*line(-0.2, 0.48), 0.2, 0.12, 0), GOLD, shade=(0.3, 0.8))
    for reach, tone in ((0.9, 1.0), (1.5, 0.4)):
        model.add(beam(*line(_WATERLINE, reach), 0.16, 0.02, 0), FOAM, shade=(tone, tone))
    x, _, z = line(0, 0.16)[0]
    model.add(box(0.4, 1.1, 0.54).on(x, 0, z), TIMBER, shade=(0.1, 0.8))


def _hull(seed: int) -> Model:
    model = Model()
    _side(model, (-2, 0, 0), (2, 0, 0), (0, 1), random.Random(seed))
    model.add(plaque(0, -0.85, 1.0, 0.85, 0.3).at(0, 0, 0.52), GOLD, shade=(0.1, 0.6))
    model.add(plaque(0, -0.85, 0.76, 0.62, 0.32).at(0, 0, 0.52), HOLLOW)
    return model


def hull() -> Piece:
    """The ship's side, along X. Its origin is on a deck tile's side, and the sea is toward +Z."""
    model = _hull(1)
    model.add(cylinder(0.22, 1.0, 8, top=0.18).turn(x=84).at(0, -0.85, 1.1), IRON, shade=(0.3, 1))
    return Piece(model, OUTSIDE)


def hull_grown() -> Piece:
    model = _hull(2)
    encrust(model, 0, ((0.2, -1.1, 0.9), 1.0), ((-1.2, -1.7, 0.9), 1.1), ((1.3, -1.8, 0.9), 1.1))
    return Piece(model, OUTSIDE)


def _half_beam(x: float) -> float:
    along, across = np.array(_BOW).T
    return float(np.interp(x, along, across))


def bow() -> Piece:
    """Joins three deck tiles at X = 0, and points toward +X. Its deck is walkable."""
    model, half, rng = Model(), Model(), random.Random(4)
    for (near, wide), (far, narrow) in zip(_BOW, _BOW[1:], strict=False):
        _side(half, (near, 0, wide), (far, 0, narrow), (0, 1), rng)
    model.include(half, lambda shape: shape)
    model.include(half, lambda shape: shape.scale(1, 1, -1))
    outline = [*_BOW, *((x, -z) for x, z in _BOW[-2::-1])]
    model.add(sheet(outline, -0.04), HOLLOW)
    reaches, widths = zip(*_BOW[::-1], strict=True)
    for row in range(24):
        sides = (row / 2 - 5.985, row / 2 - 5.515)
        first, second = ((float(np.interp(abs(z), widths, reaches)), z) for z in sides)
        joint = min(first[0], second[0]) * rng.uniform(0.3, 0.7)
        _plank(model, rectangle(joint / 2, row / 2 - 5.75, joint, 0.47), 0, rng)
        _plank(model, [(joint, sides[0]), first, second, (joint, sides[1])], 0, rng)
    model.add(beam((12.1, -2.3, 0), (12.4, 1.0, 0), 1.3, 0.7), STRAKE, shade=(0.1, 0.9))
    model.add(tube([(11, 0.4, 0), (17.5, 2.0, 0)], [0.34, 0.16], 6), TIMBER, shade=(0.3, 0.9))
    neck = [(12.4, -1.4, 0), (13.7, -0.9, 0), (14.0, 0.1, 0), (14.9, 0.3, 0), (15.6, -0.1, 0)]
    model.add(tube(neck, [0.5, 0.65, 0.5, 0.55, 0.2], 6), GOLD, shade=(0.2, 1))
    model.add(sphere(0.14, 5, 3).at(0.44, 0.45, 14.9).paired().turn(y=90), GLEAM)
    floors = [Box((x + 0.5, -0.25, 0), (1, 0.5, 2 * _half_beam(x + 0.8))) for x in range(10)]
    return Piece(model, floors)


def stern() -> Piece:
    """The admiral's cabin. It joins three quarterdeck tiles at Z = 0, with its door toward +Z."""
    model, rng = Model(), random.Random(7)
    for index in range(12):
        y, tone = index * 0.5 - 2.1, 0.2 + index * 0.06 + rng.uniform(-0.05, 0.05)
        width, depth = 13.4 - abs(index - 2) * 0.22, 3.0 + index * 0.12
        strake = box(width, 0.5, depth, 0.05).at(0, y, -depth / 2)
        model.add(strake, VERDIGRIS if index in (4, 7) else STRAKE, shade=(tone - 0.2, tone))
    for row in range(11):
        _plank(model, rectangle(row - 5, -2.1, 0.96, 4.0), 3.72, rng)
    for z in (0, -4.2):
        model.add(box(11.6, 0.3, 0.3).at(0, 3.75, z), GOLD, shade=(0.3, 0.9))
    model.add(box(0.3, 0.34, 4.4).at(5.7, 3.75, -2.1).paired(), GOLD, shade=(0.3, 0.9))
    model.add(extrude(arch(2.0, 2.1), 0.3).at(0, RISE, 0), GOLD, shade=(0.2, 0.9))
    model.add(extrude(arch(1.5, 1.85), 0.36, 0).at(0, RISE, 0), HOLLOW)
    windows = [(x, 0.0, 0.0) for x in (-4.4, -2.4, 2.4, 4.4)]
    windows += [(side * 5.9, z, side * 90.0) for side in (-1, 1) for z in (-1.1, -2.8)]
    for x, z, turn in windows:
        frame = extrude(arch(1.1, 1.3), 0.3, 0) + box(0.08, 1.2, 0.42, 0).on(0, 0, 0)
        model.add(frame.turn(y=turn).at(x, 2.05, z), GOLD, shade=(0.2, 0.7))
        model.add(extrude(arch(0.82, 1.05), 0.36, 0).turn(y=turn).at(x, 2.16, z), GLEAM)
    for x, size in ((-5.2, 1.5), (0, 2.0), (5.2, 1.5)):
        model.include(lantern(GLEAM), placed(x, 3.8, -3.6, size=size))
    model.add(cone(0.3, 0.9, 4).on(5.7, 3.9, 0).paired(), MARBLE, shade=(0.5, 1))
    encrust(model, 0, ((3.2, 3.7, -1.2), 1.3), ((-2.6, 3.7, -2.2), 1.4), ((-3.8, 3.7, -1.0), 1.2))
    return Piece(model, lights=[Light((0, 3.6, 2.0), SEA_LIGHT, 9.0, 2.0)])


PIECES = (deck_a, deck_b, quarterdeck, companionway, hull, hull_grown, bow, stern)
