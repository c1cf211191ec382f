"""Toadstools, from ankle high to overhead."""

import random

from kits.forest.colours import CREAM, GLOWCAP, TOADSTOOL
from kits.forest.parts import fern
from kits.forms import disc, placed, polar
from kits.piece import Haze, Light, Piece, post
from toolkit.model import Model
from toolkit.palette import Swatch
from toolkit.shapes import lathe


def small_toadstool(colour: Swatch) -> Model:
    """A metre high."""
    model = Model()
    model.add(lathe([(0.14, 0), (0.09, 0.8)], 4, caps=False), CREAM)
    model.add(lathe([(0.42, 0.72), (0.26, 0.93), (0, 1.05)], 7, caps=False), colour)
    return model


def _great_toadstool() -> Model:
    model, rng = Model(), random.Random(1)
    model.add(
        lathe(
            [(0.46, 0), (0.3, 0.5), (0.25, 1.3), (0.4, 1.35), (0.26, 1.5), (0.3, 1.9)],
            8,
            caps=False,
        ),
        CREAM,
    )
    model.add(lathe([(0.3, 1.85), (1.3, 1.72), (1.42, 1.82)], 12, caps=False), CREAM)
    model.add(lathe([(1.42, 1.82), (1.15, 2.2), (0.6, 2.47), (0, 2.55)], 12, caps=False), TOADSTOOL)
    for reach, y, slope, count in ((0.28, 2.53, 8, 2), (0.85, 2.355, 26, 6), (1.25, 2.04, 54, 7)):
        for index in range(count):
            spot = disc(rng.uniform(0.1, 0.19), 0.01, 6).turn(x=slope).at(0, y, reach)
            model.add(spot.turn(y=360 * index / count + rng.uniform(-15, 15)), CREAM)
    return model


def toadstools() -> Piece:
    model, rng = Model(), random.Random(2)
    model.include(_great_toadstool(), placed(0, 0, 0, lean=6))
    model.include(_great_toadstool(), placed(0.7, 0, -0.6, turn=130, lean=18, size=0.58))
    model.include(_great_toadstool(), placed(-0.8, 0, -0.3, turn=250, lean=20, size=0.4))
    for index in range(5):
        x, z = polar(rng.uniform(0.9, 1.4), index * 70)
        model.include(small_toadstool(TOADSTOOL), placed(x, 0, z, size=rng.uniform(0.3, 0.5)))
    fern(model, (0.3, 0, 0.6), 0.9, rng)
    return Piece(model, [post(0.9, 2.0)])


def foxfire() -> Piece:
    model = Model()
    for index in range(7):
        x, z = polar(0.3 * index**0.6, index * 137.5)
        place = placed(x, 0, z, turn=index * 137.5, lean=12, size=0.62 - index * 0.055)
        model.include(small_toadstool(GLOWCAP), place)
    glints = Haze("Sparkle", (0, 0.6, 0), 2.0, (170, 255, 200))
    return Piece(model, [], [Light((0, 1.0, 0), (110, 240, 220), 2.6, 2.0)], [glints])


def fairy_ring() -> Piece:
    model, rng = Model(), random.Random(3)
    for index in range(22):
        x, z = polar(rng.uniform(2.4, 2.75), index * 360 / 22 + rng.uniform(-6, 6))
        model.include(small_toadstool(GLOWCAP), placed(x, 0, z, size=rng.uniform(0.16, 0.36)))
    return Piece(model)


PIECES = (toadstools, foxfire, fairy_ring)
