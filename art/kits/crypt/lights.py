"""Candles and fires."""

import random

from kits.crypt.colours import (
    BRONZE,
    CANDLELIGHT,
    FIRE,
    HOLLOW,
    IRON,
    MARBLE,
    STONE,
    WRAITH,
    WRAITHLIGHT,
)
from kits.crypt.parts import candle, candle_clump, candlelight
from kits.forms import polar
from kits.piece import Haze, Light, Piece, post
from toolkit.model import Model
from toolkit.palette import Rgb, Swatch
from toolkit.shapes import lathe, rock, tube

WATER_LEVEL = -0.45


def candles() -> Piece:
    model = Model()
    candle_clump(model, (0, 0, 0), 6, 1)
    candle_clump(model, (0.7, 0, 0.35), 2, 2)
    return Piece(model, lights=[candlelight((0.2, 1.2, 0.1), 8)])


def candle_bank() -> Piece:
    """A drift 3.5 m long, for the foot of a wall or a tomb."""
    model = Model()
    for seed, (x, z, count) in enumerate(
        ((-1.4, 0, 3), (-0.45, 0.1, 7), (0.6, -0.1, 4), (1.4, 0.15, 2))
    ):
        candle_clump(model, (x, 0, z), count, seed)
    return Piece(model, lights=[candlelight((-0.1, 1.4, 0), 16)])


def floating_candles() -> Piece:
    model, rng = Model(), random.Random(1)
    for index in range(6):
        x, z = polar(0.55 * (index + 0.3) ** 0.6, index * 137.5)
        dish = lathe([(0.12, 0), (0.24, 0.08), (0, 0.04)], 6, caps=False)
        model.add(dish.at(x, WATER_LEVEL, z), BRONZE)
        candle(model, (x, WATER_LEVEL + 0.04, z), rng.uniform(0.12, 0.28))
    return Piece(
        model, [], [candlelight((0, 0.8, 0), 6)], [Haze("Mist", (0, 0, 0), 1.6, (60, 96, 112))]
    )


def candelabrum() -> Piece:
    model = Model()
    stem = [(0.4, 0), (0.32, 0.1), (0.09, 0.25), (0.06, 0.8), (0.13, 0.9), (0.05, 1), (0.05, 1.7)]
    model.add(lathe(stem, 6), BRONZE)
    arm = tube([(0, 1.1, 0), (0, 1.12, 0.32), (0, 1.4, 0.48)], 0.04, 4)
    cup = lathe([(0.04, 0), (0.15, 0.07), (0, 0.07)], 6, caps=False)
    model.add((arm + cup.at(0, 1.38, 0.48)).around(5) + cup.at(0, 1.66, 0), BRONZE, shade=(0.5, 1))
    candle(model, (0, 1.72, 0), 0.36)
    for index in range(5):
        x, z = polar(0.48, index * 72)
        candle(model, (x, 1.44, z), 0.22 + index % 3 * 0.05)
    return Piece(model, [post(0.35, 2.0)], [candlelight((0, 1.7, 0), 6)])


def _brazier(fire: Swatch, colour: Rgb, light: Light) -> Piece:
    model = Model()
    model.add(lathe([(0.66, 0), (0.62, 0.2), (0.36, 0.3), (0.28, 0.75)], 8, caps=False), STONE)
    bowl = [(0.28, 0.72), (0.66, 1.0), (0.7, 1.16), (0.58, 1.16), (0.5, 1.02)]
    model.add(lathe(bowl, 8, caps=False), IRON)
    model.add(
        tube([(0, 0.95, 0.62), (0, 1.25, 0.78), (0, 1.55, 0.68)], [0.07, 0.06, 0], 4).around(4),
        IRON,
    )
    model.add(lathe([(0.56, 1.06), (0, 1.15)], 8, caps=False), HOLLOW)
    for index in range(4):
        tongue = lathe([(0.1, 0), (0.17, 0.18), (0, 0.75 - index * 0.12)], 4, caps=False)
        x, z = polar(0.24 if index else 0, index * 120)
        model.add(tongue.at(x, 1.1, z), fire)
    hazes = [Haze("Flame", (0, 1.2, 0), 0.9, colour), Haze("Embers", (0, 1.5, 0), 0.8, colour)]
    return Piece(model, [post(0.65, 1.3)], [light], hazes)


def brazier() -> Piece:
    return _brazier(FIRE, (255, 176, 90), Light((0, 1.7, 0), CANDLELIGHT, 4.3, 9.0))


def wraith_brazier() -> Piece:
    return _brazier(WRAITH, (120, 230, 180), Light((0, 1.7, 0), WRAITHLIGHT, 4.5, 5.0))


def moonbeam() -> Piece:
    """Where a stone has fallen from the vault."""
    model, rng = Model(), random.Random(2)
    for index in range(9):
        x, z = polar(0.4 * index**0.7, index * 137.5)
        size = 0.6 - index * 0.045
        chip = rock(size, size * 0.45, size * 0.8, index, 9).turn(y=rng.uniform(0, 180))
        model.add(chip.on(x, -0.04, z), MARBLE, shade=(0, 0.6))
    return Piece(model, hazes=[Haze("Shaft", (0, 0, 0), 2.6, (150, 185, 255))])


PIECES = (candles, candle_bank, floating_candles, candelabrum, brazier, wraith_brazier, moonbeam)
