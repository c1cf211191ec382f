"""Terraces 1.5 m high, and the ramps that rise to them toward +Z."""

import random

from kits.factory.colours import BRASS, BRICK, COAL, DARK_IRON, IRON, SHALE, UNDERGLOW
from kits.factory.grounds import decking, firebricks, sheet
from kits.forms import front_stud, paver, plaque, rectangle
from kits.modular import BLOCK, RISE, STEPS, sloped
from kits.piece import MODULE, Piece
from toolkit.geometry import Shape, join
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import box, extrude


def _core() -> Shape:
    walls = box(MODULE - 0.1, RISE + 0.26, MODULE - 0.1, 0).on(0, -0.3, 0)
    return walls.where(lambda _, normal: abs(normal[1]) < 0.5)


def _coursed(top: Model, stone: Swatch) -> Model:
    model, rng = Model(), random.Random(1)
    model.include(top, lambda shape: shape.at(0, RISE, 0))
    model.add(_core(), COAL, shade=(0, 0.2))
    for side in range(4):
        for row in range(3):
            joints = (-2, -0.7, 0.7, 2) if row % 2 == 0 else (-2, 0, 2)
            for left, right in zip(joints, joints[1:], strict=False):
                face = plaque((left + right) / 2, row * 0.56 + 0.07, right - left - 0.04, 0.53)
                tone = 0.3 + row * 0.13 + rng.uniform(0, 0.25)
                model.add(face.at(0, 0, 1.95).turn(y=side * 90), stone, shade=(tone - 0.15, tone))
    return model


def _ramp(top: Model, side: Swatch) -> Piece:
    model = Model()
    model.include(top, lambda shape: shape.warp(sloped))
    wedge = extrude([(-2, -0.3), (2, -0.3), (2, RISE - 0.06), (-2, -0.06)], MODULE - 0.02, 0)
    model.add(wedge.turn(y=-90), side, shade=(0.1, 0.6))
    # Bright stringers show the slope, which is hard to see from above.
    model.add(
        box(0.16, 0.1, MODULE, 0.02).at(1.92, 0, 0).paired().warp(sloped), BRASS, shade=(0.1, 0.7)
    )
    return Piece(model, STEPS)


def _setts() -> Model:
    model, rng = Model(), random.Random(2)
    model.add(sheet(MODULE, -0.04), COAL, shade=(0.2, 0.2))
    for row in range(5):
        joints = (-2, -1, 0, 1, 2) if row % 2 else (-2, -1.4, -0.5, 0.5, 1.4, 2)
        for left, right in zip(joints, joints[1:], strict=False):
            outline = rectangle((left + right) / 2, row * 0.8 - 1.6, right - left - 0.04, 0.76)
            model.add(paver(outline, -0.04, 0, 0.05), SHALE, shade=(0.1, rng.uniform(0.3, 0.55)))
    return model


def terrace() -> Piece:
    model = Model()
    model.include(decking(2), lambda shape: shape.at(0, RISE, 0))
    model.add(_core(), DARK_IRON, shade=(0.2, 0.8))
    flanges = join(plaque(0, y, MODULE, 0.2) for y in (0, 1.36))
    stiffeners = join(plaque(x, 0.68, 0.16, 1.16) for x in (-1.9, 0, 1.9))
    model.add((flanges + stiffeners).at(0, 0, 1.95).around(4), IRON, shade=(0.2, 0.8))
    model.add(plaque(0.95, 0.7, 1.1, 0.16, 0.02).paired().at(0, 0, 1.95).around(4), UNDERGLOW)
    model.add(join(front_stud(x, 1.36, 2, 0.06) for x in (-1, 0, 1)).around(4), BRASS)
    return Piece(model, BLOCK)


def ramp() -> Piece:
    return _ramp(decking(4), IRON)


def terrace_brick() -> Piece:
    return Piece(_coursed(firebricks(3, 0.15), BRICK), BLOCK)


def ramp_brick() -> Piece:
    return _ramp(firebricks(4, 0.15), BRICK)


def terrace_stone() -> Piece:
    return Piece(_coursed(_setts(), SHALE), BLOCK)


def ramp_stone() -> Piece:
    return _ramp(_setts(), SHALE)


PIECES = (terrace, ramp, terrace_brick, ramp_brick, terrace_stone, ramp_stone)
