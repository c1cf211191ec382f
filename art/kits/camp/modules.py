"""A palisade and high ground, on the 4 m grid."""

import random

from kits import banks
from kits.camp.colours import (
    CANVAS,
    CLOTH,
    DARK_WOOD,
    GOLD,
    GRASS,
    HEARTWOOD,
    PAVING,
    STONE,
    TURF,
    WOOD,
)
from kits.camp.fittings import lantern
from kits.camp.plants import tuft
from kits.forms import band, placed, polar
from kits.modular import as_post, as_wall
from kits.piece import MODULE, Light, Piece
from toolkit.model import Model
from toolkit.shapes import box, extrude, lathe, rock


def _stake(model: Model, x: float, z: float, radius: float, height: float, tone: float) -> None:
    log = lathe([(radius, -0.05), (radius * 0.94, height - 0.3)], 6, caps=False)
    tip = lathe([(radius * 0.94, height - 0.3), (0, height)], 6, caps=False)
    model.add(log.at(x, 0, z), DARK_WOOD, shade=(0.2, tone))
    model.add(tip.at(x, 0, z), HEARTWOOD, shade=(0, tone - 0.3))


def _palisade(seed: int, height: float) -> Model:
    model, rng = Model(), random.Random(seed)
    for index in range(10):
        tall = height + rng.uniform(-0.18, 0.1)
        _stake(
            model, index * 0.4 - 1.8, rng.uniform(-0.03, 0.03), 0.21, tall, rng.uniform(0.7, 1.1)
        )
    for y in (0.25 * height, 0.62 * height):
        model.add(box(MODULE, 0.15, 0.5, 0).at(0, y, 0), WOOD, shade=(0.2, 0.6))
    for side in (1, -1):
        stone = rock(0.5, 0.35, 0.36, seed + side, 9)
        model.add(stone.at(rng.uniform(-1.5, 1.5), 0.08, side * 0.3), STONE, shade=(0, 0.7))
        model.add(tuft(0.36, seed + side).at(rng.uniform(-1.5, 1.5), 0, side * 0.26), GRASS)
    return model


def palisade() -> Piece:
    return as_wall(_palisade(1, 2.1))


def palisade_banner() -> Piece:
    model = _palisade(2, 2.1)
    cloth = extrude([(0, 0.65), (0.45, 0.4), (0.45, 1.7), (-0.45, 1.7), (-0.45, 0.4)], 0.04, 0)
    model.add(cloth.at(0, 0, 0.29), CLOTH, shade=(0.3, 1))
    model.add(box(1.15, 0.08, 0.1, 0).at(0, 1.7, 0.3), GOLD)
    emblem = extrude([(0, 0.85), (0.17, 1.2), (0, 1.55), (-0.17, 1.2)], 0.04, 0)
    model.add(emblem.at(0, 0, 0.31), GOLD, shade=(0.5, 1))
    return as_wall(model)


def palisade_lantern() -> Piece:
    model = _palisade(3, 2.1)
    model.add(box(0.1, 0.1, 0.5, 0).at(0, 1.95, 0.22), WOOD)
    model.include(lantern(), placed(0, 1.5, 0.36, size=0.85))
    return as_wall(model, Light((0, 1.5, 1.0), (255, 176, 96), 6.0, 4.0))


def palisade_low() -> Piece:
    return as_wall(_palisade(4, 1.2))


def post() -> Piece:
    model = Model()
    for index, height in enumerate((2.4, 2.0, 2.2, 1.9)):
        x, z = polar(0.33, index * 90 + 45)
        _stake(model, x, z, 0.29, height, 0.8 + index % 2 * 0.25)
        u, v = polar(0.5, index * 90)
        model.add(rock(0.5, 0.45, 0.45, index, 9).at(u, 0.1, v), STONE, shade=(0, 0.7))
    model.add(band(0.58, 0.8, 0.12, 8) + band(0.57, 1.4, 0.12, 8), CANVAS, shade=(0, 0.5))
    return as_post(model)


def terrace() -> Piece:
    return banks.terrace(STONE, TURF, GRASS)


def ramp() -> Piece:
    return banks.ramp(STONE, TURF, GRASS, PAVING)


PIECES = (palisade, palisade_banner, palisade_lantern, palisade_low, post, terrace, ramp)
