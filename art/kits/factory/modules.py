"""Walls that are finished on both faces, and what lies round and under a floor of any shape."""

import random

from kits.factory import grounds
from kits.factory.colours import BRASS, BRICK, COAL, COPPER, DARK_IRON, EMBER, IRON, PATINA, STEEL
from kits.factory.parts import firebox, gauge, pipe
from kits.forms import beam, cog, front_stud, hoop, paver, placed, plaque, polar, rectangle, stud
from kits.modular import as_post, as_wall, face_out
from kits.painting import Painted, repeated
from kits.piece import MODULE, Light, Piece
from toolkit.geometry import join
from toolkit.model import Model
from toolkit.shapes import box, cylinder, rock, tapered_box

_FACE = 0.26


def _brickwork(seed: int, rows: int) -> Model:
    model, rng, top = Model(), random.Random(seed), 0.45 + rows * 0.41
    model.add(box(MODULE - 0.02, top, _FACE * 2, 0).on(0, 0, 0), BRICK, shade=(-0.1, 0.3))
    model.add(box(MODULE, 0.7, 0.76, 0).on(0, -0.3, 0), DARK_IRON, shade=(0.2, 1))
    for turn in (0, 180):
        face = Model()
        for row in range(rows):
            joints = (-2, -1.6, -0.8, 0, 0.8, 1.6, 2) if row % 2 else (-2, -1.2, -0.4, 0.4, 1.2, 2)
            for left, right in zip(joints, joints[1:], strict=False):
                brick = plaque((left + right) / 2, 0.63 + row * 0.41, right - left - 0.03, 0.38)
                tone = 0.4 + row * 0.07 + rng.uniform(0, 0.35)
                face.add(brick, BRICK, shade=(tone - 0.1, tone))
        face.add(join(front_stud(x, 0.25, 0.12, 0.06) for x in (-1.5, -0.5, 0.5, 1.5)), BRASS)
        face_out(model, face, _FACE, turn)
    for x in (-1, 1):
        model.add(
            paver(rectangle(x, 0, 2, 0.8), top - 0.03, top + 0.16, 0.05), IRON, shade=(0, 0.6)
        )
        model.add(
            join(stud(0.06).at(u, top + 0.16, v) for u, v in rectangle(x, 0, 1.5, 0.4)), BRASS
        )
    return model


def bulkhead() -> Piece:
    model = _brickwork(1, 4)
    model.add(plaque(0, 1.25, 0.4, 1.7, 0.14).at(0, 0, _FACE).around(2), IRON, shade=(0.1, 0.9))
    return as_wall(model)


def bulkhead_pipes() -> Piece:
    model = _brickwork(2, 4)
    pipe(model, [(-1.3, 0.4, 0.36), (-1.3, 1.7, 0.36), (1.6, 1.7, 0.36)], 0.12)
    pipe(model, [(-0.8, 0.4, 0.36), (-0.8, 1.0, 0.36), (1.3, 1.0, 0.36)], 0.09, PATINA)
    model.include(gauge(0.28), placed(0.4, 1.3, 0.42, lean=-10))
    return as_wall(model)


def bulkhead_furnace() -> Piece:
    model = _brickwork(3, 4)
    model.add(plaque(0, 1.1, 1.9, 1.7, 0.1).at(0, 0, _FACE), IRON, shade=(0, 0.8))
    model.include(firebox(1.2, 1.25, 3), lambda shape: shape.scale(1, 1, 0.5).at(0, 0.45, 0.37))
    model.add(tapered_box((2.0, 1.0), (1.1, 0.6), 0.5).on(0, 1.95, 0), COPPER, shade=(0.3, 1))
    return as_wall(model, Light((0, 1.3, 1.2), (255, 140, 56), 6.0, 5.0))


def bulkhead_low() -> Piece:
    model = _brickwork(4, 1)
    model.add(join(box(0.1, 0.25, 0.1, 0).on(x, 1.0, 0) for x in (-1, 1)), IRON)
    model.add(cylinder(0.06, MODULE, 6, bevel=0).turn(z=90).at(0, 1.24, 0), BRASS, shade=(0.2, 0.8))
    return as_wall(model)


def post() -> Piece:
    model = Model()
    model.add(box(1.3, 1.1, 1.3, 0.06).on(0, -0.62, 0), DARK_IRON, shade=(0.2, 1))
    model.add(box(1.06, 1.8, 1.06, 0).on(0, 0.45, 0), IRON, shade=(0.1, 0.8))
    model.add(plaque(0, 1.3, 0.5, 1.2, 0.04).at(0, 0, 0.53).around(4), DARK_IRON)
    model.add(join(front_stud(0.4, y, 0.53) for y in (0.7, 1.9)).paired().around(4), BRASS)
    model.add(box(1.24, 0.18, 1.24).on(0, 2.22, 0), IRON, shade=(0.3, 0.7))
    model.add(cylinder(0.38, 0.14, 8, top=0.26).on(0, 2.4, 0), BRASS)
    return as_post(model)


def rim() -> Piece:
    """A girder on a trestle that stands in the slag."""
    model = Model()
    model.add(box(MODULE, 0.6, 0.7, 0.04).on(0, -0.62, -0.2), DARK_IRON, shade=(0.2, 1))
    for step in range(5):
        stripe = paver([(-0.3, -0.45), (0.1, -0.45), (0.3, -0.1), (-0.1, -0.1)], -0.02, -0.01, 0.01)
        model.add(stripe.at(step * 0.8 - 1.6, 0, 0), BRASS, shade=(0.6, 0.6))
    model.add(box(0.42, 4.0, 0.42, 0).on(0, -4.6, -0.2), DARK_IRON)
    model.add(beam((0, -2.8, -0.2), (1.9, -0.55, -0.2), 0.2, 0.2, 0).paired(), IRON, shade=(0, 0.6))
    return Piece(model)


def slag_ocean() -> Piece:
    melt = grounds.slag_sea().model
    assert isinstance(melt, Painted)
    return Piece(repeated(melt, 5))


def loose_cogs() -> Piece:
    model = Model()
    model.add(cog(0.36, 0.08, 9).turn(x=90).on(0, 0, 0), BRASS, shade=(0.2, 0.7))
    model.add(cylinder(0.09, 0.11, 6, bevel=0).on(0, 0, 0), DARK_IRON)
    model.add(cog(0.22, 0.06, 7).turn(x=78).on(0.45, 0, 0.3), COPPER, shade=(0.4, 0.9))
    for x, z in ((-0.5, 0.3), (0.2, -0.55)):
        model.add(hoop(0.04, 0.09, 0.06, 6).on(x, 0, z), STEEL, shade=(0, 0.7))
    return Piece(model)


def spilt_coal() -> Piece:
    model = Model()
    for index in range(10):
        (x, z), size = polar(0.2 * index**0.65, index * 137.5), 0.36 - index * 0.02
        lump = rock(size, size * 0.7, size, index, 8).on(x, -0.03, z)
        model.add(lump, EMBER if index in (2, 6) else COAL, shade=(0.2, 1))
    return Piece(model)


def offcuts() -> Piece:
    model = Model()
    pipe(model, [(-0.6, 0.11, -0.3), (0.3, 0.11, -0.2), (0.5, 0.11, 0.4)], 0.085, PATINA)
    model.add(beam((-0.6, 0.05, 0.4), (0.1, 0.24, -0.4), 0.14, 0.08, 0), IRON, shade=(0.4, 1))
    return Piece(model)


PIECES = (
    *(bulkhead, bulkhead_pipes, bulkhead_furnace, bulkhead_low, post, rim, slag_ocean),
    *(loose_cogs, spilt_coal, offcuts),
)
